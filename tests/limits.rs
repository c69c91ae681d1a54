//! Each limit, from just below and just above, with memory capped at 1 GiB.

#![cfg(target_os = "linux")]

use std::fs;
use std::process::Command;

use tempfile::TempDir;

const MIB: usize = 1 << 20;
const SMALLEST: &str = "#####\n#O~H#\n#####\n";

/// Runs `beast` with these arguments, in which `$FILE` holds `contents`.
fn capped(args: &str, contents: &str) -> (Option<i32>, String, String) {
    let home = TempDir::new().unwrap();
    let file = home.path().join("input.txt");
    fs::write(&file, contents).unwrap();
    let output = Command::new("sh")
        .args(["-c", &format!("ulimit -v {MIB}; exec \"$0\" {args}"), env!("CARGO_BIN_EXE_beast")])
        .env("FILE", file)
        .env("BEAST_HOME", home.path())
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[track_caller]
fn is_refused(args: &str, contents: &str, limit: &str) {
    let (code, out, err) = capped(args, contents);
    assert!(code == Some(2) && out.is_empty() && err.contains(limit), "{args}: {code:?} {err}");
}

/// `input` makes something of a given size.
#[track_caller]
fn holds(args: &str, most: usize, limit: &str, input: impl Fn(usize) -> String) {
    let (code, _, err) = capped(args, &input(most));
    assert_eq!(code, Some(0), "{args}: {err}");
    is_refused(args, &input(most + 1), limit);
}

fn room(columns: usize, rows: usize) -> String {
    let (wall, inside) = ("#".repeat(columns), " ".repeat(columns - 3));
    format!("{wall}\n#O{inside}#\n{}{wall}\n", format!("#H{inside}#\n").repeat(rows - 3))
}

#[test]
fn a_file() {
    let padded = |size: usize| format!("{SMALLEST}R{}", " ".repeat(size - SMALLEST.len() - 1));
    holds("run \"$FILE\"", 16 * MIB, "16 MiB", padded);
    holds("run < \"$FILE\"", 16 * MIB, "16 MiB", padded);
}

#[test]
fn a_map() {
    holds("run --stop \"$FILE\"", 1000, "1,000 x 1,000", |columns| room(columns, 1000));
    holds("run --stop \"$FILE\"", 1000, "1,000 x 1,000", |rows| {
        format!("map = '''\n{}'''", room(1000, rows))
    });
    is_refused("run \"$FILE\"", &format!("4000000000 4000000000\n{SMALLEST}"), "1,000 x 1,000");
    is_refused("edit \"$FILE\"", &room(1001, 4), "1,000 x 1,000");
}

#[test]
fn a_pack() {
    let pack = |levels: usize| format!("{SMALLEST}\n").repeat(levels);
    holds("check \"$FILE\"", 1000, "1,000 levels", pack);
    // The reader stops at a million rows, and must still tell which limit was passed.
    is_refused("check \"$FILE\"", &pack(400_000), "1,000 levels");
    is_refused("check \"$FILE\"", &room(4, 1_200_000), "line 1001,");
}

#[test]
fn a_move_list() {
    holds("run \"$FILE\"", 10_000_000, "10,000,000", |moves| {
        format!("{SMALLEST}{}", "R".repeat(moves))
    });
    holds("run first-push --moves-file \"$FILE\"", 10_000_000, "10,000,000", |moves| {
        format!("8R {}W", moves - 8)
    });
}

#[test]
fn a_bracket() {
    let args = "bracket --file \"$FILE\"";
    holds(args, 4096, "4,096", |entrants| {
        (0..entrants).map(|number| format!("N{number}\n")).collect()
    });
    holds(args, 200, "200", |columns| format!("{}\nB", "A".repeat(columns)));
}

#[test]
fn a_strip() {
    holds("crease < \"$FILE\"", 64, "64", |cells| "2 ".repeat(cells));
    holds("crease < \"$FILE\"", 100, "100", |digits| format!("{} 2", "9".repeat(digits)));
}

#[test]
fn endless_input() {
    for args in [
        "run /dev/zero",
        "run < /dev/zero",
        "check /dev/zero",
        "solve /dev/zero",
        "play /dev/zero",
        "run first-push --moves-file /dev/zero",
        "play first-push --theme /dev/zero",
        "bracket --file /dev/zero",
        "bracket --open /dev/zero",
        "crease < /dev/zero",
    ] {
        is_refused(args, "", "16 MiB");
    }
    is_refused("edit /dev/zero", "", "not an ordinary file");
}
