//! The cursor on a bracket, the scrolling that follows it, and the drawing of both.

use std::ops::Range;

use ratatui::prelude::*;

use crate::bracket::{Bracket, Drawing, Occupant, Slot, Tournament};
use crate::text::grouped;
use crate::tui::keys::{Global, Knockout, Way};
use crate::tui::theme::{Role, Theme};
use crate::tui::widgets::{BracketTree, KeyHint, Notice, Page, Scroll, Ui, centred, elide_end};

pub struct View {
    cursor: Slot,
    scroll: Scroll,
    /// False after scrolling by hand, until the cursor moves again.
    follows_cursor: bool,
    /// The rows of the drawing that showed last.
    rows: usize,
}

impl View {
    /// Starts at the first match that can be played, or else at the champion.
    pub fn new(bracket: &Bracket) -> Self {
        let winner = bracket.clone().decide_next(Slot::default());
        let cursor =
            winner.map_or(bracket.summit(), |slot| Slot { index: slot.index & !1, ..slot });
        Self { cursor, scroll: Scroll::default(), follows_cursor: true, rows: 0 }
    }

    pub fn cursor(&self) -> Slot {
        self.cursor
    }

    pub fn jump(&mut self, to: Slot) {
        (self.cursor, self.follows_cursor) = (to, true);
    }

    pub fn go(&mut self, way: Way, bracket: &Bracket) {
        let Slot { round, index } = self.cursor;
        let in_round = |index: usize| Slot { round, index: index.min(bracket.slots_in(round) - 1) };
        let page = (self.rows >> (round + 1)).max(1);
        self.jump(match way {
            Way::Up => in_round(index.saturating_sub(1)),
            Way::Down => in_round(index + 1),
            Way::PageUp => in_round(index.saturating_sub(page)),
            Way::PageDown => in_round(index + page),
            Way::Top => in_round(0),
            Way::Bottom => in_round(usize::MAX),
            Way::Right if self.cursor == bracket.summit() => self.cursor,
            Way::Right => self.cursor.next(),
            Way::Left => {
                winner_and_loser(bracket, self.cursor).map_or(self.cursor, |[winner, _]| winner)
            }
        });
    }

    pub fn scroll(&mut self, right: isize, down: isize) {
        self.scroll.column = self.scroll.column.saturating_add_signed(right);
        self.scroll.row = self.scroll.row.saturating_add_signed(down);
        self.follows_cursor = false;
    }

    pub fn draw(
        &mut self,
        frame: &mut Frame<'_>,
        ui: Ui<'_>,
        tournament: &Tournament,
        notice: Option<&str>,
    ) {
        let bracket = &tournament.bracket;
        let drawing = Drawing::new(bracket);
        let whole = Size::new(saturated(drawing.width_at_most()), saturated(drawing.height()));
        let largest = Size::new(
            whole.width.saturating_add(4).max(80),
            whole.height.saturating_add(8).max(24),
        );
        let heading = elide_end(&tournament.name, usize::from(frame.area().width / 2));
        let body = Page {
            largest,
            heading: &heading,
            aside: &bracket.progress(),
            hints: &hints(ui, bracket),
        }
        .draw(frame, ui);
        let status_rows = Constraint::Length((body.height >= 3).into());
        let [room, status] = Layout::vertical([Constraint::Fill(1), status_rows])
            .spacing(u16::from(body.height >= 12))
            .areas(body);

        let area = centred(room.inner(Margin::new(1, 0)), whole);
        self.settle(&drawing, area);
        frame.render_widget(
            BracketTree {
                theme: ui.theme,
                bracket,
                scroll: self.scroll,
                cursor: Some(self.cursor),
            },
            area,
        );
        self.mark_more(frame, ui, room, area, &drawing);
        frame.render_widget(self.commentary(ui.theme, bracket, status.width).centered(), status);
        if let Some(notice) = notice {
            frame.render_widget(Notice::new(ui, notice), body);
        }
    }

    /// Brings the cursor into view if it is being followed, and keeps the view on the drawing.
    fn settle(&mut self, drawing: &Drawing<'_>, area: Rect) {
        let (columns, rows) = (usize::from(area.width), usize::from(area.height));
        if self.follows_cursor {
            let row = Drawing::row_of(self.cursor);
            self.scroll.column = reveal(self.scroll.column, columns, drawing.columns(self.cursor));
            self.scroll.row = reveal(self.scroll.row, rows, row..row + 1);
        }
        self.scroll.column = self.scroll.column.min(drawing.width().saturating_sub(columns));
        self.scroll.row = self.scroll.row.min(drawing.height() - rows);
        self.rows = rows;
    }

