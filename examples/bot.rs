//! A small bot that plays through `beast run LEVEL --live`. It uses nothing of the library, so it
//! can be rewritten in any language.
//!
//! With `beast` installed: `cargo run --example bot first-push`

use std::error::Error;
use std::io::{BufRead, BufReader, Write, stdout};
use std::process::{Command, Stdio};

use serde::Deserialize;

type Cell = (i32, i32);

/// Waiting is first, so that it wins a tie.
const MOVES: [(char, Cell); 5] =
    [('W', (0, 0)), ('U', (0, -1)), ('D', (0, 1)), ('L', (-1, 0)), ('R', (1, 0))];
const MAX_TURNS: usize = 500;

#[derive(Deserialize)]
pub(crate) struct Position {
    pub status: String,
    turns: usize,
    board: Vec<String>,
    creatures: Vec<Creature>,
}

#[derive(Deserialize)]
struct Creature {
    x: i32,
    y: i32,
}

impl Position {
    fn tile(&self, (x, y): Cell) -> u8 {
        let tile = self.board.get(y as usize).and_then(|row| row.as_bytes().get(x as usize));
        tile.copied().unwrap_or(b'#')
    }

    fn player(&self) -> Option<Cell> {
        self.board.iter().zip(0..).find_map(|(row, y)| Some((row.find('O')? as i32, y)))
    }

    /// It looks one move ahead. A crush is best, then a step towards a block that is in line with
    /// a beast, then any safe move.
    fn worth(&self, (x, y): Cell, (dx, dy): Cell) -> i32 {
        let ahead = |steps: i32| (x + steps * dx, y + steps * dy);
        let line: String = (1..40).map(|steps| char::from(self.tile(ahead(steps)))).collect();
        let past_train = line.trim_start_matches('~');
        if line.starts_with('~') && ["H#", "H~"].iter().any(|end| past_train.starts_with(end)) {
            return 2;
        }
        let is_free = past_train.starts_with(' ');
        let (x, y) = ahead(is_free.into());
        let is_near = |beast: &Creature| (beast.x - x).abs() <= 1 && (beast.y - y).abs() <= 1;
        if line.starts_with(['H', 'S', 'X', '*']) || self.creatures.iter().any(is_near) {
            return -1;
        }
        let is_aimed = line.trim_start().starts_with('~')
            && line.trim_start_matches([' ', '~']).starts_with('H');
        (is_free && is_aimed).into()
    }

    fn best_move(&self) -> Option<char> {
        let player = self.player()?;
        MOVES.into_iter().min_by_key(|&(_, step)| -self.worth(player, step)).map(|best| best.0)
    }
}

/// Plays `level` with the program `beast`, and returns the last position.
pub(crate) fn play(beast: &str, level: &str) -> Result<Position, Box<dyn Error>> {
    let mut referee = Command::new(beast)
        .args(["run", level, "--live"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut moves, answers) = referee.stdin.take().zip(referee.stdout.take()).ok_or("no pipes")?;
    let mut last = None;
    for answer in BufReader::new(answers).lines() {
        let position = last.insert(serde_json::from_str::<Position>(&answer?)?);
        if position.status != "playing" || position.turns >= MAX_TURNS {
            break;
        }
        writeln!(moves, "{}", position.best_move().ok_or("there is no player")?)?;
    }
    drop(moves);
    referee.wait()?;
    Ok(last.ok_or("the level was refused")?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let end = play("beast", &std::env::args().nth(1).ok_or("name a level")?)?;
    Ok(writeln!(stdout(), "{} on turn {}", end.status, end.turns)?)
}
