use proptest::prelude::*;

use super::document::Document;
use super::*;
use crate::base::text::{self, Error};
use crate::testing::{ambush, any_moves, any_wild_level, scratch_store, seeded};
use crate::{Move, Status};

const MAP: &str = "#####\n#O  #\n# ~ #\n#  H#\n#####\n";

fn read(bytes: &[u8]) -> Result<Level, Error> {
    text::Encoding::UTF_8.read(bytes)?.parse()
}

/// Ways to type a plain level, each of which can follow the ones before it.
const HABITS: [fn(String) -> String; 13] = [
    |text| text.replace("#O  #", "#o..#").replace('H', "h"),
    |text| text.replace("WRD", "1w, R\nd"),
    |text| format!("Café\n{text}"),
    |text| format!("## Level 3 ##\n{text}"),
    |text| text.replace("# ~ #\n", "; a comment ##\n# ~ #\n") + "; the end\n",
    |text| format!("```text\n{text}```\n"),
    |text| format!("~~~\n{text}~~~\n"),
    |text| text.replace('\n', "\n\n"),
    |text| text.replace('\n', " \t\n"),
    |text| text.replace('\n', "\n\t  "),
    |text| format!("    {text}"),
    |text| text.replace(' ', "\u{a0}"),
    |text| text.trim_end().to_owned(),
];

