//! From arguments to the levels and texts that they name.

use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;

use crate::base::text::{self, Empty, Encoding, Error, Fault, Impossible, NotFound};
use crate::host::computer;
use crate::model::files::{FileKind, Files};
use crate::model::source::{Address, Contents, Origin, Script};
use crate::rules::level::{Builtin, Pack, has_code, parse_moves, read_levels};
use crate::search::generator::daily::DailyRoom;

pub const STDIN: &str = "-";

/// Whether a path stands for standard input or output.
pub fn is_dash(path: &Path) -> bool {
    path.as_os_str() == STDIN
}

/// The encoding of what the arguments name.
#[derive(Args)]
pub struct EncodingOption {
    /// The encoding of a named file, or of piped text, that is not UTF-8, such as windows-1252
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl EncodingOption {
    /// The computer's files, with this encoding for these paths and for standard input.
    pub fn files<'a>(&self, paths: impl IntoIterator<Item = &'a PathBuf>) -> Files {
        let mut files = computer::files();
        if let Some(encoding) = self.encoding {
            files.set_encoding(STDIN.as_ref(), encoding);
            paths.into_iter().for_each(|path| files.set_encoding(path, encoding));
        }
        files
    }
}

// The options of each command that takes a level. A doc comment would become their help.
#[derive(Args)]
pub struct LevelOptions {
    /// The level of a pack to use, counted from 1
    #[arg(long = "level", value_name = "N", value_parser = at_least_one)]
    #[arg(allow_negative_numbers = true)]
    pub number: Option<NonZero<usize>>,
    /// Use these moves in place of the level's own, such as "3R W D"
    #[arg(long, value_name = "LIST", conflicts_with = "moves_file")]
    moves: Option<String>,
    /// Use the moves in this file (- for standard input) in place of the level's own
    #[arg(long, value_name = "FILE")]
    moves_file: Option<PathBuf>,
    #[command(flatten)]
    encoding: EncodingOption,
}

impl LevelOptions {
    /// The computer's files, with the encoding for the level and for the moves.
    pub fn files(&self, level: &Path) -> Files {
        self.encoding.files([&level.to_owned()].into_iter().chain(&self.moves_file))
    }

    /// The one level or recording that `word` names, with these moves.
    pub fn open(&self, word: &Path) -> Result<Contents, Error> {
        let files = &self.files(word);
        Ok(self.load(&self.pick(locate(word, &[], files)?, files)?, files)?.0)
    }

    /// The one level that is meant. Loading a file that holds several says how many there are.
    pub fn pick(&self, origin: Origin, files: &Files) -> Result<Origin, Error> {
        if self.number.is_none() && !origin.path().is_some_and(Path::is_dir) {
            return Ok(origin);
        }
        let label = origin.label();
        let is_stream = |path| files.is(FileKind::Stream, path);
        let pack = match (origin.pack(files)?, self.number) {
            (Some(pack), _) => pack,
            (None, Some(number)) if origin.path().is_some_and(is_stream) => {
                return Ok(origin.member(number));
            }
            (None, _) => Pack::of_one(origin),
        };
        pack.pick(self.number).map_err(|error| error.in_file(label))
    }

    /// What `origin` holds, with these moves in place of its own.
    pub fn load(&self, origin: &Origin, files: &Files) -> Result<(Contents, Script), Error> {
        let script = self.script(origin, files)?;
        match Contents::load(origin, files, &|| false)? {
            Contents::Level(level) => Ok((Contents::Level(script.apply(*level).into()), script)),
            Contents::Arcade(_) if self.has_moves() => {
                let what = "a move list is for a level, not for an arcade recording";
                Err(Impossible.error(what, "leave the moves out"))
            }
            arcade => Ok((arcade, script)),
        }
    }

    pub fn script(&self, origin: &Origin, files: &Files) -> Result<Script, Error> {
        let input = match (&self.moves, &self.moves_file) {
            (Some(list), _) => NamedText { text: list.clone(), label: "--moves".to_owned() },
            _ if self.has_piped_moves() && origin.is_piped() => {
                let what = "the level and the moves cannot both come from standard input";
                return Err(Impossible.error(what, "put one of them in a file"));
            }
            (None, Some(path)) => read_path(path, "moves", files)?,
            (None, None) => return Ok(Script::Own),
        };
        input.parse(parse_moves).map(Script::Instead)
    }

    pub fn has_piped_moves(&self) -> bool {
        self.moves_file.as_ref().is_some_and(|path| is_dash(path))
    }

    pub fn has_moves(&self) -> bool {
        self.moves.is_some() || self.moves_file.is_some()
    }

    pub fn are_for_one_level(&self) -> bool {
        self.number.is_some() || self.has_moves()
    }
}

