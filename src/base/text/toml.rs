//! TOML through serde. Each error of serde becomes a fault with a place and a remedy.

use std::fmt::Display;
use std::marker::PhantomData;

use serde::Serialize;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};
use serde_spanned::de::{SpannedDeserializer, is_spanned};
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::paste::normalise;
use super::values::{Positive, missing_key, unknown_key};
use super::{BadSyntax, BadValue, Error, Fault, lines_with, over_limit, too_new};

/// The parser can take hundreds of bytes of memory for each token. A string is one token.
const MAX_TOKENS: usize = 200_000;

/// Reads `source` as the struct `F`, which `validate` turns into a domain type. The key `format`
/// is checked here and may be at most `newest_format`, so `F` needs no field for it.
pub fn from_toml<F: DeserializeOwned, T>(
    source: &str,
    newest_format: u32,
    validate: impl FnOnce(F) -> Result<T, Fault>,
) -> Result<T, Error> {
    deserialize(source, newest_format).and_then(validate).map_err(|fault| fault.within(source))
}

/// The text of a file that holds `format` and then the fields of `file`.
pub fn to_toml(format: u32, file: &impl Serialize) -> String {
    let body = toml::to_string_pretty(file).expect("a file's struct holds only what TOML can");
    let mut text = format!("format = {format}\n");
    // The serializer puts several lines between """, but the manual and the levels use '''.
    for token in toml_parser::Source::new(&body).lex() {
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

fn deserialize<F: DeserializeOwned>(source: &str, newest_format: u32) -> Result<F, Fault> {
    if let Some(token) = toml_parser::Source::new(source).lex().nth(MAX_TOKENS) {
        let (things, remedy) = ("keys, values and lines", "check that this is the right file");
        return Err(over_limit("the TOML", MAX_TOKENS, things, remedy).at(token.span().start()));
    }
    let mut document = DeTable::parse(source).map_err(|error| syntax_fault(source, &error))?;

    // The version comes first, because a newer format would explain any unknown key.
    if let Some(value) = document.get_mut().remove("format") {
        let offset = value.span().start;
        let format = TomlItem { key: "format".into(), value }.read(PhantomData::<Positive>)?.0;
        if format > newest_format {
            let what =
                format!("this file is in format {format}; this Beast reads up to {newest_format}");
            return Err(too_new(what).at(offset));
        }
    }
    let value = Spanned::new(document.span(), DeValue::Table(document.into_inner()));
    TomlItem { key: "".into(), value }.read(PhantomData)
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

/// A key or a value for serde to read, with the name that a message gives it. The `toml` crate's
/// own deserializer gives errors only as text. Here serde's calls tell what is wrong.
struct TomlItem<'a> {
    key: DeString<'a>,
    value: Spanned<DeValue<'a>>,
}

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
enum Misfit {
    /// The value is of another type than was asked for.
    Type,
    /// What the value must be, as its own type says through [`de::Error::custom`].
    Wanted(String),
    Refused(Fault),
}

impl de::Error for Misfit {
    fn custom<T: Display>(wanted: T) -> Self {
        Self::Wanted(wanted.to_string())
    }

    fn invalid_type(_: de::Unexpected<'_>, _: &dyn de::Expected) -> Self {
        Self::Type
    }

    fn invalid_value(_: de::Unexpected<'_>, _: &dyn de::Expected) -> Self {
        Self::Type
    }

    fn unknown_variant(_: &str, known: &[&str]) -> Self {
        Self::Wanted(format!("one of {}", known.join(", ")))
    }

    fn unknown_field(key: &str, known: &[&str]) -> Self {
        Self::Refused(unknown_key(key, known))
    }

    fn missing_field(key: &str) -> Self {
        Self::Refused(missing_key(key))
    }

    fn duplicate_field(key: &str) -> Self {
        Self::Refused(BadValue.fault(format!("`{key}` is given under two names"), "keep one"))
    }
}

impl<'a> TomlItem<'a> {
    /// A fault that has no place yet is placed at this item, unless that is the whole document.
    fn read<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Fault> {
        let (key, span) = (self.key.clone(), self.value.span());
        let must_be =
            |what: &str| BadValue.fault(format!("`{key}` must be {what}"), "change this value");
        let fault = |misfit| match misfit {
            Misfit::Type => must_be("of another type"),
            Misfit::Wanted(wanted) => must_be(&wanted),
            Misfit::Refused(fault) => fault,
        };
        let start = (!span.is_empty()).then_some(span.start);
        seed.deserialize(self).map_err(|misfit| fault(misfit).or_at(start))
    }

    /// Reads a value that must be `wanted`, as `example` is.
    fn read_as<V: Visitor<'a>>(self, visitor: V, wanted: &str, example: &str) -> Visited<'a, V> {
        let key = self.key.clone();
        self.deserialize_any(visitor).map_err(|misfit| match misfit {
            Misfit::Type => {
                let remedy = format!("write it like `{key} = {example}`");
                Misfit::Refused(BadValue.fault(format!("`{key}` must be {wanted}"), remedy))
            }
            other => other,
        })
    }
}

type Visited<'a, V> = Result<<V as Visitor<'a>>::Value, Misfit>;
type Names = &'static [&'static str];

/// Says what each of these methods asks for, in words and by an example.
macro_rules! asking_for {
    ($($($method:ident)+ => $wanted:literal, $example:literal;)+) => {$($(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Visited<'a, V> {
            self.read_as(visitor, $wanted, $example)
        }
    )+)+};
}

