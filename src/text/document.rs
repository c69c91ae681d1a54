//! TOML read key by key, so that each fault has a place and a remedy.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Cause, Error, Fault, grouped, nearest, suggesting};

/// The parser can take hundreds of bytes a token. A map or a move list is one token.
const MOST_TOKENS: usize = 200_000;

/// A table whose keys are all known. Its faults point into the text of the whole document.
pub struct Table<'a> {
    source: &'a str,
    entries: DeTable<'a>,
}

impl<'a> Table<'a> {
    /// Parses a document that may hold `keys`, and a `format` number up to `newest_format`.
    pub fn parse(source: &'a str, newest_format: u32, keys: &[&str]) -> Result<Self, Fault> {
        if let Some(token) = toml_parser::Source::new(source).lex().nth(MOST_TOKENS) {
            let what = format!(
                "the TOML passes the limit of {} keys, values and lines",
                grouped(MOST_TOKENS)
            );
            return Err(
                Fault::new(what, "check that this is the right file").at(token.span().start())
            );
        }
        let entries = DeTable::parse(source).map_err(|error| syntax_fault(source, &error))?;
        let table = Self { source, entries: entries.into_inner() };
        // The format comes first: a newer one is the reason for any key that we do not know.
        if let Some(format) = table.number("format")?.filter(|&format| format > newest_format) {
            let what =
                format!("this file is in format {format}; this Beast reads up to {newest_format}");
            let fault = Fault::new(what, "install a newer version of Beast to open it");
            return Err(table.blame("format", fault.because(Cause::NewerFormat)));
        }
        table.restricted_to(keys)
    }

    /// [Parses](Self::parse) a document and takes what it holds.
    pub fn read<T>(
        source: &'a str,
        newest_format: u32,
        keys: &[&str],
        take: impl FnOnce(&Self) -> Result<T, Fault>,
    ) -> Result<T, Error> {
        Self::parse(source, newest_format, keys)
            .and_then(|file| take(&file))
            .map_err(|fault| fault.within(source))
    }

    pub fn has(&self, key: &str) -> bool {
        self.entries.contains_key(key)
    }

    /// What `get` finds under `key`, which must be there.
    pub fn required<'s, T>(
        &'s self,
        key: &str,
        get: impl FnOnce(&'s Self, &str) -> Result<Option<T>, Fault>,
    ) -> Result<T, Fault> {
        get(self, key)?.ok_or_else(|| {
            Fault::new(format!("`{key}` is missing"), "add it, or use a whole copy of the file")
        })
    }

    /// The table under `key`, which may hold `keys`. An absent table is an empty one.
    pub fn table(&self, key: &str, keys: &[&str]) -> Result<Self, Fault> {
        let entries = self.typed(key, "a table", "{ ... }", |value| value.as_table().cloned())?;
        Self { source: self.source, entries: entries.unwrap_or_default() }.restricted_to(keys)
    }

    /// The list of tables under `key`, each of which may hold `keys`.
    pub fn tables(&self, key: &str, keys: &[&str]) -> Result<Option<Vec<Self>>, Fault> {
        let tables = self.typed(key, "a list of tables", "[{ ... }]", |value| {
            value
                .as_array()?
                .iter()
                .map(|item| item.get_ref().as_table().cloned())
                .collect::<Option<Vec<_>>>()
        })?;
        let restrict = |entries| Self { source: self.source, entries }.restricted_to(keys);
        tables.map(|tables| tables.into_iter().map(restrict).collect()).transpose()
    }

    pub fn text(&self, key: &str) -> Result<Option<&str>, Fault> {
        self.typed(key, "text in quotes", "\"...\"", DeValue::as_str)
    }

