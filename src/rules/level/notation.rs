//! Move lists as text.

use super::line::{Label, is_comment, trimmed};
use super::paste::normalise;
use crate::base::text::{
    BadMove, Error, Fault, TooLarge, offset_in, over_limit, quoted, split_lines,
};
use crate::rules::sim::Move;

pub const MAX_MOVES: usize = 10_000_000;
const MAX_DEPTH: usize = 100;

/// Reads a move list: `U D L R W` in either case or arrows, with any spaces, commas and line breaks
/// between them. A count repeats the move or the group after it, as in `3R` and `2(WR)`.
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
    let labelled = Label::split(list.trim_start()).filter(|(label, _)| label.is_list());
    let moves = labelled.map_or(list.as_str(), |(_, moves)| moves);
    parse(moves).map_err(|fault| fault.moved(|at| offset_in(&list, moves) + at).within(&list))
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

pub fn parse(list: &str) -> Result<Vec<Move>, Fault> {
    let mut reader = Reader::default();
    split_lines(list)
        .filter(|line| !is_comment(line))
        .try_for_each(|line| reader.read(list, line))?;
    reader.finish()
}

/// Whether a line is nothing but moves. A group may begin or end on another line.
pub fn is_moves(line: &str) -> bool {
    let line = unwrapped(line);
    let letters = leading_letters(line).count();
    let (mut rest, mut has_move) = (line[letters..].trim_start_matches(is_separator), letters > 0);
    while !rest.is_empty() {
        let Ok((token, after)) = Token::read(rest) else { return false };
        has_move |= matches!(token, Token::Run(..));
        rest = after.trim_start_matches(is_separator);
    }
    has_move
}

/// The letters without counts that `text` starts with, which are nearly all of a long list.
fn leading_letters(text: &str) -> impl Iterator<Item = Move> {
    text.bytes().map_while(Move::from_letter)
}

