//! Painting, with keys or with the mouse.

use strum::VariantArray;

use super::Editor;
use super::stroke::{Stroke, Tool};
use crate::sim::{Direction, Pos, Tile};
use crate::tui::mouse::{Button, Gesture, Mouse};
use crate::tui::widgets::cycle;

/// The cells that one notch of the wheel goes.
const WHEEL_STEP: usize = 3;

/// What a click on the palette picks.
#[derive(Debug, Clone, Copy)]
pub enum Swatch {
    Brush(Tile),
    Tool(Tool),
}

impl Editor {
    pub(super) fn go(&mut self, direction: Direction) {
        let next = self.cursor.toward(direction);
        if self.grid().contains(next) {
            self.go_to(next);
        }
    }

    pub(super) fn go_to(&mut self, pos: Pos) {
        self.focus = pos;
        self.point_at(pos);
    }

    pub(super) fn pick(&mut self, swatch: Swatch) {
        self.stroke = None;
        match swatch {
            Swatch::Brush(tile) => self.brush = tile,
            Swatch::Tool(tool) => self.tool = tool,
        }
    }

    pub(super) fn next_tool(&mut self) {
        self.pick(Swatch::Tool(cycle(Tool::VARIANTS, self.tool, 1)));
    }

    /// The pen paints at once. A shape takes a key for each end.
    pub(super) fn paint_by_key(&mut self, tile: Tile) {
        if self.stroke.is_some()
            || !self.stroke.insert(Stroke::new(tile, self.tool, self.cursor)).is_shape()
        {
            self.end_stroke();
        }
    }

    pub(super) fn paint_by_mouse(&mut self, Mouse { at, gesture }: Mouse) {
        match (gesture, self.placement.nearest_cell(at)) {
            (Gesture::Press(button), Some(pos)) if self.placement.area().contains(at) => {
                let tile = if button == Button::Left { self.brush } else { Tile::Floor };
                (self.notice, self.is_dragging) = (None, true);
                self.stroke = Some(Stroke::new(tile, self.tool, pos));
                self.point_at(pos);
            }
            (Gesture::Press(_), _) => {
                if let Some(&(_, swatch)) =
                    self.swatches.iter().find(|(place, _)| place.contains(at))
                {
                    self.pick(swatch);
                }
            }
            (Gesture::Drag, Some(pos)) if self.is_dragging => self.point_at(pos),
            (Gesture::Release, _) if self.is_dragging => self.end_stroke(),
            (Gesture::Scroll(direction), _) => (0..WHEEL_STEP).for_each(|_| self.go(direction)),
            _ => {}
        }
    }

    /// The view stays still, so that the map does not slide under the mouse.
    fn point_at(&mut self, pos: Pos) {
        if self.grid().contains(pos) {
            self.cursor = pos;
            self.stroke.iter_mut().for_each(|stroke| stroke.lead_to(pos));
        }
    }

    fn end_stroke(&mut self) {
        self.is_dragging = false;
        let Some(stroke) = self.stroke.take() else { return };
        let mut next = self.sketch().clone();
        if stroke.cells().into_iter().filter(|&pos| next.map.paint(pos, stroke.tile)).count() == 0 {
            self.notice = Some("The border is always wall. Resize the map to move it.".to_owned());
        }
        self.change_to(next);
    }
}
