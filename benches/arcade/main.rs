//! Checks that each arcade letter is harder than the last, and that those up to W can be won:
//! `cargo bench --bench arcade`.
//!
//! A number after `--` is the first seed, to try the table on games that it was not tuned on.

mod player;
mod trial;
mod view;

use std::env;
use std::error::Error;
use std::io::{self, Write};

use beast::arcade::{Letter, Letters, Setup, Tick, Version};
use player::Skill;
use trial::{LEVEL_CAP, MINUTE, Trial};

const HOUR: Tick = 60 * MINUTE;
const HARDEST_TO_WIN: &str = "W";
/// The letters at which the two versions of the rules are compared.
const COMPARED: &str = "AEHP";

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo adds `--bench` to the arguments.
    let first_seed = env::args().skip(1).find_map(|word| word.parse().ok()).unwrap_or(0);
    let letters = Letters::built_in()?;
    let built_in = Letter::all().filter(|letter| !letter.is_custom());
    let setups: Vec<_> =
        built_in.map(|letter| Setup::new(letter, letters.rules(letter), first_seed)).collect();
    let out = &mut io::stdout();
    let faults = ladder(&setups, out)?;
    last_beast(&setups, out)?;
    if faults.is_empty() { Ok(()) } else { Err(faults.join("; ").into()) }
}

/// Prints a row for each letter, and returns what is wrong with them.
fn ladder(setups: &[Setup], out: &mut impl Write) -> Result<Vec<String>, Box<dyn Error>> {
    writeln!(
        out,
        "| Letter | Games | Won | Crushed per life lost | Mean levels cleared | Strong: won |"
    )?;
    writeln!(out, "|---|---|---|---|---|---|")?;
    let (mut trials, mut faults, mut figure_before) = (Vec::new(), Vec::new(), f64::INFINITY);
    for &setup @ Setup { letter, rules, .. } in setups {
        let usual = Trial::run(setup, Skill::USUAL, 5 * HOUR)?;
        let strong = Trial::run(setup, Skill::STRONG, 2 * HOUR)?;
        let figure = usual.crushed_per_life();
        writeln!(
            out,
            "| {letter} | {} | {:.0}% | {figure:.2} | {:.1} of {} | {} of {} |",
            usual.games,
            100.0 * usual.per_game(usual.won),
            usual.per_game(usual.levels_cleared),
            rules.last_level,
            strong.won,
            strong.games
        )?;
        // The letters after the player's own start a new ladder.
        if figure >= figure_before && !matches!(letter.name(), "A" | "P") {
            faults.push(format!("{letter} is no harder than the letter before"));
        }
        if strong.won == 0 && letter.name() <= HARDEST_TO_WIN {
            faults.push(format!("{letter} was never won"));
        }
        figure_before = figure;
        trials.extend([usual, strong]);
    }
    let sum = |figure: fn(&Trial) -> u32| trials.iter().map(figure).sum::<u32>();
    writeln!(
        out,
        "\nIn {} games it pulled {} times and teleported {}. The cap of {} minutes a level ended {}.",
        sum(|trial| trial.games),
        sum(|trial| trial.pulls),
        sum(|trial| trial.teleports),
        LEVEL_CAP / MINUTE,
        sum(|trial| trial.capped)
    )?;
    Ok(faults)
}

/// Prints the time that the last beast takes, under each version of the rules.
fn last_beast(setups: &[Setup], out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    writeln!(out, "\n| Letter | Last beast, version 1 | Version 2 |\n|---|---|---|")?;
    for &setup in setups.iter().filter(|setup| COMPARED.contains(setup.letter.name())) {
        write!(out, "| {} |", setup.letter)?;
        for version in [Version::First, Version::Second] {
            let trial = Trial::run(Setup { version, ..setup }, Skill::USUAL, 2 * HOUR)?;
            let (share, seconds) = (100.0 * trial.last_beast_share(), trial.last_beast_seconds());
            write!(out, " {share:.0}%, {seconds:.1} s |")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
