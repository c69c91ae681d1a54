//! The computer's own files. Each is replaced in one step, so it is never found half written.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, thread};

// The standard library has these locks from Rust 1.89.
use fs4::{FileExt, TryLockError};
use tempfile::{Builder, NamedTempFile};

use crate::model::files::{FileInfo, FileKind, FileSystem, Lock};

const STAGED_PREFIX: &str = ".beast-staged-";
/// A game that holds a lock for longer than this has been stopped in the middle of a write.
const LOCK_TIMEOUT: Duration = Duration::from_millis(1500);
/// No write takes this long.
const LONGEST_WRITE: Duration = Duration::from_secs(60);
/// A longer chain of symbolic links is taken to be a loop.
const MAX_LINKS: usize = 40;

/// The error codes with which a network share or a FAT disk refuses to sync, lock or set a mode.
#[cfg(unix)]
const UNSUPPORTED: &[i32] = {
    use rustix::io::Errno;
    &[
        Errno::NOTSUP.raw_os_error(),
        Errno::NOLCK.raw_os_error(),
        Errno::NOTTY.raw_os_error(),
        Errno::INVAL.raw_os_error(),
        Errno::PERM.raw_os_error(),
    ]
};
/// `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
#[cfg(not(unix))]
const UNSUPPORTED: &[i32] = &[1, 50];

pub struct Disk;

impl FileSystem for Disk {
    fn info(&self, path: &Path) -> Option<FileInfo> {
        let found = path.metadata().ok()?;
        let kind = match (found.is_file(), found.is_dir()) {
            (true, _) => FileKind::File,
            (_, true) => FileKind::Folder,
            _ => FileKind::Stream,
        };
        let modified = found.modified().ok().and_then(|time| time.try_into().ok());
        Some(FileInfo { kind, bytes: found.len(), modified })
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn entries(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect())
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        path::absolute(path).unwrap_or_else(|_| path.to_owned())
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        path.canonicalize().unwrap_or_else(|_| path.to_owned())
    }

    fn user_folder(&self) -> Option<PathBuf> {
        env::home_dir()
    }

    /// A link stays a link and the permissions stay as they were. A read-only file is refused,
    /// though a rename could get past that.
    fn replace(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        let path = link_target(path)?;
        let old = path.metadata().ok();
        match &old {
            Some(old) if !old.is_file() => return Err(ErrorKind::InvalidInput.into()),
            Some(old) if old.permissions().readonly() => {
                return Err(ErrorKind::ReadOnlyFilesystem.into());
            }
            _ => {}
        }
        let file = stage(&path, contents)?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions()).or_else(ignore_unsupported)?;
        }
        file.persist(path)?;
        Ok(())
    }

    fn create(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        stage(path, contents)?.persist_noclobber(path)?;
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn lock_folder(&self, folder: &Path) -> io::Result<Lock> {
        fs::create_dir_all(folder)?;
        let file = File::create(folder.join(".lock"))?;
        let started = Instant::now();
        while let Err(error) = FileExt::try_lock(&file) {
            match error {
                TryLockError::WouldBlock if started.elapsed() < LOCK_TIMEOUT => {
                    thread::sleep(Duration::from_millis(1))
                }
                error => return ignore_unsupported(error.into()).map(|()| Box::new(file) as Lock),
            }
        }
        Ok(Box::new(file))
    }

    fn try_lock(&self, name: &Path) -> io::Result<Option<Lock>> {
        let file = File::create(name)?;
        match FileExt::try_lock(&file) {
            Err(TryLockError::WouldBlock) => return Ok(None),
            Err(TryLockError::Error(error)) => ignore_unsupported(error)?,
            Ok(()) => {}
        }
        // Its last holder may have removed it since it was opened.
        Ok(name.exists().then(|| Box::new(LockFile(file, name.to_owned())) as Lock))
    }

    fn clean_beside(&self, path: &Path) {
        link_target(path)
            .ok()
            .as_deref()
            .and_then(Path::parent)
            .into_iter()
            .for_each(remove_abandoned);
    }
}

