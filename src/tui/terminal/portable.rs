//! The counterpart of `unix.rs` for platforms without signals or job control.

use std::sync::mpsc::Sender;
use std::{io, process};

pub use crossterm::terminal::size;

use super::Message;

pub const HANG_UP: i32 = 1;
pub const CURSOR_DOWN: &str = "\x1b[B";

pub type Output = io::Stdout;

pub fn output() -> io::Result<Output> {
    Ok(io::stdout())
}

pub fn watch(_sender: &Sender<Message>) -> io::Result<()> {
    Ok(())
}

pub fn die(signal: i32) -> ! {
    process::exit(128 + signal)
}

pub fn is_in_background() -> bool {
    false
}

pub fn stop() -> io::Result<()> {
    Ok(())
}

pub fn suspend_job() -> io::Result<bool> {
    Ok(false)
}
