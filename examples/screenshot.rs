//! Makes the pictures in `docs/pictures`: `cargo run --example screenshot`.
//!
//! It plays the game in a pseudo-terminal, and writes what an emulator shows as SVG.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write as _;
use std::io::{Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anstyle_lossy::palette::WIN10_CONSOLE;
use beast::{Level, Move};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

type Outcome<T> = Result<T, Box<dyn Error>>;
type Words = &'static [&'static str];

const COLUMNS: u16 = 80;
const ROWS: u16 = 24;
const CELL_WIDTH: u16 = 9;
const CELL_HEIGHT: u16 = 18;
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
/// Set in the child, which is this same program acting as the game.
const BE_THE_GAME: &str = "BEAST_SCREENSHOT";
const LEVEL: &str = "bookends";
const KEY_TIME: Duration = Duration::from_millis(450);
/// Before the first key, and after the last.
const PAUSE: Duration = Duration::from_millis(2000);

const RIGHT: &str = "\x1b[C";
const EDIT: Words = &["edit", "my-level.txt"];
/// The steps of the walk-through that makes a level.
const DRAW: Words = &["2", " ", RIGHT, RIGHT, " ", RIGHT, RIGHT, RIGHT, "3", " ", "o"];

/// Each picture that does not move: its name, the game's arguments and the keys that lead to it.
const STILLS: [(&str, Words, &[Words]); 6] = [
    ("title", &[], &[]),
    ("first-push", &[], &[&["\r", "\r"]]),
    ("hunted", &["sandwich"], &[&["u"]]),
    ("field", &["field-of-1984"], &[]),
    ("editor", EDIT, &[DRAW]),
    ("share", EDIT, &[DRAW, &["n", "My first", "\r", "c"]]),
];

/// When a frame appeared, and the SVG of each of its cells.
struct Frame {
    at: Duration,
    cells: Vec<String>,
}

fn main() -> Outcome<ExitCode> {
    if env::var_os(BE_THE_GAME).is_some() {
        return Ok(beast::cli::main());
    }
    let level = Level::builtin(LEVEL).ok_or("no such level")?;
    let win: Vec<_> = level.solution().ok_or("no solution")?.iter().map(Move::to_string).collect();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/pictures");
    fs::write(folder.join("game.svg"), svg(&film(&[LEVEL], &win)?)?)?;
    for (name, args, keys) in STILLS {
        let last = film(args, &keys.concat())?.pop().ok_or("the game drew nothing")?;
        fs::write(folder.join(name).with_extension("svg"), svg(&[last])?)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn film(args: &[&str], keys: &[impl AsRef<str>]) -> Outcome<Vec<Frame>> {
    let home = tempfile::tempdir()?;
    let mut command = CommandBuilder::new(env::current_exe()?);
    command.args(args);
    command.cwd(home.path());
    command.env_clear();
    command.env(BE_THE_GAME, "1");
    command.env("BEAST_HOME", home.path());
    command.env("COLORTERM", "truecolor");
    let pty =
        native_pty_system().openpty(PtySize { rows: ROWS, cols: COLUMNS, ..PtySize::default() })?;
    let mut game = pty.slave.spawn_command(command)?;
    drop(pty.slave);

    let (mut output, mut keyboard) = (pty.master.try_clone_reader()?, pty.master.take_writer()?);
    let (sender, sent) = mpsc::channel();
    thread::spawn(move || {
        while next_frame(&mut output)
            .is_some_and(|bytes| sender.send((Instant::now(), bytes)).is_ok())
        {}
    });
    thread::sleep(PAUSE);
    for key in keys {
        keyboard.write_all(key.as_ref().as_bytes())?;
        thread::sleep(KEY_TIME);
    }
    thread::sleep(PAUSE);
    let sent: Vec<_> = sent.try_iter().collect();
    game.kill()?;

    let started = sent.first().ok_or("the game drew nothing")?.0;
    let mut emulator = vt100::Parser::new(NonZero::try_from(ROWS)?, NonZero::try_from(COLUMNS)?, 0);
    let frame = |(at, bytes): (Instant, Vec<u8>)| {
        emulator.process(&bytes);
        let places = (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column)));
        let cells = places.filter_map(|(row, column)| {
            Some(draw(emulator.screen().cell(row, column)?, row, column))
        });
        Frame { at: at - started, cells: cells.collect() }
    };
    Ok(sent.into_iter().map(frame).collect())
}

