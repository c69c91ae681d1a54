//! Measures the solver: `cargo bench --bench solver`.

mod plain_search;

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use beast::{Answer, Game, Level, Move, Status, solve};

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = io::stdout();
    let mut fields = Vec::new();
    for entry in fs::read_dir("benches/fields")? {
        fields.push(Level::load(entry?.path())?.start());
    }
    writeln!(
        out,
        "| Time for each field | Fields won, of {} | Moves in all |\n|---|---|---|",
        fields.len()
    )?;
    for time in [50, 200, 1000, 5000].map(Duration::from_millis) {
        let mut lengths = Vec::new();
        for field in &fields {
            if let Some(moves) = solve(field, time).moves() {
                assert_eq!(field.clone().play_all(moves), Status::Won);
                lengths.push(moves.len());
            }
        }
        writeln!(out, "| {time:?} | {} | {} |", lengths.len(), lengths.iter().sum::<usize>())?;
    }

    let small = Level::builtin("dead-end").ok_or("no such level")?.start();
    let started = Instant::now();
    let shortest = plain_search::shortest_win(&small);
    let plain = started.elapsed();
    let answer = solve(&small, Duration::MAX);
    assert!(matches!(&answer, Answer::Optimal(moves) if Some(moves.len()) == shortest));
    writeln!(
        out,
        "\nProving `dead-end`: plain search {plain:.1?}, solver {:.1?}",
        started.elapsed() - plain
    )?;
    Ok(())
}
