//! A date's twist: the most appealing of the rooms that a set amount of work finds for its scene.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use strum::EnumMessage;

use super::demands::{Demands, MEDIUM, SMALL};
use super::design::Room;
use super::dig::{attempt, inner_walls};
use super::flaws::ends_with_a_lap;
use super::idea::Idea;
use super::theme::Scene;
use super::trick::Trick;
use crate::base::chance::{Chance, Purpose, seed_of};
use crate::rules::sim::{Move, Tile};
use crate::search::solver::Survey;

/// The search ends after this many positions, or as soon after as it has a room.
const WORK: usize = 120_000;
/// Par, and the least odds against luck as a power of 2, from Monday to Sunday.
const WEEK: [(RangeInclusive<usize>, u32); 7] =
    [(5..=7, 5), (6..=8, 7), (7..=9, 8), (7..=10, 9), (8..=11, 9), (8..=12, 10), (8..=13, 10)];
/// A room with plain tiles is surveyed no further than this many moves and positions.
const PLAIN_LIMITS: (usize, usize) = (60, 8_000);
/// No twist has so many positions nearer than its win.
const MOST_POSITIONS: usize = 20_000;
/// A longer walk with no push in it is a chore.
const LONGEST_WALK: usize = 4;

/// Only a room that `is_new` will do. A search that is cancelled may settle for another, or for none.
pub fn search(
    date: Date,
    is_new: &dyn Fn(&Room) -> bool,
    is_cancelled: &dyn Fn() -> bool,
) -> Option<Room> {
    let (demands, mut chance) = (demands(date), Chance::new(seed_of(date), Purpose::Twist));
    let (mut rooms, mut work) = (Vec::new(), 0);
    while (rooms.is_empty() || work < WORK) && !is_cancelled() {
        rooms.extend(attempt(&demands, &mut chance, &mut work).filter(&is_new));
    }
    rooms.into_iter().max_by_key(|room| appeal(room, demands.tricks))
}

/// Points to the trick.
pub fn nudge(date: Date, room: &Room) -> Option<&'static str> {
    room.trick(Scene::of(date).tricks)?.get_message()
}

/// Names the trick, and says what difference the special tiles make.
pub fn caption(date: Date, room: &Room) -> Option<String> {
    // A stored game may claim to be a twist, and have a map that is too large to survey.
    let par = Survey::new(&room.plan.start()).par(*demands(date).par.end(), MOST_POSITIONS);
    par.filter(|&par| par == room.solution.len())?;
    let trick = room.trick(Scene::of(date).tricks)?;
    let plain_tiles: Vec<_> = room.plan.special_tiles().map(|(_, plain)| plain.name()).collect();
    let plain = match plain_tiles[..] {
        [name] => format!("a plain {name}"),
        _ => "plain tiles".to_owned(),
    };
    let idea = room.analysis().idea();
    Some(match PlainAnswer::of(room) {
        PlainAnswer::Par(par) if par != room.solution.len() => {
            format!("{trick} With {plain}, par would be {par}.")
        }
        PlainAnswer::NoWin => format!("{trick} With {plain}, there is no win."),
        _ if idea <= Idea::Thrift => format!("{trick} {idea}"),
        _ => trick.to_string(),
    })
}

fn demands(date: Date) -> Demands {
    let Scene { tricks, cast, most_blocks } = Scene::of(date);
    let (par, odds) = WEEK[date.weekday().to_monday_zero_offset() as usize].clone();
    let creatures = cast.iter().filter_map(|tile| tile.creature()).count();
    Demands {
        sizes: if creatures > 1 { SMALL } else { MEDIUM },
        cast: cast.to_vec(),
        blocks: 1..=most_blocks,
        par,
        odds: odds..=u32::MAX,
        ways_pushed: 1,
        may_end_with_a_lap: true,
        tricks,
    }
}

/// How a room would go if its special tiles were plain.
enum PlainAnswer {
    Par(usize),
    NoWin,
    Unknown,
}

impl PlainAnswer {
    fn of(room: &Room) -> Self {
        let (mut survey, (moves, positions)) =
            (Survey::new(&room.plan.made_plain().start()), PLAIN_LIMITS);
        match survey.par(moves, positions) {
            Some(par) => Self::Par(par),
            None if survey.is_complete() => Self::NoWin,
            None => Self::Unknown,
        }
    }
}

/// Points for what makes a room a pleasure, less points for what makes it a chore.
fn appeal(room: &Room, tricks: &[Trick]) -> i64 {
    let (win, par) = (room.analysis(), room.solution.len());
    let difference = match PlainAnswer::of(room) {
        PlainAnswer::Par(plain) => plain.abs_diff(par).min(4),
        PlainAnswer::Unknown => 4,
        PlainAnswer::NoWin => 5,
    };
    let turns: Vec<_> = [0].into_iter().chain(win.pushes.iter().map(|push| push.turn)).collect();
    let walk = turns.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0).saturating_sub(1);
    let merits = difference
        + 4 * usize::from(room.trick(tricks).as_ref() != tricks.last())
        + 6 * usize::from(win.is_tempting())
        + usize::from(win.idea() <= Idea::Thrift)
        + win.ways_pushed();
    let faults = inner_walls(&room.plan.grid).count()
        + 2 * room.plan.grid.places_of(Tile::Block).count()
        + 2 * usize::from(ends_with_a_lap(&room.solution))
        + 2 * walk.saturating_sub(LONGEST_WALK)
        + room.solution.iter().filter(|&&next| next == Move::Wait).count();
    merits as i64 - faults as i64
}
