//! The level that is open: its changes, its file and its draft.

use std::path::Path;

use super::review::Review;
use super::timeline::Timeline;
use crate::level::{Drawing, Format, Level, MAX_SIDE, Origin, SHORTEST_SIDE, Sketch};
use crate::play::{Mode, Played};
use crate::sim::{Grid, Move, Pos, Status, Tile};
use crate::store::{Draft, DraftId, LevelFile, Store};
use crate::text::{self, Error, count, grouped};

const NEW_SIZE: (u16, u16) = (17, 11);

/// What an operation has to tell the user, if anything.
pub type Remark = Option<String>;

pub struct Work {
    timeline: Timeline,
    review: Review,
    revision: u64,
    /// The level as it was opened or last saved.
    saved: Sketch,
    is_modified: bool,
    file: Option<LevelFile>,
    draft: DraftId,
    is_draft_due: bool,
}

impl Work {
    pub fn new(saved: Sketch, file: Option<LevelFile>) -> Self {
        let (review, timeline) = (Review::of(&saved), Timeline::new(saved.clone()));
        let draft = DraftId::of(file.as_ref());
        Self {
            timeline,
            review,
            revision: 0,
            saved,
            is_modified: false,
            file,
            draft,
            is_draft_due: false,
        }
    }

    pub fn blank(store: &Store) -> Self {
        Self::of_file(None, None, store)
    }

    /// With no sketch it is an empty room, signed unless its file could not hold the name.
    fn of_file(sketch: Option<Sketch>, file: Option<LevelFile>, store: &Store) -> Self {
        let is_plain = file.as_ref().is_some_and(|file| file.format == Format::Plain);
        let room = || Sketch { author: store.author().filter(|_| !is_plain), ..empty_room() };
        Self::new(sketch.unwrap_or_else(room), file)
    }

    /// A file comes with its draft. A level without a file of its own is edited as a copy.
    pub fn open(origin: &Origin, store: &Store) -> Result<Self, Error> {
        let Origin::File(path) = origin else {
            return Ok(Self::new(origin.parse(Sketch::parse)?, None));
        };
        let (file, sketch) = LevelFile::open(path)?;
        let work = Self::of_file(sketch, Some(file), store);
        let draft = store.draft(work.draft);
        Ok(work.with_draft(draft))
    }

    /// The draft is worth having whatever has become of its file.
    pub fn recover(id: DraftId, store: &Store) -> Self {
        let Some(draft) = store.draft(id) else { return Self::blank(store) };
        let open = |path| LevelFile::open(path).unwrap_or_else(|_| (LevelFile::new(path), None));
        let (file, sketch) = draft.path.as_deref().map(open).unzip();
        Self { draft: id, ..Self::of_file(sketch.flatten(), file, store) }.with_draft(Some(draft))
    }

    fn with_draft(mut self, draft: Option<Draft>) -> Self {
        if let Some(draft) = draft.filter(|draft| draft.sketch != self.saved) {
            self.file.iter_mut().for_each(|file| draft.backdate(file));
            self.change_to(draft.sketch);
        }
        self
    }

    pub fn sketch(&self) -> &Sketch {
        self.timeline.present()
    }

    pub fn grid(&self) -> &Grid {
        self.sketch().map.grid()
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// It grows with every change, undo and redo.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn file(&self) -> Option<&LevelFile> {
        self.file.as_ref()
    }

    pub fn is_modified(&self) -> bool {
        self.is_modified
    }

    pub fn title(&self) -> String {
        let name = self.sketch().name.clone().or_else(|| self.file().map(LevelFile::name));
        name.unwrap_or_else(|| "Untitled".to_owned())
    }

    /// The level as it is played and saved. A solution that stopped winning is kept until then,
    /// because the next change may make it win again.
    pub(super) fn finished(&self) -> Sketch {
        let sketch = self.sketch().clone();
        if sketch.has_stale_solution() { Sketch { solution: None, ..sketch } } else { sketch }
    }

    pub fn playable(&self) -> Option<Level> {
        self.finished().level().filter(|level| !level.board().creatures().is_empty())
    }

    /// Returns whether `next` is a change.
    pub fn change_to(&mut self, next: Sketch) -> bool {
        self.travel(|timeline| timeline.advance(next))
    }

    pub fn undo(&mut self) -> bool {
        self.travel(Timeline::undo)
    }

    pub fn redo(&mut self) -> bool {
        self.travel(Timeline::redo)
    }

    /// Every change to the level goes through here.
    fn travel(&mut self, step: impl FnOnce(&mut Timeline) -> bool) -> bool {
        let is_change = step(&mut self.timeline);
        if is_change {
            (self.review, self.revision) = (Review::of(self.sketch()), self.revision + 1);
            (self.is_modified, self.is_draft_due) = (*self.sketch() != self.saved, true);
        }
        is_change
    }

