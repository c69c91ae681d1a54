//! The settings file's text to settings.

use serde::Deserialize;

use super::{AUTOMATIC_THEME, LargeTiles, Settings, Speed};
use crate::base::text::{self, BadValue, Choice, Config, Error, Fault, KeyedTable, Placed};
use crate::ui::keys::{BindingId, Key, Keymap, Preset};

pub const FORMAT: u32 = 1;

/// Whatever is left out has its default, so an empty file is valid.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SettingsFile {
    theme: Option<String>,
    speed: Option<Placed<f64>>,
    reduced_animation: bool,
    beast_marks: Option<bool>,
    fatal_moves: bool,
    cursor: bool,
    sound: bool,
    large_tiles: Choice<LargeTiles>,
    preset: Choice<Preset>,
    site: Option<Placed<String>>,
    keys: KeyTables,
}

/// Keyed by group, then by action.
type KeyTables = KeyedTable<KeyedTable<Placed<KeyNames>>>;

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "a key in quotes, or a list of them, since it is below a `[keys]` heading"
)]
enum KeyNames {
    One(String),
    Many(Vec<String>),
}

/// Refuses the text at its first fault.
pub fn strictly(source: &str) -> Result<Settings, Error> {
    text::from_toml(source, FORMAT, |file: SettingsFile| {
        let theme = file.theme.map(|name| name.trim().to_owned());
        Ok(Settings {
            theme: theme.filter(|name| !name.eq_ignore_ascii_case(AUTOMATIC_THEME)),
            speed: file.speed.map(speed).transpose()?.unwrap_or_default(),
            reduces_animation: file.reduced_animation,
            hides_beast_marks: file.beast_marks == Some(false),
            shows_fatal_moves: file.fatal_moves,
            shows_cursor: file.cursor,
            plays_sound: file.sound,
            large_tiles: file.large_tiles.0,
            preset: file.preset.0,
            site: file.site.map(site).transpose()?.flatten(),
            keys: with_own_keys(file.preset.0.keymap(), file.keys)?,
            file: Config::default(),
        })
    })
}

impl KeyNames {
    fn keys(&self) -> Result<Vec<Key>, Fault> {
        match self {
            Self::One(name) => Ok(vec![name.parse()?]),
            Self::Many(names) => names.iter().map(|name| name.parse()).collect(),
        }
    }
}

fn speed(number: Placed<f64>) -> Result<Speed, Fault> {
    let refused = |remedy| number.blame(BadValue.fault("replays cannot go at this speed", remedy));
    number.to_string().parse().map_err(refused)
}

/// A link to one room will do, since that is what a browser shows.
fn site(written: Placed<String>) -> Result<Option<String>, Fault> {
    let link = written.to_string();
    let address = link.trim().split('#').next().unwrap_or_default();
    let is_web = address.split_once("://").is_some_and(|(scheme, rest)| {
        matches!(scheme.to_lowercase().as_str(), "http" | "https") && !rest.is_empty()
    });
    let is_one_word = !address.contains(char::is_whitespace) && text::printable(address) == address;
    if link.trim().is_empty() || is_web && is_one_word {
        return Ok(is_web.then(|| address.to_owned()));
    }
    let remedy = "write the whole of it, from `https://` on, with no spaces";
    Err(written.blame(BadValue.fault("the site is not a web address", remedy)))
}

/// A key that the file gives is taken from the preset's other actions, but not from the file's.
fn with_own_keys(mut keymap: Keymap, tables: KeyTables) -> Result<Keymap, Fault> {
    let standard = keymap.clone();
    let groups = &standard.groups;
    let group_names: Vec<_> = groups.iter().map(|group| group.name).collect();
    let mut given = Vec::new();
    // A later entry may give that action another key, so this waits until the end.
    let mut missing = None;
    for (group, table) in tables.indexed(&group_names)? {
        let group = &groups[group];
        let actions: Vec<_> = group.bindings.iter().map(|binding| binding.name).collect();
        for (action, names) in table.indexed(&actions)? {
            let Some(id) = standard.find(group.name, actions[action]) else { continue };
            let bound = names.keys().and_then(|keys| bind(&mut keymap, id, keys, &given));
            bound.map_err(|fault| names.blame(fault))?;
            given.push(id);
            missing = keymap.missing_key().map(|what| {
                let remedy = "the menus need it, so give it another key first";
                let earlier = missing.take().filter(|(earlier, _)| *earlier == what);
                earlier.unwrap_or_else(|| (what.clone(), names.blame(BadValue.fault(what, remedy))))
            });
        }
    }
    missing.map_or(Ok(keymap), |(_, fault)| Err(fault))
}

fn bind(
    keymap: &mut Keymap,
    id: BindingId,
    keys: Vec<Key>,
    given: &[BindingId],
) -> Result<(), Fault> {
    for &key in &keys {
        if let Some(&conflict) =
            keymap.conflicts(id, key).iter().find(|conflict| given.contains(conflict))
        {
            let (first, second) = (keymap.describe(conflict), keymap.describe(id));
            let remedy = "they work on the same screen, so take it from one of them";
            let what = format!("{key} is given to both {first} and {second}");
            return Err(BadValue.fault(what, remedy));
        }
    }
    keymap.assign(id, keys);
    Ok(())
}
