//! Undoing what web pages and chats do to text. Every line keeps its number.

use std::borrow::Cow;

use super::words::DIRECTION_MARKS;
use super::{lines_with_either, offset_in};

/// `text` with [plain characters](plain_characters) and [without fences](without_fences).
pub fn normalise(text: &str) -> String {
    without_fences(&plain_characters(text), |_| false).0
}

/// Line ends become `\n`, unusual spaces become plain ones, and invisible marks are dropped.
pub fn plain_characters(text: &str) -> Cow<'_, str> {
    const DOS_END_OF_FILE: char = '\x1a';
    let plain = |c| match c {
        '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' => Some(' '),
        '\u{200b}' | '\u{2060}' | '\u{feff}' => None,
        _ if DIRECTION_MARKS.contains(&c) => None,
        _ => Some(c),
    };
    let text = text.trim_end_matches(DOS_END_OF_FILE);
    if text.is_ascii() && !text.contains('\r') {
        return text.into();
    }
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

/// Drops Markdown code fences and the name of their language. Anything else on their line stays.
/// `is_content` is asked about each line of `text` that would be dropped whole, and may keep it.
/// Also returns where in the result the fences were.
pub fn without_fences(text: &str, is_content: impl Fn(&str) -> bool) -> (String, Vec<usize>) {
    let (mut kept, mut fences) = (String::with_capacity(text.len() + 1), Vec::new());
    let (mut is_open, mut copied) = (false, 0);
    for line in lines_with_either(text, *b"`~") {
        let is_tilde_fence = after_fence(line, '~')
            .is_some_and(|rest| (rest.is_empty() || is_language(rest)) && !is_content(line));
        let left = match after_fence(line, '`') {
            None if is_tilde_fence => "",
            Some(rest) if !is_open && is_language(rest) && !is_content(line) => {
                is_open = true;
                ""
            }
            opening => {
                is_open ^= opening.is_some();
                let rest = opening.unwrap_or(line);
                let before_closing = before_fence(rest).filter(|_| is_open);
                is_open &= before_closing.is_none();
                before_closing.unwrap_or(rest)
            }
        };
        if left.len() < line.len() {
            let start = offset_in(text, line);
            kept.push_str(&text[copied..start]);
            let is_at_start = line.trim_start().starts_with(['`', '~']);
            fences.push(kept.len() + if is_at_start { 0 } else { left.len() });
            kept.push_str(left);
            copied = start + line.len();
        }
    }
    kept.push_str(&text[copied..]);
    kept.extend(text.ends_with(|last| last != '\n').then_some('\n'));
    (kept, fences)
}

fn after_fence(line: &str, mark: char) -> Option<&str> {
    let line = line.trim();
    let rest = line.trim_start_matches(mark);
    (line.len() - rest.len() >= 3).then_some(rest.trim_start())
}

fn before_fence(line: &str) -> Option<&str> {
    Some(line.trim_end().strip_suffix("```")?.trim_end_matches('`'))
}

/// One word, such as `text` or `toml`.
fn is_language(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || "+-_".contains(c))
}
