//! A column of rows, at most one of them selected, under optional headings.

use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::{Target, Ui, elide_end};
use crate::model::store::{Progress, Seal};
use crate::ui::theme::Role;

/// Where the cursor of any list goes from `selected`. A single step past one end comes in at the
/// other, and a longer one stops at the end.
pub fn moved(selected: usize, distance: isize, length: usize) -> usize {
    let last = length.saturating_sub(1);
    match distance {
        -1 if selected == 0 => last,
        1 if selected == last => 0,
        _ => selected.saturating_add_signed(distance).min(last),
    }
}

/// The choice that the cursor goes to from `current`.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, distance: isize) -> T {
    let place = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[moved(place, distance, choices.len())]
}

#[derive(Clone)]
pub struct Row {
    /// Starts a new section above this row.
    heading: Option<String>,
    label: (Role, String),
    /// Shown at the right.
    tag: (Role, String),
}

impl Row {
    pub fn new(role: Role, label: impl Into<String>, tag: (Role, String)) -> Self {
        Self { heading: None, label: (role, label.into()), tag }
    }

    pub fn under(self, heading: Option<impl Into<String>>) -> Self {
        Self { heading: heading.map(Into::into), ..self }
    }
}

/// Keeps the selected row near the middle. Unlike ratatui's `List`, it asks only for rows that
/// could be in view, since a folder can hold any number.
pub struct RowList<'a> {
    pub ui: Ui<'a>,
    pub length: usize,
    pub selection: Option<usize>,
    pub row: &'a dyn Fn(usize) -> Row,
}

impl RowList<'_> {
    /// A click chooses a row. The terminal's cursor rests on the selection.
    pub fn draw(&self, frame: &mut Frame<'_>, area: Rect) {
        self.draw_part(frame, area, &Some);
        self.selection.inspect(|&index| self.ui.outline.set_selection(index, self.length));
    }

    /// The same for one column of a longer list. `item` gives a row's index in that, if it has one.
    pub fn draw_part(
        &self,
        frame: &mut Frame<'_>,
        area: Rect,
        item: &dyn Fn(usize) -> Option<usize>,
    ) {
        let Ui { theme, outline, .. } = self.ui;
        let (height, selected) = (usize::from(area.height), self.selection.unwrap_or(0));
        let (mut lines, mut items, mut selected_line) = (Vec::new(), Vec::new(), 0);
        for index in selected.saturating_sub(height)..self.length.min(selected + height) {
            let row = (self.row)(index);
            if let Some(heading) = &row.heading {
                lines.extend((index > 0).then(Line::default));
                lines.push(theme.span(Role::Heading, format!(" {heading}")).into());
            }
            if index == selected {
                selected_line = lines.len();
            }
            if Some(index) == self.selection {
                outline.say(&format!("{} {}", row.label.1, row.tag.1));
            }
            items.extend(item(index).map(|item| (lines.len(), item)));
            lines.push(self.line(row, Some(index) == self.selection, area.width.into()));
        }
        let first =
            selected_line.saturating_sub(height / 2).min(lines.len().saturating_sub(height));
        if self.selection.is_some() {
            frame.set_cursor_position((area.x, area.y + (selected_line - first) as u16));
        }
        for (line, item) in items {
            let place = line.checked_sub(first).and_then(|line| area.rows().nth(line));
            outline.on_click(place.unwrap_or_default(), Target::choose(item));
        }
        frame.render_widget(Text::from(lines.split_off(first)), area);
    }

    fn line(&self, row: Row, is_selected: bool, width: usize) -> Line<'static> {
        let Row { label: (label_role, label), tag: (tag_role, tag), .. } = row;
        let span =
            |role, text| self.ui.theme.span(if is_selected { Role::Selected } else { role }, text);
        let tag = elide_end(&tag, width / 2);
        let room = width.saturating_sub(tag.width() + 2);
        let label = elide_end(&label, room.saturating_sub(usize::from(!tag.is_empty())));
        let label = format!(" {label}{}", " ".repeat(room.saturating_sub(label.width())));
        Line::from(vec![span(label_role, label), span(tag_role, tag + " ")])
    }
}

/// How a level stands: any sealed mark, the player's best, then par, then a sign.
pub fn progress_tag(
    progress: Progress,
    seal: Option<Seal>,
    par: Option<usize>,
    is_begun: bool,
) -> (Role, String) {
    let (role, best, sign) = match progress {
        Progress::Best(best) if progress.is_at_par(par) => (Role::Heading, best.to_string(), '★'),
        Progress::Best(best) => (Role::Good, best.to_string(), '✓'),
        Progress::Helped => (Role::Text, "helped".to_owned(), '✓'),
        Progress::Seen => (Role::Faint, "seen".to_owned(), ' '),
        Progress::NotWon => (Role::Faint, par.map_or("", |_| "–").to_owned(), ' '),
    };
    let sign = if is_begun && sign != '★' { '►' } else { sign };
    let joint = if matches!(progress, Progress::Helped | Progress::Seen) { ", par " } else { "/" };
    let par = par.map(|par| format!("{joint}{par:<2}")).unwrap_or_default();
    let seal = seal.map(|seal| format!("{} ", seal.sign())).unwrap_or_default();
    (role, format!("{seal}{best}{par} {sign}"))
}
