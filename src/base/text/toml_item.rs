//! A parsed TOML document as serde reads it. The `toml` crate's own deserializer gives errors only
//! as text. Here serde's calls tell what is wrong.
//!
//! Generic methods are compiled again for each field of each format, so they do little themselves.

use std::fmt::Display;
use std::ops::Range;
use std::vec;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};
use serde_spanned::de::SpannedDeserializer;
use toml::Spanned;
use toml::de::{DeString, DeValue};

use super::values::{missing_key, unknown_key};
use super::{BadValue, Fault};

/// A key or a value, with the name that a message gives it.
pub struct TomlItem<'a> {
    key: DeString<'a>,
    span: Range<usize>,
    value: DeValue<'a>,
}

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Misfit {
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

impl Misfit {
    /// A fault that has no place yet is placed at `span`, unless that is the whole document.
    fn into_fault(self, key: &str, span: Range<usize>) -> Fault {
        let must_be =
            |what: &str| BadValue.fault(format!("`{key}` must be {what}"), "change this value");
        let fault = match self {
            Self::Type => must_be("of another type"),
            Self::Wanted(wanted) => must_be(&wanted),
            Self::Refused(fault) => fault,
        };
        fault.or_at((!span.is_empty()).then_some(span.start))
    }
}

/// What a field must be, in words and by an example.
#[derive(Clone, Copy)]
struct Wanted(&'static str, &'static str);

impl Wanted {
    const TEXT: Self = Self("text in quotes", "\"...\"");
    const FLAG: Self = Self("true or false", "true");
    const WHOLE_NUMBER: Self = Self("a whole number", "1");
    const NUMBER: Self = Self("a number", "1.5");
    const LIST: Self = Self("a list", "[...]");
    const TABLE: Self = Self("a table", "{ ... }");

    fn explain(self, misfit: Misfit, key: &str) -> Misfit {
        let (Self(words, example), Misfit::Type) = (self, &misfit) else { return misfit };
        let remedy = format!("write it like `{key} = {example}`");
        Misfit::Refused(BadValue.fault(format!("`{key}` must be {words}"), remedy))
    }
}

/// A value in the forms that a visitor takes.
enum Contents<'a> {
    Text(String),
    Flag(bool),
    Signed(i64),
    Unsigned(u64),
    Fraction(f64),
    List(Children<'a>),
    Table(Children<'a>),
}

impl<'a> TomlItem<'a> {
    pub fn new(key: DeString<'a>, value: Spanned<DeValue<'a>>) -> Self {
        Self { key, span: value.span(), value: value.into_inner() }
    }

    pub fn read<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Fault> {
        let (key, span) = (self.key.clone(), self.span.clone());
        seed.deserialize(self).map_err(|misfit| misfit.into_fault(&key, span))
    }

    fn contents(self) -> Result<Contents<'a>, Misfit> {
        Ok(match self.value {
            DeValue::String(text) => Contents::Text(text.into_owned()),
            DeValue::Boolean(flag) => Contents::Flag(flag),
            DeValue::Integer(number) => {
                let (digits, radix) = (number.as_str(), number.radix());
                (i64::from_str_radix(digits, radix).map(Contents::Signed))
                    .or_else(|_| u64::from_str_radix(digits, radix).map(Contents::Unsigned))
                    .map_err(|_| Misfit::Wanted("a smaller number".to_owned()))?
            }
            DeValue::Float(number) => {
                Contents::Fraction(number.as_str().parse().unwrap_or(f64::NAN))
            }
            DeValue::Datetime(_) => return Err(Misfit::Type),
            DeValue::Array(list) => {
                let items = list.into_iter().map(|value| Self::new(self.key.clone(), value));
                Contents::List(Children::of(items.collect()))
            }
            DeValue::Table(table) => {
                let mut items = Vec::new();
                for (key, value) in table {
                    let (span, key) = (key.span(), key.into_inner());
                    let name = Spanned::new(span, DeValue::String(key.clone()));
                    items.extend([Self::new(key.clone(), name), Self::new(key, value)]);
                }
                Contents::Table(Children::of(items))
            }
        })
    }
}

impl<'a> IntoDeserializer<'a, Misfit> for TomlItem<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

type Visited<'a, V> = Result<<V as Visitor<'a>>::Value, Misfit>;
type Names = &'static [&'static str];

