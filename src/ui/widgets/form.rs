//! Rows of values that the player steps through, and types or adjusts.

use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::{Field, Row, RowList, Target, Ui, moved};
use crate::ui::keys::{InForm, InValues, Key, Keymap, Pad};
use crate::ui::theme::Role;

/// Stands in a field for the end of a line.
const LINE_END: &str = "↵";

/// `K` names a row: by its label, or by a type of the screen that holds the values.
#[derive(Clone, Default)]
pub struct Form<K = &'static str> {
    rows: Vec<(K, Control)>,
    focus: usize,
}

#[derive(Clone)]
enum Control {
    /// With a test of its text.
    Line(Field, fn(&str) -> bool),
    Passage(Field),
    Choice(Vec<&'static str>, usize),
    Custom,
}

impl<K: Copy + PartialEq> Form<K> {
    /// With rows whose values are held by the screen. There must be at least one.
    pub fn of(rows: impl IntoIterator<Item = K>) -> Self {
        Self { rows: rows.into_iter().map(|row| (row, Control::Custom)).collect(), focus: 0 }
    }

    pub fn focus(&self) -> K {
        self.rows[self.focus].0
    }

    /// Does nothing if there is no such row.
    pub fn focus_on(&mut self, wanted: K) {
        self.focus = self.index_of(wanted).unwrap_or(self.focus);
    }

    pub fn index_of(&self, wanted: K) -> Option<usize> {
        self.rows.iter().position(|row| row.0 == wanted)
    }

    /// Gives the focus to the row of this index.
    pub fn select(&mut self, index: usize) {
        self.focus = index.min(self.rows.len() - 1);
    }

    /// Lets the wheel move the focus.
    pub fn note_selection(&self, ui: Ui<'_>) {
        ui.outline.set_selection(self.focus, self.rows.len());
    }

    /// A click in `area` gives the focus to `row`, and then presses `then`.
    pub fn on_click(&self, ui: Ui<'_>, area: Rect, row: K, then: Vec<Pad>) {
        if let Some(index) = self.index_of(row) {
            ui.outline.on_click(area, Target::Item(index, then));
        }
    }

    /// Moves the focus or changes a choice. Returns a change to a value that the screen holds.
    pub fn step(&mut self, action: InValues) -> Option<(K, isize)> {
        match (action, &mut self.rows[self.focus]) {
            (InValues::Move(by), _) => self.focus = moved(self.focus, by, self.rows.len()),
            (InValues::Adjust(by), (_, Control::Choice(all, at))) => {
                *at = moved(*at, by, all.len())
            }
            (InValues::Adjust(by), (row, Control::Custom)) => return Some((*row, by)),
            _ => {}
        }
        None
    }

    /// The rows that show in `area`, each with its place. A low area scrolls to the focus.
    pub fn visible_rows(&self, area: Rect) -> impl Iterator<Item = (K, Rect)> {
        let first = (self.focus + 1).saturating_sub(area.height.into());
        self.rows.iter().skip(first).map(|row| row.0).zip(area.rows())
    }

    pub fn draw_as_list(
        &self,
        frame: &mut Frame<'_>,
        ui: Ui<'_>,
        area: Rect,
        row: impl Fn(K) -> Row,
    ) {
        let (length, row) = (self.rows.len(), |index: usize| row(self.rows[index].0));
        RowList { ui, length, selection: Some(self.focus), row: &row }.draw(frame, area);
    }
}

/// Each method that adds a row gives it a label, by which its value is read.
impl Form {
    pub fn line(self, label: &'static str, field: Field) -> Self {
        self.tested(label, field, |_| true)
    }

    /// A line that takes the focus if the form is refused while `test` fails for it.
    pub fn tested(self, label: &'static str, field: Field, test: fn(&str) -> bool) -> Self {
        self.with(label, Control::Line(field, test))
    }

    /// Text that keeps its line breaks, though it is shown on one row.
    pub fn passage(self, label: &'static str, text: &str) -> Self {
        self.with(label, Control::Passage(Field::new(&on_one_row(text))))
    }

    pub fn choice(self, label: &'static str, options: &[&'static str], chosen: usize) -> Self {
        self.with(label, Control::Choice(options.to_vec(), chosen))
    }

