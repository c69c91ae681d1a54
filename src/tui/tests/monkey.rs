//! Random events through every screen.

use super::output::{emulator, looks};
use super::*;
use crate::chance::{Chance, Purpose};
use crate::sim::Direction;
use crate::tui::mouse::Button;
use crate::tui::terminal::{Colours, Painter};

const EVENTS_A_SCREEN: usize = 150;
const KEYS: &str = "Up Down Left Right Up Down Left Right Enter Enter Space Space Esc Tab \
    Shift-Tab Backspace Delete Home End PgUp PgDn F1 F2 F3 F5 Ctrl-U Ctrl-W Ctrl-L A B C D E F G \
    I L M N O P R S T U W X Y Z 0 1 2 3 4 5 6 7 8 9 ? [ ] + - . / * я 日";
const PASTES: [&str; 8] = [
    "3R2W dl",
    "Ann, Bo\n東京 👩‍🚀 e\u{301}\u{301}",
    "9 0 3 12",
    "#####\n#O~H#\n#####",
    "###\n#%",
    "\x1b[2J\u{202e}\t",
    "99999999999999999999",
    "",
];
const GESTURES: [Gesture; 6] = [
    Gesture::Press(Button::Left),
    Gesture::Press(Button::Right),
    Gesture::Drag,
    Gesture::Release,
    Gesture::Scroll(Direction::Down),
    Gesture::Scroll(Direction::Left),
];

/// Whether `key` could lead to a file being written outside the test's own home.
fn strays(driver: &mut Driver, key: Key) -> bool {
    let mut shows = |words| text_of(&driver.frame(WINDOW)).contains(words);
    match key.name().as_str() {
        "Enter" => shows("Save as"),
        "E" => shows("E edit"),
        _ => false,
    }
}

fn rampage(name: &str, mut driver: Driver, chance: &mut Chance) {
    let keys = Key::list(KEYS);
    let (mut area, mut painter, mut terminal) =
        (WINDOW, Painter::new(Colours::True), emulator(WINDOW));
    for step in 0..EVENTS_A_SCREEN {
        match chance.below(20) {
            0 => {
                let (width, height) = (2 + chance.below(130) as u16, 2 + chance.below(45) as u16);
                area = if chance.below(2) == 0 { WINDOW } else { Rect::new(0, 0, width, height) };
                terminal = emulator(area);
                painter.forget();
            }
            1 => driver = driver.paste(chance.pick(&PASTES).unwrap()),
            2..=4 => {
                let at = Position::new(chance.below(100) as u16, chance.below(30) as u16);
                driver = driver.mouse(&[(chance.pick(&GESTURES).unwrap(), at)]);
            }
            5 => driver = driver.wait(chance.below(3000).into()),
            _ => {
                let key = chance.pick(&keys).unwrap();
                driver = driver.wait(110);
                if !strays(&mut driver, key) {
                    driver.app.on_key(key, driver.now);
                }
            }
        }
        if !driver.app.is_running() {
            driver = driver.relaunch();
        }
        let frame = driver.frame(area);
        // The emulator drops a replacement character, which terminals draw.
        let paint = |painter: &mut Painter| painter.paint(frame.clone()).replace('\u{fffd}', "?");
        terminal.process(paint(&mut painter).as_bytes());
        let mut fresh = emulator(area);
        fresh.process(paint(&mut Painter::new(Colours::True)).as_bytes());
        assert!(
            looks(&terminal, area) == looks(&fresh, area),
            "{name}, {step}:\n{}",
            text_of(&frame)
        );
    }
}

/// `BEAST_SEED` tries other events.
#[test]
fn nothing_panics_and_the_screen_always_equals_a_full_repaint() {
    let seed = std::env::var("BEAST_SEED").map_or(1984, |seed| seed.parse().unwrap());
    let mut chance = Chance::new(seed, Purpose::Shuffle);
    for (name, driver) in gallery("emoji") {
        rampage(name, driver, &mut chance);
    }
}
