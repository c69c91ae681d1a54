//! Share: a few ways to pass a game on, each with a look at what a friend will get.

mod preview;
mod words;

use std::path::{Path, PathBuf};

use crate::model::share::{Offer, Snippet, Subject};
use crate::rules::level::tidy_line;
use crate::ui::popups::ask_where_to_save;
use crate::ui::prelude::*;
use preview::{Card, excerpt};

const LARGEST: Size = Size::new(110, 40);
const LIST_WIDTH: u16 = 28;
/// The list gives up columns down to this, if the map then fits in larger tiles.
const NARROWEST_LIST: u16 = 18;
const NARROWEST_PREVIEW: u16 = 22;
const LOWEST_MAP: u16 = 5;
/// Of a code, until it is copied.
const GLIMPSED_ROWS: u16 = 2;
const ABOUT: &str = "Whoever gets a challenge or a replay can paste it into Beast, on the title \
    screen, in a list or in a game. Where there is no desktop, as over SSH, the terminal is asked \
    to copy, and some ignore that. Then select the text here, or after leaving, when it is printed \
    whole.";

type GifJob = Job<Result<Vec<u8>, Error>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Choice {
    Offer(Offer),
    /// The second page.
    More,
    Sign,
}

pub struct Share {
    subject: Subject,
    shows_more: bool,
    choices: Vec<Choice>,
    selected: usize,
    /// The text of the selected choice, if it is one to copy.
    snippet: Option<Result<String, Error>>,
    card: Option<Card>,
    /// The GIF that is being made, and its file.
    gif: Option<(GifJob, PathBuf)>,
    /// What came of the latest choice.
    outcome: Option<(Role, String)>,
}

impl Share {
    pub fn new(subject: Subject, context: &Context) -> Self {
        let (choices, snippet, card, gif, outcome) = Default::default();
        let mut share =
            Self { subject, shows_more: false, choices, selected: 0, snippet, card, gif, outcome };
        share.turn_page(false, context);
        share
    }

    fn turn_page(&mut self, shows_more: bool, context: &Context) {
        let others = self.subject.other_offers();
        let (offers, last) = match shows_more {
            true => (others, Some(Choice::Sign)),
            false => (self.subject.main_offers(), (!others.is_empty()).then_some(Choice::More)),
        };
        self.choices = offers.into_iter().map(Choice::Offer).chain(last).collect();
        self.shows_more = shows_more;
        self.select(0, context);
    }

    fn select(&mut self, index: usize, context: &Context) {
        (self.selected, self.outcome) = (index, None);
        let (choice, sender) = (self.choices[index], context.sender());
        self.snippet = match choice {
            Choice::Offer(Offer::Copy(kind)) => Some(self.subject.snippet(kind, &sender)),
            _ => None,
        };
        let pictured = match choice {
            Choice::Offer(offer) => offer,
            Choice::More => Offer::File,
            Choice::Sign => Offer::Copy(Snippet::Challenge),
        };
        self.card = Card::of(&self.subject, pictured, &sender);
    }

    fn choose(&mut self, context: &mut Context) -> Handled {
        let offer = match self.choices[self.selected] {
            Choice::Offer(offer) => offer,
            Choice::Sign => return Self::ask_name(context),
            Choice::More => {
                self.turn_page(true, context);
                return Ok(Request::Stay);
            }
        };
        match (offer, &self.snippet) {
            (Offer::Copy(kind), Some(Ok(text))) => {
                if kind == Snippet::Challenge {
                    context
                        .store
                        .report_failure("This challenge", self.subject.note_sent(&context.store));
                }
                self.report(context.copy(text))
            }
            (Offer::Copy(_), _) => {}
            (Offer::Gif, _) => match self.subject.film() {
                Ok(_) => return self.ask_to_save("gif", context),
                Err(error) => self.report(Err(error)),
            },
            (Offer::File, _) => return self.ask_to_save("toml", context),
            (Offer::Keep, _) => {
                let words = "Kept. It is under More, then Your levels, on the title screen.";
                self.report(self.subject.keep(&context.store).map(|_| words.to_owned()));
            }
        }
        Ok(Request::Stay)
    }

    fn ask_name(context: &Context) -> Handled {
        let before = context.store.author();
        let field = Field::new(before.as_deref().unwrap_or_default());
        let question = "Friends see it on your challenges. Leave it blank to send none.";
        Prompt::line("Your name", question, field, move |share: &mut Self, typed, context| {
            context.store.note_author_change(before.as_deref(), tidy_line(&typed).as_deref())?;
            share.turn_page(false, context);
            Ok(Request::Stay)
        })
    }

    /// A browser decides for itself where a download goes.
    fn ask_to_save(&mut self, extension: &str, context: &Context) -> Handled {
        let name = self.subject.file_name(extension);
        if context.host.is_browser() {
            self.save(name.as_ref(), context);
            return Ok(Request::Stay);
        }
        let field = Field::proposing(&name);
        ask_where_to_save(name, field, |share: &mut Self, path, context| {
            share.save(&path, context);
            Ok(Request::Stay)
        })
    }