    pub fn texts(&self, key: &str) -> Result<Option<Vec<&str>>, Fault> {
        self.typed(key, "a list of texts in quotes", "[\"...\", \"...\"]", |value| {
            value.as_array()?.iter().map(|item| item.get_ref().as_str()).collect()
        })
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>, Fault> {
        self.typed(key, "true or false", "true", DeValue::as_bool)
    }

    /// A whole number of at least 1.
    pub fn number(&self, key: &str) -> Result<Option<u32>, Fault> {
        self.whole(key, 1..=u32::MAX)
    }

    pub fn whole<N>(&self, key: &str, range: RangeInclusive<N>) -> Result<Option<N>, Fault>
    where
        N: TryFrom<u64> + PartialOrd + Display,
    {
        let kind = format!("a whole number from {} to {}", range.start(), range.end());
        self.typed(key, &kind, &range.start().to_string(), |value| {
            let digits = value.as_integer()?;
            let number =
                N::try_from(u64::from_str_radix(digits.as_str(), digits.radix()).ok()?).ok()?;
            range.contains(&number).then_some(number)
        })
    }

    /// The one of `choices` whose name is under `key`, in either case.
    pub fn choice<T: Copy + Display>(&self, key: &str, choices: &[T]) -> Result<Option<T>, Fault> {
        self.parsed(key, |word| {
            let is_named = |choice: &T| word.trim().eq_ignore_ascii_case(&choice.to_string());
            choices.iter().copied().find(is_named).ok_or_else(|| {
                let names: Vec<_> = choices.iter().map(|choice| format!("\"{choice}\"")).collect();
                Fault::new(
                    format!("`{key}` cannot be that"),
                    format!("use one of {}", names.join(", ")),
                )
                .at(0)
            })
        })
    }

    /// The text under `key` as `parse` reads it, with any fault placed in the document.
    pub fn parsed<T>(
        &self,
        key: &str,
        parse: impl FnOnce(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        let (Some(text), Some(value)) = (self.text(key)?, self.entries.get(key)) else {
            return Ok(None);
        };
        parse(text).map(Some).map_err(|fault| self.placed(fault, text, value.span()))
    }

    /// The same for each text of a list.
    pub fn each_parsed<T>(
        &self,
        key: &str,
        parse: impl Fn(&str) -> Result<T, Fault>,
    ) -> Result<Option<Vec<T>>, Fault> {
        let items = self.entries.get(key).and_then(|value| value.get_ref().as_array());
        let Some((texts, items)) = self.texts(key)?.zip(items) else { return Ok(None) };
        let parsed = texts
            .into_iter()
            .zip(items.iter())
            .map(|(text, item)| parse(text).map_err(|fault| self.placed(fault, text, item.span())));
        parsed.collect::<Result<_, _>>().map(Some)
    }

    /// Carries a fault in `text` to the document, where that text was written at `span`.
    fn placed(&self, fault: Fault, text: &str, span: Range<usize>) -> Fault {
        // Escapes make the text differ from what was written; then point at its start.
        match self.source.get(span.clone()).and_then(|written| written.find(text)) {
            Some(start) => fault.moved(|offset| span.start + start + offset),
            None => fault.at(span.start),
        }
    }

    /// Points `fault` at the value of `key`.
    pub fn blame(&self, key: &str, fault: Fault) -> Fault {
        match self.entries.get(key) {
            Some(value) => fault.at(value.span().start),
            None => fault,
        }
    }

    fn typed<'s, T>(
        &'s self,
        key: &str,
        kind: &str,
        example: &str,
        convert: impl FnOnce(&'s DeValue<'a>) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        let mistyped = || {
            let fault = Fault::new(
                format!("`{key}` must be {kind}"),
                format!("write it like `{key} = {example}`"),
            );
            self.blame(key, fault)
        };
        let value = self.entries.get(key).map(Spanned::get_ref);
        value.map(|value| convert(value).ok_or_else(mistyped)).transpose()
    }

    fn restricted_to(self, keys: &[&str]) -> Result<Self, Fault> {
        let unknown = self.entries.keys().filter(|key| !keys.contains(&key.get_ref().as_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else {
            return Ok(self);
        };
        let name: String = key.get_ref().chars().take(40).collect();
        let guess = nearest(&name, keys.iter().copied());
        let remedy = suggesting(guess, &format!("the keys are {}", keys.join(", ")));
        Err(Fault::new(format!("unknown key `{name}`"), remedy).at(key.span().start))
    }
}

fn syntax_fault(source: &str, error: &toml::de::Error) -> Fault {
    let offset = error.span().map_or(0, |span| span.start);
    let curly = source.get(offset..).is_some_and(|rest| rest.starts_with(['“', '”', '‘', '’']));
    let remedy = if curly {
        "use straight quotes (\" or ') in place of curly ones"
    } else {
        "give each key once, as `key = \"text\"`; text of several lines goes between ''' and '''"
    };
    Fault::new(format!("this is not valid TOML: {}", error.message()), remedy).at(offset)
}
