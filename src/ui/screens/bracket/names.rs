//! The editor for a list of names.

use crate::base::text::normalise;
use crate::ui::prelude::*;

pub struct Names {
    /// Never empty.
    lines: Vec<Field>,
    current: usize,
}

impl Default for Names {
    fn default() -> Self {
        Self { lines: vec![Field::default()], current: 0 }
    }
}

impl Names {
    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [line.text(), "\n"]).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.lines.iter().all(|line| line.text().trim().is_empty())
    }

    /// Whether the cursor is on a blank line below all the names.
    pub fn is_past_the_end(&self) -> bool {
        self.lines[self.current..].iter().all(|line| line.text().trim().is_empty())
    }

    pub fn go_to(&mut self, line: usize) {
        self.current = line.min(self.lines.len() - 1);
    }

    pub fn is_on_blank_line(&self) -> bool {
        self.lines[self.current].text().trim().is_empty()
    }

    /// Adds names below the cursor's line, or on it if it is blank. The cursor goes to the last.
    pub fn add(&mut self, names: &[String]) {
        let Some(last) = names.len().checked_sub(1) else { return };
        let at = self.current + usize::from(!self.is_on_blank_line());
        self.lines.splice(at..self.current + 1, names.iter().map(|name| Field::new(name)));
        self.current = at + last;
    }

    /// Inserts text of any number of lines at the cursor.
    pub fn insert(&mut self, text: &str) {
        let ends_a_line = text.ends_with(['\n', '\r']);
        let text = normalise(text);
        let (before, after) = self.lines[self.current].around_cursor();
        let text =
            format!("{before}{}", if ends_a_line { &text } else { text.trim_end_matches('\n') });
        let mut lines: Vec<_> = text.split('\n').map(Field::new).collect();
        let (last, added) = (text.rsplit('\n').next().unwrap_or_default(), lines.len() - 1);
        lines[added] = Field::with_cursor_between(last, after);
        self.lines.splice(self.current..=self.current, lines);
        self.current += added;
    }

    /// Returns whether the key was used. Up from the top and down from the bottom are not.
    pub fn on_key(&mut self, key: Key) -> bool {
        let (before, after) = self.lines[self.current].around_cursor();
        let (has_previous, has_next) = (self.current > 0, self.current + 1 < self.lines.len());
        match key {
            Key::Up | Key::Pad(Pad::Up) if has_previous => self.current -= 1,
            Key::Down | Key::Pad(Pad::Down) if has_next => self.current += 1,
            Key::PageUp => self.go_to(self.current.saturating_sub(10)),
            Key::PageDown => self.go_to(self.current + 10),
            Key::Backspace if before.is_empty() && has_previous => {
                self.current -= 1;
                self.join_next();
            }
            Key::Delete if after.is_empty() && has_next => self.join_next(),
            _ => return self.lines[self.current].on_key(key),
        }
        true
    }

    fn join_next(&mut self) {
        let next = self.lines.remove(self.current + 1);
        self.lines[self.current] =
            Field::with_cursor_between(self.lines[self.current].text(), next.text());
    }

    pub fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect, has_focus: bool) {
        let rows = usize::from(area.height);
        let first =
            self.current.saturating_sub(rows / 2).min(self.lines.len().saturating_sub(rows));
        let digits = self.lines.len().to_string().len().max(2);
        let gutter = area.width.min(digits as u16 + 1);
        for (row, (index, line)) in area.rows().zip(self.lines.iter().enumerate().skip(first)) {
            let number = format!("{:>digits$}", index + 1);
            frame.render_widget(ui.theme.span(Role::Faint, number), row);
            let room = Rect { x: row.x + gutter, width: row.width - gutter, ..row };
            line.draw(frame, ui, room, has_focus && index == self.current);
        }
    }
}
