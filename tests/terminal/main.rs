//! The real binary in a pseudo-terminal.
#![cfg(unix)]

mod arcade;
mod keys;
mod manual;
mod pty;
mod sharing;
mod sound;
mod storing;

use std::fs;
use std::path::Path;

use portable_pty::CommandBuilder;
use pty::Pty;
use rustix::process::Signal;
use tempfile::TempDir;

/// A shell script in which `$BEAST` is the game, with a home of its own.
fn script(home: &Path, source: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new("/bin/sh");
    command.args(["-c", source]);
    command.cwd(env!("CARGO_MANIFEST_DIR"));
    command.env_clear();
    command.env("BEAST", env!("CARGO_BIN_EXE_beast"));
    command.env("BEAST_HOME", home);
    // A Mac's own clipboard needs no variable, and a remote game leaves it alone.
    command.env("SSH_CONNECTION", "test");
    command
}

fn shell(source: &str) -> (TempDir, Pty) {
    let home = TempDir::new().unwrap();
    let pty = Pty::spawn(script(home.path(), source));
    (home, pty)
}

fn beast(args: &str) -> (TempDir, Pty) {
    shell(&format!("exec \"$BEAST\" {args}"))
}

#[test]
fn a_replay_then_live_keys_win_on_a_field_that_fills_the_window() {
    let level = beast::Level::builtin("field-of-1984").unwrap();
    let solution: String = level.solution().unwrap().iter().map(ToString::to_string).collect();
    let (scripted, typed) = solution.split_at(14);
    let (_home, mut pty) = beast(&format!("play field-of-1984 --speed 200 --moves {scripted}"));

    pty.shows("Your move").until(|seen| {
        let rows: Vec<_> = seen.emulator.screen().rows(0, 80).collect();
        rows[0] == "┴┬".repeat(40) && rows[22] == rows[0] && rows[23].contains("Turn 14")
    });
    pty.send(typed).shows("YOU WIN").shows(&solution).send("q");
    let (status, left) = pty.ends();
    assert_eq!((status.success(), left.as_str()), (true, "8"));
}

#[test]
fn undo_takes_back_a_death_and_ctrl_c_leaves_the_game_as_it_stands() {
    let (_home, mut pty) = beast("sandwich --skip --moves 99W");
    pty.shows("aHHHH!").send("z\x7f").shows("Paused 18/99").send("\x03");
    let (status, left) = pty.ends();
    assert!(status.success());
    assert_eq!(left, "The game is unfinished: 1 beast left after 18 turns.\n0");
}

#[test]
fn a_win_from_the_menu_is_listed_as_a_best() {
    let (_home, mut pty) = shell("\"$BEAST\" && \"$BEAST\" levels | /bin/grep first-push");
    pty.shows("Campaign").send("\r\r ").send(&"\x1b[C".repeat(8)).shows("YOU WIN").send("Q");
    let (_, left) = pty.ends();
    let row: Vec<_> = left.split_whitespace().collect();
    assert_eq!(row[..5], ["first-push", "17x7", "1", "8", "9"]);
}

#[test]
fn a_piped_level_takes_its_keys_from_the_terminal() {
    let (_home, mut pty) = shell("\"$BEAST\" play - < tests/fixtures/pack/1-nudge.txt");
    pty.shows("Nudge").send("r").shows("YOU WIN").send("\x1b");
    assert_eq!(pty.ends().1, "2");
}

#[test]
fn a_storm_of_resizes_changes_nothing() {
    let (_home, mut pty) = beast("field-of-1984 --theme emoji");
    pty.shows("Turn 0").send("uuu").shows("Turn 3").shows("? help");
    let before = pty.look(|seen| seen.emulator.screen().contents());
    for (columns, rows) in [(1, 1), (200, 60), (0, 0), (2, 1), (31, 7), (1, 1)] {
        let sent = pty.look(|seen| seen.bytes.len());
        pty.resize(columns, rows).until(|seen| seen.bytes.len() > sent);
    }
    for side in 1..100 {
        pty.resize(side, 100 - side);
    }
    pty.resize(80, 24).until(|seen| seen.emulator.screen().contents() == before).send("q");
    assert!(pty.ends().0.success());
}

