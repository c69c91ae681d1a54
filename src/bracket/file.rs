//! A named bracket as a TOML file.

use std::path::Path;

use super::{Bracket, Occupant, Order, Slot, names};
use crate::text::{self, Error, Fault, Table, count};

const FORMAT: u32 = 1;
const KEYS: [&str; 6] = ["format", "name", "order", "seed", "entrants", "results"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tournament {
    /// Printable.
    pub name: String,
    pub bracket: Bracket,
}

impl Tournament {
    pub fn load(path: &Path) -> Result<Self, Error> {
        Self::parse(&text::read_file(path)?).map_err(|error| error.in_file(text::shown(path)))
    }

    pub fn parse(source: &str) -> Result<Self, Error> {
        parse(source).map_err(|fault| fault.within(source))
    }

    pub fn to_toml(&self) -> String {
        let bracket = &self.bracket;
        let list = |items: &[String]| -> String {
            items.iter().map(|item| format!("    {},\n", text::toml_text(item))).collect()
        };
        let results: Vec<_> =
            (1..=bracket.summit().round).map(|round| spell_results(bracket, round)).collect();
        // The seed is text because a TOML integer has only 63 bits for it.
        format!(
            "format = {FORMAT}\nname = {}\norder = \"{}\"\nseed = \"{}\"\nentrants = [\n{}]\n\
             # A line a round, a mark a match: 1 if the upper entrant won, 2 the lower, ? if open.\n\
             results = [\n{}]\n",
            text::toml_text(&self.name),
            bracket.order.word(),
            bracket.seed,
            list(&bracket.entrants),
            list(&results),
        )
    }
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

fn parse(source: &str) -> Result<Tournament, Fault> {
    let remedy = "open a file that the bracket screen saved; a list of names goes with `--file`";
    if !source.contains('=') {
        let what = if source.trim().is_empty() {
            "the file is empty"
        } else {
            "this is not a saved bracket"
        };
        return Err(Fault::new(what, remedy));
    }
    let table = Table::parse(source, FORMAT, &KEYS)?;
    let entrants = table
        .texts("entrants")?
        .ok_or_else(|| Fault::new("the bracket has no `entrants`", remedy))?;
    let entrants = names::checked(entrants).map_err(|fault| table.blame("entrants", fault))?;
    let order = table.parsed("order", |word| {
        let unknown =
            || Fault::new("unknown order", "use \"listed\", \"ranked\" or \"shuffled\"").at(0);
        Order::ALL
            .into_iter()
            .find(|order| word.trim().eq_ignore_ascii_case(order.word()))
            .ok_or_else(unknown)
    })?;
    let seed = table.parsed("seed", |digits| {
        digits
            .trim()
            .parse()
            .map_err(|_| Fault::new("the seed is not a number", "use up to 19 digits").at(0))
    })?;

    let mut bracket =
        Bracket::drawn(entrants.into(), order.unwrap_or_default(), seed.unwrap_or_default());
    for (round, marks) in table.texts("results")?.unwrap_or_default().into_iter().enumerate() {
        read_results(&mut bracket, round, marks.trim())
            .map_err(|fault| table.blame("results", fault))?;
    }
    Ok(Tournament { name: text::printable(table.text("name")?.unwrap_or("Bracket")), bracket })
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
