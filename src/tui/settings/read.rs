//! The settings file's text to settings.

use strum::VariantArray;

use super::{AUTOMATIC_THEME, LargeTiles, Settings};
use crate::text::{Error, Fault, Table};
use crate::tui::keys::{BindingId, Key, Keymap, Preset};

pub const FORMAT: u32 = 1;
const KEYS: [&str; 7] =
    ["format", "theme", "speed", "reduced_animation", "large_tiles", "preset", "keys"];

impl Settings {
    /// Whatever is left out has its default, so an empty file is a good one.
    pub fn parse(source: &str) -> Result<Self, Error> {
        Table::read(source, FORMAT, &KEYS, |file| {
            let speed =
                file.numeral("speed")?.map(str::parse).transpose().map_err(|remedy: &str| {
                    file.blame("speed", Fault::new("replays cannot go at this speed", remedy))
                })?;
            let theme = file.text("theme")?.map(str::trim);
            let preset = file.choice("preset", Preset::VARIANTS)?.unwrap_or_default();
            Ok(Self {
                theme: theme
                    .filter(|name| !name.eq_ignore_ascii_case(AUTOMATIC_THEME))
                    .map(String::from),
                speed: speed.unwrap_or_default(),
                reduces_animation: file.flag("reduced_animation")?.unwrap_or_default(),
                large_tiles: file.choice("large_tiles", LargeTiles::VARIANTS)?.unwrap_or_default(),
                keys: rebound(preset.keymap(), file)?,
                preset,
                source: source.to_owned(),
            })
        })
    }
}

/// A key that the file gives is taken from the preset's other actions, but not from the file's.
fn rebound(mut keymap: Keymap, file: &Table<'_>) -> Result<Keymap, Fault> {
    let standard = keymap.clone();
    let tables = file.table("keys", &standard.groups().map(|group| group.name))?;
    let mut given = Vec::new();
    for group in standard.groups() {
        let names: Vec<_> = group.bindings.iter().map(|binding| binding.name).collect();
        let table = tables.table(group.name, &names)?;
        for name in names.into_iter().filter(|name| table.has(name)) {
            let Some(id) = standard.find(group.name, name) else { continue };
            let words = table
                .text(name)
                .map(|word| word.map(|word| vec![word]))
                .or_else(|_| table.texts(name))?;
            let keys = words.into_iter().flatten().map(str::parse).collect::<Result<Vec<Key>, _>>();
            keys.and_then(|keys| bind(&mut keymap, id, keys, &given))
                .map_err(|fault| table.blame(name, fault))?;
            given.push(id);
        }
    }
    match keymap.stranded() {
        Some(what) => Err(Fault::new(what, "the menus need it, so give it another key first")),
        None => Ok(keymap),
    }
}

fn bind(
    keymap: &mut Keymap,
    id: BindingId,
    keys: Vec<Key>,
    given: &[BindingId],
) -> Result<(), Fault> {
    for &key in &keys {
        if let Some(rival) = keymap.rivals(id, key).into_iter().find(|rival| given.contains(rival))
        {
            let what = format!(
                "{key} is given to both {} and {}",
                keymap.describe(rival),
                keymap.describe(id)
            );
            return Err(Fault::new(
                what,
                "they work on the same screen, so take it from one of them",
            ));
        }
    }
    keymap.assign(id, keys);
    Ok(())
}
