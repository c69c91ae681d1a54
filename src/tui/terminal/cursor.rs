//! The shortest way to move the cursor.

use std::cmp::Ordering;

use ratatui::layout::Position;

use super::platform::CURSOR_DOWN;

/// The bytes that take the cursor to `to`, from a known place or an unknown one.
pub fn travel(from: Option<Position>, to: Position) -> String {
    let absolute = format!("\x1b[{};{}H", to.y + 1, to.x + 1);
    let Some(from) = from else { return absolute };
    let (rows, columns) = (from.y.abs_diff(to.y), from.x.abs_diff(to.x));
    let vertical = match to.y.cmp(&from.y) {
        Ordering::Less => counted(rows, 'A'),
        Ordering::Equal => String::new(),
        Ordering::Greater => repeated_or_counted(CURSOR_DOWN, rows, 'B'),
    };
    let horizontal = match to.x.cmp(&from.x) {
        Ordering::Less if to.x == 0 => "\r".to_owned(),
        Ordering::Less => repeated_or_counted("\x08", columns, 'D'),
        Ordering::Equal => String::new(),
        Ordering::Greater => counted(columns, 'C'),
    };
    if vertical.len() + horizontal.len() < absolute.len() {
        vertical + &horizontal
    } else {
        absolute
    }
}

fn counted(distance: u16, command: char) -> String {
    match distance {
        1 => format!("\x1b[{command}"),
        _ => format!("\x1b[{distance}{command}"),
    }
}

fn repeated_or_counted(step: &str, distance: u16, command: char) -> String {
    let counted = counted(distance, command);
    let times = usize::from(distance);
    if times * step.len() < counted.len() { step.repeat(times) } else { counted }
}
