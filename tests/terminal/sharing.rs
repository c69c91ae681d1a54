//! A game travels from one player to another.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::*;

/// What the terminal was asked to copy, by OSC 52.
fn clipboard(output: &[u8]) -> String {
    let output = String::from_utf8_lossy(output);
    let (encoded, _) = output.split_once("\x1b]52;c;").unwrap().1.split_once('\x1b').unwrap();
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
    first.send("c").shows("Copy the level").send("\r").shows("Copied");
    let copied = first.look(|seen| clipboard(&seen.bytes));
    first.send("q");
    let (status, left) = first.ends();
    assert!(status.success() && left.contains(&copied), "{left}");

    let (_empty_home, mut second) = beast("");
    second.shows("Campaign").send(&pasted(&copied)).shows("YOU WIN").shows("Ambush");
    second.shows("Score 2 in 3 moves").send("q");
    assert!(second.ends().0.success());
}
