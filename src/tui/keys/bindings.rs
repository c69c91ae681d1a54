//! The keys of one kind of action.

use super::Key;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Binding {
    /// What the settings file calls it, in every release.
    pub name: &'static str,
    pub keys: Vec<Key>,
    pub purpose: &'static str,
}

/// Bindings apart from their kind of action, so that the settings can treat all alike.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Group {
    /// What the settings file calls it, in every release.
    pub name: &'static str,
    pub title: &'static str,
    pub bindings: Vec<Binding>,
    pub(super) scene: Scene,
}

/// Where a group's keys are heard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scene {
    Anywhere,
    Game,
    List,
    Editor,
    Arcade,
    Dials,
    Form,
    Bracket,
    Crease,
}

/// In the order that help lists them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bindings<A> {
    actions: Vec<A>,
    pub(super) group: Group,
}

/// An action, its name, its keys and its purpose.
pub type Row<A> = (A, &'static str, &'static str, &'static str);

impl Scene {
    /// Whether `key` would be heard in both scenes at once.
    pub fn overlap(self, other: Self, key: Key) -> bool {
        match (self, other) {
            // There a letter never has its general meaning.
            (Self::Anywhere, Self::Form | Self::Arcade)
            | (Self::Form | Self::Arcade, Self::Anywhere) => !key.is_character(),
            (Self::Anywhere, _) | (_, Self::Anywhere) => true,
            _ => self == other,
        }
    }
}

impl Binding {
    pub fn shown_keys(&self) -> String {
        self.keys.iter().map(Key::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl<A: Copy + PartialEq> Bindings<A> {
    pub(super) fn new(
        name: &'static str,
        title: &'static str,
        scene: Scene,
        rows: &[Row<A>],
    ) -> Self {
        let binding =
            |&(_, name, keys, purpose): &Row<A>| Binding { name, keys: Key::list(keys), purpose };
        Self {
            actions: rows.iter().map(|row| row.0).collect(),
            group: Group { name, title, scene, bindings: rows.iter().map(binding).collect() },
        }
    }

    pub fn action(&self, key: Key) -> Option<A> {
        let key = key.without_case();
        self.entries().find(|(_, binding)| binding.keys.contains(&key)).map(|(action, _)| action)
    }

    pub fn keys(&self, action: A) -> &[Key] {
        self.binding(action).map_or(&[], |binding| &binding.keys)
    }

    pub fn purpose(&self, action: A) -> &'static str {
        self.binding(action).map_or("", |binding| binding.purpose)
    }

    /// The key that a hint names for an action.
    pub fn label(&self, action: A) -> String {
        self.keys(action).first().map(Key::to_string).unwrap_or_default()
    }

    /// The key that a hint names where characters type themselves.
    pub fn label_for_typing(&self, action: A) -> String {
        let key = self.keys(action).iter().find(|key| !key.is_character());
        key.map(Key::to_string).unwrap_or_default()
    }

    /// An action's first key, and what it does.
    pub fn hint(&self, action: A) -> (String, &'static str) {
        (self.label(action), self.purpose(action))
    }

    /// Each action's keys, and what they do.
    pub fn described(&self) -> impl Iterator<Item = (String, &'static str)> {
        self.group.bindings.iter().map(|binding| (binding.shown_keys(), binding.purpose))
    }

    fn binding(&self, wanted: A) -> Option<&Binding> {
        self.entries().find(|&(action, _)| action == wanted).map(|(_, binding)| binding)
    }

    fn entries(&self) -> impl Iterator<Item = (A, &Binding)> {
        self.actions.iter().copied().zip(&self.group.bindings)
    }
}
