//! The side panel: the level's note, the moves and the keys.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{GameScreen, Occasion};
use crate::level::spell;
use crate::sim::{Move, Tile};
use crate::tui::keys::{Global, Key, Keymap, Play, Transport};
use crate::tui::theme::Role;
use crate::tui::widgets::{Canvas, Hint, elide_end};

const NOTE_ROWS: usize = 6;
const MOVE_ROWS: usize = 2;

impl GameScreen {
    pub(super) fn draw_panel(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (theme, width) = (canvas.theme, area.width.saturating_sub(1));
        let mut lines =
            vec![Line::from(theme.span(Role::Heading, elide_end(&self.title(), width.into())))];
        if let Some(author) = self.level.author() {
            lines.push(
                theme
                    .span(Role::Faint, format!("by {}", elide_end(author, usize::from(width) - 3)))
                    .into(),
            );
        }
        if let Some(note) = self.level.note() {
            lines.extend(canvas.paragraph(Role::Text, note, width, NOTE_ROWS));
        }
        lines.push(Line::default());
        lines.extend(self.legend(canvas, width.into()));
        lines.push(Line::default());
        lines.extend(canvas.hint_table(&self.key_hints(canvas)));
        lines.push(Line::default());
        lines.push(match self.best {
            Some(best) => theme.span(Role::Faint, format!("Moves (your best: {best})")).into(),
            None => theme.span(Role::Faint, "Moves").into(),
        });
        lines.extend(self.move_rows(canvas, width.into()));

        let spare = usize::from(area.height).saturating_sub(lines.len());
        let top = (spare / 2) as u16;
        canvas.lines(Rect { y: area.y + top, height: area.height - top, ..area }, lines);
    }

    pub(super) fn way_out(&self, keys: &Keymap) -> Hint {
        let purpose = match self.occasion {
            Occasion::Play => "back",
            Occasion::Test => "to the editor",
            Occasion::Opening => "keep these moves",
        };
        (keys.global.label(Global::Back), purpose)
    }

    /// Names each kind of piece that the level starts with.
    fn legend(&self, canvas: &Canvas<'_>, width: usize) -> Vec<Line<'static>> {
        let board = self.level.board();

        let others = Tile::ALL
            .into_iter()
            .filter(|tile| !matches!(tile, Tile::Player | Tile::Wall | Tile::Floor))
            .filter(|&tile| board.grid().holds(tile));
        let mut lines: Vec<Line<'_>> = Vec::new();
        for (tile, name) in
            [(Tile::Player, "you")].into_iter().chain(others.map(|tile| (tile, tile.name())))
        {
            let entry = Line::from(vec![
                canvas.theme.sprite(self.sprite_of(tile)).clone(),
                Span::raw(format!(" {name}  ")),
            ]);
            match lines.last_mut() {
                Some(line) if line.width() + entry.width() <= width + 2 => line.extend(entry),
                _ => lines.push(entry),
            }
        }
        lines
    }

    /// The page of moves that holds the latest one. Those still to come are faint.
    fn move_rows(&self, canvas: &Canvas<'_>, width: usize) -> impl Iterator<Item = Line<'static>> {
        let turns = self.game().turns();
        let page = MOVE_ROWS * width;
        let first = turns.saturating_sub(1) / page * page;
        (first..first + page).step_by(width).map(move |start| {
            let mut played = spell(self.history.moves_from(start).take(width));
            let ahead = played.split_off(turns.saturating_sub(start).min(played.len()));
            Line::from(vec![
                canvas.theme.span(Role::Strong, played),
                canvas.theme.span(Role::Faint, ahead),
            ])
        })
    }

    /// As many rows in a replay as in play, so that the panel holds still between them.
    fn key_hints(&self, canvas: &Canvas<'_>) -> [Hint; 9] {
        let keys = canvas.keys;
        let play = |action| keys.play.label(action);
        let transport = |actions: &[Transport]| {
            actions.iter().map(|&action| keys.transport.label(action)).collect::<Vec<_>>().join(" ")
        };
        let steps = |is_letter: bool| -> String {
            let first = |step| {
                keys.play.keys(Play::Move(step)).iter().find(|key| key.is_character() == is_letter)
            };
            [Move::Up, Move::Down, Move::Left, Move::Right]
                .into_iter()
                .filter_map(first)
                .map(Key::to_string)
                .collect()
        };
        let steps = format!("{} {}", steps(false), steps(true));
        let leave = self.way_out(keys);
        if self.is_solving && self.replay.is_running() {
            let mut hints = <[Hint; 9]>::default();
            hints[0] = ("any key".to_owned(), "stop");
            return hints;
        }
        if self.history.is_replaying() {
            let is_running = self.replay.is_running();
            return [
                (steps, if is_running { "ignored for now" } else { "take over" }),
                (transport(&[Transport::Pause]), if is_running { "pause" } else { "play" }),
                (transport(&[Transport::StepBack, Transport::StepForward]), "step"),
                (transport(&[Transport::Faster, Transport::Slower]), "speed"),
                (transport(&[Transport::ToStart]), "to the start"),
                (transport(&[Transport::ToEnd]), "to the end"),
                (play(Play::Restart), "play it yourself"),
                (play(Play::Save), "save a recording"),
                leave,
            ];
        }
        [
            (steps, "step, push"),
            (play(Play::Move(Move::Wait)), "wait"),
            (format!("{} {}", play(Play::Undo), play(Play::Redo)), "undo, redo"),
            (play(Play::Restart), "restart"),
            (format!("{} {}", play(Play::Hint), play(Play::Solution)), "hint, solution"),
            (play(Play::ShowFatal), "fatal moves"),
            (play(Play::Save), "save a recording"),
            if self.level.moves().is_empty() {
                (keys.global.label(Global::Theme), "theme")
            } else {
                (transport(&[Transport::Pause]), "watch again")
            },
            leave,
        ]
    }
}
