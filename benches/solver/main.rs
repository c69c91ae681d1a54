//! Measures the solver: `cargo bench --bench solver`. It takes about six minutes.
//!
//! Arguments after `--` choose among the [`PARTS`], or name level files to prove. `four-beasts` runs
//! only those five of the `fields`.

mod dailies;
mod plain_search;

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs};

use beast::{Answer, Game, Level, Move, Status, solve};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const PARTS: [&str; 6] = ["proofs", "hurried", "fields", "campaign", "plain-search", "dailies"];
const DEFAULT_TIME: Duration = Duration::from_secs(5);
const CAMPAIGN_TIME: Duration = Duration::from_secs(20);

fn main() -> Outcome {
    let mut parts: Vec<_> = env::args().skip(1).filter(|word| word != "--bench").collect();
    if parts.is_empty() {
        parts = PARTS.map(String::from).into();
    }
    let out = &mut io::stdout();
    writeln!(out, "| Maps | Time for each | Proved | Slowest proof | Moves in all |")?;
    writeln!(out, "|---|--:|--:|--:|--:|")?;
    for part in &parts {
        match part.as_str() {
            "proofs" => proofs(out)?,
            "four-beasts" => four_beasts(out)?,
            "hurried" => fields(out, &[50, 200, 1000].map(Duration::from_millis))?,
            "fields" => fields(out, &[DEFAULT_TIME])?,
            "campaign" => campaign(out)?,
            "plain-search" => against_plain_search(out)?,
            "dailies" => writeln!(out, "\n{}", dailies::measure()?)?,
            file => row(out, file, &[Level::load(file)?], DEFAULT_TIME)?,
        }
    }
    Ok(())
}

/// The moves in each of these files are a shortest win, found by another program.
fn proofs(out: &mut impl Write) -> Outcome {
    row(out, "Fields with 2 to 4 beasts", &levels_in("benches/fields/proofs")?, DEFAULT_TIME)
}

fn four_beasts(out: &mut impl Write) -> Outcome {
    let mut fields = levels_in("benches/fields")?;
    fields.retain(|field| field.start().beasts() == 4);
    row(out, "Fields with 4 beasts", &fields, DEFAULT_TIME)
}

fn fields(out: &mut impl Write, times: &[Duration]) -> Outcome {
    let fields = levels_in("benches/fields")?;
    times.iter().try_for_each(|&time| row(out, "Fields with 4 to 16 beasts", &fields, time))
}

fn campaign(out: &mut impl Write) -> Outcome {
    let mut levels = Vec::new();
    for chapter in entries("levels", Path::is_dir)? {
        levels.extend(levels_in(chapter)?);
    }
    row(out, "The campaign", &levels, CAMPAIGN_TIME)
}

/// Fails if a level is not won, or if a proof is belied by a win that came with the level.
fn row(out: &mut impl Write, title: &str, levels: &[Level], time: Duration) -> Outcome {
    let (mut proofs, mut moves) = (Vec::new(), 0);
    for level in levels {
        let started = Instant::now();
        let answer = solve(&level.start(), time);
        let took = started.elapsed();
        let win = answer.moves().ok_or_else(|| format!("no win on\n{}", level.start()))?;
        let wins = |moves: &&[Move]| level.start().play_all(moves) == Status::Won;
        assert!(wins(&win));
        if let Answer::Optimal(_) = answer {
            let known = level.solution().into_iter().chain([level.moves()]).filter(wins);
            assert!(known.map(<[Move]>::len).all(|length| length >= win.len()));
            proofs.push(took);
        }
        moves += win.len();
    }
    let slowest = proofs.iter().max().map_or(String::new(), |took| format!("{took:.2?}"));
    let (proved, all) = (proofs.len(), levels.len());
    Ok(writeln!(out, "| {title} | {time:?} | {proved} of {all} | {slowest} | {moves} |")?)
}

fn against_plain_search(out: &mut impl Write) -> Outcome {
    let small = Level::builtin("dead-end").ok_or("no such level")?.start();
    let started = Instant::now();
    let shortest = plain_search::shortest_win(&small);
    let plain = started.elapsed();
    let answer = solve(&small, Duration::MAX);
    let solver = started.elapsed() - plain;
    assert!(matches!(&answer, Answer::Optimal(moves) if Some(moves.len()) == shortest));
    Ok(writeln!(out, "\nProving `dead-end`: plain search {plain:.1?}, solver {solver:.1?}")?)
}

fn levels_in(folder: impl AsRef<Path>) -> Outcome<Vec<Level>> {
    Ok(entries(folder, Path::is_file)?.iter().map(Level::load).collect::<Result<_, _>>()?)
}

fn entries(folder: impl AsRef<Path>, is_wanted: fn(&Path) -> bool) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| is_wanted(path));
    paths.sort();
    Ok(paths)
}
