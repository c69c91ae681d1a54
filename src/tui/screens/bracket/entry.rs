//! The form that makes a new bracket.

use ratatui::prelude::*;

use super::BracketScreen;
use super::names::Names;
use crate::bracket::{Bracket, Order, Tournament, parse_names};
use crate::text::{self, Error, count};
use crate::tui::context::Context;
use crate::tui::keys::{Form, Global, Key};
use crate::tui::screen::{Request, Screen};
use crate::tui::screens::{Dialog, Guide};
use crate::tui::theme::Role;
use crate::tui::widgets::{
    BracketTree, Field, Notice, Page, Prompt, Reply, Scroll, Ui, cycle, elide_end,
};

const LARGEST: Size = Size::new(118, 36);
const FORM_WIDTH: u16 = 34;
const LABEL_WIDTH: u16 = 7;

const INVITATION: &str = "Type a name a line, or paste a list. The bracket appears here as you go.";
const ABOUT: &str = "Give two or more names: one a line, or one line with commas, or a list in \
    square brackets. If their number is not a power of two, the first get byes. Ranked takes the \
    list as a ranking, and keeps the best apart until the end.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Focus {
    Title,
    Order,
    Names,
}

pub struct EntryForm {
    title: Field,
    order: Order,
    names: Names,
    seed: u64,
    focus: Focus,
    file_prompt: Option<Prompt>,
    /// The bracket as typed so far. It is worked out on the way to a frame.
    preview: Option<Result<Bracket, Error>>,
    /// Why the last attempt to start failed.
    refusal: Option<Error>,
    is_leaving: bool,
}

impl EntryForm {
    pub fn new(order: Order, seed: u64) -> Self {
        Self {
            title: Field::default(),
            order,
            names: Names::default(),
            seed,
            focus: Focus::Names,
            file_prompt: None,
            preview: None,
            refusal: None,
            is_leaving: false,
        }
    }

    fn bracket(&self) -> Result<Bracket, Error> {
        Bracket::new(parse_names(&self.names.text())?, self.order, self.seed)
    }

    fn start(&mut self, context: &Context) -> Request {
        match self.bracket() {
            Ok(bracket) => {
                let name = Some(self.title.text().trim())
                    .filter(|title| !title.is_empty())
                    .map_or_else(|| title_for(&bracket), str::to_owned);
                Request::Replace(Box::new(BracketScreen::create(
                    Tournament { name, bracket },
                    context,
                )))
            }
            Err(error) => {
                self.focus = Focus::Names;
                if let Some(line) = error.line() {
                    self.names.go_to(line - 1);
                }
                self.refusal = Some(error);
                Request::Stay
            }
        }
    }

    fn act(&mut self, action: Form, context: &Context) -> Request {
        const FIELDS: [Focus; 3] = [Focus::Title, Focus::Order, Focus::Names];
        match (action, self.focus) {
            (Form::Enter, Focus::Names) if !self.names.is_past_the_end() => self.names.insert("\n"),
            (Form::Start, _) | (Form::Enter, Focus::Names) => return self.start(context),
            (Form::Next | Form::Enter, _) => self.focus = cycle(&FIELDS, self.focus, 1),
            (Form::Previous, _) => self.focus = cycle(&FIELDS, self.focus, -1),
            (Form::Left, _) => self.order = cycle(&Order::ALL, self.order, -1),
            (Form::Right, _) => self.order = cycle(&Order::ALL, self.order, 1),
            (Form::Load, _) => {
                self.file_prompt =
                    Some(Prompt::new("Load names", "The path of a text file with the names:"))
            }
        }
        Request::Stay
    }

    fn draw_fields(&self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect) {
        let theme = ui.theme;
        // A low window keeps the rows for the field that has the focus.
        let row = |focus| Constraint::Length((area.height >= 5 || self.focus == focus).into());
        let parts = [
            row(Focus::Title),
            row(Focus::Order),
            Constraint::Length((area.height >= 5).into()),
            Constraint::Fill(1),
        ];
        let [title, order, names_label, names] = Layout::vertical(parts).areas(area);
        let mut labelled = |row: Rect, label: &str, focus| {
            let role = if self.focus == focus { Role::Heading } else { Role::Faint };
            frame.render_widget(Line::from(theme.span(role, label)), row);
            Layout::horizontal([Constraint::Length(LABEL_WIDTH), Constraint::Fill(1)]).split(row)[1]
        };
        let (title, order) =
            (labelled(title, "Title", Focus::Title), labelled(order, "Order", Focus::Order));
        let tally = labelled(names_label, "Names", Focus::Names);

        if let Some(Ok(bracket)) = self.preview.as_ref().filter(|_| self.title.text().is_empty()) {
            frame.render_widget(Line::from(theme.span(Role::Faint, title_for(bracket))), title);
        }
        self.title.draw(frame, ui, title, self.focus == Focus::Title);
        let choice = |order: Order| match order == self.order {
            true if self.focus == Focus::Order => {
                theme.span(Role::Selected, format!("[{}]", order.word()))
            }
            true => theme.span(Role::Strong, format!("[{}]", order.word())),
            false => theme.span(Role::Faint, format!(" {} ", order.word())),
        };
        frame.render_widget(Line::from_iter(Order::ALL.map(choice)), order);
        if let Some(Ok(bracket)) = &self.preview {
            frame.render_widget(Line::from(count(bracket.entrants().len(), "entrant")), tally);
        }
        self.names.draw(frame, ui, names, self.focus == Focus::Names);
    }

