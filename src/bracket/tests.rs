use std::collections::HashMap;

use proptest::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::testing::seeded;

/// A bracket whose matches, round by round, are won by these slots.
fn played(names: &str, winners: &[&[usize]]) -> Bracket {
    let mut bracket = Bracket::new(parse_names(names).unwrap(), Order::Listed, 0).unwrap();
    for (round, slots) in winners.iter().enumerate() {
        assert!(slots.iter().all(|&slot| bracket.pick(round, slot)));
    }
    bracket
}

/// Each round's one-letter names, with `-` for a bye or an open place.
fn spelt(bracket: &Bracket) -> String {
    let rounds = bracket
        .rounds()
        .into_iter()
        .map(|round| round.iter().map(|name| name.unwrap_or("-")).collect());
    rounds.collect::<Vec<String>>().join(" ")
}

fn decided(letters: &str, order: Order, seed: u64) -> Bracket {
    let mut bracket = Bracket::new(letters.chars().map(String::from), order, seed).unwrap();
    bracket.decide_all();
    bracket
}

#[test]
fn the_drawing_of_eight() {
    let cities = "Boston, New York, Charlotte, Atlanta, St. Paul, Chicago, Los Angeles, Phoenix";
    let expected = r"
_Boston______
             \_New York____
_New York____/             \
                            \_New York_
_Charlotte___               /          \
             \_Charlotte___/            \
_Atlanta_____/                           \
                                          \_St. Paul_
_St. Paul____                             /
             \_St. Paul____              /
_Chicago_____/             \            /
                            \_St. Paul_/
_Los Angeles_               /
             \_Los Angeles_/
_Phoenix_____/
";
    assert_eq!(played(cities, &[&[1, 2, 4, 6], &[0, 2], &[1]]).to_string(), expected[1..]);
}

#[test]
fn the_drawing_of_four() {
    let expected = r"
_Lions__
        \_Tigers_
_Tigers_/        \
                  \_Tigers_
_Bears__          /
        \_Bears__/
_Oh My__/
";
    assert_eq!(played("Lions, Tigers, Bears, Oh My", &[&[1, 2], &[0]]).to_string(), expected[1..]);
}

#[test]
fn names_line_up_by_columns_and_are_disarmed() {
    let drawing = played("東京, Zoe\u{308}\x1b🦁", &[]).to_string();
    assert_eq!(drawing, "_東京___\n        \\_?_\n_Zoe\u{308}\u{fffd}🦁_/\n");
}

#[test]
fn byes_go_to_the_first_listed_and_ranks_keep_the_best_apart() {
    let first_round = |letters, order| spelt(&decided(letters, order, 0))[..8].to_owned();
    assert_eq!(first_round("12345", Order::Listed), "1-2-3-45");
    assert_eq!(first_round("12345678", Order::Ranked), "18452736");
    assert_eq!(first_round("12345", Order::Ranked), "1-452-3-");
}

#[test]
fn seeded_results_never_change() {
    assert_eq!(spelt(&decided("ABCDEFGH", Order::Listed, 7)), "ABCDEFGH BCFG BG B");
    assert_eq!(spelt(&decided("ABCDEF", Order::Ranked, 1984)), "A-DEB-CF ADBC AC A");
    assert_eq!(spelt(&decided("ABCDEFG", Order::Shuffled, u64::MAX)), "E-FABCDG EABG EB E");
}

/// Pearson's statistic for how far the outcomes of consecutive seeds are from equally likely.
fn unevenness(outcomes: usize, outcome: impl Fn(u64) -> String) -> f64 {
    const EACH: usize = 1000;
    let mut tally = HashMap::<String, f64>::new();
    for seed in 0..outcomes * EACH {
        *tally.entry(outcome(seed as u64)).or_default() += 1.0;
    }
    assert_eq!(tally.len(), outcomes);
    tally.values().map(|seen| (seen - EACH as f64).powi(2) / EACH as f64).sum()
}

#[test]
fn outcomes_and_shuffles_are_equally_likely() {
    // A fair draw passes each of these bounds 999 times in 1,000.
    assert!(unevenness(8, |seed| spelt(&decided("ABCD", Order::Listed, seed))) < 24.3);
    assert!(unevenness(24, |seed| spelt(&decided("ABC", Order::Shuffled, seed))) < 49.7);
}

#[test]
fn a_changed_result_clears_only_what_depended_on_it() {
    let mut bracket = played("A,B,C,D,E,F,G,H", &[&[0, 2, 4, 6], &[1, 2], &[1]]);
    assert!(bracket.pick(0, 0));
    assert_eq!(spelt(&bracket), "ABCDEFGH ACEG CE E");
    assert!(bracket.pick(0, 1));
    assert_eq!(spelt(&bracket), "ABCDEFGH BCEG -E -");
    for (round, slot) in [(2, 1), (3, 0), (0, 8), (usize::MAX, usize::MAX)] {
        assert!(!bracket.pick(round, slot));
    }
}

