//! What can be made of a game or a pack to pass on. It knows nothing of screens.

use std::path::{Path, PathBuf};

use crate::base::text::{Empty, Error, WrongContents, count, over_limit};
use crate::model::files::stem_for;
use crate::model::film::Film;
use crate::model::play::{Session, daily_result};
use crate::model::source::{Contents, Origin};
use crate::model::store::{ScoreClass, Store};
use crate::rules::arcade::{RecordedGame, format_time};
use crate::rules::level::{Format, Level, Pack, abbreviate};
use crate::rules::sim::Move;

/// Terminals drop a longer text without a word, and no chat would take it.
const MAX_COPIED: usize = 100_000;
/// Moves that take more work than this to replay, in cells looked at, are not sent with a pack.
const OPENING_BUDGET: usize = 200_000;

pub enum Subject {
    /// `result` is that of a daily room, once it is won.
    Game {
        level: Box<Level>,
        origin: Origin,
        played: Vec<Move>,
        result: Option<String>,
    },
    Arcade(Box<RecordedGame>),
    Pack {
        pack: Pack<Level>,
        has_file: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Copy(Snippet),
    Gif,
    File,
    /// Among the player's own levels.
    Keep,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Snippet {
    Result,
    Message,
    Moves,
    Code,
    CodeWithoutMoves,
}

impl Subject {
    /// The game up to the turn that is showing.
    pub fn of(session: &Session, store: &Store) -> Self {
        let (level, origin) = (session.level().clone().into(), session.origin().clone());
        let result = session.daily_room().and_then(|room| daily_result(room, store));
        Self::Game { level, origin, played: session.history().played().collect(), result }
    }

    /// A level with its own moves, or a recording.
    pub fn of_contents(contents: Contents, origin: Origin) -> Self {
        match contents {
            Contents::Level(level) => {
                Self::Game { played: level.moves().to_vec(), level, origin, result: None }
            }
            Contents::Arcade(recorded) => Self::Arcade(recorded),
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Game { level, origin, .. } => origin.title(level),
            Self::Arcade(recorded) => format!("Arcade {}", recorded.recording().setup.letter),
            Self::Pack { pack, .. } => pack.title.clone().unwrap_or_else(|| "Pack".to_owned()),
        }
    }

    /// How much there is, in a few words.
    pub fn extent(&self) -> String {
        match self {
            Self::Game { played, .. } => count(played.len(), "move"),
            Self::Arcade(recorded) => count(recorded.recording().score as usize, "point"),
            Self::Pack { pack, .. } => count(pack.levels.len(), "level"),
        }
    }

    pub fn offers(&self) -> Vec<Offer> {
        use Snippet::{Code, CodeWithoutMoves, Message, Moves, Result};
        let (copies, has_file): (&[_], _) = match self {
            // Everyone has the same daily room, so the offers that give the answer away come last.
            Self::Game { result: Some(_), .. } => {
                (&[Result, CodeWithoutMoves, Message, Moves, Code], false)
            }
            Self::Game { origin, .. } => (
                &[Message, Moves, Code, CodeWithoutMoves],
                origin.path().is_some() || matches!(origin, Origin::Builtin(_)),
            ),
            Self::Arcade(_) => (&[Result], true),
            Self::Pack { has_file, .. } => (&[Message], *has_file),
        };
        let gif = (!matches!(self, Self::Pack { .. })).then_some(Offer::Gif);
        let others = [gif, Some(Offer::File), (!has_file).then_some(Offer::Keep)];
        copies.iter().copied().map(Offer::Copy).chain(others.into_iter().flatten()).collect()
    }

    /// A message is fenced, so that a chat keeps its lines and draws no `~` as a strike.
    pub fn snippet(&self, kind: Snippet) -> Result<String, Error> {
        let text = match (self, kind) {
            (Self::Game { played, .. }, Snippet::Moves) if played.is_empty() => {
                return Err(no_moves());
            }
            (Self::Game { result, .. }, Snippet::Result) => result.clone().ok_or_else(no_moves)?,
            (Self::Game { played, .. }, Snippet::Moves) => abbreviate(played.iter().copied()),
            (Self::Game { level, .. }, Snippet::CodeWithoutMoves) => {
                level.clone().with_moves(Vec::new()).to_code()
            }
            (Self::Game { played, .. }, _) if played.len() > MAX_COPIED => return Err(too_long()),
            (Self::Game { .. }, Snippet::Code) => self.code()?,
            (Self::Game { level, played, .. }, Snippet::Message) => {
                let game = level.clone().without_help().with_moves(played.clone());
                fenced(&Pack::of_one(game).to_text(Format::Plain)?)
            }
            (Self::Arcade(recorded), _) => result(RecordedGame::clone(recorded)),
            (Self::Pack { pack, .. }, _) => {
                fenced(&pack.clone().map(without_answer).to_text(Format::Plain)?)
            }
        };
        check_copyable(&text).map(|()| text)
    }

    pub fn code(&self) -> Result<String, Error> {
        match self {
            Self::Game { level, played, .. } => {
                Ok(level.clone().with_moves(played.clone()).to_code())
            }
            Self::Arcade(_) | Self::Pack { .. } => Err(only_for_levels()),
        }
    }

    pub fn film(&self) -> Result<Film, Error> {
        match self {
            Self::Game { level, played, .. } if !played.is_empty() => {
                Ok(Film::Level(self.title(), level.clone().with_moves(played.clone()).into()))
            }
            Self::Arcade(recorded) => Ok(Film::Arcade(recorded.clone())),
            Self::Game { .. } | Self::Pack { .. } => Err(no_moves()),
        }
    }

    pub fn file_name(&self, extension: &str) -> String {
        format!("{}.{extension}", stem_for(&self.title()))
    }

    /// The text for a file at `path`, whose ending chooses the format.
    pub fn file_for(&self, path: &Path) -> Result<String, Error> {
        self.file(if let Self::Arcade(_) = self { Format::Toml } else { Format::for_path(path) })
    }

    pub fn file(&self, format: Format) -> Result<String, Error> {
        match self {
            Self::Game { level, played, .. } => {
                Pack::of_one(level.clone().with_moves(played.clone())).to_text(format)
            }
            Self::Arcade(recorded) if format == Format::Toml => Ok(recorded.recording().to_toml()),
            Self::Arcade(_) => Err(only_for_levels()),
            Self::Pack { pack, .. } => pack.to_text(format),
        }
    }

    /// A level is kept as it came, with its own moves and not the player's.
    pub fn keep(&self, store: &Store) -> Result<PathBuf, Error> {
        let text = match self {
            Self::Game { level, .. } => Pack::of_one(Level::clone(level)).to_text(Format::Toml)?,
            Self::Arcade(_) | Self::Pack { .. } => self.file(Format::Toml)?,
        };
        store.keep_level(&self.title(), &text)
    }
}

/// How an arcade game went, and the command that deals it again.
fn result(mut recorded: RecordedGame) -> String {
    recorded.seek(recorded.recording().ticks);
    let (game, setup) = (recorded.game(), recorded.game().setup());
    let title = setup.daily.map_or("arcade".to_owned(), |date| format!("daily field {date}"));
    let mark = ScoreClass::of(setup).mark().map(|mark| format!(" ({mark})")).unwrap_or_default();
    let cleared = game.levels_cleared() as usize;
    let levels = "■".repeat(cleared) + &"□".repeat(setup.rules.last_level as usize - cleared);
    format!(
        "Beast {title}, letter {}{mark}\n{levels} {} in {}\n{}",
        setup.letter,
        count(game.score() as usize, "point"),
        format_time(game.play_time()),
        setup.command()
    )
}

/// A level's own moves may be a whole win, which would replay as soon as it opened.
fn without_answer(level: Level) -> Level {
    let opens = level.outcome(level.moves(), OPENING_BUDGET).is_some_and(|end| !end.is_over());
    if opens { level } else { level.with_moves(Vec::new()) }.without_help()
}

fn fenced(text: &str) -> String {
    format!("```\n{text}```")
}

pub fn check_copyable(text: &str) -> Result<(), Error> {
    if text.len() > MAX_COPIED { Err(too_long()) } else { Ok(()) }
}

fn only_for_levels() -> Error {
    WrongContents.error("only a level has a code or a plain form", "make a TOML file or a GIF")
}

fn no_moves() -> Error {
    Empty.error("there are no moves yet", "play some first")
}

fn too_long() -> Error {
    over_limit("this", MAX_COPIED, "characters to copy", "save a file instead").into()
}
