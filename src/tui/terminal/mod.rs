//! The real terminal: its modes, its events and its bytes.

mod display;
mod guard;

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod platform;

use std::env;
use std::io::{self, IsTerminal};
use std::task::Waker;
use std::time::Instant;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{self, KeyEventKind};
use crossterm::execute;
use ratatui::Frame;
use ratatui::layout::Size;

use super::keys::Key;
use super::mouse::Mouse;
use super::theme::Colours;
use super::widgets::USUAL_SIZE;

pub use display::Display;
use guard::Guard;

/// Nothing is drawn beyond this, so that an absurd size cannot exhaust memory.
const LARGEST_SIZE: (u16, u16) = (2048, 1024);

pub enum Event {
    Key(Key),
    /// A key is still down. A terminal that reports no releases sends `Key` again instead.
    Repeat(Key),
    Release(Key),
    Paste(String),
    Mouse(Mouse),
    /// The window lost the focus, or the game was stopped for a while.
    Hidden,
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

/// What ends the wait of the main thread.
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Message {
    Input(event::Event),
    Wake,
    Stop,
    Continued,
    Terminate { signal: i32 },
}

pub struct Terminal {
    /// Absent while the game is suspended.
    guard: Option<Guard>,
    display: Display<platform::Output>,
    inbox: platform::Inbox,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        if !io::stdout().is_terminal() {
            return Err(io::Error::other("its output is not one"));
        }
        if env::var_os("TERM").is_some_and(|term| term == "dumb") {
            return Err(io::Error::other("TERM=dumb cannot move the cursor"));
        }
        // Signals are caught before any mode changes, so that none can leave one on.
        let inbox = platform::Inbox::open()?;
        guard::restore_on_panic();
        let guard = Guard::enter()
            .map_err(|error| io::Error::other(format!("it has no keyboard ({error})")))?;
        let display = Display::new(platform::output()?, Colours::from_env())?;
        Ok(Self { guard: Some(guard), display, inbox })
    }

    /// Waking it ends the wait for an event.
    pub fn waker(&self) -> Waker {
        self.inbox.waker()
    }

    pub fn capture_mouse(&self, is_wanted: bool) {
        if let Some(guard) = &self.guard {
            guard.capture_mouse(is_wanted);
        }
    }

    pub fn report_releases(&self, is_wanted: bool) {
        if let Some(guard) = &self.guard {
            guard.report_releases(is_wanted);
        }
    }

    /// Sends what differs from the last frame, in one write.
    pub fn draw(
        &mut self,
        shows_cursor: bool,
        draw: impl FnOnce(&mut Frame<'_>),
    ) -> io::Result<()> {
        if self.guard.is_none() {
            return Ok(());
        }
        let (columns, rows) = match platform::size() {
            // A serial line does not know its size.
            Ok((0, 0)) | Err(_) => (USUAL_SIZE.width, USUAL_SIZE.height),
            Ok(size) => size,
        };
        let size = Size::new(columns.min(LARGEST_SIZE.0), rows.min(LARGEST_SIZE.1));
        self.display.draw(size, shows_cursor, draw)
    }

    /// Asks for the text to be put on the clipboard. There is no telling whether it was.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(self.display.output(), CopyToClipboard::to_clipboard_from(text))
    }

    pub fn invalidate(&mut self) {
        self.display.invalidate();
    }

    /// Sleeps until there is an event or the deadline passes. Job control is dealt with here.
    pub fn next_event(&mut self, deadline: Option<Instant>) -> Result<Option<Event>, Signalled> {
        loop {
            match self.inbox.receive(deadline, self.guard.is_some())? {
                None => return Ok(None),
                Some(Message::Input(input)) => {
                    if let Some(event) = self.translate(input) {
                        return Ok(Some(event));
                    }
                }
                Some(Message::Wake) => return Ok(Some(Event::Redraw)),
                Some(Message::Stop) => {
                    self.guard = None;
                    platform::stop()?;
                }
                // After `bg` the terminal is not ours to take, so wait for `fg`.
                Some(Message::Continued) if platform::is_in_background() => platform::stop()?,
                Some(Message::Continued) => {
                    self.take_over_again()?;
                    return Ok(Some(Event::Hidden));
                }
                Some(Message::Terminate { signal }) => return Err(Signalled(signal)),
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
        self.invalidate();
        Ok(())
    }

    fn translate(&mut self, input: event::Event) -> Option<Event> {
        match input {
            event::Event::Key(key) => match key.kind {
                KeyEventKind::Press => Key::from_event(key).map(Event::Key),
                KeyEventKind::Repeat => Key::from_event(key).map(Event::Repeat),
                KeyEventKind::Release => Key::released(key).map(Event::Release),
            },
            event::Event::Paste(text) => Some(Event::Paste(text)),
            event::Event::Mouse(mouse) => Mouse::from_event(mouse).map(Event::Mouse),
            event::Event::FocusLost => Some(Event::Hidden),
            event::Event::Resize(..) => {
                // Even back at its old size, the window may have lost what it showed.
                self.invalidate();
                Some(Event::Redraw)
            }
            event::Event::FocusGained => None,
        }
    }
}
