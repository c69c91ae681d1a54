//! `beast run --live`: a bot's game, with one line of JSON for each line that it sends.

use std::io::{self, BufRead, Read, Write};

use serde::Serialize;

use super::json::{LevelFields, Position, Refusal};
use super::output::write_json;
use crate::base::text::{BadValue, Encoding, Error, Impossible, MAX_BYTES, count};
use crate::rules::level::{Level, parse_moves};
use crate::rules::sim::{History, Move, Source};

/// What one line asks for.
enum Command {
    Play(Vec<Move>),
    /// Shows where the moves lead, and takes them back.
    Try(Vec<Move>),
    Undo(usize),
}

#[derive(Serialize)]
struct BadLine {
    error: Refusal,
}

/// Plays the level's own moves, and then answers each line of `input`.
pub fn referee(level: &Level, mut input: impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let mut history = History::new(level.start());
    play(&mut history, level.moves());
    send(&Position::from(history.game()), out)?;
    while !history.game().is_over()
        && let Some(line) = next_line(&mut input)?
    {
        match Command::parse(&line).and_then(|command| command.run(&mut history)) {
            Ok(position) => send(&position, out)?,
            Err(error) => send(&BadLine { error: Refusal::from(&error) }, out)?,
        }
    }
    Ok(())
}

impl Command {
    fn parse(line: &[u8]) -> Result<Self, Error> {
        let line = Encoding::UTF_8.read(line)?;
        let after = |word: &str| {
            let (start, rest) = line.trim_start().split_at_checked(word.len())?;
            start.eq_ignore_ascii_case(word).then_some(rest)
        };
        if let Some(moves) = after("try") {
            // Blanks stand in for the word, so that a fault keeps its column.
            let blanks = " ".repeat(line[..line.len() - moves.len()].chars().count());
            return parse_moves(&(blanks + moves)).map(Self::Try);
        }
        match after("undo").map(str::trim) {
            None => parse_moves(&line).map(Self::Play),
            Some("") => Ok(Self::Undo(1)),
            Some(turns) => turns.parse().map(Self::Undo).map_err(|_| {
                let remedy = "write it as in `undo 2`, on a line of its own";
                BadValue
                    .fault("this is not a number of turns", remedy)
                    .on(&line, turns)
                    .within(&line)
            }),
        }
    }

    fn run(self, history: &mut History) -> Result<Position<LevelFields>, Error> {
        match self {
            Self::Play(moves) => play(history, &moves),
            Self::Try(moves) => {
                let mut game = history.game().clone();
                game.play_all(&moves);
                return Ok(Position::from(&game));
            }
            Self::Undo(turns) => {
                let earlier = history.turn().checked_sub(turns).ok_or_else(|| {
                    let what = format!("the game has had only {}", count(history.turn(), "turn"));
                    Impossible.error(what, "take fewer back")
                })?;
                history.back_to(earlier);
                while history.is_seeking() {
                    history.continue_seek();
                }
            }
        }
        Ok(Position::from(history.game()))
    }
}

fn play(history: &mut History, moves: &[Move]) {
    history.queue(moves, Source::Typed);
    history.skip(moves.len());
}

/// A line that is too long is cut to just over the limit, so that it is still refused.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    input.take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > MAX_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then_some(line))
}

fn send(answer: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    write_json(answer, out)?;
    out.flush()
}
