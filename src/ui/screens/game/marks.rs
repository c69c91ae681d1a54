//! The two kinds of mark that the player can turn on and off: fatal moves, and the beasts' next steps.

use crate::rules::sim::{Game, Intent, Move};
use crate::ui::prelude::*;
use crate::ui::settings::{SettingChange, Settings};

#[derive(Default)]
pub struct Marks {
    /// The moves that would be fatal, if they are to be shown.
    pub fatal: Option<Vec<Move>>,
    /// The beasts' next steps, if they are to be shown.
    pub intents: Vec<Intent>,
}

impl Marks {
    pub fn of(game: &Game, settings: &Settings) -> Self {
        Self {
            fatal: (settings.shows_fatal_moves && !game.is_over())
                .then(|| Move::ALL.into_iter().filter(|&next| game.is_fatal(next)).collect()),
            intents: if settings.hides_beast_marks { Vec::new() } else { game.forecast() },
        }
    }
}

/// Returns what to say.
pub fn switch_fatal(context: &mut Context) -> Result<Option<String>, Error> {
    let is_on = !context.settings.shows_fatal_moves;
    context.change_settings(&SettingChange::FatalMoves(is_on))?;
    let words = "Cells where a step would kill you are marked; so are you, if waiting would.";
    Ok(is_on.then(|| words.to_owned()))
}

/// Returns what to say.
pub fn switch_intents(context: &mut Context) -> Result<Option<String>, Error> {
    let is_on = context.settings.hides_beast_marks;
    context.change_settings(&SettingChange::BeastMarks(is_on))?;
    let state = if is_on { "shown" } else { "hidden" };
    Ok(Some(format!("The beasts' next cells are {state} from now on.")))
}
