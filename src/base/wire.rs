//! Values as bytes, so that a job can cross to a browser's worker and its answer can come back.
//!
//! Both ends are the same build and nothing is stored, so a type only derives serde's traits. It
//! does so for the browser and for tests, which keeps them out of the library's interface. The
//! modules here are for `#[serde(with)]`, on fields whose types have no such traits.

use std::cell::Cell;
use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

thread_local!(static LATEST_TEXT: Cell<Option<Arc<str>>> = const { Cell::new(None) });

pub fn encode(value: &impl Serialize) -> postcard::Result<Vec<u8>> {
    let bytes = postcard::to_extend(value, Vec::new());
    LATEST_TEXT.take();
    bytes
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> postcard::Result<T> {
    let value = postcard::from_bytes(bytes);
    LATEST_TEXT.take();
    value
}

/// A value that can be written and parsed, such as a date.
pub mod text {
    use super::*;

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        value.to_string().serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}

/// An `Option` or a `Vec` of such values.
pub mod texts {
    use super::*;

    pub fn serialize<'a, S: Serializer>(
        values: impl IntoIterator<Item: Display + 'a>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        Vec::from_iter(values.into_iter().map(|value| value.to_string())).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: Many>(from: D) -> Result<T, D::Error> {
        let texts = Vec::<String>::deserialize(from)?;
        let values: Result<_, _> = texts.iter().map(|text| text.parse()).collect();
        values.map(T::of).map_err(D::Error::custom)
    }

    pub trait Many {
        type One: FromStr<Err: Display>;
        fn of(values: Vec<Self::One>) -> Self;
    }

    impl<T: FromStr<Err: Display>> Many for Vec<T> {
        type One = T;
        fn of(values: Self) -> Self {
            values
        }
    }

    impl<T: FromStr<Err: Display>> Many for Option<T> {
        type One = T;
        fn of(mut values: Vec<T>) -> Self {
            values.pop()
        }
    }
}

/// A text that many values share, as the levels of a pasted pack do. It is sent once for a run.
pub mod shared {
    use super::*;

    pub fn serialize<S: Serializer>(text: &Arc<str>, to: S) -> Result<S::Ok, S::Error> {
        let latest = LATEST_TEXT.replace(Some(text.clone()));
        let is_new = !latest.is_some_and(|latest| Arc::ptr_eq(&latest, text));
        is_new.then_some(&**text).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<str>, D::Error> {
        let text = Option::<String>::deserialize(from)?.map(Arc::from).or(LATEST_TEXT.take());
        LATEST_TEXT.set(text.clone());
        text.ok_or_else(|| D::Error::custom("a shared text was never sent"))
    }
}

/// An `Option<Arc<T>>`.
pub mod cache {
    use super::*;

    pub fn serialize<S: Serializer>(
        value: &Option<Arc<impl Serialize>>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        value.as_deref().serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
        from: D,
    ) -> Result<Option<Arc<T>>, D::Error> {
        Ok(Option::deserialize(from)?.map(Arc::new))
    }
}
