//! Playing with no keyboard: clicks, the wheel and a touch screen's buttons.

use super::*;
use crate::rules::sim::Direction;
use crate::ui::event::Button;
use crate::ui::input_mode::InputMode;
use crate::ui::keys::{Keymap, Pad};

const UPRIGHT: Rect = Rect::new(0, 0, 40, 36);
const SIDEWAYS: Rect = Rect::new(0, 0, 80, 18);

impl Driver {
    /// Clicks the last place where `words` show in a window.
    #[track_caller]
    fn tap_in(mut self, window: Rect, words: &str) -> Self {
        let screen = text_of(&self.frame(window));
        let places = (0..)
            .zip(screen.lines())
            .filter_map(|(y, row)| Some(Position::new(row.rsplit_once(words)?.0.cell_width(), y)));
        let Some(at) = places.last() else { panic!("no `{words}` in\n{screen}") };
        self = self.mouse(&[(Gesture::Press(Button::Left), at), (Gesture::Release, at)]);
        self.finish_loading();
        self
    }

    #[track_caller]
    pub(super) fn tap(self, words: &str) -> Self {
        self.tap_in(UPRIGHT, words)
    }

    fn pad(mut self, buttons: &str) -> Self {
        for button in buttons.split_whitespace() {
            self.app.handle(Event::Key(Key::Pad(button.parse::<Pad>().unwrap())), self.now);
            self.finish_loading();
        }
        self
    }

    fn wheel(mut self, way: Direction, turns: usize) -> Self {
        self.frame(WINDOW);
        self.mouse(&vec![(Gesture::Scroll(way), Position::ORIGIN); turns])
    }

    #[track_caller]
    fn says(mut self, wanted: &str) -> Self {
        self.frame(WINDOW);
        let said = self.app.narration();
        assert!(said.contains(wanted), "no `{wanted}` in `{said}`");
        self
    }

    #[track_caller]
    fn has_mode(self, mode: InputMode) -> Self {
        assert_eq!(self.app.input_mode(), mode);
        self
    }
}

#[test]
fn a_level_is_found_won_and_shared_with_no_keyboard() {
    for window in [UPRIGHT, SIDEWAYS] {
        let driver = Driver::title("pixel")
            .has_mode(InputMode::Menu)
            .tap_in(window, "Campaign")
            .tap_in(window, "First Push")
            .has_mode(InputMode::Game)
            .pad("confirm")
            .pad(&"right ".repeat(8))
            .says("you won")
            .tap_in(window, "share")
            .tap_in(window, "copy");
        assert!(driver.copied().is_some());
    }
}

#[test]
fn the_pad_works_whatever_is_bound() {
    let mut driver = Driver::ambush("");
    let keys: &mut Keymap = &mut driver.app.context_mut().settings.keys;
    keys.ids().collect::<Vec<_>>().into_iter().for_each(|id| keys.assign(id, Vec::new()));
    let driver = driver.pad("right undo").says("Turn 0").pad("down restart wait right down");
    let driver = driver.says("Turn 3: you pushed 1 block down and crushed the beast; you won.");
    assert!(!driver.pad("help").says("Help.").pad("back back").app.is_running());
}

#[test]
fn each_key_of_a_hint_acts_as_itself() {
    let driver = Driver::title("classic").tap("↓").says("Arcade:").tap("↑").says("Campaign:");
    driver.tap("choose").says("First Push");
}

#[test]
fn each_purpose_of_a_hint_acts_as_its_own_key() {
    let editor = Driver::editor(&ambush("").to_toml()).has_mode(InputMode::Drawing);
    let editor = editor.press("Right 2 Space").shows("unsaved");
    editor.tap("undo").lacks("unsaved").tap("redo").shows("unsaved");
}

#[test]
fn a_key_in_the_help_acts_on_the_screen_below() {
    let mut driver = Driver::ambush("").pad("right help");
    while !text_of(&driver.frame(UPRIGHT)).contains("go to a turn") {
        driver = driver.tap("more");
    }
    let driver = driver.tap("go to a turn").has_mode(InputMode::Text).press("0").tap("done");
    driver.has_mode(InputMode::Game).says("Turn 0");
}

#[test]
fn words_from_a_file_are_not_a_hint() {
    let driver = Driver::file("Note: so N restart it\n#####\n#O  #\n# ~ #\n#  H#\n#####");
    driver.pad("right").tap("restart it").says("Turn 1");
}

#[test]
fn the_wheel_stops_at_the_ends_of_a_list_and_makes_no_move() {
    let driver = Driver::title("classic").wheel(Direction::Up, 3).says("Campaign:");
    driver.wheel(Direction::Down, 2).says("Daily").wheel(Direction::Down, 30).says("Quit:");
    Driver::ambush("").wheel(Direction::Down, 1).says("Turn 0");
    Driver::ambush("").press("?").wheel(Direction::Down, 9).lacks("Crush every beast:");
}

#[test]
fn a_question_takes_the_click_and_the_screen_under_it_does_not() {
    let driver =
        Driver::title("classic").pad("back").says("Leave Beast? Your games are kept. Stay.");
    let driver = driver.tap("Stay").lacks("Leave Beast?").pad("back");
    let mut driver = driver.tap("Quit     ");
    assert!(!driver.app.is_running(), "{}", text_of(&driver.frame(UPRIGHT)));
}

#[test]
fn a_click_selects_a_day_and_a_second_one_plays_it() {
    let driver = Driver::title("classic").tap("Daily").tap(" 14").says("Monday 14 December");
    driver.tap("14   15").has_mode(InputMode::Game);
}

#[test]
fn a_form_takes_clicks_on_its_rows_and_options() {
    let driver = Driver::form("classic").tap("Title").press("Cup").says("Title Cup");
    driver.tap("shuffled").says("Order shuffled").tap("ranked").says("Order ranked");
}

#[test]
fn every_screen_has_words_and_a_list_on_it_follows_the_wheel() {
    for (name, mut driver) in gallery("classic") {
        driver.frame(WINDOW);
        let before = driver.app.narration();
        assert!(!before.is_empty(), "{name}");
        let selection = driver.app.context_mut().outline.selection();
        if let Some(at) = selection.filter(|at| at.length > 1 && name != "signing") {
            let mut driver =
                driver.wheel(if at.index > 0 { Direction::Up } else { Direction::Down }, 1);
            driver.frame(WINDOW);
            assert_ne!(driver.app.narration(), before, "{name}");
        }
    }
}

#[test]
fn a_room_fills_the_window_that_it_asks_for() {
    for name in ["first-push", "sandwich", "your-turn", "dead-end"] {
        let mut driver = Driver::builtin("classic", name);
        let width = driver.app.columns_to_fill(34).unwrap();
        let screen = text_of(&driver.frame(Rect { width, height: width, ..UPRIGHT }));
        assert!(screen.contains(&"█".repeat(width.into())), "{name}:\n{screen}");
    }
}

#[test]
fn the_tagline_and_the_record_of_the_crease_are_whole_in_a_narrow_window() {
    for width in [30, 40] {
        let screen = |mut driver: Driver| text_of(&driver.frame(Rect { width, ..UPRIGHT }));
        let (title, crease) = (screen(Driver::title("pixel")), screen(Driver::crease("pixel")));
        assert!(title.contains("Push") && title.contains("beasts."), "{title}");
        assert!(
            crease.split_once("Digits").is_some_and(|(_, rest)| rest.contains("16")),
            "{crease}"
        );
    }
}
