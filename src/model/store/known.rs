//! Finding, among the levels that the player has, the one with a given map.

use super::{Credit, Store};
use crate::model::source::Origin;
use crate::rules::level::{Builtin, Level, Pack};
use crate::search::generator::daily::DailyRoom;

impl Store {
    /// The daily room that `copy` may be, by the player's games on its map or else by its name.
    /// Only that room's map can confirm it, and dealing a room can take seconds.
    pub fn likely_daily_room(&self, copy: &Level) -> Option<DailyRoom> {
        let won = |credit| DailyRoom::named_by(&self.win_as_stored(copy, credit)?);
        let unfinished =
            self.unfinished(copy).and_then(|game| game.daily.or(game.unverified_daily));
        let played = unfinished.or_else(|| [Credit::Own, Credit::Helped].into_iter().find_map(won));
        played.or_else(|| DailyRoom::named_by(copy))
    }

    /// The campaign's level or the player's own that is the same puzzle as `copy`.
    pub fn known_level(&self, copy: &Level) -> Option<(Level, Origin)> {
        let (files, start) = (&self.files, copy.start());
        // Reading a file is much quicker than parsing it, and a kept map is spelt as it is shown.
        let row = copy.board().grid().rows().nth(copy.board().player().y.into())?;
        let kept = self.kept_levels().unwrap_or_default().into_iter();
        let kept = kept.filter(|path| files.read_stored(path).is_ok_and(|it| it.contains(&row)));
        let kept = kept.map(Origin::File).flat_map(|file| {
            file.pack(files).ok().flatten().unwrap_or_else(|| Pack::of_one(file)).levels
        });
        let origins = Builtin::all().into_iter().map(Origin::Builtin).chain(kept);
        let mut levels = origins.filter_map(|origin| Some((origin.load(files).ok()?, origin)));
        levels.find(|(level, _)| level.start() == start)
    }
}
