//! The arcade's menu: four difficulties or every letter with its rules, and the high scores.

mod view;

use super::help::arcade_help;
use super::live::Arcade;
use super::replay::ArcadeReplay;
use crate::base::chance::fresh_seed;
use crate::model::store::{Score, Table};
use crate::rules::arcade::{
    GameSpeed, Letter, Letters, Parameter, RecordedGame, Recording, Rules, Setup,
};
use crate::ui::prelude::*;
use crate::ui::screens::Loading;

/// The letters that the menu leads with, and what each is like.
const FEATURED: [(&str, &str); 4] = [
    ("A", "Two slow beasts, and time to think."),
    ("E", "Four beasts at a walk."),
    ("H", "Super-beasts, which only a wall can pin."),
    ("P", "Eggs, clever beasts and explosive walls."),
];

fn is_featured(letter: Letter) -> bool {
    FEATURED.iter().any(|&(name, _)| name == letter.name())
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum LobbyRow {
    Continue,
    Start { players: usize },
    AllLetters,
    Rule(Parameter),
    Daily,
    Speed,
    Score(usize),
}

pub struct Lobby {
    letter: Letter,
    /// Whether every letter is on offer, with its rules, in place of the four difficulties.
    shows_all: bool,
    speed: GameSpeed,
    form: Form<LobbyRow>,
    /// Whether the latest key chose a letter, so that the cursor belongs on it.
    is_picking_letter: bool,
    scores: Vec<Score>,
    unfinished: Option<Recording>,
    letters: Letters,
}

impl Lobby {
    pub fn open(letter: Letter, context: &Context) -> Handled {
        Self::new(letter, GameSpeed::USUAL, 1, &context.store).map(Request::open)
    }

    /// A game that gives way to this menu when the player leaves it.
    pub fn game(recorded: RecordedGame, context: &Context) -> Arcade {
        Arcade::new(recorded, Self::after_game, context)
    }

    /// The same for the stored unfinished game.
    pub fn resume(game: Recording, context: &Context) -> Box<dyn Screen> {
        Arcade::resume(game, Self::after_game, context)
    }

    fn after_game(setup: &Setup, context: &Context) -> Request {
        Self::new(setup.letter, setup.speed, setup.players, &context.store)
            .map_or(Request::Back, Request::replace)
    }

    /// A faulty table of the player's own letters is reported, and the others can be played.
    fn new(letter: Letter, speed: GameSpeed, players: usize, store: &Store) -> Result<Self, Error> {
        let letters = store.usable_letters()?;
        let unfinished = store.unfinished_arcade();
        let resume = unfinished.as_ref().map(|_| LobbyRow::Continue);
        let form = Form::of([resume.unwrap_or(LobbyRow::Start { players })]);
        let mut lobby = Self {
            letter,
            shows_all: !is_featured(letter),
            speed,
            form,
            is_picking_letter: false,
            scores: Vec::new(),
            unfinished,
            letters,
        };
        lobby.load_rows(store);
        Ok(lobby)
    }

    /// The rows that start or resume a game at a letter.
    fn starts(&self) -> impl Iterator<Item = LobbyRow> {
        let resume = self.unfinished.as_ref().map(|_| LobbyRow::Continue);
        resume.into_iter().chain([1, 2].map(|players| LobbyRow::Start { players }))
    }

    fn offered_letters(&self) -> Vec<Letter> {
        Letter::all().filter(|&letter| self.shows_all || is_featured(letter)).collect()
    }

    fn rules(&self) -> Rules {
        self.letters.rules(self.letter)
    }

    /// Whether a score was made before the player changed this letter's rules.
    fn has_other_rules(&self, score: &Score) -> bool {
        self.letter.is_custom() && score.class.rules != Some(self.rules())
    }

    /// The selection stays where it is only if Enter would then act on the new letter.
    fn pick(&mut self, letter: Letter, store: &Store) {
        (self.letter, self.is_picking_letter) = (letter, true);
        self.shows_all |= !is_featured(letter);
        let before = self.form.focus();
        self.load_rows(store);
        if matches!(before, LobbyRow::Continue | LobbyRow::Daily) || self.form.focus() != before {
            self.form.focus_on(LobbyRow::Start { players: 1 });
        }
    }

    /// On a row that has no value, left and right change the letter.
    fn step(&mut self, action: InValues, store: &Store) {
        self.is_picking_letter = false;
        let Some((row, step)) = self.form.step(action) else { return };
        match row {
            LobbyRow::Rule(parameter) => {
                let (before, mut rules) = (self.rules(), self.rules());
                rules.adjust(parameter, step);
                self.letters.set(self.letter, rules);
                store.report_failure("This letter", store.store_letter(self.letter, before, rules));
                self.load_rows(store);
            }
            LobbyRow::Speed => self.speed = cycle(&GameSpeed::ALL, self.speed, step),
            _ => self.pick(cycle(&self.offered_letters(), self.letter, step), store),
        }
    }

    /// Lists the letter's rules and scores. Scores under its present rules come first.
    fn load_rows(&mut self, store: &Store) {
        let mut scores = store.scores(Table::Letter(self.letter)).unwrap_or_else(|error| {
            store.report(format!("The high scores cannot be shown: {}", error.one_line()));
            Vec::new()
        });
        scores.sort_by_key(|score| self.has_other_rules(score));
        let rules = Parameter::ALL.iter().copied().filter(|_| self.letter.is_custom());
        let all = (!self.shows_all).then_some(LobbyRow::AllLetters);
        let rows = (self.starts().chain(all).chain(rules.map(LobbyRow::Rule)))
            .chain([LobbyRow::Daily, LobbyRow::Speed])
            .chain((0..scores.len()).map(LobbyRow::Score));
        let focus = self.form.focus();
        (self.form, self.scores) = (Form::of(rows), scores);
        self.form.focus_on(focus);
    }

    fn start(&self, players: usize, context: &Context) -> Request {
        let usual = Setup::new(self.letter, self.rules(), fresh_seed());
        let setup = Setup { players, speed: self.speed, ..usual };
        Request::replace(Self::game(RecordedGame::new(setup), context))
    }

    fn choose(&mut self, context: &Context) -> Handled {
        let store = &context.store;
        Ok(match self.form.focus() {
            LobbyRow::Continue => {
                // Another window may have gone on with it, or ended it.
                let game = store.unfinished_arcade().ok_or_else(Store::no_unfinished_arcade)?;
                Request::Replace(Self::resume(game, context))
            }
            LobbyRow::Start { players } => {
                let Some(game) = &self.unfinished else { return Ok(self.start(players, context)) };
                let (letter, level) = (game.setup.letter, game.level());
                let words = format!("Your game at {letter} is unfinished, on level {level}.");
                let answers = [("Keep it for later", false), ("End it, keep the score", true)];
                let question = Question::new("A new game", words, answers);
                question.ask(move |lobby: &mut Self, ends_it, context| {
                    if let Some(game) = lobby.unfinished.as_ref().filter(|_| ends_it) {
                        context.store.finish_arcade(game);
                    }
                    Ok(lobby.start(players, context))
                })?
            }
            LobbyRow::AllLetters => {
                self.shows_all = true;
                self.pick(self.letter, store);
                Request::Stay
            }
            LobbyRow::Daily => {
                Request::Replace(Self::resume(store.daily_field(context.today())?, context))
            }
            LobbyRow::Rule(_) | LobbyRow::Speed => {
                self.step(InValues::Adjust(1), &context.store);
                Request::Stay
            }
            LobbyRow::Score(place) => {
                let file = Origin::File(store.recording_of(&self.scores[place])?);
                let request = JobRequest::Replay(file.parse(&store.files, Recording::parse)?);
                let job = context.start(request, JobAnswer::try_as_replayed);
                Request::Open(Loading::screen(context, job, move |recorded, context| {
                    let recorded = recorded.map_err(|error| error.in_file(file.label()))?;
                    Ok(Request::replace(ArcadeReplay::new(*recorded, context)))
                }))
            }
        })
    }
}

impl Screen for Lobby {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        let (keys, store) = (context.keys(), &context.store);
        let key = match message {
            Message::Key(key) => key,
            Message::Select(index) => {
                self.is_picking_letter = false;
                self.form.select(index);
                return Ok(Request::Stay);
            }
            Message::Help => return arcade_help(),
            _ => return Ok(Request::Pass),
        };
        let (letter, is_capital) = match key {
            Key::Char(c) => (Letter::named(c), c.is_uppercase()),
            _ => (None, false),
        };
        // If a letter is bound to an action here, only its capital picks that letter.
        match (keys.action(key), letter) {
            (_, Some(letter)) if is_capital => self.pick(letter, store),
            (Some(it @ (InValues::Move(_) | InValues::Adjust(_))), _) => self.step(it, store),
            (Some(InValues::Play), _) => return self.choose(context),
            (_, Some(letter)) if keys.action(key) != Some(Anywhere::Help) => {
                self.pick(letter, store)
            }
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        view::draw(frame, ui, self);
    }
}
