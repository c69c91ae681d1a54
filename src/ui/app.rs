//! The stack of screens. It knows nothing of the terminal.

use super::event::{Event, Mouse};
use super::input_mode::InputMode;
use super::notices::Notices;
use super::prelude::*;
use super::screens::{follow, rules_help};
use super::settings::SettingChange;
use crate::model::play::{LeftGame, Mode};
use crate::model::source::Address;
/// How long work may wait to be stored, so that a run of keys makes one write.
const STORE_DELAY: Duration = Duration::from_millis(600);

/// What a key asks of the terminal itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TerminalCommand {
    Suspend,
    Repaint,
}

pub struct App {
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    /// When the screens are next told to store their work.
    store_at: Option<Instant>,
    /// After a failure nothing is tried until the next key, so that an idle game stays asleep.
    has_failed_to_store: bool,
    notices: Notices,
    /// The game that was left most recently.
    last_game: Option<LeftGame>,
    /// The keys and pastes that came while a screen was loading.
    typed_ahead: Vec<Event>,
}

/// What is left when the last screen has closed.
pub struct Ending {
    pub last_game: Option<LeftGame>,
    /// What the player had no chance to read.
    pub notices: Vec<String>,
}

impl App {
    pub fn new(first: Box<dyn Screen>, context: Context) -> Self {
        let mut app = Self {
            screens: vec![first],
            context,
            store_at: None,
            has_failed_to_store: false,
            notices: Notices::default(),
            last_game: None,
            typed_ahead: Vec::new(),
        };
        for problem in std::mem::take(&mut app.context.problems) {
            app.screens.push(Box::new(Dialog::startup_faults(problem)));
        }
        app
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    #[cfg(test)]
    pub fn context_mut(&mut self) -> &mut Context {
        &mut self.context
    }

    pub fn shows_cursor(&self) -> bool {
        self.context.settings.shows_cursor
    }

    /// What the top screen needs.
    pub fn needs(&self) -> Needs {
        self.screens.last().map(|top| top.needs()).unwrap_or_default()
    }

    /// Closes whatever is still open.
    pub fn end(mut self) -> Ending {
        self.apply(Ok(Request::Quit));
        self.notices.add(self.context.store.take_notices());
        Ending { last_game: self.last_game, notices: self.notices.into_unread() }
    }

    /// Whether a screen is being loaded, and the wait is as yet too short to show.
    pub fn is_between_screens(&self) -> bool {
        self.appears_at().is_some()
    }

    fn appears_at(&self) -> Option<Instant> {
        self.needs().appears_at.filter(|&time| self.context.now < time)
    }

    pub fn deadline(&self) -> Option<Instant> {
        let Needs { deadline, is_busy, .. } = self.needs();
        let at_once = is_busy.then_some(self.context.now);
        [deadline, at_once, self.store_at, self.appears_at()].into_iter().flatten().min()
    }

    /// Every event comes in here.
    pub fn handle(&mut self, event: Event, now: Instant) -> Option<TerminalCommand> {
        self.context.now = now;
        match event {
            Event::Key(key) | Event::Repeat(key)
                if self.is_between_screens() && !self.is_for_terminal(key) =>
            {
                self.typed_ahead.push(event)
            }
            Event::Paste(_) if self.is_between_screens() => self.typed_ahead.push(event),
            Event::Repeat(key) if self.needs().wants_releases => self.send(Message::Repeat(key)),
            Event::Key(key) | Event::Repeat(key) => return self.press(key),
            Event::Release(key) => self.send(Message::Release(key)),
            // Only the arcade asks the terminal for both.
            Event::OnLayout { own, us } => {
                let is_bound = self.context.keys().is_bound_in_arcade(own.key()?);
                return self.handle(if is_bound { *own } else { *us }, now);
            }
            Event::Paste(text) => self.paste(text),
            Event::Mouse(mouse) => return self.point(mouse),
            Event::FocusLost => self.hide(),
            // Even back at its old size, the window may have lost what it showed.
            Event::Resized => return Some(TerminalCommand::Repaint),
            Event::Woken => {}
            Event::Tick => self.tick(),
            Event::Layout(window) => {
                self.notices.show(now);
                for index in self.lowest_visible()..self.screens.len() {
                    _ = self.ask(index, Message::Layout(window));
                }
            }
        }
        None
    }

    /// Whether these characters, which arrived at once, are a paste and not keys.
    pub fn is_paste(&self, burst: &str) -> bool {
        // A program that types a path and Enter into a prompt means the Enter.
        (!burst.ends_with('\n') && self.context.store.files.dropped(burst).is_some())
            || self.context.keys().is_text(burst, self.needs().characters)
    }

    pub fn draw(&self, frame: &mut Frame<'_>) {
        let ui = Ui::of(&self.context);
        for screen in &self.screens[self.lowest_visible()..] {
            ui.outline.clear();
            screen.draw(frame, ui);
        }
        self.notices.draw(frame, ui);
        if self.context.host.takes_clicks_and_narrates() || self.needs().wants_mouse {
            ui.outline.locate_hints(frame.buffer_mut(), ui.theme.style(Role::Key));
        }
        ui.theme.finish(frame.buffer_mut());
    }

    pub fn input_mode(&self) -> InputMode {
        InputMode::of(&self.needs())
    }

    /// What a screen reader says of the latest frame.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page asks"))]
    pub fn narration(&self) -> String {
        self.context.outline.narration()
    }

    /// The narrowest window of at least `fewest` columns that the map in play fills, if one does.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page asks"))]
    pub fn columns_to_fill(&self, fewest: u16) -> Option<u16> {
        let tiles = self.screens.get(self.lowest_visible())?.needs().map_width?;
        Fit::widths(tiles, self.context.themes.current()).filter(|&it| it >= fewest).min()
    }

    fn point(&mut self, mouse: Mouse) -> Option<TerminalCommand> {
        match self.input_mode().target(mouse, &self.context.outline) {
            None => self.send(Message::Mouse(mouse)),
            Some(Target::Key(key)) => return self.tap(key),
            Some(Target::KeyBelow(key)) => {
                self.apply(Ok(Request::Back));
                return self.tap(key);
            }
            Some(Target::Item(index, then)) => self.select(index, &then),
        }
        None
    }

    /// Presses a key and lets it go.
    fn tap(&mut self, key: Key) -> Option<TerminalCommand> {
        let command = self.press(key);
        if self.needs().wants_releases {
            self.send(Message::Release(key));
        }
        command
    }

    fn select(&mut self, index: usize, then: &[Pad]) {
        let handled = self.ask_top(Message::Select(index));
        if matches!(handled, Ok(Request::Pass)) {
            return;
        }
        // Several turns of the wheel may come before the next frame.
        let selection = self.context.outline.selection();
        self.apply(handled);
        selection.inspect(|it| self.context.outline.set_selection(index, it.length));
        for &pad in then {
            self.press(Key::Pad(pad));
        }
    }

    fn is_for_terminal(&self, key: Key) -> bool {
        matches!(self.context.keys().action(key), Some(Anywhere::Suspend | Anywhere::Repaint))
    }

    fn lowest_visible(&self) -> usize {
        self.screens.iter().rposition(|screen| !screen.needs().is_popup).unwrap_or(0)
    }

    fn ask(&mut self, index: usize, message: Message<'_>) -> Handled {
        let Some(screen) = self.screens.get_mut(index) else { return Ok(Request::Stay) };
        screen.handle(message, &mut self.context)
    }

    fn ask_top(&mut self, message: Message<'_>) -> Handled {
        self.ask(self.screens.len().saturating_sub(1), message)
    }

    fn send(&mut self, message: Message<'_>) {
        let handled = self.ask_top(message);
        self.apply(handled);
    }

    fn tick(&mut self) {
        self.finish_loading();
        for event in std::mem::take(&mut self.typed_ahead) {
            self.handle(event, self.context.now);
        }
        self.send(Message::Tick);
        if self.store_at.is_some_and(|due| due <= self.context.now) {
            self.store_all();
        }
        self.notices.add(self.context.store.take_notices());
    }

    fn press(&mut self, key: Key) -> Option<TerminalCommand> {
        self.notices.dismiss(self.context.now);
        self.has_failed_to_store = false;
        self.context.outline.forget_targets();
        let handled = match self.ask_top(Message::Key(key)) {
            Ok(Request::Pass) => match self.context.keys().action(key)? {
                Anywhere::Theme => self.context.next_theme().map(|()| Request::Stay),
                Anywhere::Sound => {
                    let change = SettingChange::Sound(!self.context.settings.plays_sound);
                    self.context.change_settings(&change).map(|()| Request::Stay)
                }
                Anywhere::Help => self
                    .ask(self.lowest_visible(), Message::Help)
                    .map(|request| request.or(Request::open(rules_help(None)))),
                Anywhere::Back => self.ask_top(Message::Back).map(|it| it.or(Request::Back)),
                Anywhere::Quit => {
                    // A screen with something to lose gets to ask first.
                    let mut below = self.screens.iter().rev().skip(1);
                    let is_guarded = below.any(|screen| screen.needs().guards_quitting);
                    let usual = if is_guarded { Request::BackWithKey } else { Request::Quit };
                    self.ask_top(Message::Quit).map(|request| request.or(usual))
                }
                Anywhere::Suspend => {
                    self.hide();
                    return Some(TerminalCommand::Suspend);
                }
                Anywhere::Repaint => return Some(TerminalCommand::Repaint),
            },
            handled => handled,
        };
        let goes_on = matches!(handled, Ok(Request::BackWithKey));
        self.apply(handled);
        if goes_on { self.press(key) } else { None }
    }

    /// Opens a link or a file over whatever is showing.
    pub fn open(&mut self, link: String) {
        self.apply(Ok(Request::Go(Link::Paste(link))));
    }

    /// A link or a dropped file opens over any screen but a pop-up or a form.
    fn paste(&mut self, text: String) {
        self.context.outline.forget_targets();
        let Needs { is_popup, characters, .. } = self.needs();
        let can_open = !is_popup && characters != Characters::Type;
        let is_file = || self.context.store.files.dropped(&text).is_some();
        if can_open && (is_file() || Address::parse(&text).is_some()) {
            self.open(text);
        } else {
            self.send(Message::Paste(&text));
        }
    }

    fn hide(&mut self) {
        self.send(Message::Hidden);
        self.store_all();
    }

    /// The one place where an error becomes a dialog.
    fn apply(&mut self, handled: Handled) {
        match handled.unwrap_or_else(|error| Request::open(Dialog::error(error))) {
            Request::Stay | Request::Pass => {}
            Request::Open(screen) => {
                // A pop-up may open at every key of a run, so it leaves storing to the timer.
                match screen.needs().is_popup {
                    true => self.send(Message::Hidden),
                    false => self.hide(),
                }
                self.push(screen);
            }
            Request::Go(link) => self.apply(follow(link, &self.context)),
            Request::Replace(screen) => {
                self.close_top();
                self.push(screen);
            }
            Request::Back | Request::BackWithKey if self.needs().is_popup => _ = self.screens.pop(),
            Request::Back | Request::BackWithKey => {
                let played = self.close_top();
                self.send(Message::Returned(played.as_ref()));
            }
            Request::Fail(error) => {
                self.close_top();
                self.apply(Err(error));
            }
            Request::Answer(then) => {
                let [.., below, popup] = &mut self.screens[..] else { return };
                let handled = then(below.as_mut(), &mut self.context);
                // A form stays open, so that what was typed can be mended.
                let stays = handled.as_ref().is_err_and(|error| {
                    let reply = popup.handle(Message::Refused(error), &mut self.context);
                    matches!(reply, Ok(Request::Stay))
                });
                if !stays {
                    self.screens.pop();
                    self.apply(handled);
                }
            }
            Request::Quit => {
                // A pasted game opens over another, so the uppermost game is the latest.
                let mut uppermost = None;
                while self.is_running() {
                    let played = self.close_top().filter(|played| played.mode == Mode::Normal);
                    uppermost = uppermost.or(played);
                }
                self.last_game = uppermost.or(self.last_game.take());
            }
        }
        let has_work = || self.screens.iter().any(|screen| screen.needs().has_unstored_work);
        if self.store_at.is_none() && !self.has_failed_to_store && has_work() {
            self.store_at = Some(self.context.now + STORE_DELAY);
        }
    }

    pub fn push(&mut self, screen: Box<dyn Screen>) {
        self.context.outline.forget_targets();
        self.screens.push(screen);
        self.finish_loading();
    }

    /// Lets a loading screen be replaced at once, if its job has ended.
    fn finish_loading(&mut self) {
        if self.needs().appears_at.is_some() {
            self.send(Message::Tick);
        }
    }

    fn close_top(&mut self) -> Option<LeftGame> {
        self.store_all();
        _ = self.ask_top(Message::Closing);
        let played = self.screens.pop()?.played()?;
        if played.mode == Mode::Normal {
            self.last_game = Some(played.clone());
        }
        Some(played)
    }

    fn store_all(&mut self) {
        self.store_at = None;
        for screen in self.screens.iter_mut().filter(|screen| screen.needs().has_unstored_work) {
            _ = screen.handle(Message::Store, &mut self.context);
            self.has_failed_to_store |= screen.needs().has_unstored_work;
        }
    }
}

/// What only a page asks.
#[cfg(feature = "browser")]
impl App {
    pub fn close_all(&mut self) {
        self.apply(Ok(Request::Quit));
    }

    pub fn is_on_first_screen(&self) -> bool {
        self.screens.len() == 1
    }

    /// Whether a game on a map is open, even under another screen.
    pub fn is_playing(&self) -> bool {
        self.uppermost_game().is_some()
    }

    /// The link to that game, if it has a short one.
    pub fn address(&self) -> Option<Address> {
        self.uppermost_game()?.address()
    }

    pub fn report(&mut self, notice: String) {
        self.context.store.report(notice);
    }

    fn uppermost_game(&self) -> Option<&dyn Screen> {
        self.screens.iter().map(Box::as_ref).rfind(|screen| screen.needs().map_width.is_some())
    }
}
