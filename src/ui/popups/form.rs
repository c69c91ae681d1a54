//! A form in a box, which stays open and says why if its answer is refused.

use ratatui::prelude::*;

use super::{OnAnswer, Reply, reply};
use crate::base::text::Error;
use crate::ui::context::Context;
use crate::ui::keys::{Anywhere, Characters, InForm};
use crate::ui::screen::{Handled, Message, Needs, Request, Screen};
use crate::ui::theme::Role;
use crate::ui::widgets::{Field, Form, Popup, Ui};

pub struct Prompt {
    title: &'static str,
    question: &'static str,
    form: Form,
    refusal: Option<Error>,
    reply: Reply<Form>,
}

impl Prompt {
    /// Opens `form`. When it is entered, `then` is given it, and an error there keeps it open.
    pub fn form<S: Screen>(
        title: &'static str,
        form: Form,
        then: impl OnAnswer<S, Form>,
    ) -> Handled {
        Ok(Request::open(Self { title, question: "", form, refusal: None, reply: reply(then) }))
    }

    /// The same for one line of text under a question.
    pub fn line<S: Screen>(
        title: &'static str,
        question: &'static str,
        field: Field,
        then: impl OnAnswer<S, String>,
    ) -> Handled {
        let reply =
            reply(|screen: &mut S, form: Form, context| then(screen, form.text(""), context));
        let form = Form::default().line("", field);
        Ok(Request::open(Self { title, question, form, refusal: None, reply }))
    }
}

impl Screen for Prompt {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        match message {
            Message::Key(key) if self.form.on_key(key, context.keys()) => {}
            Message::Key(key)
                if matches!(context.keys().action(key), Some(InForm::Enter | InForm::Start)) =>
            {
                return Ok((self.reply)(self.form.clone()));
            }
            Message::Select(index) => self.form.select(index),
            Message::Paste(text) => self.form.paste(text),
            Message::Refused(error) => {
                self.refusal = Some(error.clone());
                self.form.focus_on_fault();
            }
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }

    fn needs(&self) -> Needs {
        Needs { characters: Characters::Type, ..Needs::popup() }
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let (keys, width, fields) = (ui.keys, Popup::room(frame.area()).width, self.form.height());
        let question = ui.wrapped(Role::Text, self.question, width);
        let asked = if self.question.is_empty() { 0 } else { question.len() + 1 };
        let problem = self.refusal.as_ref().map_or_else(Vec::new, |error| ui.problem(error, width));
        let mut hints = vec![(keys.label(InForm::Enter), "done")];
        hints.extend((fields > 1).then(|| keys.hint(InForm::Next)));
        hints.push((keys.label(Anywhere::Back), "cancel"));
        let rows = asked + fields + 1 + problem.len();
        let body = Popup { title: self.title, rows, hints: &hints }.draw(frame, ui);

        // In a low window the question gives way to the answer, and the gap to a refusal.
        let gap = u16::from(rows <= body.height.into());
        let (asked, fields) = ((asked as u16).min(body.height.saturating_sub(1)), fields as u16);
        let rows = |from, height| Rect { y: body.y + from, height, ..body }.intersection(body);
        ui.outline.say(self.question);
        frame.render_widget(Text::from(question), rows(0, asked));
        self.form.draw(frame, ui, rows(asked, fields));
        ui.say_lines(&problem);
        frame.render_widget(Text::from(problem), rows(asked + fields + gap, body.height));
    }
}