    /// A row that takes the focus, but whose keys and contents are the caller's business.
    pub fn custom(self, label: &'static str) -> Self {
        self.with(label, Control::Custom)
    }

    fn with(mut self, label: &'static str, control: Control) -> Self {
        self.rows.push((label, control));
        self
    }

    /// What is typed in a row, or the option that is chosen there.
    pub fn text(&self, label: &str) -> String {
        match self.control(label) {
            Control::Line(field, _) => field.text().to_owned(),
            Control::Passage(field) => field.text().replace(LINE_END, "\n"),
            Control::Choice(options, chosen) => options[*chosen].to_owned(),
            Control::Custom => String::new(),
        }
    }

    fn control(&self, label: &str) -> &Control {
        self.rows.iter().find(|row| row.0 == label).map_or(&Control::Custom, |row| &row.1)
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Moves the focus to the first row that fails its test, if one does.
    pub fn focus_on_fault(&mut self) {
        let fails = |row: &(_, Control)| matches!(&row.1, Control::Line(field, test) if !test(field.text()));
        self.focus = self.rows.iter().position(fails).unwrap_or(self.focus);
    }

    /// Returns whether the key typed, chose an option or moved the focus.
    pub fn on_key(&mut self, key: Key, keys: &Keymap) -> bool {
        let control = &mut self.rows[self.focus].1;
        if let Control::Line(field, _) | Control::Passage(field) = control
            && field.on_key(key)
        {
            return true;
        }
        let is_choice = matches!(control, Control::Choice(..));
        self.step(match keys.action(key) {
            Some(InForm::Next) => InValues::Move(1),
            Some(InForm::Previous) => InValues::Move(-1),
            Some(InForm::Left) if is_choice => InValues::Adjust(-1),
            Some(InForm::Right) if is_choice => InValues::Adjust(1),
            _ => return false,
        });
        true
    }

    pub fn paste(&mut self, text: &str) {
        match &mut self.rows[self.focus].1 {
            Control::Line(field, _) => field.insert(text.trim()),
            Control::Passage(field) => field.insert(&on_one_row(text.trim())),
            Control::Choice(..) | Control::Custom => {}
        }
    }

    /// The columns before each value.
    pub fn indent(&self) -> u16 {
        let labels = self.rows.iter().filter(|row| !row.0.is_empty());
        labels.map(|row| row.0.width() as u16 + 2).max().unwrap_or(0)
    }

    pub fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect) {
        let (theme, indent) = (ui.theme, self.indent().min(area.width));
        for (label, row) in self.visible_rows(area) {
            let has_focus = label == self.focus();
            let chosen_role = if has_focus { Role::Selected } else { Role::Strong };
            let label_role = if has_focus { Role::Heading } else { Role::Faint };
            frame.render_widget(theme.span(label_role, label), row);
            let rest = Rect { x: row.x + indent, width: row.width - indent, ..row };
            self.on_click(ui, row, label, Vec::new());
            if has_focus {
                ui.outline.say(&format!("{label} {}", self.text(label)));
            }
            match self.control(label) {
                Control::Line(field, _) | Control::Passage(field) => {
                    field.draw(frame, ui, rest, has_focus)
                }
                Control::Choice(options, chosen) => {
                    let option = |(place, word)| match place == *chosen {
                        true => theme.span(chosen_role, format!("[{word}]")),
                        false => theme.span(Role::Faint, format!(" {word} ")),
                    };
                    let mut x = rest.x;
                    for (place, span) in options.iter().enumerate().map(option).enumerate() {
                        let area = Rect { x, width: span.width() as u16, ..rest };
                        let (area, way) = (
                            area.intersection(rest),
                            if place < *chosen { Pad::Left } else { Pad::Right },
                        );
                        self.on_click(ui, area, label, vec![way; place.abs_diff(*chosen)]);
                        frame.render_widget(span, area);
                        x += area.width;
                    }
                    if has_focus {
                        ui.put_cursor_on_selection(frame, rest);
                    }
                }
                Control::Custom => {}
            }
        }
    }
}

fn on_one_row(text: &str) -> String {
    text.replace("\r\n", LINE_END).replace(['\r', '\n'], LINE_END)
}
