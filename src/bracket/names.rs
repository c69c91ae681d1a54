//! Lists of names.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

use crate::text::{self, Error, Fault, grouped, offset_in};

const MOST_ENTRANTS: usize = 4096;
const WIDEST_NAME: usize = 200;
/// Marks of no width could otherwise make a narrow name of any length.
const LONGEST_NAME_BYTES: usize = 4096;
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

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
    parse(&list).map_err(|fault| fault.within(&list))
}

/// Names that were given one by one, made fit for a bracket.
pub fn checked(given: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Vec<String>, Fault> {
    let mut names = Vec::new();
    given.into_iter().try_for_each(|name| add(&mut names, name.as_ref()))?;
    if names.len() < 2 {
        let what = format!("a bracket needs at least two entrants, and this has {}", names.len());
        return Err(Fault::new(what, "give two or more names, each on its own"));
    }
    Ok(names)
}

fn add(names: &mut Vec<String>, name: &str) -> Result<(), Fault> {
    let number = names.len() + 1;
    if number > MOST_ENTRANTS {
        let what = format!("the list passes the limit of {} entrants", grouped(MOST_ENTRANTS));
        return Err(Fault::new(what, "split it into several brackets"));
    }
    let name = text::printable(name.trim());
    if name.width() > WIDEST_NAME || name.len() > LONGEST_NAME_BYTES {
        let what = format!(
            "name {number} passes the limit of {WIDEST_NAME} columns or {} bytes",
            grouped(LONGEST_NAME_BYTES)
        );
        return Err(Fault::new(
            what,
            "shorten it; if it is several names, put commas between them",
        ));
    }
    if name.width() == 0 {
        return Err(Fault::new(
            format!("name {number} is empty"),
            "fill it in, or take it out with its comma",
        ));
    }
    names.push(name);
    Ok(())
}

fn parse(source: &str) -> Result<Vec<String>, Fault> {
    let mut names = Vec::new();
    let mut take = |name: &str, at: &str| {
        add(&mut names, name).map_err(|fault| fault.at(offset_in(source, at)))
    };
    let whole = source.trim();
    let (mut rest, is_list) =
        match list_inside(whole).map_err(|fault| fault.at(offset_in(source, whole)))? {
            Some(inside) => (inside.trim(), true),
            // A line that ends in a comma is a list that goes on.
            None if whole
                .split_once('\n')
                .is_some_and(|(first, _)| !first.trim_end().ends_with(',')) =>
            {
                for line in whole.lines().map(str::trim).filter(|line| !line.is_empty()) {
                    take(&spreadsheet_cell(line), line)?;
                }
                return Ok(names);
            }
            None => (whole, false),
        };
    while !rest.is_empty() {
        let (name, after) =
            item(rest, is_list).map_err(|fault| fault.at(offset_in(source, rest)))?;
        take(&name, rest)?;
        rest = after.unwrap_or_default().trim_start();
        // A list may end in a comma, as in Python. On a bare line, that is a name left out.
        if let Some(end) = after.filter(|_| rest.is_empty() && !is_list) {
            take("", end)?;
        }
    }
    Ok(names)
}

/// What is inside the square brackets of a list, which may come from a program as `x = [...];`.
/// Names such as `[EU] Ann` do not make one.
fn list_inside(whole: &str) -> Result<Option<&str>, Fault> {
    let is_variable = |name: &str| name.chars().all(|c| c.is_alphanumeric() || " _".contains(c));
    let value = whole
        .split_once('=')
        .filter(|(name, _)| is_variable(name))
        .map_or(whole, |(_, value)| value);
    let Some(inside) = value.trim().trim_end_matches(';').strip_prefix('[') else {
        return Ok(None);
    };
    let is_quoted = inside.trim_start().starts_with(QUOTES.map(|(open, _)| open));
    match inside.strip_suffix(']') {
        Some(inside) if inside.trim_start().starts_with('[') => {
            Err(Fault::new("this list holds lists", "give one flat list of names"))
        }
        Some(inside) => Ok((is_quoted || !inside.contains([']', '['])).then_some(inside)),
        None if is_quoted => Err(Fault::new(
            "this list is not closed",
            "end it with `]`, and put nothing after that",
        )),
        None => Ok(None),
    }
}

/// A spreadsheet quotes a cell that holds a comma or a quote.
fn spreadsheet_cell(line: &str) -> Cow<'_, str> {
    match quoted(line).filter(|_| line.starts_with('"')) {
        Some((name, "")) if name.contains([',', '"']) => name.into(),
        _ => line.into(),
    }
}

/// The first name of a comma-separated text, and what follows its comma if it has one.
fn item(text: &str, is_list: bool) -> Result<(Cow<'_, str>, Option<&str>), Fault> {
    match quoted(text).map(|(name, after)| (name, after.trim_start())) {
        Some((name, "")) => Ok((name.into(), None)),
        Some((name, after)) if after.starts_with(',') => Ok((name.into(), Some(&after[1..]))),
        _ if is_list && text.starts_with(QUOTES.map(|(open, _)| open)) => {
            let remedy = "close the quote and put a comma after it; write a quote inside a name \
                as \\' or \\\"";
            Err(Fault::new("this name does not end with a quote and a comma", remedy))
        }
        _ if is_list
            && ["null", "None"].contains(&text.split(',').next().unwrap_or_default().trim()) =>
        {
            Err(Fault::new(
                "this is not a name",
                "leave byes out, since they are added for you; or put it in quotes",
            ))
        }
        // On a bare line, a quote that is not closed is part of the name, as in `'Til Tuesday`.
        _ => Ok(match text.split_once([',', '\n']) {
            Some((name, after)) => (name.into(), Some(after)),
            None => (text.into(), None),
        }),
    }
}

/// The name in quotes at the start of `text`, and what follows it. A doubled quote is one quote,
/// as in CSV, and backslashes work as in JSON.
fn quoted(text: &str) -> Option<(String, &str)> {
    let (mut rest, close) =
        QUOTES.into_iter().find_map(|(open, close)| Some((text.strip_prefix(open)?, close)))?;
    let mut name = String::new();
    loop {
        let (plain, special) = rest.split_at(rest.find([close, '\\'])?);
        name.push_str(plain);
        rest = match special.strip_prefix(close) {
            Some(after) if !after.starts_with(close) => return Some((name, after)),
            Some(after) => {
                name.push(close);
                &after[close.len_utf8()..]
            }
            None => unescape(special, &mut name),
        };
    }
}

/// Reads the escape at the start of `text` into `name`. A backslash that starts none is itself.
fn unescape<'a>(text: &'a str, name: &mut String) -> &'a str {
    // A character beyond 16 bits is two `\u` escapes.
    let json = [2, 6, 12].into_iter().find_map(|length| {
        let (escape, rest) = text.split_at_checked(length)?;
        Some((serde_json::from_str::<String>(&format!("\"{escape}\"")).ok()?, rest))
    });
    let (meant, rest) = json.unwrap_or_else(|| match text.strip_prefix("\\'") {
        Some(rest) => ("'".to_owned(), rest),
        None => ("\\".to_owned(), &text[1..]),
    });
    name.push_str(&meant);
    rest
}
