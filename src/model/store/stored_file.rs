//! A stored file with a fixed name, which is read, changed and replaced. The rules for damaged,
//! newer and shared files are here.

use std::path::{Path, PathBuf};

use super::{Store, cannot_store};
use crate::base::text::{self, Error, Inaccessible, MAX_BYTES, NewerFormat, NotFound, TooLarge};
use crate::model::files::Lock;

type Parser<'a, T> = dyn Fn(&str) -> Result<T, Error> + 'a;

pub struct StoredFile<'a, T> {
    store: &'a Store,
    path: PathBuf,
    parse: Box<Parser<'a, T>>,
}

/// The right to change a stored file. Other windows wait until it is dropped, so none loses
/// another's change.
pub struct LockedFile<'a> {
    store: &'a Store,
    path: PathBuf,
    _lock: Lock,
}

impl Store {
    pub(super) fn file<'a, T>(
        &'a self,
        path: PathBuf,
        parse: impl Fn(&str) -> Result<T, Error> + 'a,
    ) -> StoredFile<'a, T> {
        StoredFile { store: self, path, parse: Box::new(parse) }
    }

    pub(super) fn lock(&self, folder: &Path) -> Result<Lock, Error> {
        self.files.lock_folder(folder).map_err(|error| cannot_store(folder, &error))
    }

    pub(super) fn remove(&self, path: &Path) -> Result<(), Error> {
        let removed = if self.files.exists(path) { self.files.remove(path) } else { Ok(()) };
        removed.map_err(|error| cannot_store(path, &error))
    }

    /// Renames a damaged file, and returns its new path.
    pub(super) fn set_aside(&self, path: &Path) -> Result<PathBuf, Error> {
        let mut names = (1..).map(|number: u64| path.with_extension(format!("damaged-{number}")));
        let free = names.find(|name| !self.files.exists(name)).unwrap_or_default();
        self.files.rename(path, &free).map_err(|error| cannot_store(path, &error))?;
        Ok(free)
    }
}

impl<'a, T> StoredFile<'a, T> {
    pub fn is_stored(&self) -> bool {
        self.store.files.exists(&self.path)
    }

    /// What is stored, if anything. A damaged file is an error, and stays where it is.
    pub fn read(&self) -> Result<Option<T>, Error> {
        let read = || (self.parse)(&self.store.files.read_stored(&self.path)?);
        self.is_stored()
            .then(read)
            .transpose()
            .map_err(|error| error.in_file(text::shown(&self.path)))
    }

    /// Like [`Self::read`], but a damaged file is set aside and counts as absent.
    pub fn read_or_set_aside(&self) -> Result<Option<T>, Error> {
        match self.read() {
            Err(error) if is_damage(&error) => {
                let _lock = self.lock().map_err(|_| error)?;
                self.read_while_locked()
            }
            found => found,
        }
    }

    /// Locks the file for a change, and gives what it holds. A damaged file is set aside.
    pub fn lock_and_read(&self) -> Result<(LockedFile<'a>, Option<T>), Error> {
        Ok((self.lock()?, self.read_while_locked()?))
    }

    /// Changes a file that the player may type in. It is never set aside, so that they can mend it.
    pub fn update_config(
        &self,
        change: impl FnOnce(Option<T>) -> Result<String, Error>,
    ) -> Result<(), Error> {
        let file = self.lock()?;
        file.write(&change(self.read()?).map_err(|error| error.in_file(text::shown(&self.path)))?)
    }

    pub fn write(&self, contents: &str) -> Result<(), Error> {
        self.lock_and_read()?.0.write(contents)
    }

    /// Joins `theirs` to what is stored, and returns whether that changed anything.
    pub fn merge(
        &self,
        theirs: T,
        merged: impl FnOnce(T, T) -> T,
        to_toml: impl FnOnce(T) -> String,
    ) -> Result<bool, Error>
    where
        T: Clone + PartialEq,
    {
        let (file, ours) = self.lock_and_read()?;
        let both = match ours.clone() {
            Some(ours) => merged(ours, theirs),
            None => theirs,
        };
        if ours.as_ref() == Some(&both) {
            return Ok(false);
        }
        file.write(&to_toml(both)).map(|()| true)
    }

    pub fn remove(&self) -> Result<(), Error> {
        if self.is_stored() { self.lock_and_read()?.0.remove() } else { Ok(()) }
    }

