//! The key table. Screens act on its actions, and help and hints are drawn from it.

mod actions;
mod bindings;
mod defaults;
mod key;
mod text;

pub use actions::*;
pub use bindings::{Binding, Group};
pub use defaults::Preset;
pub use key::{Key, Pad};
pub use text::Characters;

use crate::rules::sim::Move;
use bindings::KeyScope;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Keymap {
    /// In the order that the settings list them.
    pub groups: Vec<Group>,
}

/// Names one binding of any kind of action.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BindingId {
    group: usize,
    row: usize,
}

impl Keymap {
    /// Whether `key` says "go on". Other keys that choose are also moves, and may still be held.
    pub fn confirms(&self, key: Key) -> bool {
        let key = key.without_case();
        let bound_key = match key.on_us_keyboard() {
            Some(us_key) if self.bound_action::<InMenu>(key).is_none() => us_key,
            _ => key,
        };
        self.action(key) == Some(InMenu::Choose)
            && [key, bound_key].into_iter().all(|key| self.bound_action::<InPlay>(key).is_none())
    }

    /// Whether any action in the arcade has this very key.
    pub fn is_bound_in_arcade(&self, key: Key) -> bool {
        self.is_bound(key.without_case(), KeyScope::Arcade)
    }

    /// The key that a hint names for a list's action in a game, whose own keys come first.
    pub fn label_in_game(&self, action: InList) -> String {
        let key = self.keys(action).iter().find(|&&key| !self.is_bound(key, KeyScope::Game));
        key.map(Key::to_string).unwrap_or_default()
    }

    pub fn confirm_label(&self) -> String {
        let key = self.keys(InMenu::Choose).iter().find(|&&key| self.confirms(key));
        key.map(Key::to_string).unwrap_or_default()
    }

    /// The last keys for left and right in play, which are usually the arrows.
    pub fn sideways_label(&self) -> String {
        let last = |way| self.keys(InPlay::Move(way)).last();
        [Move::Left, Move::Right].into_iter().filter_map(last).map(Key::to_string).collect()
    }

    /// The keys that go up and down a list.
    pub fn move_hint(&self) -> (String, &'static str) {
        (self.labels(&[InMenu::Up, InMenu::Down]), "move")
    }

    pub fn ids(&self) -> impl Iterator<Item = BindingId> {
        self.groups.iter().enumerate().flat_map(|(group, found)| {
            (0..found.bindings.len()).map(move |row| BindingId { group, row })
        })
    }

    pub fn find(&self, group: &str, name: &str) -> Option<BindingId> {
        self.ids().find(|&id| self.group(id).name == group && self.binding(id).name == name)
    }

    pub fn group(&self, id: BindingId) -> &Group {
        &self.groups[id.group]
    }

    pub fn binding(&self, id: BindingId) -> &Binding {
        &self.group(id).bindings[id.row]
    }

    /// How a message refers to a binding.
    pub fn describe(&self, id: BindingId) -> String {
        format!("\"{}\" ({})", self.binding(id).purpose, self.group(id).title)
    }

    /// Says so if an action that is needed to get around the menus has no usable key.
    pub fn missing_key(&self) -> Option<String> {
        // Where letters type or steer, only other keys can lead out.
        let leads_out = |action: Anywhere| self.keys(action).iter().any(|key| !key.is_character());
        let can_confirm = !self.confirm_label().is_empty();
        let needs = [
            (("anywhere", "back"), leads_out(Anywhere::Back), " but letters"),
            (("anywhere", "quit"), leads_out(Anywhere::Quit), " but letters"),
            (("menu", "up"), !self.keys(InMenu::Up).is_empty(), ""),
            (("menu", "down"), !self.keys(InMenu::Down).is_empty(), ""),
            (("menu", "choose"), can_confirm, " that is not also used in play"),
        ];
        let ((group, name), _, kind) = needs.into_iter().find(|&(_, is_met, _)| !is_met)?;
        Some(format!("{} would have no key{kind}", self.describe(self.find(group, name)?)))
    }

    /// The other bindings that have `key` on a screen where `id` works too.
    pub fn conflicts(&self, id: BindingId, key: Key) -> Vec<BindingId> {
        let scope = self.group(id).scope;
        let is_conflict = |&other: &BindingId| {
            other != id
                && self.binding(other).keys.contains(&key)
                && KeyScope::overlap(scope, self.group(other).scope, key)
        };
        self.ids().filter(is_conflict).collect()
    }

