//! A list with a preview: of levels, recordings, brackets, or whatever is in a folder.

mod collection;
mod preview;
mod recordings;
mod versus;
mod view;

use std::path::PathBuf;

use super::{ArcadeReplay, BracketScreen, Editor, EntryForm, GameScreen, Loading, Share};
use crate::base::chance::fresh_seed;
use crate::model::files::Files;
use crate::model::play::Session;
use crate::model::share::Subject;
use crate::model::source::{Contents, Script};
use crate::model::store::Credit;
use crate::rules::bracket::Order;
use crate::rules::level::Pack;
use crate::ui::prelude::*;
pub use collection::Collection;
use collection::{PickerRow, Tag, Target};
use preview::Preview;

/// The rows on each side of the selection that get their tags: more than any window shows, and
/// enough for the whole of a usual pack.
const TAGGED_ROWS: usize = 100;

const ABOUT: &str = "Beside each level are your best and par, as in 16/14. Par is the shortest \
    win known, and ★ means that you reached it. A best is a win in which you typed every move; \
    any other is marked as helped, or as seen if you only watched. ◇ is a win that you \
    typed whole before it ran, and ◆ is one at first sight. ► is a game that you have not \
    finished, and it goes on where you left it. Nothing is locked.";

/// The stored brackets, or the form for a new one if there are none.
pub fn brackets(context: &Context) -> Box<dyn Screen> {
    match Picker::new(Collection::Brackets, context) {
        Ok(picker) if picker.entries.len() > 1 => Box::new(Picker { selected: 1, ..picker }),
        _ => new_bracket(context),
    }
}

/// What there is to edit, or a new level if there is nothing.
pub fn editor_files(context: &Context) -> Box<dyn Screen> {
    match Picker::new(Collection::Editable, context) {
        Ok(picker) if picker.entries.len() > 1 => Box::new(picker),
        _ => Box::new(Editor::blank(context)),
    }
}

fn new_bracket(context: &Context) -> Box<dyn Screen> {
    Box::new(EntryForm::new(Order::Listed, fresh_seed(), &context.store))
}

pub struct Picker {
    collection: Collection,
    heading: String,
    entries: Vec<PickerRow>,
    selected: usize,
    /// Of the selected entry. It is read before a frame is drawn, not for each key of a burst.
    preview: Option<Preview>,
}

impl Picker {
    pub fn new(collection: Collection, context: &Context) -> Result<Self, Error> {
        let collection = collection.with_challenges_kept(&context.store);
        let pack = collection.pack(&context.store.files)?;
        Self::listing(collection, pack, context)
    }

    /// `pack` was just read from `origin`, and is not read again.
    pub fn of_pack(origin: &Origin, pack: Pack<Origin>, context: &Context) -> Result<Self, Error> {
        match origin.path() {
            Some(path) => Self::listing(Collection::Pack(path.to_owned()), Some(pack), context),
            None => Self::new(Collection::Unfiled(pack), context),
        }
    }

    fn listing(
        collection: Collection,
        pack: Option<Pack<Origin>>,
        context: &Context,
    ) -> Result<Self, Error> {
        let store = &context.store;
        let heading = collection.heading(pack.as_ref(), &store.files);
        let entries = collection.entries(pack, store)?;
        let mut picker = Self { entries, heading, collection, selected: 0, preview: None };
        picker.tag_rows(context);
        picker.selected = if picker.collection.is_campaign() {
            let is_open = |entry: &PickerRow| !entry.tag.as_ref().is_some_and(Tag::is_won);
            picker.entries.iter().position(is_open).unwrap_or(0)
        } else {
            // A folder opens on its own first entry, not on the way out of it.
            usize::from(picker.parent().is_some() && picker.entries.len() > 1)
        };
        Ok(picker)
    }

    fn target(&self) -> Option<&Target> {
        self.entries.get(self.selected).map(|entry| &entry.target)
    }

