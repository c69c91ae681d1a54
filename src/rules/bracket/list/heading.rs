//! Which words head a column of names.

/// In order of preference, for a table that has several.
const USUAL: [&str; 4] = ["name", "player", "entrant", "team"];

/// A first line with one of these words is refused. They never choose a column.
const OTHER_WORDS: &str = include_str!("../../../../assets/headings.txt");
const TITLE_WORDS: [&str; 6] = ["list", "sheet", "roster", "sign-up", "signup", "tournament"];

/// A column's heading and the first cell below it.
pub type ColumnTop<'a> = (&'a str, &'a str);

/// The one column that is headed `wanted`, in any letter case.
pub fn find(columns: &[ColumnTop<'_>], wanted: &str) -> Option<usize> {
    let wanted = wanted.to_lowercase();
    only(columns, &|(heading, _)| heading.to_lowercase() == wanted)
}

/// The one column with the most preferred heading. `Team` counts only if no other column holds
/// words, since it may just say where the entrants play.
pub fn find_usual(columns: &[ColumnTop<'_>]) -> Option<usize> {
    let best = columns.iter().filter_map(|(heading, _)| rank(heading)).min()?;
    let has_rival = only(columns, &|(_, cell)| !cell.is_empty() && !is_data(cell)).is_none();
    only(columns, &|(heading, _)| rank(heading) == Some(best))
        .filter(|_| USUAL[best] != "team" || !has_rival)
}

pub fn is_usual(cell: &str) -> bool {
    rank(cell).is_some()
}

/// Whether the first line of a list reads more like a title or a heading than like a name.
pub fn looks_like_heading(line: &str) -> bool {
    let line = line.to_lowercase();
    line.ends_with([':', '：'])
        || line.starts_with("# ")
        || line.ends_with("name")
        || line.split(' ').any(|word| TITLE_WORDS.contains(&word))
        || OTHER_WORDS.lines().flat_map(|words| words.split(", ")).any(|word| word == line)
}

/// A number, a date or an e-mail address.
pub fn is_data(cell: &str) -> bool {
    is_address(cell) || cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic)
}

/// A handle such as `@ann.lee` is not an address.
pub fn is_address(word: &str) -> bool {
    word.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
}

/// `Players (8)`, `Team name` and `Full name` count too.
fn rank(heading: &str) -> Option<usize> {
    let heading = heading.split_once(" (").map_or(heading, |(words, _aside)| words);
    let heading = heading.trim_end_matches([':', '*', ' ']).to_lowercase();
    let heading = heading.strip_suffix('s').unwrap_or(&heading);
    let noun = match heading.strip_suffix("name").map(|noun| noun.trim_end_matches([' ', '_'])) {
        Some("" | "full") => "name",
        Some(noun) => noun,
        None => heading,
    };
    USUAL.iter().position(|&usual| usual == noun)
}

fn only(columns: &[ColumnTop<'_>], is_wanted: &dyn Fn(ColumnTop<'_>) -> bool) -> Option<usize> {
    let mut found = (0..columns.len()).filter(|&index| is_wanted(columns[index]));
    found.next().filter(|_| found.next().is_none())
}
