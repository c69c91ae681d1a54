//! The shortest way to move the cursor.

use std::cmp::Ordering;

use ratatui::layout::Position;

use super::platform::CURSOR_DOWN;
use super::sink::{Length, Sink};

/// Takes the cursor to `to`, from a known place or an unknown one.
pub fn travel(from: Option<Position>, to: Position, out: &mut impl Sink) {
    let is_shorter = |&from: &Position| {
        Length::of(|length| relative(from, to, length)) < Length::of(|length| absolute(to, length))
    };
    match from.filter(is_shorter) {
        Some(from) => relative(from, to, out),
        None => absolute(to, out),
    }
}

fn absolute(to: Position, out: &mut impl Sink) {
    out.text("\x1b[").number(to.y + 1).text(";").number(to.x + 1).text("H");
}

fn relative(from: Position, to: Position, out: &mut impl Sink) {
    let (rows, columns) = (from.y.abs_diff(to.y), from.x.abs_diff(to.x));
    match to.y.cmp(&from.y) {
        Ordering::Less => counted(rows, "A", out),
        Ordering::Equal => {}
        Ordering::Greater => repeated_or_counted(CURSOR_DOWN, rows, "B", out),
    }
    match to.x.cmp(&from.x) {
        Ordering::Less if to.x == 0 => _ = out.text("\r"),
        Ordering::Less => repeated_or_counted("\x08", columns, "D", out),
        Ordering::Equal => {}
        Ordering::Greater => counted(columns, "C", out),
    }
}

fn counted(distance: u16, command: &str, out: &mut impl Sink) {
    out.text("\x1b[");
    if distance > 1 {
        out.number(distance);
    }
    out.text(command);
}

fn repeated_or_counted(step: &str, distance: u16, command: &str, out: &mut impl Sink) {
    if usize::from(distance) * step.len() < Length::of(|length| counted(distance, command, length))
    {
        (0..distance).for_each(|_| _ = out.text(step));
    } else {
        counted(distance, command, out);
    }
}
