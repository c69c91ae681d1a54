//! Writing results and messages, and how a command ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use crate::base::text::{self, BadEncoding, Error, Impossible, NeedsLevel};
use crate::host::blocking::Blocking;

/// A closed pipe is no failure here, because the exit code must still give the answer.
pub fn unless_pipe_closed(written: io::Result<()>) -> io::Result<()> {
    let is_closed = written.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
    if is_closed { Ok(()) } else { written }
}

pub fn write_json(report: &impl serde::Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, report)?;
    writeln!(out)
}

pub fn refuse_to_replace(path: &Path) -> Result<(), Error> {
    let error = Impossible.error("this file exists", "choose another name, or add `--force`");
    if path.is_file() { Err(error.in_file(text::shown(path))) } else { Ok(()) }
}

pub fn complain(error: impl Display) {
    note(format_args!("error: {error}"));
}

/// Writes a line to standard error. If that is closed, there is nobody to tell.
pub fn note(line: impl Display) {
    _ = writeln!(Blocking(io::stderr()), "{line}");
}

/// How a command ended, from best to worst. The numbers are the exit codes, and the names are the
/// statuses in the JSON of `beast check`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub enum Exit {
    #[serde(rename = "ok")]
    Done = 0,
    #[serde(rename = "failed")]
    No = 1,
    #[serde(rename = "invalid")]
    BadInput = 2,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(with_flags(error))
    }
}

/// Names the flag that gets past an error. The layers below know of none.
pub fn with_flags(error: Error) -> Error {
    let on_encoding = ", or name this file and its encoding, as in `--encoding windows-1252`";
    error.with_advice(BadEncoding, on_encoding).with_advice(NeedsLevel, " with `--level N`")
}
