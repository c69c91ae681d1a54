//! What makes a room dull, though it can be won.

use rustc_hash::FxHashSet;

use super::plan::Plan;
use super::shape::is_pillar;
use crate::rules::sim::{Game, Kind, Move, Pos, Status, StepResult, Tile};

/// Whether the obvious approach wins, however long it takes: go to some cell without ever turning
/// back, and then push one way. Waits may come anywhere.
pub fn has_obvious_win(start: &Game) -> bool {
    let mut push_starts = Vec::new();
    for across in [Move::Left, Move::Right] {
        for down in [Move::Up, Move::Down] {
            push_starts.extend(reachable(vec![start.clone()], &[across, down, Move::Wait]));
        }
    }
    [Move::Up, Move::Down, Move::Left, Move::Right].into_iter().any(|push| {
        let ends = reachable(push_starts.clone(), &[push, Move::Wait]);
        ends.iter().any(|game| game.status() == Status::Won)
    })
}

/// Whether `solution` is that approach.
pub fn is_obvious(solution: &[Move]) -> bool {
    let mut stretches: Vec<_> = solution.iter().filter_map(|next| next.direction()).collect();
    stretches.dedup();
    stretches.pop();
    stretches.iter().all(|way| !stretches.contains(&way.opposite()))
}

/// Whether par would be the same without one of the blocks or pillars.
pub fn has_idle_piece(plan: &Plan, par: usize) -> bool {
    let grid = &plan.grid;
    let mut pieces =
        grid.cells().filter(|&(pos, tile)| tile == Tile::Block || is_pillar(grid, pos));
    pieces.any(|(pos, _)| is_idle(plan, pos, par))
}

/// Whether par would be the same without the piece in this cell. A block that would pin a
/// super-beast, if that were plain, is not idle: it is the bait.
pub fn is_idle(plan: &Plan, pos: Pos, par: usize) -> bool {
    let fewer = plan.without(pos);
    let is_bait = || {
        let mut supers = plan.grid.places_of(Tile::Creature(Kind::Super));
        plan.grid.get(pos) == Tile::Block
            && supers.any(|at| fewer.with(at, Tile::BEAST).has_par(par))
    };
    fewer.has_par(par) && !is_bait()
}

/// Whether par would be the same without one of the special tiles, or with a plain one for it.
pub fn has_idle_special_tile(plan: &Plan, par: usize) -> bool {
    plan.special_tiles()
        .any(|(pos, plain)| plan.with(pos, plain).has_par(par) || plan.without(pos).has_par(par))
}

/// Whether the player can crush one of these `kinds` within this many moves, and live.
pub fn has_crush_within(start: &Game, moves: usize, kinds: &[Kind]) -> bool {
    let is_wanted =
        |result| matches!(result, StepResult::Crushed { kind, .. } if kinds.contains(&kind));
    let (mut games, mut seen) = (vec![start.clone()], FxHashSet::default());
    for _ in 0..moves {
        for before in std::mem::take(&mut games) {
            for next in Move::ALL {
                let mut game = before.clone();
                let report = game.play_reported(next);
                if game.status() == Status::Dead {
                    continue;
                }
                if report.steps.iter().any(|step| is_wanted(step.result)) {
                    return true;
                }
                if seen.insert(game.position()) {
                    games.push(game);
                }
            }
        }
    }
    false
}

/// Whether `solution` ends by running round a block, which is how most small rooms are won: its
/// last four stretches go in all four directions, turning at each corner.
pub fn ends_with_a_lap(solution: &[Move]) -> bool {
    let mut stretches: Vec<_> = solution.iter().filter_map(|next| next.direction()).collect();
    stretches.dedup();
    matches!(stretches[..], [.., a, b, c, d] if a.opposite() == c && b.opposite() == d)
}

/// The games that any list of these `moves` leads to from one of `games`.
fn reachable(mut games: Vec<Game>, moves: &[Move]) -> Vec<Game> {
    let (mut seen, mut reached) = (FxHashSet::default(), Vec::new());
    while let Some(game) = games.pop() {
        if game.status() != Status::Dead && seen.insert(game.position()) {
            games.extend(moves.iter().map(|&next| after(&game, next)));
            reached.push(game);
        }
    }
    reached
}

fn after(game: &Game, next: Move) -> Game {
    let mut game = game.clone();
    game.play(next);
    game
}
