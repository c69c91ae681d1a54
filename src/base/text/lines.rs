//! Finding lines quickly, since a text may have millions.

use std::{iter, mem};

use memchr::{memchr, memchr_iter, memchr2, memrchr};

/// What is between the line feeds. On short lines this is twice as quick as `str::split`.
pub fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    ends.map(move |end| &text[mem::replace(&mut start, end + 1)..end])
}

/// The lines that hold `mark`, which is ASCII. It leaps over all the others.
pub fn lines_with(text: &str, mark: u8) -> impl Iterator<Item = &str> + Clone {
    lines_with_either(text, [mark; 2])
}

pub fn lines_with_either(text: &str, [one, other]: [u8; 2]) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    iter::from_fn(move || {
        let bytes = rest.as_bytes();
        let mark = memchr2(one, other, bytes)?;
        let start = memrchr(b'\n', &bytes[..mark]).map_or(0, |feed| feed + 1);
        let end = memchr(b'\n', &bytes[mark..]).map_or(bytes.len(), |feed| mark + feed);
        let line = &rest[start..end];
        rest = rest.get(end + 1..).unwrap_or_default();
        Some(line)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_lines_are_those_that_the_standard_library_finds(text in "[#~é\n]{0,12}") {
            prop_assert!(split_lines(&text).eq(text.split('\n')));
            let read: Vec<_> = text.lines().filter(|line| line.contains(['#', '~'])).collect();
            prop_assert_eq!(lines_with_either(&text, *b"#~").collect::<Vec<_>>(), read);
        }
    }
}
