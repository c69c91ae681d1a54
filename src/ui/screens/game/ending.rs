//! What is said of a win or a death: a card in the panel, or a banner across the window.

use std::cmp::Ordering;

use super::rival;
use super::scene::Scene;
use crate::model::play::{Mode, cause_of_death};
use crate::model::store::{Credit, Seal};
use crate::rules::level::{abbreviate, spell};
use crate::rules::sim::{Death, SCREAM};
use crate::ui::prelude::*;

/// A longer move list is cut short; a recording holds all of it.
const MAX_MOVE_ROWS: usize = 5;
const MAX_ABBREVIATED: usize = 100_000;

struct EndBanner {
    headline: Line<'static>,
    facts: Vec<String>,
    moves: Lines,
    hints: Vec<KeyHint>,
}

pub fn card(scene: &Scene<'_>, width: u16) -> Option<Lines> {
    let (EndBanner { headline, facts, moves, hints }, ui) = (ending(scene, width)?, scene.ui);
    let facts = facts.iter().flat_map(|fact| ui.wrapped(Role::Text, fact, width)).collect();
    let parts = [vec![headline.centered()], [facts, moves].concat(), ui.hint_table(&hints)];
    Some(parts.join(&Line::default()))
}

pub fn banner(scene: &Scene<'_>, width: u16) -> Option<Text<'static>> {
    let (EndBanner { headline, facts, moves, hints }, ui) = (ending(scene, width)?, scene.ui);
    let facts = ui.wrapped(Role::Text, &facts.join(" · "), width);
    Some([vec![headline], facts, moves, ui.hint_rows(&hints, width)].concat().into())
}

/// The picture above the card.
pub fn trophy(scene: &Scene<'_>) -> &'static [Sprite] {
    match scene.session.game().death() {
        Some(_) => &[],
        None if scene.par.is_reached(scene.session) => {
            &[Sprite::Star, Sprite::Player, Sprite::Star]
        }
        None => &[Sprite::Player],
    }
}

fn ending(scene: &Scene<'_>, width: u16) -> Option<EndBanner> {
    let game = Some(scene.session.game()).filter(|game| game.is_over())?;
    Some(game.death().map_or_else(|| win(scene, width), |death| loss(scene, death)))
}

fn win(scene: &Scene<'_>, width: u16) -> EndBanner {
    let (session, keys) = (scene.session, scene.ui.keys);
    let (turns, credit) = (session.game().turns(), session.credit());
    let is_own = credit == Credit::Own;
    let (seal, is_at_par) = (session.earned_seal(), scene.par.is_reached(session));
    let headline = match credit {
        _ if seal == Some(Seal::FirstSight) => {
            scene.ui.headline(Role::Heading, "◆ WON AT FIRST SIGHT ◆")
        }
        _ if is_at_par => scene.ui.headline(Role::Heading, "★ YOU WIN AT PAR ★"),
        Credit::Seen if !session.is_watching() => {
            scene.ui.headline(Role::Strong, "SEEN, NOT YET WON")
        }
        _ => scene.ui.headline(Role::Good, "YOU WIN"),
    };
    let facts = [
        rival::outcome(session),
        Some(match seal {
            Some(Seal::Later) => format!("◇ Won sealed, in {}", count(turns, "move")),
            Some(Seal::FirstSight) => format!("Sealed, in {}", count(turns, "move")),
            None => count(turns, "move"),
        }),
        scene.par.moves().and_then(|par| match turns.cmp(&par) {
            _ if !is_own => Some(format!("Par is {par}")),
            Ordering::Less => Some(format!("{} under par!", par - turns)),
            Ordering::Equal => (seal == Some(Seal::FirstSight)).then(|| "★ At par".to_owned()),
            Ordering::Greater => Some(format!("{par} would earn a ★")),
        }),
        match credit {
            _ if session.mode() != Mode::Normal => None,
            _ if session.is_watching() => Some("A replay".to_owned()),
            Credit::Helped => Some("Won with help".to_owned()),
            _ if session.is_new_best() => Some("A new best".to_owned()),
            _ => session
                .best()
                .filter(|&best| best < turns)
                .map(|best| format!("Your best is {best}")),
        },
        session.caption().map(String::from),
    ];
    let played = || session.history().played();
    let moves = match turns {
        _ if turns <= width.into() => spell(played()),
        ..=MAX_ABBREVIATED => abbreviate(played()),
        _ => abbreviate(played().take(MAX_ABBREVIATED)) + "…",
    };
    // A room that is won has a second goal, until a sealed line wins it.
    let offers_seal = is_own && session.mode() == Mode::Normal && session.sealing().seal.is_none();
    let hints = [
        scene.after_win.map(|purpose| (keys.confirm_label(), purpose)),
        Some((keys.label(InPlay::Restart), if is_own { "again" } else { "play it yourself" })),
        Some(if offers_seal {
            (keys.label(InPlay::Seal), "win it sealed")
        } else {
            (keys.label(InPlay::Save), "save")
        }),
        Some(keys.hint(InPlay::Share)),
        Some(scene.way_out()),
    ];
    EndBanner {
        headline,
        facts: facts.into_iter().flatten().collect(),
        moves: scene.ui.paragraph(Role::Strong, &moves, width, MAX_MOVE_ROWS),
        hints: hints.into_iter().flatten().collect(),
    }
}

fn loss(scene: &Scene<'_>, death: Death) -> EndBanner {
    let (keys, cause) = (scene.ui.keys, text::capitalised(&cause_of_death(death)));
    let when = format!("You died on turn {}", scene.session.game().turns());
    let why = death.follows_push.then(|| "It chose its step after your push".to_owned());
    let mut hints = [InPlay::Undo, InPlay::Restart, InPlay::Hint].map(|action| keys.hint(action));
    if scene.session.is_on_sealed_line() {
        hints[0] = (keys.label(InPlay::Seal), "mend the line");
    }
    EndBanner {
        headline: scene.ui.headline(Role::Bad, SCREAM),
        facts: [when, cause].into_iter().chain(why).collect(),
        moves: Vec::new(),
        hints: hints.into_iter().chain([scene.way_out()]).collect(),
    }
}
