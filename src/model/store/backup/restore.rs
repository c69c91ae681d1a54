//! Merging a backup into the store. Nothing here is lost by it, and a second time adds nothing.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use super::Backup;
use super::archive::Entry;
use super::item::Item;
use crate::base::text::{self, Error, grouped};
use crate::model::files::file_name;
use crate::model::store::bests::checked_win;
use crate::model::store::daily::{self, DailyRecord};
use crate::model::store::daily_attempts::DailyAttempts;
use crate::model::store::pars::{self, FoundPar};
use crate::model::store::sealed::SealedRecord;
use crate::model::store::{Credit, Draft, Place, Store, cannot_store};
use crate::rules::arcade::Recording;
use crate::rules::level::Level;

/// What came of restoring a backup.
#[derive(Debug, Default)]
pub struct Restored {
    /// How many files of each place brought something new.
    added: BTreeMap<Place, usize>,
    /// The preferences that differ from the backup's, and stay as they are.
    kept: Vec<String>,
    /// Why some files could not be merged. The others were.
    failures: Vec<Error>,
}

struct Restorer<'a> {
    store: &'a Store,
    outcome: Restored,
    /// For each folder, the names of the files that it had before, by a hash of their text.
    documents: HashMap<Place, HashMap<u64, Vec<String>>>,
    /// By a level's fingerprint, the highest credit for which the backup's win is unbeaten here.
    unbeaten: HashMap<u64, Credit>,
    drafts: Vec<Draft>,
    arcade_games: Vec<Recording>,
    /// What each of the backup's recordings is called here.
    recordings: HashMap<String, String>,
}

impl Store {
    pub fn restore(&self, backup: Backup) -> Restored {
        let mut restorer = Restorer {
            store: self,
            outcome: Restored::default(),
            documents: HashMap::new(),
            unbeaten: HashMap::new(),
            drafts: self.drafts().map(|(_, draft)| draft).collect(),
            arcade_games: self.unfinished_arcades().map(|(_, game)| game).collect(),
            recordings: HashMap::new(),
        };
        for (entry, item) in backup.0 {
            match restorer.merge(&entry, item) {
                Ok(true) => *restorer.outcome.added.entry(entry.place).or_default() += 1,
                Ok(false) => {}
                Err(error) => restorer.outcome.failures.push(error),
            }
        }
        restorer.outcome
    }
}

impl Restorer<'_> {
    /// Returns whether the store gained anything.
    fn merge(&mut self, entry: &Entry, item: Item) -> Result<bool, Error> {
        let store = self.store;
        let path = store.path(entry.place)?.join(&entry.name);
        match item {
            Item::Win(win, credit) => {
                let win = checked_win(&win, win.moves())?;
                let ours = store.offer_win(&win, credit)?;
                if ours.is_none_or(|moves| moves == win.moves().len()) {
                    self.unbeaten.entry(win.fingerprint()).or_insert(credit);
                }
                Ok(ours.is_none())
            }
            Item::Sealed(theirs) => store.file(path, SealedRecord::parse).merge(
                theirs,
                SealedRecord::merged,
                SealedRecord::into_toml,
            ),
            Item::Par(theirs) => {
                store.file(path, pars::parse).merge(theirs, FoundPar::merged, FoundPar::to_toml)
            }
            Item::Attempts(theirs) => store.file(path, DailyAttempts::parse).merge(
                theirs,
                DailyAttempts::merged,
                DailyAttempts::into_toml,
            ),
            Item::Day(theirs) => store.file(path, daily::parse).merge(
                theirs,
                DailyRecord::merged,
                DailyRecord::to_toml,
            ),
            // Its challenge may be stored nowhere else, so a game that has one always comes.
            Item::Game(game)
                if game.level.challenge().is_none() && self.is_won_since(&game.level) =>
            {
                Ok(false)
            }
            Item::Game(game) => store.merge_game(*game, &entry.text),
            Item::ArcadeGame(game) if self.arcade_games.iter().any(|it| game.is_start_of(it)) => {
                Ok(false)
            }
            Item::ArcadeGame(game) if self.arcade_games.iter().any(|it| it.is_start_of(&game)) => {
                store.store_arcade(&game).map(|()| true)
            }
            Item::ArcadeGame(_) => store.add_arcade(&entry.text).map(|()| true),
            Item::Draft(draft) if self.drafts.iter().any(|it| it.pack == draft.pack) => Ok(false),
            // Its file was on another computer, and a backup may not choose where a save goes.
            Item::Draft(Draft { pack, open, .. }) => store
                .store_draft(&store.new_draft(None)?, Some(&Draft::new(pack, open, None)))
                .map(|()| true),
            Item::Scores(table, mut scores) => {
                for score in &mut scores {
                    if let Some(name) = self.recordings.get(&score.recording) {
                        score.recording.clone_from(name);
                    }
                }
                store.merge_scores(table, scores)
            }
            Item::BracketForms(forms) => store.merge_bracket_forms(forms),
            Item::Crease(crease) => store.merge_crease(*crease),
            Item::Document => {
                let twin = self.twin_of(entry)?;
                let is_new = twin.is_none();
                let name = twin.map_or_else(|| self.add_document(entry, &path), Ok)?;
                if entry.place == Place::Recordings {
                    self.recordings.insert(entry.name.clone(), name);
                }
                Ok(is_new)
            }
            Item::Preferences => self.add_preferences(entry),
        }
    }

    /// Whether the player has a better win on `level` than the backup knows of.
    fn is_won_since(&self, level: &Level) -> bool {
        let is_stored = |&credit: &Credit| self.store.win(level, credit).is_some();
        let best = [Credit::Own, Credit::Helped].into_iter().find(is_stored);
        best.is_some_and(|credit| self.unbeaten.get(&level.fingerprint()) != Some(&credit))
    }

    /// The name of a file here that has the same text, preferably the entry's own.
    fn twin_of(&mut self, entry: &Entry) -> Result<Option<String>, Error> {
        let (files, folder) = (&self.store.files, self.store.path(entry.place)?);
        if !self.documents.contains_key(&entry.place) {
            let mut names = HashMap::<_, Vec<_>>::new();
            for path in self.store.newest_first(entry.place)? {
                if let Ok(text) = files.read_stored(&path) {
                    names.entry(text::hash(&text)).or_default().push(file_name(&path));
                }
            }
            self.documents.insert(entry.place, names);
        }
        let alike = self.documents[&entry.place].get(&text::hash(&entry.text));
        let is_same =
            |name: &&String| files.read_stored(&folder.join(name)).is_ok_and(|it| it == entry.text);
        let own = alike.into_iter().flatten().filter(|name| **name == entry.name);
        Ok(own.chain(alike.into_iter().flatten()).find(is_same).cloned())
    }

    /// Under its own name if that is free, and otherwise with the first free number.
    fn add_document(&self, entry: &Entry, path: &Path) -> Result<String, Error> {
        let (store, Entry { place, name, text }) = (self.store, entry);
        store.files.make_folder(&store.path(*place)?).map_err(|it| cannot_store(path, &it))?;
        if store.create(path, text)? {
            return Ok(name.clone());
        }
        let (stem, ending) = name.rsplit_once('.').unwrap_or((name, "txt"));
        let numbered = stem.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok());
        let title = numbered.map_or(stem, |(title, _)| title);
        store.add(*place, title, ending, text).map(|path| file_name(&path))
    }

    /// Keys and screens differ between computers, so choices that were made here stay.
    fn add_preferences(&mut self, entry: &Entry) -> Result<bool, Error> {
        let (store, path) = (self.store, self.store.path(entry.place)?);
        let _lock = store.lock(path.parent().unwrap_or(&path))?;
        let is_new = store.create(&path, &entry.text)?;
        if !is_new && !store.files.read_stored(&path).is_ok_and(|ours| ours == entry.text) {
            self.outcome.kept.push(entry.path());
        }
        Ok(is_new)
    }
}