    fn origin(&self) -> Option<&Origin> {
        match self.target() {
            Some(Target::Level(origin)) => Some(origin),
            _ => None,
        }
    }

    fn shows_arcade(&self) -> bool {
        matches!(self.preview, Some(Preview::Arcade(_)))
    }

    fn select(&mut self, target: &Target) {
        if let Some(index) = self.entries.iter().position(|entry| entry.target == *target) {
            self.selected = index;
        }
    }

    fn tag_rows(&mut self, context: &Context) {
        let now = context.host.local_time();
        let near = self.entries.iter_mut().take(self.selected + TAGGED_ROWS);
        for entry in near.skip(self.selected.saturating_sub(TAGGED_ROWS)) {
            if entry.tag.is_none() {
                self.collection.describe(entry, &context.store, now.time_zone());
            }
        }
    }

    fn choose(&mut self, context: &Context) -> Handled {
        match (self.target().cloned(), &self.collection) {
            (None, _) => Ok(Request::Stay),
            (Some(Target::NewBracket), _) => Ok(Request::Open(new_bracket(context))),
            (Some(Target::Bracket(path)), _) => {
                BracketScreen::open(&path, &context.store).map(Request::open)
            }
            (Some(Target::Folder(folder)), _) => self.enter(folder, context),
            (Some(Target::NewLevel), _) => Ok(Request::open(Editor::blank(context))),
            (Some(Target::Draft(id)), _) => Ok(Request::open(Editor::recover(id, context))),
            (Some(Target::Level(_)), Collection::Editable) => self.edit(context),
            (Some(Target::Level(file @ Origin::File(_))), _) => {
                match file.pack(&context.store.files)? {
                    Some(pack) => Self::of_pack(&file, pack, context).map(Request::open),
                    None => Ok(Request::Open(self.play(file, context))),
                }
            }
            (Some(Target::Level(origin)), _) => Ok(Request::Open(self.play(origin, context))),
        }
    }

    fn play(&self, origin: Origin, context: &Context) -> Box<dyn Screen> {
        let is_recording = matches!(self.collection, Collection::Recordings);
        let following: Vec<_> = self.following(&context.store.files).collect();
        let job = context.start(JobRequest::Open(origin.clone()), JobAnswer::try_as_contents);
        Loading::screen(context, job, move |contents, context| {
            let session = match contents? {
                Contents::Arcade(recorded) => {
                    return Ok(Request::replace(ArcadeReplay::new(*recorded, context)));
                }
                Contents::Level(level) if is_recording => {
                    Session::new(*level, origin, Script::Own, &context.store)
                }
                Contents::Level(level) => {
                    Session::resume_or_new(*level, origin, &context.store).followed_by(following)
                }
            };
            Ok(Request::replace(GameScreen::new(session, context)))
        })
    }

    fn following(&self, files: &Files) -> impl Iterator<Item = Origin> {
        self.entries[self.selected + 1..].iter().filter_map(|entry| match &entry.target {
            Target::Level(origin) if self.collection.leads_to(origin, files) => {
                Some(origin.clone())
            }
            _ => None,
        })
    }

    fn edit(&self, context: &Context) -> Handled {
        let editor = self.origin().map(|origin| Editor::open(origin, context)).transpose()?;
        Ok(editor.map_or(Request::Stay, Request::open))
    }

    fn watch_best(&self, context: &Context) -> Handled {
        let Some(origin) = self.origin() else { return Ok(Request::Stay) };
        let Some(best) = context.store.win(&origin.load(&context.store.files)?, Credit::Own) else {
            return Ok(Request::Stay);
        };
        let script = Script::Instead(best.moves().to_vec());
        let game = GameScreen::open(origin.clone(), script, context)?;
        Ok(Request::open(game.then("the list", |_| Request::Back)))
    }

