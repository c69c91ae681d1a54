//! A small bot that plays through `beast run LEVEL --live`. It uses nothing of the library and knows
//! no rule: it asks the referee where each line of moves leads, the shorter lines first.
//!
//! With `beast` installed: `cargo run --example bot first-push`

use std::collections::{HashSet, VecDeque};
use std::error::Error;
use std::io::{BufRead, BufReader, Write, stdout};
use std::process::{Command, Stdio};

use serde::Deserialize;

const MOVES: [char; 5] = ['U', 'D', 'L', 'R', 'W'];
/// Enough for a small room. On an open field, the bot gives up.
const MAX_POSITIONS: usize = 100_000;

#[derive(Deserialize)]
pub(crate) struct Position {
    pub status: String,
    turns: usize,
    board: Vec<String>,
}

/// Plays `level` with the program `beast`, and returns the last position.
pub(crate) fn play(beast: &str, level: &str) -> Result<Position, Box<dyn Error>> {
    let mut referee = Command::new(beast)
        .args(["run", level, "--live"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut input, output) = referee.stdin.take().zip(referee.stdout.take()).ok_or("no pipes")?;
    let mut answers = BufReader::new(output).lines();
    let mut answer = || -> Result<Position, Box<dyn Error>> {
        Ok(serde_json::from_str(&answers.next().ok_or("the level was refused")??)?)
    };

    let mut now = answer()?;
    let (mut lines, mut seen) = (VecDeque::from(MOVES.map(String::from)), HashSet::new());
    while now.status == "playing"
        && seen.len() < MAX_POSITIONS
        && let Some(moves) = lines.pop_front()
    {
        writeln!(input, "try {moves}")?;
        let end = answer()?;
        if end.status == "won" {
            writeln!(input, "{moves}")?;
            now = answer()?;
        } else if end.status == "playing" && seen.insert((end.board, end.turns % 2)) {
            lines.extend(MOVES.map(|next| format!("{moves}{next}")));
        }
    }
    drop(input);
    referee.wait()?;
    Ok(now)
}

fn main() -> Result<(), Box<dyn Error>> {
    let end = play("beast", &std::env::args().nth(1).ok_or("name a level")?)?;
    Ok(writeln!(stdout(), "{} on turn {}", end.status, end.turns)?)
}
