//! Random events through every screen.

use super::output::{display, drawn, emulator, looks};
use super::*;
use crate::base::chance::{Chance, Purpose};
use crate::rules::sim::Direction;
use crate::ui::event::Button;

const EVENTS_A_SCREEN: usize = 75;
const KEYS: &str = "Up Down Left Right Up Down Left Right Enter Enter Space Space Esc Tab \
    Shift-Tab Backspace Delete Home End PgUp PgDn F1 F2 F3 F5 Ctrl-U Ctrl-W Ctrl-L A B C D E F G \
    I L M N O P R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 ? [ ] + - . / * я 日";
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
    let (mut area, mut screen, mut terminal) = (WINDOW, display(Colours::True), emulator(WINDOW));
    for step in 0..EVENTS_A_SCREEN {
        match chance.below(20) {
            0 => {
                let (width, height) = (2 + chance.below(130) as u16, 2 + chance.below(45) as u16);
                area = if chance.below(2) == 0 { WINDOW } else { Rect::new(0, 0, width, height) };
                terminal = emulator(area);
                screen.invalidate();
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
                    driver.app.handle(Event::Key(key), driver.now);
                }
            }
        }
        if !driver.app.is_running() {
            driver = driver.relaunch();
        }
        // The emulator drops a replacement character, which terminals draw.
        terminal.process(driver.sent(&mut screen, area).replace('\u{fffd}', "?").as_bytes());
        let frame = driver.frame_without_tick(area);
        let mut cells = area.positions().zip(looks(&terminal, area).into_iter().zip(drawn(&frame)));
        let wrong = cells.find(|(_, (shown, drawn))| shown != drawn);
        assert_eq!(wrong, None, "{name}, {step}:\n{}", text_of(&frame));
    }
}

/// `BEAST_SEED` tries other events.
#[test]
fn nothing_panics_and_the_terminal_always_shows_what_was_drawn() {
    let seed = std::env::var("BEAST_SEED").map_or(1984, |seed| seed.parse().unwrap());
    let mut chance = Chance::new(seed, Purpose::Shuffle);
    // Wide glyphs and pixel sprites each have their own ways to go wrong.
    let screens = gallery("emoji").into_iter().zip(["emoji", "pixel"].into_iter().cycle());
    for ((name, driver), theme) in screens {
        rampage(name, driver.in_theme(theme), &mut chance);
    }
}