/// Says what each of these methods asks for, and which contents it gives to the visitor.
macro_rules! asking_for {
    ($($($method:ident)+ => $wanted:ident, $visits:tt;)+) => {$($(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Visited<'a, V> {
            let key = self.key.clone();
            visit!(self, visitor, $visits).map_err(|misfit| Wanted::$wanted.explain(misfit, &key))
        }
    )+)+};
}

macro_rules! visit {
    ($item:ident, $visitor:ident, [$($contents:ident $visit:ident),+]) => {
        match $item.contents() {
            $(Ok(Contents::$contents(value)) => $visitor.$visit(value),)+
            other => Err(other.err().unwrap_or(Misfit::Type)),
        }
    };
}

impl<'a> Deserializer<'a> for TomlItem<'a> {
    type Error = Misfit;

    asking_for! {
        deserialize_str deserialize_string deserialize_char deserialize_identifier
            => TEXT, [Text visit_string];
        deserialize_bool => FLAG, [Flag visit_bool];
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_i32 deserialize_i64
            => WHOLE_NUMBER, [Signed visit_i64, Unsigned visit_u64];
        deserialize_f64 => NUMBER, [Signed visit_i64, Unsigned visit_u64, Fraction visit_f64];
        deserialize_seq => LIST, [List visit_seq];
        deserialize_map => TABLE, [Table visit_map];
    }

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Visited<'a, V> {
        match self.contents()? {
            Contents::Text(text) => visitor.visit_string(text),
            Contents::Flag(flag) => visitor.visit_bool(flag),
            Contents::Signed(number) => visitor.visit_i64(number),
            Contents::Unsigned(number) => visitor.visit_u64(number),
            Contents::Fraction(number) => visitor.visit_f64(number),
            Contents::List(items) => visitor.visit_seq(items),
            Contents::Table(items) => visitor.visit_map(items),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Visited<'a, V> {
        visitor.visit_some(self)
    }

    /// To look for a `Spanned` among the structs instead would compile each struct's reader twice.
    fn deserialize_newtype_struct<V: Visitor<'a>>(self, name: &str, visitor: V) -> Visited<'a, V> {
        if name != "Placed" {
            return visitor.visit_newtype_struct(self);
        }
        let span = self.span.clone();
        let spanned = SpannedDeserializer::new(self, span);
        visitor.visit_newtype_struct(MapAccessDeserializer::new(spanned))
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, _: Names, visitor: V) -> Visited<'a, V> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: Names, visitor: V) -> Visited<'a, V> {
        visitor.visit_enum(<String as de::Deserialize>::deserialize(self)?.into_deserializer())
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Visited<'a, V> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        i8 i16 f32 bytes byte_buf unit unit_struct tuple tuple_struct
    }
}

/// The items of a list, or the keys and values of a table in turn.
struct Children<'a>(vec::IntoIter<TomlItem<'a>>);

impl<'a> Children<'a> {
    fn of(items: Vec<TomlItem<'a>>) -> Self {
        Self(items.into_iter())
    }
}

type Next<'a, S> = Result<Option<<S as DeserializeSeed<'a>>::Value>, Misfit>;

impl<'a> de::SeqAccess<'a> for Children<'a> {
    type Error = Misfit;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Next<'a, S> {
        match self.0.next() {
            Some(item) => item.read(seed).map(Some).map_err(Misfit::Refused),
            None => Ok(None),
        }
    }
}

impl<'a> de::MapAccess<'a> for Children<'a> {
    type Error = Misfit;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Next<'a, S> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Misfit> {
        self.0.next().ok_or(Misfit::Type)?.read(seed).map_err(Misfit::Refused)
    }
}
