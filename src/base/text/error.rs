//! A refusal: its place, its cause and its remedy.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::words::{grouped, prefix, printable};

/// The characters quoted on each side of a fault in a long line.
const CONTEXT: usize = 30;

/// Why some input was refused. It displays on several lines: the cause, the place with the
/// offending line, and the remedy. The wording may change. Line feeds are its only control
/// characters.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Error(Box<Details>);

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
struct Details {
    fault: Fault,
    file: Option<String>,
    excerpt: Option<Excerpt>,
}

/// What a parser found wrong, at a byte of the text that it was given.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Fault {
    kind: ErrorKind,
    what: String,
    remedy: String,
    offset: Option<usize>,
}

/// The kind of an [`Error`], for a caller to match on. Later releases may add kinds.
///
/// ```
/// let error = beast::parse_moves("RRX").unwrap_err();
/// assert_eq!(error.kind(), beast::ErrorKind::BadMove);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Deserialize))]
pub enum ErrorKind {
    /// The file, level, theme or column that was named does not exist.
    NotFound,
    /// The system would not let a file or a folder be read or written.
    Inaccessible,
    /// There is nothing where something is needed.
    Empty,
    /// A limit on size or number is passed.
    TooLarge,
    /// The bytes are not text in the expected encoding.
    BadEncoding,
    /// A later release wrote it.
    NewerFormat,
    /// It holds another sort of thing than was asked for, such as prose in place of a level.
    WrongContents,
    /// The text breaks the rules of its form, such as TOML, a table or a plain level.
    BadSyntax,
    /// A key is unknown or missing, or a value is not allowed.
    BadValue,
    /// A map has an unknown tile, an uneven row, an open border, or the wrong number of players.
    BadMap,
    /// A move or a fold cannot be read, or cannot be made.
    BadMove,
    /// A name is missing, empty or repeated, or there are too few names.
    BadName,
    /// A code or a saved file was cut short or altered, so its parts disagree.
    Damaged,
    /// It could be read in two ways.
    Ambiguous,
    /// It holds several levels, and one of them must be chosen.
    NeedsLevel,
    /// The input is valid, but what was asked cannot be done with it.
    Impossible,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
struct Excerpt {
    line: usize,
    column: usize,
    /// The offending line up to the fault, and from the fault on.
    quote: (String, String),
}

impl ErrorKind {
    pub(crate) fn fault(self, what: impl AsRef<str>, remedy: impl AsRef<str>) -> Fault {
        let (what, remedy) = (printable(what.as_ref()), printable(remedy.as_ref()));
        Fault { kind: self, what, remedy, offset: None }
    }

    /// A refusal that has no place in a text.
    pub(crate) fn error(self, what: impl AsRef<str>, remedy: impl AsRef<str>) -> Error {
        self.fault(what, remedy).into()
    }
}

/// The refusal of a `subject` that has more than `limit` of `things`.
pub fn over_limit(subject: &str, limit: usize, things: &str, remedy: &str) -> Fault {
    ErrorKind::TooLarge
        .fault(format!("{subject} passes the limit of {} {things}", grouped(limit)), remedy)
}

pub fn too_new(what: String) -> Fault {
    ErrorKind::NewerFormat.fault(what, "install a newer version of Beast to open it")
}

impl Fault {
    /// Points at the start of `part`, a slice of `source`.
    pub fn on(self, source: &str, part: &str) -> Self {
        self.at(offset_in(source, part))
    }

    pub fn at(self, offset: usize) -> Self {
        Self { offset: Some(offset), ..self }
    }

    /// Places the fault at `offset`, unless it has a place.
    pub fn or_at(self, offset: Option<usize>) -> Self {
        Self { offset: self.offset.or(offset), ..self }
    }

    /// Carries the offset from an inner text to the one around it.
    pub fn moved(self, to_outer: impl FnOnce(usize) -> usize) -> Self {
        Self { offset: self.offset.map(to_outer), ..self }
    }

    /// Finds the line and column in `text`, which the offset refers to.
    pub fn within(self, text: &str) -> Error {
        let excerpt = self.offset.map(|offset| Excerpt::new(text, offset));
        Error(Box::new(Details { fault: self, file: None, excerpt }))
    }
}

/// The byte at which `part`, a slice of `whole`, starts in it.
pub fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self(Box::new(Details { fault, file: None, excerpt: None }))
    }
}