#[test]
fn names_in_every_form() {
    for (list, expected) in [
        ("\u{feff} A \r\n\r\n Doe, B. \r", ["A", "Doe, B."]),
        ("A ,B", ["A", "B"]),
        (r#"['O\'Neil', "B, C",]"#, ["O'Neil", "B, C"]),
        ("[\n  \"Zo\\u00eb\",\n  \"\\ud83e\\udd81\"\n]", ["Zoë", "🦁"]),
        ("[A, B]", ["A", "B"]),
        ("names = ['A', 'B'];", ["A", "B"]),
        ("A,\nB", ["A", "B"]),
        ("[‘A’, “B”]", ["A", "B"]),
        ("[EU] A\n[US] B [x]", ["[EU] A", "[US] B [x]"]),
        ("'Til Tuesday, Guns N' Roses", ["'Til Tuesday", "Guns N' Roses"]),
        ("\"Doe, \"\"B\"\"\"\n\"Ace\" C", ["Doe, \"B\"", "\"Ace\" C"]),
        (r"['AC\DC', 'B']", [r"AC\DC", "B"]),
    ] {
        assert_eq!(parse_names(list).unwrap(), expected, "{list}");
    }
}

#[test]
fn bad_names_are_refused_with_their_place() {
    for (list, place, cause) in [
        ("A,,B".to_owned(), (1, 3), "name 2 is empty"),
        ("['A', 'B'".to_owned(), (1, 1), "not closed"),
        ("[['A'], ['B']]".to_owned(), (1, 1), "holds lists"),
        ("['A', null]".to_owned(), (1, 7), "not a name"),
        ("A, B,".to_owned(), (1, 6), "name 3 is empty"),
        ("['A', 'B]".to_owned(), (1, 7), "quote"),
        ("['A' 'B']".to_owned(), (1, 2), "comma"),
        (format!("{0}\n{0}x", "東".repeat(100)), (2, 1), "200 columns"),
        ("x\n".repeat(4097), (4097, 1), "4,096"),
    ] {
        let error = parse_names(&list).unwrap_err();
        assert!(
            error.line().zip(error.column()) == Some(place) && error.what().contains(cause),
            "{error}"
        );
    }
}

fn reread(source: &str) -> Result<Tournament, Error> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, source).unwrap();
    Tournament::load(file.path())
}

#[test]
fn a_file_with_impossible_results_is_refused() {
    for results in ["['22', '?']", "['1?', '1']", "['1']", "['11', '1', '1']", "['1x']"] {
        let error =
            reread(&format!("entrants = ['A', 'B', 'C']\nresults = {results}")).unwrap_err();
        assert_eq!(error.line(), Some(2), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_bracket_is_well_formed_and_is_stored_whole(
        names in prop::collection::vec("[a-c東'\"\\\\]{1,4}", 2..40),
        order in prop::sample::select(&Order::ALL[..]),
        seed: u64,
        revealed in 0..40usize,
    ) {
        let mut bracket = Bracket::new(&names, order, seed).unwrap();
        let mut at_once = bracket.clone();
        at_once.decide_all();
        (0..revealed).for_each(|_| _ = bracket.decide_next(Slot::default()));
        let tournament = Tournament { name: names[0].clone(), bracket: bracket.clone() };
        prop_assert_eq!(reread(&tournament.to_toml()), Ok(tournament));

        while bracket.decide_next(Slot::default()).is_some() {}
        prop_assert_eq!(&bracket, &at_once);
        let rounds = bracket.rounds();
        prop_assert_eq!(rounds[0].iter().flatten().count(), names.len());
        for pair in rounds.windows(2) {
            prop_assert!(
                pair[0]
                    .chunks(2)
                    .zip(&pair[1])
                    .all(|(met, winner)| winner.is_some() && met.contains(winner))
            );
        }
        let drawing = bracket.to_string();
        prop_assert!(drawing.lines().all(|line| !line.ends_with(' ')));
        prop_assert_eq!(
            drawing.lines().map(str::width).max(),
            Some(Drawing::new(&bracket).width())
        );
    }

    #[test]
    fn no_text_makes_the_name_parser_panic(list in "[\\[\\]'\",\\\\ \nu0d8é“”\x1b]{0,16}|.{0,16}") {
        let words =
            parse_names(&list).map_or_else(|error| error.in_brief(), |names| names.concat());
        prop_assert!(!words.contains(char::is_control));
    }
}
