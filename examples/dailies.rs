//! Deals the daily rooms ahead, or checks them. `docs/solver.md` explains both.
//!
//! ```sh
//! cargo run --release --example dailies -- deal twists 2026-11-01 2036-12-31 > twists.txt
//! cargo run --release --example dailies -- check twists 2027-01-01 2027-12-31
//! ```

use std::collections::{HashMap, HashSet};
use std::env;
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use beast::daily::DailyRoom;
use beast::{Game, Level, Move, Status};
use jiff::ToSpan;
use jiff::civil::Date;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const USAGE: &str = "give `deal` or `check`, `rooms` or `twists`, the first date and the last";
const MOVES: [Move; 5] = [Move::Up, Move::Down, Move::Left, Move::Right, Move::Wait];
/// Each special tile, and the plain tile that is most like it.
const SPECIAL_TILES: [(char, &str); 4] = [('S', "H"), ('E', "H"), ('X', "H"), ('*', "#")];

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    // With standard error closed, the exit code still tells.
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::FAILURE
}

fn run() -> Outcome {
    let words: Vec<_> = env::args().skip(1).collect();
    let [task, kind, first, last] = &words[..] else { return Err(USAGE.into()) };
    let room_of = match kind.as_str() {
        "rooms" => DailyRoom::plain,
        "twists" => DailyRoom::twist,
        _ => return Err(USAGE.into()),
    };
    let (first, last): (Date, Date) = (first.parse()?, last.parse()?);
    let rooms = first.series(1.day()).take_while(|&date| date <= last).map(room_of);
    match task.as_str() {
        "deal" => deal(rooms),
        "check" => check(rooms),
        _ => Err(USAGE.into()),
    }
}

/// Prints the lines that are to follow those of earlier days in the list.
fn deal(rooms: impl Iterator<Item = DailyRoom>) -> Outcome {
    let mut rooms = rooms.peekable();
    let first = rooms.peek().ok_or("the last date is before the first")?;
    let earlier = first.dealt_list().lines().filter(|&line| line < first.date.to_string().as_str());
    let mut list: String = earlier.flat_map(|line| [line, "\n"]).collect();
    for room in rooms {
        let line = room.searched_line(&list) + "\n";
        io::stdout().write_all(line.as_bytes())?;
        list += &line;
    }
    Ok(())
}

/// Tells each fault, and fails if there is one.
fn check(rooms: impl Iterator<Item = DailyRoom>) -> Outcome {
    let (mut maps, mut captions, mut count, mut faults) = (HashMap::new(), HashSet::new(), 0, 0);
    for room in rooms {
        let level = room.level();
        let mut found = faults_of(&level)?;
        if room.dealt_line().is_some_and(|line| line != room.searched_line(room.dealt_list())) {
            found.push("it was dealt ahead, but the search finds another room".to_owned());
        }
        // A plain room may come twice, since those are promised as they are.
        let earlier = maps.insert((room.date.year(), level.start().to_string()), room);
        if let Some(earlier) = earlier.filter(|_| room.theme().is_some()) {
            found.push(format!("it has the map of {earlier}"));
        }
        found.iter().try_for_each(|fault| writeln!(io::stdout(), "{room}: {fault}"))?;
        captions.insert(room.caption(&level));
        (count, faults) = (count + 1, faults + found.len());
    }
    writeln!(io::stdout(), "{count} rooms, {} maps, {} captions", maps.len(), captions.len())?;
    if faults > 0 { Err(format!("faults found: {faults}").into()) } else { Ok(()) }
}

fn faults_of(level: &Level) -> Outcome<Vec<String>> {
    let solution = level.solution().unwrap_or_default();
    let (par, mut faults) = (solution.len(), Vec::new());
    if level.start().play_all(solution) != Status::Won || !has_par(level.start(), par) {
        faults.push("its solution is not a shortest win".to_owned());
    }
    let (text, map) = (level.to_toml(), level.start().to_string());
    for (tile, plain) in SPECIAL_TILES {
        for (at, _) in map.match_indices(tile) {
            for other in [plain, " "] {
                let changed = [&map[..at], other, &map[at + 1..]].concat();
                if has_par(text.replace(&map, &changed).parse::<Level>()?.start(), par) {
                    faults.push(format!("par is the same with `{other}` for a `{tile}`"));
                }
            }
        }
    }
    Ok(faults)
}

/// By trying every move in the simulation, which shares no code with the generator's search.
fn has_par(start: Game, par: usize) -> bool {
    let (mut games, mut seen) = (vec![start], HashSet::new());
    for turns in 0..=par {
        if games.iter().any(|game| game.status() == Status::Won) {
            return turns == par;
        }
        for before in std::mem::take(&mut games) {
            for next in MOVES {
                let mut game = before.clone();
                if game.play(next) != Status::Dead && seen.insert(game.position()) {
                    games.push(game);
                }
            }
        }
    }
    false
}
