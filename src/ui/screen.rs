//! What a screen is.

use std::any::Any;

use ratatui::prelude::*;

use super::context::Context;
use super::event::Mouse;
use super::keys::{Characters, Key};
use super::widgets::Ui;
use crate::base::clock::Instant;
use crate::base::text::Error;
use crate::model::play::LeftGame;
use crate::model::source::{Address, Origin};
use crate::search::generator::daily::DailyRoom;

/// One screen or pop-up on `App`'s stack.
pub trait Screen: Any {
    /// The one way in. A screen answers `Request::Pass` to a message that it has no use for.
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled;

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>);

    fn needs(&self) -> Needs {
        Needs::default()
    }

    /// The game that was played here, which the screen below is told of when this one closes.
    fn played(&self) -> Option<LeftGame> {
        None
    }

    /// The link that opens it, if it has a short one.
    #[cfg_attr(not(feature = "browser"), allow(dead_code, reason = "only a page asks"))]
    fn address(&self) -> Option<Address> {
        None
    }
}

/// What `App` tells a screen. Only the top one is told, unless the message says otherwise.
#[derive(Clone, Copy)]
pub enum Message<'a> {
    Key(Key),
    /// The key for going back, after it was passed on. Passed on again, it closes the screen.
    Back,
    /// The same for the key that ends the program.
    Quit,
    /// The same for the help key. It goes to the screen under any pop-ups.
    Help,
    /// A key is still down. Unless the screen wants releases, it gets `Key` again instead.
    Repeat(Key),
    Release(Key),
    Paste(&'a str),
    /// A click that is on no [`Target`](super::widgets::Target), a drag or the wheel.
    Mouse(Mouse),
    /// A click or the wheel has picked the item that had this index in the latest frame.
    Select(usize),
    /// Time has passed, or a job may have ended. It comes before each frame.
    Tick,
    /// A frame is about to be drawn in this window, so it is time to scroll. Every visible screen
    /// is told.
    Layout(Rect),
    /// The player is not looking: another screen has opened, or another window or program.
    Hidden,
    /// The screen above has closed, after this game if it was one. A pop-up does not count.
    Returned(Option<&'a LeftGame>),
    /// The screen below would not take this pop-up's answer.
    Refused(&'a Error),
    /// It is time to store what is unstored. Any screen that has such work is told.
    Store,
    Closing,
}

/// What a screen needs of `App` at present.
#[derive(Default)]
pub struct Needs {
    /// When it next changes by itself. While there is no such time, the program sleeps.
    pub deadline: Option<Instant>,
    /// Until this time no frame is drawn, and what is typed waits for the screen that replaces it.
    pub appears_at: Option<Instant>,
    /// It works a little at each `Tick`, so the program must not sleep.
    pub is_busy: bool,
    /// While the mouse is reported the terminal cannot select text, so few screens should ask.
    pub wants_mouse: bool,
    /// While key releases are reported, text cannot be typed reliably.
    pub wants_releases: bool,
    /// It decides whether several that arrive at once are keys or a paste.
    pub characters: Characters,
    /// It is played turn by turn, so a touch screen offers undo, restart and a hint.
    pub is_game: bool,
    pub is_won: bool,
    /// The tiles across the map that it is played on.
    pub map_width: Option<u16>,
    /// It has something to store, so `Store` comes within a second.
    pub has_unstored_work: bool,
    /// The quit key must come to this screen when it is pressed in one above.
    pub guards_quitting: bool,
    /// The screen below shows around this one.
    pub is_popup: bool,
}

impl Needs {
    pub fn popup() -> Self {
        Self { is_popup: true, ..Self::default() }
    }

    pub fn earliest(deadlines: impl IntoIterator<Item = Option<Instant>>) -> Self {
        Self { deadline: deadlines.into_iter().flatten().min(), ..Self::default() }
    }
}

/// `App` shows an error in a dialog.
pub type Handled = Result<Request, Error>;

/// What a screen asks of `App` in return for a message.
pub enum Request {
    Stay,
    /// The message means nothing here. A key may still mean something everywhere.
    Pass,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Go(Link),
    Back,
    /// Close this screen, and give the key to the one below.
    BackWithKey,
    /// Close this pop-up, and do this to the screen below. See [`Request::answer`].
    Answer(Callback),
    /// Close this screen, and show the error.
    Fail(Error),
    Quit,
}

type Callback = Box<dyn FnOnce(&mut dyn Screen, &mut Context) -> Handled>;

/// A screen that is asked for by name, because it can itself open the one that asks.
pub enum Link {
    Editor(Origin),
    /// The calendar after a win of this room, in place of the screen that asks.
    Calendar(DailyRoom),
    /// Whatever this pasted text holds.
    Paste(String),
}

impl Request {
    pub fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn replace(screen: impl Screen) -> Self {
        Self::Replace(Box::new(screen))
    }

    /// `usual` in place of `Pass`.
    pub fn or(self, usual: Self) -> Self {
        if matches!(self, Self::Pass) { usual } else { self }
    }

    /// `S` is the type of the screen that opened the pop-up.
    pub fn answer<S: Screen>(then: impl FnOnce(&mut S, &mut Context) -> Handled + 'static) -> Self {
        Self::Answer(Box::new(|below, context| {
            let below: &mut dyn Any = below;
            #[cfg(test)]
            assert!(below.is::<S>(), "an answer is for the screen that asked");
            below.downcast_mut().map_or(Ok(Self::Stay), |screen| then(screen, context))
        }))
    }
}
