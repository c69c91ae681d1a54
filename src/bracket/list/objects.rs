//! JSON objects that each have a name.

use serde_json::{Deserializer, Value};

use super::column::{self, Column};
use crate::bracket::name::{self, Entries, MAX_ENTRANTS};
use crate::text::{Fault, offset_in};

/// Each object takes hundreds of bytes of memory. This leaves room for some within each entrant.
const MAX_OBJECTS: usize = 32 * MAX_ENTRANTS;

/// Whether `text` is an object or a list with one. A name such as `{EU} Ann` is neither.
pub fn are_in(text: &str) -> bool {
    let opens_object = |rest: &str| {
        rest.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '\'']))
    };
    let text = text.trim_start();
    opens_object(text)
        || text.starts_with('[') && text.split(['[', ',']).map(str::trim_start).any(opens_object)
}

/// Reads a list of objects, an object that holds one such list, or an object a line.
pub fn parse(source: &str, column: Option<&Column>) -> Result<Entries, Fault> {
    if source.matches('{').nth(MAX_OBJECTS).is_some() {
        return Err(name::too_many());
    }
    let key = match column {
        Some(Column::Headed(key)) => Some(key.as_str()),
        Some(Column::Numbered(_)) => {
            return Err(Fault::new("objects have no numbered columns", "give --column a key"));
        }
        None => None,
    };
    let values: Result<Vec<Value>, _> = Deserializer::from_str(source).into_iter().collect();
    let values = values.map_err(|error| not_json(source, &error))?;
    let mut entries = Entries::default();
    for (index, item) in items(&values).iter().enumerate() {
        let name = match item {
            Value::Object(fields) => column::find(fields.keys().map(String::as_str), key)
                .and_then(|found| fields.values().nth(found)),
            other => Some(other),
        };
        match name {
            Some(Value::String(name)) => entries.add(Some(name))?,
            Some(Value::Number(number)) => entries.add(Some(&number.to_string()))?,
            Some(Value::Null) if item.is_null() => entries.add(None)?,
            _ => {
                let what = format!("item {} has no text as `{}`", index + 1, key.unwrap_or("name"));
                return Err(Fault::new(what, "add it, or choose another key with --column"));
            }
        }
    }
    Ok(entries)
}

fn items(values: &[Value]) -> &[Value] {
    match values {
        [Value::Array(items)] => items,
        [Value::Object(fields)] => {
            let mut lists = fields.values().filter_map(Value::as_array);
            lists.next().filter(|_| lists.next().is_none()).map_or(values, Vec::as_slice)
        }
        _ => values,
    }
}

fn not_json(source: &str, error: &serde_json::Error) -> Fault {
    let line = source.lines().nth(error.line().saturating_sub(1));
    let offset = line
        .map_or(source.len(), |line| offset_in(source, line) + error.column().saturating_sub(1));
    let remedy = "write the objects as in [{\"name\": \"Ann\"}, {\"name\": \"Bo\"}]";
    Fault::new("this is not valid JSON", remedy).at(offset)
}
