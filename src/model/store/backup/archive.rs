//! A backup's file: JSON that holds the text of each stored file, with a checksum.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::base::text::{
    BadName, Damaged, Error, MAX_BYTES, TooLarge, WrongContents, over_limit, slug, too_new,
};
use crate::model::store::Place;

const FORMAT: u32 = 3;
/// The key that holds the format, and so tells a backup from other files.
pub const MARK: &str = "\"beast_backup\"";
pub const MAX_BACKUP_BYTES: usize = 64 << 20;
const MAX_FILES: usize = 50_000;
/// In bytes. Every file system takes this many, with room for a number.
const LONGEST_NAME: usize = 200;
pub const PRUNE: &str = "remove some long recordings or games, and make the backup again";
pub const AGAIN: &str = "copy the backup again, or make a new one";

/// One stored file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub place: Place,
    /// A portable name, or nothing for a place that is one file.
    pub name: String,
    pub text: String,
}

#[derive(Deserialize)]
struct Header {
    beast_backup: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ArchiveFile {
    beast_backup: u32,
    crc32: u32,
    files: Vec<FileTable>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FileTable {
    path: String,
    text: String,
}

impl Entry {
    pub fn path(&self) -> String {
        let place = self.place.name();
        if self.place.is_one_file() { place.to_owned() } else { format!("{place}/{}", self.name) }
    }

    fn from_table(FileTable { path, text }: FileTable) -> Result<Self, Error> {
        let (place, name) = path.rsplit_once('/').unwrap_or((&path, ""));
        let fits = |place: &Place| match place.is_one_file() {
            true => path == place.name(),
            false => is_portable(name),
        };
        let Some(place) = place.parse().ok().filter(fits) else {
            let path: String = path.chars().take(60).collect();
            let what = format!("the backup holds `{path}`, which is not one of the game's files");
            return Err(BadName.error(what, "if a newer Beast made it, install that one"));
        };
        if text.len() > MAX_BYTES || text.contains(['\0', '\r']) {
            return Err(Damaged.error(format!("`{path}` is not a text that Beast stores"), AGAIN));
        }
        Ok(Self { place, name: name.to_owned(), text })
    }
}

pub fn write(entries: Vec<Entry>) -> Result<String, Error> {
    check_count(entries.len())?;
    let table = |entry: Entry| FileTable { path: entry.path(), text: entry.text };
    let files: Vec<_> = entries.into_iter().map(table).collect();
    let file = ArchiveFile { beast_backup: FORMAT, crc32: checksum(&files), files };
    let text = serde_json::to_string_pretty(&file).expect("it holds only numbers and text") + "\n";
    check_size(text.len()).map(|()| text)
}

/// In the order of their places.
pub fn parse(source: &str) -> Result<Vec<Entry>, Error> {
    if !source.contains(MARK) {
        return Err(foreign());
    }
    let damaged = |error: serde_json::Error| match error.is_eof() {
        true => Damaged.error("the backup is cut short", AGAIN),
        false => Damaged.error(format!("the backup is damaged on line {}", error.line()), AGAIN),
    };
    // The version comes first, because a newer format would explain any other fault.
    let Header { beast_backup: format } = serde_json::from_str(source).map_err(damaged)?;
    if format > FORMAT {
        let what = format!("this backup is in format {format}; this Beast reads up to {FORMAT}");
        return Err(too_new(what).into());
    }
    let ArchiveFile { crc32, files, .. } = serde_json::from_str(source).map_err(damaged)?;
    check_count(files.len())?;
    let paths: HashSet<_> = files.iter().map(|file| &file.path).collect();
    if crc32 != checksum(&files) || paths.len() < files.len() {
        return Err(Damaged.error("the backup was changed after it was made", AGAIN));
    }
    let mut entries = files.into_iter().map(Entry::from_table).collect::<Result<Vec<_>, _>>()?;
    entries.sort_by_key(|entry| entry.place);
    Ok(entries)
}

pub fn foreign() -> Error {
    WrongContents.error("this is not a backup of Beast", "choose a file that its Backup made")
}

fn checksum(files: &[FileTable]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for part in files.iter().flat_map(|file| [&file.path, "\0", &file.text, "\0"]) {
        hasher.update(part.as_bytes());
    }
    hasher.finalize()
}

fn check_count(files: usize) -> Result<(), Error> {
    if files > MAX_FILES {
        return Err(over_limit("the backup", MAX_FILES, "files", PRUNE).into());
    }
    Ok(())
}

pub fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_BACKUP_BYTES {
        let what = format!("the backup would pass the limit of {} MiB", MAX_BACKUP_BYTES >> 20);
        return Err(TooLarge.error(what, PRUNE));
    }
    Ok(())
}

/// Whether `name` is one ordinary, visible file of its folder on every system. On Windows a colon
/// names a drive or a stream, a final dot or space is dropped, and some words name devices.
fn is_portable(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    let is_device = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem.as_str())
        || port.is_some_and(|it| it.chars().count() == 1 && it.starts_with(char::is_numeric));
    (1..=LONGEST_NAME).contains(&name.len())
        && !name.starts_with('.')
        && !name.ends_with(['.', ' '])
        && !name.contains(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c))
        && !is_device
}

/// `name` if every system can have it, and otherwise one like it.
pub fn portable(name: &str) -> String {
    if is_portable(name) {
        return name.to_owned();
    }
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    let ending = Some(slug(ending)).filter(|it| (1..=8).contains(&it.len()));
    // The checksum keeps apart two names that differ only in what was dropped.
    let mark = crc32fast::hash(name.as_bytes());
    format!("{}-{mark:08x}.{}", slug(stem), ending.as_deref().unwrap_or("txt"))
}