    fn lock(&self) -> Result<LockedFile<'a>, Error> {
        let _lock = self.store.lock(self.path.parent().unwrap_or(&self.path))?;
        Ok(LockedFile { store: self.store, path: self.path.clone(), _lock })
    }

    fn read_while_locked(&self) -> Result<Option<T>, Error> {
        match self.read() {
            Err(error) if is_damage(&error) => {
                let (what, path) = (error.what(), text::shown(self.store.set_aside(&self.path)?));
                let notice =
                    format!("A stored file was damaged ({what}). It is set aside as {path}");
                self.store.report(notice);
                Ok(None)
            }
            found => found,
        }
    }
}

impl LockedFile<'_> {
    pub fn write(self, contents: &str) -> Result<(), Error> {
        check_size(contents)?;
        let written = self.store.files.replace(&self.path, contents.as_bytes());
        written.map_err(|error| cannot_store(&self.path, &error))
    }

    pub fn remove(self) -> Result<(), Error> {
        self.store.remove(&self.path)
    }
}

pub fn is_damage(error: &Error) -> bool {
    !matches!(error.kind(), NewerFormat | NotFound | Inaccessible)
}

/// Refuses a text that could not be read again.
pub fn check_size(contents: &str) -> Result<(), Error> {
    if contents.len() > MAX_BYTES { Err(too_large()) } else { Ok(()) }
}

pub fn too_large() -> Error {
    let what = format!("cannot save: the file would pass the limit of {} MiB", MAX_BYTES >> 20);
    TooLarge.error(what, "it would have to hold fewer moves")
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use super::*;
    use crate::base::text::Positive;
    use crate::model::store::Place;
    use crate::testing::scratch_store;

    #[derive(serde::Deserialize)]
    struct Counter {
        count: Positive,
    }

    fn counter(store: &Store) -> StoredFile<'_, u32> {
        store.file(store.path(Place::Author).unwrap().with_file_name("counter.toml"), |source| {
            text::from_toml(source, 1, |file: Counter| Ok(file.count.0))
        })
    }

    fn add_one(store: &Store) -> Result<(), Error> {
        let (file, old) = counter(store).lock_and_read()?;
        file.write(&format!("count = {}", old.unwrap_or(0) + 1))
    }

    #[test]
    fn changes_made_at_once_are_all_kept() {
        let (_home, store) = scratch_store();
        thread::scope(|scope| (0..16).for_each(|_| _ = scope.spawn(|| add_one(&store).unwrap())));
        assert_eq!(counter(&store).read(), Ok(Some(16)));
    }

    #[test]
    fn a_file_is_read_however_an_editor_saved_it() {
        let (_home, store) = scratch_store();
        let text = "\u{feff}# Zoë\r\ncount = 7\r\n";
        for bytes in
            [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()]
        {
            fs::write(counter(&store).path, bytes).unwrap();
            assert_eq!(counter(&store).read(), Ok(Some(7)));
        }
    }

    #[test]
    fn a_damaged_or_empty_file_is_set_aside_with_a_notice() {
        let (home, store) = scratch_store();
        for (number, damage) in [(1, "count = "), (2, ""), (3, "\0\0\0")] {
            fs::write(counter(&store).path, damage).unwrap();
            assert!(counter(&store).read().is_err() && store.take_notices().is_empty());
            assert_eq!(counter(&store).read_or_set_aside(), Ok(None));
            let aside = format!("counter.damaged-{number}");
            assert!(store.take_notices()[0].ends_with(&aside));
            assert_eq!(fs::read_to_string(home.path().join(aside)).unwrap(), damage);
        }
    }

    #[test]
    fn a_newer_or_read_only_file_is_left_untouched() {
        for (contents, is_read_only, words) in
            [("format = 2\ntally = 1", false, "format 2"), ("count = 1", true, "read-only")]
        {
            let (_home, store) = scratch_store();
            let path = counter(&store).path;
            fs::write(&path, contents).unwrap();
            let mut permissions = path.metadata().unwrap().permissions();
            permissions.set_readonly(is_read_only);
            fs::set_permissions(&path, permissions).unwrap();
            assert!(add_one(&store).unwrap_err().what().contains(words));
            assert_eq!(fs::read_to_string(path).unwrap(), contents);
        }
    }
}
