//! A column of rows, at most one of them selected, under optional headings.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::{Canvas, elide_end};
use crate::tui::theme::Role;

pub struct Row<'a> {
    /// Starts a new section above this row.
    pub heading: Option<&'a str>,
    pub label: (Role, &'a str),
    /// Shown at the right.
    pub mark: (Role, String),
}

impl Canvas<'_> {
    /// Keeps the selected row near the middle. Only rows that could be in view are asked for.
    pub fn list<'r>(
        &mut self,
        area: Rect,
        length: usize,
        selection: Option<usize>,
        row: impl Fn(usize) -> Row<'r>,
    ) {
        let (theme, height) = (self.theme, usize::from(area.height));
        let selected = selection.unwrap_or(0);
        let (mut lines, mut selected_line) = (Vec::new(), 0);
        for index in selected.saturating_sub(height)..length.min(selected + height) {
            let Row { heading, label: (label_role, label), mark: (mark_role, mark) } = row(index);
            if let Some(heading) = heading {
                lines.extend((index > 0).then(Line::default));
                lines.push(theme.span(Role::Heading, format!(" {heading}")).into());
            }
            if index == selected {
                selected_line = lines.len();
            }
            let role = |role| if Some(index) == selection { Role::Selected } else { role };
            let mark = elide_end(&mark, usize::from(area.width) / 2);
            let room = usize::from(area.width).saturating_sub(mark.width() + 2);
            let label = elide_end(label, room.saturating_sub(usize::from(!mark.is_empty())));
            let label = format!(" {label}{}", " ".repeat(room.saturating_sub(label.width())));
            lines.push(
                vec![theme.span(role(label_role), label), theme.span(role(mark_role), mark + " ")]
                    .into(),
            );
        }
        let first =
            selected_line.saturating_sub(height / 2).min(lines.len().saturating_sub(height));
        self.lines(area, lines.into_iter().skip(first));
    }
}
