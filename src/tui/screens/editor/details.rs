//! The form for a level's name, note, author and hatching turn.

use ratatui::prelude::*;

use crate::level::{Sketch, caption};
use crate::tui::keys::{Form, Global, Key, Keymap};
use crate::tui::theme::Role;
use crate::tui::widgets::{Field, Popup, Reply, Ui};

const LABELS: [&str; 4] = ["Name", "Note", "Author", "Hatch turn"];
const LABEL_WIDTH: u16 = 12;

pub struct Details {
    fields: [Field; LABELS.len()],
    focus: usize,
    is_refused: bool,
}

impl Details {
    pub fn of(sketch: &Sketch) -> Self {
        let hatch = Some(sketch.hatch.to_string());
        let fields = [&sketch.name, &sketch.note, &sketch.author, &hatch];
        let fields = fields.map(|words| Field::new(words.as_deref().unwrap_or_default()));
        Self { fields, focus: 0, is_refused: false }
    }

    /// Accepts with `sketch` as the form now describes it.
    pub fn on_key(&mut self, key: Key, keys: &Keymap, sketch: &Sketch) -> Reply<Sketch> {
        if self.fields[self.focus].on_key(key) {
            return Reply::Typing;
        }
        match keys.form.action(key) {
            Some(Form::Next) => self.focus = (self.focus + 1) % LABELS.len(),
            Some(Form::Previous) => self.focus = (self.focus + LABELS.len() - 1) % LABELS.len(),
            Some(Form::Enter | Form::Start) => {
                let [name, note, author, hatch] =
                    self.fields.each_ref().map(|field| caption(field.text()));
                if let Some(hatch) = hatch.and_then(|turn| turn.parse().ok()).filter(|&n| n > 0) {
                    return Reply::Accepted(Sketch { name, note, author, hatch, ..sketch.clone() });
                }
                (self.focus, self.is_refused) = (LABELS.len() - 1, true);
            }
            _ if keys.global.action(key) == Some(Global::Back) => return Reply::Cancelled,
            _ => return Reply::Pass,
        }
        Reply::Typing
    }

    pub fn on_paste(&mut self, text: &str) {
        self.fields[self.focus].insert(text.trim());
    }

    pub fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let (theme, keys) = (ui.theme, ui.keys);
        let hints = [
            (keys.form.label(Form::Enter), "done"),
            keys.form.hint(Form::Next),
            (keys.global.label(Global::Back), "cancel"),
        ];
        let body = Popup { title: "About the level", rows: LABELS.len() + 1, hints: &hints }
            .draw(frame, ui);
        let first = (self.focus + 1).saturating_sub(body.height.into());
        for (index, row) in (first..).zip(body.rows()) {
            if let Some((label, field)) = LABELS.get(index).zip(self.fields.get(index)) {
                let role = if index == self.focus { Role::Heading } else { Role::Faint };
                frame.render_widget(Line::from(theme.span(role, *label)), row);
                let indent = LABEL_WIDTH.min(row.width);
                let rest = Rect { x: row.x + indent, width: row.width - indent, ..row };
                field.draw(frame, ui, rest, index == self.focus);
            } else if self.is_refused {
                let refusal = "The turn on which eggs hatch is a whole number from 1 up.";
                frame.render_widget(theme.span(Role::Bad, refusal), row);
            }
        }
    }
}
