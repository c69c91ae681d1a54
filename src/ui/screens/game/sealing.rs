//! The keys and the words of a sealed attempt, while its line is being typed.

use super::stage::Stage;
use crate::model::play::{LineEdit, SealedLine};
use crate::model::store::Seal;
use crate::rules::sim::Move;
use crate::ui::prelude::*;

pub fn begin(stage: &mut Stage, keys: &Keymap) {
    stage.interrupt().sealer().begin();
    if stage.session.sealing().line().is_some_and(|line| line.moves().is_empty()) {
        let run = keys.confirm_label();
        stage.say(format!("Type a whole win from your head. Nothing moves until {run} runs it."));
    }
}

/// The game's other keys would give something away, so they only say how to leave.
pub fn on_key(key: Key, stage: &mut Stage, context: &Context) -> Request {
    let keys = context.keys();
    let edit = match (keys.action(key), keys.action(key)) {
        _ if keys.confirms(key) => {
            run(stage, context);
            return Request::Stay;
        }
        (Some(InPlay::Seal), _) => {
            stage.session.sealer().leave();
            return Request::Stay;
        }
        (Some(InPlay::Move(next)), _) => LineEdit::Add(next),
        (Some(InPlay::Undo), _) => LineEdit::Erase,
        (Some(InPlay::Redo), _) => LineEdit::Restore,
        (Some(InPlay::Restart), _) => LineEdit::EraseAll,
        (_, Some(InReplay::StepBack)) => LineEdit::Go(-1),
        (_, Some(InReplay::StepForward)) => LineEdit::Go(1),
        (_, Some(InReplay::ToStart)) => LineEdit::Go(isize::MIN),
        (_, Some(InReplay::ToEnd)) => LineEdit::Go(isize::MAX),
        (None, None) => return Request::Pass,
        _ => {
            stage.say(format!("The board is sealed. {} unseals it.", keys.label(Anywhere::Back)));
            return Request::Stay;
        }
    };
    if matches!(edit, LineEdit::Add(_))
        && stage.session.sealing().line().is_some_and(SealedLine::is_full)
    {
        stage.say("The line cannot be longer.");
    }
    stage.session.sealer().edit(edit);
    Request::Stay
}

fn run(stage: &mut Stage, context: &Context) {
    if stage.session.sealer().run() {
        stage.playback.play(&stage.session, context);
    } else {
        stage.say("Type the moves first.");
    }
}

/// `steps` names the keys of the four ways.
pub fn key_hints(steps: String, keys: &Keymap) -> Vec<KeyHint> {
    let cursor = [InReplay::StepBack, InReplay::StepForward].map(|action| keys.label(action));
    vec![
        (keys.confirm_label(), "run"),
        (steps, "add"),
        keys.hint(InPlay::Move(Move::Wait)),
        (keys.label(InPlay::Undo), "erase"),
        (cursor.join(" "), "cursor"),
        (keys.label(Anywhere::Back), "unseal"),
    ]
}

pub fn stake(seal: Seal) -> String {
    let kind = if seal == Seal::FirstSight { "First sight" } else { "Sealed" };
    format!("{kind}: win for {}", seal.sign())
}

/// The part of the line that holds the cursor. It is in pairs, since beasts move after each pair.
pub fn rows(line: &SealedLine, ui: Ui<'_>, width: u16, most_rows: usize) -> Lines {
    let per_row = 2 * ((usize::from(width) + 1) / 3).max(1);
    let scroll_by = if most_rows > 1 { per_row } else { 2 };
    let first = (line.cursor() + 1).saturating_sub(most_rows * per_row).next_multiple_of(scroll_by);
    let end = (line.moves().len().max(line.cursor() + 1)).min(first + most_rows * per_row);
    let cell = |index: usize| {
        let role = if index == line.cursor() { Role::Selected } else { Role::Strong };
        let letter = line.moves().get(index).map_or('_', |next| next.letter());
        let gap = if index.is_multiple_of(2) && !(index - first).is_multiple_of(per_row) {
            " "
        } else {
            ""
        };
        [Span::raw(gap), ui.theme.span(role, letter.to_string())]
    };
    let row = |start: usize| (start..end.min(start + per_row)).flat_map(cell).collect();
    (first..end).step_by(per_row).map(row).collect()
}
