//! Every `beast` command in the README, the manual and the help is run, and must succeed. Every
//! link must lead somewhere.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::pty::{Pty, SeenStrips};
use super::script;

const BEAST: &str = env!("CARGO_BIN_EXE_beast");
const AMBUSH: &str = "#####\n#O  #\n# ~ #\n#  H#\n#####\nWRD";

/// What stands for something of the reader's own, and what stands for it here.
const STAND_INS: [(&str, &str); 10] = [
    ("[LEVEL]", "my-level.txt"),
    ("[FILE]", "my-level.txt"),
    ("[LETTER]", "A"),
    ("PATH...", "my-levels"),
    ("NAME...", "Ann Bo"),
    ("NUMBER...", "2 3"),
    ("LEVEL", "my-level.txt"),
    ("FILE", "my-level.txt"),
    ("LIST", "WRD"),
    ("SHELL", "zsh"),
];

fn page_paths() -> Vec<PathBuf> {
    let folders = ["docs", "docs/guide", "docs/reference"].map(|it| fs::read_dir(it).unwrap());
    let paths = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.is_file()).chain(["README.md".into()]).collect()
}

fn pages() -> Vec<String> {
    page_paths().iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn help_pages() -> Vec<String> {
    let help = |args: &[&str]| {
        String::from_utf8(Command::new(BEAST).args(args).output().unwrap().stdout).unwrap()
    };
    let top = help(&["--help"]);
    let listed = top.split_once("Commands:\n").unwrap().1.split_once("\n\n").unwrap().0;
    let names = listed
        .lines()
        .filter(|row| !row.starts_with("   "))
        .filter_map(|row| row.split_whitespace().next());
    let pages = names.filter(|&name| name != "help").map(|name| help(&[name, "--help"]));
    pages
        .chain([top.clone()])
        .map(|page| page.split_once("Examples:\n").expect(&page).1.to_owned())
        .collect()
}

/// Each command of `program`, with the output that a page shows under it.
fn commands(program: &str, pages: &[String]) -> BTreeMap<String, Vec<String>> {
    let is_command = |words: &str| words == program || words.starts_with(&format!("{program} "));
    let mut found = BTreeMap::<String, Vec<String>>::new();
    for page in pages {
        let lines: Vec<_> = page.lines().collect();
        let mut is_fenced = false;
        for (index, line) in lines.iter().enumerate() {
            is_fenced ^= line.starts_with("```");
            let whole =
                line.trim_start_matches("$ ").trim_start().split("  ").next().unwrap_or_default();
            let quoted = line.split('`').skip(1).step_by(2);
            for command in quoted
                .chain((is_fenced || line.starts_with("  ")).then_some(whole))
                .filter(|words| is_command(words))
            {
                let shown = lines[index + 1..]
                    .iter()
                    .take_while(|next| line.starts_with("$ ") && !next.starts_with("```"));
                found
                    .entry(command.to_owned())
                    .or_default()
                    .extend(shown.map(|&next| next.to_owned()));
            }
        }
    }
    found
}

fn prepare(home: &Path, command: &str) {
    fs::create_dir_all(home.join("my-levels")).unwrap();
    fs::create_dir_all(home.join("games")).unwrap();
    for (name, contents) in
        [("my-level.txt", AMBUSH), ("my-levels/1.txt", AMBUSH), ("names.txt", "A\nB")]
    {
        fs::write(home.join(name), contents).unwrap();
    }
    fs::copy("tests/fixtures/format-1/games/arcade.toml", home.join("games/arcade.toml")).unwrap();
    if let Some(name) = command.strip_prefix("beast restore ") {
        fs::copy("tests/fixtures/format-3/everything.beast-backup", home.join(name)).unwrap();
    }
}

#[test]
fn every_beast_command_succeeds_and_prints_what_is_shown() {
    let commands = commands("beast", &[pages(), help_pages()].concat());
    assert!(commands.len() > 40, "{commands:?}");
    for (command, shown) in commands {
        // The text names these on their own, apart from what they need.
        let command = match command.as_str() {
            "beast run" | "beast solve" | "beast check" | "beast play" => command + " LEVEL",
            _ => command,
        };
        let command =
            STAND_INS.iter().fold(command, |command, (word, value)| command.replace(word, value));
        let home = TempDir::new().unwrap();
        prepare(home.path(), &command);
        let source = format!(
            "beast() {{ \"$BEAST\" \"$@\"; }}; cd \"$BEAST_HOME\"; {command}; echo \"exit $?.\""
        );
        let mut pty = Pty::spawn(script(home.path(), &source));
        let has_ended = |seen: &SeenStrips| seen.emulator.screen().contents().contains("exit ");
        pty.until(|seen| seen.bytes.ends_with(b"\x1b[?2026l") || has_ended(seen));
        if !pty.look(has_ended) {
            pty.send("\x03");
        }
        let (_, left) = pty.ends();
        assert!(left.contains("exit 0."), "{command}:\n{left}");
        assert!(left.contains(&shown.join("\n")), "{command}:\n{left}");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for (path, page) in page_paths().iter().zip(pages()) {
        let links = page.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_anchor = |text: String| {
                let mut headings = text.lines().filter_map(|line| Some(line.split_once("# ")?.1));
                headings.any(|words| words.to_lowercase().replace(' ', "-") == anchor)
            };
            let is_found = match anchor {
                "" => target.exists(),
                _ => fs::read_to_string(target).is_ok_and(has_anchor),
            };
            assert!(is_found, "{}: {link}", path.display());
        }
    }
}

/// They take minutes. `.ci/run` runs those that build, test and install.
#[test]
fn every_cargo_command_names_a_target_that_exists() {
    let commands = commands("cargo", &pages());
    assert!(commands.len() > 5, "{commands:?}");
    for command in commands.keys() {
        let words: Vec<_> = command.split(' ').collect();
        for pair in words.windows(2) {
            let folder = match pair[0] {
                "--bench" => "benches",
                "--example" => "examples",
                "--test" => "tests",
                _ => continue,
            };
            let target = Path::new(folder).join(pair[1]);
            assert!(target.is_dir() || target.with_extension("rs").is_file(), "{command}");
        }
    }
}
