//! What the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

use crate::store::Store;
use crate::{Level, Move};

/// The same cases on every run.
pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1984),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A small room that `WRD` wins and `WWDW` loses, with these scripted moves.
pub fn ambush(moves: &str) -> Level {
    format!("Ambush\n#####\n#O  #\n# ~ #\n#  H#\n#####\n{moves}").parse().unwrap()
}

pub fn scratch_store() -> (TempDir, Store) {
    let home = TempDir::new().unwrap();
    let store = Store::at(home.path().to_owned());
    (home, store)
}

pub fn any_moves() -> impl Strategy<Value = Vec<Move>> {
    prop::collection::vec(prop::sample::select(&Move::ALL[..]), 0..80)
}

/// A map from 3 × 3 to 12 × 12, from open to crowded enough for long games.
pub fn any_level() -> impl Strategy<Value = Level> {
    let mixes = prop::sample::select(&["          ~~~~~#H", "  ~~~~~~~~###H"][..]);
    (1..=10usize, 1..=10usize, mixes).prop_flat_map(|(width, height, mix)| {
        let cells = prop::collection::vec(prop::sample::select(mix.as_bytes()), width * height);
        (cells, 0..width * height).prop_map(move |(mut cells, player)| {
            cells[player] = b'O';
            let wall = "#".repeat(width + 2);
            let rows =
                cells.chunks(width).map(|row| format!("#{}#\n", String::from_utf8_lossy(row)));
            format!("{wall}\n{}{wall}", rows.collect::<String>()).parse().unwrap()
        })
    })
}
