//! The arcade's menu: the letters with their rules, and the high scores.

mod view;

use std::time::{Duration, Instant};

use ratatui::prelude::*;

use super::help::ArcadeHelp;
use super::{Arcade, ArcadeReplay};
use crate::arcade::{Letter, Letters, Parameter, Recording, Reel, Setup};
use crate::chance::fresh_seed;
use crate::level::{Origin, caption};
use crate::store::Score;
use crate::text::Error;
use crate::tui::context::Context;
use crate::tui::keys::{Dial, Global, Key};
use crate::tui::screen::{Request, Screen};
use crate::tui::screens::{Dialog, Loading};
use crate::tui::widgets::{Prompt, Reply, Ui, cycle};

const LONGEST_NAME: usize = 16;
/// Keys that come this soon after a question were meant for the screen before it.
const DEAFNESS: Duration = Duration::from_millis(300);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Row {
    Continue,
    Start { players: usize },
    Rule(Parameter),
    Score(usize),
}

pub struct Lobby {
    letter: Letter,
    letters: Letters,
    scores: Vec<Score>,
    row: Row,
    unfinished: Option<Recording>,
    /// The scores of the game that has just ended.
    fresh: Vec<Score>,
    /// Which of them is being signed, and since when.
    signing: Option<(usize, Prompt, Instant)>,
}

impl Lobby {
    /// A faulty table of the player's own letters is reported, and the others can be played.
    pub fn open(letter: Letter, context: &Context) -> Request {
        Self::new(letter, context)
            .map_or_else(|error| Request::open(Dialog::new(error)), Request::open)
    }

    /// In place of a game, asking for a name for each of its `fresh` scores.
    pub(super) fn after_game(setup: &Setup, fresh: Vec<Score>, context: &Context) -> Request {
        let Ok(lobby) = Self::new(setup.letter, context) else { return Request::Back };
        let mut lobby = Self { fresh, ..lobby };
        if lobby.unfinished.is_none() {
            lobby.row = Row::Start { players: setup.players };
        }
        lobby.ask_to_sign(0, context);
        Request::Replace(Box::new(lobby))
    }

    fn new(letter: Letter, context: &Context) -> Result<Self, Error> {
        let letters = context.store.letters().or_else(|error| {
            context.store.report(format!("Your own letters are not in use: {}", error.in_brief()));
            Letters::built_in()
        })?;
        let unfinished = context.store.unfinished_arcade();
        let row = if unfinished.is_some() { Row::Continue } else { Row::Start { players: 1 } };
        let mut lobby = Self {
            letter,
            letters,
            scores: Vec::new(),
            row,
            unfinished,
            fresh: Vec::new(),
            signing: None,
        };
        lobby.read_scores(context);
        Ok(lobby)
    }

    fn rows(&self) -> Vec<Row> {
        let rules = Parameter::all().iter().copied().filter(|_| self.letter.is_custom());
        (self.unfinished.as_ref().map(|_| Row::Continue).into_iter())
            .chain([1, 2].map(|players| Row::Start { players }))
            .chain(rules.map(Row::Rule))
            .chain((0..self.scores.len()).map(Row::Score))
            .collect()
    }

    fn read_scores(&mut self, context: &Context) {
        self.scores = context.store.scores(self.letter).unwrap_or_else(|error| {
            context.store.report(format!("The high scores cannot be shown: {}", error.in_brief()));
            Vec::new()
        });
        if !self.rows().contains(&self.row) {
            self.row = Row::Start { players: 1 };
        }
    }

    /// A rule of the player's own, if one is selected, or else the letter.
    fn adjust(&mut self, step: isize, context: &Context) {
        if let Row::Rule(parameter) = self.row {
            let mut rules = self.letters.rules(self.letter);
            rules.adjust(parameter, step);
            self.letters.set(self.letter, rules);
            context
                .store
                .report_failure("This letter", context.store.keep_letter(self.letter, rules));
        } else {
            self.letter = cycle(&Letter::all().collect::<Vec<_>>(), self.letter, step);
            if self.row == Row::Continue {
                self.row = Row::Start { players: 1 };
            }
            self.read_scores(context);
        }
    }

    fn choose(&mut self, context: &Context) -> Result<Request, Error> {
        let start = |players| {
            let (letter, rules) = (self.letter, self.letters.rules(self.letter));
            Arcade::new(Reel::new(Setup { letter, rules, seed: fresh_seed(), players }))
        };
        let game = match self.row {
            Row::Continue => return Ok(Request::Replace(Arcade::resume(context))),
            Row::Start { players } => start(players),
            Row::Rule(_) => {
                self.adjust(1, context);
                return Ok(Request::Stay);
            }
            Row::Score(place) => {
                let file = Origin::File(context.store.recording_of(&self.scores[place])?);
                let watch = |reel, context: &Context| -> Box<dyn Screen> {
                    Box::new(ArcadeReplay::new(reel, context))
                };
                return Ok(Request::Open(Loading::screen(
                    context,
                    move || file.parse(Reel::load),
                    watch,
                )));
            }
        };
        Ok(Request::Replace(Box::new(game)))
    }

    fn ask_to_sign(&mut self, index: usize, context: &Context) {
        self.signing = self.fresh.get(index).map(|score| {
            let question =
                ["What is your name?", "What is player 1's name?", "What is player 2's name?"];
            let prompt = Prompt::new("A high score!", question[score.player as usize]);
            let proposal = context.store.last_name(score.player).unwrap_or_default();
            (index, prompt.proposing(&proposal), context.now)
        });
    }

    fn sign(&mut self, index: usize, name: Option<String>, context: &Context) {
        let score = &mut self.fresh[index];
        score.name = name.map_or_else(
            || Score::NAMELESS.to_owned(),
            |name| name.chars().take(LONGEST_NAME).collect(),
        );
        context.store.report_failure("This name", context.store.offer_score(self.letter, score));
        self.read_scores(context);
        self.row = self
            .scores
            .iter()
            .position(|score| *score == self.fresh[index])
            .map_or(self.row, Row::Score);
        self.ask_to_sign(index + 1, context);
    }
}

impl Screen for Lobby {
    fn on_key(&mut self, key: Key, context: &mut Context) -> Request {
        let keys = context.keys();
        if let Some((index, prompt, since)) = &mut self.signing {
            if !key.is_character() && context.now < *since + DEAFNESS {
                *since = context.now;
                return Request::Stay;
            }
            let index = *index;
            match prompt.on_key(key, keys, |typed| Ok(caption(typed))) {
                Reply::Typing => {}
                Reply::Pass => return Request::Pass,
                reply => self.sign(index, reply.accepted().flatten(), context),
            }
            return Request::Stay;
        }
        match keys.dials.action(key) {
            Some(Dial::Choose(step)) => self.row = cycle(&self.rows(), self.row, step),
            Some(Dial::Adjust(step)) => self.adjust(step, context),
            Some(Dial::Play) => {
                return self
                    .choose(context)
                    .unwrap_or_else(|error| Request::open(Dialog::new(error)));
            }
            _ if keys.global.action(key) == Some(Global::Help) => {
                return Request::open(Dialog::new(ArcadeHelp));
            }
            _ => return Request::Pass,
        }
        Request::Stay
    }

    fn on_paste(&mut self, text: &str, _context: &mut Context) -> Request {
        self.signing.iter_mut().for_each(|(_, prompt, _)| prompt.on_paste(text));
        Request::Stay
    }

    fn draw(&mut self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        self.draw_all(frame, ui);
        if let Some((_, prompt, _)) = &self.signing {
            prompt.draw(frame, ui);
        }
    }
}
