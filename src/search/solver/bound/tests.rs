use std::collections::{HashMap, HashSet};

use proptest::prelude::*;

use super::Bound;
use super::lines::{Axis, Sense};
use super::scene::Scene;
use super::track::Track;
use crate::rules::sim::{Game, Move, Status, Tile};
use crate::search::solver::Beam;
use crate::search::solver::search_board::{Mark, SearchBoard, TurnResult};
use crate::testing::{basic_mix, level_of, seeded, wild_mix};
use crate::{Level, parse_moves};

fn fewest_turns(game: &Game) -> usize {
    let board = SearchBoard::new(game);
    Bound::new(&board).fewest_turns(&board)
}

/// Whether each position of a win has a tour, with the prospects of the one before.
fn has_tours_along(game: &Game, win: &[Move]) -> bool {
    let mut board = SearchBoard::new(game);
    let (mut bound, mut mark, mut prospects) = (Bound::new(&board), Mark::default(), None);
    win.iter().enumerate().all(|(played, &next)| {
        let has_tour = bound.has_tour(&board, (win.len() - played) as u8, &mut prospects);
        board.mark(&mut mark);
        if board.play(next) == TurnResult::Blocked {
            board.play(Move::Wait);
        }
        bound.flip(&board, board.flips_since(&mark));
        prospects = prospects.map(|it| it.after_turn(&board, &mark));
        has_tour
    })
}

/// Positions with no creature, as stored words, each with the fewest moves that lead to it.
fn arrangements(board: &mut SearchBoard) -> Vec<(Vec<u32>, i32)> {
    const MAX_POSITIONS: usize = 2000;
    let stored = |board: &SearchBoard| {
        let mut words = Vec::new();
        board.store(&mut words);
        words
    };
    let (mut found, mut seen, mut expanded) = (vec![(stored(board), 0)], HashSet::new(), 0);
    while expanded < found.len() && found.len() < MAX_POSITIONS {
        for next in Move::ALL.into_iter().filter(|&next| next != Move::Wait) {
            board.load(&found[expanded].0);
            if board.play(next) == TurnResult::Won && seen.insert(stored(board)) {
                found.push((stored(board), found[expanded].1 + 1));
            }
        }
        expanded += 1;
    }
    found
}

fn mixes_without_creatures() -> [Vec<Tile>; 3] {
    let mixes = [basic_mix(16, 6, 1), basic_mix(10, 9, 0), wild_mix(16, 9)];
    mixes.map(|mix| mix.into_iter().filter(|tile| tile.creature().is_none()).collect())
}

/// Positions near `start`, each with the turns of a win from it, by plain search on the
/// simulation. A position near the edge of the search may have a shorter win.
fn winnable_positions(start: Game) -> Vec<(Game, usize)> {
    const MAX_POSITIONS: usize = 1500;
    let mut indices = HashMap::from([(start.position(), 0)]);
    let (mut games, mut parents) = (vec![start], vec![Vec::new()]);
    let mut expanded = 0;
    while expanded < games.len() && games.len() < MAX_POSITIONS {
        for next in Move::ALL {
            let mut game = games[expanded].clone();
            if !game.is_over() && game.play(next) != Status::Dead {
                let index = *indices.entry(game.position()).or_insert(games.len());
                if index == games.len() {
                    games.push(game);
                    parents.push(Vec::new());
                }
                parents[index].push(expanded);
            }
        }
        expanded += 1;
    }
    let mut layer: Vec<_> = (0..games.len()).filter(|&index| games[index].is_over()).collect();
    let mut winnable = Vec::new();
    let mut games: Vec<_> = games.into_iter().map(Some).collect();
    for turns in 1..games.len() {
        layer = layer.iter().flat_map(|&index| &parents[index]).copied().collect();
        layer.retain(|&index| {
            games[index].take().map(|game| winnable.push((game, turns))).is_some()
        });
    }
    winnable
}

/// Few creatures of each kind in turn, so that many maps can be won, and then all kinds at once.
fn mixes() -> Vec<Vec<Tile>> {
    let with = |tile| [basic_mix(16, 9, 1), vec![tile]].concat();
    let others = Tile::ALL.into_iter().filter(|&tile| tile != Tile::Player);
    others.map(with).chain([wild_mix(24, 14)]).collect()
}

