//! A game travels from one player to another.

use std::os::unix::fs::PermissionsExt;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::*;

/// What the terminal was asked to copy, by OSC 52.
fn clipboard(output: &[u8]) -> String {
    let output = String::from_utf8_lossy(output);
    let (encoded, _) =
        output.split_once("\x1b]52;c;").unwrap().1.split_once(['\x1b', '\x07']).unwrap();
    String::from_utf8(BASE64_STANDARD.decode(encoded).unwrap()).unwrap()
}

fn pasted(text: &str) -> String {
    format!("\x1b[200~{}\x1b[201~", text.replace('\n', "\r"))
}

#[test]
fn a_second_player_pastes_what_the_first_copied_and_sees_the_same_win() {
    let post = "> can you beat this?\n> ```\n> Title: Ambush\n> #####\n> #O--#\n> #-~-#\n\
        > #--H#\n> #####\n> ```\n";
    let (_home, mut first) = beast("");
    first.shows("Campaign").send(&pasted(post)).shows("Pasted").send("wrd").shows("YOU WIN");
    first
        .send("c")
        .shows("Challenge")
        .send("\x1b[B")
        .shows("Won in 3")
        .send("\r")
        .shows("Asked the terminal");
    let copied = first.look(|seen| clipboard(&seen.bytes));
    first.send("q");
    let (status, left) = first.ends();
    assert!(status.success() && left.contains(&copied), "{left}");

    let (_empty_home, mut second) = beast("");
    second.shows("Campaign").send(&pasted(&copied)).shows("YOU WIN").shows("Ambush");
    second.shows("3 moves").send("q");
    assert!(second.ends().0.success());
}

#[test]
fn a_challenge_is_beaten_and_answered_and_its_sender_sees_the_race() {
    const SENT: &str = "LRLRLRRRRRRRRR";
    let (_home, mut first) = beast("first-push");
    first.shows("Turn 0").send(&SENT.to_lowercase()).shows("YOU WIN");
    first.send("c").shows("Beat 14 moves").send("\r").shows("Asked the terminal");
    let challenge = first.look(|seen| clipboard(&seen.bytes));
    assert!(challenge.lines().count() == 1 && challenge.len() < 400, "{challenge}");
    first.send("c").shows("YOU WIN");

    let (empty_home, mut second) = beast(challenge.rsplit(' ').next().unwrap());
    second.shows("Beat 14 moves").shows("Turn 0");
    second.send("i").shows("no more hints").send("i").send("p").shows("no moves to replay");
    second.send("\t").shows("no other line").send("o").shows("Give up?").send("\r");
    second.shows("Turn 0").send("r").shows("Turn 1").send("q");
    let mut before_the_race = second.look(|seen| seen.bytes.clone());
    assert!(second.ends().0.success());

    let mut second = Pty::spawn(script(empty_home.path(), "exec \"$BEAST\" resume"));
    second.shows("Beat 14 moves").shows("Turn 1").send("rrrrrrr").shows("You beat 14!");
    before_the_race.extend(second.look(|seen| seen.bytes.clone()));
    assert!(!String::from_utf8_lossy(&before_the_race).contains(&SENT[..3]));
    second.send("\r").shows("The race").send("\r").shows(SENT).shows("YOU WIN BY 6");
    second.send("c").shows("Asked the terminal");
    let answer = second.look(|seen| clipboard(&seen.bytes));
    assert!(answer.starts_with("8 moves to your 14."), "{answer}");

    first.send(&pasted(&answer)).shows("The race").shows("THE GHOST WINS BY 6").send("q");
    assert!(first.ends().0.success());
}

/// Copies a level of about 1,000 bytes, in a shell that has run `setup`.
fn copy_after(setup: &str) -> (TempDir, Pty) {
    let (home, mut pty) = shell(&format!("{setup}; exec \"$BEAST\" field-of-1984"));
    pty.shows("Turn 0").send("c").shows("Challenge").send("\x1b[A").shows("Plain text");
    pty.send("\r").shows("The level as text").send("\r");
    (home, pty)
}

/// What is printed on leaving.
fn printed(mut pty: Pty) -> String {
    pty.send("q").until(|seen| seen.bytes.ends_with(b"turns.\r\n0\r\n"));
    pty.look(|seen| String::from_utf8_lossy(&seen.bytes).replace("\r\n", "\n"))
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_nothing_is_said_to_be_copied() {
    copy_after("unset SSH_CONNECTION").1.shows("Asked the terminal to copy it.");
}

#[test]
fn tmux_gets_the_text_and_only_its_answer_counts_as_a_copy() {
    let folder = TempDir::new().unwrap();
    let (tmux, buffer) = (folder.path().join("tmux"), folder.path().join("tmux.buffer"));
    let copy_with = |source: &str| {
        fs::write(&tmux, format!("#!/bin/sh\n{source}")).unwrap();
        fs::set_permissions(&tmux, fs::Permissions::from_mode(0o755)).unwrap();
        copy_after(&format!("export TMUX=test PATH='{}'", folder.path().display()))
    };
    let (_home, mut pty) = copy_with("[ $1 = load-buffer ] && /bin/cat > \"$0.buffer\" && echo");
    pty.shows("Copied to tmux's buffer.");
    let text = fs::read_to_string(buffer).unwrap();
    assert!(text.len() > 900 && printed(pty).contains(&text), "{text}");

    for broken in ["echo no server >&2; exit 1", "exec /bin/sleep 60"] {
        copy_with(broken).1.shows("Asked the terminal to copy it.");
    }
}

#[test]
fn gnu_screen_gets_the_request_in_pieces_that_it_passes_on() {
    for setup in ["export STY=test", "export TERM=screen.xterm-256color"] {
        let (_home, mut pty) = copy_after(setup);
        pty.shows("Asked the terminal");
        let output = printed(pty);
        let strings = output.split("\x1bP").skip(1);
        let pieces: Vec<_> = strings.map(|rest| rest.split_once("\x1b\\").unwrap().0).collect();
        assert!(pieces.iter().all(|piece| piece.len() < 256));
        let text = clipboard(pieces.concat().as_bytes());
        assert!(text.len() > 900 && output.contains(&text), "{text}");
    }
}
