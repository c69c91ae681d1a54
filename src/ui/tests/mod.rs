//! The screens, driven by keys and a clock that the test turns.

mod arcade;
mod backup;
mod bracket;
mod campaign;
mod challenge;
mod crease;
mod daily;
mod editor;
mod formats;
mod game;
mod greeting;
mod held;
mod keeping;
mod loading;
mod looks;
mod losing;
mod marks;
mod menus;
mod monkey;
mod output;
mod popups;
mod sealed;
mod settings;
mod sharing;
mod solver;
mod sound;
mod study;
mod touch;

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell, CellDiffOption, CellWidth};
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::app::App;
use super::theme::Colours;
use crate::base::clock::Instant;

use super::event::{Event, Gesture, Mouse};
use super::keys::Key;
use super::screens::{Collection, RandomLevel};
use super::settings::Settings;
use super::{Context, CreaseScreen, Editor, EntryForm, GameScreen, Lobby, Picker, Screen, Title};
use crate::model::play::Session;
use crate::model::source::{Origin, Script};
use crate::model::store::Store;
use crate::rules::arcade::{RecordedGame, Rules, Setup};
use crate::rules::bracket::Order;
use crate::rules::level::Builtin;
use crate::testing::{ManualJobs, TestHost, ambush, arcade_rules, memory};

const THEMES: [&str; 5] = ["pixel", "classic", "emoji", "contrast", "ascii"];
const CITIES: &str = "Boston, New York, 東京, Atlanta, St. Paul, Łódź, Quito";
const WINDOW: Rect = Rect::new(0, 0, 80, 24);

struct Driver {
    app: App,
    now: Instant,
    host: Arc<TestHost>,
    home: PathBuf,
}

