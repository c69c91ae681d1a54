//! Bytes to clean text. Every file that the program reads passes through here.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use yore::code_pages::CP1252;

use super::fence::without_fences;
use super::{Cause, Error, Fault, shown};

pub const MAX_BYTES: usize = 16 << 20;

/// Reads a file as [normalised](normalise) text.
pub fn read_file(path: &Path) -> Result<String, Error> {
    let text = if path.is_dir() {
        Err(Fault::new("this is a folder, not a file", "name one of the files in it").into())
    } else {
        File::open(path).map_err(unreadable).and_then(read)
    };
    text.map_err(|error| error.in_file(shown(path)))
}

/// Whether `path` is a pipe or a device, which may never answer and so must not be read on screen.
pub fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// Reads a file that nobody is known to be writing, so a pipe or a device is refused.
pub fn read_regular_file(path: &Path) -> Result<String, Error> {
    if is_stream(path) || path.is_dir() {
        let fault =
            Fault::new("this is not an ordinary file", "name a file, or put one in its place");
        return Err(Error::from(fault.because(Cause::Inaccessible)).in_file(shown(path)));
    }
    read_file(path)
}

/// Reads a stream as [normalised](normalise) text, giving up just past the size limit.
pub fn read(stream: impl Read) -> Result<String, Error> {
    let mut bytes = Vec::new();
    stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > MAX_BYTES {
        let what = format!("the input is larger than the limit of {} MiB", MAX_BYTES >> 20);
        let remedy = "check that this is the right file; counts such as `20R` shorten a move list";
        return Err(Fault::new(what, remedy).into());
    }
    let text = decode(&bytes);
    if is_binary(&text) {
        let remedy = "save it as plain text in UTF-8, or in UTF-16 with a byte order mark";
        return Err(Fault::new("the file is binary, not text", remedy).into());
    }
    Ok(normalise(&text))
}

fn unreadable(error: io::Error) -> Error {
    let fault = match error.kind() {
        ErrorKind::NotFound => Fault::new("there is no such file", "check the path"),
        _ => Fault::new(format!("cannot read: {error}"), "check the path and its permissions"),
    };
    fault.because(Cause::Inaccessible).into()
}

fn decode(bytes: &[u8]) -> String {
    let body = match bytes {
        [0xff, 0xfe, body @ ..] => return decode_utf16(body, u16::from_le_bytes),
        [0xfe, 0xff, body @ ..] => return decode_utf16(body, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, body @ ..] | body => body,
    };
    // Piece by piece, because one file can mix UTF-8 with a stray Windows-1252 letter.
    let mut text = String::with_capacity(body.len());
    for chunk in body.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&CP1252.decode(chunk.invalid()));
    }
    text
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd) = bytes.as_chunks();
    let characters = char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok);
    let cut_short = odd.iter().map(|_| None);
    characters.chain(cut_short).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// A few control characters are typing faults, which the parsers point at. Many are not text.
fn is_binary(text: &str) -> bool {
    // The quick look is for the usual file, which has none.
    if !text
        .bytes()
        .fold(false, |found, byte| found | (byte != b'\n' && !(b' '..=b'~').contains(&byte)))
    {
        return false;
    }
    let controls = text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    text.contains('\0') || controls > 4.max(text.len() / 16)
}

/// Undoes what editors and web pages do to text, keeping each line's number: line ends become
/// `\n` and fancy spaces plain ones, and invisible marks and Markdown fences go.
pub fn normalise(text: &str) -> String {
    const DOS_END_OF_FILE: char = '\x1a';
    let plain = |c| match c {
        '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' => Some(' '),
        '\u{200b}' | '\u{2060}' | '\u{feff}' => None,
        _ => Some(c),
    };
    let text = text.trim_end_matches(DOS_END_OF_FILE);
    if text.is_ascii() && !text.contains('\r') {
        return without_fences(text);
    }
    without_fences(&text.replace("\r\n", "\n").chars().filter_map(plain).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_file_may_mix_utf8_and_windows_1252() {
        assert_eq!(read(&b"Caf\xe9 \xc3\xa9 \x80\xa0"[..]).unwrap(), "Café é € \n");
    }

    #[test]
    fn the_size_limit_is_exact_and_ends_an_endless_stream() {
        assert_eq!(read(io::repeat(b'a').take(MAX_BYTES as u64)).unwrap().len(), MAX_BYTES + 1);
        assert!(read(io::repeat(b'a')).unwrap_err().what().contains("16 MiB"));
    }
}
