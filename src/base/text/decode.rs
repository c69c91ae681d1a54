//! Bytes to text. Every file that the program reads passes through here.

use std::io::{self, ErrorKind, Read};
use std::str::FromStr;

use encoding_rs::{DecoderResult, UTF_8};

use super::{BadEncoding, Error, Inaccessible, NotFound, TooLarge, WrongContents};

pub const MAX_BYTES: usize = 16 << 20;

/// How bytes stand for letters. A byte order mark in the text overrules it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    pub const UTF_8: Self = Self(UTF_8);

    /// Gives `\n` for every line end. Stops at the size limit.
    pub fn read(self, stream: impl Read) -> Result<String, Error> {
        self.read_up_to(MAX_BYTES, stream)
    }

    /// The same with another limit, which is a whole number of MiB.
    pub fn read_up_to(self, limit: usize, stream: impl Read) -> Result<String, Error> {
        let mut bytes = Vec::new();
        stream.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() > limit {
            let what = format!("the input is larger than the limit of {} MiB", limit >> 20);
            return Err(TooLarge.error(what, "check that this is the right file"));
        }
        let mut decoder = self.0.new_decoder();
        let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
        let mut text = String::with_capacity(room.unwrap_or_default());
        let (end, used) = decoder.decode_to_string_without_replacement(&bytes, &mut text, true);
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        if text.contains('\0') || bytes[used..].contains(&0) && decoder.encoding() == UTF_8 {
            let remedy = "save it as plain text in UTF-8, or in UTF-16 with a byte order mark";
            return Err(WrongContents.error("the file is binary, not text", remedy));
        }
        if end != DecoderResult::InputEmpty {
            let what = format!("this text is not in {}", decoder.encoding().name());
            let remedy = "save it as UTF-8 (in a spreadsheet, as \"CSV UTF-8\")";
            let fault = BadEncoding.fault(what, remedy).at(text.len());
            return Err(fault.within(&(text + "\u{fffd}")));
        }
        Ok(text)
    }

    pub fn read_opened(self, file: io::Result<impl Read>) -> Result<String, Error> {
        self.read(file.map_err(unreadable)?)
    }

    /// Replaces the bytes that cannot be read, so it is only good for telling what a file is.
    pub fn decode_lossy(self, bytes: &[u8]) -> String {
        self.0.decode(bytes).0.into_owned()
    }

    /// `text` as UTF-8, with a byte order mark unless this encoding is UTF-8 too.
    pub fn utf8_bytes(self, text: &str) -> Vec<u8> {
        [if self == Self::UTF_8 { "" } else { "\u{feff}" }, text].concat().into_bytes()
    }
}

impl FromStr for Encoding {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known.map(Self).ok_or("give a name such as windows-1252, koi8-r, shift_jis or utf-16le")
    }
}

pub fn unreadable(error: io::Error) -> Error {
    let fault = match error.kind() {
        ErrorKind::NotFound => NotFound.fault("there is no such file", "check the path"),
        _ => Inaccessible
            .fault(format!("cannot read: {error}"), "check the path and its permissions"),
    };
    fault.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_that_are_not_utf_8_are_refused_at_their_place() {
        let stray = ["Café\r\n\u{fffd}\nO".as_bytes(), b"\x92Neil"].concat();
        for (bytes, place) in [(&b"H\xe9l\xe8ne"[..], (1, 2)), (&stray, (3, 2))] {
            let error = Encoding::UTF_8.read(bytes).unwrap_err();
            assert_eq!(error.line().zip(error.column()), Some(place));
            assert!(error.what().contains("UTF-8"));
        }
    }

    #[test]
    fn the_size_limit_is_exact_and_ends_an_endless_stream() {
        assert_eq!(
            Encoding::UTF_8.read(io::repeat(b'a').take(MAX_BYTES as u64)).unwrap().len(),
            MAX_BYTES
        );
        assert!(Encoding::UTF_8.read(io::repeat(b'a')).unwrap_err().what().contains("16 MiB"));
    }
}
