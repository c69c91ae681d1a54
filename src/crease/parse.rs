//! Text to strip.

use std::str::FromStr;

use num_bigint::BigUint;

use super::Strip;
use crate::text::{self, Error, Fault, offset_in};

const MOST_CELLS: usize = 64;
const MOST_DIGITS: usize = 100;
const EXAMPLE: &str = "as in `0 9 0 3 2 6 1 5`";

impl FromStr for Strip {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self, Error> {
        let source = text::normalise(source);
        parse(&source).map(|cells| Self { cells }).map_err(|fault| fault.within(&source))
    }
}

fn parse(source: &str) -> Result<Vec<BigUint>, Fault> {
    let list = source.trim();
    let unwrapped = [('[', ']'), ('(', ')'), ('{', '}')]
        .into_iter()
        .find_map(|(open, close)| list.strip_prefix(open)?.strip_suffix(close));
    let list =
        unwrapped.unwrap_or(list).trim_end_matches(|c: char| c.is_whitespace() || is_separator(c));

    let mut cells = Vec::new();
    for field in list.split(is_separator).filter(|_| !list.is_empty()) {
        if field.trim().is_empty() {
            let remedy = "put a number there, or remove the spare separator";
            return Err(Fault::new("a cell is missing", remedy).at(offset_in(source, field)));
        }
        for word in field.split_whitespace() {
            let at = |fault: Fault| fault.at(offset_in(source, word));
            if cells.len() == MOST_CELLS {
                let what = format!("the strip passes the limit of {MOST_CELLS} cells");
                return Err(at(Fault::new(what, "shorten it")));
            }
            let is_thousands = word.len() == 3
                && word.starts_with('0')
                && source[..offset_in(source, word)].ends_with(',');
            if is_thousands {
                let remedy = "a comma separates cells, so write a large number without one";
                return Err(at(Fault::new(
                    format!("`,{word}` looks like part of a number"),
                    remedy,
                )));
            }
            cells.push(cell(word).map_err(at)?);
        }
    }
    match cells.len() {
        0 => Err(Fault::new("the strip is empty", format!("give two or more numbers, {EXAMPLE}"))),
        1 => {
            let remedy = format!("separate the cells with spaces or commas, {EXAMPLE}");
            Err(Fault::new("a single cell cannot be folded", remedy).at(offset_in(source, list)))
        }
        _ => Ok(cells),
    }
}

fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';')
}

fn cell(word: &str) -> Result<BigUint, Fault> {
    let is_digits = word.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits && word.len() > MOST_DIGITS {
        let what = format!("this cell passes the limit of {MOST_DIGITS} digits");
        return Err(Fault::new(what, "shorten it, or separate it into cells"));
    }
    is_digits.then(|| word.parse().ok()).flatten().ok_or_else(|| {
        let flaw = match word.parse::<f64>() {
            Ok(number) if number < 0.0 => "is negative",
            Ok(number) if number.is_finite() && number.fract() != 0.0 => "is a fraction",
            _ => "is not a whole number in digits",
        };
        let word: String = word.chars().take(MOST_DIGITS).collect();
        Fault::new(
            format!("the cell `{word}` {flaw}"),
            format!("use whole numbers from 0 up, {EXAMPLE}"),
        )
    })
}