    fn draw_preview(&self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect) {
        match (&self.refusal, &self.preview) {
            (None, Some(Ok(bracket))) => frame.render_widget(
                BracketTree { theme: ui.theme, bracket, scroll: Scroll::default(), cursor: None },
                area,
            ),
            (Some(error), _) => {
                frame.render_widget(Text::from_iter(ui.problem(error, area.width)), area)
            }
            (None, _) => frame.render_widget(
                Text::from_iter(ui.wrapped(Role::Text, INVITATION, area.width)),
                area,
            ),
        }
    }
}

impl Screen for EntryForm {
    fn on_key(&mut self, key: Key, context: &mut Context) -> Request {
        (self.preview, self.refusal) = (None, None);
        let was_leaving = std::mem::take(&mut self.is_leaving);
        if let Some(prompt) = &mut self.file_prompt {
            match prompt.on_key(key, context.keys(), read_names) {
                Reply::Typing => return Request::Stay,
                Reply::Pass => return Request::Pass,
                Reply::Cancelled => {}
                Reply::Accepted(names) => {
                    self.names.append(&names);
                    self.focus = Focus::Names;
                }
            }
            self.file_prompt = None;
            return Request::Stay;
        }
        let is_typed = match self.focus {
            Focus::Title => self.title.on_key(key),
            Focus::Names => self.names.on_key(key),
            Focus::Order => false,
        };
        match (context.keys().form.action(key), context.keys().global.action(key)) {
            _ if is_typed => Request::Stay,
            (Some(action), _) => self.act(action, context),
            (_, Some(Global::Help)) => Request::open(Dialog::new(Guide {
                about: ABOUT,
                keys: context.keys().form.described().collect(),
            })),
            (_, Some(Global::Back)) if !was_leaving && !self.names.is_empty() => {
                self.is_leaving = true;
                Request::Stay
            }
            // A stray letter must not quit and take the names with it.
            _ if key.is_character() => Request::Stay,
            _ => Request::Pass,
        }
    }

    fn on_paste(&mut self, text: &str, _context: &mut Context) -> Request {
        (self.preview, self.refusal) = (None, None);
        match &mut self.file_prompt {
            Some(prompt) => prompt.on_paste(text),
            None if self.focus == Focus::Title => self.title.insert(text.trim()),
            None => {
                self.names.insert(text);
                self.focus = Focus::Names;
            }
        }
        Request::Stay
    }

    fn tick(&mut self, _context: &Context) {
        if self.preview.is_none() {
            self.preview = Some(self.bracket());
        }
    }

    fn draw(&mut self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let keys = ui.keys;
        let enter = match self.focus {
            Focus::Names if self.names.is_past_the_end() => (keys.form.label(Form::Enter), "start"),
            Focus::Names => (keys.form.label(Form::Enter), "next name"),
            Focus::Order => (keys.form.label(Form::Left) + &keys.form.label(Form::Right), "change"),
            Focus::Title => (keys.form.label(Form::Enter), "next field"),
        };
        let back = keys.global.label(Global::Back);
        let hints = [
            enter,
            (keys.form.label(Form::Next), "title, order"),
            (keys.form.label(Form::Load), "load a file"),
            (back.clone(), "back"),
            (keys.global.label_for_typing(Global::Help), "help"),
        ];
        let body = Page { largest: LARGEST, heading: "New bracket", aside: "", hints: &hints }
            .draw(frame, ui);
        let room = body.inner(Margin::new(1, 0));
        if room.width >= FORM_WIDTH + 24 {
            let [form, side] =
                Layout::horizontal([Constraint::Length(FORM_WIDTH), Constraint::Fill(1)])
                    .spacing(2)
                    .areas(room);
            self.draw_fields(frame, ui, form);
            self.draw_preview(frame, ui, side);
        } else {
            self.draw_fields(frame, ui, room);
            if let Some(error) = &self.refusal {
                frame.render_widget(Notice::new(ui, &error.in_brief()), body);
            }
        }
        if self.is_leaving {
            frame.render_widget(
                Notice::new(
                    ui,
                    &format!("These names are not stored yet. {back} again drops them."),
                ),
                body,
            );
        }
        if let Some(prompt) = &self.file_prompt {
            prompt.draw(frame, ui);
        }
    }
}

/// A title that tells one untitled bracket from another.
fn title_for(bracket: &Bracket) -> String {
    let names = bracket.entrants();
    let [first, second] = [0, 1].map(|place| elide_end(&names[place], 16));
    match names.len() - 2 {
        0 => format!("{first} v {second}"),
        others => format!("{first}, {second} and {others} more"),
    }
}

/// The names in the file at a path as it would be typed to a shell, or dropped on the window.
fn read_names(typed: &str) -> Result<Vec<String>, Error> {
    let path = text::typed_path(typed);
    parse_names(&text::read_regular_file(&path)?).map_err(|error| error.in_file(text::shown(&path)))
}
