//! Which column of a table holds the names.

/// In order of preference, for a table that has several.
const NOUNS: [&str; 4] = ["name", "player", "entrant", "team"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Column {
    Headed(String),
    /// Counted from 1.
    Numbered(usize),
}

impl From<&str> for Column {
    fn from(word: &str) -> Self {
        word.trim().parse().map_or_else(|_| Self::Headed(word.trim().to_owned()), Self::Numbered)
    }
}

/// Where the names are among `headings`: under `wanted`, or else under a usual heading.
pub fn find<'a>(headings: impl Iterator<Item = &'a str>, wanted: Option<&str>) -> Option<usize> {
    let rank = |heading: &str| match wanted {
        Some(wanted) => (heading.to_lowercase() == wanted.to_lowercase()).then_some(0),
        None => usual_rank(heading),
    };
    let ranked = headings.enumerate().filter_map(|(index, heading)| Some((rank(heading)?, index)));
    ranked.min().map(|(_, index)| index)
}

/// `Players`, `Team name` and `Full name` count too.
fn usual_rank(heading: &str) -> Option<usize> {
    let heading = heading.trim_end_matches([':', '*', ' ']).to_lowercase();
    let heading = heading.strip_suffix('s').unwrap_or(&heading);
    let noun = match heading.strip_suffix("name").map(|noun| noun.trim_end_matches([' ', '_'])) {
        Some("" | "full") => "name",
        Some(noun) => noun,
        None => heading,
    };
    NOUNS.iter().position(|&usual| usual == noun)
}
