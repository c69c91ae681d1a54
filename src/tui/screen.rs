//! What a screen is, and what screens share.

use std::task::Waker;
use std::time::Instant;

use super::keys::{Key, Keymap};
use super::screens::Speed;
use super::theme::Themes;
use super::widgets::Canvas;
use crate::level::Origin;
use crate::sim::Game;
use crate::store::Store;

/// One screen of the stack. Only the top one gets events and time.
pub trait Screen {
    fn on_key(&mut self, key: Key, context: &mut Context) -> Request;

    /// Draws from state alone. It may change scroll offsets, which depend on the window's size.
    fn draw(&mut self, canvas: &mut Canvas<'_>);

    fn on_paste(&mut self, _text: &str, _context: &mut Context) -> Request {
        Request::Stay
    }

    /// When the screen next changes by itself. While there is no such time, the program sleeps.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// Catches up with the clock.
    fn tick(&mut self, _context: &Context) {}

    /// A screen that hid this one has closed.
    fn on_return(&mut self, _context: &Context) {}

    fn on_close(&self, _context: &mut Context) {}

    /// Whether the screen below shows around this one.
    fn is_overlay(&self) -> bool {
        false
    }
}

/// A screen's answer to an event.
pub enum Request {
    Stay,
    /// The key means nothing here, so it may mean something everywhere.
    Pass,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    /// Close this screen, and give the key to the one below.
    BackWithKey,
    Quit,
}

impl Request {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

pub struct Context {
    pub store: Store,
    pub themes: Themes,
    pub keys: Keymap,
    pub speed: Speed,
    /// Whether levels open at the end of their replay.
    pub skips_replays: bool,
    /// The time of the event in hand. Screens never read the clock, so tests need not wait.
    pub now: Instant,
    /// Lets another thread ask for a frame.
    pub waker: Waker,
    pub last_game: Option<LastGame>,
}

/// The game that was left most recently, as it stood.
pub struct LastGame {
    pub origin: Origin,
    pub game: Game,
}

impl Context {
    pub fn new(store: Store, themes: Themes) -> Self {
        Self {
            store,
            themes,
            keys: Keymap::default(),
            speed: Speed::default(),
            skips_replays: false,
            now: Instant::now(),
            waker: Waker::noop().clone(),
            last_game: None,
        }
    }
}
