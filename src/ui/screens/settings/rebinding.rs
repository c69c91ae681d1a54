//! Adding a key to an action, or removing one.

use super::SettingsScreen;
use crate::ui::prelude::*;
use crate::ui::settings::SettingChange;

/// A pop-up that takes the next key for an action.
pub struct KeyListener(pub BindingId);

impl Screen for KeyListener {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        let (id, cancel) = (self.0, context.keys().keys(Anywhere::Back).first());
        Ok(match message {
            Message::Key(key) if cancel == Some(&key) || key == Key::Pad(Pad::Back) => {
                Request::Back
            }
            Message::Key(key) => {
                Request::answer(move |it: &mut SettingsScreen, context| it.rebind(id, key, context))
            }
            _ => Request::Pass,
        })
    }

    fn needs(&self) -> Needs {
        Needs::popup()
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let (action, keys) = (ui.keys.describe(self.0), ui.keys.binding(self.0).shown_keys());
        let words = format!("Press a key to add it to {action}. To remove one, press it: {keys}");
        let lines = ui.wrapped(Role::Text, &words, Popup::room(frame.area()).width);
        let hints = &[(ui.keys.label(Anywhere::Back), "cancel")];
        let inside = Popup { title: "Press a key", rows: lines.len(), hints }.draw(frame, ui);
        ui.outline.say(&words);
        frame.render_widget(Text::from(lines), inside);
    }
}

pub enum Rebinding {
    Ready(SettingChange),
    /// Other actions have the key, as these words explain. The change takes it from them.
    Contested(String, SettingChange),
    Refused(String),
}

/// A key that the action has is removed, and any other is added in front.
pub fn rebind(keymap: &Keymap, id: BindingId, key: Key) -> Rebinding {
    let key = key.without_case();
    if key.name().parse() != Ok(key) {
        return Rebinding::Refused("That key cannot be used.".to_owned());
    }
    let without_key = |id| {
        let keys = keymap.binding(id).keys.iter().copied().filter(|&other| other != key);
        (id, keys.collect::<Vec<_>>())
    };
    let conflicts = keymap.conflicts(id, key);
    let mut changes: Vec<_> = conflicts.iter().chain([&id]).copied().map(without_key).collect();
    if let Some((_, keys)) = changes.last_mut().filter(|_| !keymap.binding(id).keys.contains(&key))
    {
        keys.insert(0, key);
    }
    let mut changed = keymap.clone();
    changes.iter().for_each(|(id, keys)| changed.assign(*id, keys.clone()));
    if let Some(reason) = changed.missing_key() {
        return Rebinding::Refused(format!("{key} must stay as it is, or {reason}."));
    }
    if conflicts.is_empty() {
        return Rebinding::Ready(SettingChange::Keys(changes));
    }
    let names: Vec<_> = conflicts.iter().map(|&conflict| keymap.describe(conflict)).collect();
    let keyless = conflicts.iter().map(|&it| changed.binding(it)).find(|it| it.keys.is_empty());
    let loss = keyless.map(|it| format!(" \"{}\" would be left with no key.", it.purpose));
    let (names, own) = (names.join(" and "), keymap.describe(id));
    let words = format!("{key} is already the key for {names}, on the same screen as {own}.");
    Rebinding::Contested(words + &loss.unwrap_or_default(), SettingChange::Keys(changes))
}
