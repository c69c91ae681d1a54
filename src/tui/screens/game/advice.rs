//! The coach's advice in words.

use crate::play::{Advice, Wanted};
use crate::text::count;
use crate::tui::keys::{Keymap, Play};

pub fn words(advice: &Advice, keys: &Keymap) -> String {
    let [hint, solution, undo] =
        [Play::Hint, Play::Solution, Play::Undo].map(|action| keys.play.label(action));
    match *advice {
        Advice::Nudge(ref nudge) => format!("{nudge} ({hint} again for more.)"),
        Advice::Crush { moves, .. } => format!(
            "The next crush can be on the marked cell, in {}. {hint} again shows a move.",
            count(moves, "move")
        ),
        Advice::Move { next, moves } => {
            let (key, purpose) = keys.play.hint(Play::Move(next));
            format!("Hint: {purpose} ({key}). That line wins in {}.", count(moves, "move"))
        }
        Advice::Solution(_) => "Playing a solution. Any key stops it.".to_owned(),
        Advice::OffPar { undos, total, par } => format!(
            "Par ({par}) needs {} with {undo}. From here a win takes {total} in all; {hint} again shows it.",
            count(undos, "undo")
        ),
        Advice::Lost { undos, is_enough } => {
            let at_least = if is_enough { "" } else { "at least " };
            format!("This position is lost. Undo {at_least}{} with {undo}.", count(undos, "turn"))
        }
        Advice::Hopeless => "This level cannot be won, even from the start.".to_owned(),
        Advice::NothingYet(wanted) => {
            let again = if wanted == Wanted::Hint { hint } else { solution };
            format!("No win found yet. Press {again} again to search further.")
        }
    }
}
