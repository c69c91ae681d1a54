//! Move lists as text.

use super::paste::normalise;
use crate::sim::Move;
use crate::text::{Error, Fault, grouped, offset_in, quoted};

pub const MAX_MOVES: usize = 10_000_000;

/// Reads a move list: `U D L R W` in either case, each with an optional count before it, and any
/// spaces, commas and line breaks between them.
///
/// ```
/// use beast::Move::{Right, Wait};
///
/// assert_eq!(beast::parse_moves("2R, w")?, [Right, Right, Wait]);
/// # Ok::<(), beast::Error>(())
/// ```
///
/// # Errors
///
/// If the text holds anything else, or more than 10,000,000 moves.
pub fn parse_moves(list: &str) -> Result<Vec<Move>, Error> {
    let list = normalise(list);
    parse(&list).map_err(|fault| fault.within(&list))
}

/// A move list as its letters.
pub fn spell(moves: impl IntoIterator<Item = Move>) -> String {
    moves.into_iter().map(Move::letter).collect()
}

/// A move list with counts wherever they make it shorter.
pub fn abbreviate(moves: impl IntoIterator<Item = Move>) -> String {
    let moves: Vec<_> = moves.into_iter().collect();
    let runs = moves.chunk_by(PartialEq::eq).map(|run| match run {
        [first, _, _, ..] => format!("{}{first}", run.len()),
        _ => spell(run.iter().copied()),
    });
    runs.collect()
}

/// Whether a line is a comment, in a plain level or a move list.
pub fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with(';')
}

pub fn parse(list: &str) -> Result<Vec<Move>, Fault> {
    let mut moves = Vec::new();
    for line in list.lines().filter(|line| !is_comment(line)) {
        let mut rest = line;
        loop {
            // A fast path for letters without counts, which are nearly all of a long list.
            let known = moves.len();
            moves.extend(rest.bytes().map_while(Move::from_letter).take(MAX_MOVES - known));
            rest = rest[moves.len() - known..]
                .trim_start_matches(|c: char| c.is_whitespace() || c == ',');
            if rest.is_empty() {
                break;
            }
            let start = offset_in(list, rest);
            rest = read_run(rest, &mut moves).map_err(|fault| fault.moved(|at| start + at))?;
        }
    }
    Ok(moves)
}

/// Reads one letter and its count into `moves`, and returns the text after it.
fn read_run<'a>(run: &'a str, moves: &mut Vec<Move>) -> Result<&'a str, Fault> {
    let (digits, rest) = run.split_at(run.bytes().take_while(u8::is_ascii_digit).count());
    let mut rest = rest.chars();
    let Some(letter) = rest.next().filter(|&c| !c.is_whitespace() && c != ',') else {
        let remedy = "put a count right before its letter, as in `3R`, or remove it";
        return Err(Fault::new("this count has no move after it", remedy).at(0));
    };
    let Some(next) = u8::try_from(letter).ok().and_then(Move::from_letter) else {
        return Err(unknown_move(letter).at(digits.len()));
    };
    // A count too long for a number is past the limit as well.
    let times = if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX) };
    if times == 0 {
        return Err(Fault::new("a count must be at least 1", "raise it, or remove the move").at(0));
    }
    if times > MAX_MOVES - moves.len() {
        let what = format!("the move list passes the limit of {} moves", grouped(MAX_MOVES));
        return Err(Fault::new(what, "shorten the list or lower its counts").at(0));
    }
    moves.resize(moves.len() + times, next);
    Ok(rest.as_str())
}

fn unknown_move(letter: char) -> Fault {
    let legal = "the moves are U (up), D (down), L (left), R (right) and W (wait)";
    let remedy = match letter {
        ';' | '#' | '/' => {
            format!("a comment takes a line of its own and starts with `;`; {legal}")
        }
        _ => legal.to_owned(),
    };
    Fault::new(format!("unknown move {}", quoted(letter)), remedy)
}
