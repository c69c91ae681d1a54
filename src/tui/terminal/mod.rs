//! The real terminal: its modes, its events and its bytes.

mod cursor;
mod guard;
mod painter;
mod pen;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod platform;
mod sink;

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::task::{Wake, Waker};
use std::time::Instant;
use std::{env, panic, thread};

use crossterm::event;

use ratatui::layout::{Rect, Size};

use super::frame::Frame;
use super::keys::Key;
use super::mouse::Mouse;
use guard::Guard;
pub use painter::Painter;
pub use pen::Colours;

/// The size taken for a terminal that does not know its own, such as a serial line.
pub const USUAL_SIZE: Size = Size::new(80, 24);
/// Nothing is drawn beyond this, so that an absurd size cannot exhaust memory.
const LARGEST_SIZE: (u16, u16) = (2048, 1024);

pub enum Event {
    Key(Key),
    Paste(String),
    Mouse(Mouse),
    /// The window lost the focus, or the game was stopped for a while.
    Absence,
    /// The window changed, or a job ended.
    Redraw,
}

/// The process is to end by this signal. A terminal that fails has hung up.
pub struct Signalled(i32);

impl From<io::Error> for Signalled {
    fn from(_: io::Error) -> Self {
        Self(platform::HANG_UP)
    }
}

/// What the other threads tell the main one.
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
enum Message {
    Input(event::Event),
    Wake,
    Stop,
    Continued,
    Terminate { signal: i32 },
    Lost,
}

pub struct Terminal {
    /// Absent while the game is suspended.
    guard: Option<Guard>,
    output: platform::Output,
    painter: Painter,
    messages: Receiver<Message>,
    waker: Waker,
}

struct Alarm(Sender<Message>);

impl Wake for Alarm {
    fn wake(self: Arc<Self>) {
        _ = self.0.send(Message::Wake);
    }
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        if !io::stdout().is_terminal() {
            return Err(io::Error::other("its output is not one"));
        }
        if env::var_os("TERM").is_some_and(|term| term == "dumb") {
            return Err(io::Error::other("TERM=dumb cannot move the cursor"));
        }
        let (sender, messages) = mpsc::channel();
        let waker = Arc::new(Alarm(sender.clone())).into();
        // Signals are caught before any mode changes, so that none can leave one on.
        platform::watch(&sender)?;
        guard::restore_on_panic();
        let guard = Guard::enter()
            .map_err(|error| io::Error::other(format!("it has no keyboard ({error})")))?;
        // Crossterm listens for resizes from its first use; before the first frame, none is missed.
        event::poll(std::time::Duration::ZERO)?;
        thread::Builder::new().name("input".into()).spawn(move || forward_input(&sender))?;
        let painter = Painter::new(Colours::from_env());
        Ok(Self { guard: Some(guard), output: platform::output()?, painter, messages, waker })
    }

    /// Waking it ends the wait for an event.
    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    pub fn capture_mouse(&self, is_wanted: bool) {
        if let Some(guard) = &self.guard {
            guard.capture_mouse(is_wanted);
        }
    }

    /// Sends what differs from the last frame, in one write.
    pub fn paint(&mut self, draw: impl FnOnce(Rect) -> Frame) -> io::Result<()> {
        if self.guard.is_none() {
            return Ok(());
        }
        let (columns, rows) = match platform::size() {
            Ok((0, 0)) | Err(_) => (USUAL_SIZE.width, USUAL_SIZE.height),
            Ok(size) => size,
        };
        let frame = draw(Rect::new(0, 0, columns.min(LARGEST_SIZE.0), rows.min(LARGEST_SIZE.1)));
        self.output.write_all(self.painter.paint(frame).as_bytes())?;
        self.output.flush()
    }

    pub fn forget_frame(&mut self) {
        self.painter.forget();
    }

    /// Sleeps until there is an event or the deadline passes. Job control is dealt with here.
    pub fn next_event(&mut self, deadline: Option<Instant>) -> Result<Option<Event>, Signalled> {
        loop {
            let message = match deadline {
                Some(deadline) => {
                    self.messages.recv_timeout(deadline.saturating_duration_since(Instant::now()))
                }
                None => self.messages.recv().map_err(RecvTimeoutError::from),
            };
            match message {
                Err(RecvTimeoutError::Timeout) => return Ok(None),
                Err(RecvTimeoutError::Disconnected) | Ok(Message::Lost) => {
                    return Err(Signalled(platform::HANG_UP));
                }
                Ok(Message::Input(input)) => {
                    if let Some(event) = self.translate(input) {
                        return Ok(Some(event));
                    }
                }
                Ok(Message::Wake) => return Ok(Some(Event::Redraw)),
                Ok(Message::Stop) => {
                    self.guard = None;
                    platform::stop()?;
                }
                // After `bg` the terminal is not ours to take, so wait for `fg`.
                Ok(Message::Continued) if platform::is_in_background() => platform::stop()?,
                Ok(Message::Continued) => {
                    self.take_over_again()?;
                    return Ok(Some(Event::Absence));
                }
                Ok(Message::Terminate { signal }) => return Err(Signalled(signal)),
            }
        }
    }

    /// Hands the terminal back to the shell, as Ctrl-Z does outside raw mode.
    pub fn suspend(&mut self) -> io::Result<()> {
        self.guard = None;
        if platform::suspend_job()? { Ok(()) } else { self.take_over_again() }
    }

    /// Ends the process, silently, because there may be no terminal left to tell.
    pub fn die(&mut self, Signalled(signal): Signalled) -> ! {
        self.guard = None;
        platform::die(signal)
    }

    fn take_over_again(&mut self) -> io::Result<()> {
        // After SIGSTOP the old guard is still here, and must let go before the new one enters.
        self.guard = None;
        self.guard = Some(Guard::enter()?);
        self.forget_frame();
        Ok(())
    }

    fn translate(&mut self, input: event::Event) -> Option<Event> {
        match input {
            event::Event::Key(key) => Key::from_event(key).map(Event::Key),
            event::Event::Paste(text) => Some(Event::Paste(text)),
            event::Event::Mouse(mouse) => Mouse::from_event(mouse).map(Event::Mouse),
            event::Event::FocusLost => Some(Event::Absence),
            event::Event::Resize(..) => {
                // Even back at its old size, the window may have lost what it showed.
                self.forget_frame();
                Some(Event::Redraw)
            }
            event::Event::FocusGained => None,
        }
    }
}

fn forward_input(sender: &Sender<Message>) {
    while let Ok(Ok(input)) = panic::catch_unwind(event::read) {
        if sender.send(Message::Input(input)).is_err() {
            return;
        }
    }
    _ = sender.send(Message::Lost);
}
