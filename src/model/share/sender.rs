//! Challenges, answers and results, as their sender passes them on.

use std::cmp::Ordering;
use std::iter::repeat;

use crate::base::text::{Error, count};
use crate::model::source::Address;
use crate::rules::level::{Challenge, Level, Pack, Run};
use crate::search::generator::daily::DailyRoom;

/// Who passes something on, and how.
#[derive(Default)]
pub struct Sender {
    pub name: Option<String>,
    /// Where a link opens the game.
    pub site: Option<String>,
}

impl Sender {
    /// A link to `code`, or the code alone if there is no site.
    pub fn link(&self, code: String) -> String {
        match &self.site {
            Some(site) => Address::Code(code).link(site),
            None => code,
        }
    }

    /// The `words` of a day's result, and a link to its room if there is a site.
    pub fn result(&self, words: &str, DailyRoom { date, kind }: DailyRoom) -> String {
        match &self.site {
            Some(site) => {
                format!("{words}\n{}", Address::Daily { date: Some(date), kind }.link(site))
            }
            None => words.to_owned(),
        }
    }

    /// The code of `pack`, with a win to beat on each level that has one in `wins`.
    pub fn challenge(&self, pack: &Pack<Level>, wins: &[Option<Run>]) -> Result<String, Error> {
        self.seal(pack, wins, &|_, sender| Some(Challenge { sender, answered: None }))
    }

    /// A line with each of `runs` and the win that it replies to. It opens as a race, so a level
    /// with no run goes without the moves that are still hidden.
    pub fn answer(&self, pack: &Pack<Level>, runs: &[Option<Run>]) -> Result<String, Error> {
        let code = self.seal(pack, runs, &|level, sender| {
            let answered = level.challenge().map(|it| it.sender.clone()).filter(|run| run.is_win);
            (sender.is_win || answered.is_some()).then_some(Challenge { sender, answered })
        })?;
        let pairs = pack.levels.iter().zip(runs);
        let pairs: Vec<_> =
            pairs.filter_map(|(level, run)| run.as_ref().zip(level.challenge())).collect();
        let tally = |standing| {
            pairs.iter().filter(|(own, theirs)| own.against(&theirs.sender) == standing).count()
        };
        let words = match pairs[..] {
            [(own, theirs)] if pack.is_one_level() => match own.result() {
                Some(moves) => {
                    format!("{} to your {}.", count(moves, "move"), theirs.sender.moves.len())
                }
                None => "I give up.".to_owned(),
            },
            _ => format!(
                "I won {}, tied {} and lost {}.",
                tally(Ordering::Greater),
                tally(Ordering::Equal),
                tally(Ordering::Less)
            ),
        };
        Ok(format!("{words} {}", self.link(code)))
    }

    fn seal(
        &self,
        pack: &Pack<Level>,
        runs: &[Option<Run>],
        challenge: &dyn Fn(&Level, Run) -> Option<Challenge>,
    ) -> Result<String, Error> {
        let mut runs = runs.iter().chain(repeat(&None));
        let sent = pack.clone().map(|level| {
            let run = runs.next().cloned().flatten().map(|run| run.by(self.name.as_deref()));
            let challenge = run.and_then(|run| challenge(&level, run));
            level.with_challenge(challenge)
        });
        sent.to_challenge()
    }
}

/// The win that a level's file holds: its own moves if they are one, or else its solution.
pub fn written_win(level: &Level) -> Option<Run> {
    let lines = [level.moves()].into_iter().chain(level.solution());
    lines.map(|moves| Run::replay(level.start(), moves)).find(|run| run.is_win)
}