#[test]
fn a_burst_of_keys_loses_none() {
    let (_home, mut pty) = beast("first-push");
    pty.shows("Turn 0").send(&"w".repeat(3000)).shows("Turn 3000");
}

#[test]
fn a_signal_restores_the_terminal_and_ends_the_game_even_in_a_replay() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let (_home, mut pty) = beast("first-push --moves 9999W");
        pty.shows("Replay").process.signal(signal);
        assert!(pty.ends().0.signal().is_some(), "{signal:?}");
    }
}

#[test]
fn ctrl_z_hands_the_terminal_to_the_shell_and_fg_repaints() {
    for job in [
        "\"$BEAST\" first-push",
        "/bin/cat levels/1-first-steps/01-first-push.toml | \"$BEAST\" play -",
    ] {
        let (_home, mut pty) = shell(&format!("set -m; {job}; echo in the shell; read line; fg"));
        pty.shows("Turn 0").send("rr").shows("Turn 2");
        pty.send("\x1a").shows("in the shell").is_restored();
        pty.send("\n").shows("Turn 2").send("r").shows("Turn 3").send("q");
        assert!(pty.ends().0.success(), "{job}");
    }
}

#[test]
fn a_game_that_was_sent_to_the_background_can_still_be_ended() {
    let steps = "bg; /bin/sleep 0.3; kill %1; fg; echo ended with $?";
    let (_home, mut pty) = shell(&format!("set -m; \"$BEAST\" first-push; {steps}"));
    pty.shows("Turn 0").send("\x1a").shows("ended with 143").is_restored();
}

#[test]
fn ctrl_z_without_a_shell_does_not_freeze_the_game() {
    let (_home, mut pty) = beast("first-push");
    pty.shows("Turn 0").send("\x1ar").shows("Turn 1").send("q");
    assert!(pty.ends().0.success());
}

#[test]
fn a_stop_signal_restores_the_terminal_until_the_game_is_continued() {
    let (home, mut pty) = shell(
        "set -m; /bin/sh -c 'echo $$ > \"$BEAST_HOME/pid\"; exec \"$BEAST\" first-push'; \
         echo stopped; read line; fg",
    );
    pty.shows("Turn 0");
    let pid = fs::read_to_string(home.path().join("pid")).unwrap().trim().parse().unwrap();
    rustix::process::kill_process(rustix::process::Pid::from_raw(pid).unwrap(), Signal::TSTP)
        .unwrap();
    pty.shows("stopped").is_restored().send("\n").shows("Turn 0").send("q");
    assert!(pty.ends().0.success());
}

#[test]
fn a_closed_terminal_ends_the_game_whether_sighup_is_delivered_ignored_or_never_sent() {
    for (prelude, is_controlling) in [("", true), ("trap '' HUP;", true), ("", false)] {
        let home = TempDir::new().unwrap();
        let mut command = script(home.path(), &format!("{prelude} exec \"$BEAST\" first-push"));
        command.set_controlling_tty(is_controlling);
        let mut pty = Pty::spawn(command);
        pty.shows("Turn 0");
        let status = pty.close().ends();
        assert!(status.signal().is_some_and(|name| name.starts_with("Hangup")), "{status:?}");
    }
}

#[test]
fn the_environment_chooses_colours_and_characters() {
    let sent = |variables: &str| {
        let (_home, mut pty) = shell(&format!("{variables} exec \"$BEAST\""));
        pty.shows("quit").send("q").ends();
        pty.look(|seen| String::from_utf8(seen.bytes.clone()).unwrap())
    };
    assert!(sent("LANG=C").is_ascii());
    assert!(sent("COLORTERM=truecolor").contains("38;2;"));
    assert!(!sent("").contains("38;2;"));
    assert!(!sent("NO_COLOR=1 COLORTERM=truecolor").contains("38;"));
}

