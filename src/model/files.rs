//! The game's way to files, on any host.

use std::any::Any;
use std::io::{self, Read};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use percent_encoding::percent_decode_str;

use crate::base::text::{self, Encoding, Error, Inaccessible, WrongContents, shown};

/// A paste that is longer than this is not tried as a path.
const LONGEST_PATH: usize = 4096;

const ELSEWHERE: &str = "save it somewhere else";

/// What a host does with files.
pub trait FileSystem: Send + Sync {
    /// What is at `path`, following links.
    fn info(&self, path: &Path) -> Option<FileInfo>;
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;
    fn entries(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;
    fn absolute(&self, path: &Path) -> PathBuf;
    /// The same path for every way to one file, or `path` itself if there is no such file.
    fn canonical(&self, path: &Path) -> PathBuf;
    fn user_folder(&self) -> Option<PathBuf>;
    /// Makes or replaces a file, whole or not at all.
    fn replace(&self, path: &Path, contents: &[u8]) -> io::Result<()>;
    /// Like `replace`, but fails with `AlreadyExists` if the file is there.
    fn create(&self, path: &Path, contents: &[u8]) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
    fn make_folder(&self, folder: &Path) -> io::Result<()>;
    /// Waits until no other window is changing `folder`, and keeps them out.
    fn lock_folder(&self, folder: &Path) -> io::Result<Lock>;
    /// Takes the lock of this name, unless another window has it.
    fn try_lock(&self, name: &Path) -> io::Result<Option<Lock>>;
    /// Removes what a killed save of `path` may have left beside it.
    fn clean_beside(&self, _path: &Path) {}
}

/// A lock lasts until it is dropped or the game is killed.
pub type Lock = Box<dyn Any>;

#[derive(Debug, Clone, Copy)]
pub struct FileInfo {
    pub kind: FileKind,
    pub bytes: u64,
    pub modified: Option<Timestamp>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    File,
    Folder,
    /// A pipe or a device. Reading one may block for ever, so the screens refuse it.
    Stream,
}

/// A host's files, read and written as text, with errors in a player's words.
#[derive(Clone)]
pub struct Files {
    system: Arc<dyn FileSystem>,
    /// The files whose encoding the player has named.
    encodings: Vec<(PathBuf, Encoding)>,
}

/// What a folder holds, in natural name order. Hidden entries and streams are left out.
#[derive(Debug, Default)]
pub struct Listing {
    pub folders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
}

impl Deref for Files {
    type Target = dyn FileSystem;

    fn deref(&self) -> &Self::Target {
        &*self.system
    }
}

impl Files {
    pub fn new(system: Arc<dyn FileSystem>) -> Self {
        Self { system, encodings: Vec::new() }
    }

    /// A folder's encoding does not reach its files, which may come from several computers.
    pub fn set_encoding(&mut self, path: &Path, encoding: Encoding) {
        self.encodings.push((self.absolute(path), encoding));
    }

    pub fn encoding(&self, path: &Path) -> Encoding {
        let named = self.encodings.iter().find(|(named, _)| self.absolute(path) == *named);
        named.map_or(Encoding::UTF_8, |&(_, encoding)| encoding)
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.info(path).is_some()
    }

    pub fn is(&self, kind: FileKind, path: &Path) -> bool {
        self.info(path).is_some_and(|found| found.kind == kind)
    }

    /// Reads one of the player's files, which may be a stream.
    pub fn read(&self, path: &Path) -> Result<String, Error> {
        let folder =
            || WrongContents.error("this is a folder, not a file", "name one of its files");
        let text = match self.is(FileKind::Folder, path) {
            true => Err(folder()),
            false => self.encoding(path).read_opened(self.open(path)),
        };
        text.map_err(|error| error.in_file(shown(path)))
    }

