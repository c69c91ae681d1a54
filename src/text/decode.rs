//! Bytes to text. Every file that the program reads passes through here.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::error::{Cause, Error, Fault};
use super::words::shown;

pub const MAX_BYTES: usize = 16 << 20;
/// The detector is slow, so it sees only this much from the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 64 << 10;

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

/// Like [`read_file`], but refuses a pipe or a device, which could block for ever.
pub fn read_regular_file(path: &Path) -> Result<String, Error> {
    if is_stream(path) || path.is_dir() {
        let fault =
            Fault::new("this is not an ordinary file", "name a file, or put one in its place");
        return Err(Error::from(fault.because(Cause::Inaccessible)).in_file(shown(path)));
    }
    read_file(path)
}

/// Reads text in any common encoding, with `\n` for every line end. Stops at the size limit.
pub fn read(stream: impl Read) -> Result<String, Error> {
    let mut bytes = Vec::new();
    stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > MAX_BYTES {
        let what = format!("the input is larger than the limit of {} MiB", MAX_BYTES >> 20);
        return Err(Fault::new(what, "check that this is the right file").into());
    }
    let text = decode(&bytes);
    if is_binary(&text) {
        let remedy = "save it as plain text in UTF-8, or in UTF-16 with a byte order mark";
        return Err(Fault::new("the file is binary, not text", remedy).into());
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn unreadable(error: io::Error) -> Error {
    let fault = match error.kind() {
        ErrorKind::NotFound => Fault::new("there is no such file", "check the path"),
        _ => Fault::new(format!("cannot read: {error}"), "check the path and its permissions"),
    };
    fault.because(Cause::Inaccessible).into()
}

/// `decode` lets a byte order mark overrule the detector's guess.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0
}

/// A few control characters are typing mistakes, which a parser can point at. Many are not text.
fn is_binary(text: &str) -> bool {
    let controls = text.bytes().filter(|byte| matches!(byte, ..b'\t' | 0x0e..b' ')).count();
    text.contains('\0') || controls > 4.max(text.len() / 16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_lists_of_names_are_read_in_their_legacy_encodings() {
        use encoding_rs::{ISO_8859_2, KOI8_R, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
        for (names, encoding) in [
            ("José\nBjörn\n", WINDOWS_1252),
            ("Zoë\nFrançois\nMüller\nSøren\n", WINDOWS_1252),
            ("Łukasz\nMałgorzata\nPaweł\nBożena\n", WINDOWS_1250),
            ("Wiśniewski\nDąbrowska\nWójcik\nZając\n", WINDOWS_1250),
            ("Wiśniewski\nDąbrowska\nWójcik\nZając\n", ISO_8859_2),
            ("Иван\nОльга\nПётр\nМария\n", WINDOWS_1251),
            ("Иван\nОльга\nПётр\nМария\n", KOI8_R),
        ] {
            assert_eq!(read(&*encoding.encode(names).0).unwrap(), names);
        }
    }

    #[test]
    fn the_size_limit_is_exact_and_ends_an_endless_stream() {
        assert_eq!(read(io::repeat(b'a').take(MAX_BYTES as u64)).unwrap().len(), MAX_BYTES);
        assert!(read(io::repeat(b'a')).unwrap_err().what().contains("16 MiB"));
    }
}
