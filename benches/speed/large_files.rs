//! Files at the limits: the largest pack of fields, and the largest texts.

use std::fs;
use std::path::Path;

use crate::session::Session;
use crate::{Outcome, RUNS, Row, median, shown, siege, timed, typical};

const MAX_BYTES: usize = 16 << 20;
const ROOM: &str = "#####\n#O~H#\n#####\n";
/// Unlike the key's usual byte, this cannot be the start of a longer sequence, so it has no wait.
const ESC: &str = "\x1b[27u";

pub fn pack(folder: &Path) -> Outcome<Vec<Row>> {
    let field = siege(40, 23, 0);
    let map = field.trim_start_matches(|symbol| symbol != '#');
    let plain = (1..=1000).map(|number| format!("Title: Cellar-{number}\n{field}"));
    let toml = (1..=1000)
        .map(|number| format!("[[level]]\nname = 'Cellar-{number}'\nmap = '''\n{map}'''\n"));
    Ok(vec![
        ("A pack of 1,000 full fields", browse(&folder.join("pack.txt"), plain.collect())?),
        ("The same in TOML", browse(&folder.join("pack.toml"), toml.collect())?),
    ])
}

fn browse(path: &Path, pack: String) -> Outcome<String> {
    fs::write(path, pack)?;
    let mut times = [const { Vec::new() }; 3];
    for _ in 0..RUNS {
        let mut list = Session::beast(&[path.to_str().ok_or("the folder's name is not text")?])?;
        times[0].push(list.opening);
        list.press("\r")?;
        times[1].push(list.press_until(ESC, "-12")?);
        times[2].push(list.press_until("c", "Share")?);
    }
    let [open, back, share] = times.map(median).map(shown);
    Ok(format!("{open} to open, {back} back to its list, {share} to Share"))
}

/// As many times `line` as fit in a file between `start` and `end`.
fn filled(start: &str, line: &str, end: &str) -> String {
    [start, &line.repeat((MAX_BYTES - start.len() - end.len()) / line.len()), end].concat()
}

pub fn checking(folder: &Path) -> Outcome<Vec<Row>> {
    let path = folder.join("full.txt");
    // Blanks keep the moves within their own limit.
    let moves = format!("{:68}\n", "RRWLL".repeat(8));
    let fenced = format!("```\n{ROOM}```\n");
    let files = [
        ("`beast check` on 16 MiB of moves", (ROOM, &*moves, ""), 0),
        ("The same, with one move a line", (ROOM, "R\n", ""), 0),
        ("The same, of remarks above the map", ("", "A remark on the level\n", ROOM), 0),
        ("The same, of one-letter remarks below it", (&fenced, "a\n", ""), 0),
        ("Refusing a map of 16 MiB", ("#####\n#O~H#\n", "#   #\n", "#####\n"), 2),
        ("Refusing a pack of 16 MiB", ("", &format!("{ROOM}\n"), ""), 2),
    ];
    let mut rows = Vec::new();
    for (figure, (start, line, end), exit_code) in files {
        fs::write(&path, filled(start, line, end))?;
        let time = typical(|| {
            let (time, output) = timed(&["check"], &path)?;
            assert_eq!(output.status.code(), Some(exit_code), "{figure}");
            Ok(time)
        })?;
        rows.push((figure, shown(time)));
    }
    Ok(rows)
}
