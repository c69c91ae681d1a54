//! What can be made of a game or a pack to pass on. It knows nothing of screens.

mod sender;

use std::path::{Path, PathBuf};
use std::slice;

use crate::base::text::{Empty, Error, WrongContents, count, over_limit};
use crate::model::files::stem_for;
use crate::model::film::Film;
use crate::model::play::{Session, best_win, daily_result, stored_win};
use crate::model::source::{Contents, Origin};
use crate::model::store::{ScoreClass, Store};
use crate::rules::arcade::{RecordedGame, format_time};
use crate::rules::level::{Challenge, Format, Level, Pack, Run, abbreviate};
use crate::rules::sim::Move;
use crate::search::generator::daily::DailyRoom;
pub use sender::{Sender, written_win};

/// Terminals drop a longer text without a word, and no chat would take it.
const MAX_COPIED: usize = 100_000;
/// Moves that take more work than this to replay, in cells looked at, are not sent with a pack.
const OPENING_BUDGET: usize = 200_000;

pub enum Subject {
    Game {
        level: Box<Level>,
        origin: Origin,
        played: Vec<Move>,
        /// What a challenge asks a friend to beat.
        win: Option<Run>,
        /// That of a daily room, once it is won.
        result: Option<(DailyRoom, String)>,
    },
    Arcade(Box<RecordedGame>),
    Pack {
        pack: Pack<Level>,
        /// On each level. It is empty for a pack that is too large to copy.
        wins: Vec<Option<Run>>,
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
    /// To the challenge that the level or the pack came with.
    Answer,
    Challenge,
    Replay,
    Message,
    Moves,
    CodeWithoutMoves,
}

impl Subject {
    /// The game up to the turn that is showing.
    pub fn of(session: &Session, store: &Store) -> Self {
        let (level, origin) = (session.level().clone().into(), session.origin().clone());
        let result = session.daily_room().and_then(|room| Some((room, daily_result(room, store)?)));
        let (played, win) = (session.history().played().collect(), best_win(session, store));
        Self::Game { level, origin, played, win, result }
    }

    /// A level with its own moves, or a recording.
    pub fn of_contents(contents: Contents, origin: Origin) -> Self {
        match contents {
            Contents::Level(level) => Self::Game {
                played: level.moves().to_vec(),
                level,
                origin,
                win: None,
                result: None,
            },
            Contents::Arcade(recorded) => Self::Arcade(recorded),
        }
    }

    /// A pack that is being played, with the player's wins.
    pub fn of_pack(pack: Pack<Level>, has_file: bool, store: &Store) -> Self {
        Self::with_wins(pack, has_file, |level| stored_win(level, store))
    }

    /// What the editor holds. Its solutions are its maker's wins.
    pub fn of_work(mut pack: Pack<Level>) -> Self {
        if pack.is_one_level()
            && let Some(level) = pack.levels.pop()
        {
            let (origin, win) = (Origin::Memory(level.clone().into()), written_win(&level));
            let played = win.as_ref().map_or(level.moves(), |win| &win.moves).to_vec();
            return Self::Game { level: level.into(), origin, played, win, result: None };
        }
        Self::with_wins(pack, false, written_win)
    }

