//! Checks the campaign and prints its table: `cargo run --release --example campaign`.
//!
//! `docs/campaign.md` explains the difficulty. An argument sets the solver's seconds for each
//! level.

use std::collections::{BTreeMap, HashSet};
use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

use beast::{Answer, Game, Level, Move, Status, solve};
use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The measure of difficulty is rough, so a level may follow one that is this much harder.
const LEEWAY: f64 = 2.0;
const MOVES: [Move; 5] = [Move::Up, Move::Down, Move::Left, Move::Right, Move::Wait];
const DEFAULT_SOLVER_TIME: Duration = Duration::from_secs(20);
const TUTORIAL_CHAPTERS: usize = 2;
const NOVICES: u32 = 16;
const MAX_TRIES: u32 = 1 << 17;
const MOVES_IN_A_TRY: usize = 10;
/// This many moves of par weigh as much as a doubling of the tries.
const PAR_PER_POINT: f64 = 5.0;
/// A level must not fall to one held key, after up to this many waits.
const LAZY_WAITS: usize = 20;
const LAZY_REPEATS: usize = 100;

struct Row {
    name: String,
    columns: usize,
    rows: usize,
    par: usize,
    answer: Answer,
    difficulty: f64,
    has_lazy_win: bool,
}

fn main() -> ExitCode {
    let faults =
        solver_time().and_then(print_table).unwrap_or_else(|error| vec![error.to_string()]);
    for fault in &faults {
        // With standard error closed, the exit code still tells.
        let _ = writeln!(io::stderr(), "error: {fault}");
    }
    if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn solver_time() -> Outcome<Duration> {
    let Some(argument) = env::args_os().nth(1) else { return Ok(DEFAULT_SOLVER_TIME) };
    let seconds: u16 = argument
        .to_string_lossy()
        .parse()
        .map_err(|error| format!("{} is not a number of seconds: {error}", argument.display()))?;
    Ok(Duration::from_secs(seconds.into()))
}

/// Returns what is wrong with the levels, so that one run shows all of it.
fn print_table(solver_time: Duration) -> Outcome<Vec<String>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    let chapters = numbered_entries(&folder, Path::is_dir)?;
    let mut out = io::stdout().lock();
    writeln!(out, "| Chapter | Level | Size | Par | Proved | Difficulty |")?;
    writeln!(out, "|---|---|---|--:|---|--:|")?;
    let mut faults = Vec::new();
    for (index, chapter) in chapters.iter().enumerate() {
        let is_tutorial = index < TUTORIAL_CHAPTERS;
        let title = title(chapter);
        let mut previous: Option<Row> = None;
        for file in numbered_entries(chapter, is_toml)? {
            let row = measure(&file, solver_time)?;
            let Row { name, columns, rows, par, answer, difficulty, has_lazy_win } = &row;
            let is_proved = matches!(answer, Answer::Optimal(moves) if moves.len() == *par);
            let proved = if is_proved { "yes" } else { "no" };
            writeln!(
                out,
                "| {title} | {name} | {columns} × {rows} | {par} | {proved} | {difficulty:.1} |"
            )?;
            if let Some(shorter) = answer.moves().filter(|moves| moves.len() < *par) {
                let letters: String = shorter.iter().map(Move::to_string).collect();
                faults.push(format!("{name} has par {par}, but {letters} wins sooner"));
            }
            if *has_lazy_win && !is_tutorial {
                faults.push(format!("{name} is won by waiting and then repeating one move"));
            }
            if let Some(harder) =
                previous.filter(|it| !is_tutorial && it.difficulty > *difficulty + LEEWAY)
            {
                faults.push(format!(
                    "{name} is much easier than {}, but comes after it",
                    harder.name
                ));
            }
            previous = Some(row);
        }
    }
    Ok(faults)
}

fn numbered_entries(folder: &Path, is_wanted: fn(&Path) -> bool) -> Outcome<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>())
        .map_err(|error| format!("cannot read {}: {error}", folder.display()))?;
    paths.retain(|path| is_wanted(path));
    if paths.is_empty() {
        return Err(format!("{} holds no part of a campaign", folder.display()).into());
    }
    paths.sort_by(|a, b| natord::compare(&a.to_string_lossy(), &b.to_string_lossy()));
    Ok(paths)
}

fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "toml")
}