impl Driver {
    fn new<S: Screen + 'static>(theme: &str, first: impl FnOnce(&Context, &Path) -> S) -> Self {
        let home = memory::new_folder();
        Self::start(&home, Some(theme), |context| first(context, &home))
    }

    fn start<S: Screen + 'static>(
        home: &Path,
        theme: Option<&str>,
        first: impl FnOnce(&Context) -> S,
    ) -> Self {
        let (host, store) = (Arc::new(TestHost::default()), store_at(home));
        let context = Context::new(host.clone(), store, theme.map(AsRef::as_ref)).unwrap();
        let (now, first) = (context.now, Box::new(first(&context)));
        Self { app: App::new(first, context), now, host, home: home.to_owned() }
    }

    fn title(theme: &str) -> Self {
        Self::new(theme, |context, _| Title::new(context))
    }

    /// Starts the program again with the same home, as after a kill.
    fn relaunch_with<S: Screen + 'static>(self, first: impl FnOnce(&Context) -> S) -> Self {
        let has_theme =
            Settings::load(&self.store()).is_ok_and(|settings| settings.theme.is_some());
        drop(self.app);
        Self::start(&self.home, (!has_theme).then_some("classic"), first)
    }

    /// A second window on the same home.
    fn beside<S: Screen + 'static>(&self, first: impl FnOnce(&Context) -> S) -> Self {
        Self::start(&self.home, Some("classic"), first)
    }

    /// What was copied since this was last asked.
    fn copied(&self) -> Option<String> {
        self.host.copied.lock().unwrap().pop()
    }

    fn relaunch(self) -> Self {
        self.relaunch_with(Title::new)
    }

    /// The editor on the level `source`, which is at [`Self::level_file`].
    fn editor(source: &str) -> Self {
        Self::editor_in("classic", source)
    }

    fn editor_in(theme: &str, source: &str) -> Self {
        Self::new(theme, |context, home| {
            let path = home.join("level.txt");
            memory::write(&path, source);
            Editor::open(&Origin::File(path), context).unwrap()
        })
    }

    /// Goes down a list to the row that starts with `label`.
    #[track_caller]
    fn select(mut self, label: &str) -> Self {
        for _ in 0..200 {
            let frame = self.frame(WINDOW);
            let lit = frame
                .content
                .iter()
                .filter(|cell| cell.modifier.contains(Modifier::REVERSED | Modifier::BOLD));
            let lit = lit.map(|cell| cell.symbol()).collect::<String>();
            if lit.trim().starts_with(label) {
                return self;
            }
            // The rest of the title menu is behind one entry.
            let goes_deeper =
                lit.trim().starts_with("More") && !text_of(&frame).contains(&format!("  {label}"));
            self = self.press(if goes_deeper { "Enter" } else { "Down" });
        }
        panic!("no row `{label}`")
    }

    #[track_caller]
    fn choose(self, label: &str) -> Self {
        self.select(label).press("Enter")
    }

    fn find(&mut self, word: &str) -> Position {
        let screen = text_of(&self.frame(WINDOW));
        let (y, (before, _)) = (0..)
            .zip(screen.lines())
            .find_map(|(y, row)| Some((y, row.split_once(word)?)))
            .unwrap();
        Position::new(before.cell_width(), y)
    }

    fn mouse(mut self, gestures: &[(Gesture, Position)]) -> Self {
        for &(gesture, at) in gestures {
            self.app.handle(Event::Mouse(Mouse { at, gesture }), self.now);
        }
        self
    }

    fn picker(theme: &str, collection: Collection) -> Self {
        Self::new(theme, |context, _| Picker::new(collection, context).unwrap())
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
            let path = home.join("level.txt");
            memory::write(&path, source);
            GameScreen::open(Origin::File(path), Script::Own, context).unwrap()
        })
    }

    fn ambush(script: &str) -> Self {
        Self::file(&ambush(script).to_toml())
    }

    fn arcade(theme: &str, recorded: RecordedGame) -> Self {
        Self::new(theme, |context, _| Lobby::game(recorded, context))
    }

    fn form(theme: &str) -> Self {
        Self::new(theme, |context, _| EntryForm::new(Order::Listed, 7, &context.store))
    }

    fn bracket(theme: &str, names: &str) -> Self {
        Self::form(theme).paste(names).press("Enter Enter")
    }

    fn crease(theme: &str) -> Self {
        Self::new(theme, |context, _| CreaseScreen::dealt(7, context))
    }

    fn in_theme(mut self, theme: &str) -> Self {
        self.app.context_mut().themes.select(Some(theme.as_ref())).unwrap();
        self
    }

    fn paste(mut self, text: &str) -> Self {
        self.app.handle(Event::Paste(text.to_owned()), self.now);
        self.finish_loading();
        self
    }

    fn level_file(&self) -> PathBuf {
        self.home.join("level.txt")
    }

    fn store(&self) -> Store {
        store_at(&self.home)
    }

    /// Words such as `Enter` are keys by name; any other word is typed a letter at a time.
    fn press(mut self, words: &str) -> Self {
        for word in words.split_whitespace() {
            let keys = match word.parse() {
                Ok(key) if word.len() > 1 && word.starts_with(char::is_uppercase) => vec![key],
                _ => word.chars().map(Key::Char).collect(),
            };
            for key in keys {
                self.app.handle(Event::Key(key), self.now);
                self.finish_loading();
            }
        }
        self
    }

    /// Lets the job end that the next screen waits for, if there is one.
    fn finish_loading(&mut self) {
        while self.app.is_between_screens() && jobs().finish_latest() {
            self.app.handle(Event::Tick, self.now);
        }
    }

    /// Lets time pass, waking at each deadline as the event loop does.
    fn wait(mut self, milliseconds: u64) -> Self {
        let end = self.now + Duration::from_millis(milliseconds);
        while let Some(deadline) = self.app.deadline().filter(|&deadline| deadline <= end) {
            self.now = self.now.max(deadline);
            self.app.handle(Event::Tick, self.now);
        }
        self.now = end;
        self
    }

    fn frame(&mut self, area: Rect) -> Buffer {
        self.app.handle(Event::Tick, self.now);
        self.frame_without_tick(area)
    }

    fn draw(&mut self, frame: &mut ratatui::Frame<'_>) {
        self.app.handle(Event::Layout(frame.area()), self.now);
        self.app.draw(frame);
    }

    fn frame_without_tick(&mut self, area: Rect) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(area.width, area.height)).unwrap();
        self.draw(&mut terminal.get_frame());
        std::mem::take(terminal.current_buffer_mut())
    }

    #[track_caller]
    fn shows(mut self, wanted: &str) -> Self {
        let screen = text_of(&self.frame(WINDOW));
        assert!(screen.contains(wanted), "no `{wanted}` in\n{screen}");
        self
    }

    /// Lets jobs end, until the screen shows `wanted`.
    #[track_caller]
    fn comes_to(mut self, wanted: &str) -> Self {
        while !text_of(&self.frame(WINDOW)).contains(wanted) && jobs().finish_latest() {}
        self.shows(wanted)
    }

    #[track_caller]
    fn lacks(mut self, unwanted: &str) -> Self {
        let screen = text_of(&self.frame(WINDOW));
        assert!(!screen.contains(unwanted), "`{unwanted}` in\n{screen}");
        self
    }
}

fn jobs() -> Rc<ManualJobs> {
    ManualJobs::of_this_test()
}

fn store_at(home: impl AsRef<Path>) -> Store {
    Store::at(memory::files(), home.as_ref().to_owned())
}

/// Each row's cells. One that a wide glyph covers is absent.
fn rows_of(frame: &Buffer) -> impl Iterator<Item = impl Iterator<Item = Option<&Cell>>> {
    let rows = frame.content.chunks(frame.area.width.max(1).into());
    rows.map(|row| {
        row.iter().map(|cell| (cell.diff_option != CellDiffOption::Skip).then_some(cell))
    })
}

fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && !cell.modifier.contains(Modifier::REVERSED)
}

fn text_of(frame: &Buffer) -> String {
    let rows = rows_of(frame).map(|row| row.flatten().map(Cell::symbol).collect::<String>());
    rows.map(|row| row.trim_end_matches(' ').to_owned() + "\n").collect()
}

