//! Share: copy a game as text, or save it as a GIF or a file.

use std::path::{Path, PathBuf};

use crate::model::share::{Offer, Snippet, Subject};
use crate::ui::popups::ask_where_to_save;
use crate::ui::prelude::*;

const LARGEST: Size = Size::new(120, 44);
const LIST_WIDTH: u16 = 34;
const ABOUT: &str = "Whoever gets a level or a code can paste it into Beast, on the title screen, \
    in a list or in a game. Where there is no desktop, as over SSH, the terminal is asked to copy, \
    and some ignore that. Then select the text here, or after leaving, when it is printed whole.";

type GifJob = Job<Result<Vec<u8>, Error>>;

pub struct Share {
    subject: Subject,
    offers: Vec<Offer>,
    selected: usize,
    /// The text of the selected offer, if it is one to copy.
    snippet: Option<Result<String, Error>>,
    /// The GIF that is being made, and its file.
    gif: Option<(GifJob, PathBuf)>,
    /// What came of the latest choice.
    outcome: Option<(Role, String)>,
}

impl Share {
    pub fn new(subject: Subject) -> Self {
        let offers = subject.offers();
        let mut share =
            Self { subject, offers, selected: 0, snippet: None, gif: None, outcome: None };
        share.select(0);
        share
    }

    fn select(&mut self, index: usize) {
        (self.selected, self.outcome) = (index, None);
        self.snippet = match self.offers[index] {
            Offer::Copy(kind) => Some(self.subject.snippet(kind)),
            Offer::Gif | Offer::File | Offer::Keep => None,
        };
    }

    fn choose(&mut self, context: &mut Context) -> Handled {
        let ask = |name: String| {
            let field = Field::proposing(&name);
            ask_where_to_save(name, field, |share: &mut Self, path, context| {
                share.save(&path, context);
                Ok(Request::Stay)
            })
        };
        match (self.offers[self.selected], &self.snippet) {
            (Offer::Copy(_), Some(Ok(text))) => self.report(context.copy(text)),
            (Offer::Copy(_), _) => {}
            (Offer::Gif, _) if let Err(error) = self.subject.film() => self.report(Err(error)),
            (Offer::Gif, _) => return ask(self.subject.file_name("gif")),
            (Offer::File, _) => return ask(self.subject.file_name("toml")),
            (Offer::Keep, _) => {
                let words = "Kept. It is under More, then Your levels, on the title screen.";
                self.report(self.subject.keep(&context.store).map(|_| words.to_owned()));
            }
        }
        Ok(Request::Stay)
    }

    fn save(&mut self, path: &Path, context: &Context) {
        match self.subject.film().ok().filter(|_| self.offers[self.selected] == Offer::Gif) {
            Some(film) => {
                let job = context.start(JobRequest::Gif(film), JobAnswer::try_as_gif);
                self.gif = Some((job, path.to_owned()));
            }
            None => {
                let text = self.subject.file_for(path);
                self.write(path, text.map(String::into_bytes), context);
            }
        }
    }

    fn write(&mut self, path: &Path, contents: Result<Vec<u8>, Error>, context: &Context) {
        let saved = contents.and_then(|contents| context.store.files.save_as(path, &contents));
        self.report(saved.map(|()| format!("Saved {}", text::shown(path))));
    }

    fn report(&mut self, outcome: Result<String, Error>) {
        self.gif = None;
        self.outcome = Some(match outcome {
            Ok(words) => (Role::Good, words),
            Err(error) => (Role::Bad, text::capitalised(&error.one_line())),
        });
    }

    fn news(&self, ui: Ui<'_>, width: u16) -> Lines {
        match (self.gif.as_ref().map(|(job, _)| job.percent()), &self.outcome) {
            (Some(percent), _) => {
                let back = ui.keys.label(Anywhere::Back);
                let words = format!("Making the GIF: {percent}%. {back} stops.");
                ui.wrapped(Role::Strong, &words, width)
            }
            (None, Some((role, words))) => ui.wrapped(*role, words, width),
            (None, None) => vec![Line::default()],
        }
    }

