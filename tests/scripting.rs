//! What scripts and bots rely on: `--live`, and the JSON of `check` and `levels`.

#[expect(dead_code, reason = "its `main` is for people")]
#[path = "../examples/bot.rs"]
mod bot;

use assert_cmd::Command;
use serde_json::{Value, json};

const BEAST: &str = env!("CARGO_BIN_EXE_beast");
const AMBUSH: &str = "tests/fixtures/format-1/recordings/ambush-1.toml";
const MAP: &str = "map = '''\n#####\n#O  #\n# ~ #\n#  H#\n#####'''\n";

/// The exit code, and each line of the output.
fn beast(args: &[&str], stdin: impl Into<Vec<u8>>) -> (i32, Vec<Value>) {
    let mut command = Command::new(BEAST);
    command.args(args).env("BEAST_HOME", "tests/fixtures/format-1").write_stdin(stdin);
    let output = command.output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    let values = lines.lines().map(|line| serde_json::from_str(line).unwrap());
    (output.status.code().unwrap(), values.collect())
}

fn live(stdin: impl Into<Vec<u8>>) -> Vec<Value> {
    let (code, answers) = beast(&["run", AMBUSH, "--live", "--moves", ""], stdin);
    assert_eq!(code, 0);
    answers
}

fn turns(answers: &[Value]) -> Value {
    answers.iter().map(|answer| answer["turns"].clone()).collect()
}

#[test]
fn the_example_bot_wins() {
    assert_eq!(bot::play(BEAST, "first-push").unwrap().status, "won");
}

#[test]
fn each_line_gets_one_answer_until_the_game_or_the_input_ends() {
    let answers = live("\u{feff}w\r\n\nR Q\nr, d, 5U\nW\n");
    assert_eq!(turns(&answers), json!([0, 1, 1, null, 3]));
    assert_eq!(answers[0]["creatures"], json!([{"x": 3, "y": 3, "kind": "beast"}]));
    assert_eq!(answers[3]["error"]["message"], "unknown move `Q`");
    assert_eq!(answers[3]["error"]["column"], 3);
    assert_eq!(answers[4]["status"], "won");
    assert_eq!(turns(&live("W")), json!([0, 1]));
}

#[test]
fn a_line_takes_turns_back_and_a_bad_one_changes_nothing() {
    let answers = live("WR\nundo\nundo 2\nundo two\nL\n UNDO 2 \nundo 0\nWRD\n");
    assert_eq!(turns(&answers), json!([0, 2, 1, null, null, 2, 0, 0, 3]));
    assert_eq!((&answers[2], &answers[6]), (&live("W")[1], &answers[0]));
    assert_eq!(answers[3]["error"]["kind"], "impossible");
    assert_eq!(answers[4]["error"]["column"], 6);
    assert_eq!(answers[8]["status"], "won");
}

#[test]
fn tried_moves_are_taken_back_even_if_they_end_the_game() {
    let answers = live("W\ntry RD\nTry 9W\ntry RQ\n\n");
    assert_eq!(turns(&answers), json!([0, 1, 3, 6, null, 1]));
    assert_eq!([&answers[2]["status"], &answers[3]["status"]], ["won", "dead"]);
    assert_eq!(answers[4]["error"]["column"], 6);
    assert_eq!(answers[5], answers[1]);
}

#[test]
fn a_position_gives_the_players_cell_and_the_hatching_turn() {
    let after = |moves: &str| {
        let level = format!("#####\n#O  #\n#  E#\n#####\nHatch: 3\nMoves: {moves}");
        let (_, end) = beast(&["run", "--stop", "--json"], level);
        json!([end[0]["player"], end[0]["hatch"]])
    };
    assert_eq!(after("R"), json!([{"x": 2, "y": 1}, 3]));
    assert_eq!(after("DWW"), json!([{"x": 1, "y": 2}, null]));
    assert_eq!(after("9W"), json!([null, null]));
}

