use proptest::prelude::*;

use crate::bracket::*;
use crate::testing::seeded;
use crate::text::Error;

/// The first round, with `-` for a bye.
fn first_round(roster: Result<Roster, Error>, order: Order) -> Result<String, Error> {
    let bracket = roster?.draw(order, 0)?;
    let names: Vec<_> = bracket.rounds()[0].iter().map(|name| name.unwrap_or("-")).collect();
    Ok(names.join("|"))
}

fn read(list: &str, column: &str) -> Result<String, Error> {
    let column = Some(column).filter(|column| !column.is_empty()).map(Column::from);
    first_round(Roster::parse(list, column.as_ref()), Order::Listed)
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

#[test]
fn tables_and_objects_give_their_names() {
    for (list, column) in [
        ("Time,Player,E-mail\n1,Ann,a@x.org\n2,Bo,b@x.org", ""),
        ("sep=;\nCup, 2026;;\n;;\nNo;NAME;Fee\n1;Ann;2,50\n;;\n2;Bo;2,50", ""),
        ("Team\tName\nReds\tAnn\nReds\t\"Bo\"", ""),
        ("Players\n\nName,Note\nAnn,\"two\nlines\"\nName,Note\nBo,", ""),
        ("| Name | Fee |\n|---|--:|\n| Ann | 1 |\n| Bo | 2 |", ""),
        ("Spring cup\nEntrants:\nAnn\nBo", ""),
        ("Name,\nAnn,\nBo,", ""),
        ("Ann,\n\"Bo\",\n", ""),
        ("\tAnn\n\t'Bo'\t", ""),
        ("Who,Team\nAnn,Reds\nBo,Blues", "who"),
        ("Who,Team\nAnn,Reds\nBo,Blues", "1"),
        ("Cup,\nWho,Mail\nAnn,a@x.org\nBo,b@x.org", "1"),
        ("First name,Last name\nAnn,Lee\nBo,Ray", "1"),
        ("1\tAnn\n2\tBo", "2"),
        (r#"[{"Name": "Ann", "team": "Reds"}, {"name": "Bo"}]"#, ""),
        (r#"{"players": [{"who": "Ann"}, "Bo"]}"#, "who"),
        ("{\"name\": \"Ann\"}\n{\"name\": \"Bo\"}", ""),
    ] {
        assert_eq!(read(list, column).as_deref(), Ok("Ann|Bo"), "{list}");
    }
}

#[test]
fn names_that_look_like_a_table_are_names() {
    for (list, expected) in [
        ("Doe, A.\nRoe, B., Jr.", "Doe, A.|Roe, B., Jr."),
        ("Doe, A.,\nRoe, B.,", "Doe, A.|Roe, B."),
        ("Name\nDoe, A.\nRoe, B.", "Doe, A.|Roe, B."),
        ("A, B, C,\nD,", "A|B|C|D"),
        ("A\nB\nTeam\nC", "A|B|Team|C"),
        ("@ann.lee\n{EU} Bo", "@ann.lee|{EU} Bo"),
        ("a@x.org\nb@x.org", "a@x.org|b@x.org"),
    ] {
        assert_eq!(read(list, "").as_deref(), Ok(expected));
    }
}

#[test]
fn an_unclear_list_is_refused_with_its_cause() {
    for (list, column, words) in [
        ("Ann\t1\nBo\t2", "", "--column"),
        ("Ann,a@x.org", "", "--column"),
        ("Ann <a@x.org>\nBo <b@x.org>", "", "--column"),
        ("Ann,Player,a@x.org\nBo,Player,b@x.org", "", "--column"),
        ("Who;Rating\nAnn;1500\nBo;1400", "", "--column"),
        ("First name,Last name\nAnn,Lee\nBo,Ray", "", "--column"),
        ("Ann;Lee\nBo;Ray", "", "--column"),
        ("Name,Fee\nAnn,1\nBo,2\nTotal,3", "", "is a total"),
        ("// exported\n[{\"name\": \"Ann\"}]", "", "below other text"),
        (r#"[{"name": "Ann"}, {"name": null}]"#, "", "item 2"),
        ("Name,Fee", "", "no names under"),
        ("Name,Fee\nAnn,1\n,2", "", "name 2 is empty (line 3"),
        ("Name,Fee\nDoe, A.,1\nBo,2", "", "more cells than the header (line 2"),
        ("Name,Note\nAnn,\nBo,\"late\nCy,", "", "not closed (line 3"),
        ("Name,Fee\nAnn,1\nBo,2", "who", "no column is headed `who`"),
        ("Name,Fee\nAnn,1\nBo,2", "0", "no column 0"),
        (r#"[{"name": "Ann"}, {"id": 2}]"#, "", "item 2"),
        ("[{'name': 'Ann'}]", "", "not valid JSON"),
        ("A\nB\nC\nD\nE\nF\nBYE\nBYE", "", "two byes meet in match 4"),
        ("A\nBYE", "", "at least two"),
    ] {
        let error = read(list, column).unwrap_err().in_brief();
        assert!(error.contains(words), "{list}: {error}");
    }
}

#[test]
fn only_a_plain_list_may_have_a_very_long_line() {
    let line = vec!["A".repeat(200); 2048].join(",");
    assert_eq!(Roster::parse(&line, None).unwrap().entries.len(), 2048);
    assert!(read(&format!("Name,Note\n{line}"), "").unwrap_err().what().contains("256 KiB"));
}

#[test]
fn a_bye_stays_where_it_is_listed() {
    for (list, order, expected) in [
        ("A, B, bye, C", Order::Listed, "A|B|-|C"),
        ("['A', 'B', 'C', null]", Order::Listed, "A|B|C|-"),
        ("A, B, C, D, E, (bye)", Order::Listed, "A|-|B|-|C|D|E|-"),
        ("1, 2, 3, 4, 5, BYE, BYE, BYE", Order::Ranked, "1|-|4|5|2|-|3|-"),
    ] {
        assert_eq!(first_round(Roster::parse(list, None), order).as_deref(), Ok(expected));
    }
}

#[test]
fn arguments_may_be_one_list() {
    for (arguments, expected) in [
        ("['A', 'B C']", "A|B C"),
        ("[A,/B/C]", "A|B C"),
        ("A,/B/C", "A|B C"),
        ("[EU] A/B [x]", "[EU] A|B [x]"),
        ("Name/Doe, A.", "Name|Doe, A."),
    ] {
        let arguments: Vec<_> = arguments.split('/').map(String::from).collect();
        let roster = Roster::from_arguments(&arguments);
        assert_eq!(first_round(roster, Order::Listed).as_deref(), Ok(expected));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_text_makes_a_list_panic_or_pass_on_a_control_character(
        list in "([\\[\\]{'\",;\\\\ \t\nu0d8é“”\x1b]|Name|BYE|a@x\\.org){0,16}|.{0,16}",
        column in "|1|2|name",
    ) {
        let words = read(&list, &column).unwrap_or_else(|error| error.in_brief());
        prop_assert!(!words.contains(char::is_control));
    }
}

#[test]
fn the_public_reader_takes_each_line_as_it_stands() {
    assert_eq!(
        parse_names("\"Ace\"\n'Til'\nBo;\n[\"x\" y\n\"Doe, A.\"").unwrap(),
        ["\"Ace\"", "'Til'", "Bo;", "[\"x\" y", "Doe, A."]
    );
}