fn sparse_mixes() -> [Vec<Tile>; 2] {
    [basic_mix(16, 9, 1), wild_mix(70, 40)]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_bound_allows_every_win_that_plain_search_finds(level in level_of(3..=7, mixes())) {
        for (game, turns) in winnable_positions(level.start()) {
            let board = SearchBoard::new(&game);
            let mut bound = Bound::new(&board);
            prop_assert!(bound.allows(&board, turns), "{turns} turns win\n{game}");
            prop_assert!(bound.has_tour(&board, turns as u8, &mut None), "{turns} turns\n{game}");
        }
    }

    /// A creature could be in any free cell, and to crush it moves the blocks as any push does.
    #[test]
    fn no_train_is_ready_sooner_than_its_track_says(
        level in level_of(3..=8, mixes_without_creatures()),
    ) {
        let (start, mut board) = (SearchBoard::new(&level.start()), SearchBoard::new(&level.start()));
        let lines = Bound::new(&start).lines.unwrap();
        let scene = Scene::new(&start, &lines, 0, &mut Vec::new());
        for (words, moves) in arrangements(&mut board) {
            board.load(&words);
            for (axis, sense) in Axis::BOTH.into_iter().flat_map(|it| Sense::BOTH.map(|to| (it, to))) {
                let step = sense.distance(0, axis.place((1, board.row())).0);
                let cell = board.end_of_train(board.player().wrapping_add_signed(step), step);
                let length = (cell as i32 - board.player() as i32) / step - 1;
                if length > 0 && board.is_open(cell) && !board.is_open(cell.wrapping_add_signed(step)) {
                    let (place, line) = axis.place(board.xy(cell));
                    let track = Track::new(&scene, axis, sense, line);
                    prop_assert!(
                        track.moves(place, length) <= moves + 1
                            && track.lengths(place, moves + 1).any(|it| it == length),
                        "{length} blocks, {axis:?} {sense:?} to {place} in line {line}\n{}",
                        level.start()
                    );
                }
            }
        }
    }

    /// Plain search seldom gets to the end of a game with several creatures.
    #[test]
    fn the_bound_allows_each_step_of_a_longer_win(level in level_of(6..=12, sparse_mixes())) {
        let mut game = level.start();
        prop_assume!(!game.is_over());
        let beam = Beam { width: 30, alike: 10, shorter_than: 40, salt: 0, memory: usize::MAX };
        let win = beam.search(&game, &mut |_, _| 0, &mut |_| true).unwrap_or_default();
        prop_assert!(has_tours_along(&game, &win), "{win:?} ends\n{game}");
        for (played, &next) in win.iter().enumerate() {
            prop_assert!(fewest_turns(&game) <= win.len() - played, "{win:?} ends\n{game}");
            game.play(next);
        }
    }
}

#[test]
fn the_bound_allows_each_step_of_a_shortest_win_on_a_full_field() {
    for entry in std::fs::read_dir("benches/fields/proofs").unwrap() {
        let level = Level::load(entry.unwrap().path()).unwrap();
        let mut game = level.start();
        assert!(has_tours_along(&game, level.moves()), "{game}");
        for (played, &next) in level.moves().iter().enumerate() {
            assert!(fewest_turns(&game) <= level.moves().len() - played, "{game}");
            game.play(next);
        }
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn each_rule_raises_the_bound() {
    for (rule, inside, moves, expected) in [
        ("a push for each gap", "O~.~.E", "", 3),
        ("and a move for each row", "O...../....../.~.~.E", "", 5),
        ("no train passes a wall", "O~#.~.E", "", 5),
        ("a creature with no pin takes the walk and three more", "O~.E..", "", 6),
        ("a block is a pin", "O~H~..", "", 1),
        ("but not for a super-beast", "O~S~..", "", 4),
        ("a beast comes nearer", "O~~.......H~", "W", 8),
        ("but not through a block", "O..............~H~", "", 15),
        ("moves in opposite directions add up", "E..~O~..E", "", 6),
        ("a crush takes a turn", "#E#/#~#/#O#/#~#/#E#", "", 2),
        ("the way back from one row to another counts", "E~~~./....O/E~~~.", "", 5),
        ("and so does that to the first row", "O~.~.~.E/.~E~....", "", 6),
        ("a hatched beast comes nearer, and may fill a gap each time", "O~.......EX", "", 5),
        ("an egg does neither until it hatches", "O~.........E", "38W", 7),
    ] {
        let wall = "#".repeat(inside.split('/').next().unwrap().len() + 2);
        let map = format!("{wall}\n#{}#\n{wall}", inside.replace('/', "#\n#"));
        let mut game = map.parse::<Level>().unwrap().start();
        game.play_all(&parse_moves(moves).unwrap());
        assert_eq!(fewest_turns(&game), expected, "{rule}");
    }
}

#[test]
fn tours_rule_out_more_on_a_full_field() {
    let game = Level::load("benches/fields/field-04-2.txt").unwrap().start();
    let board = SearchBoard::new(&game);
    let mut bound = Bound::new(&board);
    let turns = bound.fewest_turns(&board) as u8;
    assert!(!bound.has_tour(&board, turns + 1, &mut None));
}
