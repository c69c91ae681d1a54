//! The kinds of long work. They are plain data, so a host can send them wherever it runs them.

use std::ops::ControlFlow;
use std::time::Duration;

use strum::EnumTryAs;

use crate::base::text::Error;
use crate::model::files::Files;
use crate::model::film::Film;
use crate::model::source::{Contents, Opened, Origin};
use crate::rules::arcade::{RecordedGame, Recording};
use crate::rules::crease::{Solution, Strip};
use crate::rules::level::Level;
use crate::rules::sim::{Game, Move};
use crate::search::generator::Generator;
use crate::search::generator::daily::DailyRoom;
use crate::search::solver::{Answer, Hint, LineResult, OneThread, Solver};

/// `Open` takes a level or an arcade recording, and `OpenAny` a pack as well.
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum JobRequest {
    Solve { start: Game, time: Duration, uses_one_thread: bool },
    Hint { start: Game, played: Vec<Move>, solution: Option<Vec<Move>>, time: Duration },
    LastChance { start: Game, line: Vec<Move>, time: Duration },
    Follow { start: Game, line: Vec<Move> },
    Crease { strip: Strip, time: Duration },
    DailyRoom(DailyRoom),
    RandomLevel(Generator),
    Open(Origin),
    OpenAny(Origin),
    Replay(Recording),
    Gif(Film),
}

#[derive(EnumTryAs)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum JobAnswer {
    Solved(Answer),
    Hint(Hint),
    Followed(LineResult),
    Crease(Solution),
    Level(Result<Level, Error>),
    Contents(Result<Contents, Error>),
    Opened(Result<Opened, Error>),
    Replayed(Result<Box<RecordedGame>, Error>),
    Gif(Result<Vec<u8>, Error>),
}

/// What a job tells whoever asked for it.
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum JobNews {
    Percent(usize),
    Done(Box<JobAnswer>),
}

impl JobRequest {
    /// Does the work on this thread and the solver's. A job that is cancelled gives no answer.
    pub fn run(self, solver: Solver<'_>, files: &Files, tell: impl Fn(JobNews)) {
        let is_cancelled = solver.is_cancelled;
        let answer = match self {
            Self::Solve { start, time, uses_one_thread } => {
                let threads = if uses_one_thread { &OneThread } else { solver.threads };
                JobAnswer::Solved(Solver { threads, ..solver }.solve(&start, time))
            }
            Self::Hint { start, played, solution, time } => {
                JobAnswer::Hint(solver.hint(&start, &played, solution.as_deref(), time))
            }
            Self::LastChance { start, line, time } => {
                JobAnswer::Hint(Hint::LastChance(solver.last_chance(&start, &line, time)))
            }
            Self::Follow { start, line } => {
                JobAnswer::Followed(LineResult::of(start, &line, is_cancelled))
            }
            Self::Crease { strip, time } => {
                JobAnswer::Crease(strip.solve_until(&mut solver.stops_after(time)))
            }
            Self::DailyRoom(daily) => {
                let Some(room) = daily.level_unless(is_cancelled) else { return };
                JobAnswer::Level(Ok(room))
            }
            Self::RandomLevel(generator) => JobAnswer::Level(generator.deal(is_cancelled)),
            Self::Open(origin) => JobAnswer::Contents(Contents::load(&origin, files, is_cancelled)),
            Self::OpenAny(origin) => JobAnswer::Opened(Opened::load(&origin, files, is_cancelled)),
            Self::Replay(game) => {
                JobAnswer::Replayed(RecordedGame::replay(game, is_cancelled).map(Box::new))
            }
            Self::Gif(film) => {
                let mut told = 0;
                JobAnswer::Gif(film.to_gif(|percent| {
                    if std::mem::replace(&mut told, percent) != percent {
                        tell(JobNews::Percent(percent));
                    }
                    if is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
                }))
            }
        };
        if !is_cancelled() {
            tell(JobNews::Done(answer.into()));
        }
    }
}
