//! Folders of levels.

use std::collections::HashSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::base::text::{self, Empty, Error, grouped};
use crate::model::files::Files;
use crate::rules::level::has_level;

/// How much of a file with an unusual ending is searched for a map.
const SEARCHED_BYTES: u64 = 64 << 10;
const MAX_FOLDERS: usize = 1000;

/// The level files of a pack, in the order of play: the folder's own, and then those of each
/// subfolder, which is a chapter. A folder without any is refused.
pub fn level_files(folder: &Path, files: &Files) -> Result<Vec<PathBuf>, Error> {
    let refuse = |what: &str| {
        let remedy = "a pack is a folder with levels in it, or with folders of levels";
        Err(Empty.error(what, remedy).in_file(text::shown(folder)))
    };
    let (mut levels, mut waiting) = (Vec::new(), vec![folder.to_owned()]);
    // A link can lead back to a folder that was already listed.
    let mut listed = HashSet::new();
    while let Some(chapter) = waiting.pop() {
        if listed.insert(files.canonical(&chapter)) {
            let listing = files.list(&chapter)?;
            levels.extend(listing.files.into_iter().filter(|path| is_level_file(path, files)));
            waiting.extend(listing.folders.into_iter().rev());
        }
        if listed.len() + waiting.len() > MAX_FOLDERS {
            return refuse(&format!("this passes the limit of {} folders", grouped(MAX_FOLDERS)));
        }
    }
    if levels.is_empty() { refuse("this folder has no level files") } else { Ok(levels) }
}

/// Whether a file is meant as a level, valid or not: a pack may also hold a README or pictures.
pub fn is_level_file(path: &Path, files: &Files) -> bool {
    let lower =
        |part: Option<&std::ffi::OsStr>| part.unwrap_or_default().to_string_lossy().to_lowercase();
    let (stem, extension) = (lower(path.file_stem()), lower(path.extension()));
    let is_backup = extension == "bak" || lower(path.file_name()).ends_with('~');
    if is_backup || matches!(stem.as_str(), "readme" | "license" | "licence") {
        return false;
    }
    matches!(extension.as_str(), "txt" | "toml" | "level" | "lvl" | "beast")
        || holds_a_map(path, files)
}

/// Whether a file has a level, or what is left of one: two lines with wall at both ends.
pub fn holds_a_map(path: &Path, files: &Files) -> bool {
    let is_walled = |line: &&str| {
        let is_heading = line.starts_with("# ") && line.contains(char::is_lowercase);
        line.len() > 2 && line.starts_with('#') && line.ends_with('#') && !is_heading
    };
    let mut start = Vec::new();
    _ = files.open(path).and_then(|file| file.take(SEARCHED_BYTES).read_to_end(&mut start));
    let start = files.encoding(path).decode_lossy(&start);
    let has_walls = || start.lines().map(str::trim).filter(is_walled).nth(1).is_some();
    !start.contains('\0') && (has_level(&start) || has_walls())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::testing::disk;

    #[test]
    fn no_level_is_left_out_for_its_depth_or_its_faults() {
        let pack = tempfile::tempdir().unwrap();
        let files = [
            ("loose.txt", "", true),
            ("a/2.level", "", true),
            ("a/3.map", "####\n#O%#\n##%#", true),
            ("a/cover.png", "####\n####\n####\0", false),
            ("a/notes.md", "# Notes #\n# More #", false),
            ("a/deeper/1.txt", "", true),
            ("b/1.toml", "", true),
        ];
        for (name, contents, _) in files {
            let path = pack.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, contents).unwrap();
        }
        #[cfg(unix)]
        std::os::unix::fs::symlink(pack.path(), pack.path().join("b/loop")).unwrap();
        let levels = files.iter().filter(|file| file.2).map(|file| pack.path().join(file.0));
        assert_eq!(level_files(pack.path(), &disk()).unwrap(), levels.collect::<Vec<_>>());
    }
}
