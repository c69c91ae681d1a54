//! The form that makes a new bracket.

use super::BracketScreen;
use super::import::{Addition, Import};
use super::names::Names;
use crate::base::text::Ambiguous;
use crate::model::play::BracketSession;
use crate::model::store::BracketForm;
use crate::rules::bracket::{Bracket, NameSource, Order, Roster, Tournament};
use crate::ui::prelude::*;

const LARGEST: Size = Size::new(118, 36);
const FORM_WIDTH: u16 = 34;

const INVITATION: &str = "Type a name a line, or paste a list. The bracket appears here as you go.";
const ABOUT: &str = "Type two or more names, one a line, or paste or load a list or a spreadsheet. \
    BYE is a bye at that place; otherwise the first in the list get any byes. Ranked takes the \
    list as a ranking, and keeps the best apart until the end.";

const TITLE: &str = "Title";
const ORDER: &str = "Order";
const NAMES: &str = "Names";

/// The bracket as typed so far.
struct TypedBracket {
    bracket: Bracket,
    /// Used if no title is typed.
    title: String,
}

pub struct EntryForm {
    form: Form,
    names: Names,
    seed: u64,
    /// Worked out before a frame is drawn, not for each key of a burst.
    preview: Option<Result<TypedBracket, Error>>,
    /// Why the last paste or attempt to start failed.
    refusal: Option<Error>,
    notice: Option<String>,
    /// Whether the list that is coming in ends its last line.
    import_ends_line: bool,
    /// What the store has, as far as this form knows.
    stored: BracketForm,
}

impl EntryForm {
    /// Starts with what was last typed, if that did not become a bracket.
    pub fn new(order: Order, seed: u64, store: &Store) -> Self {
        let stored = store.bracket_form().ok().flatten().unwrap_or_default();
        let mut names = Names::default();
        names.insert(&stored.names);
        Self {
            form: form(&stored.title, if order == Order::default() { stored.order } else { order }),
            notice: (!names.is_empty()).then(|| "Here are the names that you left.".to_owned()),
            names,
            seed,
            preview: None,
            refusal: None,
            import_ends_line: false,
            stored,
        }
    }

    fn order(&self) -> Order {
        let chosen = self.form.text(ORDER);
        Order::ALL.into_iter().find(|order| order.word() == chosen).unwrap_or_default()
    }

    fn contents(&self) -> BracketForm {
        let names = self.names.text().trim_end().to_owned() + "\n";
        let form = BracketForm { title: self.form.text(TITLE), order: self.order(), names };
        if form.is_blank() { BracketForm::default() } else { form }
    }

    fn clear(&mut self) {
        (self.form, self.names) = (form("", self.order()), Names::default());
    }

    /// The player sees the lines beside the bracket that they make, so none is a heading.
    fn roster(&self) -> Result<Roster, Error> {
        Roster::parse(&self.names.text(), &NameSource::EVERY_LINE)
    }

    fn preview(&self) -> Result<TypedBracket, Error> {
        let roster = self.roster()?;
        let bracket = roster.draw(self.order(), self.seed)?;
        Ok(TypedBracket { bracket, title: title_for(&roster) })
    }

    fn start(&mut self, context: &Context) -> Request {
        match self.preview() {
            Ok(TypedBracket { bracket, title }) => {
                let typed = self.form.text(TITLE).trim().to_owned();
                let name = if typed.is_empty() { title } else { typed };
                let session = BracketSession::create(Tournament { name, bracket }, &context.store);
                if session.is_stored() {
                    self.clear();
                }
                Request::replace(BracketScreen::new(session))
            }
            Err(error) => {
                self.form.focus_on(NAMES);
                if let Some(line) = error.line() {
                    self.names.go_to(line - 1);
                }
                self.refusal = Some(error);
                Request::Stay
            }
        }
    }