    /// Gives a binding these keys and no others. Any binding in conflict loses them.
    pub fn assign(&mut self, id: BindingId, keys: Vec<Key>) {
        for &key in &keys {
            for conflict in self.conflicts(id, key) {
                self.keys_mut(conflict).retain(|&other| other != key);
            }
        }
        *self.keys_mut(id) = keys;
    }

    fn keys_mut(&mut self, id: BindingId) -> &mut Vec<Key> {
        &mut self.groups[id.group].bindings[id.row].keys
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::Move;

    #[test]
    fn in_every_preset_each_action_has_a_key_and_no_key_has_two_meanings() {
        for preset in Preset::VARIANTS {
            let keymap = preset.keymap();
            for id in keymap.ids() {
                let Binding { name, keys, .. } = keymap.binding(id);
                assert_eq!(keymap.find(keymap.group(id).name, name), Some(id));
                assert!(!keys.is_empty(), "{preset}: {}", keymap.describe(id));
                for &key in keys {
                    assert_eq!(keymap.conflicts(id, key), [], "{preset}: {key}");
                    assert_eq!(key.name().parse(), Ok(key));
                }
            }
        }
    }

    fn moves(keymap: &Keymap, keys: &str) -> String {
        let spell = |c| match keymap.action(Key::Char(c)) {
            Some(InPlay::Move(step)) => step.to_string(),
            _ => "-".to_owned(),
        };
        keys.chars().map(spell).collect()
    }

    #[test]
    fn caps_lock_changes_nothing() {
        assert_eq!(moves(&Keymap::default(), "udlrUDLR"), "UDLRUDLR");
    }

    #[test]
    fn the_number_pad_moves_in_every_preset() {
        for preset in Preset::VARIANTS {
            assert_eq!(moves(&preset.keymap(), "824657"), "UDLRW-", "{preset}");
        }
    }

    #[test]
    fn a_cyrillic_or_greek_letter_acts_as_the_key_in_its_place() {
        let keymap = Keymap::default();
        assert_eq!(moves(&keymap, "гвдкцГВДКЦ"), "UDLRWUDLRW");
        assert_eq!(moves(&keymap, "θδλρςΘΔΛΡ"), "UDLRWUDLR");
        assert_eq!(moves(&Preset::Vi.keymap(), "лорд"), "UDLR");
        assert_eq!(moves(&Preset::Wasd.keymap(), "цыіфв"), "UDDLR");
        assert_eq!(keymap.action(Key::Char('ї')), Some(InReplay::StepForward));
        assert_eq!(keymap.action(Key::Char('й')), Some(Anywhere::Quit));
        assert_eq!(keymap.action(Key::Ctrl('с')), Some(Anywhere::Quit));
    }

    #[test]
    fn a_key_that_the_player_bound_has_no_other_meaning_on_that_screen() {
        let mut keymap = Keymap::default();
        for (group, name, keys) in [
            ("play", "down", "8 г"),
            ("anywhere", "theme", "4 д"),
            ("replay", "faster", "6 й"),
            ("menu", "choose", "5 ц"),
        ] {
            keymap.assign(keymap.find(group, name).unwrap(), Key::list(keys));
        }
        assert_eq!(moves(&keymap, "8г4д65ц"), "DD---WW");
        assert_eq!(keymap.action::<Anywhere>(Key::Char('й')), None);
        assert!(keymap.confirms(Key::Char('5')) && keymap.confirms(Key::Char('ц')));
    }

    #[test]
    fn a_preset_displaces_the_letters_that_it_needs() {
        let action = |preset: Preset, letter| preset.keymap().action(Key::Char(letter));
        assert_eq!(action(Preset::Standard, 'l'), Some(InPlay::Move(Move::Left)));
        assert_eq!(action(Preset::Vi, 'l'), Some(InPlay::Move(Move::Right)));
        assert_eq!(action(Preset::Wasd, 's'), Some(InPlay::Move(Move::Down)));
        assert_eq!(Preset::Wasd.keymap().label(InPlay::Save), "F2");
    }
}
