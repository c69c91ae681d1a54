//! What the unit tests share.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

use crate::arcade::{Letter, Reel, Rules, Setup};
use crate::store::Store;
use crate::{Game, Level, Move, Status};

#[path = "../benches/speed/plain_rules.rs"]
pub mod plain_rules;
#[path = "../benches/solver/plain_search.rs"]
pub mod plain_search;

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

/// Those of letter E, fixed here so that tuning the table changes no test.
pub fn arcade_rules() -> Rules {
    Rules {
        beasts: 4,
        hatch: 40,
        pace: 1000,
        pulling: true,
        lives: 5,
        last_level: 5,
        ..Rules::default()
    }
}

/// An arcade game whose first field is empty but for these rows, parted by `/`, at the top left.
pub fn arcade_in(corner: &str, rules: Rules) -> Reel {
    let setup =
        Setup { letter: Letter::default(), rules, seed: 7, players: corner.matches('O').count() };
    let dealt = Reel::new(setup);
    let inside =
        corner.split('/').chain(std::iter::repeat("")).take(21).map(|row| format!("#{row:38}#\n"));
    let wall = "#".repeat(40);
    let field = format!("{wall}\n{}{wall}", inside.collect::<String>());
    Reel::load(
        &dealt
            .recording()
            .to_toml()
            .replace(&dealt.game().rows().collect::<Vec<_>>().join("\n"), &field),
    )
    .unwrap()
}

pub fn scratch_store() -> (TempDir, Store) {
    let home = TempDir::new().unwrap();
    let store = Store::at(home.path().to_owned());
    (home, store)
}

pub fn any_moves() -> impl Strategy<Value = Vec<Move>> {
    prop::collection::vec(prop::sample::select(&Move::ALL[..]), 0..80)
}

/// A map of the basic tiles from 3 × 3 to 12 × 12, from open to crowded enough for long games.
pub fn any_level() -> impl Strategy<Value = Level> {
    level_of(1..=10, &["          ~~~~~#H", "  ~~~~~~~~###H"])
}

/// The same with every kind of tile.
pub fn any_wild_level() -> impl Strategy<Value = Level> {
    level_of(1..=10, &["             ~~~~~~~~#*HSEX", "    ~~~~~EX*"])
}

/// A map whose inside has `sides`, and is drawn at random from one of the `mixes` of tiles.
pub fn level_of(
    sides: RangeInclusive<usize>,
    mixes: &'static [&str],
) -> impl Strategy<Value = Level> {
    (sides.clone(), sides, prop::sample::select(mixes)).prop_flat_map(|(width, height, mix)| {
        let cells = prop::collection::vec(prop::sample::select(mix.as_bytes()), width * height);
        (cells, 0..width * height, 1..12u32).prop_map(move |(mut cells, player, hatch)| {
            cells[player] = b'O';
            let wall = "#".repeat(width + 2);
            let rows: String = cells
                .chunks(width)
                .map(|row| format!("#{}#\n", String::from_utf8_lossy(row)))
                .collect();
            format!("hatch = {hatch}\nmap = '''\n{wall}\n{rows}{wall}'''").parse().unwrap()
        })
    })
}
