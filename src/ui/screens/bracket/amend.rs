//! The menu of amendments to a bracket, and the questions that follow from it.

use super::BracketScreen;
use crate::rules::bracket::{Bracket, Change, DrawPlace, Tournament};
use crate::ui::prelude::*;

const MAX_NAME_COLUMNS: usize = 40;

type Amendment = fn(&mut BracketScreen) -> Handled;

pub fn menu() -> Handled {
    let amendments: [(_, Amendment); 6] = [
        ("Rename an entrant", rename),
        ("Seat a late entrant in a bye", seat_late),
        ("Withdraw an entrant", withdraw),
        ("Swap two who have not played", swap),
        ("Rename the bracket", |it| ask_title(Field::proposing(&it.session.tournament().name))),
        ("Delete the bracket", delete),
    ];
    Question::new("Amend", "To mend a result, go back and pick the right winner.", amendments)
        .ask(|screen: &mut BracketScreen, amend, _| amend(screen))
}

fn rename(screen: &mut BracketScreen) -> Handled {
    let words = ["Rename an entrant", "Their results stay theirs.", "There is nobody to rename."];
    choose(screen, words, entrants(screen, &|_, _| true), |screen, seat, _| {
        ask_new_name(seat, screen.session.bracket().name(seat))
    })
}

fn seat_late(screen: &mut BracketScreen) -> Handled {
    let words = [
        "A late entrant",
        "Who gives up their bye, and plays the late entrant?",
        "There is no bye. To replace someone who has not played, rename them.",
    ];
    let facing = |seat: DrawPlace| DrawPlace::new(seat.slot_in(0).opponent().index);
    let seats = screen.session.bracket().byes().map(facing).collect();
    choose(screen, words, seats, move |_, seat, _| ask_late_name(facing(seat), ""))
}

fn withdraw(screen: &mut BracketScreen) -> Handled {
    let words = [
        "Withdraw an entrant",
        "Their next opponent wins by walkover. Earlier results stand.",
        "Nobody has a match left to withdraw from.",
    ];
    choose(screen, words, entrants(screen, &Bracket::can_withdraw), |screen, seat, context| {
        screen.change(Change::Withdraw(seat), None, context)
    })
}

fn swap(screen: &mut BracketScreen) -> Handled {
    let words = ["Swap two", "Who moves?", "Everyone has played."];
    choose(screen, words, entrants(screen, &Bracket::can_swap), |screen, first, _| {
        let name = short_name(screen.session.bracket(), first);
        let question = format!("Who changes places with {name}?");
        let others = entrants(screen, &|bracket, seat| seat != first && bracket.can_swap(seat));
        let words = ["Swap two", &question, "Everyone else has played."];
        choose(screen, words, others, move |screen, second, context| {
            screen.change(Change::Swap(first, second), None, context)
        })
    })
}

fn delete(screen: &mut BracketScreen) -> Handled {
    let Tournament { name, bracket } = screen.session.tournament();
    let words = format!("{name} has {}. Deleting it cannot be undone.", bracket.progress());
    let question =
        Question::new("Delete the bracket?", words, [("Keep it", false), ("Delete it", true)]);
    question.ask(|screen: &mut BracketScreen, deletes, context| {
        let is_gone = deletes && screen.update(|session| session.delete(&context.store))?;
        Ok(if is_gone { Request::Back } else { Request::Stay })
    })
}

/// Offers a typed name again after another window's change, unless that moved its place.
pub fn retry(change: Change, before: &Bracket, now: &Bracket) -> Handled {
    let is_same = |seat| before.name(seat) == now.name(seat);
    match change {
        Change::Rename(seat, name) if is_same(seat) => ask_new_name(seat, &name),
        Change::Enter(seat, name) if is_same(seat) => ask_late_name(seat, &name),
        Change::Retitle(title) => ask_title(Field::new(&title)),
        _ => Ok(Request::Stay),
    }
}

fn ask_new_name(seat: DrawPlace, name: &str) -> Handled {
    let then = naming(move |name| Change::Rename(seat, name));
    Prompt::line("Rename an entrant", "Their name:", Field::new(name), then)
}

fn ask_late_name(seat: DrawPlace, name: &str) -> Handled {
    let then = naming(move |name| Change::Enter(seat, name));
    Prompt::line("A late entrant", "Their name:", Field::new(name), then)
}

fn ask_title(field: Field) -> Handled {
    Prompt::line("Rename the bracket", "Its title:", field, naming(Change::Retitle))
}

fn naming(
    change: impl FnOnce(String) -> Change + Clone + 'static,
) -> impl OnAnswer<BracketScreen, String> {
    move |screen, name, context| {
        // A bad name is refused here, where it can still be mended.
        let change = change(name);
        screen.session.tournament().changed(&change)?;
        screen.change(change, None, context)
    }
}

fn entrants(screen: &BracketScreen, test: &dyn Fn(&Bracket, DrawPlace) -> bool) -> Vec<DrawPlace> {
    let bracket = screen.session.bracket();
    let seats = bracket.entrants().into_iter().map(|(seat, _)| seat);
    seats.filter(|&seat| test(bracket, seat)).collect()
}

/// Lists entrants, starting at the one under the cursor, or else says why there are none.
fn choose(
    screen: &mut BracketScreen,
    [title, question, if_none]: [&str; 3],
    seats: Vec<DrawPlace>,
    then: impl OnAnswer<BracketScreen, DrawPlace>,
) -> Handled {
    if seats.is_empty() {
        screen.notices.push(if_none.to_owned());
        return Ok(Request::Stay);
    }
    let (bracket, at) = (screen.session.bracket(), screen.view.cursor());
    let shared = bracket.shared_names();
    let label = |seat: DrawPlace| match short_name(bracket, seat) {
        name if shared.contains(bracket.name(seat)) => {
            format!("{name} (slot {})", seat.index() + 1)
        }
        name => name,
    };
    let place = |slot| seats.iter().position(|&seat| Some(seat) == bracket.entrant(slot));
    let mut list = Question::new(title, question, seats.iter().map(|&seat| (label(seat), seat)));
    list.selected = place(at).or_else(|| place(at.opponent())).unwrap_or(0);
    list.ask(then)
}

fn short_name(bracket: &Bracket, seat: DrawPlace) -> String {
    elide_end(bracket.name(seat), MAX_NAME_COLUMNS)
}
