//! A change to the settings file's text, which keeps its comments and its layout.

use std::fmt::Write;

use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

use super::{AUTOMATIC_THEME, Change};
use crate::text::{Error, Fault};
use crate::tui::keys::{BindingId, Key, Keymap};

const HEAD: &str = include_str!("../../../assets/settings.toml");

/// `source` must be a good settings file. If it is blank, the result is a whole commented one.
pub fn edit(source: &str, change: &Change) -> Result<String, Error> {
    let source = if source.trim().is_empty() { &template() } else { source };
    let unchangeable =
        || Fault::new("the settings file cannot be changed", "edit it by hand, or delete it");
    let mut file: DocumentMut = source.parse().map_err(|_| unchangeable())?;
    let top = file.as_table_mut();
    match change {
        Change::Theme(name) => set(top, "theme", name.as_deref().unwrap_or(AUTOMATIC_THEME)),
        Change::Speed(speed) => set(top, "speed", speed.per_second()),
        Change::ReducesAnimation(reduces) => set(top, "reduced_animation", *reduces),
        Change::BeastMarks(is_on) => set(top, "beast_marks", *is_on),
        Change::FatalMoves(is_on) => set(top, "fatal_moves", *is_on),
        Change::Cursor(is_on) => set(top, "cursor", *is_on),
        Change::Sound(is_on) => set(top, "sound", *is_on),
        Change::LargeTiles(maps) => set(top, "large_tiles", maps.to_string()),
        Change::Preset(preset) => set(top, "preset", preset.to_string()),
        Change::Keys(bindings) => {
            for (id, keys) in bindings {
                let (table, name) = entry(top, *id).ok_or_else(unchangeable)?;
                set(table, name, list(keys));
            }
        }
        Change::ResetKeys(id) => {
            let (table, name) = entry(top, *id).ok_or_else(unchangeable)?;
            table.remove(name);
        }
    }
    if !file.contains_key("format") {
        set(file.as_table_mut(), "format", i64::from(super::read::FORMAT));
    }
    Ok(file.to_string())
}

/// The defaults, with every action's standard keys as a comment.
fn template() -> String {
    let mut text = HEAD.to_owned();
    for group in Keymap::default().groups() {
        _ = writeln!(text, "\n[keys.{}]", group.name);
        for binding in &group.bindings {
            _ = writeln!(text, "# {} = {}", binding.name, list(&binding.keys));
        }
    }
    text
}

fn list(keys: &[Key]) -> Array {
    keys.iter().map(|key| key.name()).collect()
}

/// The table that holds a binding, and its name there.
fn entry(top: &mut dyn TableLike, id: BindingId) -> Option<(&mut dyn TableLike, &'static str)> {
    let standard = Keymap::default();
    Some((child(child(top, "keys")?, standard.group(id).name)?, standard.binding(id).name))
}

fn child<'a>(parent: &'a mut dyn TableLike, name: &str) -> Option<&'a mut dyn TableLike> {
    if !parent.contains_key(name) {
        let mut table = toml_edit::Table::new();
        table.set_implicit(true);
        parent.insert(name, Item::Table(table));
    }
    parent.get_mut(name)?.as_table_like_mut()
}

/// A comment above the old value or after it stays.
fn set(table: &mut dyn TableLike, key: &str, value: impl Into<Value>) {
    let mut value = value.into();
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            value.decor_mut().clone_from(old.decor());
            *old = value;
        }
        None => _ = table.insert(key, Item::Value(value)),
    }
}
