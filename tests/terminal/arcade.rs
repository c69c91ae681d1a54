//! The arcade, in real time.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use super::pty::Pty;
use super::{script, shell};

/// The field is random, so the test plays what it sees: it walks about until a beast falls to a
/// push. With forty slow beasts, that is soon.
#[test]
fn a_game_from_the_menu_ends_in_a_stored_high_score() {
    let home = tempfile::tempdir().unwrap();
    fs::write(
        home.path().join("letters.toml"),
        "[L]\nbeasts = 40\neggs = 20\nhatch = 300\npace = 3000\nlives = 9",
    )
    .unwrap();
    let mut pty = Pty::spawn(script(home.path(), "exec \"$BEAST\""));
    pty.shows("Arcade").send("d\r").shows("None yet").send("l").shows("Arcade L");
    pty.send("\r").shows("Your first step starts it");
    for round in 0.. {
        let screen = pty.look(|seen| seen.emulator.screen().contents());
        if screen.contains("Score") && !screen.contains("Score 0") {
            break;
        }
        assert!(round < 600 && !screen.contains("GAME OVER"), "{screen}");
        pty.send(&next_steps(&screen));
        sleep(Duration::from_millis(120));
    }
    pty.send("\x1b").shows("End the game").send("ddd\r").shows("What is your name?");
    sleep(Duration::from_millis(400));
    pty.send("Quinn\r").shows("1  Quinn").send("\x03");
    assert!(pty.ends().0.success());
    assert!(
        fs::read_to_string(home.path().join("scores/L.toml")).unwrap().contains("name = \"Quinn\"")
    );

    let mut judge = Pty::spawn(script(home.path(), "\"$BEAST\" check \"$BEAST_HOME/recordings\""));
    assert!(judge.shows("replays to a score of").process.ends().success());
}

/// The keys of the shortest walk that ends in a crush, on the field as the screen shows it.
fn next_steps(screen: &str) -> String {
    let rows: Vec<Vec<char>> = screen.lines().map(|row| row.chars().step_by(2).collect()).collect();
    let tile = |(x, y): (i32, i32)| match rows.get(y as usize).and_then(|row| row.get(x as usize)) {
        Some(' ' | '←' | '→' | '↑' | '↓') if (1..22).contains(&y) => ' ',
        Some('ò' | '○') => 'H',
        Some(&found @ ('▒' | '◄')) if (1..22).contains(&y) => found,
        _ => '#',
    };
    let mut cells = (1..22).flat_map(|y| (1..39).map(move |x| (x, y)));
    let mut walks: Vec<_> = cells
        .find(|&cell| tile(cell) == '◄')
        .map(|cell| (cell, String::new()))
        .into_iter()
        .collect();
    let mut next = 0;
    while let Some(((x, y), keys)) = walks.get(next).cloned() {
        for (key, dx, dy) in [('w', 0, -1), ('s', 0, 1), ('a', -1, 0), ('d', 1, 0)] {
            let ahead: String = (1..40).map(|step| tile((x + step * dx, y + step * dy))).collect();
            let past_train = ahead.trim_start_matches('▒');
            if ahead.starts_with('▒')
                && (past_train.starts_with("H▒") || past_train.starts_with("H#"))
            {
                return format!("{keys}{key}");
            }
            if ahead.starts_with(' ') && walks.iter().all(|(cell, _)| *cell != (x + dx, y + dy)) {
                walks.push(((x + dx, y + dy), format!("{keys}{key}")));
            }
        }
        next += 1;
    }
    // Nothing is in line, so push something about and look again.
    walks.last().map(|(_, keys)| format!("{keys}wdsa")).unwrap_or_default()
}

#[test]
fn losing_the_focus_or_being_suspended_pauses_the_game() {
    let (_home, mut pty) =
        shell("set -m; \"$BEAST\" arcade A --seed 1; echo stopped; read line; fg");
    pty.shows("Level 1A")
        .send("w")
        .until(|seen| !seen.emulator.screen().contents().contains("first step"));
    pty.send("\x1b[O")
        .shows("Paused")
        .send("s")
        .until(|seen| !seen.emulator.screen().contents().contains("Paused"));
    pty.send("\x1a").shows("stopped").is_restored().send("\n").shows("Paused").send("\x03");
    assert!(pty.ends().0.success());
}

#[test]
fn a_letter_starts_the_arcade_unless_a_file_has_its_name() {
    let play = r#"cd "$BEAST_HOME"; "$BEAST" h; printf 'Mine\n#####\n#O H#\n#####' >h; "$BEAST" h"#;
    let (_home, mut pty) = shell(play);
    pty.shows("Level 1H").send("\x03").shows("Mine").send("q");
    assert!(pty.ends().0.success());
}
