//! Measures the whole program, on Linux, and prints the manual's table:
//! `cargo bench --bench speed`.

mod plain_rules;
mod session;

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};
use std::{env, fs};

use beast::{Level, Move};
use session::Session;
use tempfile::TempDir;

type Outcome<T> = Result<T, Box<dyn Error>>;
/// What was measured, and the result.
type Row = (&'static str, String);

type Benchmark = fn(&Path) -> Outcome<Vec<Row>>;

const BEAST: &str = env!("CARGO_BIN_EXE_beast");
const FIELD: &str = "field-of-1984";
const ROUNDS: usize = 40;
const RUNS: usize = 9;
const SETTLING: Duration = Duration::from_millis(1500);

fn main() -> Outcome<()> {
    let (folder, mut out) = (TempDir::new()?, io::stdout());
    writeln!(out, "| Figure | Measured |\n|---|---|")?;
    let benchmarks: [(&str, Benchmark); 4] =
        [("playing", playing), ("judging", judging), ("large", large_games), ("arcade", arcade)];
    // An argument picks the benchmarks whose name has it.
    let wanted = env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    for (_, benchmark) in benchmarks.into_iter().filter(|(name, _)| name.contains(&wanted)) {
        for (figure, result) in benchmark(folder.path())? {
            writeln!(out, "| {figure} | {result} |")?;
        }
    }
    Ok(())
}

fn compared(time: Duration, other: Duration) -> String {
    let shown = |time: Duration| {
        if time.as_secs() > 0 { format!("{time:.2?}") } else { format!("{time:.0?}") }
    };
    format!("{} against {}: {:.2}×", shown(time), shown(other), time.div_duration_f64(other))
}

fn median<T: Ord + Copy>(mut samples: Vec<T>) -> T {
    samples.sort();
    samples[samples.len() / 2]
}

/// Plays a full field over and over, with a key to `cat` between each two moves.
fn playing(_: &Path) -> Outcome<Vec<Row>> {
    let level = Level::builtin(FIELD).ok_or("no such level")?;
    // Up to the first crush, whose animation would send frames of its own.
    let mut trial = level.start();
    let moves = level.solution().ok_or("no solution")?.iter().take_while(|&&next| {
        trial.play(next);
        trial.score() == 0
    });
    let keys: Vec<_> = moves.map(ToString::to_string).collect();

    let (mut game, mut cat) = (Session::beast(&[FIELD])?, Session::cat()?);
    let (mut frames, mut echoes) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        for key in &keys {
            frames.push(game.press(key)?.time);

            echoes.push(cat.press(".")?.time);
        }
        game.press("n")?;
    }
    let (frame, echo) = (median(frames), median(echoes));
    let mut crowded =
        Session::beast(&[concat!(env!("CARGO_MANIFEST_DIR"), "/benches/fields/field-16-1.txt")])?;
    let turns = (0..4).map(|_| Ok(crowded.press("w")?.bytes)).collect::<Outcome<Vec<_>>>()?;

    sleep(SETTLING);
    let before = game.usage()?.1;
    sleep(Duration::from_secs(3));
    Ok(vec![
        ("Key to frame on 40 × 23, against `cat` echoing a key", compared(frame, echo)),
        (
            "Bytes sent for a turn there with 16 beasts, at most",
            turns.iter().max().unwrap_or(&0).to_string(),
        ),
        ("Wake-ups in 3 idle seconds", (game.usage()?.1 - before).to_string()),
        (
            "Peak memory in that game",
            format!("{:.1} MiB", game.peak_memory_in_kib()? as f64 / 1024.0),
        ),
    ])
}

/// A map with 16 beasts and scattered blocks, whose player paces in a cell that none can enter.
fn siege(columns: usize, rows: usize, moves: usize) -> String {
    let tile = |x: usize, y: usize| match (x, y) {
        (1, 1) => 'O',
        (2..=3, 1) => ' ',
        (..=4, ..=2) => '#',
        _ if x == 0 || y == 0 || x == columns - 1 || y == rows - 1 => '#',
        (4..=34, 20) if x.is_multiple_of(2) => 'H',
        _ if (x * 7 + y * 13 + x * y).is_multiple_of(5) => '~',
        _ => ' ',
    };
    let map: String =
        (0..rows).map(|y| (0..columns).map(|x| tile(x, y)).collect::<String>() + "\n").collect();
    format!("{columns} {rows}\n{map}{}\n", "RRWLL".repeat(moves / 5))
}

