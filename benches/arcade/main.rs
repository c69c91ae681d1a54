//! Checks that each arcade letter is harder than the last: `cargo bench --bench arcade`.
//!
//! A number after `--` is the first seed, to try the table on games that it was not tuned on.

mod player;

use std::env;
use std::error::Error;
use std::io::{self, Write};

use beast::arcade::{Letter, Letters, Phase, Reel, Seat, Setup, TICKS_PER_SECOND, Tick};
use player::{KEY_TICKS, Player};

const MINUTE: Tick = 60 * TICKS_PER_SECOND;
/// Letters get equal time, not equal games: an easy game is short and seldom costs a life.
const TIME_A_LETTER: Tick = 5 * 60 * MINUTE;
/// A level that lasts this long is taken to be stuck, and ends its game.
const LEVEL_CAP: Tick = 5 * MINUTE;
/// The games of each letter whose recordings are replayed.
const REPLAYS: u32 = 2;

/// The sums over one letter's games.
#[derive(Default)]
struct Tally {
    games: u32,
    won: u32,
    capped: u32,
    levels_cleared: u32,
    crushed: u32,
    lives_lost: u32,
    time: Tick,
}

impl Tally {
    fn of(letters: &Letters, letter: Letter, first_seed: u64) -> Result<Self, Box<dyn Error>> {
        let mut tally = Self::default();
        while tally.time < TIME_A_LETTER {
            let seed = first_seed.wrapping_add(tally.games.into());
            let reel = tally.play(Setup::new(letter, letters.rules(letter), seed))?;
            if tally.games <= REPLAYS {
                let replay = Reel::load(&reel.recording().to_toml())?;
                assert_eq!(replay.game().score(), reel.game().score(), "{letter}, seed {seed}");
            }
        }
        Ok(tally)
    }

    /// Plays one game, and counts it.
    fn play(&mut self, setup: Setup) -> Result<Reel, Box<dyn Error>> {
        let mut reel = Reel::new(setup);
        let mut player = Player::new(setup.seed);
        while !reel.game().is_over() && reel.game().level_time() < LEVEL_CAP {
            if reel.game().phase() == Phase::Ready {
                player.take_a_fresh_look();
            }
            if let Some(key) = player.key(reel.game().rows()) {
                let score_before = reel.game().score();
                reel.act(Seat::First, key.parse()?);
                // A step scores only by crushing, and crushes one creature at most.
                self.crushed += u32::from(reel.game().score() > score_before);
            }
            reel.wait_until(reel.game().now() + KEY_TICKS);
        }
        let game = reel.game();
        let is_won = game.phase() == Phase::Won;
        self.games += 1;
        self.won += u32::from(is_won);
        self.capped += u32::from(!game.is_over());
        self.levels_cleared += game.level() - u32::from(!is_won);
        self.lives_lost += setup.rules.lives - game.players()[0].lives;
        self.time += game.now();
        Ok(reel)
    }

    fn crushed_a_life(&self) -> f64 {
        f64::from(self.crushed) / f64::from(self.lives_lost)
    }

    fn per_game(&self, sum: u32) -> f64 {
        f64::from(sum) / f64::from(self.games)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo adds `--bench` to the arguments.
    let first_seed = env::args().skip(1).find_map(|word| word.parse().ok()).unwrap_or(0);
    let letters = Letters::built_in()?;
    let mut out = io::stdout();
    writeln!(out, "| Letter | Games | Won | Crushed per life lost | Mean levels cleared |")?;
    writeln!(out, "|---|---|---|---|---|")?;

    let (mut games, mut capped) = (0, 0);
    let mut figure_before = None;
    let mut out_of_order = Vec::new();
    for letter in Letter::all() {
        if letter.is_custom() {
            // The letters after the player's own start a new ladder.
            figure_before = None;
            continue;
        }
        let tally = Tally::of(&letters, letter, first_seed)?;
        let figure = tally.crushed_a_life();
        writeln!(
            out,
            "| {letter} | {} | {:.0}% | {figure:.2} | {:.1} of {} |",
            tally.games,
            100.0 * tally.per_game(tally.won),
            tally.per_game(tally.levels_cleared),
            letters.rules(letter).last_level
        )?;
        if figure_before.replace(figure).is_some_and(|before| figure >= before) {
            out_of_order.push(letter.name());
        }
        games += tally.games;
        capped += tally.capped;
    }
    let minutes = LEVEL_CAP / MINUTE;
    writeln!(out, "\nThe cap of {minutes} minutes a level ended {capped} of {games} games.")?;

    if out_of_order.is_empty() {
        Ok(())
    } else {
        Err(format!("no harder than the letter before: {}", out_of_order.join(", ")).into())
    }
}