/// `3-small-rooms` is "Small rooms".
fn title(chapter: &Path) -> String {
    let name = chapter.file_name().unwrap_or_default().to_string_lossy();
    let words = name.split_once('-').map_or(&*name, |(_, words)| words).replace('-', " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn measure(file: &Path, solver_time: Duration) -> Outcome<Row> {
    let level = Level::load(file)?;
    let fault = |words| format!("{} {words}", file.display());
    let name = level.name().ok_or_else(|| fault("has no name"))?;
    let solution = level.solution().ok_or_else(|| fault("has no solution"))?;
    let par = solution.len();
    let mut replay = level.start();
    if replay.play_all(solution) != Status::Won || replay.turns() != par {
        return Err(fault("has a solution that does not win on its last move").into());
    }
    let start = level.start();
    Ok(Row {
        name: name.to_owned(),
        columns: start.rows().next().map_or(0, |row| row.len()),
        rows: start.rows().count(),
        par,
        answer: solve(&start, solver_time),
        difficulty: difficulty(&start, par),
        has_lazy_win: has_lazy_win(&start),
    })
}

fn has_lazy_win(start: &Game) -> bool {
    (0..=LAZY_WAITS).any(|waits| {
        MOVES.into_iter().any(|held| {
            let mut game = start.clone();
            game.play_all(&[Move::Wait; LAZY_WAITS][..waits]);
            game.play_all(&[held; LAZY_REPEATS]) == Status::Won
        })
    })
}

/// Rounded as it is printed, so that levels which look equal may come in either order.
fn difficulty(start: &Game, par: usize) -> f64 {
    let doublings: f64 = (0..NOVICES).map(|seed| f64::from(tries_to_win(start, seed)).log2()).sum();
    let points = doublings / f64::from(NOVICES) + par as f64 / PAR_PER_POINT;
    (points * 10.0).round() / 10.0
}

fn tries_to_win(start: &Game, seed: u32) -> u32 {
    let mut novice = Novice { chance: ChaCha8Rng::seed_from_u64(seed.into()), habit: Move::Wait };
    let mut footholds = Footholds::default();
    footholds.remember(start.clone());
    for tries in 1..MAX_TRIES {
        let mut game = footholds.pick(&mut novice).unwrap_or(start).clone();
        let beasts = game.beasts();
        for _ in 0..MOVES_IN_A_TRY {
            let Some(next) = novice.play(&game) else { break };
            game = next;
            if game.beasts() < beasts {
                break;
            }
        }
        if game.status() == Status::Won {
            return tries;
        }
        footholds.remember(game);
    }
    MAX_TRIES
}

/// The positions that a novice can go back to, which stand in for undo.
#[derive(Default)]
struct Footholds {
    by_beasts_left: BTreeMap<usize, Vec<Game>>,
    maps: HashSet<String>,
}

impl Footholds {
    fn remember(&mut self, game: Game) {
        if self.maps.insert(game.to_string()) {
            self.by_beasts_left.entry(game.beasts()).or_default().push(game);
        }
    }

    /// Each number of beasts is as likely as another, so that a rare crush is followed up.
    fn pick(&self, novice: &mut Novice) -> Option<&Game> {
        let games = self.by_beasts_left.values().nth(novice.below(self.by_beasts_left.len()))?;
        // The oldest are nearest the start, where the fewest blocks have been wasted.
        let oldest = novice.below(games.len()) + 1;
        games.get(novice.below(oldest))
    }
}

/// A player who sees one move ahead and has no plan.
struct Novice {
    chance: ChaCha8Rng,
    habit: Move,
}

impl Novice {
    /// The game after one more move, unless every move is fatal.
    fn play(&mut self, game: &Game) -> Option<Game> {
        let after = |next| {
            let mut game = game.clone();
            (game.play(next) != Status::Dead).then_some((next, game))
        };
        let mut options: Vec<_> = MOVES.into_iter().filter_map(after).collect();
        let fewest = options.iter().map(|(_, game)| game.beasts()).min()?;
        options.retain(|(_, game)| game.beasts() == fewest);
        // People walk in lines, and a pure random walk would make any wide room look hard.
        let straight_on = options.iter().position(|&(next, _)| next == self.habit);
        let pick = match straight_on {
            Some(pick) if self.below(2) == 0 => pick,
            _ => self.below(options.len()),
        };
        let (next, game) = options.swap_remove(pick);
        self.habit = next;
        Some(game)
    }

    fn below(&mut self, bound: usize) -> usize {
        self.chance.next_u32() as usize % bound
    }
}
