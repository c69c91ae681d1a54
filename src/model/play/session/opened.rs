//! A session's level: where it came from, and the levels that follow it.

use std::collections::VecDeque;

use crate::base::text::Error;
use crate::model::files::{FileKind, Files};
use crate::model::play::as_received;
use crate::model::source::{Origin, Script};
use crate::model::store::Store;
use crate::rules::level::{Challenge, Level};
use crate::rules::sim::Move;
use crate::search::generator::daily::without_caption;

pub struct OpenedLevel {
    /// Without a daily room's caption, so that nothing shown, saved or shared from here has it.
    pub level: Level,
    pub origin: Origin,
    pub script: Script,
    /// The levels that a win leads on to.
    pub following: VecDeque<Origin>,
}

impl OpenedLevel {
    pub fn new(level: Level, origin: Origin, script: Script) -> Self {
        Self { level: without_caption(level), origin, script, following: VecDeque::new() }
    }

    /// For a stored game's copy of a level. Moves that were given in place of a campaign level's
    /// own are not its opening.
    pub fn stored(level: Level, origin: Origin, files: &Files) -> Self {
        let script = match &origin {
            Origin::Builtin(_)
                if origin.load(files).is_ok_and(|own| own.moves() != level.moves()) =>
            {
                Script::Instead(level.moves().to_vec())
            }
            _ => Script::Own,
        };
        Self::new(level, origin, script)
    }

    pub fn title(&self) -> String {
        self.origin.title(&self.level)
    }

    /// Whether the level's moves are the opening that a campaign level comes with.
    pub fn has_opening(&self) -> bool {
        matches!((&self.origin, &self.script), (Origin::Builtin(_), Script::Own))
    }

    /// The moves of that opening. They are part of the puzzle, and no help with it.
    pub fn opening(&self) -> &[Move] {
        if self.has_opening() { self.level.moves() } else { &[] }
    }

    /// Whether it has a challenge that only a stored game can keep. A pack is kept whole.
    pub fn has_loose_challenge(&self) -> bool {
        self.level.challenge().is_some_and(Challenge::is_hidden)
            && !matches!(self.origin, Origin::Packed(_))
    }

    /// Whether there is a file to read again. A pipe would be empty by now, or would never answer.
    pub fn can_reload(&self, files: &Files) -> bool {
        self.origin.path().is_some_and(|path| !files.is(FileKind::Stream, path))
    }

    /// The level as its file has it now.
    pub fn reloaded(&self, store: &Store) -> Result<Self, Error> {
        let level = without_caption(self.script.load(&self.origin, &store.files)?);
        Ok(Self {
            level: as_received(level, store).or_challenged_as(&self.level),
            origin: self.origin.without_cache(),
            script: self.script.clone(),
            following: self.following.clone(),
        })
    }

    /// Takes the next level. Levels that cannot be opened are passed over, so that they do not end
    /// the pack, and the first fault among them is returned too.
    pub fn take_next(&mut self, files: &Files) -> (Option<(Level, Origin)>, Option<Error>) {
        let mut fault = None;
        while let Some(origin) = self.following.pop_front() {
            match origin.load(files) {
                Ok(level) => return (Some((level, origin)), fault),
                Err(error) => fault = fault.or(Some(error)),
            }
        }
        (None, fault)
    }
}
