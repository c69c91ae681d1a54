//! The one place that turns terminal modes on, and that always turns them off.

use std::io;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
    disable_raw_mode, enable_raw_mode,
};

use crate::blocking::Blocking;

/// Static, because the panic hook must reach it.
static MODES_ARE_ON: AtomicBool = AtomicBool::new(false);
static MOUSE_IS_CAPTURED: AtomicBool = AtomicBool::new(false);

/// Holds the terminal in the game's modes until it is dropped.
pub struct Guard(());

impl Guard {
    pub fn enter() -> io::Result<Self> {
        enable_raw_mode()?;
        MODES_ARE_ON.store(true, Ordering::SeqCst);
        let guard = Self(());
        // Without wrapping, a glyph that the terminal draws too wide cannot scroll the screen.
        execute!(stdout(), EnterAlternateScreen, Hide, DisableLineWrap)?;
        // Old Windows consoles lack these modes.
        _ = execute!(stdout(), EnableFocusChange, EnableBracketedPaste);
        Ok(guard)
    }

    pub fn capture_mouse(&self, is_wanted: bool) {
        capture_mouse(is_wanted);
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

/// Restores the terminal before a panic's message is printed, so that it can be read.
pub fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        restore();
        report(info);
    }));
}

fn stdout() -> Blocking<io::Stdout> {
    Blocking(io::stdout())
}

/// Without a mouse the keys still do everything, so a failure is passed over.
fn capture_mouse(is_wanted: bool) {
    _ = match (MOUSE_IS_CAPTURED.swap(is_wanted, Ordering::SeqCst), is_wanted) {
        (false, true) => execute!(stdout(), EnableMouseCapture),
        (true, false) => execute!(stdout(), DisableMouseCapture),
        _ => Ok(()),
    };
}

/// Silent on failure: the terminal may be gone, and standard error with it.
fn restore() {
    if MODES_ARE_ON.swap(false, Ordering::SeqCst) {
        capture_mouse(false);
        _ = disable_raw_mode();
        _ = execute!(stdout(), DisableFocusChange, DisableBracketedPaste);
        _ = execute!(
            stdout(),
            SetAttribute(Attribute::Reset),
            // Without an alternate screen, as in GNU screen, the last frame would stay.
            Clear(ClearType::All),
            MoveTo(0, 0),
            EnableLineWrap,
            LeaveAlternateScreen,
            Show
        );
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::env;
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const IN_CHILD: &str = "BEAST_TEST_PANICS";

    /// Runs itself again in a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        if env::var_os(IN_CHILD).is_some() {
            restore_on_panic();
            let _guard = Guard::enter().unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_restores_the_terminal"]);
        command.env(IN_CHILD, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);

        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        child.wait().unwrap();
        // The carriage return shows that raw mode was off too.
        let [entered, left, reported] =
            ["\x1b[?1049h", "\x1b[?1049l", "on purpose\r\n"].map(|part| output.find(part).unwrap());
        assert!(entered < left && left < reported, "{output:?}");
    }
}
