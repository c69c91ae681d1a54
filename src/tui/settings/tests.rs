use std::fs;

use super::*;
use crate::testing::scratch_store;
use crate::tui::keys::{Global, Play};

fn rebind(group: &str, name: &str, keys: &str) -> Change {
    Change::Keys(vec![(Keymap::default().find(group, name).unwrap(), Key::list(keys))])
}

#[test]
fn the_first_file_holds_the_defaults_and_its_comments_are_the_standard_keys() {
    let first = Settings::default().changed(&Change::Theme(None)).unwrap().source;
    let uncomment = |line: &str| {
        line.strip_prefix("# ").filter(|rest| rest.contains(" = [")).unwrap_or(line).to_owned()
    };
    let spelt_out = first.lines().map(uncomment).collect::<Vec<_>>().join("\n");
    assert!(spelt_out.contains("\nundo = [\"Z\", \"Backspace\"]"));
    for source in [first, spelt_out, String::new()] {
        assert_eq!(Settings::parse(&source).unwrap(), Settings { source, ..Settings::default() });
    }
}

#[test]
fn a_change_keeps_comments_and_what_another_game_changed() {
    let (_home, store) = scratch_store();
    let path = store.settings_path().unwrap();
    fs::write(&path, "# mine\nspeed = 3 # slow\nkeys = { play = { hint = 'h' } }\n").unwrap();
    for change in [
        Change::Speed(Speed::USUAL[0]),
        Change::Preset(Preset::Wasd),
        rebind("anywhere", "theme", "F9"),
    ] {
        Settings::store_change(&store, &change).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap().starts_with("# mine\nspeed = 1.0 # slow\n"));
    let Settings { keys, preset, .. } = Settings::load(&store).unwrap();
    assert_eq!([keys.play.label(Play::Hint), keys.global.label(Global::Theme)], ["H", "F9"]);
    assert_eq!(preset, Preset::Wasd);
}

#[test]
fn a_given_key_is_taken_from_the_standard_action_until_it_is_reset() {
    let settings = Settings::default().changed(&rebind("play", "undo", "x t")).unwrap();
    assert_eq!(settings.keys.play.keys(Play::ShowFatal), []);
    assert_eq!(settings.keys.global.keys(Global::Theme), []);
    let reset = Change::ResetKeys(settings.keys.find("play", "undo").unwrap());
    assert_eq!(settings.changed(&reset).unwrap().keys, Keymap::default());
}

#[test]
fn faults_are_explained() {
    for (source, words) in [
        (
            "keys.play.undo = 'p'\nkeys.replay.faster = ['P']",
            "P is given to both \"undo\" (Playing) and \"faster\"",
        ),
        ("keys.play.undo = 'Esc'", "\"back\" (Anywhere) would have no key"),
        ("keys.play.undo = ['Hyper']", "there is no key `Hyper`"),
        ("keys.play.udno = 'z'", "did you mean `undo`"),
        ("keys.play.undo = 1", "a key in quotes, or a list"),
        ("keys.play = 1", "`play` must be a table"),
        ("preset = 'emacs'", "\"standard\", \"vi\", \"wasd\""),
        ("speed = 0", "from 0.01 up"),
        ("speed = nan", "from 0.01 up"),
    ] {
        let error = Settings::parse(source).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}