impl Excerpt {
    fn new(text: &str, offset: usize) -> Self {
        let (before, after) = text.split_at(prefix(text, offset).len());
        let head = before.rsplit('\n').next().unwrap_or_default();
        let tail = after.split('\n').next().unwrap_or_default();
        let column = head.chars().count() + 1;

        // A line that fits is quoted whole, wherever in it the fault is.
        let after_fault = tail.chars().take(2 * CONTEXT + 1).count();
        let kept_before = (column - 1).min(2 * CONTEXT - after_fault.min(CONTEXT));
        let kept_after = 2 * CONTEXT - kept_before;
        let ellipsis = |cut: bool| if cut { "..." } else { "" };
        let head: String = head.chars().skip(column - 1 - kept_before).collect();
        let head = ellipsis(kept_before < column - 1).to_owned() + &printable(&head);
        let tail: String = tail.chars().take(kept_after).collect();
        Self {
            line: before.matches('\n').count() + 1,
            column,
            quote: (head, printable(&tail) + ellipsis(kept_after < after_fault)),
        }
    }
}

impl Error {
    /// What kind of refusal this is. Unlike the wording, it can be relied on.
    pub fn kind(&self) -> ErrorKind {
        self.0.fault.kind
    }

    /// The line of the fault, counted from 1, if it has one.
    pub fn line(&self) -> Option<usize> {
        self.0.excerpt.as_ref().map(|excerpt| excerpt.line)
    }

    /// The column of the fault, in characters counted from 1, if it has one.
    pub fn column(&self) -> Option<usize> {
        self.0.excerpt.as_ref().map(|excerpt| excerpt.column)
    }

    pub(crate) fn in_file(mut self, name: impl AsRef<str>) -> Self {
        self.0.file = Some(printable(name.as_ref()));
        self
    }

    /// Adds `advice` to the remedy, if the error is of this kind.
    pub(crate) fn with_advice(mut self, kind: ErrorKind, advice: &str) -> Self {
        self.0.fault.remedy.extend((self.kind() == kind).then_some(advice));
        self
    }

    pub(crate) fn what(&self) -> &str {
        &self.0.fault.what
    }

    pub(crate) fn remedy(&self) -> &str {
        &self.0.fault.remedy
    }

    /// On one line, without the quote.
    pub(crate) fn one_line(&self) -> String {
        let place = self.place().map(|place| format!(" ({place})")).unwrap_or_default();
        format!("{}{place}; {}", self.what(), self.remedy())
    }

    pub(crate) fn place(&self) -> Option<String> {
        let spot =
            self.0.excerpt.as_ref().map(|at| format!("line {}, column {}", at.line, at.column));
        match (self.0.file.clone(), spot) {
            (Some(file), Some(spot)) => Some(format!("{file}, {spot}")),
            (file, spot) => file.or(spot),
        }
    }

    /// The offending line up to the fault, and from the fault on.
    pub(crate) fn quote(&self) -> Option<(&str, &str)> {
        let (before, rest) = &self.0.excerpt.as_ref()?.quote;
        Some((before, rest))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.what())?;
        if let Some(place) = self.place() {
            writeln!(f, "  --> {place}")?;
        }
        if let Some((before, rest)) = self.quote() {
            writeln!(f, "   | {before}{rest}\n   | {}^", " ".repeat(before.width()))?;
        }
        write!(f, "help: {}", self.remedy())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_counts_terminal_columns() {
        let error = ErrorKind::BadValue
            .fault("bad", "mend it")
            .at(9)
            .within("ok\n日本x\n")
            .in_file("a\x07");
        let expected =
            "bad\n  --> a\u{fffd}, line 2, column 3\n   | 日本x\n   |     ^\nhelp: mend it";
        assert_eq!(error.to_string(), expected);
    }

    #[test]
    fn a_long_line_is_quoted_around_its_fault() {
        let side = "W".repeat(5000);
        let error = ErrorKind::BadValue.fault("bad", "").at(5000).within(&format!("{side}Q{side}"));
        let (before, rest) = (format!("...{}", &side[..30]), format!("Q{}...", &side[..29]));
        assert_eq!((error.column(), error.quote()), (Some(5001), Some((&*before, &*rest))));
    }
}
