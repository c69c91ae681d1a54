//! The crease puzzle through its public API.

mod exhaustive;

use std::time::Duration;

use beast::crease::{Fold, Operator, Strip};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn strip(cells: &str) -> Strip {
    cells.parse().unwrap()
}

/// The proved reward, having checked that its folds reach it.
fn reward(strip: &Strip) -> String {
    let solution = strip.solve(Duration::MAX);
    let folded =
        solution.folds().iter().fold(strip.clone(), |strip, &fold| strip.fold(fold).unwrap());
    assert!(solution.is_proved());
    assert_eq!(folded.to_string(), solution.reward());
    solution.reward()
}

#[test]
fn folds() {
    let fold = |cells, operator| {
        strip("0 1 2 3 4 5 6 7").fold(Fold::new(cells, operator)).map(|strip| strip.to_string())
    };
    assert_eq!(fold(3, Operator::Add).unwrap(), "5 5 5 6 7");
    assert_eq!(fold(3, Operator::Multiply).unwrap(), "6 4 0 6 7");
    assert_eq!(fold(5, Operator::Add).unwrap(), "9 9 9 1 0");
    assert_eq!([0, 8, usize::MAX].map(|cells| fold(cells, Operator::Add)), [None, None, None]);
}

#[test]
fn known_rewards() {
    for (cells, expected) in [
        ("0 1 2 3 4 5 6 7", "7560"),
        ("0 9 0 3 2 6 1 5", "1944"),
        ("0 1 0 3 0 2 0 4", "36"),
        ("6 0 9 1 9 0 7 3", "11907"),
        ("0 5 2 0 1 3 8 8", "2560"),
        ("0 0", "0"),
    ] {
        assert_eq!(reward(&strip(cells)), expected);
    }
}

#[test]
fn the_largest_strip_is_exact() {
    let cell = format!("1{} ", "0".repeat(99));
    assert_eq!(reward(&strip(&cell.repeat(64))), format!("1{}", "0".repeat(99 * 64)));
}

#[test]
fn seeded_deals_never_change() {
    assert_eq!(
        [0, 7, u64::MAX].map(|seed| Strip::deal(seed).to_string()),
        ["4 5 1 3 3 9 1 3", "5 8 7 8 1 1 5 1", "9 3 9 1 2 0 4 3"]
    );
}

#[test]
fn strips_in_every_form() {
    for form in
        ["1,2,3", "[1; 2; 3;]", "(1\r\n\r\n2\r3)", "\u{feff}1,\n2\u{a0}3\n", "```\n01\t2 3\n```"]
    {
        assert_eq!(strip(form), strip("1 2 3"), "{form}");
    }
}

#[test]
fn bad_strips_are_refused_with_their_place() {
    for (source, column, cause) in [
        ("1 -2 3".to_owned(), 3, "`-2` is negative"),
        ("1 2.5".to_owned(), 3, "`2.5` is a fraction"),
        ("1 1_0".to_owned(), 3, "`1_0` is not"),
        ("1,000 2".to_owned(), 3, "part of a number"),
        ("1,,2".to_owned(), 3, "missing"),
        ("[1234]".to_owned(), 2, "separate the cells"),
        ("1 ".repeat(65), 129, "64 cells"),
        (format!("1 {}", "9".repeat(101)), 3, "100 digits"),
    ] {
        let error = source.parse::<Strip>().unwrap_err();
        assert!(error.column() == Some(column) && error.to_string().contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1984),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_optimiser_equals_exhaustive_search(
        cells in prop::collection::vec("0|1|1|2|[0-9]|[0-9]|25[2-6]|[1-9][0-9]{9,40}", 2..=9),
    ) {
        let numbers: Vec<_> = cells.iter().map(|cell| cell.parse().unwrap()).collect();
        prop_assert_eq!(
            reward(&strip(&cells.join(" "))),
            exhaustive::greatest_reward(&numbers).to_string()
        );
    }

    #[test]
    fn a_long_strip_earns_the_same_as_its_mirror_image(
        mut cells in prop::collection::vec("[0-5]", 10..=16),
    ) {
        let forward = reward(&strip(&cells.join(" ")));
        cells.reverse();
        prop_assert_eq!(reward(&strip(&cells.join(" "))), forward);
    }

    #[test]
    fn no_text_makes_the_parser_panic(source in "[0-9,; \n\\[\\]()é.\x1b-]{0,12}|.{0,12}") {
        match source.parse::<Strip>() {
            Ok(parsed) => prop_assert_eq!(strip(&parsed.to_string()), parsed),
            Err(error) => prop_assert!(!error.to_string().contains('\x1b')),
        }
    }
}
