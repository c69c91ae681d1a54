//! Short animations and sounds of what a turn reports. They delay no key and hide no creature.

use std::time::Duration;

use super::widgets::{BoardView, Mark};
use crate::base::clock::Instant;
use crate::model::art::Sprite;
use crate::rules::sim::{Direction, Pos, Report, Step, StepResult, Tile};
use crate::ui::context::Context;
use crate::ui::sound::Cue;
use crate::ui::theme::Role;

const FRAME: Duration = Duration::from_millis(45);
/// Of the eggs that hatch together, only this many are shown doing so.
const MAX_HATCHINGS: usize = 200;

/// How a win is celebrated.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Celebration {
    Plain,
    /// With stars, and for longer.
    Grand,
}

#[derive(Debug, Default)]
pub struct Effects {
    running: Vec<Effect>,
    /// It outlasts its animations, for a screen reader.
    latest: Option<Report>,
}

#[derive(Debug)]
struct Effect {
    animation: Animation,
    started: Instant,
    frame: u32,
}

#[derive(Debug)]
enum Animation {
    /// The pieces arrive in their cells.
    Slide(Vec<Step>),
    /// A flash, then sparks and any points rising from it.
    Burst {
        at: Pos,
        points: Option<u32>,
    },
    /// A flash alone, for reduced animation.
    Flash(Pos),
    Hatch(Pos),
    /// A ring that spreads over the map.
    Win(Pos, Celebration),
    /// A red ring around the player.
    Death(Pos),
}

impl Effects {
    /// Shows a turn, and a win if it ended in one.
    pub fn show(&mut self, report: &Report, win: Option<Celebration>, context: &Context) {
        self.running.retain(|effect| !matches!(effect.animation, Animation::Slide(_)));
        self.latest = Some(report.clone());
        cues(report, win).for_each(|cue| context.sound(cue));
        for step in &report.steps {
            self.show_event(step.result, report, win, context);
        }
        if !context.settings.reduces_animation {
            // A death is drawn as it was a moment before, so nothing slides into it.
            let slides =
                |step: &Step| step.has_moved() && !matches!(step.result, StepResult::Caught(_));
            let steps: Vec<_> = report.steps.iter().copied().filter(slides).collect();
            let hatchings =
                report.hatched.iter().copied().take(MAX_HATCHINGS).map(Animation::Hatch);
            let slide = (!steps.is_empty()).then_some(Animation::Slide(steps));
            hatchings.chain(slide).for_each(|animation| self.start(animation, context));
        }
    }

    fn show_event(
        &mut self,
        event: StepResult,
        report: &Report,
        win: Option<Celebration>,
        context: &Context,
    ) {
        let at = match event {
            StepResult::Stayed | StepResult::Walked | StepResult::Pushed => return,
            StepResult::Caught(_) if context.settings.reduces_animation => return,
            StepResult::Caught(death) => return self.start(Animation::Death(death.at), context),
            StepResult::Crushed { at, .. }
            | StepResult::Blasted { at }
            | StepResult::Trampled { at } => at,
        };
        if context.settings.reduces_animation {
            return self.start(Animation::Flash(at), context);
        }
        self.start(Animation::Burst { at, points: report.points(event) }, context);
        if let Some(celebration) = win {
            self.start(Animation::Win(at, celebration), context);
        }
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// The turn that was shown last, unless the game has been changed since.
    pub fn latest_turn(&self) -> Option<&Report> {
        self.latest.as_ref()
    }

    pub fn tick(&mut self, now: Instant) {
        for effect in &mut self.running {
            effect.frame = (now - effect.started).div_duration_f64(FRAME) as u32;
        }
        self.running.retain(|effect| effect.frame < effect.animation.frames());
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.running.iter().map(|effect| effect.started + FRAME * (effect.frame + 1)).min()
    }

    pub fn draw(&self, map: &mut BoardView<'_>) {
        self.running.iter().for_each(|effect| effect.animation.draw(effect.frame, map));
    }

    fn start(&mut self, animation: Animation, context: &Context) {
        self.running.push(Effect { animation, started: context.now, frame: 0 });
    }
}

impl Animation {
    fn frames(&self) -> u32 {
        match self {
            Self::Slide(_) => 2,
            Self::Burst { .. } => 12,
            Self::Flash(_) | Self::Hatch(_) | Self::Death(_) => 7,
            Self::Win(_, Celebration::Plain) => 16,
            Self::Win(_, Celebration::Grand) => 36,
        }
    }

    fn draw(&self, frame: u32, map: &mut BoardView<'_>) {
        let is_scenery = |tile| !matches!(tile, Tile::Player | Tile::Creature(_));
        match *self {
            Self::Slide(ref steps) => {
                for step in steps {
                    for pos in step.pushed().chain([step.to()]) {
                        map.slide(pos, step.direction, 2 - frame as u8);
                    }
                }
            }
            Self::Flash(at) if is_scenery(map.tile(at)) => map.put(at, Sprite::Burst),
            Self::Flash(_) => {}
            Self::Burst { at, points } => {
                if frame < 5 && is_scenery(map.tile(at)) {
                    map.put(at, Sprite::Burst);
                }
                if (2..7).contains(&frame) {
                    scatter(map, at, 1, Sprite::Spark);
                }
                let above = at.toward(Direction::Up);
                if let Some(points) = points.filter(|_| frame >= 3 && is_scenery(map.tile(above))) {
                    // A tile may have only two columns.
                    map.label(above, &format!("{points:+>2}"), map.theme().style(Role::Heading));
                }
            }
            Self::Hatch(at) => {
                map.tint(at, map.theme().style(Role::Strong));
                scatter(map, at, 1, Sprite::Spark);
            }
            Self::Win(at, Celebration::Plain) => scatter(map, at, frame * 3 / 2, Sprite::Spark),
            Self::Win(at, Celebration::Grand) => {
                for (delay, sprite) in [(0, Sprite::Spark), (4, Sprite::Star), (12, Sprite::Star)] {
                    scatter(map, at, frame.saturating_sub(delay), sprite);
                }
            }
            Self::Death(at) => {
                for pos in ring(map, at, 1 + frame / 2) {
                    map.mark(pos, Mark::Killer);
                }
            }
        }
    }
}

/// The last crush of a win sounds as the win.
fn cues(report: &Report, win: Option<Celebration>) -> impl Iterator<Item = Cue> {
    let heard = move |cue| match (cue, win) {
        (Cue::Crush(_) | Cue::Blast, Some(Celebration::Plain)) => Cue::Win,
        (Cue::Crush(_) | Cue::Blast, Some(Celebration::Grand)) => Cue::GrandWin,
        _ => cue,
    };
    let hatching = (!report.hatched.is_empty()).then_some(Cue::Hatch);
    let steps = report.steps.iter().filter_map(|step| Cue::of(step.result));
    hatching.into_iter().chain(steps.map(heard))
}

fn scatter(map: &mut BoardView<'_>, centre: Pos, radius: u32, sprite: Sprite) {
    ring(map, centre, radius).into_iter().for_each(|pos| map.put(pos, sprite));
}

/// The visible floor at about `radius` cells from `centre`.
fn ring(map: &BoardView<'_>, centre: Pos, radius: u32) -> Vec<Pos> {
    let band = u64::from(radius).pow(2).max(1)..u64::from(radius + 1).pow(2);
    let is_in = |&pos: &Pos| band.contains(&pos.distance_squared(centre)) && map.is_bare(pos);
    map.placement().visible_cells().filter(is_in).collect()
}
