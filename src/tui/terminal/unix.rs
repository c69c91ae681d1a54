//! Signals, job control and hang-ups.

use std::fs::File;
use std::os::fd::AsFd;
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, process, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::Message;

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

/// Starts the threads that wait for signals and for the terminal to go.
pub fn watch(sender: &Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let to_main = sender.clone();
    thread::Builder::new().name("signals".into()).spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGTSTP => _ = to_main.send(Message::Stop),
                SIGCONT => _ = to_main.send(Message::Continued),
                _ => terminate(&to_main, signal),
            }
        }
    })?;
    // SIGHUP does not always come, and crossterm's reader spins on a dead terminal for ever.
    let to_main = sender.clone();
    thread::Builder::new().name("hang-up".into()).spawn(move || {
        let stdout = io::stdout();
        let mut terminal = [PollFd::new(&stdout, PollFlags::empty())];
        _ = retry_on_intr(|| poll(&mut terminal, None));
        if terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            terminate(&to_main, SIGHUP);
        }
    })?;
    Ok(())
}

fn terminate(to_main: &Sender<Message>, signal: i32) -> ! {
    if to_main.send(Message::Terminate { signal }).is_ok() {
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
