//! The clean-up of a level or a move list that may have been copied from a web page or a chat.

use crate::sim::Move;
use crate::text::{self, offset_in};

/// Like [`text::normalise`], but it keeps the blocks and moves that look like part of a fence.
pub fn normalise(source: &str) -> String {
    let source = text::plain_characters(source);
    let is_wall = |line: &&str| line.len() >= 3 && line.bytes().all(|byte| byte == b'#');
    let mut walls =
        source.lines().map(str::trim).filter(is_wall).map(|line| offset_in(&source, line));
    let map = walls.next().map_or(0..0, |top| top..walls.next_back().unwrap_or(top));

    text::without_fences(&source, |line| {
        let is_blocks = line.contains('~') && map.contains(&offset_in(&source, line));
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
