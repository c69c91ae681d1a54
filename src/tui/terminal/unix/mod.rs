//! The terminal on Unix: its keyboard, its output and its signals.

mod decoder;
mod inbox;
mod signals;

use std::fs::File;
use std::io;
use std::os::fd::AsFd;

use crate::blocking::Blocking;
pub use inbox::Inbox;
pub use signals::{HANG_UP, die, is_in_background, stop, suspend_job};

pub type Output = Blocking<File>;

/// Standard output without its line buffer, which would cut a frame at each line feed.
pub fn output() -> io::Result<Output> {
    Ok(Blocking(io::stdout().as_fd().try_clone_to_owned()?.into()))
}

/// Columns and rows. Crossterm's way opens a device each time, and may run `tput`.
pub fn size() -> io::Result<(u16, u16)> {
    let size = rustix::termios::tcgetwinsize(io::stdout())?;
    Ok((size.ws_col, size.ws_row))
}
