use std::collections::HashSet;

use proptest::prelude::*;

use super::{Death, Direction, Game, Kind, Move, Pos, Status, StepResult, Tile};
use crate::testing::{ambush, any_level, any_moves, seeded};
use crate::{Level, parse_moves};

/// A game on a map given without its border, with `/` between rows, after `moves`.
fn after(inside: &str, moves: &str) -> Game {
    let wall = "#".repeat(inside.split('/').next().unwrap().len() + 2);
    let level: Level =
        format!("{wall}\n#{}#\n{wall}", inside.replace('/', "#\n#")).parse().unwrap();
    let mut game = level.start();
    game.play_all(&parse_moves(moves).unwrap());
    game
}

fn inside(game: &Game) -> String {
    let rows: Vec<_> = game.rows().map(|row| row[1..row.len() - 1].replace(' ', ".")).collect();
    rows[1..rows.len() - 1].join("/")
}

#[test]
fn every_tile_is_listed_once_and_has_its_own_symbol() {
    let symbols = String::from_iter(Tile::ALL.map(Tile::symbol));
    assert!(symbols.is_ascii(), "{symbols}");
    assert!(symbols.starts_with("#~HOSEX") && symbols.ends_with("* "), "{symbols}");
    assert_eq!(symbols.chars().collect::<HashSet<_>>().len(), Tile::ALL.len());
    assert!(Kind::ALL.iter().all(|&kind| Tile::ALL.contains(&Tile::Creature(kind))));
}

#[test]
fn the_players_step() {
    let crushed = |x| StepResult::Crushed { kind: Kind::Beast, at: Pos::new(x, 1) };
    for (before, expected, result) in [
        ("O.#H", ".O#H", StepResult::Walked),
        ("O#H", "O#H", StepResult::Stayed),
        (
            "OH",
            ".H",
            StepResult::Caught(Death {
                at: Pos::new(1, 1),
                killer: Tile::BEAST,
                side: Direction::Right,
                is_own_step: true,
                follows_push: false,
            }),
        ),
        ("O~~.H", ".O~~H", StepResult::Pushed),
        ("O~~#H", "O~~#H", StepResult::Stayed),
        ("O~~H", ".O~~", crushed(4)),
        ("O~H~.", ".O~~.", crushed(3)),
        ("O~H.", "O~H.", StepResult::Stayed),
        ("O~HH", "O~HH", StepResult::Stayed),
    ] {
        let mut game = after(before, "");
        assert_eq!(
            (game.play_reported(Move::Right).steps[0].result, inside(&game)),
            (result, expected.to_owned())
        );
        assert_eq!(game.turns(), 1);
    }
}

#[test]
fn a_beasts_move() {
    for (rule, before, moves, expected) in [
        ("it rests on odd turns", "O...H", "WWW", "O..H."),
        ("it slips through diagonally", "O../..#/.~H", "WW", "O../.H#/.~."),
        ("it must move, even away", "O#H.", "WW", "O#.H"),
        ("it aims at the cell that was left", "O../.H.", "WR", "HO./..."),
        ("up-left beats up-right", ".O./.#./.H.", "WW", ".O./H#./..."),
        ("left beats up", "O#./##./..H", "WW", "O#./##./.H."),
        ("up beats right", ".#O/.##/H..", "WW", ".#O/H##/..."),
        ("down-left beats down-right", ".H./.#./.O.", "WW", ".../H#./.O."),
        ("right beats down", "H../.##/.#O", "WW", ".H./.##/.#O"),
        ("an earlier beast frees its cell", "O..HH", "WW", "O.HH."),
        ("a later beast is still in the way", "HH..O", "WW", "H.H.O"),
        ("no beast moves after a catch", "OH.H", "WW", "H..H"),
    ] {
        assert_eq!(inside(&after(before, moves)), expected, "{rule}");
    }
}

#[test]
fn the_further_tiles() {
    for (rule, before, moves, expected, score) in [
        ("a wall pins a super-beast", "O~S", "R", ".O~", 6),
        ("so does an explosive wall", "O~S*", "R", ".O~*", 6),
        ("a block does not", "O~S~", "R", "O~S~", 0),
        ("it moves as a beast", "O..S", "WW", "O.S.", 0),
        ("an egg is crushed as a beast", "O~E~", "R", ".O~~", 4),
        ("an egg stops a step and lies still", "OE.", "RR", "OE.", 0),
        ("an egg waits", "O#E", "39W", "O#E", 0),
        ("and hatches after the beasts have moved", "O#.E", "40W", "O#.X", 0),
        ("a beast pins a hatched beast", "O~XH", "R", ".O~H", 8),
        ("floor does not", "O~X.", "R", "O~X.", 0),
        ("a train loses its front block", "O~~*H", "R", ".O~*H", 0),
        ("a step into an explosive wall kills", "O*H", "R", ".*H", 0),
        ("beasts keep off it", "O*H", "WW", "O*H", 0),
        ("a hatched beast pushes", "O..~~X", "WW", "O.~~X.", 0),
        ("but not diagonally", "O.../..../..~#/..#X", "WW", "O.../..../..~#/..#X", 0),
        ("it crushes a pinned player", "O~X", "WW", "~X.", 0),
        ("but not one with floor behind", ".O~X.", "WW", ".O~.X", 0),
        ("it crushes a beast, for no points", "O#H~X.H", "WW", "O#~X.H.", 0),
        ("it loses a block to an explosive wall", "O*~X", "WW", "O*X.", 0),
    ] {
        let game = after(before, moves);
        assert_eq!((inside(&game).as_str(), game.score()), (expected, score), "{rule}");
    }
}