/// Every screen and overlay, by name.
fn gallery(theme: &str) -> Vec<(&'static str, Driver)> {
    let level = |name| Driver::builtin(theme, name);
    let rules = Rules { eggs: 3, explosive: true, ..arcade_rules() };
    let two_at_p = Setup { players: 2, ..Setup::new("P".parse().unwrap(), rules, 7) };
    let editor = |path: &str| Driver::editor_in(theme, &memory::read(path));
    vec![
        ("title", Driver::title(theme)),
        ("levels", Driver::title(theme).press("Enter Enter rrrrrrrr Enter u Esc")),
        (
            "browser",
            Driver::picker(theme, Collection::Folder("tests/fixtures/pack".into())).press("d"),
        ),
        ("recordings", Driver::title(theme).choose("Recordings")),
        ("backup", Driver::title(theme).choose("Backup")),
        ("help", level("sandwich").press("?")),
        (
            "problem",
            Driver::picker(theme, Collection::Pack("tests/fixtures/pack".into())).press("d Enter"),
        ),
        ("replay", level("your-turn").wait(2300).press("r")),
        ("field", level("field-of-1984").press("uuu")),
        ("fatal", level("your-turn").press("End wwwx").wait(1000)),
        ("win", level("first-push").press("rrrrrrrr").wait(200)),
        (
            "brackets",
            Driver::picker(theme, Collection::Brackets)
                .press("Enter")
                .paste("Ann, Bo")
                .press("Enter Enter Enter Esc d"),
        ),
        ("bracket-form", Driver::form(theme).paste("Lions\nTigers\nBears").press("Up Up Up Right")),
        ("bracket", Driver::bracket(theme, CITIES).press("Space Space")),
        ("champion", Driver::bracket(theme, CITIES).press("a")),
        ("bracket-compact", Driver::bracket(theme, CITIES).press("Enter Space Down Enter v")),
        ("bracket-amend", Driver::bracket(theme, CITIES).press("e")),
        ("bracket-warning", Driver::bracket(theme, CITIES).press("a n")),
        ("bracket-help", Driver::bracket(theme, CITIES).press("?")),
        ("crease", Driver::crease(theme).press("i")),
        ("crease-prompt", Driver::crease(theme).paste("1 2.5").press("Enter")),
        ("crease-end", Driver::crease(theme).press("o").wait(20_000)),
        ("sealed", level("trading-places").press("v uurdw [[")),
        ("first-sight", level("first-push").press("v rrrrrrrr Enter").wait(5000)),
        ("share", level("first-push").press("rrrrrrrr c")),
        ("challenge", challenge::received(theme)),
        ("race", challenge::received(theme).press("rrrrrrrr Enter").wait(2200).press("p")),
        ("share-saving", level("first-push").press("rr c End Enter Down Down Down Enter")),
        ("hint", level("dead-end").press("iii")),
        ("branch", Driver::file(&ambush("WWDW").to_toml()).in_theme(theme).press("p ] rd Tab")),
        ("daily", daily::calendar(theme)),
        ("awake", level("trading-places").press("w").wait(1000)),
        ("chapter", campaign::chapter_card(theme)),
        ("finale", campaign::finale(theme).wait(1200)),
        ("creatures", Driver::game(theme, Origin::File("tests/fixtures/menagerie.txt".into()))),
        (
            "random",
            Driver::new(theme, |_, _| RandomLevel::new(7))
                .press("Down Left")
                .comes_to("shortest win"),
        ),
        ("settings", Driver::title(theme).choose("Settings")),
        ("conflict", Driver::title(theme).choose("Settings").choose("undo").press("x")),
        ("editor", editor("tests/fixtures/pack/2-collapsed.txt").press("Tab Space Left")),
        ("editor-field", editor("benches/fields/field-04-1.txt")),
        ("editor-details", editor("tests/fixtures/menagerie.txt").press("n")),
        ("editor-leaving", editor("tests/fixtures/menagerie.txt").press("8 Space Esc")),
        ("editor-pack", editor("tests/fixtures/menagerie.txt").press("l + c")),
        ("editor-selection", editor("tests/fixtures/menagerie.txt").press("v Home PgUp Space")),
        ("difficulties", Driver::title(theme).choose("Arcade")),
        ("lobby", Driver::title(theme).choose("Arcade").press("l Down Down")),
        ("arcade", Driver::arcade(theme, RecordedGame::new(two_at_p))),
        ("arcade-menu", Driver::arcade(theme, RecordedGame::new(two_at_p)).press("Up Esc")),
        ("arcade-help", Driver::arcade(theme, RecordedGame::new(two_at_p)).press("?")),
        ("tally", arcade::cleared(theme).wait(3000).press("p")),
        ("signing", arcade::won(theme)),
        (
            "arcade-replay",
            arcade::won(theme).press("Enter").wait(500).press("Esc Up Enter").wait(1200),
        ),
        ("death", level("your-turn").press("End").press(&"w".repeat(20))),
    ]
}
