//! The stack of screens. It knows nothing of the terminal.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::keys::{Global, Key};
use super::screen::{Context, LastGame, Request, Screen};
use super::screens::{Dialog, Help};
use super::widgets::Canvas;

/// What a key asks of the terminal itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    Suspend,
    Repaint,
}

pub struct App {
    screens: Vec<Box<dyn Screen>>,
    context: Context,
}

impl App {
    pub fn new(first: Box<dyn Screen>, mut context: Context) -> Self {
        let mut screens = vec![first];
        if let Some(error) = context.themes.take_problem() {
            screens.push(Box::new(Dialog::new(error)));
        }
        Self { screens, context }
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    pub fn into_last_game(self) -> Option<LastGame> {
        self.context.last_game
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.screens.last()?.deadline()
    }

    pub fn tick(&mut self, now: Instant) {
        self.context.now = now;
        if let Some(top) = self.screens.last_mut() {
            top.tick(&self.context);
        }
    }

    pub fn on_key(&mut self, key: Key, now: Instant) -> Option<Errand> {
        self.context.now = now;
        let request = match self.screens.last_mut()?.on_key(key, &mut self.context) {
            Request::Pass => match self.context.keys.global.action(key)? {
                Global::Theme => match self.context.themes.next() {
                    Ok(()) => Request::Stay,
                    Err(error) => Request::open(Dialog::new(error)),
                },
                Global::Help => Request::open(Dialog::new(Help::default())),
                Global::Back => Request::Back,
                Global::Quit => Request::Quit,
                Global::Suspend => return Some(Errand::Suspend),
                Global::Repaint => return Some(Errand::Repaint),
            },
            Request::BackWithKey => {
                self.grant(Request::Back);
                return self.on_key(key, now);
            }
            request => request,
        };
        self.grant(request);
        None
    }

    pub fn on_paste(&mut self, text: &str, now: Instant) {
        self.context.now = now;
        if let Some(top) = self.screens.last_mut() {
            let request = top.on_paste(text, &mut self.context);
            self.grant(request);
        }
    }

    pub fn draw(&mut self, area: Rect) -> Buffer {
        let mut canvas = Canvas::new(area, self.context.themes.current(), &self.context.keys);
        let lowest_visible = self.screens.iter().rposition(|screen| !screen.is_overlay());
        for screen in &mut self.screens[lowest_visible.unwrap_or(0)..] {
            screen.draw(&mut canvas);
        }
        canvas.finish()
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Stay | Request::Pass => {}
            Request::Open(screen) => self.screens.push(screen),
            Request::Replace(screen) => {
                self.close_top();
                self.screens.push(screen);
            }
            Request::Back | Request::BackWithKey => {
                let was_overlay = self.screens.last().is_some_and(|top| top.is_overlay());
                self.close_top();
                if let Some(top) = self.screens.last_mut().filter(|_| !was_overlay) {
                    top.on_return(&self.context);
                }
            }
            Request::Quit => {
                while self.is_running() {
                    self.close_top();
                }
            }
        }
    }

    fn close_top(&mut self) {
        if let Some(screen) = self.screens.pop() {
            screen.on_close(&mut self.context);
        }
    }
}