    fn label(&self, offer: Offer) -> &'static str {
        match (offer, &self.subject) {
            (Offer::Copy(Snippet::Message), Subject::Pack { .. }) => "Copy the pack",
            (Offer::Copy(Snippet::Result), _) => "Copy the result",
            (Offer::Copy(Snippet::Message), _) => "Copy the level with its moves",
            (Offer::Copy(Snippet::Moves), _) => "Copy the moves alone",
            (Offer::Copy(Snippet::Code), _) => "Copy the code",
            (Offer::Copy(Snippet::CodeWithoutMoves), _) => "Copy the code without moves",
            (Offer::Gif, _) => "Save a GIF…",
            (Offer::File, _) => "Save a file…",
            (Offer::Keep, _) => "Keep it among your levels",
        }
    }

    fn purpose(&self, offer: Offer) -> &'static str {
        match (offer, &self.subject) {
            (Offer::Copy(Snippet::Result), Subject::Arcade(_)) => {
                "With the command for the same game."
            }
            (Offer::Copy(Snippet::Result), _) => "How you did. It gives no move away.",
            (Offer::Copy(Snippet::Message), _) => "Text for a chat. Pasted into Beast, it opens.",
            (Offer::Copy(Snippet::Moves), _) => "For someone who has the level open already.",
            (Offer::Copy(Snippet::Code), _) => "One line that holds the level and your game.",
            (Offer::Copy(Snippet::CodeWithoutMoves), _) => "A challenge that gives nothing away.",
            (Offer::Gif, _) => "A film of the game, for anyone to watch.",
            (Offer::File, Subject::Arcade(_)) => "A recording, which Beast replays.",
            (Offer::File, _) => "With any nudge and solution. TOML, or plain text in a .txt.",
            (Offer::Keep, _) => "As it came, to play again from the title screen.",
        }
    }
}

impl Screen for Share {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        let keys = context.keys();
        match message {
            Message::Back if self.gif.is_some() => (self.gif, self.outcome) = (None, None),
            Message::Key(_) | Message::Select(_) if self.gif.is_some() => return Ok(Request::Pass),
            Message::Select(index) => self.select(index),
            Message::Key(key) if keys.confirms(key) => return self.choose(context),
            Message::Key(key) if let Some(action) = keys.action::<InMenu>(key) => {
                self.select(moved(self.selected, action.distance(), self.offers.len()))
            }
            Message::Key(key) if keys.action(key) == Some(InPlay::Share) => {
                return Ok(Request::Back);
            }
            Message::Help => {
                let own = [InMenu::Up, InMenu::Down, InMenu::Choose].map(|it| keys.hint(it));
                return Dialog::guide(ABOUT, own);
            }
            Message::Tick
                if let Some((job, path)) = &mut self.gif
                    && let Some(gif) = job.take() =>
            {
                let path = path.clone();
                self.write(&path, gif, context);
            }
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let (keys, offer) = (ui.keys, self.offers[self.selected]);
        let verb = match offer {
            Offer::Copy(_) => "copy",
            Offer::Gif | Offer::File => "save",
            Offer::Keep => "keep",
        };
        let hints = [
            (keys.confirm_label(), verb),
            keys.move_hint(),
            keys.hint(Anywhere::Back),
            keys.hint(Anywhere::Help),
        ];
        let heading = format!("Share {}", elide_end(&self.subject.title(), 40));
        let (heading, aside) = (&heading, &self.subject.extent());
        let body = Page { largest: LARGEST, heading, aside, hints: &hints }.draw(frame, ui);

        let rows = self.offers.len() as u16;
        let [top, below] = Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)])
            .spacing(u16::from(body.height > rows + 2))
            .areas(body);
        let [list, side] = beside(top, LIST_WIDTH, 0);
        let label = |index: usize| self.label(self.offers[index]);
        let row = |index| Row::new(Role::Text, label(index), (Role::Text, String::new()));
        RowList { ui, length: self.offers.len(), selection: Some(self.selected), row }
            .draw(frame, list);
        let side = side.inner(Margin::new(2, 0));
        let purpose = ui.paragraph(Role::Faint, self.purpose(offer), side.width, rows.into());
        frame.render_widget(Text::from_iter(purpose), side);

        let below = below.inner(Margin::new(1, 0));
        let mut lines = self.news(ui, below.width);
        ui.say_lines(&lines);
        let room = Size::new(below.width, below.height.saturating_sub(lines.len() as u16));
        lines.extend(match &self.snippet {
            Some(Ok(text)) => excerpt(ui, text, room),
            Some(Err(error)) => ui.problem(error, below.width),
            None => Vec::new(),
        });
        frame.render_widget(Text::from_iter(lines), below);
    }
}

/// As much of `text` as fits. A long line is broken anywhere, which does not harm a code.
fn excerpt(ui: Ui<'_>, text: &str, room: Size) -> Lines {
    let width = usize::from(room.width).max(1);
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let rows = textwrap::wrap(text, options);
    let height = usize::from(room.height);
    let shown = if rows.len() > height { height.saturating_sub(1) } else { height };
    let more = rows.len().checked_sub(shown).filter(|&more| more > 0);
    let more =
        more.map(|more| ui.theme.span(Role::Faint, format!("and {}", count(more, "more line"))));
    let rows = rows.iter().take(shown).map(|row| ui.theme.span(Role::Text, row.to_string()));
    rows.chain(more).map(Line::from).collect()
}
