//! Films a level's moves.

use super::canvas::Delay;
use super::renderer::{BAD, BURST_FRAMES, GOOD, GifRenderer, OnProgress, Shot};
use crate::base::text::{Empty, Error, over_limit};
use crate::model::art::{Pose, Sprite};
use crate::rules::level::Level;
use crate::rules::sim::{Game, Report, SCREAM, Status, StepResult, Tile};

const MAX_TURNS: usize = 5000;
/// A longer game is shown quickly, with one frame a turn.
const MAX_SMOOTH_TURNS: usize = 300;
const OPENING: Delay = 120;
const SLIDE: Delay = 5;
const TURN: Delay = 15;
const QUICK_TURN: Delay = 6;
const EFFECT: Delay = 7;
const ENDING: Delay = 300;
const CHEER_FRAMES: u16 = 12;

pub fn film(title: &str, level: &Level, on_progress: OnProgress<'_>) -> Result<Vec<u8>, Error> {
    let length = length(level)?;
    let is_smooth = length <= MAX_SMOOTH_TURNS;
    let mut game = level.start();
    let mut renderer = GifRenderer::new(title, game.board().grid(), on_progress)?;
    renderer.add_frame(&still(&game, length), OPENING)?;
    for &next in &level.moves()[..length] {
        let report = game.play_reported(next);
        if is_smooth && game.death().is_none() {
            renderer.add_frame(&sliding(&game, length, &report), SLIDE)?;
        }
        let events = || report.steps.iter().map(|step| step.result);
        for age in (0..BURST_FRAMES).filter(|_| events().any(StepResult::is_notable)) {
            let mut shot = still(&game, length);
            events().for_each(|event| shot.burst(event, report.points(event), age));
            renderer.add_frame(&shot, EFFECT)?;
        }
        renderer.add_frame(&still(&game, length), if is_smooth { TURN } else { QUICK_TURN })?;
    }

    let is_at_par = level.par().is_some_and(|par| game.turns() <= par);
    let banner = match game.status() {
        Status::Won if is_at_par => Some(("★ WON AT PAR ★".to_owned(), GOOD)),
        Status::Won => Some(("YOU WIN".to_owned(), GOOD)),
        Status::Dead => Some((SCREAM.to_owned(), BAD)),
        _ => None,
    };
    for radius in (1..=CHEER_FRAMES).filter(|_| game.status() == Status::Won) {
        let mut shot = still(&game, length);
        shot.ring(game.board().player(), radius, Sprite::Star);
        renderer.add_frame(&shot, EFFECT)?;
    }
    let mut last = Shot { banner, ..still(&game, length) };
    if let Some(par) = level.par() {
        last.figures = vec![("Moves", game.turns().to_string()), ("Par", par.to_string())];
    }
    renderer.add_frame(&last, ENDING)?;
    renderer.finish()
}

/// The turns until the game is over or the moves run out.
fn length(level: &Level) -> Result<usize, Error> {
    let mut game = level.start();
    game.play_all(&level.moves()[..level.moves().len().min(MAX_TURNS + 1)]);
    if game.turns() > MAX_TURNS {
        let remedy = "share fewer of its moves, or a file";
        return Err(over_limit("the game", MAX_TURNS, "turns for a GIF", remedy).into());
    }
    if game.turns() == 0 {
        return Err(Empty.error("there are no moves to make a GIF of", "play some first"));
    }
    Ok(game.turns())
}

fn still(game: &Game, length: usize) -> Shot<'_> {
    let mut shot = Shot::new(game.board(), Pose::of(game), (game.turns(), length));
    shot.figures = vec![
        ("Turn", game.turns().to_string()),
        ("Score", game.score().to_string()),
        ("Beasts", game.beasts().to_string()),
    ];
    if let Some(death) = game.death() {
        // The killer is drawn where it came from, so that both can be seen.
        let killer = (death.at.toward(death.side), Sprite::from(death.killer));
        shot.sprites.extend(matches!(death.killer, Tile::Creature(_)).then_some(killer));
        shot.sprites.push((death.at, Sprite::Dead));
    }
    shot
}

fn sliding<'a>(game: &'a Game, length: usize, report: &Report) -> Shot<'a> {
    let moved = report.steps.iter().filter(|step| step.has_moved());
    let sliding =
        moved.flat_map(|step| step.pushed().chain([step.to()]).map(|pos| (pos, step.direction)));
    Shot { sliding: sliding.collect(), ..still(game, length) }
}