/// Whether a word is English, though it is spelt with the letters of moves.
pub fn is_english(word: &str) -> bool {
    ["dud", "dull", "lull", "ur", "url", "3rd"].iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// Whether a line is moves, or so nearly moves that it must be a mistyped list.
pub fn resembles_moves(line: &str) -> bool {
    /// A shorter line with a vowel in lower case may well be English, such as `rule`.
    const LONG: usize = 8;
    let line = unwrapped(line);
    let moves = line.chars().filter_map(move_for).count();
    let others = line.chars().filter(|&c| c.is_alphabetic() && move_for(c).is_none()).count();
    match line.contains(['a', 'e', 'i', 'o', 'y']) {
        true => moves >= LONG && moves >= 3 * others,
        false => moves > others,
    }
}

/// Whether a sentence holds two or more moves, as `try RRD first` does.
pub fn mentions_moves(line: &str) -> bool {
    let is_mistyped = |word: &str| {
        let moves = || word.chars().filter(|&c| c.is_numeric() || move_for(c).is_some()).count();
        let is_shouted = word.len() > 3 && !word.contains(char::is_lowercase);
        (is_shouted || word.ends_with(char::is_numeric))
            && word.chars().take(2).any(|c| move_for(c).is_some())
            && 2 * moves() > word.len()
    };
    let is_vowel = |c: char| matches!(c.to_ascii_lowercase(), 'a' | 'e' | 'i' | 'o' | 'y');
    let is_list = |word: &&str| (is_moves(word) || is_mistyped(word)) && !is_english(word);
    let is_in_word = |c: char| match c {
        '\'' | '’' => true,
        _ if c.is_ascii() => c.is_ascii_alphanumeric(),
        _ => c.is_alphanumeric() || move_for(c).is_some(),
    };
    let words = line.split(|c| !is_in_word(c)).filter(|word| !word.contains(is_vowel));
    let words = words.map(|word| word.trim_matches(['\'', '’']));
    words.filter(is_list).flat_map(str::chars).nth(1).is_some()
}

/// Without the marks for a spoiler or for bold around it.
fn unwrapped(line: &str) -> &str {
    if !trimmed(line).starts_with(['|', '>', '*', '[']) {
        return line;
    }
    let inside = |(start, end)| line.trim().strip_prefix(start)?.strip_suffix(end);
    [("||", "||"), (">!", "!<"), ("**", "**"), ("[spoiler]", "[/spoiler]")]
        .into_iter()
        .find_map(inside)
        .unwrap_or(line)
}

/// In `U → L → D` the arrows may be moves, or may only lead from one to the next.
fn has_linking_arrows(line: &str) -> bool {
    let is_one_word = |part: &str| part.trim().bytes().all(|byte| byte.is_ascii_alphanumeric());
    !line.is_ascii()
        && line.contains(" → ")
        && line.split(" → ").all(is_one_word)
        && line.contains(|c| "UDLRudlr".contains(c))
}

/// Gathers a move list from lines that need not be next to each other.
#[derive(Default)]
pub struct Reader {
    moves: Vec<Move>,
    open_groups: Vec<OpenGroup>,
}

struct OpenGroup {
    first_move: usize,
    times: usize,
    offset: usize,
}

impl Reader {
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// `line` is a slice of `source`, in which a fault is placed.
    pub fn read(&mut self, source: &str, line: &str) -> Result<(), Fault> {
        let mut rest = unwrapped(line);
        if has_linking_arrows(rest) {
            let what = "these arrows may be moves to the right, or may only link the letters";
            return Err(BadMove.fault(what, "use only letters, or only arrows").on(source, rest));
        }
        loop {
            let known = self.moves.len();
            self.moves.extend(leading_letters(rest).take(MAX_MOVES - known));
            rest = rest[self.moves.len() - known..].trim_start_matches(is_separator);
            if rest.is_empty() {
                return Ok(());
            }
            let offset = offset_in(source, rest);
            let (token, after) = Token::read(rest).map_err(|bad| bad.fault(offset))?;
            self.take(token, offset)?;
            rest = after;
        }
    }

    pub fn finish(self) -> Result<Vec<Move>, Fault> {
        let Some(group) = self.open_groups.last() else { return Ok(self.moves) };
        Err(BadMove.fault("this `(` is never closed", "end the group with `)`").at(group.offset))
    }

    fn take(&mut self, token: Token, offset: usize) -> Result<(), Fault> {
        match token {
            Token::Run(times, next) => {
                self.check_room(times, offset)?;
                self.moves.resize(self.moves.len() + times, next);
            }
            Token::Open(_) if self.open_groups.len() == MAX_DEPTH => {
                let what = format!("the groups pass the limit of {MAX_DEPTH} inside each other");
                return Err(TooLarge.fault(what, "write some of them out").at(offset));
            }
            Token::Open(times) => {
                self.open_groups.push(OpenGroup { first_move: self.moves.len(), times, offset });
            }
            Token::Close => {
                let stray =
                    || BadMove.fault("this `)` has no `(` before it", "remove it").at(offset);
                let group = self.open_groups.pop().ok_or_else(stray)?;
                let once = group.first_move..self.moves.len();
                if once.is_empty() {
                    return Err(BadMove.fault("this group is empty", "remove it").at(group.offset));
                }
                self.check_room(once.len().saturating_mul(group.times - 1), group.offset)?;
                (1..group.times).for_each(|_| self.moves.extend_from_within(once.clone()));
            }
        }
        Ok(())
    }

    fn check_room(&self, more: usize, offset: usize) -> Result<(), Fault> {
        if more > MAX_MOVES - self.moves.len() {
            let remedy = "shorten the list or lower its counts";
            return Err(over_limit("the move list", MAX_MOVES, "moves", remedy).at(offset));
        }
        Ok(())
    }
}

/// A move or a bracket, with its count.
enum Token {
    Run(usize, Move),
    Open(usize),
    Close,
}

/// Why there is no token. Unlike a `Fault` it costs nothing to make, and every remark makes some.
enum BadToken {
    LoneCount,
    ZeroCount,
    Unknown { symbol: char, digits: usize },
}

impl Token {
    /// The token that `text` starts with, and the text after it.
    fn read(text: &str) -> Result<(Self, &str), BadToken> {
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        // A count too long for a number is past the limit as well.
        let times = if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX) };
        let mut rest = rest.chars();
        let token = match rest.next().filter(|&c| !is_separator(c)) {
            Some(')') if digits.is_empty() => Self::Close,
            Some(')') | None => return Err(BadToken::LoneCount),
            Some('(') => Self::Open(times),
            Some(symbol) => {
                let unknown = BadToken::Unknown { symbol, digits: digits.len() };
                Self::Run(times, move_for(symbol).ok_or(unknown)?)
            }
        };
        if times == 0 { Err(BadToken::ZeroCount) } else { Ok((token, rest.as_str())) }
    }
}

impl BadToken {
    /// `start` is where the token was expected.
    fn fault(self, start: usize) -> Fault {
        match self {
            Self::LoneCount => {
                let remedy = "put a count right before its letter, as in `3R`, or remove it";
                BadMove.fault("this count has no move after it", remedy).at(start)
            }
            Self::ZeroCount => {
                let remedy = "raise it, or remove the move";
                BadMove.fault("a count must be at least 1", remedy).at(start)
            }
            Self::Unknown { symbol, digits } => unknown_move(symbol).at(start + digits),
        }
    }
}

/// U+FE0F follows an arrow that is to be drawn as an emoji.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '`' | '\u{fe0e}' | '\u{fe0f}')
}

fn move_for(symbol: char) -> Option<Move> {
    match symbol {
        '↑' | '⬆' => Some(Move::Up),
        '↓' | '⬇' => Some(Move::Down),
        '←' | '⬅' => Some(Move::Left),
        '→' | '➡' | '⮕' => Some(Move::Right),
        _ => u8::try_from(symbol).ok().and_then(Move::from_letter),
    }
}

fn unknown_move(letter: char) -> Fault {
    let legal = "the moves are U (up), D (down), L (left), R (right) and W (wait)";
    let is_comment = matches!(letter, ';' | '#' | '/');
    let hint =
        if is_comment { "a comment takes a line of its own and starts with `;`; " } else { "" };
    BadMove.fault(format!("unknown move {}", quoted(letter)), format!("{hint}{legal}"))
}
