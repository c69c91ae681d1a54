//! Everything that is stored, as one file that can be merged into another store.

mod archive;
mod item;
mod restore;
#[cfg(test)]
mod tests;

use std::io::Read;
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::{Place, Store};
use crate::base::text::{
    self, BadEncoding, Encoding, Error, NewerFormat, WrongContents, count, over_limit,
};
use crate::model::files::{FileKind, Files, file_name};
use archive::Entry;
use item::Item;

/// Of all its wins and games together: see [`Item::work`]. A short line can stand for millions of
/// moves, so the limit on bytes is not enough.
const MAX_WORK: u64 = 200_000_000;

/// A backup that has been read whole and found sound.
pub struct Backup(Vec<(Entry, Item)>);

/// A backup that is ready to be saved.
pub struct NewBackup {
    pub text: String,
    files: usize,
    /// Why some files are not in it.
    pub left_out: Vec<String>,
}

impl Backup {
    pub const EXTENSION: &str = "beast-backup";

    /// Whether a file starts as a backup does. A phone may have changed its name.
    pub fn is_at(path: &Path, files: &Files) -> bool {
        let mut start = Vec::new();
        let read = files.open(path).and_then(|file| file.take(80).read_to_end(&mut start));
        read.is_ok() && Encoding::UTF_8.decode_lossy(&start).contains(archive::MARK)
    }

    pub fn load(path: &Path, files: &Files) -> Result<Self, Error> {
        let backup = match files.info(path).map(|found| found.kind) {
            Some(FileKind::File) | None => {
                files.open(path).map_err(text::unreadable).and_then(Self::read)
            }
            Some(FileKind::Folder | FileKind::Stream) => {
                Err(WrongContents.error("this is not an ordinary file", "name a backup's file"))
            }
        };
        backup.map_err(|error| error.in_file(text::shown(path)))
    }

    pub fn read(stream: impl Read) -> Result<Self, Error> {
        match Encoding::UTF_8.read_up_to(archive::MAX_BACKUP_BYTES, stream) {
            // Advice on how to save text would not help.
            Err(error) if matches!(error.kind(), WrongContents | BadEncoding) => {
                Err(archive::foreign())
            }
            source => Self::parse(&source?),
        }
    }

    pub fn parse(source: &str) -> Result<Self, Error> {
        let (mut work, mut items) = (0, Vec::new());
        for entry in archive::parse(source)? {
            let item = Item::parse(&entry).map_err(|error| faulty(&entry, &error))?;
            add_work(&mut work, &item)?;
            items.push((entry, item));
        }
        // Nothing is replayed until the whole is known to be within the limit.
        for (entry, item) in &items {
            item.check().map_err(|error| faulty(entry, &error))?;
        }
        Ok(Self(items))
    }
}

impl NewBackup {
    /// What to tell the player once it is saved at `path`.
    pub fn summary(&self, path: &Path) -> String {
        format!("Saved a backup of {} as {}", count(self.files, "file"), text::shown(path))
    }
}

impl Store {
    /// A file that could not be restored is left out, so that it cannot spoil the rest.
    pub fn backup(&self) -> Result<NewBackup, Error> {
        let (mut entries, mut left_out, mut work, mut bytes) = (Vec::new(), Vec::new(), 0, 0);
        for &place in Place::VARIANTS {
            for path in self.oldest_first(place)? {
                match self.entry(place, &path) {
                    Ok((entry, item)) => {
                        add_work(&mut work, &item)?;
                        bytes += entry.text.len();
                        archive::check_size(bytes)?;
                        entries.push(entry);
                    }
                    Err(error) => {
                        left_out.push(format!("Left out {}: {}.", text::shown(path), error.what()))
                    }
                }
            }
        }
        Ok(NewBackup { files: entries.len(), text: archive::write(entries)?, left_out })
    }

    fn entry(&self, place: Place, path: &Path) -> Result<(Entry, Item), Error> {
        let name =
            if place.is_one_file() { String::new() } else { archive::portable(&file_name(path)) };
        let entry = Entry { place, name, text: self.files.read_stored(path)? };
        let item = Item::parse(&entry)?;
        item.check().map(|()| (entry, item))
    }

    /// Files are restored in this order, which so stays their order in the lists. A folder that
    /// the player made inside comes too, to be reported.
    fn oldest_first(&self, place: Place) -> Result<Vec<PathBuf>, Error> {
        let path = self.path(place)?;
        if place.is_one_file() || !self.files.exists(&path) {
            return Ok(Vec::from_iter(self.files.exists(&path).then_some(path)));
        }
        let mut paths = self.files.list(&path)?.folders;
        paths.retain(|inner| Place::VARIANTS.iter().all(|&it| self.path(it).as_ref() != Ok(inner)));
        paths.extend(self.newest_first(place)?.into_iter().rev());
        Ok(paths)
    }
}

fn add_work(total: &mut u64, item: &Item) -> Result<(), Error> {
    *total += item.work();
    if *total > MAX_WORK {
        let things = "cells and steps in its games";
        return Err(over_limit("the backup", MAX_WORK as usize, things, archive::PRUNE).into());
    }
    Ok(())
}

/// The line of `error` is one of the inner file, and would mislead.
fn faulty(entry: &Entry, error: &Error) -> Error {
    let what = format!("`{}` in the backup cannot be used: {}", entry.path(), error.what());
    let remedy = if error.kind() == NewerFormat { error.remedy() } else { archive::AGAIN };
    error.kind().error(what, remedy)
}
