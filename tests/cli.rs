//! The commands that need no screen, run as a user runs them.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

const AMBUSH: &str = "#####\n#O  #\n# ~ #\n#  H#\n#####\n";
const BEAST: &str = env!("CARGO_BIN_EXE_beast");

#[derive(Debug)]
struct Outcome {
    code: Option<i32>,
    out: String,
    err: String,
}

fn beast(args: &[&str], stdin: &str) -> Outcome {
    let mut command = Command::new(BEAST);
    command.args(args).env("BEAST_HOME", "tests/fixtures/format-1").write_stdin(stdin);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

#[track_caller]
fn succeeds(args: &[&str], stdin: &str) -> String {
    let outcome = beast(args, stdin);
    assert_eq!(outcome.code, Some(0), "{outcome:?}");
    outcome.out
}

#[test]
fn run_prints_the_verdict_and_nothing_else() {
    assert_eq!(succeeds(&["run"], &format!("{AMBUSH}WRD")), "2\n");
    assert_eq!(succeeds(&[], &format!("{AMBUSH}W")), "aHHHH!\n0\n");
    assert_eq!(succeeds(&["run", "-", "--stop"], &format!("{AMBUSH}W")), "0\n");
    assert_eq!(succeeds(&["run", "first-push", "--moves", "8R"], ""), "2\n");
    assert_eq!(succeeds(&["run", "First Push", "--moves-file", "-"], "\u{feff}4r\r\n4r"), "2\n");
}

#[test]
fn json_has_the_promised_fields() {
    let report = |args: &[&str], level: &str| -> Value {
        serde_json::from_str(&succeeds(&[&["run", "--json"], args].concat(), level)).unwrap()
    };
    let board = ["#####", "#   #", "# O #", "# ~ #", "#####"];
    let won = json!({
        "status": "won", "score": 2, "turns": 3, "beasts": 0, "board": board, "creatures": [],
        "player": {"x": 2, "y": 2}, "hatch": null
    });
    assert_eq!(report(&["--moves", "WRD"], AMBUSH), won);
    assert_eq!(report(&["--moves", "WRD", "--trace"], AMBUSH), won);
    assert_eq!(report(&[], AMBUSH)["status"], "dead");
    assert_eq!(report(&["--stop"], AMBUSH)["status"], "playing");
    assert_eq!(report(&["first-push"], "")["status"], "stalemate");
}

#[test]
fn an_arcade_recording_is_judged_and_checked_like_a_level() {
    let path = "tests/fixtures/format-1/recordings/arcade-t-1.toml";
    let mut report: Value = serde_json::from_str(&succeeds(&["run", path, "--json"], "")).unwrap();
    assert_eq!(report["board"].take().as_array().unwrap().len(), 23);
    assert_eq!(report["creatures"].take().as_array().unwrap().len(), 1);
    let expected = json!({
        "status": "dead", "score": 38, "turns": 352, "beasts": 1, "board": null,
        "letter": "T", "level": 2, "ticks": 10166, "scores": [33, 5], "lives": [0, 0],
        "creatures": null
    });
    assert_eq!(report, expected);
    assert_eq!(succeeds(&["run", path], ""), format!("aHHHH!\n{}\n", expected["score"]));
    assert!(succeeds(&["run", path, "--trace"], "").starts_with("tick 1\n####"));
    assert!(succeeds(&["check", path], "").contains("replays to a score"));
    let cut = fs::read_to_string(path).unwrap().replacen("30", "31", 9);
    assert!(beast(&["run"], &cut).err.contains("this recording is damaged"));
}

#[test]
fn trace_prints_the_map_after_every_turn() {
    assert_eq!(
        succeeds(&["run", "--trace"], "#####\n#O H#\n#####\nR"),
        "turn 1: R\n#####\n# OH#\n#####\n\nturn 2: W\n#####\n# H #\n#####\n\naHHHH!\n0\n"
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = std::process::Command::new(BEAST)
        .args(["run", "first-push", "--trace", "--moves", "1000000W"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 16]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_level_that_is_not_utf_8_needs_its_encoding_named() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("1.txt"), [b"Caf\xe9\n", AMBUSH.as_bytes()].concat()).unwrap();
    let export = ["export", folder.path().to_str().unwrap(), "--to", "toml"];
    assert!(beast(&export, "").err.contains("1.txt, line 1, column 4"));
    let file = folder.path().join("1.txt");
    let named = |path| ["export", path, "--to", "toml", "--encoding", "windows-1252"];
    assert!(succeeds(&named(file.to_str().unwrap()), "").contains("Café"));
    assert_eq!(beast(&named(export[1]), "").code, Some(2));
}

#[test]
fn a_refusal_has_its_kind_and_the_flag_that_gets_past_it() {
    let report: Value =
        serde_json::from_str(&beast(&["check", "-", "--json"], "map = 1").out).unwrap();
    assert_eq!(report[0]["error"]["kind"], "bad_value");
    let pack = format!("{AMBUSH}\n{AMBUSH}");
    for (args, stdin, flag) in [
        (&["run"][..], pack.as_str(), "`--level N`"),
        (&["bracket"], "Gracz,Klub\nAnn,South\nBo,North", "`--column N`"),
        (&["bracket"], "Ann\nPlayers\nBo", "`--every-line`"),
        (&["bracket", "--open", "LICENSE"], "", "`--file`"),
        (&["export", "first-push", "--to", "challenge", "--moves", "7R"], "", "`--moves`"),
        (&["run", "https://example.org/#daily/2026-13-01"], "", "link is damaged"),
        (&["export", "first-push", "--to", "gif"], "", "`--moves`"),
    ] {
        let outcome = beast(args, stdin);
        assert!(outcome.code == Some(2) && outcome.err.contains(flag), "{outcome:?}");
    }
}

#[test]
fn export_replaces_a_file_only_by_force() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("mine.txt");
    fs::write(&path, AMBUSH).unwrap();
    let export = ["export", "first-push", "-o", path.to_str().unwrap()];
    assert!(beast(&export, "").err.contains("--force"));
    assert_eq!(fs::read_to_string(&path).unwrap(), AMBUSH);
    succeeds(&[&export[..], &["--force"]].concat(), "");
    assert!(fs::read_to_string(&path).unwrap().contains("First Push"));
}

#[test]
fn a_challenge_opens_as_a_code_or_a_link_and_no_command_shows_its_moves() {
    let code = succeeds(&["export", "-", "--to", "challenge", "--moves", "ULRD WW"], AMBUSH);
    let link = format!("https://example.org/#{}.", code.trim().replace(':', "%3A"));
    for level in [code.trim(), &link] {
        assert_eq!(succeeds(&["run", level, "--moves", "WRD"], ""), "2\n");
        assert_eq!(succeeds(&["run", level, "--stop"], ""), "0\n");
        assert!(succeeds(&["check", level], "").contains("no solution"));
        for form in ["toml", "plain", "code"] {
            let bare = succeeds(&["export", "-", "--to", form], AMBUSH);
            assert_eq!(succeeds(&["export", level, "--to", form], ""), bare);
        }
        for form in ["gif", "challenge"] {
            assert_eq!(beast(&["export", level, "--to", form], "").code, Some(2));
        }
    }
    assert_eq!(succeeds(&["run", "#first-push", "--moves", "8R"], ""), "2\n");
    let pack = format!("Pack: Cellars\n\nOne\n{AMBUSH}WRD\n\nTwo\n{AMBUSH}");
    let code = succeeds(&["export", "-", "--to", "challenge"], &pack);
    let file = succeeds(&["export", code.trim(), "--to", "toml"], "");
    assert!(file.contains("Cellars") && file.contains("Two") && !file.contains("WRD"), "{file}");
}

#[test]
fn a_backup_is_restored_whole_or_not_at_all() {
    let (backup, home) = (succeeds(&["backup", "-"], ""), TempDir::new().unwrap());
    let restore = |text: &str| {
        let mut command = Command::new(BEAST);
        command.args(["restore", "-"]).env("BEAST_HOME", home.path()).write_stdin(text).assert()
    };
    restore(&backup[..backup.len() - 9]).code(2);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    restore(&backup).success();
    assert!(home.path().join("bests/7da24340c5053fd4.toml").is_file());
    restore(&backup).success().stdout("Nothing in the backup is new here.\n");
}

#[test]
fn bad_usage_exits_2_with_a_remedy_and_no_output() {
    for (args, words) in [
        (&["chek"][..], "did you mean `check`"),
        (&["play", "frist-push"], "did you mean `first-push`"),
        (&["run", "tests/fixtures/pack/1-nugde.txt"], "1-nudge.txt`"),
        (&["export", "first-push", "-o", "x.png"], "does not say what to make"),
        (&["export", "first-push", "--to", "gif"], "no moves"),
        (&["run", "first-push", "--encoding", "klingon"], "windows-1252"),
        (&["run", "tests/fixtures/pack"], "a pack of 3 levels"),
        (&["run", "tests/fixtures/pack/2-collapsed.txt"], "2-collapsed.txt, line 2, column 4"),
        (&["run", "first-push", "--moves", "RQ"], "--moves, line 1, column 2"),
        (&["run", "-", "--moves-file", "-"], "cannot both"),
        (&["run", "first-push", "--moves-file", "-"], "empty"),
        (&["run", "--moves", "R", "--moves-file", "x"], "cannot be used with"),
        (&["play", "first-push"], "needs a terminal"),
        (&["play", "levels", "--moves", "R"], "not for a pack"),
        (&["first-push", "--theme", "emojy"], "did you mean `emoji`"),
        (&["first-push", "--speed", "NaN"], "from 0.01 up"),
        (&["--theme", "ascii", "levels"], "go after the command"),
        (&["--skip", "play", "first-push"], "go after the command"),
        (&["--\x1b[2J"], "unexpected argument"),
        (&["run", "\x1b[2J"], "no such file"),
        (&[], "needs a terminal"),
        (&["generate", "--size", "5x5", "--beasts", "50"], "cannot hold 50"),
        (&["generate", "--size", "4x1001"], "from 5 to 1,000"),
        (&["solve", "first-push", "--threads", "0"], "--threads"),
        (&["daily", "2027-02-29"], "YYYY-MM-DD"),
        (&["arcade"], "needs a terminal"),
        (&["arcade", "AB"], "from A to Z"),
        (&["arcade", "--speed", "99"], "50%, 75%"),
        (&["arcade", "H", "--daily"], "cannot be used with"),
        (&["E", "--speed", "50"], "beast arcade --help"),
        (&["arcade", "--players", "3"], "--players"),
        (&["edit"], "needs a terminal"),
        (&["completions", "sh"], "bash"),
        (&["bracket"], "needs a terminal"),
        (&["bracket", "A"], "at least two"),
        (&["bracket", "A", "B", "--ranked", "--shuffle"], "cannot be used with"),
        (&["bracket", "--open", "tests/fixtures/pack/1-nudge.txt"], "not a saved bracket"),
        (&["crease", "1", "-2"], "`-2` is negative"),
        (&["crease", "[0, 1, 2] - 7560"], "`- 7560` comes after"),
        (&["crease", "[0, 1"], "not closed"),
        (&["crease", "1", "2", "--time", "-1"], "from 0 up"),
    ] {
        let outcome = beast(args, "");
        assert_eq!((outcome.code, outcome.out.as_str()), (Some(2), ""), "{args:?}");
        assert!(outcome.err.contains(words) && !outcome.err.contains('\x1b'), "{outcome:?}");
    }
}

#[test]
fn check_reports_every_file_and_exits_as_the_worst() {
    let pack = TempDir::new().unwrap();
    let add = |name: &str, solution: &str| {
        let level = format!("map = '''\n{AMBUSH}'''\nsolution = '{solution}'");
        fs::write(pack.path().join(name), level).unwrap();
        beast(&["check", pack.path().to_str().unwrap()], "")
    };
    assert_eq!(add("10.toml", "WRD").code, Some(0));
    assert_eq!(add("2.toml", "WWDW").code, Some(1));

    let outcome = add("1.toml", "Q");
    let lines: Vec<_> = outcome.out.lines().collect();
    assert_eq!((outcome.code, lines.len()), (Some(2), 2));
    assert!(outcome.err.contains("1.toml, line 8"), "{outcome:?}");
    assert!(lines[0].ends_with("2.toml: the solution does not win: the player dies on turn 4"));
    assert!(lines[1].ends_with("10.toml: the solution wins in 3 moves"));
}

#[test]
#[cfg(windows)]
fn a_wildcard_is_expanded_where_the_shell_does_not() {
    let checked = succeeds(&["check", "levels/1-first-steps/*.toml"], "");
    assert_eq!(checked.lines().count(), fs::read_dir("levels/1-first-steps").unwrap().count());
    assert!(beast(&["check", "levels/*.nothing"], "").err.contains("no such file"));
}

#[test]
fn the_manual_page_and_the_completions_know_every_command() {
    let (man, bash) = (succeeds(&["man"], ""), succeeds(&["completions", "bash"], ""));
    assert!(man.contains(".TH beast 1") && man.contains("BEAST_HOME"));
    for command in ["play", "resume", "edit", "arcade", "crease"] {
        assert!(man.contains(&format!(".SH \"BEAST {}\"", command.to_uppercase())), "{command}");
        assert!(bash.contains(&format!("beast,{command})")), "{command}");
    }
}

#[test]
fn levels_lists_names_that_play_accepts() {
    let listing = succeeds(&["levels"], "");
    let names = listing.lines().skip(1).map(|row| row.split(' ').next().unwrap());
    let checked = succeeds(&["check"].into_iter().chain(names).collect::<Vec<_>>(), "");
    assert_eq!(checked.lines().count(), succeeds(&["check", "levels"], "").lines().count());
}

#[test]
fn a_bracket_repeats_by_the_seed_that_it_reports() {
    let first = beast(&["bracket", "--shuffle"], "A\nB\nC\nD\nE\nA\n");
    let (warning, seed) = first.err.trim().split_once("\nseed ").unwrap();
    assert!(warning.contains("share the name `A`"), "{first:?}");
    assert_eq!(
        succeeds(&["bracket", "--shuffle", "--seed", seed, "A", "B", "C", "D", "E", "A"], ""),
        first.out
    );
}

#[test]
fn a_bracket_as_json_has_null_for_a_bye() {
    let report: Value = serde_json::from_str(&succeeds(
        &["bracket", "--json", "--seed", "7", "--file", "-"],
        "A, B, C",
    ))
    .unwrap();
    assert_eq!(report, json!({"seed": 7, "rounds": [["A", null, "B", "C"], ["A", "B"], ["B"]]}));
}

#[test]
fn a_bracket_stored_in_format_1_prints_as_it_stands_by_path_or_title() {
    let expected = "\
_Ann___
       \\_Ann_
_(bye)_/     \\
              \\_?_
_Bo____       /
       \\_Cy__/
_Cy____/
";
    for word in ["tests/fixtures/format-1/brackets/office-cup-1.toml", "office cup", "office-cup-1"]
    {
        assert_eq!(succeeds(&["bracket", "--open", word], ""), expected);
    }
}

#[test]
fn crease_prints_the_reward_and_its_steps() {
    assert_eq!(succeeds(&["crease"], "[0; 1; 2; 3]\r\n"), "9\n");
    assert_eq!(succeeds(&["crease", "--steps", "2", "3"], ""), "6\ncrease 1 *\n");
}

#[test]
fn crease_out_of_time_prints_its_best_and_exits_1() {
    let outcome = beast(&["crease", "--time", "0"], "2 3 1 1 2");
    assert_eq!((outcome.code, outcome.out.as_str()), (Some(1), "16\n"));
    assert!(outcome.err.contains("not proved"), "{outcome:?}");
}

#[test]
fn solve_searches_on_from_given_moves() {
    assert_eq!(succeeds(&["solve", "first-push", "--moves", "5R"], ""), "RRR\n");
    let lost = beast(&["solve", "sandwich", "--moves", "99W"], "");
    assert!(lost.out.is_empty() && lost.err.contains("it is lost") && lost.code == Some(1));
}

#[test]
fn solve_prints_a_win_or_exits_1() {
    assert_eq!(succeeds(&["solve", "first-push", "--threads", "3"], ""), "RRRRRRRR\n");
    for (args, level, code, report) in [
        (
            &["-"][..],
            "#####\n#O~H#\n#####\nWWW",
            0,
            json!({"status": "optimal", "moves": "R", "at_least": 1}),
        ),
        (
            &["-"],
            "######\n#O~#H#\n######",
            1,
            json!({"status": "unwinnable", "moves": null, "at_least": null}),
        ),
        (
            &["-", "--time", "0"],
            "######\n#O~ E#\n######",
            1,
            json!({"status": "unknown", "moves": null, "at_least": 2}),
        ),
    ] {
        let outcome = beast(&[&["solve", "--json"], args].concat(), level);
        assert_eq!(
            (outcome.code, serde_json::from_str::<Value>(&outcome.out).unwrap()),
            (Some(code), report)
        );
    }
}

#[test]
fn a_generated_level_passes_check_and_its_note_makes_it_again() {
    let level = succeeds(&["generate", "--size", "10x8"], "");
    assert!(succeeds(&["check", "-"], &level).contains("the solution wins"));
    let command = level.split_once(": beast ").unwrap().1.split('"').next().unwrap();
    assert_eq!(succeeds(&command.split(' ').collect::<Vec<_>>(), ""), level);
}

#[test]
fn a_room_passes_check_and_its_note_makes_it_again() {
    let level = succeeds(&["generate", "--room", "--seed", "1", "--difficulty", "easy"], "");
    assert!(succeeds(&["check", "-"], &level).contains("the solution wins"));
    let command = level.split_once(": beast ").unwrap().1.split('"').next().unwrap();
    assert_eq!(succeeds(&command.split(' ').collect::<Vec<_>>(), ""), level);
}

#[test]
fn a_twist_is_printed_with_its_eggs_and_its_solution() {
    let level = succeeds(&["daily", "2027-01-11", "--twist", "--print"], "");
    assert!(level.contains("Twist 2027-01-11") && level.contains("hatch = "), "{level}");
    assert!(succeeds(&["check", "-"], &level).contains("the solution wins"));
}

#[test]
fn a_daily_room_is_printed_with_its_solution() {
    let level = succeeds(&["daily", "2026-12-21", "--print"], "");
    assert!(level.contains("Daily 2026-12-21") && level.contains("RRDDLU"), "{level}");
    assert!(succeeds(&["check", "-"], &level).contains("the solution wins"));
}

#[test]
fn a_walkover_is_marked_in_the_drawing_and_the_json() {
    let args = ["bracket", "--open", "tests/fixtures/format-3/brackets/league-1.toml", "--json"];
    assert!(succeeds(&args[..3], "").contains("_Bo (withdrew)_"));
    assert!(succeeds(&args, "").contains(r#""withdrawals":[{"round":1,"slot":0}]"#));
}

#[test]
fn every_line_settles_a_table_without_a_header() {
    let (args, table) = (["bracket", "--column", "2", "--every-line"], "Lee,Ann\nRay,Bo\n");
    assert!(beast(&args[..3], table).err.contains("`Ann` could be a heading"));
    assert!(beast(&args, table).out.starts_with("_Ann_"));
}

#[test]
fn a_table_says_which_column_was_read() {
    let outcome = beast(&["bracket", "--seed", "1"], "No,Team\n1,Reds\n2,Blues\n");
    assert!(outcome.out.starts_with("_Reds_") && outcome.err.contains("column `Team`"));
}

#[test]
fn crease_prints_json_and_follows_a_list_of_folds() {
    let json = succeeds(&["crease", "--json", "2", "3"], "");
    assert_eq!(json, "{\"reward\":\"6\",\"proved\":true,\"folds\":[\"crease 1 *\"]}\n");

    let args = ["crease", "--folds", "-", "2 1 1 2"];
    assert_eq!(succeeds(&args, "Crease 2 *\r\n\r\n1+\r\n"), "5\n");
    assert_eq!(succeeds(&args, &succeeds(&["crease", "--steps", "2 1 1 2"], "")), "9\n");
    for (list, cause) in [
        ("crease 2 +", "leave 2 cells"),
        ("crease 2 +\ncrease 2 +", "now has 2 cells"),
        ("crease 2 -", "not a fold"),
        ("9\ncrease 2 +\ncrease 1 +", "give 6"),
    ] {
        assert!(beast(&args, list).err.contains(cause), "{list}");
    }
}