    /// Arrows in the margins, on each side where the drawing goes on.
    fn mark_more(
        &self,
        frame: &mut Frame<'_>,
        ui: Ui<'_>,
        room: Rect,
        area: Rect,
        drawing: &Drawing<'_>,
    ) {
        if area.is_empty() {
            return;
        }
        let (right, middle) = (room.right() - 1, area.y + area.height / 2);
        for (goes_on, x, y, arrow) in [
            (self.scroll.row > 0, right, area.y, "↑"),
            (self.scroll.row + self.rows < drawing.height(), right, area.bottom() - 1, "↓"),
            (self.scroll.column > 0, room.x, middle, "←"),
            (self.scroll.column + usize::from(area.width) < drawing.width(), right, middle, "→"),
        ] {
            if goes_on {
                frame.render_widget(ui.theme.span(Role::Key, arrow), Rect::new(x, y, 1, 1));
            }
        }
    }

    /// The match at the cursor in words, since the opponent may be far out of view.
    fn commentary(&self, theme: &Theme, bracket: &Bracket, width: u16) -> Line<'static> {
        let name = |slot| elide_end(bracket.label(slot), usize::from(width / 3));
        let cursor = self.cursor;
        if cursor == bracket.summit() && bracket.champion().is_some() {
            return Line::from(format!("★ {} wins the tournament ★", name(cursor)))
                .style(theme.style(Role::Good))
                .bold()
                .reversed();
        }
        let is_decided = |slot| bracket.occupant(slot) != Occupant::Undecided;
        // A name that has just come through, and has no match yet, is told by its last one.
        let is_waiting = is_decided(cursor) && !is_decided(cursor.opponent());
        let prize = if is_waiting || cursor == bracket.summit() { cursor } else { cursor.next() };
        let Some([first, second]) = winner_and_loser(bracket, prize) else {
            return Line::default();
        };
        let words = match bracket.occupant(second) {
            Occupant::Bye => format!("{} has a bye", name(first)),
            _ if is_decided(prize) => format!("{} beat {}", name(first), name(second)),
            _ => format!("{} v {}", name(first), name(second)),
        };
        let round = match bracket.slots_in(first.round) {
            2 => "Final".to_owned(),
            4 => "Semi-final".to_owned(),
            8 => "Quarter-final".to_owned(),
            slots => format!("Round of {}, match {}", grouped(slots), grouped(prize.index + 1)),
        };
        Line::from(vec![theme.span(Role::Faint, round + ": "), theme.span(Role::Strong, words)])
    }
}

/// The two slots that play for `prize`, with the upper one first while it is undecided.
fn winner_and_loser(bracket: &Bracket, prize: Slot) -> Option<[Slot; 2]> {
    let [upper, lower] = prize.feeders()?;
    let winner = bracket.occupant(prize);
    Some(if winner != Occupant::Undecided && winner == bracket.occupant(lower) {
        [lower, upper]
    } else {
        [upper, lower]
    })
}

/// The start of a view of `length` that shows `wanted` with a margin, moving as little as it can.
fn reveal(start: usize, length: usize, wanted: Range<usize>) -> usize {
    let margin = length.saturating_sub(wanted.len()) / 3;
    start.max((wanted.end + margin).saturating_sub(length)).min(wanted.start.saturating_sub(margin))
}

fn saturated(length: usize) -> u16 {
    length.try_into().unwrap_or(u16::MAX)
}

fn hints(ui: Ui<'_>, bracket: &Bracket) -> Vec<KeyHint> {
    let keys = ui.keys;
    let hint = |action, purpose| (keys.knockout.label(action), purpose);
    let mut hints = match bracket.champion() {
        None => vec![
            hint(Knockout::Reveal, "toss a coin"),
            hint(Knockout::Pick, "pick winner"),
            hint(Knockout::RevealAll, "toss all"),
        ],
        Some(_) => vec![
            hint(Knockout::Redraw, "draw again"),
            hint(Knockout::Export, "save as text"),
            hint(Knockout::Go(Way::Left), "look back"),
        ],
    };

    hints.extend([
        hint(Knockout::Undo, "undo"),
        (keys.global.label(Global::Back), "back"),
        (keys.global.label(Global::Help), "help"),
    ]);
    hints
}
