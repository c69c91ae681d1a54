//! What the game screen says in a notice.

use crate::model::play::{Advice, Fork, HintRequest, Mode, Session, Start};
use crate::rules::level::Challenge;
use crate::rules::sim::{Report, Status, StepResult, Tile};
use crate::search::solver::{LineResult, Undos};
use crate::ui::prelude::*;

pub fn advice(advice: &Advice, keys: &Keymap) -> String {
    let [hint, solution, undo] =
        [InPlay::Hint, InPlay::Solution, InPlay::Undo].map(|action| keys.label(action));
    let counted = |Undos { turns, is_enough }, noun| {
        format!("{}{}", if is_enough { "" } else { "at least " }, count(turns, noun))
    };
    match *advice {
        Advice::Nudge(ref nudge) => format!("{nudge} Press {hint} again for more."),
        Advice::Crush { moves, .. } => format!(
            "In {} a beast can be crushed at the mark. Press {hint} again for a move, but no ★.",
            count(moves, "move")
        ),
        Advice::Move { next, total, left } => {
            let (key, purpose) = keys.hint(InPlay::Move(next));
            let rest = if left < total { format!(", with {left} to go") } else { String::new() };
            format!("Hint: {purpose} ({key}). That line wins in {}{rest}.", count(total, "move"))
        }
        Advice::Solution(_) => "Playing a solution. Any key stops it.".to_owned(),
        Advice::OffPar { undos, total, par } => format!(
            "Par ({par}) needs {} with {undo}. Or press {hint} for a win in {total} moves.",
            counted(undos, "undo")
        ),
        Advice::Lost(undos) => {
            format!("This position is lost. Undo {} with {undo}.", counted(undos, "turn"))
        }
        Advice::LastChance(Some(_)) => {
            "This is the last turn from which a win was found.".to_owned()
        }
        Advice::LastChance(None) => "No win was found, even from the start.".to_owned(),
        Advice::Hopeless => "This level cannot be won, even from the start.".to_owned(),
        Advice::NothingYet(wanted) => {
            let again = if wanted == HintRequest::Hint { hint } else { solution };
            format!("No win found yet. Press {again} again to search further.")
        }
    }
}

/// What to say as a session opens, if anything.
pub fn opening(session: &Session, keys: &Keymap) -> Option<String> {
    let (back, turn) = (keys.label(Anywhere::Back), session.history().turn());
    let [restart, undo] = [InPlay::Restart, InPlay::Undo].map(|action| keys.label(action));
    Some(match (session.mode(), session.start()) {
        _ if session.sealing().line().is_some() => return None,
        (Mode::Opening, _) => format!("Play the opening moves, then {back} keeps them."),
        (Mode::Test, _) => format!("This is a play-test. {back} returns to the editor."),
        (_, Start::Resumed) if session.game().status() == Status::Won => return None,
        (_, Start::Resumed) => {
            format!("Your game goes on from turn {turn}. {restart} starts it again.")
        }
        (_, Start::OverUnfinished(turn @ 1..)) if session.level().moves().is_empty() => {
            format!("You left a game here at turn {turn}. {undo} goes back to it.")
        }
        _ if session.level().challenge().is_some_and(Challenge::is_hidden) => {
            // A link may be the first that this player sees of the game.
            "A challenge! Crush every beast: push a block into one that has a wall or a block \
             behind it. Then race your friend's ghost."
                .to_owned()
        }
        _ => return None,
    })
}

/// What to say when a sealed line or a campaign level's opening has run out.
pub fn replay_ended(session: &Session, keys: &Keymap) -> Option<String> {
    if session.is_on_sealed_line() && !session.game().is_over() {
        let (left, seal) = (count(session.game().beasts(), "beast"), keys.label(InPlay::Seal));
        return Some(format!("The line ends with {left} left. Play on, or {seal} mends it."));
    }
    let is_opening = session.has_opening() && session.is_watching();
    (is_opening && !session.game().is_over()).then(|| "Your turn. The replay ends here.".to_owned())
}

pub fn ignored_move(keys: &Keymap) -> String {
    let [pause, skip] = [InReplay::Pause, InReplay::ToEnd].map(|action| keys.label(action));
    format!("Move keys are ignored in a replay. {pause} pauses it, {skip} skips it.")
}

pub fn comparison(fork: &Fork<'_>) -> String {
    let end = |&LineResult { turns, status, .. }: &LineResult| match status {
        Status::Won => format!("wins in {}", count(turns, "move")),
        Status::Dead => format!("dies on turn {turns}"),
        _ => format!("stops on turn {turns}"),
    };
    let (own, given) = (end(fork.own), end(fork.given));
    format!("Yours {own}; theirs {given}. They part after turn {}.", fork.turn)
}

/// Why the player's push did nothing, if a creature stopped it.
pub fn failed_push(report: &Report, session: &Session) -> Option<String> {
    let step = report.steps.first().filter(|step| {
        step.mover == Tile::Player && step.result == StepResult::Stayed && step.train > 0
    })?;
    let Tile::Creature(_) = step.ahead else { return None };
    let name = step.ahead.name();
    let words = format!("The push failed: nothing behind the {name} pins it. That took a turn.");
    (!session.game().is_over()).then_some(words)
}