    /// Like [`Self::read`], but refuses a stream.
    pub fn read_regular(&self, path: &Path) -> Result<String, Error> {
        let remedy = "name a file, or put one in its place";
        let text = match self.info(path).map(|found| found.kind) {
            Some(FileKind::File) | None => self.encoding(path).read_opened(self.open(path)),
            Some(FileKind::Folder | FileKind::Stream) => {
                Err(Inaccessible.error("this is not an ordinary file", remedy))
            }
        };
        text.map_err(|error| error.in_file(shown(path)))
    }

    /// Reads one of the game's own files, for which no other encoding can be named.
    pub fn read_stored(&self, path: &Path) -> Result<String, Error> {
        Self::new(self.system.clone()).read_regular(path)
    }

    pub fn list(&self, folder: &Path) -> Result<Listing, Error> {
        let entries = self.entries(folder).map_err(|error| {
            Inaccessible
                .error(format!("cannot read the folder: {error}"), "check its permissions")
                .in_file(shown(folder))
        })?;
        let mut named: Vec<_> = entries.into_iter().map(|path| (file_name(&path), path)).collect();
        named.retain(|(name, _)| !name.starts_with('.'));
        named.sort_by(|(a, _), (b, _)| natord::compare_ignore_case(a, b).then_with(|| a.cmp(b)));

        let mut listing = Listing::default();
        for (_, path) in named {
            match self.info(&path).map(|found| found.kind) {
                Some(FileKind::Folder) => listing.folders.push(path),
                Some(FileKind::Stream) => {}
                // A broken link stays, so that opening it says what is wrong.
                Some(FileKind::File) | None => listing.files.push(path),
            }
        }
        Ok(listing)
    }

    /// Saves a file where the player has asked for it.
    pub fn save_as(&self, path: &Path, contents: &[u8]) -> Result<(), Error> {
        let saved = self.replace(&self.absolute(path), contents);
        saved.map_err(|error| cannot_save(path, &error, ELSEWHERE))
    }

    pub fn make_folder_for(&self, path: &Path) -> Result<(), Error> {
        let folder = path.parent().unwrap_or(path);
        self.make_folder(folder).map_err(|error| cannot_save(folder, &error, ELSEWHERE))
    }

    /// A path as it would be typed to a shell, or dropped on the window.
    pub fn typed_path(&self, typed: &str) -> PathBuf {
        let path = unquoted(typed.trim(), cfg!(windows));
        let path = path_in_address(&path, cfg!(windows)).unwrap_or(path);
        let under_home = path.strip_prefix("~/").zip(self.user_folder());
        under_home.map_or_else(|| PathBuf::from(&path), |(rest, home)| home.join(rest))
    }

