//! A strip of numbers, and reading one from text.

use std::fmt;
use std::str::FromStr;

use num_bigint::BigUint;

use super::deal::Deal;
use super::fold::Fold;
use crate::base::text::{self, BadSyntax, BadValue, Empty, Error, Fault, offset_in, over_limit};

/// A row of natural numbers. It displays as its cells with a space between them.
///
/// [`Parse`](str::parse) one from 2 to 64 numbers of up to 100 digits, separated by spaces,
/// commas, semicolons or line breaks, with or without brackets around them.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Strip {
    /// Never empty.
    #[cfg_attr(any(test, feature = "browser"), serde(with = "crate::base::wire::texts"))]
    pub(crate) cells: Vec<BigUint>,
}

impl Strip {
    /// The eight digits that the Sphinx deals for a seed: the same in every release. Folding one
    /// cell at a time from either end never earns their greatest reward.
    pub fn deal(seed: u64) -> Self {
        Deal::classic(seed).strip()
    }

    /// The cells from the left, in decimal. When one is left, it is the reward.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = String> {
        self.cells.iter().map(BigUint::to_string)
    }

    /// The strip after a fold, unless the fold would leave one side of the line with no cell.
    pub fn fold(&self, fold: Fold) -> Option<Self> {
        (1..self.cells.len())
            .contains(&fold.cells())
            .then(|| Self { cells: fold.apply(&self.cells) })
    }

    pub(crate) fn read(source: &str) -> Result<Self, Fault> {
        read_cells(source).map(|cells| Self { cells })
    }
}

impl fmt::Display for Strip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cells().collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for Strip {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self, Error> {
        let source = text::normalise(source);
        Self::read(&source).map_err(|fault| fault.within(&source))
    }
}

const MAX_CELLS: usize = 64;
const MAX_DIGITS: usize = 100;
const EXAMPLE: &str = "as in `0 9 0 3 2 6 1 5`";

fn read_cells(source: &str) -> Result<Vec<BigUint>, Fault> {
    let list = without_brackets(source)?.trim_end_matches(is_gap);
    let mut cells = Vec::new();
    for field in list.split(is_separator).filter(|_| !list.is_empty()) {
        if field.trim().is_empty() {
            let remedy = "put a number there, or remove the spare separator";
            return Err(BadSyntax.fault("a cell is missing", remedy).on(source, field));
        }
        for word in field.split_whitespace() {
            let at = |fault: Fault| fault.on(source, word);
            if cells.len() == MAX_CELLS {
                return Err(at(over_limit("the strip", MAX_CELLS, "cells", "shorten it")));
            }
            let is_thousands = word.len() == 3
                && word.starts_with('0')
                && source[..offset_in(source, word)].ends_with(',');
            if is_thousands {
                let what = format!("`,{word}` looks like part of a number");
                let remedy = "a comma separates cells, so write a large number without one";
                return Err(at(BadValue.fault(what, remedy)));
            }
            cells.push(cell(word).map_err(at)?);
        }
    }
    match cells.len() {
        0 => Err(Empty.fault("the strip is empty", format!("give two or more numbers, {EXAMPLE}"))),
        1 => {
            let remedy = format!("separate the cells with spaces or commas, {EXAMPLE}");
            Err(BadValue.fault("a single cell cannot be folded", remedy).on(source, list))
        }
        _ => Ok(cells),
    }
}

fn without_brackets(source: &str) -> Result<&str, Fault> {
    let list = source.trim();
    let opened = [('[', ']'), ('(', ')'), ('{', '}')]
        .into_iter()
        .find_map(|(open, close)| Some((list.strip_prefix(open)?, close)));
    let Some((rest, close)) = opened else { return Ok(list) };
    let Some((inside, after)) = rest.split_once(close) else {
        let fault = BadSyntax.fault("this list is not closed", format!("end it with `{close}`"));
        return Err(fault.on(source, list));
    };
    match after.trim_start_matches(is_gap) {
        "" => Ok(inside),
        extra => {
            let quote = extra.lines().next().unwrap_or_default();
            let what = format!("`{quote:.40}` comes after the end of the list");
            Err(BadSyntax.fault(what, "give one list, and nothing else").on(source, extra))
        }
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || is_separator(c)
}

fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';')
}

fn cell(word: &str) -> Result<BigUint, Fault> {
    let is_digits = word.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits && word.len() > MAX_DIGITS {
        let remedy = "shorten it, or separate it into cells";
        return Err(over_limit("this cell", MAX_DIGITS, "digits", remedy));
    }
    is_digits.then(|| word.parse().ok()).flatten().ok_or_else(|| {
        let flaw = match word.parse::<f64>() {
            Ok(number) if number < 0.0 => "is negative",
            Ok(number) if number.is_finite() && number.fract() != 0.0 => "is a fraction",
            _ => "is not a whole number in digits",
        };
        let what = format!("the cell `{word:.MAX_DIGITS$}` {flaw}");
        BadValue.fault(what, format!("use whole numbers from 0 up, {EXAMPLE}"))
    })
}
