use std::sync::atomic::{AtomicUsize, Ordering};

use proptest::prelude::*;

use super::depth_first::{DeadEnds, DepthFirst, Halt};
use super::search_board::{Mark, SearchBoard, TurnResult};
use super::*;
use crate::rules::sim::Move;
use crate::testing::{
    SteppingClock, ambush, any_moves, any_wild_level, basic_mix, level_of, plain_search, seeded,
    wild_mix,
};
use crate::{Level, Status, parse_moves, solve};

const AMPLE: Duration = Duration::from_secs(60);

fn stored(board: &SearchBoard) -> Vec<u32> {
    let mut words = Vec::new();
    board.store(&mut words);
    words
}

/// Every tile, the player, the creatures in order, and the clock.
fn contents(board: &SearchBoard, game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let cells = game
        .board()
        .grid()
        .cells()
        .map(|(pos, _)| u32::from(pos.y) * board.row() as u32 + u32::from(pos.x));
    (
        cells.map(|cell| board.tile(cell)).collect::<Vec<_>>(),
        stored(board)[..3 + board.pieces().len()].to_vec(),
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1024, ..seeded() })]

    #[test]
    fn the_search_board_follows_the_simulation(level in any_wild_level(), moves in any_moves()) {
        let mut game = level.start();
        let (mut board, mut other, mut mark) =
            (SearchBoard::new(&game), SearchBoard::new(&game), Mark::default());
        for next in moves.into_iter().take_while(|_| level.start().beasts() > 0) {
            let (before, hashes) = (contents(&board, &game), board.hashes());
            board.mark(&mut mark);
            let outcome = match board.play(next) {
                TurnResult::Blocked => board.play(Move::Wait),
                outcome => outcome,
            };
            let mut after = game.clone();
            match (after.play(next), outcome) {
                (Status::Playing, TurnResult::Playing) => {
                    prop_assert_eq!(
                        contents(&board, &after),
                        contents(&SearchBoard::new(&after), &after)
                    );
                    other.load(&stored(&board));
                    prop_assert_eq!(
                        (contents(&other, &after), other.hashes()),
                        (contents(&board, &after), board.hashes())
                    );
                    game = after;
                }
                // Taking the last move back tests the rewind, and lets the game go on.
                (Status::Won, TurnResult::Won) | (Status::Dead, TurnResult::Dead) => {
                    board.rewind(&mark);
                    prop_assert_eq!((contents(&board, &game), board.hashes()), (before, hashes));
                }
                disagreement => prop_assert!(false, "{disagreement:?} after {next} on\n{game}"),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn proofs_agree_with_plain_breadth_first_search(
        level in level_of(3..=4, [basic_mix(7, 4, 1), wild_mix(10, 7)]),
    ) {
        let shortest = plain_search::shortest_win(&level.start());
        match solve(&level.start(), AMPLE) {
            Answer::Optimal(moves) => {
                prop_assert_eq!(Some(moves.len()), shortest);
                prop_assert_eq!(level.start().play_all(&moves), Status::Won);
            }
            answer => prop_assert_eq!((answer, shortest), (Answer::Unwinnable, None)),
        }
    }

    /// On maps as small as these, `solve` often has its proof from breadth-first search.
    #[test]
    fn depth_first_search_agrees_with_plain_breadth_first_search(
        level in level_of(3..=4, [basic_mix(7, 4, 1), wild_mix(14, 8)]),
        salt: u64,
    ) {
        const DEEPEST: u8 = 14;
        prop_assume!(!level.start().is_over());
        let (mut search, dead_ends) = (DepthFirst::new(&level.start(), salt), DeadEnds::new());
        // It is stopped again and again, a little later each time.
        let (mut turns, mut patience) = (1, 0);
        let found = loop {
            patience += 5;
            let mut work = 0..patience;
            match search.rule_out(turns, &dead_ends, &mut |_| work.next().is_some()) {
                Ok(()) if turns == DEEPEST => break None,
                Ok(()) => turns += 1,
                Err(Halt::Stopped) => {}
                Err(Halt::Won(moves)) => {
                    prop_assert_eq!(level.start().play_all(&moves), Status::Won);
                    break Some(moves.len());
                }
            }
        };
        let shortest = plain_search::shortest_win(&level.start());
        prop_assert_eq!(found, shortest.filter(|&length| length <= DEEPEST.into()));
    }
}

/// Small rooms seldom have several crushes in a win, or a strike from afar.
#[test]
fn depth_first_search_finds_the_shortest_win_on_a_full_field() {
    for number in [1, 3, 4, 6, 8] {
        let level = Level::load(format!("benches/fields/proofs/field-0{number}.txt")).unwrap();
        let mut search = DepthFirst::new(&level.start(), 0);
        let result = search.rule_out(level.moves().len() as u8, &DeadEnds::new(), &mut |_| true);
        assert!(matches!(result, Err(Halt::Won(_))), "field {number}");
    }
}

#[test]
fn full_fields_are_proved() {
    for number in [1, 3, 4, 6, 8] {
        let level = Level::load(format!("benches/fields/proofs/field-0{number}.txt")).unwrap();
        let findings = Solver::SYSTEM.search(&level.start(), AMPLE, |_| true);
        assert_eq!(findings.at_least(), Some(level.moves().len()));
        assert!(matches!(findings.into_answer(), Answer::Optimal(_)));
    }
}

#[test]
fn a_win_too_long_for_depth_first_search_is_proved() {
    let (wall, floor) = ("#".repeat(305), " ".repeat(300));
    let corridor = format!("{wall}\n#O{floor}~H#\n{wall}");
    let answer = solve(&corridor.parse::<Level>().unwrap().start(), AMPLE);
    assert_eq!(answer, Answer::Optimal(vec![Move::Right; 301]));
}

#[test]
fn hints_say_how_far_to_undo_for_par() {
    let level = ambush("");
    let hint_after = |moves, solution, time| {
        let [moves, solution] = [moves, solution].map(|list| parse_moves(list).unwrap());
        Solver::SYSTEM.hint_for_par(&level.start(), &moves, &solution, time)
    };
    let line = |moves| Hint::Line(parse_moves(moves).unwrap());
    assert_eq!(hint_after("W", "WRD", Duration::ZERO), line("RD"));
    // A blocked step is as good as a wait.
    assert_eq!(hint_after("U", "WRD", AMPLE), line("RD"));
    assert_eq!(hint_after("U", "WRD", Duration::ZERO), Hint::NothingYet);
    assert_eq!(hint_after("UW", "WRD", AMPLE), Hint::Undo(Undos { turns: 1, is_enough: true }));
    assert_eq!(hint_after("UWWWWW", "WRD", AMPLE), Hint::Undo(Undos { turns: 5, is_enough: true }));
    assert_eq!(hint_after("", "WR", AMPLE), Hint::Hopeless);
}

#[test]
fn a_full_field_is_won_and_a_search_can_be_stopped() {
    let start = Level::load("benches/fields/field-16-1.txt").unwrap().start();
    let answer = Solver::SYSTEM.find_any_win(&start, Duration::MAX);
    assert!(matches!(answer, Answer::Solved(_)));
    assert_eq!(start.clone().play_all(answer.moves().unwrap()), Status::Won);
    assert_eq!(solve(&start, Duration::ZERO), Answer::Unknown);
}

#[test]
fn hints_say_how_far_to_undo() {
    let hint_after = |level: &Level, moves| {
        Solver::SYSTEM.hint(&level.start(), &parse_moves(moves).unwrap(), None, AMPLE)
    };
    assert_eq!(hint_after(&ambush(""), "WR"), Hint::Line(vec![Move::Down]));

    // A step down pushes the only block against the wall, out of line with the egg for good.
    let brink: Level = "#####\n#.O##\n#.~E#\n#..##\n#####".parse().unwrap();
    assert_eq!(hint_after(&brink, "WW D 5W"), Hint::Undo(Undos { turns: 6, is_enough: true }));
    assert_eq!(hint_after(&brink, "D"), Hint::Undo(Undos { turns: 1, is_enough: true }));
    assert_eq!(hint_after(&"######\n#O~#H#\n######".parse().unwrap(), "WWW"), Hint::Hopeless);
}

#[test]
fn a_search_on_the_calling_thread_alone_proves_keeps_to_its_clock_and_can_be_cancelled() {
    let clock = &SteppingClock::default();
    let solver = Solver { clock, threads: &OneThread, is_cancelled: &|| false };
    let answer = solver.solve(&ambush("").start(), AMPLE);
    assert!(matches!(answer, Answer::Optimal(moves) if moves.len() == 3));

    let field = Level::load("benches/fields/field-16-1.txt").unwrap().start();
    let (started, time) = (clock.now(), Duration::from_millis(50));
    solver.solve(&field, time);
    assert!((time..time + time / 10).contains(&(clock.now() - started)));

    let asked = AtomicUsize::new(0);
    let is_cancelled = &|| asked.fetch_add(1, Ordering::Relaxed) >= 3;
    Solver { is_cancelled, ..solver }.solve(&field, Duration::MAX);
    assert_eq!(asked.into_inner(), 4);
}
