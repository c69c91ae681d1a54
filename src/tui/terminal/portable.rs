//! The counterpart of `unix` for platforms without signals or job control.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::task::{Wake, Waker};
use std::time::{Duration, Instant};
use std::{io, process, thread};

use crossterm::event::{self, Event, KeyCode, KeyEventKind};
pub use crossterm::terminal::size;

use super::Message;
use crate::tui::keys::Key;

pub const HANG_UP: i32 = 1;

/// Nobody types this many characters in one instant, so they are a paste.
const SHORTEST_PASTE: usize = 3;
/// How long to wait for more of a paste, which a console may deliver in parts.
const PASTE_TIMEOUT: Duration = Duration::from_millis(50);

pub type Output = io::Stdout;

pub fn output() -> io::Result<Output> {
    Ok(io::stdout())
}

/// Crossterm's reader, on a thread of its own so that other threads can end the wait too.
pub struct Inbox {
    messages: Receiver<io::Result<Message>>,
    waker: Waker,
}

struct WakeSender(Sender<io::Result<Message>>);

impl Wake for WakeSender {
    fn wake(self: Arc<Self>) {
        _ = self.0.send(Ok(Message::Wake));
    }
}

impl Inbox {
    pub fn open() -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        let waker = Arc::new(WakeSender(sender.clone())).into();
        thread::Builder::new().name("input".into()).spawn(move || {
            let mut last_down = None;
            let error = loop {
                match read_burst() {
                    Ok(events) => {
                        for mut event in events {
                            mark_repeat(&mut event, &mut last_down);
                            _ = sender.send(Ok(Message::Input(event)));
                        }
                    }
                    Err(error) => break error,
                }
            };
            _ = sender.send(Err(error));
        })?;
        Ok(Self { messages, waker })
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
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

/// The next event and all that came with it. A Windows console delivers a paste as single keys,
/// so those are joined again.
fn read_burst() -> io::Result<Vec<Event>> {
    let mut events = vec![event::read()?];
    let mut timeout = Duration::ZERO;
    loop {
        while event::poll(timeout)? {
            events.push(event::read()?);
        }
        match pasted_text(&events) {
            None => return Ok(events),
            Some(_) if timeout.is_zero() => timeout = PASTE_TIMEOUT,
            Some(text) => {
                // A key that was held before the paste may have come up during it.
                events.retain(Event::is_key_release);
                events.push(Event::Paste(text));
                return Ok(events);
            }
        }
    }
}

/// A Windows console repeats the last key that went down as more presses.
fn mark_repeat(event: &mut Event, last_down: &mut Option<Key>) {
    match event {
        Event::Key(event) => {
            let key = Key::Plain(event.code).without_case();
            if event.is_release() {
                last_down.take_if(|last| *last == key);
            } else if last_down.replace(key) == Some(key) {
                event.kind = KeyEventKind::Repeat;
            }
        }
        Event::FocusLost => *last_down = None,
        _ => {}
    }
}

/// The text of these events, if they are a paste. A held key that has queued up is not one.
fn pasted_text(events: &[Event]) -> Option<String> {
    let is_release =
        |event: &&Event| matches!(event, Event::Key(key) if key.kind == KeyEventKind::Release);
    let character = |event: &Event| match Key::from_event(event.as_key_event()?)? {
        Key::Plain(KeyCode::Char(c)) => Some(c),
        Key::Plain(KeyCode::Enter) => Some('\n'),
        Key::Plain(KeyCode::Tab) => Some('\t'),
        _ => None,
    };
    let presses = events.iter().filter(|event| !is_release(event));
    let text: Vec<char> = presses.map(character).collect::<Option<_>>()?;
    let is_paste = text.len() >= SHORTEST_PASTE && text.iter().any(|&c| c != text[0]);
    is_paste.then(|| text.into_iter().collect())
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

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyModifiers};

    use super::*;

    #[test]
    fn a_second_press_with_no_release_between_is_a_repeat() {
        use KeyEventKind::{Press, Release, Repeat};
        let mut last_down = None;
        let heard = [Press, Press, Release, Press].map(|kind| {
            let key = KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, kind);
            let mut event = Event::Key(key);
            mark_repeat(&mut event, &mut last_down);
            event.as_key_event().unwrap().kind
        });
        assert_eq!(heard, [Press, Repeat, Release, Press]);
    }

    #[test]
    fn a_burst_of_text_is_a_paste_but_two_keys_or_a_held_one_are_not() {
        let pasted = |names| {
            let press_and_release = |key| {
                let Key::Plain(code) = key else { panic!("{key}") };
                [KeyEventKind::Press, KeyEventKind::Release]
                    .map(|kind| Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
            };
            pasted_text(
                &Key::list(names).into_iter().flat_map(press_and_release).collect::<Vec<_>>(),
            )
        };
        assert_eq!(pasted("Q Space я Enter B").as_deref(), Some("q я\nb"));
        assert_eq!(["W 8", "R R R R", "A B C Left"].map(pasted), [None, None, None]);
    }
}
