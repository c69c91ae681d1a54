//! Markdown code fences, which come along when text is copied from a web page or a chat.

/// `text` without its fences, and with as many lines. Anything else on a fence's line stays.
pub fn without_fences(text: &str) -> String {
    // Tildes are also blocks, so between a map's top and bottom walls they are never a fence.
    let is_wall =
        |line: &str| line.trim().len() >= 3 && line.trim().bytes().all(|byte| byte == b'#');
    let mut walls =
        text.lines().enumerate().filter(|(_, line)| is_wall(line)).map(|(index, _)| index);
    let map = walls.next().map(|top| top..=walls.last().unwrap_or(top));

    let mut kept = String::with_capacity(text.len());
    let mut is_open = false;
    for (index, line) in text.lines().enumerate() {
        let is_in_map = map.as_ref().is_some_and(|map| map.contains(&index));
        let is_tilde_fence = !is_in_map
            && after_fence(line, '~').is_some_and(|rest| rest.is_empty() || is_language(rest));
        match after_fence(line, '`') {
            None if is_tilde_fence => {}
            Some(rest) if !is_open && is_language(rest) => is_open = true,
            opening => {
                is_open ^= opening.is_some();
                let rest = opening.unwrap_or(line);
                let before_closing = before_fence(rest).filter(|_| is_open);
                is_open &= before_closing.is_none();
                kept.push_str(before_closing.unwrap_or(rest));
            }
        }
        kept.push('\n');
    }
    kept
}

fn after_fence(line: &str, mark: char) -> Option<&str> {
    let line = line.trim();
    let rest = line.trim_start_matches(mark);
    (line.len() - rest.len() >= 3).then_some(rest.trim_start())
}

fn before_fence(line: &str) -> Option<&str> {
    Some(line.trim_end().strip_suffix("```")?.trim_end_matches('`'))
}

/// A word such as `text` or `toml`, which could not be a header or a list of moves.
fn is_language(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || "+-_".contains(c))
        && word.chars().any(|c| c.is_ascii_alphabetic() && !"udlrwUDLRW".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_fences_go() {
        for (text, expected) in [
            ("Title\n```text\nA\n```\nB", "Title\n\nA\n\nB\n"),
            ("```5 5\nA\n```WRQ", "5 5\nA\nWRQ\n"),
            ("```WRD\nWRD```", "WRD\nWRD\n"),
            ("```WRD```", "WRD\n"),
            ("~~~\n###\n~~~\n###\n~~~\nWRD", "\n###\n~~~\n###\n\nWRD\n"),
            ("~~~ Title ~~~", "~~~ Title ~~~\n"),
        ] {
            assert_eq!(without_fences(text), expected);
        }
    }
}