    fn import(&mut self, list: &str) -> Handled {
        self.import_ends_line = list.ends_with(['\n', '\r']);
        self.follow(Import::start(list, &self.roster().unwrap_or_default()))
    }

    fn follow(&mut self, import: Import) -> Handled {
        self.form.focus_on(NAMES);
        self.preview = None;
        match import {
            Import::Asking { list, question } => {
                return question.ask(move |form: &mut Self, answer, _| {
                    form.follow(Import::go_on(&list, answer, &form.roster().unwrap_or_default()))
                });
            }
            Import::Refused(error) => self.refusal = Some(error),
            Import::Ready(Addition { names, replaces_all, notice }) => {
                if replaces_all {
                    self.names = Names::default();
                }
                self.names.add(&names);
                if self.import_ends_line && !names.is_empty() {
                    self.names.insert("\n");
                }
                self.notice = notice;
            }
        }
        Ok(Request::Stay)
    }

    /// Whether pasted text is a list, and not a name or a line to be mended in the form.
    fn is_list(&self, pasted: &str) -> bool {
        let has_several = || match Roster::parse(pasted, &NameSource::Usual) {
            Ok(roster) => roster.entries.len() > 1,
            Err(error) => error.kind() == Ambiguous,
        };
        text::normalise(pasted).trim().contains('\n')
            || self.names.is_on_blank_line() && has_several()
    }

    fn on_key(&mut self, key: Key, context: &Context) -> Handled {
        let (keys, is_in_names) = (context.keys(), self.form.focus() == NAMES);
        if is_in_names && self.names.on_key(key) || self.form.on_key(key, keys) {
            return Ok(Request::Stay);
        }
        match keys.action(key) {
            Some(InForm::Enter) if !is_in_names => _ = self.form.step(InValues::Move(1)),
            Some(InForm::Enter) if !self.names.is_past_the_end() => self.names.insert("\n"),
            Some(InForm::Enter | InForm::Start) => return Ok(self.start(context)),
            Some(InForm::Load) => {
                context.host.pick_file();
                let question = "The path of a text file with the names:";
                return Prompt::line("Load names", question, Field::default(), Self::load);
            }
            // A stray letter must not quit.
            _ if key.is_character() && keys.action(key) != Some(Anywhere::Help) => {}
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }

    /// `path` is as it would be typed to a shell, or dropped on the window.
    fn load(&mut self, path: String, context: &mut Context) -> Handled {
        let files = &context.store.files;
        self.import(&(files.read_regular(&files.typed_path(&path))? + "\n"))
    }

    fn leave(&mut self, drops_all: bool, _context: &mut Context) -> Handled {
        if drops_all {
            self.clear();
        }
        Ok(Request::Back)
    }

    fn store(&mut self, store: &Store) {
        let contents = self.contents();
        let outcome = store.replace_bracket_form(&self.stored, &contents);
        if store.report_failure("This list", outcome).is_some() {
            self.stored = contents;
        }
    }

    fn draw_fields(&self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect) {
        // A low window keeps the rows for the field that has the focus.
        let (is_low, is_in_names) = (area.height < 5, self.form.focus() == NAMES);
        let rows = if is_low { u16::from(!is_in_names) } else { 3 };
        let [top, names] =
            Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)]).areas(area);
        if let Some(Ok(TypedBracket { bracket, title })) = self.preview.as_ref().filter(|_| !is_low)
        {
            let title = if self.form.text(TITLE).is_empty() { title } else { "" };
            let entrants = count(bracket.entrants().len(), "entrant");
            let lines = [ui.theme.span(Role::Faint, title), "".into(), entrants.into()];
            let values = Rect { x: top.x + self.form.indent(), ..top }.intersection(top);
            frame.render_widget(Text::from_iter(lines), values);
        }
        self.form.draw(frame, ui, top);
        self.form.on_click(ui, names, NAMES, Vec::new());
        self.names.draw(frame, ui, names, is_in_names);
    }

    fn draw_preview(&self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect) {
        let lines = match (&self.refusal, &self.preview) {
            (None, Some(Ok(it))) => {
                return BracketTree::preview(frame, ui.theme, &it.bracket, area);
            }
            (Some(error), _) => ui.problem(error, area.width),
            (None, _) => ui.wrapped(Role::Text, INVITATION, area.width),
        };
        frame.render_widget(Text::from(lines), area);
    }
}

