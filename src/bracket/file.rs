//! A named bracket as a TOML file.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Bracket, Occupant, Order, Slot, names};
use crate::text::{self, Error, Fault, Placed, count};

const FORMAT: u32 = 1;
const LEGEND: &str =
    "# A line a round, a mark a match: 1 if the upper entrant won, 2 the lower, ? if open.";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TournamentFile {
    name: Option<String>,
    order: Option<Placed<String>>,
    /// Text, because a TOML integer has only 63 bits for it.
    seed: Option<Placed<String>>,
    entrants: Placed<Vec<String>>,
    #[serde(default)]
    results: Vec<Placed<String>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tournament {
    /// Free of control characters.
    pub name: String,
    pub bracket: Bracket,
}

impl Tournament {
    pub fn load(path: &Path) -> Result<Self, Error> {
        Self::parse(&text::read_file(path)?).map_err(|error| error.in_file(text::shown(path)))
    }

    pub fn parse(source: &str) -> Result<Self, Error> {
        if !source.contains('=') {
            let is_empty = source.trim().is_empty();
            let what = if is_empty { "the file is empty" } else { "this is not a saved bracket" };
            let remedy =
                "open a file that the bracket screen saved; a list of names goes with `--file`";
            return Err(Fault::new(what, remedy).into());
        }
        text::from_toml(source, FORMAT, TournamentFile::validate)
    }

    pub fn to_toml(&self) -> String {
        let bracket = &self.bracket;
        let rounds = 1..=bracket.summit().round;
        let file = TournamentFile {
            name: Some(self.name.clone()),
            order: Some(bracket.order.word().to_owned().into()),
            seed: Some(bracket.seed.to_string().into()),
            entrants: bracket.entrants.to_vec().into(),
            results: rounds.map(|round| spell_results(bracket, round).into()).collect(),
        };
        text::to_toml(FORMAT, &file).replacen("\nresults", &format!("\n{LEGEND}\nresults"), 1)
    }
}

impl TournamentFile {
    fn validate(self) -> Result<Tournament, Fault> {
        let entrants =
            names::checked(self.entrants.iter()).map_err(|fault| self.entrants.blame(fault))?;
        let order = self.order.map_or(Ok(Order::default()), read_order)?;
        let seed =
            self.seed.map_or(Ok(0), |seed| seed.value("a whole number of up to 19 digits"))?;
        let mut bracket = Bracket::drawn(entrants.into(), order, seed);
        for (round, marks) in self.results.iter().enumerate() {
            read_results(&mut bracket, round, marks.trim()).map_err(|fault| marks.blame(fault))?;
        }
        Ok(Tournament { name: text::printable(self.name.as_deref().unwrap_or("Bracket")), bracket })
    }
}

fn read_order(word: Placed<String>) -> Result<Order, Fault> {
    let remedy = "use \"listed\", \"ranked\" or \"shuffled\"";
    let order = Order::ALL.into_iter().find(|order| word.trim().eq_ignore_ascii_case(order.word()));
    order.ok_or_else(|| word.blame(Fault::new("unknown order", remedy)))
}

/// The matches that are played for the slots of `round`.
fn spell_results(bracket: &Bracket, round: usize) -> String {
    let mark = |index| match bracket.occupant(Slot { round, index }) {
        Occupant::Undecided => '?',
        winner if winner == bracket.occupant(Slot { round: round - 1, index: 2 * index }) => '1',
        _ => '2',
    };
    (0..bracket.slots_in(round)).map(mark).collect()
}

fn read_results(bracket: &mut Bracket, round: usize, marks: &str) -> Result<(), Fault> {
    let remedy = "give each match 1 or 2 for its upper or lower entrant, or ? if it is open";
    let matches = bracket.slots_in(round) / 2;
    if marks.chars().count() != matches {
        let what = format!("round {} should have {}", round + 1, count(matches, "result"));
        return Err(Fault::new(what, remedy));
    }
    for (number, mark) in marks.chars().enumerate() {
        let upper = Slot { round, index: 2 * number };
        let is_possible = match mark {
            '?' => true,
            '1' => {
                bracket.occupant(upper.opponent()) == Occupant::Bye
                    || bracket.pick(round, upper.index)
            }
            '2' => bracket.pick(round, upper.index + 1),
            _ => false,
        };
        if !is_possible {
            let what = format!(
                "match {} of round {} cannot have the result {}",
                number + 1,
                round + 1,
                text::quoted(mark)
            );
            return Err(Fault::new(what, remedy));
        }
    }
    Ok(())
}
