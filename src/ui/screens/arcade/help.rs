//! The arcade's help page.

use crate::rules::arcade::{Action, Seat};
use crate::ui::prelude::*;
use crate::ui::screens::help::legend;

const ABOUT: &str = "Push a block into a beast that has a wall or a block behind it. Beasts move \
    on the clock, and each level has one more. Alone, you may use the keys of both players.";
const MOVES: &str = "A diagonal step slips between blocks, but does not push. With pulling on, a \
    straight step drags the block behind you; the harder letters do not allow it. A teleport goes \
    to a random cell, and takes 10 points if you have them.";
const POINTS: &str = "A crush pays 2 more for each further block in its train, up to six blocks. \
    One within five seconds of the last pays double, then triple, up to five times. Clearing a \
    level earns 10 points times its number, and up to 30 more for speed.";

pub fn arcade_help() -> Handled {
    Ok(Request::open(Dialog::new("Help", |ui, width| {
        let keys = ui.keys;
        let both = keys.described::<InArcade>().chain([(keys.label(Anywhere::Back), "menu")]);
        let players: Vec<_> = keys.described::<(Seat, Action)>().collect();
        let (first, second) = players.split_at(players.len() / 2);
        let tables = [
            ui.titled_table("Player 1", first.iter().cloned()),
            ui.titled_table("Player 2", second.iter().cloned()),
            ui.titled_table("Both", both),
        ];
        vec![
            ui.wrapped(Role::Text, ABOUT, width),
            side_by_side(tables.into(), width),
            ui.wrapped(Role::Text, MOVES, width),
            ui.wrapped(Role::Text, POINTS, width),
            legend(ui, width),
        ]
    })))
}
