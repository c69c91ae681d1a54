//! Draws the crease puzzle.

use std::cmp::Ordering;

use num_bigint::BigUint;
use ratatui::layout::{Margin, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::paper::{self, figure};
use super::{CreaseScreen, Help};
use crate::crease::Solution;
use crate::tui::keys::{Folding, Global};
use crate::tui::theme::Role;
use crate::tui::widgets::{Canvas, Hint, centred, elide_start};

const LARGEST: Size = Size::new(140, 26);
const TASK: &str = "Fold the strip down to one number, as large as you can.";
const MOST_REWARD_ROWS: usize = 4;

/// In a low window, the rows of the lowest worth go first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    Space,
    Trim,
    Detail,
    Message,
    Numbers,
}

type Row = (Worth, Line<'static>);

impl CreaseScreen {
    pub(super) fn draw_puzzle(&self, canvas: &mut Canvas<'_>) {
        let source = self.seed.map_or_else(
            || "your own strip".to_owned(),
            |seed| format!("the Sphinx's deal {seed}"),
        );
        let wanted = self.start.numbers().len().saturating_mul(4) as u16 + 8;
        let largest = Size::new(wanted.clamp(80, LARGEST.width), LARGEST.height);
        let room =
            canvas.page(largest, "Crease", &source, &self.hints(canvas)).inner(Margin::new(1, 0));

        let mut rows = if self.is_finished() {
            self.ending(canvas, room.width)
        } else {
            self.table(canvas, room.width)
        };
        while rows.len() > room.height.into()
            && let Some(least) = (0..rows.len()).rev().min_by_key(|&index| rows[index].0)
        {
            rows.remove(least);
        }
        let area = centred(room, Size::new(room.width, rows.len() as u16));
        canvas.lines(area, rows.into_iter().map(|(_, line)| line.centered()));
    }

    fn table(&self, canvas: &Canvas<'_>, width: u16) -> Vec<Row> {
        let theme = canvas.theme;
        let (role, message) = self.message();
        // Always two rows, so that the strip holds still when the message changes.
        let mut message = canvas.paragraph(role, &message, width, 2).into_iter();
        let worth = if self.help.is_some() { Worth::Message } else { Worth::Trim };
        let mut rows = vec![(worth, message.next().unwrap_or_default())];
        rows.push(message.next().map_or_else(space, |line| (worth, line)));

        let boxes = paper::boxes(theme, self.strip(), self.pending, width.into());
        rows.extend(
            [Worth::Detail, Worth::Trim, Worth::Numbers, Worth::Trim].into_iter().zip(boxes),
        );
        rows.push(space());
        let sum = paper::sum(theme, self.strip(), self.pending, width.into());
        rows.extend(
            [Worth::Detail, Worth::Detail, Worth::Trim, Worth::Message].into_iter().zip(sum),
        );
        rows.extend([
            space(),
            space(),
            (Worth::Detail, self.goal_line(canvas, width)),
            (Worth::Trim, self.folds_line(canvas, width)),
        ]);
        rows
    }

    fn message(&self) -> (Role, String) {
        let Some(help) = self.help else { return (Role::Text, TASK.to_owned()) };
        let Some((fold, solution)) = self.advice().and_then(|advice| advice.next(&self.folds()))
        else {
            return (Role::Strong, "The Sphinx is thinking. Any key stops waiting.".to_owned());
        };
        let reward = figure(solution.value(), 24);
        let falls_short = self.goal.solution().is_some_and(|goal| solution.value() < goal.value());
        match help {
            Help::Show(_) => {
                (Role::Strong, format!("The way to {reward}: {fold}. Any key takes over."))
            }
            Help::Hint if falls_short && solution.is_proved() => (
                Role::Bad,
                format!("From here {reward} is the most, by this fold. Undo to do better."),
            ),
            Help::Hint => (Role::Good, format!("Try this fold. It leads to {reward}.")),
        }
    }

    fn goal_line(&self, canvas: &Canvas<'_>, width: u16) -> Line<'static> {
        let theme = canvas.theme;
        let Some(goal) = self.goal.solution() else {
            return theme.span(Role::Faint, "The Sphinx is working out the best…").into();
        };
        let label = if goal.is_proved() { "Best possible " } else { "Best found, not proved " };
        let number = figure(goal.value(), usize::from(width).saturating_sub(label.len()));
        Line::from(vec![theme.span(Role::Faint, label), theme.span(Role::Strong, number)])
    }

    fn folds_line(&self, canvas: &Canvas<'_>, width: u16) -> Line<'static> {
        const LABEL: &str = "Folds ";
        if self.made.is_empty() {
            return Line::default();
        }
        let folds: Vec<_> = self
            .made
            .iter()
            .map(|(fold, _)| format!("{}{}", fold.cells(), fold.operator()))
            .collect();
        let folds = elide_start(&folds.join(" "), usize::from(width).saturating_sub(LABEL.len()));
        Line::from(vec![canvas.theme.span(Role::Faint, LABEL), folds.into()])
    }

    fn ending(&self, canvas: &Canvas<'_>, width: u16) -> Vec<Row> {
        let (theme, reward) = (canvas.theme, &self.strip().numbers()[0]);
        let (role, judgement) = self.judgement(reward, self.goal.solution());
        let digits = figure(reward, MOST_REWARD_ROWS * usize::from(width));
        let mut rows = vec![
            (Worth::Message, Line::from(judgement).style(theme.style(role)).bold().reversed()),
            space(),
            (Worth::Trim, theme.span(Role::Faint, "Your reward").into()),
        ];
        rows.extend(
            canvas
                .wrapped(Role::Heading, &digits, width)
                .into_iter()
                .map(|line| (Worth::Numbers, line)),
        );
        rows.extend([space(), (Worth::Detail, self.goal_line(canvas, width)), space()]);
        let start = elide_start(&format!("From {}", self.start), width.into());
        rows.extend([
            (Worth::Trim, theme.span(Role::Faint, start).into()),
            (Worth::Trim, self.folds_line(canvas, width)),
        ]);
        rows
    }

    fn judgement(&self, reward: &BigUint, goal: Option<&Solution>) -> (Role, String) {
        let Some(goal) = goal else { return (Role::Strong, "Folded".to_owned()) };
        let words = match reward.cmp(goal.value()) {
            Ordering::Less => {
                let percent = reward * 100u32 / goal.value();
                let share = if percent == BigUint::ZERO {
                    "Under 1".to_owned()
                } else {
                    percent.to_string()
                };
                return (Role::Strong, format!("{share}% of the best"));
            }
            Ordering::Equal if self.was_helped => "The best, with the Sphinx's help",
            Ordering::Equal if goal.is_proved() => "★ THE BEST POSSIBLE ★",
            Ordering::Equal => "★ As good as the Sphinx found ★",
            Ordering::Greater => "★ BETTER THAN THE SPHINX ★",
        };
        (Role::Good, words.to_owned())
    }

    fn hints(&self, canvas: &Canvas<'_>) -> Vec<Hint> {
        let keys = canvas.keys;
        let label = |action| keys.folding.label(action);
        let help = (keys.global.label(Global::Help), "help");
        if self.is_finished() {
            return vec![
                (label(Folding::Deal), "new deal"),
                (label(Folding::Restart), "again"),
                (label(Folding::Show), "watch the best"),
                (label(Folding::Undo), "undo"),
                (label(Folding::Type), "your own"),
                (keys.global.label(Global::Back), "back"),
                help,
            ];
        }
        vec![
            (label(Folding::Left) + &label(Folding::Right), "line"),
            (label(Folding::Switch), "+/*"),
            (label(Folding::Fold), "fold"),
            (label(Folding::Undo), "undo"),
            (label(Folding::Hint), "hint"),
            (label(Folding::Deal), "deal"),
            (label(Folding::Type), "your own"),
            help,
        ]
    }
}

fn space() -> Row {
    (Worth::Space, Line::default())
}