fn time_to_judge(path: &Path) -> Outcome<Duration> {
    let started = Instant::now();
    let output = Command::new(BEAST).args(["run", "--stop"]).arg(path).output()?;
    assert_eq!(output.stdout, b"0\n");
    Ok(started.elapsed())
}

/// Everything is timed once in each round, so that a slow spell of the machine falls on all alike.
fn judging(folder: &Path) -> Outcome<Vec<Row>> {
    let mut paths = Vec::new();
    for (columns, rows, moves) in
        [(40, 23, 9_000_000), (40, 23, 900_000), (1000, 1000, 5), (316, 316, 5)]
    {
        let path = folder.join(format!("{columns}-{moves}.txt"));
        fs::write(&path, siege(columns, rows, moves))?;
        paths.push(path);
    }
    let level = Level::load(&paths[0])?;
    let mut game = level.start();
    game.play_all(level.moves());

    let mut times = [const { Vec::new() }; 5];
    for _ in 0..RUNS {
        let started = Instant::now();
        let end = plain_rules::play(level.start().rows(), level.moves());
        times[4].push(started.elapsed());
        assert_eq!(end, (game.rows().collect(), game.score()));
        for (path, times) in paths.iter().zip(&mut times) {
            times.push(time_to_judge(path)?);
        }
    }
    let [long, short, large, small, plain] = times.map(median);
    Ok(vec![
        (
            "`beast run FILE --stop` on 9,000,000 moves and 16 beasts, against the plain rules",
            compared(long, plain),
        ),
        ("The same, against a tenth of the moves", compared(long, short)),
        (
            "`beast run FILE --stop` on 1,000 × 1,000, against a tenth of the cells",
            compared(large, small),
        ),
    ])
}

fn large_games(folder: &Path) -> Outcome<Vec<Row>> {
    let path = folder.join("large.txt");
    let name = path.to_str().ok_or("the folder's name is not text")?;
    fs::write(&path, siege(40, 23, 1_000_000))?;
    let mut replay = Session::beast(&[name, "--speed", "0.01"])?;
    let to_end = replay.press_until("\r", "Your")?;
    let steps_back = (0..200).map(|_| Ok(replay.press("[")?.time)).collect::<Outcome<_>>()?;

    fs::write(&path, siege(1000, 1000, 0))?;
    let mut game = Session::beast(&[name])?;
    let keys = ["r", "l"].repeat(250).into_iter().map(|key| Ok(game.press(key)?.time));
    let keys: Vec<_> = keys.collect::<Outcome<_>>()?;
    let slowest = keys.iter().max().copied().unwrap_or_default();
    Ok(vec![
        (
            "Seeking in 1,000,000 moves with 16 beasts",
            format!(
                "{to_end:.0?} to the end at first, then {:.0?} a step back",
                median(steps_back)
            ),
        ),
        (
            "Key to frame on 1,000 × 1,000",
            format!("{:.0?}, and {slowest:.0?} at worst", median(keys)),
        ),
    ])
}

fn arcade(_: &Path) -> Outcome<Vec<Row>> {
    const WATCHED: Duration = Duration::from_secs(5);
    let mut game = Session::beast(&["arcade", "Z", "--seed", "1"])?;
    let (started, before) = (Instant::now(), game.usage()?.0);
    for key in ["a", "d"].into_iter().cycle().take_while(|_| started.elapsed() < WATCHED) {
        game.press(key)?;
        sleep(Duration::from_millis(120));
    }
    let share = (game.usage()?.0 - before).div_duration_f64(started.elapsed());
    Ok(vec![(
        "A running arcade game at Z, with 8 keys a second",
        format!("{:.2}% of a core", 100.0 * share),
    )])
}