#[test]
fn many_are_trampled_in_one_turn_and_the_rest_keep_their_order() {
    let mut game = after("O#H~X#H~X#H~X.H", "WW");
    assert_eq!((inside(&game).as_str(), game.beasts()), ("O#~X.#~X.#~X.H.", 4));
    let order: Vec<_> = game.board().creatures().iter().map(|creature| creature.pos.x).collect();
    assert_eq!(order, [4, 8, 12, 14]);
    assert_eq!(game.play(Move::Wait), Status::Playing);
}

#[test]
fn a_ripening_egg_is_no_stalemate() {
    let mut game = after("O.E", "");
    assert_eq!((game.stand_still(), game.turns()), (Status::Dead, 44));
}

#[test]
fn verdicts() {
    for (moves, verdict, turns) in
        [("WRD", "2", 3), ("WRDUUU", "2", 3), ("WWDW", "aHHHH!\n0", 4), ("WWW", "aHHHH!\n0", 6)]
    {
        let level = ambush(moves);
        let mut game = level.start();
        game.play_all(level.moves());
        game.stand_still();
        assert_eq!((game.verdict().as_str(), game.turns()), (verdict, turns), "{moves}");
    }
}

#[test]
fn a_repeated_position_is_a_stalemate_at_once() {
    let mut game = after("O#H...", "W");
    assert_eq!(game.stand_still(), Status::Stalemate);
    assert!(game.turns() < 20, "noticed on turn {}", game.turns());
}

#[test]
fn beasts_keep_their_starting_order_when_their_places_change() {
    // After turn 2 the second beast stands before the first in reading order.
    assert_eq!(inside(&after("O.#../..#../...HH", "4W")), "O.#../.H#../..H..");
}

#[test]
fn a_position_that_never_repeats_is_a_stalemate_after_10_000_turns() {
    let mut game = after("O#H.HHH.../##.HHH.HHH/##.H...HHH", "W");
    assert_eq!((game.stand_still(), game.turns()), (Status::Stalemate, 10_001));
}

#[test]
fn a_map_without_beasts_is_already_won() {
    let game = after("O.", "R");
    assert_eq!((game.status(), game.turns()), (Status::Won, 0));
}

fn cells_of(game: &Game, wanted: Tile) -> Vec<Pos> {
    game.board().grid().cells().filter(|&(_, tile)| tile == wanted).map(|(pos, _)| pos).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_simulation_agrees_with_the_plain_rules(level in any_level(), moves in any_moves()) {
        let mut game = level.start();
        game.play_all(&moves);
        let expected = crate::testing::plain_rules::play(level.start().rows(), &moves);
        prop_assert_eq!((game.rows().collect(), game.score()), expected);
    }

    #[test]
    fn walls_stay_and_every_piece_is_accounted_for(level in any_level(), moves in any_moves()) {
        let (start, mut game) = (level.start(), level.start());
        for next in moves {
            game.play(next);
            prop_assert_eq!(cells_of(&game, Tile::Wall), cells_of(&start, Tile::Wall));
            prop_assert_eq!(
                cells_of(&game, Tile::Block).len(),
                cells_of(&start, Tile::Block).len()
            );
            prop_assert_eq!(cells_of(&game, Tile::BEAST).len(), game.beasts());
            prop_assert_eq!(game.score() as usize, 2 * (start.beasts() - game.beasts()));
            prop_assert_eq!(
                cells_of(&game, Tile::Player).len(),
                usize::from(game.status() != Status::Dead)
            );
        }
    }

    #[test]
    fn a_stalemate_is_never_called_before_a_death(level in any_level(), moves in any_moves()) {
        let mut judged = level.start();
        judged.play_all(&moves);
        let mut patient = judged.clone();
        patient.play_all(&[Move::Wait; 500]);
        judged.stand_still();
        match patient.status() {
            Status::Playing => prop_assert_eq!(judged.status(), Status::Stalemate),
            _ => prop_assert_eq!(judged, patient),
        }
    }
}