impl<'a> Deserializer<'a> for TomlItem<'a> {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Visited<'a, V> {
        match self.value.into_inner() {
            DeValue::String(text) => visitor.visit_string(text.into_owned()),
            DeValue::Boolean(flag) => visitor.visit_bool(flag),
            DeValue::Integer(number) => {
                let (digits, radix) = (number.as_str(), number.radix());
                match (i64::from_str_radix(digits, radix), u64::from_str_radix(digits, radix)) {
                    (Ok(number), _) => visitor.visit_i64(number),
                    (_, Ok(number)) => visitor.visit_u64(number),
                    _ => Err(Misfit::Wanted("a smaller number".to_owned())),
                }
            }
            DeValue::Float(number) => {
                visitor.visit_f64(number.as_str().parse().unwrap_or(f64::NAN))
            }
            DeValue::Datetime(_) => Err(Misfit::Type),
            DeValue::Array(list) => {
                let item = |value| TomlItem { key: self.key.clone(), value };
                visitor.visit_seq(Children(list.into_iter().map(item)))
            }
            DeValue::Table(table) => {
                visitor.visit_map(Children(table.into_iter().flat_map(|(key, value)| {
                    let (span, key) = (key.span(), key.into_inner());
                    let name = Spanned::new(span, DeValue::String(key.clone()));
                    [name, value].map(|value| TomlItem { key: key.clone(), value })
                })))
            }
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Visited<'a, V> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Visited<'a, V> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        name: &'static str,
        _: Names,
        visitor: V,
    ) -> Visited<'a, V> {
        let span = self.value.span();
        match is_spanned(name) {
            true => visitor.visit_map(SpannedDeserializer::new(self, span)),
            false => self.deserialize_map(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: Names, visitor: V) -> Visited<'a, V> {
        visitor.visit_enum(<String as de::Deserialize>::deserialize(self)?.into_deserializer())
    }

    asking_for! {
        deserialize_str deserialize_string => "text in quotes", "\"...\"";
        deserialize_bool => "true or false", "true";
        deserialize_u8 deserialize_u32 deserialize_u64 deserialize_i64 => "a whole number", "1";
        deserialize_f64 => "a number", "1.5";
        deserialize_seq => "a list", "[...]";
        deserialize_map => "a table", "{ ... }";
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        i8 i16 i32 u16 f32 char bytes byte_buf unit unit_struct tuple tuple_struct identifier ignored_any
    }
}

impl<'a> IntoDeserializer<'a, Misfit> for TomlItem<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// The items of a list, or the keys and values of a table in turn.
struct Children<I>(I);

impl<'a, I: Iterator<Item = TomlItem<'a>>> de::SeqAccess<'a> for Children<I> {
    type Error = Misfit;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Next<'a, S> {
        self.0.next().map(|field| field.read(seed)).transpose().map_err(Misfit::Refused)
    }
}

type Next<'a, S> = Result<Option<<S as DeserializeSeed<'a>>::Value>, Misfit>;

impl<'a, I: Iterator<Item = TomlItem<'a>>> de::MapAccess<'a> for Children<I> {
    type Error = Misfit;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Next<'a, S> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Misfit> {
        self.next_key_seed(seed)?.ok_or(Misfit::Type)
    }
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
