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
    first.send("c").shows("Copy the level").send("\r").shows("Asked the terminal");
    let copied = first.look(|seen| clipboard(&seen.bytes));
    first.send("q");
    let (status, left) = first.ends();
    assert!(status.success() && left.contains(&copied), "{left}");

    let (_empty_home, mut second) = beast("");
    second.shows("Campaign").send(&pasted(&copied)).shows("YOU WIN").shows("Ambush");
    second.shows("3 moves").send("q");
    assert!(second.ends().0.success());
}

/// Copies a level of about 1,000 bytes, in a shell that has run `setup`.
fn copy_after(setup: &str) -> (TempDir, Pty) {
    let (home, mut pty) = shell(&format!("{setup}; exec \"$BEAST\" field-of-1984"));
    pty.shows("Turn 0").send("c").shows("Copy the level").send("\r");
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
