//! The counterpart of `unix` for platforms without signals or job control.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::task::{Wake, Waker};
use std::time::Instant;
use std::{io, process, thread};

pub use crossterm::terminal::size;

use super::Message;

pub const HANG_UP: i32 = 1;
pub const CURSOR_DOWN: &str = "\x1b[B";

pub type Output = io::Stdout;

pub fn output() -> io::Result<Output> {
    Ok(io::stdout())
}

/// Crossterm's reader, on a thread of its own so that other threads can end the wait too.
pub struct Inbox {
    messages: Receiver<io::Result<Message>>,
    alarm: Arc<Alarm>,
}

struct Alarm(Sender<io::Result<Message>>);

impl Wake for Alarm {
    fn wake(self: Arc<Self>) {
        _ = self.0.send(Ok(Message::Wake));
    }
}

impl Inbox {
    pub fn open() -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        let alarm = Arc::new(Alarm(sender.clone()));
        thread::Builder::new().name("input".into()).spawn(move || {
            while sender.send(crossterm::event::read().map(Message::Input)).is_ok() {}
        })?;
        Ok(Self { messages, alarm })
    }

    pub fn waker(&self) -> Waker {
        self.alarm.clone().into()
    }

    pub fn receive(
        &mut self,
        deadline: Option<Instant>,
        _has_keyboard: bool,
    ) -> io::Result<Option<Message>> {
        let received = match deadline {
            Some(deadline) => {
                self.messages.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            }
            None => self.messages.recv().map_err(RecvTimeoutError::from),
        };
        received.ok().transpose()
    }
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
