//! The crease puzzle on screen: what its keys do.

mod advice;
mod paper;
mod view;

use std::time::{Duration, Instant};

use ratatui::prelude::*;

use super::{Dialog, Guide};
use crate::chance::fresh_seed;
use crate::crease::{Fold, Operator, Strip};
use crate::tui::context::Context;
use crate::tui::keys::{Folding, Global, Key};
use crate::tui::screen::{Request, Screen};
use crate::tui::widgets::{Prompt, Reply, Ui};
use advice::Advice;

/// How long each fold of the best line is shown before it is made, for a short line.
const SHOWN_FOR: Duration = Duration::from_millis(1200);
const LONGEST_SHOW: Duration = Duration::from_secs(20);
const ABOUT: &str = "Fold the strip until one number is left: that is your reward. A fold turns \
    the cells left of the line over onto the others. Cells that meet are all added, or all \
    multiplied, as you choose. A 0 ruins a product and a 1 is wasted in one, so look for folds \
    that add them.";

/// What the screen is doing for the player. Any key ends it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Help {
    /// Pointing to the next fold, as soon as it is known.
    Hint,
    /// Playing the best line. The next fold is due at this time, once the line is known.
    Show(Option<Instant>),
}

pub struct CreaseScreen {
    /// Of a strip that the Sphinx dealt.
    seed: Option<u64>,
    start: Strip,
    /// Each fold that has been made, and the strip that it left.
    made: Vec<(Fold, Strip)>,
    /// The fold that is being considered.
    pending: Fold,
    goal: Advice,
    /// For a player who has left the line of `goal`.
    detour: Option<Advice>,
    help: Option<Help>,
    was_helped: bool,
    prompt: Option<Prompt>,
}

impl CreaseScreen {
    pub fn dealt(seed: u64, context: &Context) -> Self {
        Self { seed: Some(seed), ..Self::typed(Strip::deal(seed), context) }
    }

    fn typed(start: Strip, context: &Context) -> Self {
        Self {
            seed: None,
            made: Vec::new(),
            pending: Fold::new(start.numbers().len() / 2, Operator::Add),
            goal: Advice::seek(&start, &[], &context.waker()),
            detour: None,
            help: None,
            was_helped: false,
            prompt: None,
            start,
        }
    }

    fn strip(&self) -> &Strip {
        self.made.last().map_or(&self.start, |(_, strip)| strip)
    }

    fn folds(&self) -> Vec<Fold> {
        self.made.iter().map(|&(fold, _)| fold).collect()
    }

    fn is_finished(&self) -> bool {
        self.strip().numbers().len() == 1
    }

    /// The advice that the player's folds have kept to, if any.
    fn advice(&self) -> Option<&Advice> {
        let folds = self.folds();
        [&self.goal].into_iter().chain(&self.detour).find(|advice| advice.applies_to(&folds))
    }

    fn consider(&mut self, line: usize, operator: Operator) {
        self.pending = Fold::new(line.min(self.strip().numbers().len() - 1).max(1), operator);
    }

    fn fold(&mut self) {
        if let Some(strip) = self.strip().fold(self.pending) {
            self.made.push((self.pending, strip));
            self.consider(self.pending.cells(), self.pending.operator());
        }
    }

    fn act(&mut self, action: Folding, context: &Context) {
        let (line, operator) = (self.pending.cells(), self.pending.operator());
        match action {
            Folding::Left => self.consider(line - 1, operator),
            Folding::Right => self.consider(line + 1, operator),
            Folding::Use(operator) => self.consider(line, operator),
            Folding::Switch if operator == Operator::Add => self.consider(line, Operator::Multiply),
            Folding::Switch => self.consider(line, Operator::Add),
            Folding::Fold => self.fold(),
            Folding::Undo => self.pending = self.made.pop().map_or(self.pending, |(fold, _)| fold),
            Folding::Restart => self.made.clear(),
            Folding::Hint if self.is_finished() => {}
            Folding::Hint => {
                if self.advice().is_none() {
                    self.detour = Some(Advice::seek(self.strip(), &self.folds(), &context.waker()));
                }
                self.help = Some(Help::Hint);
            }
            Folding::Show => {
                self.made.clear();
                self.help = Some(Help::Show(None));
            }
            Folding::Deal => *self = Self::dealt(fresh_seed(), context),
            // A strip of one's own comes back for editing.
            Folding::Type if self.seed.is_none() => {
                self.prompt = Some(strip_prompt().filled_with(&self.start.to_string()))
            }
            Folding::Type => self.prompt = Some(strip_prompt()),
        }
        self.tick(context);
    }

    /// Moves the fold line to where the advice says. Returns the length of its whole line.
    fn point(&mut self) -> Option<usize> {
        let (fold, solution) = self.advice()?.next(&self.folds())?;
        let length = solution.folds().len();
        (self.pending, self.was_helped) = (fold, true);
        Some(length)
    }
}

fn strip_prompt() -> Prompt {
    Prompt::new("Your own strip", "From 2 to 64 whole numbers, with spaces between them:")
}

impl Screen for CreaseScreen {
    fn on_key(&mut self, key: Key, context: &mut Context) -> Request {
        if let Some(prompt) = &mut self.prompt {
            match prompt.on_key(key, context.keys(), str::parse) {
                Reply::Typing => {}
                Reply::Pass => return Request::Pass,
                Reply::Cancelled => self.prompt = None,
                Reply::Accepted(strip) => *self = Self::typed(strip, context),
            }
            return Request::Stay;
        }
        let was_showing = matches!(self.help.take(), Some(Help::Show(_)));
        self.detour.take_if(|advice| advice.solution().is_none());
        match (context.keys().folding.action(key), context.keys().global.action(key)) {
            (Some(_), _) | (_, Some(Global::Back)) if was_showing => {}
            (Some(action), _) => self.act(action, context),
            (_, Some(Global::Help)) => {
                return Request::open(Dialog::new(Guide {
                    about: ABOUT,
                    keys: context.keys().folding.described().collect(),
                }));
            }
            _ => return Request::Pass,
        }
        Request::Stay
    }

    /// A paste is the start of a typed strip.
    fn on_paste(&mut self, text: &str, _context: &mut Context) -> Request {
        self.help = None;
        self.prompt.get_or_insert_with(strip_prompt).on_paste(text);
        Request::Stay
    }

    fn deadline(&self) -> Option<Instant> {
        match self.help {
            Some(Help::Show(due)) => due,
            _ => None,
        }
    }

    fn tick(&mut self, context: &Context) {
        match self.help {
            Some(Help::Hint) => _ = self.point(),
            Some(Help::Show(due)) if due.is_none_or(|due| due <= context.now) => {
                if due.is_some() {
                    self.fold();
                }
                let pause = self.point().map(|folds| SHOWN_FOR.min(LONGEST_SHOW / folds as u32));
                self.help = (!self.is_finished())
                    .then(|| Help::Show(pause.map(|pause| context.now + pause)));
            }
            Some(Help::Show(_)) | None => {}
        }
    }

    fn draw(&mut self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        self.draw_puzzle(frame, ui);
        if let Some(prompt) = &self.prompt {
            prompt.draw(frame, ui);
        }
    }
}
