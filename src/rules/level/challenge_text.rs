//! The contents of a code of version 2: levels with their words and their challenges.
//! `docs/reference/sharing.md` defines it, and it is promised.

use std::iter::once;
use std::sync::Arc;

use super::challenge::{Challenge, MAX_CHALLENGE_MOVES, Run};
use super::document::{Document, Map, Pack, tidy_line};
use super::notation::{MAX_MOVES, spell};
use crate::base::text::{Damaged, Fault, Positive, TooLarge, over_limit};
use crate::rules::sim::{Board, Game, Move};

/// Enough for the largest map.
pub const MAX_BYTES: usize = 2 << 20;
/// Follows the moves of a player who had help.
const HELPED: &str = "?";

/// The work, in cells looked at, that is left for replaying the challenges of one text.
pub struct Budget(usize);

impl Default for Budget {
    fn default() -> Self {
        Self(20_000_000)
    }
}

pub fn write(pack: &Pack<Document<Board>>) -> String {
    let words = |words: &Option<String>| words.clone().unwrap_or_default();
    let run = |run: Option<&Run>| {
        run.map_or_else(Default::default, |run| {
            let mark = if run.is_helped { HELPED } else { "" };
            [words(&run.player), spell(run.moves.iter().copied()) + mark]
        })
    };
    let levels = pack.levels.iter().map(|level| {
        let challenge = level.challenge.as_deref();
        let par = level.par().filter(|&par| par > 0);
        let fields = [&level.name, &level.author, &level.note, &level.nudge].map(words);
        let fields = fields
            .into_iter()
            .chain([level.hatch.to_string(), par.map(|par| par.to_string()).unwrap_or_default()])
            .chain(run(challenge.map(|challenge| &challenge.sender)))
            .chain(run(challenge.and_then(|challenge| challenge.answered.as_ref())));
        fields.chain(level.map.rows()).collect::<Vec<_>>().join("\t")
    });
    let heading = [&pack.title, &pack.author].map(words).join("\t");
    once(heading).chain(levels).collect::<Vec<_>>().join("\n")
}

/// The pack, with each level as the line that [`read_level`] takes.
pub fn split(contents: &str) -> Result<Pack<&str>, Fault> {
    let (heading, levels) = contents.split_once('\n').ok_or_else(malformed)?;
    let (title, author) = heading.split_once('\t').ok_or_else(malformed)?;
    let levels = levels.split('\n').collect();
    Ok(Pack { title: tidy_line(title), author: tidy_line(author), levels })
}

pub fn read_level<M: Map>(line: &str, budget: &mut Budget) -> Result<Document<M>, Fault> {
    let mut fields = line.split('\t');
    let mut field = || fields.next().ok_or_else(malformed);
    let [name, author, note, nudge] = [field()?, field()?, field()?, field()?].map(tidy_line);
    let hatch = field()?.parse().ok().filter(|turn| Positive::RANGE.contains(turn));
    let par = Some(field()?).filter(|par| !par.is_empty());
    let stated_par = par
        .map(|par| {
            par.parse().ok().filter(|par| (1..=MAX_MOVES).contains(par)).ok_or_else(malformed)
        })
        .transpose()?;
    let runs = [[field()?, field()?], [field()?, field()?]];
    let map = M::read(line, fields.filter(|row| !row.trim().is_empty()), &[])?;
    let hatch = hatch.ok_or_else(malformed)?;
    let challenge = match map.board() {
        Some(board) => read_challenge(&Game::new(board.clone(), hatch), runs, budget)?,
        None => None,
    };
    let challenge = challenge.map(Arc::new);
    Ok(Document { name, author, note, nudge, stated_par, hatch, challenge, ..Document::bare(map) })
}

fn read_challenge(
    start: &Game,
    [sender, answered]: [[&str; 2]; 2],
    budget: &mut Budget,
) -> Result<Option<Challenge>, Fault> {
    let sender = read_run(start, sender, budget)?;
    let answered = Some(read_run(start, answered, budget)?).filter(|run| !run.moves.is_empty());
    match answered.as_ref().unwrap_or(&sender) {
        target if target.moves.is_empty() => Ok(None),
        target if target.is_win => Ok(Some(Challenge { sender, answered })),
        _ => Err(false_count()),
    }
}

fn read_run(start: &Game, [player, line]: [&str; 2], budget: &mut Budget) -> Result<Run, Fault> {
    let letters = line.strip_suffix(HELPED).unwrap_or(line);
    if letters.len() > MAX_CHALLENGE_MOVES {
        return Err(over_limit(
            "a challenge",
            MAX_CHALLENGE_MOVES,
            "moves",
            "send a replay instead",
        ));
    }
    budget.0 =
        budget.0.checked_sub(letters.len().saturating_mul(start.turn_cost())).ok_or_else(|| {
            let what =
                "these moves, among so many beasts, pass the limit of what a challenge can check";
            TooLarge.fault(what, "send fewer levels, or a replay instead")
        })?;
    let moves: Option<Vec<_>> = letters.bytes().map(Move::from_letter).collect();
    let run = Run::replay(start.clone(), &moves.ok_or_else(malformed)?).by(Some(player));
    if run.moves.len() < letters.len() {
        return Err(false_count());
    }
    Ok(Run { is_helped: letters != line, ..run })
}

fn malformed() -> Fault {
    Damaged.fault("this challenge is damaged: its parts cannot be read", "ask for a new one")
}

fn false_count() -> Fault {
    let what = "this challenge is damaged: its moves do not win as it claims";
    Damaged.fault(what, "ask for a new one")
}
