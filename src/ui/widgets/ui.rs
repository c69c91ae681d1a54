//! What everything that draws needs to know, and words fitted to a width.

use ratatui::prelude::*;
use textwrap::WordSplitter;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::Outline;
use crate::base::text::{Error, capitalised};
use crate::ui::context::Context;
use crate::ui::keys::Keymap;
use crate::ui::settings::Settings;
use crate::ui::theme::{Role, Theme};

/// More than any window shows. A file's note can be megabytes long, and is wrapped each frame.
const MAX_CHARACTERS: usize = 4000;

pub type Lines = Vec<Line<'static>>;
/// A key and what it does. One without a key is not shown.
pub type KeyHint = (String, &'static str);

#[derive(Clone, Copy)]
pub struct Ui<'a> {
    pub theme: &'a Theme,
    pub keys: &'a Keymap,
    pub settings: &'a Settings,
    pub outline: &'a Outline,
}

impl<'a> Ui<'a> {
    pub fn of(context: &'a Context) -> Self {
        let Context { themes, settings, outline, .. } = context;
        Self { theme: themes.current(), keys: context.keys(), settings, outline }
    }

    pub fn wrapped(&self, role: Role, text: &str, width: u16) -> Lines {
        let text: String = text.chars().take(MAX_CHARACTERS).collect();
        // Paths hold hyphens, and should stay in one piece where they can.
        let options =
            textwrap::Options::new(width.max(1).into()).word_splitter(WordSplitter::NoHyphenation);
        let lines = textwrap::wrap(&text, options).into_iter();
        lines.map(|line| self.theme.span(role, line).into()).collect()
    }

    /// Rests the terminal's cursor on what has been drawn as selected in `area`.
    pub fn put_cursor_on_selection(&self, frame: &mut Frame<'_>, area: Rect) {
        let (selected, buf) = (self.theme.style(Role::Selected), frame.buffer_mut());
        let is_selected = |at: &Position| buf[*at].style().patch(selected) == buf[*at].style();
        let cells = area.intersection(buf.area).positions().filter(is_selected);
        if let Some(at) = cells.min_by_key(|&at| buf[at].symbol() == " ") {
            frame.set_cursor_position(at);
        }
    }

    /// Has a screen reader say these lines.
    pub fn say_lines(&self, lines: &[Line<'_>]) {
        self.outline.say(&lines.iter().map(|line| format!("{line} ")).collect::<String>());
    }

    /// Words that stand out across the whole of their row.
    pub fn headline(&self, role: Role, words: impl Into<String>) -> Line<'static> {
        Line::from(words.into()).style(self.theme.style(role)).bold().reversed()
    }

    /// Wrapped text of at most `rows` lines, ending in an ellipsis if there was more.
    pub fn paragraph(&self, role: Role, text: &str, width: u16, rows: usize) -> Lines {
        let mut lines = self.wrapped(role, text, width);
        if lines.len() > rows {
            lines.truncate(rows);
            if let Some(last) = lines.last_mut() {
                *last = self.theme.span(role, elide_end(&format!("{last}…"), width.into())).into();
            }
        }
        lines
    }

