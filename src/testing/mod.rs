//! What the unit tests share.

use std::iter::repeat_n;
use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

pub use crate::host::computer::files as disk;
use crate::model::store::Store;
use crate::rules::arcade::{Letter, RecordedGame, Rules, Setup};
use crate::rules::sim::Tile;
use crate::{Error, Game, Level, Move, Status};

mod host;
pub mod memory;
#[path = "../../benches/speed/plain_rules.rs"]
pub mod plain_rules;
#[path = "../../benches/solver/plain_search.rs"]
pub mod plain_search;

pub use host::{ManualJobs, SteppingClock, TestHost};

/// The date in every test of a screen.
pub const TODAY: jiff::civil::Date = jiff::civil::date(2026, 12, 22);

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
pub fn arcade_in(corner: &str, rules: Rules) -> RecordedGame {
    arcade_with(corner, Setup::new(Letter::default(), rules, 7))
}

/// The same, with as many players as the rows have.
pub fn arcade_with(corner: &str, setup: Setup) -> RecordedGame {
    let setup = Setup { players: corner.matches('O').count(), ..setup };
    let dealt = RecordedGame::new(setup);
    let inside =
        corner.split('/').chain(std::iter::repeat("")).take(21).map(|row| format!("#{row:38}#\n"));
    let wall = "#".repeat(40);
    let field = format!("{wall}\n{}{wall}", inside.collect::<String>());
    RecordedGame::load(
        &dealt
            .recording()
            .to_toml()
            .replace(&dealt.game().rows().collect::<Vec<_>>().join("\n"), &field),
    )
    .unwrap()
}

pub fn scratch_store() -> (TempDir, Store) {
    let home = TempDir::new().unwrap();
    let store = Store::at(disk(), home.path().to_owned());
    (home, store)
}

pub fn any_moves() -> impl Strategy<Value = Vec<Move>> {
    prop::collection::vec(prop::sample::select(&Move::ALL[..]), 0..80)
}

/// A map of the basic tiles from 3 × 3 to 12 × 12, from open to crowded enough for long games.
pub fn any_level() -> impl Strategy<Value = Level> {
    level_of(1..=10, [basic_mix(10, 5, 1), basic_mix(2, 8, 3)])
}

/// The same with every kind of tile.
pub fn any_wild_level() -> impl Strategy<Value = Level> {
    level_of(1..=10, [wild_mix(13, 8), wild_mix(5, 6)])
}

/// Tiles to draw from: these numbers of floor, blocks and walls for each beast.
pub fn basic_mix(floor: usize, blocks: usize, walls: usize) -> Vec<Tile> {
    let counts = [(Tile::Floor, floor), (Tile::Block, blocks), (Tile::Wall, walls)];
    counts
        .into_iter()
        .flat_map(|(tile, count)| repeat_n(tile, count))
        .chain([Tile::BEAST])
        .collect()
}

/// Tiles to draw from: these numbers of floor and blocks, and one of every other tile.
pub fn wild_mix(floor: usize, blocks: usize) -> Vec<Tile> {
    let count = |tile| match tile {
        Tile::Floor => floor,
        Tile::Block => blocks,
        Tile::Player => 0,
        _ => 1,
    };
    Tile::ALL.into_iter().flat_map(|tile| repeat_n(tile, count(tile))).collect()
}

/// A map whose inside has `sides`, and is drawn at random from one of the `mixes` of tiles.
pub fn level_of(
    sides: RangeInclusive<usize>,
    mixes: impl Into<Vec<Vec<Tile>>>,
) -> impl Strategy<Value = Level> {
    let mixes = prop::sample::select(mixes.into());
    (sides.clone(), sides, mixes).prop_flat_map(|(width, height, mix)| {
        let cells = prop::collection::vec(prop::sample::select(mix), width * height);
        (cells, 0..width * height, 1..12u32).prop_map(move |(mut cells, player, hatch)| {
            cells[player] = Tile::Player;
            let wall = "#".repeat(width + 2);
            let symbols = |row: &[Tile]| row.iter().map(|tile| tile.symbol()).collect::<String>();
            let rows: String =
                cells.chunks(width).map(|row| format!("#{}#\n", symbols(row))).collect();
            format!("hatch = {hatch}\nmap = '''\n{wall}\n{rows}{wall}'''").parse().unwrap()
        })
    })
}

impl Store {
    /// The unfinished arcade game that was played last, replayed to its end.
    pub fn resume_arcade(&self) -> Result<RecordedGame, Error> {
        RecordedGame::replay(self.unfinished_arcade().unwrap(), &|| false)
    }
}
