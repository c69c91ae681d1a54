//! Times the side puzzles: `cargo bench`.

#[path = "../tests/crease/exhaustive.rs"]
mod exhaustive;

use std::error::Error;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use beast::bracket::{Bracket, Order};
use beast::crease::Strip;
use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use num_bigint::BigUint;

const STRIPS: usize = 41;
const TIME_EACH: Duration = Duration::from_secs(2);

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = io::stdout();
    let strip: Strip = "3 0 9 1 4 0 7 3 1 1 5 2 8".parse()?;
    let cells = strip.cells().map(|cell| cell.parse()).collect::<Result<Vec<BigUint>, _>>()?;
    let (expected, plain) = timed(|| exhaustive::greatest_reward(&cells));
    let (solution, tuned) = timed(|| strip.solve(TIME_EACH));
    assert_eq!(solution.reward(), expected.to_string());
    writeln!(out, "{strip}: exhaustive {plain:.1?}, optimiser {tuned:.1?}\n")?;

    writeln!(
        out,
        "| Random digits | Median time to a proof | Proved in {TIME_EACH:?}, of {STRIPS} |\n\
         |---|---|---|"
    )?;
    for length in [16, 32, 48, 64] {
        let mut rng = ChaCha8Rng::seed_from_u64(length);
        let mut proofs = Vec::new();
        for _ in 0..STRIPS {
            let strip: Strip = (0..length)
                .map(|_| format!("{} ", rng.next_u32() % 10))
                .collect::<String>()
                .parse()?;
            let (solution, time) = timed(|| strip.solve(TIME_EACH));
            let folded = solution.folds().iter().try_fold(strip, |strip, &fold| strip.fold(fold));
            assert_eq!(folded.map(|strip| strip.to_string()), Some(solution.reward()));
            proofs.extend(solution.is_proved().then_some(time));
        }
        proofs.sort();
        let median = proofs
            .get(STRIPS / 2)
            .map_or_else(|| "longer".to_owned(), |time| format!("{time:.1?}"));
        writeln!(out, "| {length} | {median} | {} |", proofs.len())?;
    }

    let mut bracket =
        Bracket::new((1..=4096).map(|number| format!("Team {number}")), Order::Listed, 1)?;
    let (drawing, time) = timed(|| {
        bracket.decide_all();
        bracket.to_string()
    });
    assert_eq!(drawing.lines().count(), 8191);
    writeln!(
        out,
        "\nA bracket of 4,096 is decided and drawn ({} MB) in {time:.1?}",
        drawing.len() / 1_000_000
    )?;
    Ok(())
}
