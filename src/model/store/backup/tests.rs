use std::collections::BTreeMap;

use super::*;
use crate::model::source::Origin;
use crate::model::store::{Credit, StoredGame, Table};
use crate::rules::level::parse_moves;
use crate::rules::sim::{History, Source};
use crate::testing::{ambush, memory};

/// It holds files in formats 1, 2 and 3.
const FIXTURE: &str = include_str!("../../../../tests/fixtures/format-3/everything.beast-backup");
const NOTHING_NEW: &str = "Nothing in the backup is new here.";

fn new_store() -> Store {
    Store::at(memory::files(), memory::new_folder())
}

fn copy_of(format: u32) -> Store {
    let home = memory::new_folder();
    memory::copy(format!("tests/fixtures/format-{format}"), &home);
    Store::at(memory::files(), home)
}

#[track_caller]
fn restore(store: &Store, source: &str) -> String {
    let restored = store.restore(Backup::parse(source).unwrap());
    assert_eq!(restored.failure(), None);
    restored.summary().join(" ")
}

fn carry(from: &Store, to: &Store) -> String {
    restore(to, &from.backup().unwrap().text)
}

fn contents(store: &Store) -> BTreeMap<String, String> {
    let entries = archive::parse(&store.backup().unwrap().text).unwrap();
    entries.into_iter().map(|entry| (entry.path(), entry.text)).collect()
}

/// With a true checksum, whatever the paths are.
fn forged(files: &[(&str, &str)]) -> String {
    let parts = files.iter().flat_map(|&(path, text)| [path, "\0", text, "\0"]);
    let crc32 = crc32fast::hash(parts.collect::<String>().as_bytes());
    let table = |(path, text): &(&str, &str)| serde_json::json!({ "path": path, "text": text });
    let files: Vec<_> = files.iter().map(table).collect();
    serde_json::json!({ "beast_backup": 3, "crc32": crc32, "files": files }).to_string()
}

#[track_caller]
fn refusal(source: &str) -> String {
    Backup::parse(source).map(drop).unwrap_err().what().to_owned()
}

#[test]
fn the_fixture_fills_every_place_and_a_second_time_adds_nothing() {
    let store = new_store();
    restore(&store, FIXTURE);
    for &place in Place::VARIANTS {
        assert!(!store.oldest_first(place).unwrap().is_empty(), "no fixture for {place:?}");
    }
    assert_eq!((store.best(&ambush("")), store.drafts().count()), (Some(3), 2));
    assert!(store.daily_wins().len() == 2 && store.take_notices().is_empty());

    assert_eq!(archive::parse(FIXTURE).and_then(archive::write).unwrap(), FIXTURE);

    let before = contents(&store);
    assert_eq!(restore(&store, FIXTURE), NOTHING_NEW);
    assert_eq!(carry(&store, &store), NOTHING_NEW);
    assert_eq!(contents(&store), before);
}

#[test]
fn homes_of_any_two_formats_merge_and_then_settle() {
    for (ours, theirs) in [(1, 2), (2, 1), (1, 3), (3, 1), (2, 3), (3, 2)] {
        let (ours, theirs) = (copy_of(ours), copy_of(theirs));
        let before = contents(&ours);
        assert!(theirs.backup().unwrap().left_out.is_empty());
        assert!(carry(&theirs, &ours).starts_with("Restored"));
        assert!(carry(&theirs, &ours).starts_with(NOTHING_NEW));
        let (after, merged) = (contents(&ours), ["games/", "daily/", "crease", "new-bracket"]);
        for (path, text) in &before {
            assert!(after[path] == *text || merged.iter().any(|it| path.starts_with(it)), "{path}");
        }
    }
}

#[test]
fn the_shorter_win_is_the_best_whichever_side_has_it() {
    let [short, long] = [3, 6].map(|waits| {
        let (store, map) = (new_store(), "#####\n#O~H#\n#####");
        let win = format!("{map}\n{}R", "W".repeat(waits)).parse().unwrap();
        store.offer_win(&win, Credit::Own).unwrap();
        (store, win)
    });
    assert_eq!(carry(&long.0, &short.0), NOTHING_NEW);
    assert_eq!(carry(&short.0, &long.0), "Restored 1 best.");
    assert_eq!([&short, &long].map(|(store, win)| store.best(win)), [Some(4); 2]);
}

/// A store with an unfinished game of these moves, on a level from a file.
fn playing(moves: &str) -> Store {
    let (store, level) = (new_store(), ambush(""));
    let mut history = History::new(level.start());
    parse_moves(moves).unwrap().into_iter().for_each(|it| _ = history.play(it, Source::Typed));
    let game = StoredGame {
        level,
        origin: Origin::File("/elsewhere/ambush.txt".into()),
        following: Vec::new(),
        daily: None,
        unverified_daily: None,
        history: history.outline(),
    };
    store.store_unfinished(&game, &[]).unwrap();
    store
}

#[test]
fn a_game_that_went_on_elsewhere_goes_on_here_and_another_goes_behind() {
    for (ours, theirs, lengths) in [("W", "WR", &[2][..]), ("WR", "W", &[2]), ("D", "WR", &[2, 1])]
    {
        let store = playing(ours);
        carry(&playing(theirs), &store);
        let history = store.unfinished(&ambush("")).unwrap().history;
        assert_eq!(Vec::from_iter(history.attempts.iter().map(|it| it.entries.len())), lengths);
        assert_eq!(Some(&history.turn), lengths.last());
    }
}

