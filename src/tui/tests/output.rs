use std::num::NonZero;

use super::*;

use crate::tui::ink::{Code, Ink};
use crate::tui::terminal::{Colours, Painter};
use crate::{Level, Move, Status};

/// The bytes of the frame that each move sends, for the moves that do not end the game.
fn bytes_a_move(mut driver: Driver, level: &Level, moves: &[Move], area: Rect) -> Vec<usize> {
    let mut painter = Painter::new(Colours::True);
    let mut game = level.start();
    let mut sizes = Vec::new();
    for &next in moves.iter().take_while(|&&next| game.play(next) == Status::Playing) {
        painter.paint(driver.frame(area));
        driver = driver.press(&next.to_string());
        sizes.push(painter.paint(driver.frame(area)).len());
        driver = driver.wait(1000);
    }
    sizes
}

#[test]
fn a_move_on_a_full_field_sends_at_most_200_bytes() {
    let level = Level::builtin("field-of-1984").unwrap();
    for theme in THEMES {
        for area in [WINDOW, Rect::new(0, 0, 200, 60)] {
            let sizes = bytes_a_move(
                Driver::builtin(theme, "field-of-1984"),
                &level,
                level.solution().unwrap(),
                area,
            );
            assert!(
                sizes.len() > 20 && sizes.iter().all(|&size| size <= 200),
                "{theme} {area}: {sizes:?}"
            );
        }
    }
}

#[test]
fn each_further_beast_adds_at_most_16_bytes() {
    let path = "benches/fields/field-16-1.txt";
    let driver = Driver::game("classic", Origin::File(path.into()));
    let sizes = bytes_a_move(driver, &Level::load(path).unwrap(), &[Move::Wait; 4], WINDOW);
    assert!(sizes.len() == 4 && sizes.iter().all(|&size| size <= 200 + 12 * 16), "{sizes:?}");
}

#[test]
fn a_frame_is_synchronized_and_an_unchanged_one_is_not_sent() {
    for (name, mut driver) in gallery("classic") {
        let mut painter = Painter::new(Colours::True);
        let first = painter.paint(driver.frame(WINDOW));
        assert!(first.starts_with("\x1b[?2026h") && first.ends_with("\x1b[?2026l"), "{name}");
        assert_eq!(painter.paint(driver.frame(WINDOW)), "", "{name}");
    }
}

#[test]
fn only_the_colours_on_offer_are_sent() {
    let title = |colours| Painter::new(colours).paint(Driver::title("classic").frame(WINDOW));
    assert!(title(Colours::True).contains("38;2;"));
    assert!(!title(Colours::Indexed).contains("38;2;"));

    let mut terminal = emulator(WINDOW);
    terminal.process(title(Colours::None).as_bytes());
    let cells = looks(&terminal, WINDOW);
    let default = vt100::Color::Default;
    assert!(
        cells
            .iter()
            .flatten()
            .all(|look| look.bg == default && look.ink.is_none_or(|ink| ink.0 == default))
    );
    assert!(
        cells.iter().flatten().any(|look| look.text == "P" && look.reverse),
        "the selection shows"
    );
}

#[derive(Debug, PartialEq)]
pub struct Look {
    text: String,
    bg: vt100::Color,
    reverse: bool,
    /// Colour and boldness, which a blank does not show.
    ink: Option<(vt100::Color, bool)>,
}

pub fn emulator(area: Rect) -> vt100::Parser {
    vt100::Parser::new(NonZero::new(area.height).unwrap(), NonZero::new(area.width).unwrap(), 0)
}

/// How each cell looks. The right half of a wide glyph has no look of its own.
pub fn looks(terminal: &vt100::Parser, area: Rect) -> Vec<Option<Look>> {
    let cells = area.positions().map(|at| terminal.screen().cell(at.y, at.x).unwrap());
    cells
        .map(|cell| {
            let text = cell.contents().trim().to_owned();
            let ink = (!text.is_empty() || cell.inverse()).then(|| (cell.fgcolor(), cell.bold()));
            (!cell.is_wide_continuation()).then(|| Look {
                text,
                bg: cell.bgcolor(),
                reverse: cell.inverse(),
                ink,
            })
        })
        .collect()
}

/// The colour that an emulator should report for one of ours.
fn expected(ink: Ink) -> vt100::Color {
    match ink.code() {
        Code::Named(9) => vt100::Color::Default,
        Code::Named(offset) => vt100::Color::Idx(offset % 60 + offset / 60 * 8),
        Code::Indexed(index) => vt100::Color::Idx(index),
        Code::Rgb([r, g, b]) => vt100::Color::Rgb(r, g, b),
    }
}

#[test]
fn the_terminal_shows_the_text_colours_and_bold_that_were_drawn() {
    for (name, mut driver) in gallery("emoji") {
        let (frame, mut terminal) = (driver.frame(WINDOW), emulator(WINDOW));
        terminal.process(Painter::new(Colours::True).paint(frame.clone()).as_bytes());
        let drawn = frame.rows().flatten().map(|cell| {
            (cell.width() > 0).then(|| Look {
                text: cell.symbol().trim().to_owned(),
                bg: expected(cell.look.bg),
                reverse: cell.look.reverse,
                ink: (!cell.is_blank()).then(|| (expected(cell.look.fg), cell.look.bold)),
            })
        });
        assert!(looks(&terminal, WINDOW).into_iter().eq(drawn), "{name}");
    }
}
