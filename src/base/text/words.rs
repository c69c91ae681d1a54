//! Small pieces of messages and of file names.

use std::hash::Hasher;
use std::mem;
use std::path::Path;

use unicode_width::UnicodeWidthChar;

/// The start of `text`, in whole characters and at most `bytes` long.
pub fn prefix(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// Invisible marks that make a terminal reorder the text beside them.
pub(super) const DIRECTION_MARKS: [char; 3] = ['\u{200e}', '\u{200f}', '\u{61c}'];

/// `text` with nothing in it that a terminal would act on, and as many characters as before.
pub fn printable(text: &str) -> String {
    text.chars().map(harmless).collect()
}

/// The [`printable`] words of `text`, with one space between each two.
pub fn single_spaced(text: &str) -> String {
    let (mut line, mut is_after_gap) = (String::with_capacity(text.len()), false);
    for c in text.chars().map(harmless) {
        if c.is_whitespace() {
            is_after_gap = !line.is_empty();
            continue;
        }
        if mem::take(&mut is_after_gap) {
            line.push(' ');
        }
        line.push(c);
    }
    line
}

#[inline]
fn harmless(c: char) -> char {
    match c {
        ' '..='~' => c,
        '\t' | '\n' | '\r' => ' ',
        // These are ordinary in Hebrew and Arabic text, so they are not shown as damage.
        _ if DIRECTION_MARKS.contains(&c) => ' ',
        _ if is_command(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}

/// Control characters, and the marks that reorder or break the text around them.
fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{206F}')
}

/// A path as a message may show it.
pub fn shown(path: impl AsRef<Path>) -> String {
    printable(&path.as_ref().to_string_lossy())
}

/// A character as a message names it: with its code if it could be mistaken or cannot be seen.
pub fn quoted(c: char) -> String {
    let code = format!("U+{:04X}", u32::from(c));
    if c.is_ascii_graphic() {
        format!("`{c}`")
    } else if is_command(c) || c.width() == Some(0) {
        code
    } else {
        format!("`{c}` ({code})")
    }
}

/// `name` as a short word that is safe in a path: `First Push!` gives `first-push`.
pub fn slug(name: &str) -> String {
    const LONGEST: usize = 40;
    let start = name.chars().take(LONGEST).collect::<String>().to_lowercase();
    let words = start.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

/// The 64-bit FNV-1a hash. Stored files are named by it, so it must never change.
pub fn hash(text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

pub fn capitalised(words: &str) -> String {
    let mut rest = words.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// A number with commas between its thousands.
pub fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A number with a noun whose plural takes an `s`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// The candidate most like `word`, unless none is like it at all.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    /// The least sum of two similarities, each from 0 to 1.
    const ALIKE: f64 = 1.15;
    let word = slug(word);
    let likeness = |candidate: &str| {
        let candidate = slug(candidate);
        strsim::jaro_winkler(&word, &candidate)
            + strsim::normalized_damerau_levenshtein(&word, &candidate)
    };
    let best = candidates.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    best.filter(|best| likeness(best) >= ALIKE)
}

/// A remedy that starts by offering `guess`, if there is one.
pub fn suggesting(guess: Option<&str>, remedy: &str) -> String {
    let Some(guess) = guess else { return remedy.to_owned() };
    format!("did you mean `{guess}`? {}", capitalised(remedy))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_to_the_terminal_are_replaced() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}\té"), "a\u{fffd}[2J\u{fffd}\u{fffd} é");
        assert_eq!(printable("א\u{200f}1\u{61c}2\u{200e}"), "א 1 2 ");
    }

    #[test]
    fn a_slug_cannot_leave_its_folder() {
        assert_eq!(slug("../../Café of Doom\0"), "café-of-doom");
        assert_eq!(slug("/.."), "");
    }

    #[test]
    fn only_a_near_word_is_suggested() {
        let near = |word| nearest(word, ["solution", "first-push", "map", "Ambush.txt"]);
        assert_eq!(
            ["Solutoin", "first", "mpa", "ambush", "colour"].map(near),
            [Some("solution"), Some("first-push"), Some("map"), Some("Ambush.txt"), None]
        );
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!([999, 1000, 10_000_001].map(grouped), ["999", "1,000", "10,000,001"]);
    }
}
