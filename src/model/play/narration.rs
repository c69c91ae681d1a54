//! A turn in words, for a player who cannot see the board.

use crate::base::text::count;
use crate::rules::sim::{Death, Direction, Game, Pos, Report, Step, StepResult, Tile};

/// One sentence: what the turn of `report` did, if one has just been played, and how things stand.
pub fn narrate(game: &Game, report: Option<&Report>) -> String {
    let mut clauses = report.map_or_else(Vec::new, events);
    match game.death() {
        Some(death) => clauses.push(format!("{}, and you died", cause_of_death(death))),
        None if game.is_over() => clauses.push("you won".to_owned()),
        None => {
            clauses.push(format!("you are at {}", place(game.board().player())));
            clauses.extend(nearest_creature(game));
        }
    }
    format!("Turn {}: {}.", game.turns(), clauses.join("; "))
}

pub fn cause_of_death(death: Death) -> String {
    let killer = death.killer.name();
    let side = match death.side {
        Direction::Up => "above",
        Direction::Down => "below",
        Direction::Left => "the left",
        Direction::Right => "the right",
        Direction::UpLeft => "the upper left",
        Direction::UpRight => "the upper right",
        Direction::DownLeft => "the lower left",
        Direction::DownRight => "the lower right",
    };
    match death.killer {
        _ if death.is_own_step => format!("you stepped into the {killer}"),
        Tile::Block => format!("a train crushed you from {side}"),
        _ => format!("the {killer} got you from {side}"),
    }
}

/// The player's own step, and whatever the creatures did besides walking.
fn events(report: &Report) -> Vec<String> {
    let own = report.steps.iter().find(|step| step.mover.is_player());
    let others = || report.steps.iter().filter(|step| !step.mover.is_player());
    let pushed = others().map(|step| step.pushed().count()).sum();
    let trampled = others().filter(|it| matches!(it.result, StepResult::Trampled { .. })).count();
    let if_any = |number, words: String| (number > 0).then_some(words);
    let events = [
        own.map_or_else(|| Some("you waited".to_owned()), own_step),
        if_any(pushed, format!("the beasts pushed {}", count(pushed, "block"))),
        if_any(trampled, format!("they crushed {trampled} of their own")),
        if_any(report.hatched.len(), format!("{} hatched", count(report.hatched.len(), "egg"))),
    ];
    events.into_iter().flatten().collect()
}

/// Nothing for a fatal step, which the death tells of.
fn own_step(step: &Step) -> Option<String> {
    let (x, y) = step.direction.offset();
    let (way, blocks) = (way(x.into(), y.into()), count(step.train.into(), "block"));
    Some(match step.result {
        StepResult::Walked => format!("you stepped {way}"),
        StepResult::Stayed if step.train > 0 => format!("you could not push {blocks} {way}"),
        StepResult::Stayed => format!("the {} stopped your step {way}", step.ahead.name()),
        StepResult::Pushed | StepResult::Trampled { .. } => format!("you pushed {blocks} {way}"),
        StepResult::Blasted { .. } => {
            format!("you pushed {blocks} {way}, and the {} destroyed one", step.ahead.name())
        }
        StepResult::Crushed { kind, .. } => {
            format!("you pushed {blocks} {way} and crushed the {}", Tile::Creature(kind).name())
        }
        StepResult::Caught(_) => return None,
    })
}

/// One that can move comes before an egg.
fn nearest_creature(game: &Game) -> Option<String> {
    let (player, all) = (game.board().player(), game.board().creatures());
    let nearest = all.iter().min_by_key(|it| {
        (!it.kind.moves(), it.pos.steps_to(player), it.pos.distance_squared(player))
    })?;
    let x = i32::from(nearest.pos.x) - i32::from(player.x);
    let y = i32::from(nearest.pos.y) - i32::from(player.y);
    let legs = [(x, 0), (0, y)].into_iter().filter(|&leg| leg != (0, 0));
    let legs: Vec<_> = legs.map(|(x, y)| format!("{} {}", (x + y).abs(), way(x, y))).collect();
    let which = if all.len() > 1 { "the nearest" } else { "the" };
    let state = match (nearest.kind.moves(), game.beasts_move_next()) {
        (false, _) => "",
        (true, true) => ", awake",
        (true, false) => ", asleep",
    };
    let name = Tile::Creature(nearest.kind).name();
    Some(format!("{which} {name} is {}{state}", legs.join(" and ")))
}

/// The word for an offset along one axis.
fn way(x: i32, y: i32) -> &'static str {
    match (x.signum(), y.signum()) {
        (-1, _) => "left",
        (1, _) => "right",
        (_, -1) => "up",
        _ => "down",
    }
}

/// Counted from 1, with the border, as refusals count.
fn place(pos: Pos) -> String {
    format!("column {}, row {}", pos.x + 1, pos.y + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::level::{Level, parse_moves};

    /// The sentence for the last of `moves`. A slash ends a row of `map`.
    fn after(map: &str, moves: &str) -> String {
        let mut game = map.replace('/', "\n").parse::<Level>().unwrap().start();
        let reports = parse_moves(moves).unwrap().into_iter().map(|next| game.play_reported(next));
        let report = Vec::from_iter(reports).pop();
        narrate(&game, report.as_ref())
    }

    #[test]
    fn each_kind_of_turn_is_one_sentence() {
        let ambush = "#####/#O  #/# ~ #/#  H#/#####";
        for (map, moves, sentence) in [
            (ambush, "", "Turn 0: you are at column 2, row 2; the beast is 2 right and 2 down, "),
            (ambush, "W", "Turn 1: you waited; you are at column 2, row 2; the beast is "),
            (ambush, "R", "Turn 1: you stepped right; you are at column 3, row 2; the beast is "),
            (ambush, "U", "Turn 1: the wall stopped your step up; you are at column 2, row 2;"),
            (ambush, "WRD", "Turn 3: you pushed 1 block down and crushed the beast; you won."),
            ("#####/#OH #/#####", "R", "Turn 1: you stepped into the beast, and you died."),
            ("#######/#O~~#E#/#######", "R", "Turn 1: you could not push 2 blocks right; you are "),
            ("#######/#E*~O~#/#######", "L", "left, and the explosive wall destroyed one; you "),
            ("#######/#EO#H##/#######", "", "the nearest beast is 2 right, asleep."),
        ] {
            let said = after(map, moves);
            assert!(said.contains(sentence), "{moves}: {said}");
        }
    }
}
