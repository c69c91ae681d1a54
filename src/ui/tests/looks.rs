use std::fmt::Write;

use ratatui::style::Color;

use super::output::emulated;
use super::*;

fn name_of(colour: Color) -> String {
    match (colour, emulated(colour)) {
        (Color::Indexed(index), _) => format!("Indexed({index})"),
        (_, vt100::Color::Rgb(r, g, b)) => format!("Rgb({:?})", [r, g, b]),
        (_, vt100::Color::Idx(index)) => format!("Named({})", index % 8 + index / 8 * 60),
        (_, vt100::Color::Default) => "Named(9)".to_owned(),
    }
}

/// The text of a frame, then the same grid with a letter for each style, then what they mean.
fn portrait(frame: &Buffer) -> String {
    let letter = |index| ('a'..='z').chain('A'..='Z').chain('α'..).nth(index).unwrap();
    let mut styles = Vec::new();
    let mut letters = String::new();
    for row in rows_of(frame) {
        let mut cell = &Cell::EMPTY;
        for shown in row {
            cell = shown.unwrap_or(cell);
            let [bold, reverse] =
                [Modifier::BOLD, Modifier::REVERSED].map(|flag| cell.modifier.contains(flag));
            let style = format!(
                "{} on {}{}{}",
                name_of(cell.fg),
                name_of(cell.bg),
                if bold { ", bold" } else { "" },
                if reverse { ", reversed" } else { "" }
            );
            if !styles.contains(&style) {
                styles.push(style.clone());
            }
            let index = styles.iter().position(|known| *known == style).unwrap();
            letters.push(if is_blank(cell) { ' ' } else { letter(index) });
        }
        letters = letters.trim_end_matches(' ').to_owned() + "\n";
    }
    for (letter, style) in (0..).map(letter).zip(styles) {
        writeln!(letters, "{letter}: {style}").unwrap();
    }
    // Windows joins a file to its folder with a backslash.
    text_of(frame).replace("pack\\", "pack/") + &letters
}

#[test]
fn each_screen_and_each_theme() {
    let shows_a_theme = [
        "title",
        "creatures",
        "awake",
        "fatal",
        "win",
        "death",
        "race",
        "editor",
        "arcade",
        "bracket",
        "crease",
    ];
    for theme in THEMES {
        for (name, mut driver) in gallery(theme) {
            // The folder that the settings name differs from run to run.
            let area = if matches!(name, "settings" | "conflict") {
                Rect { width: 60, ..WINDOW }
            } else {
                WINDOW
            };
            if theme != "classic" && !shows_a_theme.contains(&name) {
                continue;
            }
            insta::assert_snapshot!(format!("{name}-{theme}"), portrait(&driver.frame(area)));
        }
    }
}

#[test]
fn the_game_in_other_windows() {
    for (name, level, width, height) in [
        ("large", "field-of-1984", 120, 36),
        ("following", "field-of-1984", 36, 10),
        ("enlarged", "first-push", 150, 40),
        ("captioned", "first-push", 50, 18),
    ] {
        let frame = Driver::builtin("classic", level).frame(Rect::new(0, 0, width, height));
        insta::assert_snapshot!(name, text_of(&frame));
    }
}

#[test]
fn every_screen_draws_at_every_size_and_is_unchanged_by_it() {
    let widths = [0, 1, 2, 3, 5, 8, 12, 19, 30, 31, 52, 57, 58, 63, 64, 79, 81, 111];
    for ((name, driver), theme) in
        gallery("emoji").into_iter().zip(["pixel", "emoji"].into_iter().cycle())
    {
        let mut driver = driver.in_theme(theme);
        let before = driver.frame(WINDOW);
        for width in widths {
            for height in (0..=6).chain([9, 12, 13, 15, 16, 23, 25, 40]) {
                let area = Rect::new(0, 0, width, height);
                assert_eq!(driver.frame(area).area, area);
            }
        }
        assert_eq!(driver.frame(WINDOW), before, "{name}");
    }
}

#[test]
fn the_ascii_theme_is_seven_bit_whatever_a_file_holds() {
    let foreign = Driver::file("日本 Café 👾\n#####\n#O~H#\n#####").press("ttt");
    for (name, mut driver) in gallery("ascii").into_iter().chain([("foreign", foreign)]) {
        let screen = text_of(&driver.frame(WINDOW));
        assert!(screen.is_ascii(), "{name}");
        // A question mark stands in for what is foreign, so our own text must gain none.
        let marks = |screen: &str| screen.matches('?').count();
        if !["foreign", "bracket", "champion"].iter().any(|kind| name.starts_with(kind)) {
            assert_eq!(
                marks(&screen),
                marks(&text_of(&driver.in_theme("classic").frame(WINDOW))),
                "{screen}"
            );
        }
    }
}
