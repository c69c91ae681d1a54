//! Sound, where there is nothing to play it.

use super::shell;

#[test]
fn with_no_device_the_game_says_so_and_goes_on() {
    let (_home, mut pty) =
        shell("export PULSE_SERVER=\"unix:$BEAST_HOME/none\"; exec \"$BEAST\" first-push");
    pty.shows("Turn 0").send("\x1b[19~").shows("no sound device");
    pty.send("rrrrrrrr").shows("Turn 8").send("q");
    assert!(pty.ends().0.success());
}
