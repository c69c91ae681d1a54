//! Measures the whole program, on Linux, and prints the manual's table:
//! `cargo bench --bench speed`.
//!
//! Names after `--` pick some of the benchmarks, as in `cargo bench --bench speed -- gif pack`.
//! `BEAST_BINARY` names another build to measure, such as an earlier release.

mod large_files;
mod plain_rules;
mod session;

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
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

const BENCHMARKS: [(&str, Benchmark); 8] = [
    ("playing", playing),
    ("judging", judging),
    ("large", large_games),
    ("arcade", arcade),
    ("daily", daily),
    ("pack", large_files::pack),
    ("gif", gif),
    ("checking", large_files::checking),
];

const FIELD: &str = "field-of-1984";
const ROUNDS: usize = 40;
const RUNS: usize = 5;
/// Slow work is not repeated after this long.
const PATIENCE: Duration = Duration::from_secs(2);
const SETTLING: Duration = Duration::from_millis(1500);

fn main() -> Outcome<()> {
    let wanted: Vec<_> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|word| word == name);
    let (folder, mut out) = (TempDir::new()?, io::stdout());
    writeln!(out, "| Figure | Measured |\n|---|---|")?;
    for (_, benchmark) in BENCHMARKS.into_iter().filter(|(name, _)| is_wanted(name)) {
        for (figure, result) in benchmark(folder.path())? {
            writeln!(out, "| {figure} | {result} |")?;
        }
    }
    Ok(())
}

fn binary() -> PathBuf {
    env::var_os("BEAST_BINARY").unwrap_or(env!("CARGO_BIN_EXE_beast").into()).into()
}

/// Runs a command that needs no terminal, with `path` as its last argument.
fn timed(args: &[&str], path: &Path) -> Outcome<(Duration, Output)> {
    let started = Instant::now();
    let output = Command::new(binary()).args(args).arg(path).output()?;
    Ok((started.elapsed(), output))
}

/// The median of some runs.
fn typical(mut run: impl FnMut() -> Outcome<Duration>) -> Outcome<Duration> {
    let started = Instant::now();
    let runs = (0..RUNS).take_while(|_| started.elapsed() < PATIENCE).map(|_| run());
    Ok(median(runs.collect::<Outcome<_>>()?))
}

fn shown(time: Duration) -> String {
    match time.as_millis() {
        1000.. => format!("{time:.2?}"),
        1..10 => format!("{time:.1?}"),
        _ => format!("{time:.0?}"),
    }
}

fn compared(time: Duration, other: Duration) -> String {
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
/// It states a par, so that no search for one runs beside what is measured.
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
    format!("Par: 99\n{columns} {rows}\n{map}{}\n", "RRWLL".repeat(moves / 5))
}

fn time_to_judge(path: &Path) -> Outcome<Duration> {
    let (time, output) = timed(&["run", "--stop"], path)?;
    assert_eq!(output.stdout, b"0\n");
    Ok(time)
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
                "{} to the end at first, then {} a step back",
                shown(to_end),
                shown(median(steps_back))
            ),
        ),
        (
            "Key to frame on 1,000 × 1,000",
            format!("{}, and {} at worst", shown(median(keys)), shown(slowest)),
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

/// Of the coming dates, this one's room takes the longest to find.
fn daily(_: &Path) -> Outcome<Vec<Row>> {
    let opening = |args: &[&str]| typical(|| Ok(Session::beast(args)?.opening));
    let (room, level) = (opening(&["daily", "2027-01-24"])?, opening(&["first-push"])?);
    Ok(vec![("Opening the room of 2027-01-24, against a campaign level", compared(room, level))])
}

fn gif(folder: &Path) -> Outcome<Vec<Row>> {
    let path = folder.join("filmed.txt");
    fs::write(&path, siege(40, 23, 500))?;
    let time = typical(|| {
        let (time, output) = timed(&["export", "--to", "gif"], &path)?;
        assert!(output.stdout.starts_with(b"GIF89a"));
        Ok(time)
    })?;
    Ok(vec![("A GIF of 500 turns on 40 × 23 with 16 beasts", shown(time))])
}