const ENCODINGS: [fn(&str) -> Vec<u8>; 4] = [
    |text| text.into(),
    |text| format!("\u{feff}{text}").into(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
];

fn any_saving() -> impl Strategy<Value = (&'static str, usize)> {
    (prop::sample::select(&["\n", "\r\n", "\r"][..]), 0..ENCODINGS.len())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1024, ..seeded() })]

    #[test]
    fn a_plain_level_reads_the_same_however_it_is_saved(
        header in prop::sample::select(
            &["", "5 5\n", "5x5\n", "5 X 5\n", "5,5\n", "5\t5\n", "5×5\n"][..],
        ),
        habits in prop::sample::subsequence(&HABITS[..], 0..=HABITS.len()),
        (line_end, encoding) in any_saving(),
    ) {
        let text = habits.iter().fold(format!("{header}{MAP}WRD\n"), |text, habit| habit(text));
        let level = read(&ENCODINGS[encoding](&text.replace('\n', line_end))).unwrap();
        let clean = ambush("WRD");
        prop_assert_eq!((level.board(), level.moves()), (clean.board(), clean.moves()));
    }

    #[test]
    fn a_toml_level_reads_the_same_however_it_is_saved(
        habits in prop::sample::subsequence(&HABITS[5..], 0..=HABITS.len() - 5),
        (line_end, encoding) in any_saving(),
    ) {
        let clean = format!("name = 'Café du coin'\nmap = '''\n{MAP}'''\nmoves = 'WRD'\n");
        let text = habits.iter().fold(clean.clone(), |text, habit| habit(text));
        prop_assert_eq!(read(&ENCODINGS[encoding](&text.replace('\n', line_end))), clean.parse());
    }

    #[test]
    fn no_text_makes_a_parser_panic_or_reaches_the_terminal(
        original in prop::sample::select(
            vec![format!("T\n5 5\n{MAP}2WRD"), ambush("WRD").to_toml()],
        ),
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), 0..4usize,  "[#~HO0-9 \t\r\n;='\"\\\\`é日\x1b]{0,3}|."),
            0..6,
        ),
        noise in prop::collection::vec(any::<u8>(), 0..40),
    ) {
        let mut text: Vec<char> = original.chars().collect();
        for (index, removed, inserted) in edits {
            let at = index.index(text.len());
            text.splice(at..text.len().min(at + removed), inserted.chars());
        }
        let text: String = text.into_iter().collect();
        let shown = [
            text.parse::<Level>().map(|level| level.to_toml()),
            read(&noise).map(|level| level.to_toml()),
            parse_moves(&text).map(spell),
        ];
        for words in shown.map(|outcome| outcome.unwrap_or_else(|error| error.to_string())) {
            prop_assert!(!words.contains(|c: char| c.is_control() && c != '\n'), "{words:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn a_saved_recording_replays_to_the_same_position(
        level in any_wild_level(), moves in any_moves(), name in ".{0,12}",
    ) {
        let mut played = level.start();
        played.play_all(&moves);
        let title = tidy_line(&text::normalise(&name));
        let recording = Level(Document { name: title, moves, ..level.0 });
        let (_home, store) = scratch_store();

        let opened = Level::load(store.save_recording(&name, &recording).unwrap()).unwrap();
        let mut replayed = opened.start();
        replayed.play_all(opened.moves());
        prop_assert_eq!((replayed, opened), (played, recording));
    }
}

#[test]
fn each_refusal_gives_place_cause_and_remedy() {
    let with_row = |row: &str| MAP.replace("# ~ #", row);
    let toml = |rest: &str| format!("map = '''\n{MAP}'''\n{rest}");
    for (source, place, words) in [
        (with_row("# ~#"), Some((3, 4)), &["4 tiles wide", "5 wide", "collapse"][..]),
        (with_row("# ~  #"), Some((3, 6)), &["6 tiles wide", "5 wide"]),
        (with_row("# ~  "), Some((3, 4)), &["column 5 of row 3", "all wall"]),
        (with_row("  ~ #"), Some((3, 3)), &["column 1 of row 3", "all wall"]),
        (with_row("# ~ ~"), Some((3, 5)), &["column 5 of row 3", "all wall"]),
        (with_row("~~~~~"), Some((3, 1)), &["column 1 of row 3", "all wall"]),
        (with_row("#\t~ #"), Some((3, 2)), &["tabs have no fixed width"]),
        (with_row("# % #"), Some((3, 3)), &["`%`", "`~` block"]),
        (with_row("# О #"), Some((3, 3)), &["U+041E"]),
        (with_row("# O #"), Some((3, 3)), &["2 players", "column 2 of row 2; column 3 of row 3"]),
        (MAP.replace('O', " "), Some((1, 1)), &["no player"]),
        (MAP.replace('O', "0"), Some((2, 2)), &["the letter `O`"]),
        (MAP.replacen("#####", "##%##", 1), Some((1, 3)), &["`%`"]),
        (MAP.replacen("#####", "##%###", 1), Some((1, 3)), &["`%`"]),
        (MAP.replacen("#####", "## ##", 1), Some((1, 3)), &["column 3 of row 1"]),
        (MAP.replace("H#\n#####", "H#\n##%##"), Some((5, 3)), &["`%`"]),
        (
            "3 5\n#####\n#O~H#\n#####".into(),
            Some((1, 1)),
            &["3 x 5", "5 x 3", "columns come first"],
        ),
        (format!("5 7\n{MAP}"), Some((1, 1)), &["5 x 7", "5 x 5"]),
        (format!("{MAP}WRQ"), Some((6, 3)), &["`Q`", "W (wait)"]),
        (format!("{MAP}W 3 R"), Some((6, 3)), &["right before its letter"]),
        (format!("{MAP}0R"), Some((6, 1)), &["at least 1"]),
        (format!("{MAP}# my win"), Some((6, 1)), &["starts with `;`"]),
        (format!("Map = '''\n{MAP}'''"), Some((1, 1)), &["did you mean `map`"]),
        (format!("9 9\n5 5\n{MAP}"), Some((1, 1)), &["9 x 9"]),
        (format!("5 5\nWRD\n{MAP}"), Some((2, 1)), &["above the map", "`Moves:`"]),
        (MAP.replacen('\n', " ; top wall\n", 1), Some((1, 7)), &["`;`"]),
        ("format = 4\nboard = 1".into(), Some((1, 10)), &["format 4"]),
        (toml("").replace('~', "%"), Some((4, 3)), &["`%`"]),
        (toml("moves = 'WRQ'"), Some((8, 12)), &["`Q`"]),
        (toml("soluton = 'R'"), Some((8, 1)), &["did you mean `solution`"]),
        (toml("shiny = 1\nformat = 4"), Some((9, 10)), &["format 4", "newer version"]),
        (toml("name = 1984"), Some((8, 8)), &["`name` must be text"]),
        (toml("name = “A”"), Some((8, 8)), &["straight quotes"]),
        (toml("hatch = -1"), Some((8, 9)), &["whole number"]),
        ("map = ''".into(), Some((1, 7)), &["map is empty"]),
        (" \n".into(), None, &["empty"]),
        ("a poem".into(), None, &["no map"]),
        ("PK\x03\x04\0".into(), None, &["binary"]),
    ] {
        let error = read(source.as_bytes()).unwrap_err();
        assert_eq!(error.line().zip(error.column()), place, "{error}");
        assert!(words.iter().all(|word| error.to_string().contains(word)), "{error}");
    }
}

#[test]
fn each_refusal_has_its_kind() {
    use crate::ErrorKind::*;
    for (source, kind) in [
        (" ".to_owned(), Empty),
        ("a poem".to_owned(), WrongContents),
        ("PK\0".to_owned(), WrongContents),
        (MAP.replace('O', " "), BadMap),
        (format!("{MAP}WRQ"), BadMove),
        (format!("{MAP}99999999W"), TooLarge),
        (format!("{MAP}\n{MAP}"), NeedsLevel),
        (format!("A\n{MAP}\nDUD\n{MAP}W"), Ambiguous),
        (format!("{MAP}Hatch: soon"), BadValue),
        ("map = ".to_owned(), BadSyntax),
        ("map = 1".to_owned(), BadValue),
        ("format = 9".to_owned(), NewerFormat),
        (ambush("").to_code()[..30].to_owned(), Damaged),
    ] {
        assert_eq!(read(source.as_bytes()).unwrap_err().kind(), kind, "{source}");
    }
    assert_eq!(read(b"\xe9").unwrap_err().kind(), BadEncoding);
    assert_eq!(Level::load("no/such/level").unwrap_err().kind(), NotFound);
}

#[test]
fn the_limits_are_exact() {
    let room = |columns: usize, rows: usize| {
        let wall = "#".repeat(columns) + "\n";
        let row = format!("#{}#\n", " ".repeat(columns - 2));
        format!("{wall}{}{}{wall}", row.replacen(' ', "O", 1), row.repeat(rows - 3))
            .parse::<Level>()
    };
    assert_eq!(room(1000, 1000).unwrap().start().rows().count(), 1000);
    for refused in [room(1001, 3), room(3, 1001), format!("5 1001\n{MAP}").parse()] {
        assert!(refused.unwrap_err().what().contains("1,000 x 1,000"));
    }
    let sprawling = format!("map = [{}]", "1,".repeat(100_000)).parse::<Level>();
    assert!(sprawling.unwrap_err().what().contains("200,000"));
    assert_eq!(parse_moves("9999999W R").unwrap().len(), 10_000_000);
    assert!(parse_moves("9999999W RR").unwrap_err().what().contains("10,000,000"));
}

#[test]
fn titles_become_the_name_and_the_note() {
    let level: Level = format!("# Level\x1b 3\n=====\nMind the\ngap\n5 5\n{MAP}").parse().unwrap();
    assert_eq!((level.name(), level.note()), (Some("Level\u{fffd} 3"), Some("Mind the gap")));
    assert_eq!(format!("-1 in C#\n{MAP}").parse::<Level>().unwrap().name(), Some("-1 in C#"));
}

#[test]
fn the_fingerprint_is_of_the_map_and_hatch_alone_and_never_changes() {
    const AMBUSH: u64 = 0x7da2_4340_c505_3fd4;
    let fingerprint = |source: String| source.parse::<Level>().unwrap().fingerprint();
    assert_eq!(fingerprint(format!("Title\n{}R", MAP.replace(' ', "."))), AMBUSH);
    assert_eq!(fingerprint(format!("map = '''\n{MAP}'''\nhatch = 40")), AMBUSH);
    assert_ne!(fingerprint(format!("map = '''\n{MAP}'''\nhatch = 41")), AMBUSH);
}

#[test]
fn no_level_after_the_tutorial_falls_to_waiting_or_to_one_held_key() {
    for builtin in Builtin::all().into_iter().skip(5) {
        let mut waited = builtin.load().unwrap().start();
        for _ in 0..=20 {
            for held in Move::ALL {
                assert_ne!(waited.clone().play_all(&[held; 100]), Status::Won, "{}", builtin.name);
            }
            waited.play(Move::Wait);
        }
    }
}

#[test]
fn every_built_in_level_has_a_name_a_note_and_a_win() {
    let levels: Vec<_> =
        Builtin::all().into_iter().map(|builtin| builtin.load().unwrap()).collect();
    let basic = levels
        .iter()
        .filter(|level| !level.start().to_string().contains(['S', 'E', 'X', '*']))
        .count();
    assert!(basic >= 30 && levels.len() - basic >= 10);
    for builtin in Builtin::all() {
        let level = builtin.load().unwrap();
        assert_eq!(Builtin::find(level.name().unwrap()), Some(builtin));
        assert!(level.note().is_some(), "{}", builtin.name);

        let mut game = level.start();
        assert_eq!(game.play_all(level.solution().unwrap()), Status::Won, "{}", builtin.name);
        assert_eq!(Some(game.turns()), level.par(), "{}", builtin.name);
        assert_eq!(level.start().play_all(level.moves()), Status::Playing, "{}", builtin.name);
    }
}