    /// The file or folder that was dropped on the window, if that is what this text is.
    pub fn dropped(&self, text: &str) -> Option<PathBuf> {
        let path = (text.len() <= LONGEST_PATH).then(|| self.typed_path(text))?;
        // A bare word is not taken for a file of that name.
        let is_path = path.components().count() > 1;
        (is_path && self.exists(&path) && !self.is(FileKind::Stream, &path)).then_some(path)
    }
}

/// The last part of a path, as a message may show it.
pub fn file_name(path: &Path) -> String {
    text::shown(path.file_name().unwrap_or_default())
}

/// The start of a file's name, for something with this title.
pub fn stem_for(title: &str) -> String {
    Some(text::slug(title)).filter(|stem| !stem.is_empty()).unwrap_or_else(|| "untitled".to_owned())
}

pub fn cannot_save(path: &Path, error: &io::Error, remedy: &str) -> Error {
    use io::ErrorKind::*;
    // A host may have words of its own.
    if let Some(own) = error.get_ref().and_then(|cause| cause.downcast_ref::<Error>()) {
        return own.clone();
    }
    let reason = match error.kind() {
        ReadOnlyFilesystem => "it is read-only",
        WouldBlock => "another game has it locked",
        NotFound => "there is no such folder",
        InvalidInput => "that is not an ordinary file",
        AlreadyExists | NotADirectory => "a file is where a folder should be",
        _ => &system_words(error),
    };
    Inaccessible.error(format!("cannot save: {reason}"), remedy).in_file(shown(path))
}

/// The cause as the system gives it, without its number. Many have no kind of their own.
fn system_words(error: &io::Error) -> String {
    let message = error.to_string().to_lowercase();
    message.split(" (os error").next().unwrap_or_default().trim_end_matches('.').to_owned()
}

/// A bare path is taken as it stands, so that its spaces and apostrophes need no quoting.
fn unquoted(typed: &str, is_windows: bool) -> String {
    // VS Code drops a file into PowerShell as a command to run.
    if let Some(path) = typed.strip_prefix("& '").and_then(|rest| rest.strip_suffix('\'')) {
        return path.replace("''", "'");
    }
    let is_escape = |after: &str| after.starts_with(|c: char| !c.is_alphanumeric());
    let is_quoted = typed.starts_with(['"', '\'']) || typed.split('\\').skip(1).any(is_escape);
    match shell_words::split(typed).as_deref() {
        // On Windows a backslash separates folders.
        Ok([word]) if is_quoted && !is_windows => word.clone(),
        // VS Code escapes an apostrophe even inside quotes, where no shell does.
        Err(_) if !is_windows && is_quoted => typed.trim_matches(['"', '\'']).replace(r"\'", "'"),
        _ => typed.trim_matches(['"', '\'']).to_owned(),
    }
}

/// The path in a `file:` address on this computer.
fn path_in_address(address: &str, is_windows: bool) -> Option<String> {
    let starts = ["file:///", "file://localhost/", "file:/"];
    let path = percent_decode_str(starts.iter().find_map(|start| address.strip_prefix(start))?);
    // On Windows it starts with a drive's letter.
    Some(format!("{}{}", if is_windows { "" } else { "/" }, path.decode_utf8_lossy()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::memory;

    #[test]
    fn a_named_encoding_covers_only_the_players_own_file() {
        let (mut files, path) = (memory::files(), Path::new("/lists/names.txt"));
        memory::write(path, b"H\xe9l\xe8ne");
        files.set_encoding(path, "Latin1".parse().unwrap());
        assert_eq!(files.read(path).unwrap(), "Hélène");
        assert!(files.read_stored(path).is_err());

        memory::write(path, files.encoding(path).utf8_bytes("Hélène, Иван"));
        assert_eq!(files.read(path).unwrap(), "Hélène, Иван");
    }

    #[test]
    fn a_file_address_has_escapes_and_a_plain_path_has_none() {
        for start in ["file:///", "file://localhost/", "file:/"] {
            let path = path_in_address(&format!("{start}a%20b/%C3%A9+1%.txt"), false);
            assert_eq!(path.unwrap(), "/a b/é+1%.txt");
        }
        assert_eq!(path_in_address("file:///c%3A/a.txt", true).unwrap(), "c:/a.txt");
        assert_eq!(path_in_address("/a%20b.txt", false), None);
    }

    #[test]
    fn a_dropped_file_may_be_quoted_or_escaped() {
        for (typed, is_windows, path) in [
            ("/a b/c.txt", false, "/a b/c.txt"),
            ("'/a b/c.txt'", false, "/a b/c.txt"),
            ("\"/a b/c.txt\"", false, "/a b/c.txt"),
            (r"/a\ b/c\ \(1\).txt", false, "/a b/c (1).txt"),
            (r"'/Ann'\''s list'", false, "/Ann's list"),
            (r"'/Ann\'s list'", false, "/Ann's list"),
            (r"& 'c:\Ann''s list'", true, r"c:\Ann's list"),
            ("Ann's and Bo's.txt", false, "Ann's and Bo's.txt"),
            (r"C:\Users\a.txt", false, r"C:\Users\a.txt"),
            (r"C:\_old\(1).txt", true, r"C:\_old\(1).txt"),
            (r#""\\host\a b\c.txt""#, true, r"\\host\a b\c.txt"),
        ] {
            assert_eq!(unquoted(typed, is_windows), path);
        }
    }
}
