//! Key releases, in the kitty keyboard protocol.

use rustix::process::Signal;

use super::{beast, shell};

#[test]
fn releases_are_asked_for_only_in_play_and_are_never_keys() {
    let (_home, mut pty) = beast("arcade A --seed 1");
    pty.reports_releases(true).send("\x1b[27u").shows("Back to the game").reports_releases(false);
    // As keys, these would close the menu and quit.
    pty.send("\x1b[27;1:3u\x1b[99;5:3u\x1b[B\r").shows("Player 2");
    pty.send("\x1b").reports_releases(true).send("\x1b[57442;5u\x1b[99;5u");
    assert!(pty.ends().0.success());
}

#[test]
fn releases_end_at_a_suspension_and_at_a_signal() {
    let (_home, mut pty) = shell("set -m; \"$BEAST\" arcade A; echo stopped; read line; fg");
    pty.reports_releases(true).send("\x1b[122;5u").shows("stopped").is_restored();
    pty.send("\n").reports_releases(true).send("\x1b[99;5u");
    assert!(pty.ends().0.success());

    let (_home, mut pty) = beast("arcade A");
    pty.reports_releases(true).process.signal(Signal::TERM);
    assert!(!pty.ends().0.success());
}
