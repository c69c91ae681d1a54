//! Files in a browser. A folder exists while there is a file in it.
//!
//! The game's own are in the page's local storage, which is read afresh each time because another
//! tab may have written it. Saving one of the player's files also downloads it.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::page;
use crate::base::text::Inaccessible;
use crate::model::files::{FileInfo, FileKind, FileSystem, Files, Lock, file_name};

pub const STORE_FOLDER: &str = "/beast";
const PLAYERS_FOLDER: &str = "/downloads";
/// Local storage holds about 5 MB, so a larger file of the player's is kept only in memory.
const LARGEST_KEPT: usize = 64 << 10;

/// The files that are in memory, and the locks that this tab holds.
#[derive(Default)]
pub struct BrowserFiles {
    in_memory: Mutex<Snapshot>,
    locks: Mutex<BTreeSet<String>>,
}

pub type Snapshot = BTreeMap<PathBuf, File>;

#[derive(Clone, Serialize, Deserialize)]
pub struct File {
    /// In milliseconds since 1970.
    modified: i64,
    contents: Vec<u8>,
}

static FILES: LazyLock<Arc<BrowserFiles>> = LazyLock::new(Arc::default);

pub fn files() -> Files {
    Files::new(FILES.clone())
}

/// A copy of every file, for a worker, which has no local storage.
pub fn snapshot() -> Snapshot {
    let paths = FILES.paths_under(Path::new(""));
    paths.into_iter().filter_map(|path| FILES.file(&path).map(|file| (path, file))).collect()
}

pub fn of_snapshot(snapshot: Snapshot) -> Files {
    Files::new(Arc::new(BrowserFiles { in_memory: snapshot.into(), ..BrowserFiles::default() }))
}

/// Takes in a file that was picked or dropped, and returns its path.
pub fn receive(name: &str, contents: &[u8]) -> PathBuf {
    let name = Path::new(name).file_name().unwrap_or("untitled".as_ref());
    let path = Path::new(PLAYERS_FOLDER).join(name);
    FILES.keep_for_player(&path, contents);
    path
}

impl BrowserFiles {
    fn file(&self, path: &Path) -> Option<File> {
        let path = self.absolute(path);
        held(&self.in_memory).get(&path).cloned().or_else(|| {
            let stored = page::ask(|page| page.stored(&path.to_string_lossy()))?;
            let (modified, contents) = stored.split_once('\n').unwrap_or(("", &stored));
            Some(File { modified: modified.parse().unwrap_or(0), contents: contents.into() })
        })
    }

    fn paths_under(&self, folder: &Path) -> BTreeSet<PathBuf> {
        let prefix = folder.join("").to_string_lossy().into_owned();
        let stored = page::ask(|page| page.stored_paths(&prefix)).into_iter().map(PathBuf::from);
        let in_memory = held(&self.in_memory);
        let is_under = |path: &&PathBuf| path.to_string_lossy().starts_with(&prefix);
        stored.chain(in_memory.keys().filter(is_under).cloned()).collect()
    }

    fn is_folder(&self, path: &Path) -> bool {
        let path = self.absolute(path);
        Path::new(PLAYERS_FOLDER).starts_with(&path) || !self.paths_under(&path).is_empty()
    }

    fn keep_for_player(&self, path: &Path, contents: &[u8]) {
        _ = self.remove(path);
        if contents.len() > LARGEST_KEPT || store(path, contents).is_err() {
            let file = File { modified: now(), contents: contents.to_vec() };
            held(&self.in_memory).insert(path.to_owned(), file);
        }
    }
}

/// A stored value is the time of writing on a line of its own, and then the file's text.
fn store(path: &Path, contents: &[u8]) -> io::Result<()> {
    let text = str::from_utf8(contents).map_err(|_| ErrorKind::InvalidData)?;
    let value = format!("{}\n{text}", now());
    if page::ask(|page| page.store(&path.to_string_lossy(), Some(&value))) {
        return Ok(());
    }
    let what = "cannot save: this browser's storage is full or turned off";
    Err(io::Error::other(Inaccessible.error(what, "let this site store data, or free some space")))
}

fn now() -> i64 {
    page::timestamp().as_millisecond()
}

fn held<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl FileSystem for BrowserFiles {
    fn info(&self, path: &Path) -> Option<FileInfo> {
        let folder = FileInfo { kind: FileKind::Folder, bytes: 0, modified: None };
        let Some(file) = self.file(path) else { return self.is_folder(path).then_some(folder) };
        let modified = Timestamp::from_millisecond(file.modified).ok();
        Some(FileInfo { kind: FileKind::File, bytes: file.contents.len() as u64, modified })
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.file(path).ok_or(ErrorKind::NotFound)?.contents)))
    }

    fn entries(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let whole = self.absolute(folder);
        let entry =
            |path: &PathBuf| Some(folder.join(path.strip_prefix(&whole).ok()?.iter().next()?));
        let entries: BTreeSet<_> = self.paths_under(&whole).iter().filter_map(entry).collect();
        Ok(entries.into_iter().collect())
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        let mut whole = PathBuf::from(PLAYERS_FOLDER);
        for part in path.components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir => _ = whole.pop(),
                _ => whole.push(part),
            }
        }
        whole
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        self.absolute(path)
    }

    fn user_folder(&self) -> Option<PathBuf> {
        Some(PLAYERS_FOLDER.into())
    }

    fn replace(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        let path = self.absolute(path);
        if self.is_folder(&path) {
            return Err(ErrorKind::InvalidInput.into());
        }
        if path.starts_with(STORE_FOLDER) {
            return store(&path, contents);
        }
        page::ask(|page| page.download(&file_name(&path), contents.to_vec()));
        self.keep_for_player(&path, contents);
        Ok(())
    }

    fn create(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        match self.info(path) {
            Some(_) => Err(ErrorKind::AlreadyExists.into()),
            None => self.replace(path, contents),
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.replace(to, &self.file(from).ok_or(ErrorKind::NotFound)?.contents)?;
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let path = self.absolute(path);
        held(&self.in_memory).remove(&path);
        page::ask(|page| page.store(&path.to_string_lossy(), None));
        Ok(())
    }

    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    /// A page cannot wait for a lock. A tab stores its work as the player leaves it, so two do
    /// not write at once.
    fn lock_folder(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn try_lock(&self, name: &Path) -> io::Result<Option<Lock>> {
        let (name, mut locks) = (name.to_string_lossy().into_owned(), held(&self.locks));
        if locks.contains(&name) || !page::ask(|page| page.lock(&name)) {
            return Ok(None);
        }
        locks.insert(name.clone());
        Ok(Some(Box::new(HeldLock(name))))
    }
}

struct HeldLock(String);

impl Drop for HeldLock {
    fn drop(&mut self) {
        held(&FILES.locks).remove(&self.0);
        page::ask(|page| page.unlock(&self.0));
    }
}