    /// As many hints from the front as fit on one line.
    pub fn hints(&self, hints: &[KeyHint], width: u16) -> Line<'static> {
        self.hint_rows(hints, width).into_iter().next().unwrap_or_default()
    }

    /// The hints on as many lines as they need, up to one that is too wide for any.
    pub fn hint_rows(&self, hints: &[KeyHint], width: u16) -> Lines {
        const GAP: &str = "  ";
        let mut lines = Lines::new();
        for hint @ (key, purpose) in hints.iter().filter(|(key, _)| !key.is_empty()) {
            let spans = [self.theme.span(Role::Key, key), Span::raw(format!(" {purpose}"))];
            let Some(spare) = usize::from(width).checked_sub(spans.iter().map(Span::width).sum())
            else {
                break;
            };
            self.outline.note_hint(hint);
            match lines.last_mut().filter(|line| line.width() + GAP.len() <= spare) {
                Some(line) => line.extend([Span::raw(GAP)].into_iter().chain(spans)),
                None => lines.push(Line::from_iter(spans)),
            }
        }
        lines
    }

    /// The same with a space at each end, to lie on the border of a box.
    pub fn border_hints(&self, hints: &[KeyHint], width: u16) -> Line<'static> {
        let spans = [Span::raw(" ")].into_iter().chain(self.hints(hints, width));
        Line::from_iter(spans.chain([Span::raw(" ")])).style(self.theme.style(Role::Text))
    }

    /// A hint a line, with the purposes lined up.
    pub fn hint_table(&self, hints: &[KeyHint]) -> Lines {
        let widest = hints.iter().map(|(key, _)| key.width()).max().unwrap_or(0);
        let row = |hint @ (key, purpose): &KeyHint| {
            self.outline.note_hint(hint);
            let gap = " ".repeat(widest - key.width() + 2);
            Line::from(vec![self.theme.span(Role::Key, key), Span::raw(gap + purpose)])
        };
        hints.iter().map(row).collect()
    }

    pub fn titled_table(&self, title: &str, hints: impl Iterator<Item = KeyHint>) -> Lines {
        let mut lines = self.hint_table(&hints.collect::<Vec<_>>());
        lines.insert(0, self.theme.span(Role::Heading, title).into());
        lines
    }

    /// A refusal as the command line gives it: cause, place, the offending line, remedy.
    pub fn problem(&self, error: &Error, width: u16) -> Lines {
        let mut lines = self.wrapped(Role::Bad, &sentence(error.what()), width);
        if let Some(place) = error.place() {
            lines.extend(self.wrapped(Role::Faint, &place, width));
        }
        lines.push(Line::default());
        if let Some((before, rest)) = error.quote() {
            let room = usize::from(width).saturating_sub(rest.width().min(8)).max(1);
            let before = elide_start(before, room);
            let caret = " ".repeat(before.width()) + "^";
            lines.push(self.theme.span(Role::Strong, before + rest).into());
            lines.push(self.theme.span(Role::Bad, caret).into());
        }
        lines.extend(self.wrapped(Role::Text, &sentence(error.remedy()), width));
        lines
    }
}

/// Sets tables in columns, as many to a row as fit.
pub fn side_by_side(tables: Vec<Lines>, width: u16) -> Lines {
    const GAP: usize = 2;
    let mut lines: Vec<Line<'_>> = Vec::new();
    let (mut top, mut left) = (0, 0);
    for table in tables {
        let table_width = table.iter().map(Line::width).max().unwrap_or(0);
        if left > 0 && left + table_width > width.into() {
            (top, left) = (lines.len() + 1, 0);
        }
        lines.resize_with(lines.len().max(top + table.len()), Line::default);
        for (line, row) in lines[top..].iter_mut().zip(table) {
            line.push_span(" ".repeat(left - line.width()));
            line.extend(row.spans);
        }
        left += table_width + GAP;
    }
    lines
}

fn sentence(clause: &str) -> String {
    capitalised(clause) + "."
}

/// `text`, losing its end if it is wider than `width`.
pub fn elide_end(text: &str, width: usize) -> String {
    match (text.unicode_truncate(width).0, width.checked_sub(1)) {
        (whole, Some(room)) if whole != text => format!("{}…", text.unicode_truncate(room).0),
        (kept, _) => kept.to_owned(),
    }
}

/// `text`, losing its start if it is wider than `width`.
pub fn elide_start(text: &str, width: usize) -> String {
    match (text.unicode_truncate_start(width).0, width.checked_sub(1)) {
        (whole, Some(room)) if whole != text => format!("…{}", text.unicode_truncate_start(room).0),
        (kept, _) => kept.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eliding_counts_columns() {
        assert_eq!(
            [6, 5, 4, 1, 0].map(|width| elide_end("日本語", width)),
            ["日本語", "日本…", "日…", "…", ""]
        );
        assert_eq!(elide_start("/a/b/c", 4), "…b/c");
    }
}
