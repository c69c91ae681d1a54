//! Links to the game in a browser: what follows the `#` says what to open.

use std::fmt;

use jiff::civil::Date;
use percent_encoding::percent_decode_str;

use crate::base::text::{Damaged, Error};
use crate::rules::level::{Builtin, has_code, has_level};
use crate::search::generator::daily::DailyKind;
use crate::search::generator::room;

const DAILY: &str = "daily";
const TWIST: &str = "twist";
const LONGEST_QUOTED: usize = 30;
/// What chats and forums put around a link.
const BRACKETS: [char; 9] = ['<', '>', '(', ')', '[', ']', '|', '"', '`'];

/// It displays as the part of a link after the `#`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Address {
    /// A text with a code or a challenge in it, which is yet to be read.
    Code(String),
    /// With no date it is today's.
    Daily {
        date: Option<Date>,
        kind: DailyKind,
    },
    Campaign(Builtin),
}

impl Address {
    /// Reads a link, which may be in a message, or its part from the `#` on. Gives nothing if the
    /// text has no link, or has a map, beside which a link is only words.
    pub fn parse(text: &str) -> Option<Result<Self, Error>> {
        let words = text.split(|c: char| c.is_whitespace() || BRACKETS.contains(&c));
        let mut fragments = words.filter_map(|word| fragment(word, word == text.trim()));
        let first = fragments.next()?;
        if has_code(&first) {
            // A chat may repeat a link as its own label. Several different ones are a pack.
            let is_repeated = fragments.next().is_some_and(|second| second == first);
            return Some(Ok(Self::Code(if is_repeated { first } else { decoded(text) })));
        }
        (!has_level(text)).then(|| Self::named(&first).ok_or_else(|| unknown(&first)))
    }

    pub fn link(&self, site: &str) -> String {
        format!("{site}#{self}")
    }

    fn named(fragment: &str) -> Option<Self> {
        let fragment = fragment.to_lowercase();
        let (kind, date) = match fragment.split_once('/') {
            Some((kind, date)) => (kind, Some(room::parse_date(date).ok()?)),
            None => (fragment.as_str(), None),
        };
        match kind {
            DAILY => Some(Self::Daily { date, kind: DailyKind::Plain }),
            TWIST => Some(Self::Daily { date, kind: DailyKind::Twist }),
            _ => Builtin::find(&fragment).map(Self::Campaign),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Code(code) => f.write_str(code),
            Self::Campaign(builtin) => f.write_str(builtin.name),
            Self::Daily { date, kind } => {
                f.write_str(if *kind == DailyKind::Twist { TWIST } else { DAILY })?;
                date.map_or(Ok(()), |date| write!(f, "/{date}"))
            }
        }
    }
}

/// What follows the `#`, if `word` is a link. Only a word that `is_alone` may lack the site.
fn fragment(word: &str, is_alone: bool) -> Option<String> {
    let (site, rest) = word.split_once('#').or_else(|| word.split_once("%23"))?;
    let is_link = site.contains("://") && !site.starts_with("file:") || is_alone && site.is_empty();
    let rest = (is_link && !rest.contains('#')).then(|| decoded(rest))?;
    // A chat may add a tracking query, and a sentence its punctuation.
    let own = rest.split(['?', '&']).next()?.trim_matches(|c: char| !c.is_alphanumeric());
    (!own.is_empty()).then(|| own.to_owned())
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

fn unknown(fragment: &str) -> Error {
    let start: String = fragment.chars().take(LONGEST_QUOTED).collect();
    let what = format!("this link is damaged: `{start}` is not a code, a day or a campaign level");
    Damaged.error(what, "copy all of it again; a link ends like `#daily/2027-01-31`")
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::rules::level::Level;
    use crate::testing::ambush;

    const SITE: &str = "https://example.org/beast/";

    /// A link as it may arrive.
    fn forms(address: &Address) -> Vec<String> {
        let (link, fragment) = (address.link(SITE), address.to_string());
        let escaped = fragment.replace(':', "%3A").replace('/', "%2f").replace('-', "%2D");
        vec![
            format!("#{fragment}"),
            format!("#{escaped}\n"),
            format!("{SITE}?from=chat#{escaped}"),
            format!("{SITE}%23{escaped}"),
            format!("Try it ({link})."),
            format!("Beast daily: 9 moves\n<{link}>"),
            format!("“{link}”!"),
            format!("**{link}**"),
            format!("[{link}]({link})"),
            format!("{link}?utm_source=chat"),
            link,
        ]
    }

    #[test]
    fn a_link_is_read_however_a_chat_dressed_it() {
        let days = [None, Some(date(2026, 12, 21))].into_iter();
        let kinds = [DailyKind::Plain, DailyKind::Twist];
        let days = days.flat_map(|date| kinds.map(|kind| Address::Daily { date, kind }));
        for address in days.chain(Builtin::all().into_iter().take(2).map(Address::Campaign)) {
            for text in forms(&address) {
                assert_eq!(Address::parse(&text), Some(Ok(address.clone())), "{text}");
            }
        }
        for text in forms(&Address::Code(ambush("WR").to_code())) {
            let Some(Ok(Address::Code(code))) = Address::parse(&text) else { panic!("{text}") };
            assert_eq!(code.parse::<Level>(), Ok(ambush("WR")), "{text}");
        }
    }

    #[test]
    fn no_campaign_level_is_hidden_by_a_day() {
        assert!([DAILY, TWIST].map(Builtin::find) == [None, None]);
    }

    #[test]
    fn a_damaged_link_says_so() {
        for end in ["dail", "daily/2026-13-01", "twist/2026-12", "first-push/2026-12-21", "beas"] {
            let error = Address::parse(&format!("{SITE}#{end}")).unwrap().unwrap_err();
            assert!(error.what().contains("link is damaged"), "{end}");
        }
    }

    #[test]
    fn other_text_is_no_link() {
        let post = format!("From {SITE}#daily\n#####\n#O~H#\n#####");
        for text in ["", "#", "#O~H#", "see #daily", "a#daily", SITE, "file:///a%23b", &post] {
            assert_eq!(Address::parse(text), None, "{text}");
        }
    }
}