impl Screen for EntryForm {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        if let Message::Key(_) | Message::Paste(_) = message {
            (self.preview, self.refusal, self.notice) = (None, None, None);
        }
        match message {
            Message::Key(key) => return self.on_key(key, context),
            Message::Select(index) => self.form.select(index),
            Message::Help => return Dialog::guide(ABOUT, context.keys().described::<InForm>()),
            Message::Back if !self.contents().is_blank() => {
                let answers = [("Keep it for later", false), ("Drop it", true)];
                let words = "What you typed is not a bracket yet.";
                return Question::new("Leave the form", words, answers).ask(Self::leave);
            }
            Message::Paste(text) if context.store.files.dropped(text).is_some() => {
                return self.load(text.to_owned(), context);
            }
            Message::Paste(text) if self.form.focus() == TITLE => self.form.paste(text),
            Message::Paste(text) if self.is_list(text) => return self.import(text),
            Message::Paste(text) => {
                self.form.focus_on(NAMES);
                self.names.insert(text);
            }
            Message::Layout(_) if self.preview.is_none() => self.preview = Some(self.preview()),
            Message::Store => self.store(&context.store),
            // Another window may have opened with these names, and changed or dropped them.
            Message::Closing if !self.stored.is_blank() => self.store(&context.store),
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }

    fn needs(&self) -> Needs {
        Needs {
            has_unstored_work: self.contents() != self.stored,
            characters: Characters::Type,
            ..Needs::default()
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let (keys, enter) = (ui.keys, ui.keys.label(InForm::Enter));
        let enter = match self.form.focus() {
            NAMES if self.names.is_past_the_end() => (enter, "start"),
            NAMES => (enter, "next name"),
            ORDER => (keys.labels(&[InForm::Left, InForm::Right]), "change"),
            _ => (enter, "next field"),
        };
        let hints = [
            enter,
            (keys.label(InForm::Next), "title, order"),
            (keys.label(InForm::Load), "load a file"),
            (keys.label(Anywhere::Back), "back"),
            (keys.label_for_typing(Anywhere::Help), "help"),
        ];
        let body = Page { largest: LARGEST, heading: "New bracket", aside: "", hints: &hints }
            .draw(frame, ui);
        let room = body.inner(Margin::new(1, 0));
        if room.width >= FORM_WIDTH + 24 {
            let [form, side] = beside(room, FORM_WIDTH, 2);
            self.draw_fields(frame, ui, form);
            self.draw_preview(frame, ui, side);
        } else {
            self.draw_fields(frame, ui, room);
            if let Some(error) = &self.refusal {
                frame.render_widget(Notice(ui, &error.one_line()), body);
            }
        }
        if let Some(notice) = &self.notice {
            frame.render_widget(Notice(ui, notice), body);
        }
    }
}

fn form(title: &str, order: Order) -> Form {
    let chosen = Order::ALL.iter().position(|&other| other == order).unwrap_or(0);
    let mut form = Form::default()
        .line(TITLE, Field::new(title))
        .choice(ORDER, &Order::ALL.map(Order::word), chosen)
        .custom(NAMES);
    form.focus_on(NAMES);
    form
}

/// A title that tells one untitled bracket from another.
fn title_for(roster: &Roster) -> String {
    let mut names = roster.entries.iter().flatten();
    let first_two: Vec<_> = names.by_ref().take(2).map(|name| elide_end(name, 16)).collect();
    match names.count() {
        0 => first_two.join(" v "),
        others => format!("{} and {others} more", first_two.join(", ")),
    }
}
