//! The status line.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::GameScreen;
use super::replay::Replay;
use crate::level::spell;
use crate::sim::{Move, Status, Verdict};
use crate::tui::keys::{Global, Play, Transport};
use crate::tui::theme::Role;
use crate::tui::widgets::{Canvas, Hint};

const GAP: &str = "  ";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Left,
    Right,
}

/// In a narrow window, the parts of the lowest worth go first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    Extra,
    Hint,
    Par,
    Score,
    Turn,
    Rhythm,
    Beasts,
    Mode,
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
        let width = |parts: &[Part]| {
            let text: usize = parts.iter().flat_map(|part| &part.spans).map(Span::width).sum();
            text + GAP.len() * (parts.len() - 1)
        };
        while parts.len() > 1
            && width(&parts) > area.width.into()
            && let Some(least) = (0..parts.len()).min_by_key(|&index| parts[index].worth)
        {
            parts.remove(least);
        }
        let join = |side| -> Line<'_> {
            let parts = parts.iter().filter(|part| part.side == side);
            parts
                .flat_map(|part| [Span::raw(GAP)].into_iter().chain(part.spans.clone()))
                .skip(1)
                .collect()
        };
        let right = join(Side::Right);
        canvas.widget(area, join(Side::Left));
        canvas.widget(
            area,
            if right.width() > area.width.into() { right } else { right.right_aligned() },
        );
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
        let most_points = at_start.iter().map(|creature| creature.kind.points() as usize).sum();
        let mut parts = vec![
            figure(Worth::Score, "Score", game.score() as usize, digits(most_points)),
            figure(Worth::Beasts, "Beasts", game.beasts(), digits(at_start.len())),
            figure(Worth::Turn, "Turn", game.turns(), 2),
        ];
        parts.extend(self.level.par().map(|par| figure(Worth::Par, "Par", par, 1)));
        if !game.is_over() {
            let (role, verb) =
                if game.beasts_move_next() { (Role::Bad, "MOVE") } else { (Role::Strong, "rest") };
            let spans = vec![theme.span(Role::Faint, "beasts "), theme.span(role, verb)];
            parts.push(Part { side: Side::Left, worth: Worth::Rhythm, spans });
        }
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
        let help = hint(Worth::Hint, (keys.global.label(Global::Help), "help"));
        let pause = |purpose| (keys.transport.label(Transport::Pause), purpose);

        let mut parts = match (game.status(), self.replay) {
            (Status::Won, _) => vec![label(Role::Good, "You won!"), help],
            (Status::Dead, _) => vec![label(Role::Bad, Verdict::SCREAM), help],
            (_, Replay::Rushing(_)) => {
                vec![label(Role::Strong, &position("Seeking")), hint(Worth::Beasts, pause("stop"))]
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
                part(Worth::Hint, vec![theme.span(Role::Good, "Your move")]),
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
            parts.push(Part { side: Side::Left, worth: Worth::Rhythm, spans });
        }
        parts
    }
}

fn digits(number: usize) -> usize {
    number.to_string().len()
}