    fn with_wins(pack: Pack<Level>, has_file: bool, win: impl Fn(&Level) -> Option<Run>) -> Self {
        let wins = if is_small(&pack) { pack.levels.iter().map(win).collect() } else { Vec::new() };
        Self::Pack { pack, wins, has_file }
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

    /// The few that most players want. Those that give no move away come first.
    pub fn main_offers(&self) -> Vec<Offer> {
        let [result, answer, challenge, replay] =
            [Snippet::Result, Snippet::Answer, Snippet::Challenge, Snippet::Replay]
                .map(Offer::Copy);
        let answer = self.can_answer().then_some(answer);
        let offers = match self {
            Self::Game { result: won, .. } => {
                let result = won.as_ref().map(|_| result);
                vec![result, answer, Some(challenge), Some(replay), Some(Offer::Gif)]
            }
            Self::Arcade(_) => vec![Some(result), Some(Offer::File), Some(Offer::Gif)],
            Self::Pack { .. } => vec![answer, Some(challenge)],
        };
        offers.into_iter().flatten().collect()
    }

    pub fn other_offers(&self) -> Vec<Offer> {
        let (copies, has_file): (&[_], _) = match self {
            Self::Game { origin, .. } => (
                &[Snippet::Message, Snippet::Moves, Snippet::CodeWithoutMoves],
                origin.path().is_some() || matches!(origin, Origin::Builtin(_)),
            ),
            Self::Arcade(_) => return Vec::new(),
            Self::Pack { has_file, .. } => (&[Snippet::Message], *has_file),
        };
        let copies = copies.iter().copied().map(Offer::Copy);
        copies.chain([Offer::File]).chain((!has_file).then_some(Offer::Keep)).collect()
    }

    fn can_answer(&self) -> bool {
        let is_reply = |level: &Level, win: &Option<Run>| {
            win.is_some() && level.challenge().is_some_and(Challenge::is_hidden)
        };
        match self {
            Self::Game { level, win, .. } => is_reply(level, win),
            Self::Pack { pack, wins, .. } => {
                pack.levels.iter().zip(wins).any(|(level, win)| is_reply(level, win))
            }
            Self::Arcade(_) => false,
        }
    }

    /// What a challenge says to whoever gets it.
    pub fn goal(&self) -> String {
        match self {
            Self::Game { win, .. } => {
                win.as_ref().and_then(Run::goal).unwrap_or_else(|| "Win this room".to_owned())
            }
            Self::Pack { wins, .. } if wins.iter().any(Option::is_some) => {
                format!("Beat me on {}", count(wins.iter().flatten().count(), "level"))
            }
            Self::Pack { .. } | Self::Arcade(_) => format!("Win {}", self.extent()),
        }
    }

    /// A message is fenced, so that a chat keeps its lines and draws no `~` as a strike.
    pub fn snippet(&self, kind: Snippet, sender: &Sender) -> Result<String, Error> {
        let text = match (self, kind) {
            (Self::Arcade(recorded), _) => result(RecordedGame::clone(recorded)),
            (Self::Pack { pack, .. }, _) if !is_small(pack) => return Err(too_long()),
            (Self::Pack { pack, wins, .. }, Snippet::Answer) => sender.answer(pack, wins)?,
            (Self::Pack { pack, wins, .. }, Snippet::Challenge) => {
                format!("{}! {}", self.goal(), sender.link(sender.challenge(pack, wins)?))
            }
            (Self::Pack { pack, .. }, _) => {
                fenced(&pack.clone().map(without_answer).to_text(Format::Plain)?)
            }
            (Self::Game { result, .. }, Snippet::Result) => {
                let (room, words) = result.as_ref().ok_or_else(no_moves)?;
                sender.result(words, *room)
            }
            (Self::Game { level, win, .. }, Snippet::Answer) => {
                sender.answer(&Pack::of_one(Level::clone(level)), slice::from_ref(win))?
            }
            (Self::Game { level, win, .. }, Snippet::Challenge) => {
                let pack = Pack::of_one(Level::clone(level));
                let code = sender.challenge(&pack, slice::from_ref(win))?;
                format!("{}! {}", self.goal(), sender.link(code))
            }
            (Self::Game { level, .. }, Snippet::CodeWithoutMoves) => {
                sender.link(level.clone().with_moves(Vec::new()).to_code())
            }
            (Self::Game { played, .. }, Snippet::Moves | Snippet::Replay) if played.is_empty() => {
                return Err(no_moves());
            }
            (Self::Game { played, .. }, Snippet::Moves) => abbreviate(played.iter().copied()),
            (Self::Game { played, .. }, _) if played.len() > MAX_COPIED => return Err(too_long()),
            (Self::Game { .. }, Snippet::Replay) => sender.link(self.code()?),
            (Self::Game { level, played, .. }, Snippet::Message) => {
                let game = level.clone().without_help().with_moves(played.clone());
                fenced(&Pack::of_one(game).to_text(Format::Plain)?)
            }
        };
        check_copyable(&text).map(|()| text)
    }

    /// Notes a challenge whose wins are not stored, so that an answer to it opens as a race.
    pub fn note_sent(&self, store: &Store) -> Result<(), Error> {
        let (levels, wins) = match self {
            Self::Game { level, win, .. } => (slice::from_ref(&**level), slice::from_ref(win)),
            Self::Pack { pack, wins, .. } => (&pack.levels[..], &wins[..]),
            Self::Arcade(_) => return Ok(()),
        };
        let mut sent = levels
            .iter()
            .zip(wins)
            .filter(|(level, win)| win.is_some() && **win != stored_win(level, store));
        sent.try_for_each(|(level, _)| store.note_sent(level))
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

/// Counting cells refuses a large pack at once, where writing it out would keep the player waiting.
fn is_small(pack: &Pack<Level>) -> bool {
    let grids = pack.levels.iter().map(|level| level.board().grid());
    grids.map(|grid| usize::from(grid.width()) * usize::from(grid.height())).sum::<usize>()
        <= MAX_COPIED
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
