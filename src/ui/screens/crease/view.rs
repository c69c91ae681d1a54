//! Draws the crease puzzle.

use std::cmp::Ordering;

use num_bigint::BigUint;

use super::Activity;
use super::paper::{self, figure};
use crate::model::play::CreaseGame;
use crate::rules::crease::{DEAL_LENGTHS, Finish, Fold, Puzzle, Solution};
use crate::ui::prelude::*;

const LARGEST: Size = Size::new(140, 26);
const TASK: &str = "Fold the strip down to one number, as large as you can.";
const MAX_REWARD_ROWS: usize = 4;
/// The columns that the record needs with wide gaps, when it has every star.
const ROOMY_RECORD: u16 = 50;

/// In a low window, the rows of the lowest rank go first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Space,
    Trim,
    Detail,
    Message,
    Numbers,
}

type RankedLine = (Rank, Line<'static>);

pub(super) struct CreaseView<'a> {
    pub game: &'a CreaseGame,
    /// The player's puzzle, or the copy on which the best line is shown.
    pub puzzle: &'a Puzzle,
    /// The fold that is being considered.
    pub pending: Fold,
    pub activity: &'a Activity,
}

impl CreaseView<'_> {
    pub fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let source = match self.puzzle.deal() {
            Some(deal) => format!("{} digits, deal {}", deal.length, deal.seed),
            None => "your own strip".to_owned(),
        };
        let wanted = self.puzzle.start().cells.len().saturating_mul(4) as u16 + 8;
        let largest = Size::new(wanted.clamp(80, LARGEST.width), LARGEST.height);
        let room = Page { largest, heading: "Crease", aside: &source, hints: &self.hints(ui) }
            .draw(frame, ui)
            .inner(Margin::new(1, 0));

        let rows_for = if self.puzzle.reward().is_some() { Self::ending } else { Self::table };
        let mut rows = rows_for(self, ui, room.width);
        while rows.len() > room.height.into()
            && let Some(least) = (0..rows.len()).rev().min_by_key(|&index| rows[index].0)
        {
            rows.remove(least);
        }
        let spoken = rows.iter().filter(|(rank, _)| *rank >= Rank::Message);
        spoken.for_each(|(_, line)| ui.outline.say(&line.to_string()));
        let area = centred(room, Size::new(room.width, rows.len() as u16));
        let lines = rows.into_iter().map(|(_, line)| line.centered());
        frame.render_widget(Text::from_iter(lines), area);
        frame.set_cursor_position(area);
        ui.put_cursor_on_selection(frame, area);
    }

    fn table(&self, ui: Ui<'_>, width: u16) -> Vec<RankedLine> {
        use Rank::{Detail, Message, Numbers, Trim};
        let theme = ui.theme;
        let (role, message) = self.message();
        // Always two rows, so that the strip holds still when the message changes.
        let mut message = ui.paragraph(role, &message, width, 2).into_iter();
        let rank = if let Activity::Playing = self.activity { Trim } else { Message };
        let mut rows = vec![(rank, message.next().unwrap_or_default())];
        rows.push(message.next().map_or_else(space, |line| (rank, line)));

        let boxes = paper::boxes(theme, self.puzzle.strip(), self.pending, width.into());
        rows.extend([Detail, Trim, Numbers, Trim].into_iter().zip(boxes));
        rows.push(space());
        let sum = paper::sum(theme, self.puzzle.strip(), self.pending, width.into());
        rows.extend([Detail, Detail, Trim, Message].into_iter().zip(sum));
        rows.extend([space(), space(), (Detail, self.goal_line(ui, width))]);
        rows.extend([(Trim, self.folds_line(ui, width)), space()]);
        rows.extend(self.record_rows(ui, width));
        rows
    }

    fn message(&self) -> (Role, String) {
        let goal = self.game.goal();
        match (self.activity, goal, self.game.hint()) {
            (Activity::Playing, ..) => (Role::Text, TASK.to_owned()),
            (Activity::Showing(_), Some(goal), _) => {
                let reward = figure(goal.value(), 24);
                (Role::Strong, format!("The way to {reward}: {}", self.pending))
            }
            (Activity::Hinting, _, Some((_, line))) => {
                let reward = figure(line.value(), 24);
                if line.is_proved() && goal.is_some_and(|goal| line.value() < goal.value()) {
                    let remedy = "Undo to do better.";
                    (Role::Bad, format!("From here {reward} is the most, by this fold. {remedy}"))
                } else {
                    (Role::Good, format!("Try this fold. It leads to {reward}."))
                }
            }
            _ => (Role::Strong, "The Sphinx is thinking. Any key stops waiting.".to_owned()),
        }
    }

    /// Each length of deal, with a star if its best has been reached unaided.
    fn record_rows(&self, ui: Ui<'_>, width: u16) -> Vec<RankedLine> {
        let (theme, record) = (ui.theme, self.game.record());
        let playing = self.puzzle.deal().map(|deal| deal.length);
        let gap = if width < ROOMY_RECORD { " " } else { "  " };
        let mut rows = vec![(Rank::Trim, Line::from(theme.span(Role::Faint, "Digits")))];
        for length in DEAL_LENGTHS {
            let entry = match record.has_star(length) {
                true => theme.span(Role::Good, format!("{gap}{length}★")),
                false if Some(length) == playing => {
                    theme.span(Role::Strong, format!("{gap}[{length}]"))
                }
                false => theme.span(Role::Faint, format!("{gap}{length}")),
            };
            match rows.last_mut() {
                Some((_, row)) if row.width() + entry.width() <= width.into() => {
                    row.push_span(entry)
                }
                _ => rows.push((Rank::Trim, entry.into())),
            }
        }
        rows
    }

    fn tally_rows(&self, ui: Ui<'_>, width: u16) -> Vec<RankedLine> {
        let record = self.game.record();
        let stars = record.count(Finish::Starred);
        let deals = count(stars + record.count(Finish::Folded), "deal");
        let words = format!("A star is for the best with no help. You have {stars}, from {deals}.");
        ui.wrapped(Role::Faint, &words, width).into_iter().map(|line| (Rank::Space, line)).collect()
    }

    fn goal_line(&self, ui: Ui<'_>, width: u16) -> Line<'static> {
        let theme = ui.theme;
        let Some(goal) = self.game.goal() else {
            return theme.span(Role::Faint, "The Sphinx is working out the best…").into();
        };
        let label = if goal.is_proved() { "Best possible " } else { "Best found, not proved " };
        let number = figure(goal.value(), usize::from(width).saturating_sub(label.len()));
        Line::from(vec![theme.span(Role::Faint, label), theme.span(Role::Strong, number)])
    }

    fn folds_line(&self, ui: Ui<'_>, width: u16) -> Line<'static> {
        const LABEL: &str = "Folds ";
        let folds = self.puzzle.folds();
        if folds.is_empty() {
            return Line::default();
        }
        let folds: Vec<_> =
            folds.iter().map(|fold| format!("{}{}", fold.cells(), fold.operator())).collect();
        let folds = elide_start(&folds.join(" "), usize::from(width).saturating_sub(LABEL.len()));
        Line::from(vec![ui.theme.span(Role::Faint, LABEL), folds.into()])
    }

    fn ending(&self, ui: Ui<'_>, width: u16) -> Vec<RankedLine> {
        let (theme, reward) = (ui.theme, &self.puzzle.strip().cells[0]);
        let (role, judgement) = self.judgement(reward, self.game.goal());
        let digits = figure(reward, MAX_REWARD_ROWS * usize::from(width));
        let mut rows = vec![
            (Rank::Message, ui.headline(role, judgement)),
            space(),
            (Rank::Trim, theme.span(Role::Faint, "Reward").into()),
        ];
        let digits = ui.wrapped(Role::Heading, &digits, width);
        rows.extend(digits.into_iter().map(|line| (Rank::Numbers, line)));
        rows.extend([space(), (Rank::Detail, self.goal_line(ui, width)), space()]);
        let start = elide_start(&format!("From {}", self.puzzle.start()), width.into());
        rows.extend([
            (Rank::Trim, theme.span(Role::Faint, start).into()),
            (Rank::Trim, self.folds_line(ui, width)),
            space(),
        ]);
        rows.extend(self.record_rows(ui, width));
        rows.extend(self.tally_rows(ui, width));
        rows
    }

    fn judgement(&self, reward: &BigUint, goal: Option<&Solution>) -> (Role, String) {
        let Some(goal) = goal else { return (Role::Strong, "Folded".to_owned()) };
        let words = match reward.cmp(goal.value()) {
            Ordering::Less if reward * 100u32 < *goal.value() => {
                return (Role::Strong, "Under 1% of the best".to_owned());
            }
            Ordering::Less => {
                return (Role::Strong, format!("{}% of the best", reward * 100u32 / goal.value()));
            }
            Ordering::Equal if matches!(self.activity, Activity::Showing(_)) => "The Sphinx's line",
            Ordering::Equal if self.puzzle.was_helped => "The best, with the Sphinx's help",
            Ordering::Equal if goal.is_proved() => "★ THE BEST POSSIBLE ★",
            Ordering::Equal => "★ As good as the Sphinx found ★",
            Ordering::Greater => "★ BETTER THAN THE SPHINX ★",
        };
        (Role::Good, words.to_owned())
    }

    fn hints(&self, ui: Ui<'_>) -> Vec<KeyHint> {
        let keys = ui.keys;
        let label = |action| keys.label(action);
        let help = keys.hint(Anywhere::Help);
        if let Activity::Showing(_) = self.activity {
            return vec![(keys.label(Anywhere::Back), "back to your own folds"), help];
        }
        if self.puzzle.reward().is_some() {
            return vec![
                (label(InCrease::Deal), "new deal"),
                (label(InCrease::Restart), "again"),
                (label(InCrease::Show), "watch the best"),
                (label(InCrease::Undo), "undo"),
                (label(InCrease::Type), "your own"),
                keys.hint(Anywhere::Back),
                help,
            ];
        }
        let earlier = self.game.has_earlier().then(|| (label(InCrease::Earlier), "earlier"));
        let usual = [
            (label(InCrease::Left) + &label(InCrease::Right), "line"),
            (label(InCrease::Switch), "+/*"),
            (label(InCrease::Fold), "fold"),
            (label(InCrease::Undo), "undo"),
            (label(InCrease::Hint), "hint"),
            (label(InCrease::Deal), "deal"),
        ];
        [&usual, earlier.as_slice(), &[(label(InCrease::Type), "your own"), help]].concat()
    }
}

fn space() -> RankedLine {
    (Rank::Space, Line::default())
}
