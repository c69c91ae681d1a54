//! The screens, driven by keys and a clock that the test turns.

mod bracket;
mod crease;
mod game;
mod looks;
mod menus;
mod output;
mod solver;

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::Rect;
use tempfile::TempDir;

use super::app::App;
use super::keys::Key;
use super::screens::RandomLevel;
use super::{Context, CreaseScreen, EntryForm, GameScreen, Picker, Screen, Shelf, Themes, Title};
use crate::bracket::Order;
use crate::level::{Builtin, Origin, Script};
use crate::store::Store;
use crate::testing::{ambush, scratch_store};

const THEMES: [&str; 4] = ["classic", "emoji", "contrast", "ascii"];
const CITIES: &str = "Boston, New York, 東京, Atlanta, St. Paul, Łódź, Quito";
const WINDOW: Rect = Rect::new(0, 0, 80, 24);

struct Driver {
    app: App,
    now: Instant,
    home: TempDir,
}

impl Driver {
    fn new<S: Screen + 'static>(theme: &str, first: impl FnOnce(&Context, &TempDir) -> S) -> Self {
        let (home, store) = scratch_store();
        let context = Context::new(store, Themes::new(None, Some(theme.as_ref())).unwrap());
        let (now, first) = (context.now, Box::new(first(&context, &home)));
        Self { app: App::new(first, context), now, home }
    }

    fn title(theme: &str) -> Self {
        Self::new(theme, |_, _| Title::default())
    }

    fn picker(theme: &str, shelf: Shelf) -> Self {
        Self::new(theme, |context, _| Picker::new(shelf, &context.store).unwrap())
    }

    fn game(theme: &str, origin: Origin) -> Self {
        Self::new(theme, |context, _| GameScreen::open(origin, Script::Own, context).unwrap())
    }

    fn builtin(theme: &str, name: &str) -> Self {
        Self::game(theme, Origin::Builtin(Builtin::find(name).unwrap()))
    }

    /// A game of the level `source`, which is at [`Self::level_file`].
    fn file(source: &str) -> Self {
        Self::new("classic", |context, home| {
            let path = home.path().join("level.txt");
            fs::write(&path, source).unwrap();
            GameScreen::open(Origin::File(path), Script::Own, context).unwrap()
        })
    }

    fn ambush(script: &str) -> Self {
        Self::file(&ambush(script).to_toml())
    }

    fn form(theme: &str) -> Self {
        Self::new(theme, |_, _| EntryForm::new(Order::Listed, 7))
    }

    fn bracket(theme: &str, names: &str) -> Self {
        Self::form(theme).paste(names).press("Enter Enter")
    }

    fn crease(theme: &str) -> Self {
        Self::new(theme, |context, _| CreaseScreen::dealt(7, context))
    }

    fn paste(mut self, text: &str) -> Self {
        self.app.on_paste(text, self.now);
        self
    }

    fn level_file(&self) -> PathBuf {
        self.home.path().join("level.txt")
    }

    fn store(&self) -> Store {
        Store::at(self.home.path().to_owned())
    }

    /// Words such as `Enter` are keys by name; any other word is typed a letter at a time.
    fn press(mut self, words: &str) -> Self {
        for word in words.split_whitespace() {
            let codes = match word {
                "Enter" => vec![KeyCode::Enter],
                "Esc" => vec![KeyCode::Esc],
                "Home" => vec![KeyCode::Home],
                "End" => vec![KeyCode::End],
                "Left" => vec![KeyCode::Left],
                "Right" => vec![KeyCode::Right],
                "Down" => vec![KeyCode::Down],
                "Up" => vec![KeyCode::Up],
                "Tab" => vec![KeyCode::Tab],
                "Space" => vec![KeyCode::Char(' ')],
                "Backspace" => vec![KeyCode::Backspace],
                "F3" => vec![KeyCode::F(3)],
                "F5" => vec![KeyCode::F(5)],
                letters => letters.chars().map(KeyCode::Char).collect(),
            };
            for code in codes {
                self.app.on_key(Key::Plain(code), self.now);
            }
        }
        self
    }

    /// Lets time pass, waking at each deadline as the event loop does.
    fn wait(mut self, milliseconds: u64) -> Self {
        let end = self.now + Duration::from_millis(milliseconds);
        while let Some(deadline) = self.app.deadline().filter(|&deadline| deadline <= end) {
            self.now = self.now.max(deadline);
            self.app.tick(self.now);
        }
        self.now = end;
        self
    }

    fn frame(&mut self, area: Rect) -> Buffer {
        self.app.tick(self.now);
        self.app.draw(area)
    }

    #[track_caller]
    fn shows(mut self, wanted: &str) -> Self {
        let screen = text_of(&self.frame(WINDOW));
        assert!(screen.contains(wanted), "no `{wanted}` in\n{screen}");
        self
    }

    /// Waits for a search on another thread.
    #[track_caller]
    fn comes_to(mut self, wanted: &str) -> Self {
        let started = Instant::now();
        while !text_of(&self.frame(WINDOW)).contains(wanted)
            && started.elapsed() < Duration::from_secs(60)
        {
            std::thread::sleep(Duration::from_millis(5));
        }
        self.shows(wanted)
    }

    #[track_caller]
    fn lacks(mut self, unwanted: &str) -> Self {
        let screen = text_of(&self.frame(WINDOW));
        assert!(!screen.contains(unwanted), "`{unwanted}` in\n{screen}");
        self
    }
}