    fn save(&mut self, path: &Path, context: &Context) {
        let is_gif = self.choices[self.selected] == Choice::Offer(Offer::Gif);
        match self.subject.film().ok().filter(|_| is_gif) {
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

    /// What came of a choice, with the whole of a code so that it can be selected.
    fn news(&self, ui: Ui<'_>, room: Size) -> Lines {
        match (self.gif.as_ref().map(|(job, _)| job.percent()), &self.outcome, &self.snippet) {
            (Some(percent), ..) => {
                let back = ui.keys.label(Anywhere::Back);
                let words = format!("Making the GIF: {percent}%. {back} stops.");
                ui.wrapped(Role::Strong, &words, room.width)
            }
            (_, Some((role, words)), snippet) => {
                let mut lines = ui.wrapped(*role, words, room.width);
                if let (Some(_), Some(Ok(code))) = (&self.card, snippet) {
                    let height = room.height.saturating_sub(lines.len() as u16);
                    lines.extend(excerpt(ui, Role::Text, code, Size { height, ..room }));
                }
                lines
            }
            (.., Some(Err(error))) => ui.problem(error, room.width),
            _ => Vec::new(),
        }
    }

    fn list_width(&self, body: Rect) -> u16 {
        let spare =
            self.card.as_ref().map(|card| body.width.saturating_sub(card.roomy_width() + 1));
        match spare {
            _ if body.width < LIST_WIDTH + NARROWEST_PREVIEW => body.width,
            Some(spare @ NARROWEST_LIST..LIST_WIDTH) if !self.shows_more => spare,
            _ => LIST_WIDTH,
        }
    }

    /// The list, and under it the words of the selected choice. Returns the room that is left.
    fn draw_choices(&self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect) -> Rect {
        let length = self.choices.len();
        let describe = |index: usize| words::describe(self.choices[index], &self.subject);
        let rows = [Constraint::Length(length as u16), Constraint::Fill(1)];
        let [list, below] = Layout::vertical(rows).spacing(1).areas(area);
        let row = |index| Row::new(Role::Text, describe(index).0, (Role::Text, String::new()));
        RowList { ui, length, selection: Some(self.selected), row: &row }.draw(frame, list);

        let below = below.inner(Margin::new(1, 0));
        let glimpse = match (&self.card, &self.snippet) {
            (Some(_), Some(Ok(code))) => {
                let code = code.split(' ').next_back().unwrap_or(code);
                excerpt(ui, Role::Faint, code, Size::new(below.width, GLIMPSED_ROWS))
            }
            _ => Vec::new(),
        };
        let parts = [
            self.card.as_ref().map(|card| card.words(ui, below.width)).unwrap_or_default(),
            ui.wrapped(Role::Text, describe(self.selected).1, below.width),
            glimpse,
        ];
        ui.say_lines(&parts[..2].concat());
        let parts = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty()));
        let words = Text::from(parts.join(&Line::default()));
        let used = area.height.min((length + words.height() + 2) as u16);
        frame.render_widget(words, below);
        Rect { y: area.y + used, height: area.height - used, ..area }
    }
}

impl Screen for Share {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        let keys = context.keys();
        match message {
            Message::Back if self.gif.is_some() => (self.gif, self.outcome) = (None, None),
            Message::Back if self.shows_more => self.turn_page(false, context),
            Message::Key(_) | Message::Select(_) if self.gif.is_some() => return Ok(Request::Pass),
            Message::Select(index) if index < self.choices.len() => self.select(index, context),
            Message::Key(key) if keys.confirms(key) => return self.choose(context),
            Message::Key(key) => match keys.action::<InMenu>(key) {
                Some(action) => self
                    .select(moved(self.selected, action.distance(), self.choices.len()), context),
                None if keys.action(key) == Some(InPlay::Share) => return Ok(Request::Back),
                None => return Ok(Request::Pass),
            },
            Message::Help => {
                let own = [InMenu::Up, InMenu::Down, InMenu::Choose].map(|it| keys.hint(it));
                return Dialog::guide(ABOUT, own);
            }
            Message::Tick => {
                if let Some((job, path)) = &mut self.gif
                    && let Some(gif) = job.take()
                {
                    let path = path.clone();
                    self.write(&path, gif, context);
                }
            }
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let keys = ui.keys;
        let verb = match self.choices[self.selected] {
            Choice::Offer(Offer::Copy(_)) => "copy",
            Choice::Offer(Offer::Gif | Offer::File) => "save",
            Choice::Offer(Offer::Keep) => "keep",
            Choice::More | Choice::Sign => "choose",
        };
        let hints = [
            (keys.confirm_label(), verb),
            keys.move_hint(),
            keys.hint(Anywhere::Back),
            keys.hint(Anywhere::Help),
        ];
        let heading = &format!("Share {}", elide_end(&self.subject.title(), 40));
        let body = Page { largest: LARGEST, heading, aside: "", hints: &hints }.draw(frame, ui);

        let [list, side] = beside(body, self.list_width(body), 1);
        let below = self.draw_choices(frame, ui, list);
        let side = if side.is_empty() { below } else { side };
        match (&self.card, &self.snippet) {
            (Some(card), _) if side.height >= LOWEST_MAP => card.draw_map(frame, ui, side),
            (None, Some(Ok(text))) => {
                let side = side.inner(Margin::new(1, 0));
                let lines = excerpt(ui, Role::Strong, text, side.as_size());
                frame.render_widget(Text::from(lines), side)
            }
            _ => {}
        }

        let free = body.height.saturating_sub(self.choices.len() as u16).max(1);
        let news = self.news(ui, Size::new(body.width.saturating_sub(2), free));
        ui.say_lines(&news[..news.len().min(1)]);
        let height = body.height.min(news.len() as u16);
        let foot = Rect { y: body.bottom() - height, height, ..body };
        frame.render_widget(Wipe, foot);
        frame.render_widget(Text::from(news), foot.inner(Margin::new(1, 0)));
    }
}