#[test]
#[cfg(target_os = "linux")]
fn an_idle_screen_writes_nothing_and_does_not_wake() {
    let (_home, mut pty) = beast("sandwich");
    pty.shows("Turn 0").send("w").shows("Turn 1");
    let activity = || {
        let threads = fs::read_dir(format!("/proc/{}/task", pty.process.id())).unwrap();
        let states: String = threads
            .map(|task| fs::read_to_string(task.unwrap().path().join("status")).unwrap())
            .collect();
        let lines = states
            .lines()
            .filter(|line| line.contains("ctxt_switches") || line.starts_with("State"));
        (lines.collect::<String>(), pty.look(|seen| seen.bytes.len()))
    };
    // The first quiet stretch may not start at once, since the last frame is still settling.
    let is_quiet = |_| {
        let before = activity();
        std::thread::sleep(std::time::Duration::from_millis(1100));
        !before.0.contains("running") && activity() == before
    };
    assert!((0..5).any(is_quiet));
}

#[test]
fn a_typed_bracket_survives_a_kill_and_opens_again() {
    let (home, mut pty) = beast("bracket");
    pty.shows("New bracket").send("Quinn\r\x1b[200~Bo\rCy\rDi\x1b[201~\r\r").shows("0 of 3 played");
    pty.send("\r").shows("Quinn beat Bo").process.signal(Signal::KILL);
    pty.process.ends();

    let mut pty = Pty::spawn(script(home.path(), "exec \"$BEAST\" bracket"));
    pty.shows("New bracket")
        .send("\r")
        .shows("Cy v Di")
        .send("a")
        .shows("Toss in a real event?")
        .send("\x1b[B\r")
        .shows("wins the tournament")
        .send("q");
    assert!(pty.ends().0.success());
}

#[test]
fn a_search_in_the_background_wakes_the_crease_screen() {
    let (_home, mut pty) = beast("crease");
    pty.shows("Best possible")
        .send("e")
        .shows("Your own strip")
        .send("3 0 9 1 4 0 7 3 1 1 5 2 8 2 1 6 0 4 4 1 3 2\r")
        .shows("your own strip");
    pty.shows("Best possible").send(&"i\r".repeat(21)).shows("The best, with").send("q");
    assert!(pty.ends().0.success());
}

#[test]
fn solve_shows_progress_and_prints_its_best_on_ctrl_c() {
    let (_home, mut pty) = shell("TERM=xterm exec \"$BEAST\" solve field-of-1984 --time 600");
    pty.shows("best ").send("\x03").shows("none has fewer than");
    assert!(pty.process.ends().success());
}

#[test]
fn a_search_finds_a_solution_and_plays_it_out() {
    let (_home, mut pty) = beast("sandwich --speed 100");
    pty.shows("Turn 0").send("dod\r").shows("SEEN").send("q");
    assert_eq!(pty.ends().1, "2");
}

#[test]
fn a_file_that_is_saved_elsewhere_reloads_with_the_moves_so_far() {
    let (home, mut pty) = shell(
        "cd \"$BEAST_HOME\"; printf '########\\n#O~..#H#\\n########' > a.txt; exec \"$BEAST\" a.txt",
    );
    pty.shows("Turn 0").send("r").shows("Turn 1");
    let (path, staged) = (home.path().join("a.txt"), home.path().join("a.tmp"));
    std::fs::write(&path, "#####\n#O%H#\n#####").unwrap();
    pty.shows("Not reloaded: unknown tile").shows("Turn 1");
    std::fs::write(&staged, "#####\n#O~H#\n#####").unwrap();
    std::fs::rename(staged, path).unwrap();
    pty.shows("YOU WIN").send("q");
    assert_eq!(pty.ends().1, "2");
}

#[test]
fn a_file_is_still_watched_after_its_folders_are_removed_or_moved_and_made_again() {
    let (home, mut pty) = shell(
        "cd \"$BEAST_HOME\"; /bin/mkdir -p a/b; printf '######\n#O~#H#\n######' > a/b/c.txt
        exec \"$BEAST\" a/b/c.txt",
    );
    let path = |name| home.path().join(name);
    let make_again = |pty: &mut Pty, title: &str| {
        pty.shows("Not reloaded: there is no such file");
        fs::create_dir_all(path("a/b")).unwrap();
        fs::write(path("a/b/c.txt"), format!("Title: {title}\n######\n#O~#H#\n######")).unwrap();
        pty.shows(title);
    };
    pty.shows("Turn 0");
    fs::remove_dir_all(path("a")).unwrap();
    make_again(&mut pty, "Second");
    fs::rename(path("a/b"), path("old")).unwrap();
    make_again(&mut pty, "Third");
}