    fn enter(&mut self, folder: PathBuf, context: &Context) -> Handled {
        let left = std::mem::replace(self, Self::new(Collection::Folder(folder), context)?);
        if let Collection::Folder(left) = left.collection
            && self.entries.iter().skip(1).any(|entry| entry.target == Target::Folder(left.clone()))
        {
            self.select(&Target::Folder(left));
        }
        Ok(Request::Stay)
    }

    /// The first entry of the next chapter or of the one before, if the key leads right or left.
    fn other_chapter(&self, action: Option<InValues>) -> Option<usize> {
        let Some(InValues::Adjust(step)) = action.filter(|_| self.collection.is_campaign()) else {
            return None;
        };
        let is_start = |&index: &usize| {
            index == 0 || self.entries[index].section != self.entries[index - 1].section
        };
        let starts: Vec<_> = (0..self.entries.len()).filter(is_start).collect();
        let place = starts.iter().rposition(|&start| start <= self.selected);
        let place = place.filter(|_| starts.len() > 1)?;
        Some(starts.get(place.saturating_add_signed(step)).copied().unwrap_or(self.selected))
    }

    fn parent(&self) -> Option<PathBuf> {
        match &self.collection {
            Collection::Folder(folder) => folder.parent().map(PathBuf::from),
            _ => None,
        }
    }

    fn on_key(&mut self, key: Key, context: &Context) -> Handled {
        let keys = context.keys();
        let chapter = self.other_chapter(keys.action(key));
        let index = match (chapter, keys.action::<InMenu>(key), keys.action(key), self.parent()) {
            (Some(index), ..) => index,
            (_, Some(InMenu::Choose), ..) => return self.choose(context),
            (_, Some(InMenu::Parent), _, Some(parent)) => return self.enter(parent, context),
            (_, Some(action), ..) => moved(self.selected, action.distance(), self.entries.len()),
            (.., Some(InList::WatchBest), _) => return self.watch_best(context),
            (.., Some(InList::Edit), _) if !self.shows_arcade() => return self.edit(context),
            _ if keys.action(key) == Some(InPlay::Share) => return self.share(context),
            _ => return Ok(Request::Pass),
        };
        (self.selected, self.preview) = (index, None);
        Ok(Request::Stay)
    }

    fn share(&self, context: &Context) -> Handled {
        let store = &context.store;
        let Some(pack) = self.collection.pack(&store.files)? else { return Ok(Request::Pass) };
        let has_file = matches!(self.collection, Collection::Pack(_));
        let subject = Subject::of_pack(pack.load(&store.files)?, has_file, store);
        Ok(Request::open(Share::new(subject, context)))
    }
}

impl Screen for Picker {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        let (keys, store) = (context.keys(), &context.store);
        match message {
            Message::Key(key) => return self.on_key(key, context),
            Message::Select(index) => (self.selected, self.preview) = (index, None),
            Message::Help if matches!(self.collection, Collection::Brackets) => {
                return Dialog::guide(super::bracket::ABOUT, keys.described::<InMenu>());
            }
            Message::Help => {
                let own = [InList::WatchBest, InList::Edit].map(|it| keys.hint(it));
                return Dialog::guide(ABOUT, keys.described::<InMenu>().chain(own));
            }
            Message::Paste(text) => return Ok(Request::Go(Link::Paste(text.to_owned()))),
            Message::Tick if self.preview.is_none() => {
                self.tag_rows(context);
                let preview =
                    self.target().map(|target| Preview::of(target, &self.collection, store));
                self.preview = preview.map(|preview| preview.unwrap_or_else(Preview::Problem));
            }
            // A game may have saved a recording, set a best, or gone on to later levels.
            Message::Returned(played) => {
                let selected = self.target().cloned();
                if let Ok(fresh) = Self::new(self.collection.clone(), context) {
                    *self = fresh;
                }
                let played = played.map(|played| Target::Level(played.origin.clone()));
                selected.iter().chain(&played).for_each(|target| self.select(target));
            }
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        self.draw_page(frame, ui);
    }
}