fn next_frame(output: &mut impl Read) -> Option<Vec<u8>> {
    let mut frame = Vec::new();
    while !frame.ends_with(END_OF_FRAME) {
        let mut byte = [0];
        output.read_exact(&mut byte).ok()?;
        frame.extend(byte);
    }
    Some(frame)
}

/// Cells that come and go at the same frames share one animated group.
fn svg(frames: &[Frame]) -> Outcome<String> {
    let mut groups = BTreeMap::<(usize, usize), String>::new();
    for place in 0..usize::from(ROWS * COLUMNS) {
        let mut first = 0;
        for run in frames.chunk_by(|a, b| a.cells[place] == b.cells[place]) {
            groups.entry((first, first + run.len())).or_default().push_str(&run[0].cells[place]);
            first += run.len();
        }
    }
    let (width, height, black) =
        (COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT, colour(vt100::Color::Idx(0)));
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"
shape-rendering="crispEdges" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace"
font-size="15"><rect width="100%" height="100%" fill="{black}"/>
"#
    );
    let length = frames.last().map_or(PAUSE, |last| last.at + 2 * PAUSE);
    let moment =
        |index: usize| frames.get(index).map_or(1.0, |frame| frame.at.div_duration_f64(length));
    for ((first, end), cells) in groups.into_iter().filter(|(_, cells)| !cells.is_empty()) {
        // A viewer that does not animate shows the first frame.
        write!(svg, r#"<g visibility="{}">"#, if first == 0 { "visible" } else { "hidden" })?;
        if end - first < frames.len() {
            let (from, to, seconds) = (moment(first), moment(end), length.as_secs_f32());
            write!(svg, r#"<animate attributeName="visibility" values="hidden;visible;hidden" "#)?;
            write!(svg, r#"keyTimes="0;{from:.4};{to:.4}" dur="{seconds:.2}s" "#)?;
            write!(svg, r#"calcMode="discrete" repeatCount="indefinite"/>"#)?;
        }
        writeln!(svg, "{cells}</g>")?;
    }
    Ok(svg + "</svg>\n")
}

fn draw(cell: &vt100::Cell, row: u16, column: u16) -> String {
    let (x, y) = (column * CELL_WIDTH, row * CELL_HEIGHT);
    let (mut ink, mut paper) = (colour(cell.fgcolor()), colour(cell.bgcolor()));
    if cell.inverse() {
        (ink, paper) = (paper, ink);
    }
    let fill = |colour: &str| {
        format!(r#"<path d="M{x} {y}h{CELL_WIDTH}v{CELL_HEIGHT}H{x}" fill="{colour}"/>"#)
    };
    let behind = if paper == colour(vt100::Color::Idx(0)) { String::new() } else { fill(&paper) };
    // Fonts leave seams between block characters, where terminals do not.
    let glyph = match cell.contents().trim() {
        "" => String::new(),
        "█" => fill(&ink),
        "▄" => {
            let half = CELL_HEIGHT / 2;
            format!(r#"<path d="M{x} {}h{CELL_WIDTH}v{half}H{x}" fill="{ink}"/>"#, y + half)
        }
        "▒" => fill(&format!("{ink}80")),
        text => {
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
            format!(r#"<text x="{x}" y="{}" fill="{ink}"{weight}>{text}</text>"#, y + 14)
        }
    };
    behind + &glyph
}

fn colour(colour: vt100::Color) -> String {
    let anstyle::RgbColor(r, g, b) = match colour {
        vt100::Color::Rgb(r, g, b) => anstyle::RgbColor(r, g, b),
        vt100::Color::Idx(index) => anstyle_lossy::xterm_to_rgb(index.into(), WIN10_CONSOLE),
        vt100::Color::Default => anstyle::RgbColor(0, 0, 0),
    };
    format!("#{r:02x}{g:02x}{b:02x}")
}
