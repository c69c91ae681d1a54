//! Whether characters that arrived at once are text, or keys from a program or a slow link.

use std::collections::HashSet;

use super::{InPlay, Key, Keymap};
use crate::rules::arcade::{Action, Seat};
use crate::rules::level::parse_moves;

/// Text has at least this many different characters that do not move the player. A run of keys
/// may hold fewer, such as a restart and a quit.
const FEWEST_IN_TEXT: usize = 3;

/// What characters do on a screen.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Characters {
    #[default]
    Command,
    /// They steer the arcade's players.
    Steer,
    /// They go into a field.
    Type,
}

impl Keymap {
    /// Whether a burst of characters is text, on a screen where they have this use.
    pub fn is_text(&self, burst: &str, characters: Characters) -> bool {
        let is_move = |c| match characters {
            Characters::Steer => self.action::<(Seat, Action)>(Key::Char(c)).is_some(),
            _ => matches!(self.action(Key::Char(c)), Some(InPlay::Move(_) | InPlay::Undo)),
        };
        let mut others = HashSet::<char>::from_iter(burst.to_lowercase().chars());
        // One key that is held, or two in quick succession.
        if others.len() == 1 || burst.chars().count() < FEWEST_IN_TEXT {
            return false;
        }
        others.retain(|&c| !(c.is_whitespace() || c.is_ascii_digit() || is_move(c)));
        let numbers =
            burst.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).count();
        match characters {
            // One line types the same as it pastes, and a typist may be one line ahead.
            Characters::Type => burst.trim().matches(['\n', '\t']).count() > 1,
            _ if others.len() >= FEWEST_IN_TEXT => true,
            Characters::Steer => false,
            // A strip for the crease.
            _ if !burst.contains(char::is_alphabetic) => numbers >= FEWEST_IN_TEXT,
            // A move list that would be other moves as keys, such as `3R2D`.
            _ => (numbers > 0 || !others.is_empty()) && parse_moves(burst).is_ok(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::keys::Preset;

    #[track_caller]
    fn check(preset: Preset, characters: Characters, texts: &[&str], keys: &[&str]) {
        let keymap = preset.keymap();
        let bursts = texts.iter().chain(keys).copied();
        assert_eq!(Vec::from_iter(bursts.filter(|it| keymap.is_text(it, characters))), texts);
    }

    #[test]
    fn words_paths_levels_and_numbers_are_text_but_moves_and_held_keys_are_not() {
        let texts =
            ["'/a b/c' ", r"C:\a", "quit", "Привет", "####\n#O~H#", "3R2D", "R, D", "1 2 3"];
        let keys = ["", "tq", "RRDLUW\n", "ddnuuurzq", "82гв5ц66", "]]]]", "g12\n", "i\ni\ni\n"];
        check(Preset::Standard, Characters::Command, &texts, &keys);
    }

    #[test]
    fn the_moves_are_the_players_own() {
        check(Preset::Vi, Characters::Command, &["RRDD"], &["hjkl.u", "lllw"]);
        check(Preset::Wasd, Characters::Command, &["RRDD", "hjkl"], &["wasd", "dddw"]);
        check(
            Preset::Standard,
            Characters::Steer,
            &["/home/a"],
            &["qweasdzcf./p", "4d6w", "6.6.6"],
        );
    }

    #[test]
    fn in_a_field_only_several_lines_or_columns_are_text() {
        let keys = ["Ann Lee ", "Quinn\n\n", "nn\nBo"];
        check(Preset::Standard, Characters::Type, &["Ann\n\nBo", "1\tAnn\n2\tBo"], &keys);
    }
}
