//! The one place that turns terminal modes on, and that always turns them off.

use std::io;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
    enable_raw_mode,
};

/// Static, because the panic hook must reach it.
static MODES_ARE_ON: AtomicBool = AtomicBool::new(false);

/// Holds the terminal in the game's modes until it is dropped.
pub struct Guard(());

impl Guard {
    pub fn enter() -> io::Result<Self> {
        enable_raw_mode()?;
        MODES_ARE_ON.store(true, Ordering::SeqCst);
        let guard = Self(());
        // Without wrapping, a glyph that the terminal draws too wide cannot scroll the screen.
        execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap)?;
        // Old Windows consoles lack this mode; there a paste arrives as keys.
        _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(guard)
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

/// Silent on failure: the terminal may be gone, and standard error with it.
fn restore() {
    if MODES_ARE_ON.swap(false, Ordering::SeqCst) {
        _ = disable_raw_mode();
        _ = execute!(io::stdout(), DisableBracketedPaste);
        _ = execute!(
            io::stdout(),
            SetAttribute(Attribute::Reset),
            EnableLineWrap,
            LeaveAlternateScreen,
            Show
        );
    }
}
