//! TOML through serde. Each error of serde becomes a fault with a place and a remedy.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::paste::normalise;
use super::toml_item::TomlItem;
use super::values::Positive;
use super::{BadSyntax, Error, Fault, lines_with, over_limit, too_new};

/// The parser can take hundreds of bytes of memory for each token. A string is one token.
const MAX_TOKENS: usize = 200_000;

/// Reads `source` as the struct `F`, which `validate` turns into a domain type. The key `format`
/// is checked here and may be at most `newest_format`, so `F` needs no field for it.
pub fn from_toml<F: DeserializeOwned, T>(
    source: &str,
    newest_format: u32,
    validate: impl FnOnce(F) -> Result<T, Fault>,
) -> Result<T, Error> {
    let read = || validate(document(source, newest_format)?.read(PhantomData)?);
    read().map_err(|fault| fault.within(source))
}

/// The text of a file that holds `format` and then the fields of `file`.
pub fn to_toml(format: u32, file: &impl Serialize) -> String {
    let body = toml::to_string_pretty(file).expect("a file's struct holds only what TOML can");
    with_format(format, &body)
}

fn with_format(format: u32, body: &str) -> String {
    let mut text = format!("format = {format}\n");
    // The serializer puts several lines between """, but the manual and the levels use '''.
    for token in toml_parser::Source::new(body).lex() {
        let written = &body[token.span().start()..token.span().end()];
        if token.kind() == TokenKind::MlBasicString && !written.contains(['\\', '\'']) {
            text.extend(["'''", &written[3..written.len() - 3], "'''"]);
        } else {
            text.push_str(written);
        }
    }
    text
}

/// The number on a line such as `format = 1`, found without parsing what may not be TOML.
pub fn stated_number(source: &str, key: &str) -> Option<u64> {
    lines_with(source, b'=').filter_map(|line| line.split_once('=')).find_map(|(name, value)| {
        let digits = value.trim_start().split(|c: char| !c.is_ascii_digit()).next()?;
        let is_stated = name.trim().trim_matches(['"', '\'']) == key && !digits.is_empty();
        is_stated.then(|| digits.parse().unwrap_or(u64::MAX))
    })
}

fn document(source: &str, newest_format: u32) -> Result<TomlItem<'_>, Fault> {
    if let Some(token) = toml_parser::Source::new(source).lex().nth(MAX_TOKENS) {
        let (things, remedy) = ("keys, values and lines", "check that this is the right file");
        return Err(over_limit("the TOML", MAX_TOKENS, things, remedy).at(token.span().start()));
    }
    let mut document = DeTable::parse(source).map_err(|error| syntax_fault(source, &error))?;

    // The version comes first, because a newer format would explain any unknown key.
    if let Some(value) = document.get_mut().remove("format") {
        let offset = value.span().start;
        let format = TomlItem::new("format".into(), value).read(PhantomData::<Positive>)?.0;
        if format > newest_format {
            let what =
                format!("this file is in format {format}; this Beast reads up to {newest_format}");
            return Err(too_new(what).at(offset));
        }
    }
    let value = Spanned::new(document.span(), DeValue::Table(document.into_inner()));
    Ok(TomlItem::new("".into(), value))
}

fn syntax_fault(source: &str, error: &toml::de::Error) -> Fault {
    let offset = error.span().map_or(0, |span| span.start);
    let curly = source.get(offset..).is_some_and(|rest| rest.starts_with(['“', '”', '‘', '’']));
    let line = source.lines().nth(source.bytes().take(offset).filter(|&b| b == b'\n').count());
    let remedy = if curly {
        "use straight quotes (\" or ') in place of curly ones"
    } else if line.is_some_and(|line| normalise(line).trim_end_matches('\n') != line) {
        "retype or remove this line: it has a code fence, or an unusual or invisible space"
    } else {
        "give each key once, as `key = \"text\"`, `key = 1` or `key = true`; \
            text of several lines goes between ''' and '''"
    };
    BadSyntax.fault(format!("this is not valid TOML: {}", error.message()), remedy).at(offset)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    #[expect(dead_code, reason = "only the errors are looked at")]
    struct Sample {
        name: String,
        flag: Option<bool>,
        list: Option<Vec<f64>>,
        count: Option<usize>,
        inner: Option<Box<Sample>>,
    }

    #[test]
    fn any_text_is_read_as_it_was_written() {
        for text in ["a\n\"b\"\n", "'''\n", "\\\r\n", "'\"", "```\n\u{a0}\u{200b}\x1b"] {
            let file = std::collections::BTreeMap::from([("text".to_owned(), text.to_owned())]);
            assert_eq!(from_toml(&to_toml(1, &file), 1, Ok), Ok(file));
        }
    }

    #[test]
    fn each_error_of_serde_gets_a_cause_a_place_and_a_remedy() {
        for (source, column, words) in [
            ("", None, "`name` is missing"),
            ("nmae = ''", Some(1), "unknown key `nmae` (line 1, column 1); did you mean `name`"),
            ("name = 1", Some(8), "`name` must be text"),
            ("inner.flag = 'expected'", Some(14), "`flag` must be true or false"),
            ("list = 1", Some(8), "`list` must be a list"),
            ("list = [1, '']", Some(12), "`list` must be a number"),
            ("count = -1", Some(9), "`count` must be a whole number"),
            ("inner = 1", Some(9), "`inner` must be a table"),
            ("format = '1'", Some(10), "write it like `format = 1`"),
            ("format = 0", Some(10), "`format` must be a whole number from 1 to"),
            ("name = 2026-12-21", Some(8), "`name` must be text"),
            ("count = 99999999999999999999", Some(9), "`count` must be a smaller number"),
            ("name = ''\n[inner]", Some(1), "`name` is missing (line 2"),
            ("name\u{a0}= ''", Some(5), "unusual or invisible space"),
            ("format = 2\nnew = 1", Some(10), "format 2"),
        ] {
            let error = from_toml(source, 1, Ok::<Sample, _>).unwrap_err();
            assert!(error.column() == column && error.one_line().contains(words), "{error}");
        }
    }
}