impl Restored {
    /// What was added and what was left alone, a sentence each.
    pub fn summary(&self) -> Vec<String> {
        let counted = |(&place, &number): (&Place, &usize)| match nouns(place) {
            (noun, _) if place.is_one_file() => noun.to_owned(),
            (one, many) => format!("{} {}", grouped(number), if number == 1 { one } else { many }),
        };
        let added: Vec<_> = self.added.iter().map(counted).collect();
        let mut lines = match (added.is_empty(), self.failures.is_empty()) {
            (true, true) => vec!["Nothing in the backup is new here.".to_owned()],
            (true, false) => Vec::new(),
            (false, _) => vec![format!("Restored {}.", added.join(", "))],
        };
        let kept = |name| format!("Kept your own {name}, which differs from the backup's.");
        lines.extend(self.kept.iter().map(kept));
        lines
    }

    /// The first failure, which says how many there are. Restoring again tries them once more.
    pub fn failure(&self) -> Option<Error> {
        let (first, files) = (self.failures.first()?, text::count(self.failures.len(), "file"));
        let place = first.place().map(|place| format!(" ({place})")).unwrap_or_default();
        let what = format!("{files} of the backup could not be restored: {}{place}", first.what());
        Some(first.kind().error(what, format!("{}, and restore again", first.remedy())))
    }
}

/// What one file of a place holds, and several.
fn nouns(place: Place) -> (&'static str, &'static str) {
    match place {
        Place::Bests => ("best", "bests"),
        Place::Helped => ("win with help", "wins with help"),
        Place::Seen => ("solution seen", "solutions seen"),
        Place::Sealed => ("level's sealed attempts", "levels' sealed attempts"),
        Place::Pars => ("par", "pars"),
        Place::Attempts => ("daily room's attempts", "daily rooms' attempts"),
        Place::Daily => ("daily room", "daily rooms"),
        Place::Games => ("unfinished game", "unfinished games"),
        Place::Levels => ("level", "levels"),
        Place::Drafts => ("draft", "drafts"),
        Place::Recordings => ("recording", "recordings"),
        Place::Scores => ("letter's scores", "letters' scores"),
        Place::DailyScores => ("day's scores", "days' scores"),
        Place::Brackets => ("bracket", "brackets"),
        Place::Drawings => ("drawing", "drawings"),
        Place::Themes => ("theme", "themes"),
        Place::BracketForms => ("names for a bracket", ""),
        Place::Crease => ("the crease", ""),
        Place::Author => ("the author's name", ""),
        Place::Letters => ("your letters", ""),
        Place::Settings => ("the settings", ""),
    }
}
