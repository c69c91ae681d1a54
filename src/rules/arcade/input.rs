//! What the players do and when, and its notation: `12R 0UL 30T2`.

use std::fmt::Write;
use std::str::FromStr;

use super::time::Tick;
use crate::base::text::{BadMove, Fault};
use crate::rules::sim::{Direction, Seat};

const INPUTS_PER_LINE: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub enum Action {
    Step(Direction),
    /// Turns pulling on or off.
    Pull,
    Teleport,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "browser"), derive(serde::Serialize, serde::Deserialize))]
pub struct Input {
    pub at: Tick,
    pub seat: Seat,
    pub action: Action,
}

pub const ACTIONS: [(Action, &str); 10] = [
    (Action::Step(Direction::Up), "U"),
    (Action::Step(Direction::Down), "D"),
    (Action::Step(Direction::Left), "L"),
    (Action::Step(Direction::Right), "R"),
    (Action::Step(Direction::UpLeft), "UL"),
    (Action::Step(Direction::UpRight), "UR"),
    (Action::Step(Direction::DownLeft), "DL"),
    (Action::Step(Direction::DownRight), "DR"),
    (Action::Pull, "P"),
    (Action::Teleport, "T"),
];

impl FromStr for Action {
    type Err = &'static str;

    fn from_str(letters: &str) -> Result<Self, Self::Err> {
        let found = ACTIONS.iter().find(|(_, name)| letters.eq_ignore_ascii_case(name));
        found.map(|&(action, _)| action).ok_or("give one of U, D, L, R, UL, UR, DL, DR, P and T")
    }
}

/// Each input is the ticks since the one before, the action, and a 2 if it is the second player's.
pub fn write(inputs: &[Input]) -> String {
    let (mut text, mut before) = (String::new(), 0);
    for line in inputs.chunks(INPUTS_PER_LINE) {
        for &Input { at, seat, action } in line {
            let name = ACTIONS.iter().find(|(it, _)| *it == action).map_or("", |(_, name)| name);
            let mark = if seat == Seat::Second { "2" } else { "" };
            _ = write!(text, "{}{name}{mark} ", at - before);
            before = at;
        }
        text.pop();
        text.push('\n');
    }
    text
}

pub fn parse(text: &str) -> Result<Vec<Input>, Fault> {
    let mut at: Tick = 0;
    let mut read = |word: &str| {
        let (delay, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
        let (letters, seat) =
            rest.strip_suffix('2').map_or((rest, Seat::First), |rest| (rest, Seat::Second));
        at = at.checked_add(delay.parse().ok()?)?;
        Some(Input { at, seat, action: letters.parse().ok()? })
    };
    let remedy = "an input is the ticks since the last one and an action, such as 12R or 0UL2";
    let unreadable = |word| BadMove.fault("this input cannot be read", remedy).on(text, word);
    text.split_whitespace().map(|word| read(word).ok_or_else(|| unreadable(word))).collect()
}
