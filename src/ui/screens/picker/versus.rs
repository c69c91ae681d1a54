//! How the player stands against the challenge on a level of a list.

use std::cmp::Ordering;

use crate::model::play::{as_received, stored_win};
use crate::rules::level::{Level, Run};
use crate::ui::prelude::*;

#[derive(Debug, Clone, Copy)]
pub struct Versus {
    /// The moves of each player's win.
    own: Option<usize>,
    theirs: Option<usize>,
    /// `Greater` if the player is ahead. It is absent until the player has won the level.
    standing: Option<Ordering>,
}

impl Versus {
    pub fn of(level: Level, store: &Store) -> Option<Self> {
        let level = &as_received(level, store);
        let challenge = level.challenge()?;
        let own = challenge.answered.clone().or_else(|| stored_win(level, store));
        Some(Self {
            own: own.as_ref().and_then(Run::result),
            theirs: challenge.sender.result(),
            standing: own.map(|own| own.against(&challenge.sender)),
        })
    }

    pub fn tag(self) -> (Role, String) {
        let theirs = self.theirs.map_or("–".to_owned(), |moves| moves.to_string());
        let (role, sign) = match self.standing {
            Some(Ordering::Greater) => (Role::Good, '✓'),
            Some(Ordering::Equal) => (Role::Text, '='),
            Some(Ordering::Less) => (Role::Text, '×'),
            None => (Role::Faint, ' '),
        };
        let own = self.own.map_or("beat".to_owned(), |moves| format!("{moves} v"));
        (role, format!("{own} {theirs:<2} {sign}"))
    }

    /// The score of a whole list, if any level of it has been raced.
    pub fn tally(levels: impl Iterator<Item = Self>) -> Option<String> {
        let standings: Vec<_> = levels.filter_map(|level| level.standing).collect();
        let [won, tied, lost] = [Ordering::Greater, Ordering::Equal, Ordering::Less]
            .map(|wanted| standings.iter().filter(|&&standing| standing == wanted).count());
        (!standings.is_empty()).then(|| format!("You won {won}, tied {tied}, lost {lost}"))
    }
}