/// Tries a word as a path, a link, a code and a built-in level. A miss suggests the nearest of
/// those, or of `commands`.
pub fn locate(word: &Path, commands: &[String], files: &Files) -> Result<Origin, Error> {
    if is_dash(word) {
        return stdin(files).map(|input| Origin::Stdin(input.text.into()));
    }
    if let Some(text) = word.to_str().filter(|_| !word.exists()) {
        match Address::parse(text).transpose()? {
            Some(Address::Code(code)) => return of_code(&code),
            Some(Address::Campaign(builtin)) => return Ok(Origin::Builtin(builtin)),
            Some(Address::Daily { date, kind }) => {
                let date = date.unwrap_or_else(|| jiff::ZonedDateTime::now().date());
                return Ok(Origin::Memory(DailyRoom { date, kind }.level().into()));
            }
            None if has_code(text) => return of_code(text),
            None => {}
        }
    }
    // A path that cannot be checked counts as a file, because opening it gives the better message.
    // A name that Windows forbids, such as a wildcard that matched nothing, is simply missing.
    let is_forbidden =
        |error: io::Error| cfg!(windows) && error.kind() == io::ErrorKind::InvalidFilename;
    if word.try_exists().unwrap_or_else(|error| !is_forbidden(error)) {
        return Ok(Origin::File(word.to_owned()));
    }
    match word.to_str().and_then(Builtin::find) {
        Some(builtin) => Ok(Origin::Builtin(builtin)),
        None => Err(not_found(word, commands, files).into()),
    }
}

fn of_code(code: &str) -> Result<Origin, Error> {
    let pack = read_levels(code)?;
    Ok(match pack.is_one_level() {
        true => Origin::Memory(pack.pick(None)??.into()),
        false => Origin::Pasted(code.into()),
    })
}

fn not_found(word: &Path, commands: &[String], files: &Files) -> Fault {
    let folder = word.parent().unwrap_or(Path::new(""));
    let is_bare = folder.as_os_str().is_empty();
    let listing = files.list(if is_bare { Path::new(".") } else { folder }).unwrap_or_default();
    let paths = listing.files.iter().chain(&listing.folders);
    let neighbours: Vec<_> = paths.filter_map(|path| path.file_name()).map(text::shown).collect();
    let levels = Builtin::all().into_iter().map(|builtin| builtin.name);
    let names = levels.chain(commands.iter().map(String::as_str)).filter(|_| is_bare);
    let candidates = neighbours.iter().map(String::as_str).chain(names);

    let guess = text::nearest(&text::shown(word.file_name().unwrap_or_default()), candidates);
    let guess = guess.map(|name| text::shown(folder.join(name)));
    let kinds = match (is_bare, commands.is_empty()) {
        (false, _) => "file",
        (true, true) => "file or built-in level",
        (true, false) => "command, file or built-in level",
    };
    let what = format!("`{}` is missing: no such {kinds}", text::shown(word));
    let remedy = "check the path; `beast levels` lists the built-in levels";
    NotFound.fault(what, text::suggesting(guess.as_deref(), remedy))
}

/// Some text, and what a message calls it.
pub struct NamedText {
    text: String,
    label: String,
}

impl NamedText {
    pub fn parse<T>(&self, parse: impl FnOnce(&str) -> Result<T, Error>) -> Result<T, Error> {
        parse(&self.text).map_err(|error| error.in_file(&self.label))
    }
}

/// Reads a file, or standard input for `-`, that should hold `contents`.
pub fn read_path(path: &Path, contents: &str, files: &Files) -> Result<NamedText, Error> {
    let input = if is_dash(path) {
        stdin(files)?
    } else {
        NamedText { text: files.read(path)?, label: text::shown(path) }
    };
    // An empty file is most likely an export that failed.
    if input.text.trim().is_empty() {
        let error = Empty.error("the input is empty", format!("put the {contents} in it"));
        return Err(error.in_file(input.label));
    }
    Ok(input)
}

/// Reads what was piped in. Gives nothing if a screen can ask for the `contents` instead.
pub fn piped(contents: &str, files: &Files) -> Result<Option<NamedText>, Error> {
    if io::stdin().is_terminal() {
        return Ok(None);
    }
    let input = stdin(files)?;
    match (input.text.trim().is_empty(), io::stdout().is_terminal()) {
        (false, _) => Ok(Some(input)),
        (true, true) => Ok(None),
        (true, false) => {
            let remedy = format!("run it in one, or give two or more {contents}");
            Err(Empty.error("standard input is empty, and the screen needs a terminal", remedy))
        }
    }
}

fn stdin(files: &Files) -> Result<NamedText, Error> {
    let label = Origin::Stdin("".into()).label();
    let text = files.encoding(STDIN.as_ref()).read(io::stdin());
    Ok(NamedText { text: text.map_err(|error| error.in_file(&label))?, label })
}

pub fn seconds(number: &str) -> Result<Duration, &'static str> {
    let seconds = number.parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let time = seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    time.ok_or("give the seconds as a number from 0 up")
}

pub fn at_least_one(number: &str) -> Result<NonZero<usize>, &'static str> {
    number.parse().map_err(|_| "give a whole number from 1 up")
}
