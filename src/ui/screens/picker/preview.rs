//! A look at the selected entry before it is opened.

use super::collection::{Collection, Target};
use super::recordings;
use crate::model::source::Contents;
use crate::model::store::Progress;
use crate::rules::arcade::{Recording, format_time};
use crate::rules::bracket::Tournament;
use crate::rules::level::Level;
use crate::rules::sim::{Board, Grid, Pos};
use crate::search::generator::daily::without_caption;
use crate::ui::prelude::*;

const NOTE_ROWS: usize = 4;

pub enum Preview {
    Arcade(MapPreview),
    Level(MapPreview),
    Bracket(Tournament),
    Words(String),
    Problem(Error),
}

pub struct MapPreview {
    grid: Grid,
    focus: Pos,
    caption: Caption,
}

struct Caption {
    title: String,
    facts: Vec<String>,
    note: Option<String>,
}

impl Preview {
    pub fn of(target: &Target, collection: &Collection, store: &Store) -> Result<Self, Error> {
        let words = |words: &str| Self::Words(words.to_owned());
        let map = |board: &Board, title, facts, note: Option<&str>| {
            let caption = Caption { title, facts, note: note.map(String::from) };
            MapPreview { grid: board.grid().clone(), focus: board.player(), caption }
        };
        if let Target::Level(origin) = target
            && let Ok(Some(pack)) = origin.pack(&store.files)
        {
            return Ok(Self::Words(format!("{}.", pack.summary())));
        }
        Ok(match target {
            Target::Level(origin) => match Contents::load_unchecked(origin, &store.files)? {
                Contents::Level(level) => {
                    let store = (!matches!(collection, Collection::Recordings)).then_some(store);
                    let level = without_caption(*level);
                    let facts = facts(&level, store);
                    Self::Level(map(level.board(), origin.title(&level), facts, level.note()))
                }
                Contents::Arcade(game) => {
                    let title = format!("Arcade {}", game.setup.letter);
                    Self::Arcade(map(&game.fields()[0], title, arcade_facts(&game), None))
                }
            },
            Target::Draft(id) => {
                let Some(draft) = store.draft(*id) else { return Ok(words("This draft is gone.")) };
                let title = draft.title().unwrap_or_else(|| "Untitled".to_owned());
                let place = draft.path.as_ref().map_or("never saved".to_owned(), text::shown);
                let caption =
                    Caption { title, facts: vec![place], note: draft.sketch().note.clone() };
                let grid = draft.sketch().map.grid().clone();
                Self::Level(MapPreview { grid, focus: Pos::default(), caption })
            }
            Target::NewLevel => words("An empty room to draw in."),
            Target::Bracket(path) => Self::Bracket(store.bracket(path)?),
            Target::NewBracket => words("Type, paste or load the names for a knockout."),
            Target::Folder(path) => {
                let listing = store.files.list(path)?;
                let files = count(listing.files.len(), "file");
                let folders = count(listing.folders.len(), "folder");
                Self::Words(format!("Holds {files} and {folders}."))
            }
        })
    }

    pub fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect) {
        let lines = match self {
            Self::Problem(error) => ui.problem(error, area.width),
            Self::Words(words) => ui.wrapped(Role::Text, words, area.width),
            Self::Bracket(Tournament { name, bracket }) => {
                let mut facts =
                    vec![count(bracket.entrants().len(), "entrant"), bracket.progress()];
                facts.extend(bracket.champion().map(|champion| format!("won by {champion}")));
                let picture =
                    Caption { title: name.clone(), facts, note: None }.draw(frame, ui, area);
                return BracketTree::preview(frame, ui.theme, bracket, picture);
            }
            Self::Arcade(map) | Self::Level(map) => {
                let picture = map.caption.draw(frame, ui, area);
                return frame
                    .render_widget(Overview { ui, grid: &map.grid, focus: map.focus }, picture);
            }
        };
        frame.render_widget(Text::from(lines), area);
    }
}

impl Caption {
    /// Returns the room that is left below.
    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect) -> Rect {
        let title = ui.theme.span(Role::Heading, elide_end(&self.title, area.width.into()));
        let mut words = vec![Line::from(title)];
        words.extend(ui.wrapped(Role::Faint, &self.facts.join(" · "), area.width));
        if let Some(note) = &self.note {
            words.extend(ui.paragraph(Role::Text, note, area.width, NOTE_ROWS));
        }
        let parts = [Constraint::Length(words.len() as u16), Constraint::Fill(1)];
        let [caption, picture] = Layout::vertical(parts).spacing(1).areas(area);
        frame.render_widget(Text::from(words), caption);
        picture
    }
}

/// The player's progress is left out if there is no `store`, as for a recording.
fn facts(level: &Level, store: Option<&Store>) -> Vec<String> {
    let grid = level.board().grid();
    let facts = [
        Some(format!("{}×{}", grid.width(), grid.height())),
        Some(count(level.board().creatures().len(), "beast")),
        store.map_or(level.par(), |store| store.par(level)).map(|par| format!("par {par}")),
        match store.map_or(Progress::NotWon, |store| store.progress(level)) {
            Progress::Seen => Some("solution seen".to_owned()),
            Progress::Best(best) => Some(format!("your best {best}")),
            Progress::Helped => Some("won with help".to_owned()),
            Progress::NotWon => None,
        },
        store
            .and_then(|store| store.sealed(level).seal)
            .map(|it| format!("{} {}", it.sign(), it.words())),
        store.is_some_and(|store| store.has_unfinished(level)).then(|| "unfinished".to_owned()),
        (!level.moves().is_empty()).then(|| format!("replay: {}", recordings::result(level).1)),
    ];
    facts.into_iter().flatten().collect()
}

fn arcade_facts(game: &Recording) -> Vec<String> {
    vec![
        count(game.setup.players, "player"),
        format!("score {}", game.score),
        format!("reached level {}", game.level()),
        format_time(game.ticks),
    ]
}
