//! Small pieces of TOML, written or found without a whole document.

/// `words` as a TOML value.
pub fn toml_text(words: &str) -> String {
    toml::Value::from(words).to_string()
}

/// A path as a TOML value, spelt so that reading the file changes nothing in it.
pub fn toml_path(path: &str) -> String {
    let spell = |c: char| match c {
        ' '..='~' if !"\"\\`".contains(c) => c.to_string(),
        _ => format!("\\U{:08X}", u32::from(c)),
    };
    format!("\"{}\"", path.chars().map(spell).collect::<String>())
}

/// The number on a line such as `format = 1`, found without parsing what may not be TOML.
pub fn stated_number(source: &str, key: &str) -> Option<u64> {
    let entries = source.lines().filter_map(|line| line.split_once('='));
    entries.filter(|(name, _)| name.trim().trim_matches(['"', '\'']) == key).find_map(
        |(_, value)| {
            let digits = value
                .trim_start()
                .split(|c: char| !c.is_ascii_digit())
                .next()
                .filter(|digits| !digits.is_empty())?;
            Some(digits.parse().unwrap_or(u64::MAX))
        },
    )
}
