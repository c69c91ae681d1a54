//! Draws the game screen from its parts.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::GameScreen;
use crate::sim::{Kind, Move, Status, Tile};
use crate::tui::theme::{Role, Sprite};
use crate::tui::widgets::{Canvas, MapView, Stage, elide_end};

/// Eggs look ripe for this many turns before they hatch.
const RIPE_TURNS: usize = 10;
const MOST_NOTE_ROWS: usize = 6;

impl GameScreen {
    pub(super) fn draw_all(&mut self, canvas: &mut Canvas<'_>) {
        let board = self.history.game().board();
        let parts = Stage::arrange(canvas, board.grid());
        let caption =
            if parts.panel.is_none() { self.caption(canvas, parts.field) } else { Vec::new() };
        let rows = caption.len() as u16;
        let room =
            Rect { y: parts.field.y + rows, height: parts.field.height - rows, ..parts.field };
        let map = MapView::new(board.grid(), board.player(), room, parts.scale, &mut self.camera);
        let fatal = self.fatal_moves();

        map.draw(canvas);
        let egg = self.sprite_of(Tile::Creature(Kind::Egg));
        for creature in board.creatures().iter().filter(|creature| creature.kind == Kind::Egg) {
            map.put(canvas, creature.pos, egg);
        }
        map.mark_hidden(canvas, board.creatures());
        if let Some(effect) = &self.effect {
            effect.draw(canvas, &map);
        }
        if self.game().status() == Status::Dead {
            map.put(canvas, board.player(), Sprite::Dead);
        }
        self.mark_fatal(canvas, &map, fatal.as_deref().unwrap_or_default());
        canvas.lines(Rect { y: map.area().y - rows, height: rows, ..parts.field }, caption);
        if let Some(panel) = parts.panel {
            self.draw_panel(canvas, panel);
        }
        self.draw_banner(canvas, &parts, &map);
        if let Some(hinted) = self.hinted {
            self.mark_hint(canvas, &map, hinted);
        }
        if let Some(notice) = self
            .notice
            .as_deref()
            .or(self.restoring.as_ref().map(|_| "Replaying your game to where you left it…"))
            .or(self.coach.is_searching().then_some("Searching… any key cancels."))
        {
            parts.notice(canvas, parts.field, notice);
        }
        self.draw_status(canvas, parts.status, fatal.as_deref());
    }

    pub(super) fn sprite_of(&self, tile: Tile) -> Sprite {
        let is_ripe = || self.game().hatches_in().is_some_and(|turns| turns <= RIPE_TURNS);
        if tile == Tile::Creature(Kind::Egg) && is_ripe() { Sprite::RipeEgg } else { tile.into() }
    }

    /// The moves that would be fatal, if they are to be shown.
    fn fatal_moves(&self) -> Option<Vec<Move>> {
        let game = self.game();
        (self.shows_fatal && !game.is_over())
            .then(|| Move::ALL.into_iter().filter(|&next| game.is_fatal(next)).collect())
    }

    fn mark_fatal(&self, canvas: &mut Canvas<'_>, map: &MapView<'_>, fatal: &[Move]) {
        let (player, mark) = (self.game().board().player(), canvas.theme.sprite(Sprite::Fatal));
        for next in fatal {
            let pos = next.direction().map_or(player, |direction| player.toward(direction));
            match map.tile(pos) {
                Tile::Floor => map.put(canvas, pos, Sprite::Fatal),
                _ => map.tint(canvas, pos, mark.style.reversed()),
            }
        }
    }

    fn mark_hint(&self, canvas: &mut Canvas<'_>, map: &MapView<'_>, hinted: Move) {
        let (player, style) =
            (self.game().board().player(), canvas.theme.style(Role::Good).reversed());
        let arrows = match hinted {
            Move::Up => "↑↑",
            Move::Down => "↓↓",
            Move::Left => "←←",
            Move::Right => "→→",
            Move::Wait => "",
        };
        match hinted.direction() {
            Some(direction) => map.label(canvas, player.toward(direction), arrows, style),
            None => map.tint(canvas, player, style),
        }
    }

    /// The title and the note, for the rows of `field` that the map leaves spare.
    fn caption(&self, canvas: &Canvas<'_>, field: Rect) -> Vec<Line<'static>> {
        let rows = usize::from(field.height.saturating_sub(self.game().board().grid().height()));
        let width = field.width.saturating_sub(2);
        let mut lines = self.level.note().map_or_else(Vec::new, |note| {
            canvas.paragraph(Role::Text, note, width, rows.min(MOST_NOTE_ROWS))
        });
        if lines.len() < rows {
            lines.insert(
                0,
                canvas.theme.span(Role::Heading, elide_end(&self.title(), width.into())).into(),
            );
        }
        if lines.len() < rows {
            lines.push(Line::default());
        }
        lines.into_iter().map(Line::centered).collect()
    }
}
