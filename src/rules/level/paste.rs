//! The clean-up of a level or a move list that may have been copied from a web page or a chat.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::ops::Range;

use super::line::{is_toml, map_rows};
use crate::base::text::{self, lines_with, offset_in};
use crate::rules::sim::Move;

/// Text after its clean-up, in which every line has kept its number.
pub struct CleanText {
    pub text: String,
    /// Where code fences were, in order.
    pub fences: Vec<usize>,
}

impl CleanText {
    pub fn new(source: &str) -> Self {
        let (text, fences) = without_fences(&unquoted_rows(source));
        Self { text, fences }
    }

    /// Where the fence around this map closes, if it has one.
    pub fn end_of_fence(&self, map: &Range<usize>) -> Option<usize> {
        self.fences.first().filter(|&&first| first <= map.start)?;
        self.fences.get(self.fences.partition_point(|&fence| fence < map.end)).copied()
    }
}

/// Like [`text::normalise`], but it undoes quoting too, and it keeps the blocks and moves that look
/// like part of a fence.
pub fn normalise(source: &str) -> String {
    CleanText::new(source).text
}

/// All of the clean-up but the dropping of fences.
fn unquoted_rows(source: &str) -> Cow<'_, str> {
    let mut text = text::plain_characters(source);
    // Some forums fence with `[code]` and `[/code]`.
    if text.contains("[/code]") && lines_with(&text, b'[').any(|line| line.trim() == "[/code]") {
        text = text.replace("[code]", "```").replace("[/code]", "```").into();
    }
    without_row_ticks(unquoted(text))
}

/// Turns the `>` of quoted lines into spaces. Beside a map that is not quoted, they are only words.
fn unquoted(source: Cow<'_, str>) -> Cow<'_, str> {
    if !source.contains('>') || map_rows(&source).next().is_some() || is_toml(&source) {
        return source;
    }
    let mut is_in_margin = true;
    let plain = |symbol| {
        is_in_margin = symbol == '\n' || is_in_margin && matches!(symbol, '>' | ' ' | '\t');
        if is_in_margin && symbol == '>' { ' ' } else { symbol }
    };
    source.chars().map(plain).collect()
}

/// Turns the backticks around each row into spaces. A chat needs them to keep a row's width.
fn without_row_ticks(source: Cow<'_, str>) -> Cow<'_, str> {
    if !source.contains("#`") {
        return source;
    }
    let is_ticked = |line: &str| {
        let row = line.trim().strip_prefix('`').and_then(|rest| rest.strip_suffix('`'));
        row.is_some_and(|row| row.trim_start().starts_with('#') && !row.contains('`'))
    };
    let plain = |line: &str| if is_ticked(line) { line.replace('`', " ") } else { line.to_owned() };
    source.split_inclusive('\n').map(plain).collect()
}

fn without_fences(source: &str) -> (String, Vec<usize>) {
    let is_wall = |line: &&str| line.len() >= 3 && line.bytes().all(|byte| byte == b'#');
    let map = LazyCell::new(|| {
        let walls = lines_with(source, b'#').map(str::trim).filter(is_wall);
        let mut walls = walls.map(|line| offset_in(source, line));
        walls.next().map_or(0..0, |top| top..walls.last().unwrap_or(top))
    });
    text::without_fences(source, |line| {
        let is_blocks = line.contains('~') && map.contains(&offset_in(source, line));
        let mut letters = line.bytes().filter(u8::is_ascii_alphabetic).peekable();
        is_blocks
            || letters.peek().is_some() && letters.all(|letter| Move::from_letter(letter).is_some())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_fences_are_dropped() {
        for (text, expected) in [
            ("Title\n```text\nA\n```\nB", "Title\n\nA\n\nB\n"),
            ("```5 5\nA\n```WRQ", "5 5\nA\nWRQ\n"),
            ("```WRD\nWRD```", "WRD\nWRD\n"),
            ("```WRD```", "WRD\n"),
            ("~~~\n###\n~~~\n###\n~~~\nWRD", "\n###\n~~~\n###\n\nWRD\n"),
            ("~~~ Title ~~~", "~~~ Title ~~~\n"),
        ] {
            assert_eq!(normalise(text), expected);
        }
    }
}
