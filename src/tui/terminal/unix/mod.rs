//! Signals, job control and the keyboard, on Unix.

mod decoder;
mod inbox;

use std::fs::File;
use std::os::fd::AsFd;
use std::sync::Arc;
use std::time::Duration;
use std::{io, process, thread};

use crossterm::event::Event;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::Message;
use inbox::Courier;
pub use inbox::Inbox;

pub const HANG_UP: i32 = SIGHUP;
/// In raw mode a line feed keeps the column.
pub const CURSOR_DOWN: &str = "\n";

/// How long the main thread has to end the process before the thread that asked it does.
const GRACE: Duration = Duration::from_secs(2);

pub type Output = File;

/// Standard output without its line buffer, which would cut a frame at each line feed.
pub fn output() -> io::Result<Output> {
    io::stdout().as_fd().try_clone_to_owned().map(File::from)
}

/// Columns and rows. Crossterm's way opens a device each time, and may run `tput`.
pub fn size() -> io::Result<(u16, u16)> {
    let size = rustix::termios::tcgetwinsize(io::stdout())?;
    Ok((size.ws_col, size.ws_row))
}

fn watch_signals(courier: Arc<Courier>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
    thread::Builder::new().name("signals".into()).spawn(move || {
        for signal in &mut signals {
            courier.send(match signal {
                SIGTSTP => Message::Stop,
                SIGCONT => Message::Continued,
                SIGWINCH => Message::Input(Event::Resize(0, 0)),
                _ => terminate(&courier, signal),
            });
        }
    })?;
    Ok(())
}

fn terminate(courier: &Courier, signal: i32) -> ! {
    if courier.send(Message::Terminate { signal }) {
        // The main thread may be stuck writing to a terminal that has stopped reading.
        thread::sleep(GRACE);
        _ = crossterm::terminal::disable_raw_mode();
    }
    die(signal)
}

/// Ends the process by `signal`, so that its parent learns the true reason.
pub fn die(signal: i32) -> ! {
    _ = emulate_default_handler(signal);
    process::exit(128 + signal)
}

pub fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdout()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Stops this process until it is continued.
pub fn stop() -> io::Result<()> {
    emulate_default_handler(SIGTSTP)
}

/// Asks the whole job to stop, since a shell waits for all of a pipeline. Returns false where no
/// shell could continue it, as when the game is a window's own program.
pub fn suspend_job() -> io::Result<bool> {
    let has_shell = getsid(None)? != getpgrp();
    if has_shell {
        kill_current_process_group(Signal::TSTP)?;
    }
    Ok(has_shell)
}
