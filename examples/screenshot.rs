//! Makes the README's pictures: `cargo run --example screenshot`.
//!
//! It runs the game in a pseudo-terminal, types keys, and writes what an emulator shows as SVG.

use std::error::Error;
use std::fmt::Write as _;
use std::io::{Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use anstyle_lossy::palette::WIN10_CONSOLE;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

type Outcome<T> = Result<T, Box<dyn Error>>;

const CELL_WIDTH: u16 = 9;
const CELL_HEIGHT: u16 = 18;
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
/// Set in the child, which is this same program acting as the game.
const BE_THE_GAME: &str = "BEAST_SCREENSHOT";

struct Scene {
    file: &'static str,
    columns: u16,
    rows: u16,
    args: &'static [&'static str],
    keys: &'static str,
    /// The picture is the first frame that shows this.
    cue: &'static str,
}

const SCENES: [Scene; 2] = [
    Scene { file: "title.svg", columns: 112, rows: 26, args: &[], keys: "", cue: "Recordings" },
    Scene {
        file: "game.svg",
        columns: 112,
        rows: 26,
        args: &["field-of-1984"],
        keys: "UUURRURRR",
        cue: "+2",
    },
];

fn main() -> Outcome<ExitCode> {
    if env::var_os(BE_THE_GAME).is_some() {
        return Ok(beast::cli::main());
    }
    for scene in SCENES {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(scene.file);
        fs::write(path, svg(&scene, capture(&scene)?.screen())?)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn capture(scene: &Scene) -> Outcome<vt100::Parser> {
    let home = tempfile::tempdir()?;
    let mut command = CommandBuilder::new(env::current_exe()?);
    command.args(scene.args);
    command.env_clear();
    command.env(BE_THE_GAME, "1");
    command.env("BEAST_HOME", home.path());
    command.env("COLORTERM", "truecolor");
    let size = PtySize { rows: scene.rows, cols: scene.columns, ..PtySize::default() };
    let pty = native_pty_system().openpty(size)?;
    let mut game = pty.slave.spawn_command(command)?;
    drop(pty.slave);

    let (mut output, mut keyboard) = (pty.master.try_clone_reader()?, pty.master.take_writer()?);
    let mut emulator =
        vt100::Parser::new(NonZero::try_from(scene.rows)?, NonZero::try_from(scene.columns)?, 0);
    emulator.process(&next_frame(&mut output)?);
    keyboard.write_all(scene.keys.as_bytes())?;
    while !emulator.screen().contents().contains(scene.cue) {
        emulator.process(&next_frame(&mut output)?);
    }
    game.kill()?;
    Ok(emulator)
}

fn next_frame(output: &mut impl Read) -> Outcome<Vec<u8>> {
    let mut frame = Vec::new();
    while !frame.ends_with(END_OF_FRAME) {
        let mut byte = [0];
        output.read_exact(&mut byte)?;
        frame.extend(byte);
    }
    Ok(frame)
}

fn svg(scene: &Scene, screen: &vt100::Screen) -> Outcome<String> {
    let (width, height) = (scene.columns * CELL_WIDTH, scene.rows * CELL_HEIGHT);
    let black = colour(vt100::Color::Idx(0));
    let (mut shapes, mut letters) = (String::new(), String::new());
    for (row, column) in
        (0..scene.rows).flat_map(|row| (0..scene.columns).map(move |column| (row, column)))
    {
        let cell = screen.cell(row, column).ok_or("the emulator is smaller than the scene")?;
        let (x, y) = (column * CELL_WIDTH, row * CELL_HEIGHT);
        let (mut ink, mut paper) = (colour(cell.fgcolor()), colour(cell.bgcolor()));
        if cell.inverse() {
            (ink, paper) = (paper, ink);
        }
        let mut fill = |colour: &str, opacity: f32| {
            let outline = format!("M{x} {y}h{CELL_WIDTH}v{CELL_HEIGHT}H{x}");
            writeln!(shapes, r#"<path d="{outline}" fill="{colour}" opacity="{opacity}"/>"#)
        };
        if paper != black {
            fill(&paper, 1.0)?;
        }
        // Fonts leave seams between block characters, where terminals do not.
        match cell.contents().trim() {
            "" => {}
            "█" => fill(&ink, 1.0)?,
            "▒" => fill(&ink, 0.5)?,
            text => {
                let text = text.replace('&', "&amp;").replace('<', "&lt;");
                let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
                writeln!(
                    letters,
                    r#"<text x="{x}" y="{}" fill="{ink}"{weight}>{text}</text>"#,
                    y + 14
                )?;
            }
        }
    }
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<rect width="100%" height="100%" fill="{black}"/>
<g shape-rendering="crispEdges">
{shapes}</g>
<g font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">
{letters}</g>
</svg>
"#
    ))
}

fn colour(colour: vt100::Color) -> String {
    let anstyle::RgbColor(r, g, b) = match colour {
        vt100::Color::Rgb(r, g, b) => anstyle::RgbColor(r, g, b),
        vt100::Color::Idx(index) => anstyle_lossy::xterm_to_rgb(index.into(), WIN10_CONSOLE),
        vt100::Color::Default => anstyle::RgbColor(0, 0, 0),
    };
    format!("#{r:02x}{g:02x}{b:02x}")
}
