//! A box that offers a few answers.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::{OnAnswer, Reply, reply};
use crate::ui::context::Context;
use crate::ui::keys::{Anywhere, InMenu};
use crate::ui::screen::{Handled, Message, Needs, Request, Screen};
use crate::ui::theme::Role;
use crate::ui::widgets::{Popup, Target, Ui, moved};

pub struct Question<T> {
    title: String,
    words: String,
    answers: Vec<(String, T)>,
    pub selected: usize,
    /// The answer that the key for going back gives. Without one, it only closes the box.
    pub on_back: Option<T>,
    /// The answer that the quit key gives. Without one, it does as it does everywhere.
    pub on_quit: Option<T>,
    /// For a game that is steered with letters, where a late one must not quit.
    pub ignores_letters: bool,
    /// Whether a paste closes the box and goes to the screen below.
    pub passes_pastes: bool,
}

/// A question on screen. It knows an answer by its index, so it is compiled once for every `T`.
struct OpenQuestion {
    title: String,
    words: String,
    labels: Vec<String>,
    selected: usize,
    on_back: Option<usize>,
    on_quit: Option<usize>,
    ignores_letters: bool,
    passes_pastes: bool,
    reply: Reply<usize>,
}

impl<T: Clone + 'static> Question<T> {
    /// The first answer starts selected, so it should be one that loses nothing.
    pub fn new(
        title: &str,
        words: impl Into<String>,
        answers: impl IntoIterator<Item = (impl Into<String>, T)>,
    ) -> Self {
        Self {
            title: title.to_owned(),
            words: words.into(),
            answers: answers.into_iter().map(|(label, answer)| (label.into(), answer)).collect(),
            selected: 0,
            on_back: None,
            on_quit: None,
            ignores_letters: false,
            passes_pastes: false,
        }
    }

    /// Opens it. `then` is given the answer.
    pub fn ask<S: Screen>(self, then: impl OnAnswer<S, T>) -> Handled {
        self.open(reply(then))
    }

    fn open(self, reply: Reply<T>) -> Handled {
        let Self { title, words, selected, ignores_letters, passes_pastes, .. } = self;
        let (labels, mut answers): (_, Vec<_>) = self.answers.into_iter().unzip();
        let mut add = |answer| {
            answers.push(answer);
            answers.len() - 1
        };
        let (on_back, on_quit) = (self.on_back.map(&mut add), self.on_quit.map(add));
        let reply =
            Box::new(move |index: usize| answers.get(index).cloned().map_or(Request::Pass, &reply));
        Ok(Request::open(OpenQuestion {
            title,
            words,
            labels,
            selected,
            on_back,
            on_quit,
            ignores_letters,
            passes_pastes,
            reply,
        }))
    }
}

impl Screen for OpenQuestion {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        let answer = match message {
            Message::Key(key) if context.keys().confirms(key) => Some(self.selected),
            Message::Key(key) => match context.keys().action::<InMenu>(key) {
                Some(action) => {
                    self.selected = moved(self.selected, action.distance(), self.labels.len());
                    return Ok(Request::Stay);
                }
                None if self.ignores_letters && key.is_character() => return Ok(Request::Stay),
                None => None,
            },
            Message::Select(index) => {
                self.selected = index;
                return Ok(Request::Stay);
            }
            Message::Paste(text) if self.passes_pastes => {
                let text = text.to_owned();
                return Ok(Request::Answer(Box::new(move |below, context| {
                    below.handle(Message::Paste(&text), context)
                })));
            }
            Message::Back => self.on_back,
            Message::Quit => self.on_quit,
            _ => None,
        };
        Ok(answer.map_or(Request::Pass, &self.reply))
    }

    fn needs(&self) -> Needs {
        Needs::popup()
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let (theme, keys) = (ui.theme, ui.keys);
        let mut lines = ui.wrapped(Role::Text, &self.words, Popup::room(frame.area()).width);
        lines.push(Line::default());
        let (first_answer, last_needed) = (lines.len(), lines.len() + self.selected);
        lines.extend(self.labels.iter().enumerate().map(|(index, label)| {
            let role = if index == self.selected { Role::Selected } else { Role::Text };
            Line::from(theme.span(role, format!(" {label} ")))
        }));
        let hints = [(keys.confirm_label(), "choose"), keys.move_hint(), keys.hint(Anywhere::Back)];
        let body = Popup { title: &self.title, rows: lines.len(), hints: &hints }.draw(frame, ui);
        let first = (last_needed + 1).saturating_sub(body.height.into());
        for (line, row) in (first..lines.len()).zip(body.rows()) {
            if let Some(index) = line.checked_sub(first_answer) {
                ui.outline.on_click(row, Target::choose(index));
            }
        }
        ui.outline.set_selection(self.selected, self.labels.len());
        ui.outline.say(&self.words);
        ui.say_lines(lines.get(last_needed..=last_needed).unwrap_or_default());
        frame.render_widget(Paragraph::new(lines).scroll((first as u16, 0)), body);
        frame.set_cursor_position((body.x, body.y + last_needed.saturating_sub(first) as u16));
    }
}
