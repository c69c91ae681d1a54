//! The status line.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::replay::Replay;
use super::{GameScreen, Occasion};
use crate::level::spell;
use crate::sim::{Kind, Move, SCREAM, Status};
use crate::tui::keys::{Global, Play, Transport};
use crate::tui::theme::Role;
use crate::tui::widgets::{Canvas, Hint};

const GAP: &str = "  ";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Left,
    Right,
}

/// A narrow window shows the parts of the highest worth that fit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    Extra,
    Hint,
    Par,
    Score,
    Help,
    Turn,
    Mode,
    Beasts,
}

struct Part {
    side: Side,
    worth: Worth,
    spans: Vec<Span<'static>>,
}

impl GameScreen {
    pub(super) fn draw_status(&self, canvas: &mut Canvas<'_>, area: Rect, fatal: Option<&[Move]>) {
        let mut parts = self.figures(canvas);
        parts.extend(self.mode(canvas, fatal));
        let mut by_worth: Vec<_> = (0..parts.len()).collect();
        by_worth.sort_by_key(|&index| Reverse(parts[index].worth));
        let mut room = usize::from(area.width) + GAP.len();
        for (rank, index) in by_worth.into_iter().enumerate() {
            let width = parts[index].spans.iter().map(Span::width).sum::<usize>() + GAP.len();
            if width <= room || rank == 0 {
                room = room.saturating_sub(width);
            } else {
                parts[index].spans.clear();
            }
        }
        let join = |side| -> Line<'_> {
            let parts = parts.iter().filter(|part| part.side == side && !part.spans.is_empty());
            parts
                .flat_map(|part| [Span::raw(GAP)].into_iter().chain(part.spans.clone()))
                .skip(1)
                .collect()
        };
        canvas.line(area, join(Side::Left));
        canvas.line(area, join(Side::Right).right_aligned());
    }

    fn figures(&self, canvas: &Canvas<'_>) -> Vec<Part> {
        let (theme, game) = (canvas.theme, self.game());
        // Padded, so that another digit does not shift, and resend, the rest of the line.
        let figure = |worth, label: &str, value: usize, digits: usize| Part {
            side: Side::Left,
            worth,
            spans: vec![
                theme.span(Role::Faint, label),
                theme.span(Role::Strong, format!(" {value:<digits$}")),
            ],
        };
        let at_start = self.level.board().creatures();
        let most_points = at_start
            .iter()
            .map(|creature| {
                if creature.kind == Kind::Egg { Kind::Hatched } else { creature.kind }.points()
                    as usize
            })
            .sum();
        let mut beasts = figure(Worth::Beasts, "Beasts", game.beasts(), digits(at_start.len()));
        if !game.is_over() {
            let (role, verb) =
                if game.beasts_move_next() { (Role::Bad, "MOVE") } else { (Role::Strong, "wait") };
            beasts.spans.extend([
                theme.span(Role::Faint, " ("),
                theme.span(role, verb),
                theme.span(Role::Faint, " next)"),
            ]);
        }
        let mut parts = vec![
            figure(Worth::Score, "Score", game.score() as usize, digits(most_points)),
            beasts,
            figure(Worth::Turn, "Turn", game.turns(), 2),
        ];
        parts.extend(game.hatches_in().map(|turns| figure(Worth::Turn, "Hatch in", turns, 2)));
        parts.extend(self.level.par().map(|par| figure(Worth::Par, "Par", par, 1)));
        parts
    }

    fn mode(&self, canvas: &Canvas<'_>, fatal: Option<&[Move]>) -> Vec<Part> {
        let (theme, keys, game) = (canvas.theme, canvas.keys, self.game());
        let part = |worth, spans| Part { side: Side::Right, worth, spans };
        let label = |role, words: &str| part(Worth::Mode, vec![theme.span(role, words)]);
        let hint = |worth, hint: Hint| part(worth, canvas.hints(&[hint], u16::MAX).spans);
        let position = |verb: &str| {
            let length = self.history.length();
            format!("{verb} {:>1$}/{length}", game.turns(), digits(length))
        };
        let help = hint(Worth::Help, (keys.global.label(Global::Help), "help"));
        let pause = |purpose| (keys.transport.label(Transport::Pause), purpose);

        let mut parts = match (game.status(), self.replay) {
            (Status::Won, _) => vec![label(Role::Good, "You won!"), help],
            (Status::Dead, _) => vec![label(Role::Bad, SCREAM), help],
            (_, Replay::Rushing(_)) => {
                vec![label(Role::Strong, &position("Seeking")), hint(Worth::Help, pause("stop"))]
            }
            (_, Replay::Playing { .. }) => vec![
                label(Role::Strong, &position("Replay")),
                part(Worth::Par, vec![theme.span(Role::Faint, "move keys off")]),
                hint(Worth::Hint, pause("pause")),
            ],
            _ if self.history.is_replaying() => {
                vec![
                    label(Role::Strong, &position("Paused")),
                    hint(Worth::Hint, pause("play")),
                    help,
                ]
            }
            _ => vec![
                part(
                    Worth::Hint,
                    vec![theme.span(
                        Role::Good,
                        match self.occasion {
                            Occasion::Play => "Your move",
                            Occasion::Test => "Play-test",
                            Occasion::Opening => "Recording",
                        },
                    )],
                ),
                hint(Worth::Extra, (keys.play.label(Play::Undo), "undo")),
                help,
            ],
        };
        if let Some(fatal) = fatal {
            let (role, letters) = match fatal {
                [] => (Role::Strong, "none".to_owned()),
                _ => (Role::Bad, spell(fatal.iter().copied())),
            };
            let spans =
                vec![theme.span(Role::Faint, "Fatal "), theme.span(role, format!("{letters:<5}"))];
            parts.push(Part { side: Side::Left, worth: Worth::Mode, spans });
        }
        parts
    }
}

fn digits(number: usize) -> usize {
    number.to_string().len()
}