#[test]
fn solve_gives_the_further_moves_and_the_whole_win() {
    for (given, further, all) in [
        ("WR", json!("D"), json!("WRD")),
        ("WRDUU", json!(""), json!("WRD")),
        ("9W", Value::Null, Value::Null),
    ] {
        let (_, out) = beast(&["solve", AMBUSH, "--json", "--moves", given], "");
        assert_eq!([&out[0]["moves"], &out[0]["all_moves"]], [&further, &all]);
    }
}

#[test]
fn a_binary_or_overlong_line_is_one_error_and_costs_no_turn() {
    let input = [b"\0\xff\n".to_vec(), vec![b'W'; 17 << 20], b"\nW\n".to_vec()].concat();
    assert_eq!(turns(&live(input)), json!([0, null, null, 1]));
}

#[test]
fn live_needs_standard_input_for_itself() {
    for rest in [&[][..], &["-"], &[AMBUSH, "--moves-file", "-"]] {
        assert_eq!(beast(&[&["run", "--live"], rest].concat(), MAP), (2, Vec::new()));
    }
}

#[test]
fn creatures_are_in_the_order_in_which_they_move_and_not_in_reading_order() {
    let level = "########\n#  #  H#\n#  #  E#\n#S ##  #\n#  #O  #\n########\nWW";
    let (_, end) = beast(&["run", "--stop", "--json"], level);
    let expected = json!([
        {"x": 5, "y": 2, "kind": "beast"},
        {"x": 6, "y": 2, "kind": "egg"},
        {"x": 2, "y": 4, "kind": "super"},
    ]);
    assert_eq!(end[0]["creatures"], expected);
    let (_, end) =
        beast(&["run", "--stop", "--json"], "######\n#   H#\n#E   #\n#O   #\n######\nWW");
    assert_eq!(end[0]["board"][2], "#E H #");
    assert_eq!(end[0]["creatures"][0], json!({"x": 3, "y": 2, "kind": "beast"}));
}

#[test]
fn only_check_with_par_fails_a_beaten_par_or_an_unwinnable_level() {
    for (level, code, search) in [
        (format!("{MAP}solution = 'WRD'"), 0, "optimal"),
        (format!("{MAP}solution = 'UWRD'"), 1, "optimal"),
        (format!("{MAP}solution = 'WRDW'"), 1, "optimal"),
        (MAP.to_owned(), 0, "optimal"),
        ("######\n#O H~#\n######".to_owned(), 1, "unwinnable"),
    ] {
        assert_eq!(beast(&["check", "-", "--json"], level.as_str()).0, 0, "{level}");
        let (exit, out) = beast(&["check", "-", "--json", "--par"], level.as_str());
        assert_eq!((exit, &out[0][0]["search"]["status"]), (code, &json!(search)), "{level}");
        assert_eq!(out[0][0]["status"], if code == 0 { "ok" } else { "failed" });
    }
}

#[test]
fn check_lists_a_refused_file_among_the_others() {
    let (code, out) = beast(&["check", "--json", "tests/fixtures/pack", "missing"], "");
    let statuses: Value =
        out[0].as_array().unwrap().iter().map(|it| it["status"].clone()).collect();
    assert_eq!((code, statuses), (2, json!(["ok", "invalid", "ok", "invalid"])));
    assert!(out[0][1]["level"].as_str().unwrap().ends_with("2-collapsed.txt"));
    assert_eq!(out[0][1]["error"]["line"], 2);
}

#[test]
fn levels_lists_what_its_table_does() {
    let (_, out) = beast(&["levels", "--json"], "");
    let first = out[0].as_array().unwrap().iter().find(|it| it["name"] == "first-push").unwrap();
    let level = beast::Level::builtin("first-push").unwrap();
    let rows: Vec<_> = level.start().rows().collect();
    let expected = json!({
        "name": "first-push", "title": level.name(), "width": rows[0].len(), "height": rows.len(),
        "beasts": 1, "par": level.solution().unwrap().len(), "best": null,
    });
    assert_eq!(*first, expected);
}