struct LockFile(File, PathBuf);

impl Drop for LockFile {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.1);
        _ = FileExt::unlock(&self.0);
    }
}

/// Writes a hidden file beside `path`, which is removed unless it is given a proper name.
fn stage(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    remove_abandoned(folder);
    // The crate's own way makes a private file, and its errors name that file.
    let file = Builder::new().prefix(STAGED_PREFIX).make_in(folder, |it| File::create_new(it))?;
    // The lock tells other games that the file is not abandoned. The write can do without it.
    _ = FileExt::lock(file.as_file());
    file.as_file().write_all(contents)?;
    file.as_file().sync_all().or_else(ignore_unsupported)?;
    Ok(file)
}

/// Where the links from `path` lead. Unlike `canonicalize`, it needs no file to be there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = path.read_link() else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(ErrorKind::InvalidInput.into())
}

/// A write goes ahead without a safeguard that the file system does not have.
fn ignore_unsupported(error: io::Error) -> io::Result<()> {
    let is_unsupported = error.kind() == ErrorKind::Unsupported
        || error.raw_os_error().is_some_and(|code| UNSUPPORTED.contains(&code));
    if is_unsupported { Ok(()) } else { Err(error) }
}

/// Removes the staged files that killed games left in `folder`.
fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(STAGED_PREFIX.as_bytes())
            && is_abandoned(&entry) == Some(true)
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(staged: &fs::DirEntry) -> Option<bool> {
    let found = staged.metadata().ok().filter(fs::Metadata::is_file)?;
    let is_old = found.modified().ok()?.elapsed().is_ok_and(|age| age > LONGEST_WRITE);
    Some(match FileExt::try_lock_shared(&File::open(staged.path()).ok()?) {
        // An empty one may be about to be locked.
        Ok(()) => found.len() > 0 || is_old,
        Err(TryLockError::WouldBlock) => false,
        Err(TryLockError::Error(_)) => is_old,
    })
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::symlink;

    use rustix::io::Errno;

    use super::*;
    use crate::model::files::cannot_save;

    #[test]
    fn links_are_written_through_to_a_file_that_does_not_exist_yet() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        for (link, target) in [("first", "second"), ("second", "file"), ("loop", "loop")] {
            symlink(target, path(link)).unwrap();
        }
        Disk.replace(&path("first"), b"text").unwrap();
        assert_eq!(fs::read_to_string(path("file")).unwrap(), "text");
        assert!(path("first").is_symlink() && path("second").is_symlink());
        assert!(Disk.replace(&path("loop"), b"text").is_err());
    }

    #[test]
    fn a_save_removes_what_a_killed_one_left_and_spares_a_running_one() {
        let folder = tempfile::tempdir().unwrap();
        let running = stage(&folder.path().join("other.txt"), b"whole").unwrap();
        let left = folder.path().join(".beast-staged-killed");
        fs::write(&left, "hal").unwrap();
        Disk.replace(&folder.path().join("level.txt"), b"text").unwrap();
        assert!(!left.exists() && running.path().exists());
    }

    #[test]
    fn a_failed_save_gives_the_cause_in_the_systems_words() {
        let folder = tempfile::tempdir().unwrap();
        symlink("loop", folder.path().join("loop")).unwrap();
        let path = folder.path().join("loop/level.txt");
        let cause = |error| cannot_save(&path, &error, "").what().to_owned();
        let looping = Disk.replace(&path, b"text").unwrap_err();
        assert_eq!(cause(looping), "cannot save: too many levels of symbolic links");
        assert_eq!(cause(Errno::IO.into()), "cannot save: input/output error");
    }

    #[test]
    fn only_a_missing_feature_is_ignored() {
        let is_ignored = |code: Errno| ignore_unsupported(code.into()).is_ok();
        assert!([Errno::OPNOTSUPP, Errno::NOSYS, Errno::NOLCK].into_iter().all(is_ignored));
        assert!(![Errno::IO, Errno::NOSPC, Errno::DQUOT].into_iter().any(is_ignored));
    }
}
