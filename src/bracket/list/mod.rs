//! Lists of names, in the forms that organisers have them.

mod column;
mod objects;
mod plain;
mod rows;
mod table;

use super::knockout::Bracket;
use super::name::{Entries, Entry, means_bye};
use super::order::Order;
use crate::text::{self, Error, Fault, count};
pub use column::Column;
use plain::Strictness;

/// Reads names: one a line, or one line with commas between them, or a list in square brackets
/// such as `['Lions', "Oh My"]`. Blank lines are skipped and names are trimmed.
///
/// ```
/// assert_eq!(beast::bracket::parse_names("Lions, 'Doe, A.'")?, ["Lions", "Doe, A."]);
/// # Ok::<(), beast::Error>(())
/// ```
///
/// # Errors
///
/// If a name is empty, too wide or lacks its closing quote, or there are more than 4,096.
pub fn parse_names(list: &str) -> Result<Vec<String>, Error> {
    let list = text::normalise(list);
    let entries = plain::parse(&list, Strictness::Literal).map_err(|fault| fault.within(&list))?;
    Ok(entries.into_vec().into_iter().flatten().collect())
}

/// The entrants and byes of a list, a table or JSON objects.
#[derive(Debug, Default)]
pub struct Roster {
    pub entries: Vec<Entry>,
    /// Where in a table the names were found.
    pub source: Option<String>,
}

impl Roster {
    pub fn parse(list: &str, column: Option<&Column>) -> Result<Self, Error> {
        let list = text::normalise(list);
        Self::read(&list, column).map_err(|fault| fault.within(&list))
    }

    /// Each argument is one name, unless together they are a list that the shell may have split.
    pub fn from_arguments(arguments: &[String]) -> Result<Self, Error> {
        let line = arguments.join(" ");
        let has_commas = arguments.iter().rev().skip(1).any(|word| word.ends_with(','));
        if has_commas || is_bracketed(&line) {
            return Self::parse(&line, None);
        }
        Ok(Self::new(Entries::of_names(arguments)?, None))
    }

    pub fn draw(&self, order: Order, seed: u64) -> Result<Bracket, Error> {
        Ok(Bracket::drawn(self.entries.clone(), order, seed)?)
    }

    /// What the organiser should check about how the list was read.
    pub fn notes(&self) -> Vec<String> {
        let byes = self.entries.iter().filter(|entry| entry.is_none()).count();
        let byes = (byes > 0).then(|| format!("the list has {}", count(byes, "bye")));
        self.source.iter().cloned().chain(byes).collect()
    }

    fn read(list: &str, column: Option<&Column>) -> Result<Self, Fault> {
        if objects::are_in(list) {
            return Ok(Self::new(objects::parse(list, column)?, None));
        }
        if (column.is_some() || !is_bracketed(list))
            && let Some((entries, source)) = table::parse(list, column)?
        {
            return Ok(Self::new(entries, Some(source)));
        }
        Ok(Self::new(plain::parse(list, Strictness::Tidied)?, None))
    }

    fn new(entries: Entries, source: Option<String>) -> Self {
        let entries = entries.into_vec().into_iter();
        Self {
            entries: entries.map(|entry| entry.filter(|name| !means_bye(name))).collect(),
            source,
        }
    }
}

/// Whether `text` is a list in square brackets, even a faulty one.
fn is_bracketed(text: &str) -> bool {
    objects::are_in(text) || !matches!(plain::list_inside(text.trim()), Ok(None))
}
