//! Names a line, names with commas between them, and lists in square brackets.

use std::borrow::Cow;

use crate::bracket::name::Entries;
use crate::text::{Fault, offset_in};

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    /// As the public `parse_names` promises: a line is a name as it stands, and there are no byes.
    Literal,
    /// Quotes and a comma around a line are dropped, and `null` or `None` in a list is a bye.
    Tidied,
}

pub fn parse(source: &str, strictness: Strictness) -> Result<Entries, Fault> {
    let whole = source.trim();
    match list_inside(whole).map_err(|fault| fault.at(offset_in(source, whole)))? {
        Some(inside) => items(source, inside.trim(), Some(strictness)),
        None if strictness == Strictness::Tidied && has_a_name_a_line(whole) => {
            lines(source, whole)
        }
        None if whole
            .split_once('\n')
            .is_some_and(|(first, _)| !first.trim_end().ends_with(',')) =>
        {
            literal_lines(source, whole)
        }
        None => items(source, whole, None),
    }
}

/// A first line that ends in a comma starts a list that goes on, unless every line ends so and
/// none holds more than a name such as `Doe, A.`.
fn has_a_name_a_line(whole: &str) -> bool {
    let Some((first, _)) = whole.split_once('\n') else { return false };
    let is_one_name =
        |line: &str| line.ends_with(',') && (line.trim_end_matches(',').matches(',').count() < 2);
    !first.trim_end().ends_with(',')
        || whole.lines().map(str::trim).filter(|line| !line.is_empty()).all(is_one_name)
}

/// Reads a name from each line of `part`, a slice of `source`.
pub fn lines(source: &str, part: &str) -> Result<Entries, Fault> {
    let mut entries = Entries::default();
    for line in part.lines().map(|line| line.trim().trim_end_matches([',', ';', ' '])) {
        let at = offset_in(source, line);
        if opens_list(line) {
            let fault = Fault::new("a list starts here, below other text", "remove that text");
            return Err(fault.at(at));
        }
        let name = match quoted(line) {
            _ if line.is_empty() => continue,
            Some((name, "")) => Cow::from(name),
            _ => line.into(),
        };
        entries.add(Some(&name)).map_err(|fault| fault.at(at))?;
    }
    Ok(entries)
}

fn literal_lines(source: &str, part: &str) -> Result<Entries, Fault> {
    let mut entries = Entries::default();
    for line in part.lines().map(str::trim).filter(|line| !line.is_empty()) {
        entries
            .add(Some(&spreadsheet_cell(line)))
            .map_err(|fault| fault.at(offset_in(source, line)))?;
    }
    Ok(entries)
}

/// A spreadsheet quotes a cell that holds a comma or a quote.
fn spreadsheet_cell(line: &str) -> Cow<'_, str> {
    match quoted(line).filter(|_| line.starts_with('"')) {
        Some((name, "")) if name.contains([',', '"']) => name.into(),
        _ => line.into(),
    }
}

fn opens_list(line: &str) -> bool {
    let inside = line.strip_prefix('[').map(str::trim_start);
    inside.is_some_and(|inside| inside.is_empty() || inside.starts_with(['"', '\'', '{']))
}

/// Reads names with commas between them. `in_list` is given if they were in square brackets.
fn items(source: &str, mut rest: &str, in_list: Option<Strictness>) -> Result<Entries, Fault> {
    let mut entries = Entries::default();
    // A list may end in a comma, as in Python. On one bare line, that is a name left out.
    let may_end_in_comma = in_list.is_some() || rest.contains('\n');
    while !rest.is_empty() {
        let start = offset_in(source, rest);
        let (name, after) = item(rest, in_list).map_err(|fault| fault.at(start))?;
        entries.add(name.as_deref()).map_err(|fault| fault.at(start))?;
        rest = after.unwrap_or_default().trim_start();
        if let Some(end) = after.filter(|_| rest.is_empty() && !may_end_in_comma) {
            entries.add(Some("")).map_err(|fault| fault.at(offset_in(source, end)))?;
        }
    }
    Ok(entries)
}

/// What is inside the square brackets of a list, which may come from a program as `x = [...];`.
/// Names such as `[EU] Ann` do not make one.
pub fn list_inside(whole: &str) -> Result<Option<&str>, Fault> {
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

/// The first name of a comma-separated text, and what follows its comma if it has one.
fn item(text: &str, in_list: Option<Strictness>) -> Result<(Option<String>, Option<&str>), Fault> {
    let (bare, after_bare) =
        text.split_once([',', '\n']).map_or((text, None), |(name, after)| (name, Some(after)));
    let is_null = ["null", "None"].contains(&bare.trim());
    match (quoted(text).map(|(name, after)| (name, after.trim_start())), in_list) {
        (Some((name, "")), _) => Ok((Some(name), None)),
        (Some((name, after)), _) if after.starts_with(',') => Ok((Some(name), Some(&after[1..]))),
        (_, Some(_)) if text.starts_with(QUOTES.map(|(open, _)| open)) => {
            let remedy = "close the quote and put a comma after it; write a quote inside a name \
                as \\' or \\\"";
            Err(Fault::new("this name does not end with a quote and a comma", remedy))
        }
        (_, Some(Strictness::Tidied)) if is_null => Ok((None, after_bare)),
        (_, Some(Strictness::Literal)) if is_null => Err(Fault::new(
            "this is not a name",
            "leave byes out, since they are added for you; or put it in quotes",
        )),
        // On a bare line, a quote that is not closed is part of the name, as in `'Til Tuesday`.
        _ => Ok((Some(bare.to_owned()), after_bare)),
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
