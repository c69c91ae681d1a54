//! What outlasts a kill or a closed terminal.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use rustix::process::Signal;

use super::pty::{Pty, eventually};
use super::{beast, script};

fn again(home: &Path, args: &str) -> Pty {
    Pty::spawn(script(home, &format!("exec \"$BEAST\" {args}")))
}

/// The files in a folder, without the hidden ones.
fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .collect()
}

pub fn wait_until_stored(folder: &Path, wanted: &str) {
    let holds = |path: &PathBuf| fs::read_to_string(path).is_ok_and(|text| text.contains(wanted));
    eventually(|| files(folder).into_iter().find(holds).ok_or_else(|| format!("no `{wanted}`")));
}

#[test]
fn a_killed_game_resumes_at_the_same_position_with_its_history() {
    let (home, mut pty) = beast("field-of-1984");
    let field = |pty: &Pty| {
        pty.look(|seen| seen.emulator.screen().rows(0, 80).take(21).collect::<Vec<_>>())
    };
    pty.shows("Turn 0").send("ddnuuurz").shows("Turn 3");
    wait_until_stored(&home.path().join("games"), "turn = 3");
    let before = field(&pty);
    pty.process.signal(Signal::KILL);
    pty.process.ends();

    let mut pty = again(home.path(), "resume");
    assert_eq!(field(pty.shows("Turn 3")), before);
    pty.send("y").shows("Turn 4").send("zzzzz").shows("Turn 2").send("q");
    assert!(pty.ends().0.success());
}

/// Losing the focus stores the game at once, so this keeps the program in one save after another.
#[test]
fn a_hundred_kills_during_saves_leave_no_unreadable_file() {
    let (home, mut pty) = beast("first-push");
    pty.shows("Turn 0").send("wq").ends();
    for round in 0..100 {
        let mut pty = again(home.path(), "resume");
        pty.shows("Your game goes on").send(&"w\x1b[Ot".repeat(200));
        // A busy machine may finish no save in the time below, so the last round waits for one.
        if round == 99 {
            wait_until_stored(home.path(), "theme");
        }
        std::thread::sleep(std::time::Duration::from_micros(1000 + 150 * round));
        pty.process.signal(Signal::KILL);
        pty.process.ends();
    }
    let mut pty = again(home.path(), "resume");
    pty.shows("Your game goes on").send("q");
    assert!(!pty.ends().1.contains("after 1 turn."), "no save was ever made");
    assert_eq!(files(&home.path().join("games")).len(), 1);
    assert_eq!(files(home.path()).len(), 2, "only the games and the settings");
}

#[test]
fn two_games_at_once_keep_each_others_results() {
    let (home, mut first) = beast("first-push");
    let mut second = again(home.path(), "sandwich");
    first.shows("Turn 0");
    second.shows("Turn 0").send("urrrrr");
    first.send("rrrrrrrr").shows("YOU WIN");
    second.send("r").shows("YOU WIN").send("q").ends();
    first.send("q").ends();
    assert_eq!(files(&home.path().join("bests")).len(), 2);
}

#[test]
fn a_level_is_drawn_tested_saved_and_judged() {
    let (home, mut pty) = beast("edit \"$BEAST_HOME/new.toml\"");
    pty.shows("no beast yet")
        .until(|seen| seen.emulator.screen().mouse_protocol_mode() != Default::default());
    // A block by the mouse, then a beast and a wall by keys.
    pty.send("2\x1b[<0;19;12M\x1b[<0;19;12m")
        .shows("5,6 of")
        .send("\x1b[C3 \x1b[C1 ")
        .shows("Playable");
    pty.send("p").shows("Turn 0").send("uu").shows("Turn 2");
    pty.send("\x1b[15~")
        .shows("Playable")
        .send("o")
        .shows("Par is")
        .send("s")
        .shows("Saved")
        .send("q");
    assert!(pty.ends().0.success());

    let path = home.path().join("new.toml");
    let solution: String = beast::Level::load(&path)
        .unwrap()
        .solution()
        .unwrap()
        .iter()
        .map(ToString::to_string)
        .collect();
    let judged = Command::new(env!("CARGO_BIN_EXE_beast"))
        .arg("run")
        .arg(path)
        .args(["--moves", &solution])
        .output();
    assert_eq!(judged.unwrap().stdout, b"2\n");
}

#[test]
fn opening_a_file_and_leaving_changes_no_byte() {
    let home = tempfile::tempdir().unwrap();
    let bytes = b"\xef\xbb\xbf; mine\r\n  #####\r\n  #o~h#  \r\n  #####";
    fs::write(home.path().join("mine.txt"), bytes).unwrap();
    let mut pty = again(home.path(), "edit \"$BEAST_HOME/mine.txt\"");
    pty.shows("Playable").send(" zs").shows("no changes").send("q").ends();
    assert_eq!(fs::read(home.path().join("mine.txt")).unwrap(), bytes);
}

#[test]
fn unsaved_work_survives_a_closed_terminal() {
    let (home, mut pty) = beast("edit");
    pty.shows("no beast yet").send("n").shows("Hatch turn").send("Kept\r").shows("unsaved");
    pty.close().ends();
    again(home.path(), "edit").shows("unsaved work is back").shows("Kept");
}
