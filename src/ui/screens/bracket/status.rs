//! The lines under a bracket: the match at the cursor, the matches that are due, and the keys.

use super::cursor::winner_and_loser;
use crate::rules::bracket::{Bracket, Occupant, Slot};
use crate::ui::prelude::*;

/// The match at the cursor in words, since the opponent may be far out of view.
pub fn commentary(ui: Ui<'_>, bracket: &Bracket, cursor: Slot, width: u16) -> Line<'static> {
    let name = |slot| elide_end(bracket.label(slot), usize::from(width / 4));
    let is_last = cursor == bracket.champion_slot();
    if is_last && bracket.champion().is_some() {
        let words = format!("★ {} wins the tournament ★", name(cursor));
        return ui.headline(Role::Good, words);
    }
    // For an entrant with no next opponent yet, the match that they just won is shown.
    let is_waiting = bracket.entrant(cursor).is_some()
        && bracket.occupant(cursor.opponent()) == Occupant::Undecided
        && bracket.lost_by(cursor).is_none();
    let prize = if is_waiting || is_last { cursor } else { cursor.next() };
    let Some([first, second]) = winner_and_loser(bracket, prize) else { return Line::default() };
    let words = match bracket.defeat_at(first).or(bracket.defeat_at(second)) {
        Some(defeat) => defeat.words(&|seat| name(seat.slot_in(0))),
        None if bracket.occupant(second) == Occupant::Bye => format!("{} has a bye", name(first)),
        None => format!("{} v {}", name(first), name(second)),
    };
    let round = Some(bracket.round_name(first.round) + ": ");
    let round = round.filter(|it| it.width() + words.width() <= width.into()).unwrap_or_default();
    Line::from(vec![ui.theme.span(Role::Faint, round), ui.theme.span(Role::Strong, words)])
}

/// As many of the matches that are due as fit in `size`, and a count of the rest.
pub fn due(theme: &Theme, bracket: &Bracket, size: Size) -> Lines {
    const LABEL: &str = "Due: ";
    const BETWEEN: &str = " · ";
    const MORE_COLUMNS: usize = " +2,048 more".len();
    let (width, rows) = (usize::from(size.width), usize::from(size.height));
    let name = |slot| elide_end(bracket.label(slot), width / 4);
    let due: Vec<_> = bracket.due().collect();
    if due.is_empty() {
        return Vec::new();
    }
    let (mut lines, mut line) = (Vec::new(), Line::from(theme.span(Role::Faint, LABEL)));
    for (number, &slot) in due.iter().enumerate() {
        let pair = format!("{} v {}", name(slot), name(slot.opponent()));
        let is_last_row = lines.len() + 1 >= rows;
        let reserved = if is_last_row && number + 1 < due.len() { MORE_COLUMNS } else { 0 };
        let fits = line.width() + BETWEEN.width() + pair.width() + reserved <= width;
        if number > 0 && fits {
            line.push_span(theme.span(Role::Faint, BETWEEN));
        } else if number > 0 && is_last_row {
            let more = format!(" +{} more", grouped(due.len() - number));
            line.push_span(theme.span(Role::Faint, more));
            break;
        } else if number > 0 {
            lines.push(std::mem::take(&mut line));
        }
        line.push_span(theme.span(Role::Text, pair));
    }
    lines.push(line);
    lines
}

pub fn hints(keys: &Keymap, bracket: &Bracket) -> Vec<KeyHint> {
    use InBracket::{Amend, Copy, Export, NextDue, Pick, Redraw, Toss, TossAll, Undo};
    let actions: &[_] = match (bracket.champion(), bracket.has_real_results()) {
        (Some(_), _) => &[(Copy, "copy"), (Export, "save"), (Redraw, "draw again")],
        (None, true) => &[(Pick, "pick winner"), (NextDue, "next"), (Copy, "copy")],
        (None, false) => &[(Pick, "pick winner"), (Toss, "toss"), (TossAll, "toss all")],
    };
    let actions = actions.iter().chain(&[(Amend, "amend"), (Undo, "undo")]);
    let own = actions.map(|&(action, purpose)| (keys.label(action), purpose));
    own.chain([Anywhere::Back, Anywhere::Help].map(|action| keys.hint(action))).collect()
}
