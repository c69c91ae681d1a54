//! The keys of each action, and what a screen asks about them.

use std::any::TypeId;

use super::{Key, Keymap, Pad};

/// What keys can do in one place. Each such type is named for its place, as `InEditor` is.
pub trait KeyAction: Copy + PartialEq + 'static {
    /// In the order that help lists them.
    const ROWS: &[BindingRow<Self>];
    /// What these digits do unless they are bound. Help and the settings do not list them.
    const FALLBACKS: &[(Key, Self)] = &[];
    /// What a touch screen's buttons do.
    const PAD: &[(Pad, Self)] = &[];
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Binding {
    /// What the settings file calls it, in every release.
    pub name: &'static str,
    pub keys: Vec<Key>,
    pub purpose: &'static str,
}

/// One table of the settings file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Group {
    /// What the settings file calls it, in every release.
    pub name: &'static str,
    pub title: &'static str,
    pub bindings: Vec<Binding>,
    pub(super) scope: KeyScope,
    /// The type of its actions.
    actions: TypeId,
}

/// Where a group's keys work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeyScope {
    Anywhere,
    Game,
    List,
    Editor,
    Arcade,
    Values,
    Form,
    Bracket,
    Crease,
}

/// An action, its name, its keys and its purpose.
pub type BindingRow<A> = (A, &'static str, &'static str, &'static str);

impl KeyScope {
    fn shares_screen(self, other: Self) -> bool {
        self == other || self == Self::Anywhere || other == Self::Anywhere
    }

    /// Whether `key` would work in both scopes at once.
    pub fn overlap(self, other: Self, key: Key) -> bool {
        match (self, other) {
            // In a form or the arcade, letters type or steer.
            (Self::Anywhere, Self::Form | Self::Arcade)
            | (Self::Form | Self::Arcade, Self::Anywhere) => !key.is_character(),
            _ => self.shares_screen(other),
        }
    }
}

impl Binding {
    fn described(&self) -> (String, &'static str) {
        (self.shown_keys(), self.purpose)
    }
    pub fn shown_keys(&self) -> String {
        self.keys.iter().map(Key::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl Group {
    pub(super) fn new<A: KeyAction>(
        name: &'static str,
        title: &'static str,
        scope: KeyScope,
        rows: &[BindingRow<A>],
    ) -> Self {
        let binding =
            |row: &BindingRow<A>| Binding { name: row.1, keys: Key::list(row.2), purpose: row.3 };
        let bindings = rows.iter().map(binding).collect();
        Self { name, title, scope, bindings, actions: TypeId::of::<A>() }
    }

    fn has_key(&self, key: Key) -> bool {
        self.bindings.iter().any(|binding| binding.keys.contains(&key))
    }
}

impl Keymap {
    /// What `key` is bound to. If no action on the screen has it, a digit has its fallback
    /// meaning, and a Cyrillic or Greek letter acts as the US key in its place.
    pub fn action<A: KeyAction>(&self, key: Key) -> Option<A> {
        if let Key::Pad(pad) = key {
            return A::PAD.iter().find(|&&(other, _)| other == pad).map(|&(_, action)| action);
        }
        let key = key.without_case();
        let bound = self.bound_action(key);
        let scope = self.groups_of(TypeId::of::<A>()).next()?.scope;
        if bound.is_some() || self.is_bound(key, scope) {
            return bound;
        }
        let fallback = A::FALLBACKS.iter().find(|&&(other, _)| other == key);
        fallback.map(|&(_, action)| action).or_else(|| self.bound_action(key.on_us_keyboard()?))
    }

    /// Whether an action has `key` on a screen of this scope. `key` is in lower case.
    pub(super) fn is_bound(&self, key: Key, scope: KeyScope) -> bool {
        self.groups.iter().any(|group| group.scope.shares_screen(scope) && group.has_key(key))
    }

    /// `key` is in lower case.
    pub(super) fn bound_action<A: KeyAction>(&self, key: Key) -> Option<A> {
        Some(A::ROWS.get(self.row_with(key, TypeId::of::<A>())?)?.0)
    }

    pub fn keys<A: KeyAction>(&self, action: A) -> &[Key] {
        self.binding_of(action).map_or(&[], |binding| &binding.keys)
    }

    /// The key that a hint names for an action.
    pub fn label<A: KeyAction>(&self, action: A) -> String {
        self.keys(action).first().map(Key::to_string).unwrap_or_default()
    }

    /// The keys that one hint names for several actions.
    pub fn labels<A: KeyAction>(&self, actions: &[A]) -> String {
        actions.iter().map(|&action| self.label(action)).collect()
    }

    /// The key that a hint names where characters type themselves.
    pub fn label_for_typing<A: KeyAction>(&self, action: A) -> String {
        let key = self.keys(action).iter().find(|key| !key.is_character());
        key.map(Key::to_string).unwrap_or_default()
    }

    /// An action's first key, and what it does.
    pub fn hint<A: KeyAction>(&self, action: A) -> (String, &'static str) {
        (self.label(action), self.binding_of(action).map_or("", |binding| binding.purpose))
    }

    /// Each action's keys, and what they do.
    pub fn described<A: KeyAction>(&self) -> impl Iterator<Item = (String, &'static str)> {
        self.bindings_of(TypeId::of::<A>()).map(Binding::described)
    }

    /// The same, with the two actions of `pair` on one row that has this `purpose`.
    pub fn described_with_pair<A: KeyAction>(
        &self,
        pair: [A; 2],
        purpose: &'static str,
    ) -> impl Iterator<Item = (String, &'static str)> {
        let mut rows: Vec<_> = self.described::<A>().collect();
        if let (Some(first), Some(second)) = (row_of(pair[0]), row_of(pair[1])) {
            rows[first] = (format!("{} {}", self.label(pair[0]), self.label(pair[1])), purpose);
            rows.remove(second);
        }
        rows.into_iter()
    }

    fn binding_of<A: KeyAction>(&self, wanted: A) -> Option<&Binding> {
        self.bindings_of(TypeId::of::<A>()).nth(row_of(wanted)?)
    }

    // These take the type as a value, so that they are not compiled again for each one.

    fn row_with(&self, key: Key, actions: TypeId) -> Option<usize> {
        self.bindings_of(actions).position(|binding| binding.keys.contains(&key))
    }

    /// In the order of the type's rows.
    fn bindings_of(&self, actions: TypeId) -> impl Iterator<Item = &Binding> {
        self.groups_of(actions).flat_map(|group| &group.bindings)
    }

    fn groups_of(&self, actions: TypeId) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(move |group| group.actions == actions)
    }
}

fn row_of<A: KeyAction>(action: A) -> Option<usize> {
    A::ROWS.iter().position(|row| row.0 == action)
}