#[test]
fn a_game_that_was_won_since_stays_away_but_one_begun_after_the_win_comes() {
    let (store, level) = (playing("W"), ambush(""));
    let old = store.backup().unwrap().text;
    store.offer_win(&ambush("WRD"), Credit::Own).unwrap();
    let after_the_win = store.backup().unwrap().text;
    store.end_unfinished(&level, &store.unfinished(&level).unwrap().history.attempts).unwrap();
    assert_eq!(restore(&store, &old), NOTHING_NEW);
    assert_eq!(restore(&store, &after_the_win), "Restored 1 unfinished game.");
}

#[test]
fn no_restored_game_or_draft_names_a_file() {
    let store = new_store();
    carry(&playing("W"), &store);
    carry(&copy_of(1), &store);
    assert_eq!(store.unfinished(&ambush("")).unwrap().origin.path(), None);
    assert_eq!(Vec::from_iter(store.drafts().map(|(_, draft)| draft.path)), [None]);
}

#[test]
fn a_recording_whose_name_is_taken_gets_another_and_its_score_follows() {
    let (ours, theirs, table) = (new_store(), copy_of(1), Table::Letter("T".parse().unwrap()));
    let taken = ours.save_recording("arcade T", &ambush("W")).unwrap();
    carry(&theirs, &ours);
    let [here, there] =
        [&ours, &theirs].map(|store| store.recording_of(&store.scores(table).unwrap()[0]).unwrap());
    assert!(here.ends_with("arcade-t-2.toml") && there.ends_with("arcade-t-1.toml"));
    assert_eq!((memory::read(here), memory::level(taken)), (memory::read(there), ambush("W")));
    assert_eq!(carry(&theirs, &ours), NOTHING_NEW);
}

#[test]
fn settings_that_are_here_stay_and_the_player_is_told() {
    let store = new_store();
    memory::write(store.settings_path().unwrap(), "sound = true");
    assert!(restore(&store, FIXTURE).contains("Kept your own settings.toml"));
    assert_eq!(memory::read(store.settings_path().unwrap()), "sound = true");
}

#[test]
fn a_name_that_could_lead_anywhere_else_is_refused() {
    let names = r"../x ..\x .. . .lock C:x x:y /x a/b con NUL.toml com1.txt Lpt².x CONIN$ x. x?";
    let inside = names.split(' ').chain(["", "x ", "aux .txt", "a\nb"]);
    let others = ["x", "/levels/x", "../levels/x", "levels", "settings.toml/", "settings.toml/x"];
    let paths = inside.map(|name| format!("levels/{name}")).chain(others.map(String::from));
    for path in paths.chain([format!("levels/{}", "x".repeat(201))]) {
        assert!(refusal(&forged(&[(&path, "")])).contains("not one of the game's"), "{path}");
    }
    assert!(Backup::parse(&forged(&[("levels/con-1 (é).toml", "")])).is_ok());
}

#[test]
fn an_odd_name_is_made_portable_and_a_damaged_file_is_left_out() {
    let (from, to) = (new_store(), new_store());
    for name in ["what?.txt", "what*.txt", "con.toml"] {
        memory::write(from.path(Place::Levels).unwrap().join(name), name);
    }
    memory::write(from.path(Place::Crease).unwrap(), "strip = ");
    assert!(matches!(&from.backup().unwrap().left_out[..], [it] if it.contains("crease.toml")));
    assert_eq!(carry(&from, &to), "Restored 3 levels.");
    assert_eq!(carry(&from, &from), NOTHING_NEW);
}

#[test]
fn a_damaged_foreign_or_newer_file_is_refused_by_its_cause() {
    let endless = ambush("").to_toml() + "moves = '9999999W'";
    let names: Vec<_> = (0..11).map(|number| format!("bests/{number}.toml")).collect();
    for (source, cause) in [
        (String::new(), "not a backup"),
        (ambush("").to_toml(), "not a backup"),
        (r#"{"files": []}"#.to_owned(), "not a backup"),
        (FIXTURE[..FIXTURE.find("scores/").unwrap()].to_owned(), "cut short"),
        (FIXTURE.replacen("WRD", "WRU", 1), "was changed"),
        (FIXTURE.replacen("\"text\"", "\"test\"", 1), "damaged on line"),
        (r#"{"beast_backup": 4, "more": 1}"#.to_owned(), "format 4"),
        (forged(&[("crease.toml", "format = 99")]), "format 99"),
        (forged(&[("levels/a", "1"), ("levels/a", "2")]), "was changed"),
        (forged(&[("levels/a", "1"), ("bests/a.toml", &ambush("W").to_toml())]), "do not win"),
        (forged(&[("scores/ZZ.toml", "scores = []")]), "no file of this name"),
        (forged(&Vec::from_iter(names.iter().map(|it| (&it[..], &endless[..])))), "the limit"),
    ] {
        assert!(refusal(&source).contains(cause), "{cause}: {}", refusal(&source));
    }
    assert_eq!(Backup::read(&b"GIF89a\0\xff"[..]).map(drop), Err(archive::foreign()));
    assert!(Backup::read(std::io::repeat(b' ')).is_err_and(|it| it.what().contains("64 MiB")));
}

#[test]
fn what_cannot_be_written_is_reported_and_the_rest_is_restored() {
    let store = new_store();
    memory::write(store.path(Place::Levels).unwrap(), "");
    let restored = store.restore(Backup::parse(FIXTURE).unwrap());
    assert!(restored.failure().unwrap().what().starts_with("1 file of the backup could not"));
    assert_eq!(store.best(&ambush("")), Some(3));
}