    pub(super) fn redraw(&mut self, map: Drawing) {
        self.change_to(self.sketch().with_map(map));
    }

    pub(super) fn paint(&mut self, cells: impl IntoIterator<Item = Pos>, tile: Tile) -> Remark {
        let mut map = self.sketch().map.clone();
        let taken = cells.into_iter().filter(|&pos| map.paint(pos, tile)).count();
        self.redraw(map);
        (taken == 0).then(|| "The border is always wall. Resize the map to move it.".to_owned())
    }

    /// The inside moves right and down by `shift`.
    pub fn resize(&mut self, size: (u16, u16), shift: (i16, i16)) -> Remark {
        if size.0.min(size.1) < SHORTEST_SIDE || usize::from(size.0.max(size.1)) > MAX_SIDE {
            return Some(format!(
                "A side has from {SHORTEST_SIDE} to {} tiles.",
                grouped(MAX_SIDE)
            ));
        }
        let is_piece = |&(_, tile): &_| !matches!(tile, Tile::Floor | Tile::Wall);
        let before = self.grid().cells().filter(is_piece).count();
        self.redraw(self.sketch().map.resized(size, shift));
        let lost = before - self.grid().cells().filter(is_piece).count();
        (lost > 0).then(|| format!("That cut off {}. It can be undone.", count(lost, "piece")))
    }

    /// Takes the opening, or perhaps a par, from a game on this level.
    pub fn learn_from(&mut self, played: &Played) -> Remark {
        let turns = count(played.moves.len(), "move");
        if played.mode != Mode::Opening {
            let is_par = played.game.status() == Status::Won && self.offer_solution(&played.moves);
            return is_par.then(|| format!("Your win in {turns} is now par."));
        }
        let is_new =
            self.change_to(Sketch { moves: played.moves.clone(), ..self.sketch().clone() });
        Some(match played.moves.len() {
            0 if is_new => "The opening is removed. That can be undone.".to_owned(),
            0 => "The level has no opening.".to_owned(),
            _ => format!("The level now opens by replaying those {turns}."),
        })
    }

    /// Returns whether this win beats par, and so becomes it.
    pub(super) fn offer_solution(&mut self, moves: &[Move]) -> bool {
        self.review.par.is_none_or(|par| moves.len() < par)
            && self.change_to(Sketch { solution: Some(moves.to_vec()), ..self.sketch().clone() })
    }

    pub fn is_saved(&self) -> bool {
        !self.is_modified && self.file().is_some_and(|file| file.was_seen() && file.path.exists())
    }

    pub fn suggested_path(&self) -> String {
        let stem = self.sketch().name.as_deref().map(text::slug).filter(|stem| !stem.is_empty());
        let own = self.file().map(|file| text::shown(&file.path));
        own.or(stem.map(|stem| stem + ".toml")).unwrap_or_default()
    }

    /// The open file if it is at `path`, and otherwise a new one.
    pub fn file_at(&self, path: &Path) -> LevelFile {
        let new = LevelFile::new(path);
        self.file.clone().filter(|open| open.path == new.path).unwrap_or(new)
    }

    pub fn save(
        &mut self,
        mut file: LevelFile,
        text: &str,
        store: &Store,
    ) -> Result<String, Error> {
        file.save(text)?;
        self.saved = self.sketch().clone();
        let remark = match self.review.problems.first() {
            Some(problem) if problem.is_fatal => ", but it cannot be played yet",
            _ if self.saved.has_stale_solution() => ", without the old solution",
            _ => "",
        };
        let report = format!("Saved {}{remark}", text::shown(&file.path));
        self.is_modified = false;
        // The work is safe in its file now, even if the old draft cannot be removed.
        _ = self.keep_draft(store);
        (self.draft, self.file) = (DraftId::of(Some(&file)), Some(file));
        Ok(report)
    }

    pub(super) fn draft_id(&self) -> DraftId {
        self.draft
    }

    /// Whether the stored draft is behind the work.
    pub fn is_draft_due(&self) -> bool {
        self.is_draft_due
    }

    /// Stores the unsaved changes, or removes the draft if there are none.
    pub fn keep_draft(&mut self, store: &Store) -> Result<(), Error> {
        let draft = self.is_modified.then(|| Draft::new(self.sketch().clone(), self.file()));
        store.keep_draft(self.draft, draft.as_ref()).inspect(|()| self.is_draft_due = false)
    }

    /// Gives up the unsaved changes, so that no draft of them is kept.
    pub fn discard(&mut self) {
        (self.is_modified, self.is_draft_due) = (false, true);
    }
}

fn empty_room() -> Sketch {
    let (columns, rows) = NEW_SIZE;
    let mut map = Drawing::new(columns, rows);
    map.paint(Pos::new(2, rows / 2), Tile::Player);
    Sketch::bare(map)
}