fn text_of(frame: &Buffer) -> String {
    let mut text = String::new();
    for row in frame.content.chunks(frame.area.width.into()) {
        let mut x = 0;
        while let Some(cell) = row.get(x) {
            text += cell.symbol();
            x += usize::from(cell.symbol().cell_width());
        }
        text = text.trim_end_matches(' ').to_owned() + "\n";
    }
    text
}

/// Every screen and overlay, by name.
fn gallery(theme: &str) -> Vec<(&'static str, Driver)> {
    let level = |name| Driver::builtin(theme, name);
    vec![
        ("title", Driver::title(theme)),
        ("levels", Driver::title(theme).press("Enter End")),
        ("browser", Driver::picker(theme, Shelf::Folder("tests/fixtures/pack".into())).press("d")),
        ("recordings", Driver::title(theme).press("ddd Enter")),
        ("help", level("sandwich").press("?")),
        (
            "problem",
            Driver::picker(theme, Shelf::Pack("tests/fixtures/pack".into())).press("d Enter"),
        ),
        ("replay", level("your-turn").wait(2300).press("r")),
        ("field", level("field-of-1984").press("uuu")),
        ("fatal", level("your-turn").press("End wwwx").wait(1000)),
        ("win", level("first-push").press("rrrrrrrr").wait(200)),
        (
            "brackets",
            Driver::picker(theme, Shelf::Brackets)
                .press("Enter")
                .paste("Ann, Bo")
                .press("Enter Enter Enter Esc d"),
        ),
        ("bracket-form", Driver::form(theme).paste("Lions\nTigers\nBears").press("Up Up Up Right")),
        ("bracket", Driver::bracket(theme, CITIES).press("Space Space")),
        ("champion", Driver::bracket(theme, CITIES).press("a")),
        ("bracket-help", Driver::bracket(theme, CITIES).press("?")),
        ("crease", Driver::crease(theme).press("i")),
        ("crease-prompt", Driver::crease(theme).paste("1 2.5").press("Enter")),
        ("crease-end", Driver::crease(theme).press("o").wait(20_000)),
        ("hint", level("dead-end").press("i")),
        ("creatures", Driver::game(theme, Origin::File("tests/fixtures/menagerie.txt".into()))),
        (
            "random",
            Driver::new(theme, |_, _| RandomLevel::new(7)).press("Left Left").comes_to("Winnable"),
        ),
        ("death", level("your-turn").press("End").press(&"w".repeat(20))),
    ]
}
