//! The running game, as the page's script sees it.

use std::mem;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use ratatui::Terminal;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use wasm_bindgen::prelude::*;

use super::ansi::AnsiBackend;
use super::page::{self, Browser, Page};
use super::{files, jobs};
use crate::base::chance::SEED_SALT;
use crate::base::clock::Clock;
use crate::model::store::Store;
use crate::rules::sim::Direction;
use crate::ui::app::App;
use crate::ui::event::{Button, Event, Gesture, Mouse};
use crate::ui::host::Host;
use crate::ui::keys::Key;
use crate::ui::{self, Context, Title};

#[wasm_bindgen]
pub struct Game {
    app: App,
    terminal: Terminal<AnsiBackend>,
    /// The fragment of the link that was opened, until the player goes elsewhere.
    link: Option<String>,
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Stroke {
    Down,
    Repeat,
    Up,
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Pointer {
    Press,
    PressRight,
    Drag,
    Release,
    ScrollUp,
    ScrollDown,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Frame {
    /// Escape sequences for what has changed, if anything has.
    pub changes: String,
    /// The whole screen without its colours.
    pub text: String,
    /// What a screen reader says.
    pub narration: String,
}

#[wasm_bindgen]
impl Game {
    /// Opens a link's fragment over the title. With none, it `resumes` the latest game or not.
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page, salt: u32, fragment: &str, resumes: bool) -> Result<Self, JsError> {
        page::connect(page);
        SEED_SALT.store(salt, Ordering::Relaxed);
        let Ok(terminal) = Terminal::new(AnsiBackend::default());
        let mut game = Self { app: title(resumes && fragment.is_empty())?, terminal, link: None };
        game.open(fragment);
        Ok(game)
    }

    /// The address has changed. Whatever is open stores its work and closes.
    pub fn go(&mut self, fragment: &str) -> Result<(), JsError> {
        self.app.close_all();
        self.app = title(false)?;
        self.open(fragment);
        Ok(())
    }

    /// `name` is a character, or a name as in the settings.
    pub fn key(&mut self, name: &str, stroke: Stroke) {
        let character = name.parse().map(Key::Char).ok();
        self.stroke(character.or_else(|| name.parse().ok()).unwrap_or(Key::Other), stroke);
    }

    /// A button or a swipe of the touch screen.
    pub fn pad(&mut self, name: &str, stroke: Stroke) {
        self.stroke(name.parse().map_or(Key::Other, Key::Pad), stroke);
    }

    pub fn point(&mut self, column: u16, row: u16, pointer: Pointer) {
        let gesture = match pointer {
            Pointer::Press => Gesture::Press(Button::Left),
            Pointer::PressRight => Gesture::Press(Button::Right),
            Pointer::Drag => Gesture::Drag,
            Pointer::Release => Gesture::Release,
            Pointer::ScrollUp => Gesture::Scroll(Direction::Up),
            Pointer::ScrollDown => Gesture::Scroll(Direction::Down),
        };
        self.handle(Event::Mouse(Mouse { at: Position::new(column, row), gesture }));
    }

    pub fn paste(&mut self, text: String) {
        self.link = None;
        self.handle(Event::Paste(text));
    }

    /// A file was picked or dropped.
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, name: &str, contents: &[u8]) {
        let path = files::receive(name, contents);
        self.paste(shell_words::quote(&path.to_string_lossy()).into_owned());
    }

    /// The player has left the tab, perhaps for good, so all work is stored.
    pub fn hide(&mut self) {
        self.handle(Event::FocusLost);
    }

    /// Lets time pass. It comes before each frame.
    pub fn tick(&mut self) -> Result<(), JsError> {
        self.handle(Event::Tick);
        // There is no shell to quit to.
        if !self.app.is_running() {
            self.go("")?;
        }
        // Once a code's game has moves of its own, a reload should resume it and not start it again.
        let has_moved_on = self.app.needs().has_unstored_work && self.app.address().is_none();
        if self.app.is_on_first_screen() || has_moved_on {
            self.link = None;
        }
        jobs::end_unwanted();
        Ok(())
    }

    /// Whether the last frame should stay, because the next screen is about to be ready.
    #[wasm_bindgen(js_name = isBetweenScreens)]
    pub fn is_between_screens(&self) -> bool {
        self.app.is_between_screens()
    }

    pub fn draw(&mut self, columns: u16, rows: u16) -> Frame {
        let Self { app, terminal, .. } = self;
        terminal.backend_mut().size = Size::new(columns, rows);
        let Ok(drawn) = terminal.draw(|frame| {
            app.handle(Event::Layout(frame.area()), Browser.now());
            app.draw(frame);
        });
        let text = plain_text(drawn.buffer);
        let changes = mem::take(&mut terminal.backend_mut().output);
        Frame { changes, text, narration: app.narration() }
    }

    /// The milliseconds until the screen changes by itself, if it will.
    pub fn wait(&self) -> Option<f64> {
        self.app.deadline().map(|due| (due - Browser.now()).as_secs_f64() * 1000.0)
    }

    #[wasm_bindgen(unchecked_return_type = r#""menu"|"game"|"won"|"arcade"|"drawing"|"text""#)]
    pub fn mode(&self) -> String {
        self.app.input_mode().to_string()
    }

    /// The narrowest window of at least `fewest` columns that the map in play fills, if one does.
    #[wasm_bindgen(js_name = columnsToFill)]
    pub fn columns_to_fill(&self, fewest: u16) -> Option<u16> {
        self.app.columns_to_fill(fewest)
    }

    #[wasm_bindgen(js_name = isPlaying)]
    pub fn is_playing(&self) -> bool {
        self.app.is_playing()
    }

    /// Tells the player of a trouble in the page.
    pub fn report(&mut self, notice: String) {
        self.app.report(notice);
    }

    /// What belongs after the `#` in the address bar, so that a reload comes back here.
    pub fn fragment(&self) -> String {
        let Some(own) = self.app.address().map(|address| address.to_string()) else {
            return self.link.clone().unwrap_or_default();
        };
        // A link to today's room is left without its date, since it may be bookmarked.
        let is_todays = |link: &String| own == format!("{link}/{}", Browser.local_time().date());
        self.link.clone().filter(is_todays).unwrap_or(own)
    }
}

impl Game {
    fn open(&mut self, fragment: &str) {
        self.link = (!fragment.is_empty()).then(|| fragment.to_owned());
        if !fragment.is_empty() {
            self.app.open(format!("#{fragment}"));
        }
    }

    fn stroke(&mut self, key: Key, stroke: Stroke) {
        self.handle(match stroke {
            Stroke::Down => Event::Key(key),
            Stroke::Repeat => Event::Repeat(key),
            Stroke::Up => Event::Release(key),
        });
    }

    fn handle(&mut self, event: Event) {
        self.app.handle(event, Browser.now());
    }
}

/// The title, with the latest unfinished game over it if that `resumes`.
fn title(resumes: bool) -> Result<App, JsError> {
    let store = Store::at(files::files(), files::STORE_FOLDER.into());
    let context = Context::new(Arc::new(Browser), store, None)?;
    let game = resumes.then(|| ui::resume(&context)).flatten();
    let mut app = App::new(Box::new(Title::new(&context)), context);
    game.into_iter().for_each(|game| app.push(game));
    Ok(app)
}

fn plain_text(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.max(1).into());
    rows.flat_map(|row| row.iter().map(|cell| cell.symbol()).chain(["\n"])).collect()
}
