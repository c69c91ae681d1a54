//! The cursor, and what it paints with.

use super::stroke::{Stroke, Tool};
use crate::sim::{Pos, Tile};

pub struct Painter {
    pub brush: Tile,
    pub tool: Tool,
    pub stroke: Option<Stroke>,
    cursor: Pos,
}

impl Painter {
    pub fn at(cursor: Pos) -> Self {
        Self { brush: Tile::Wall, tool: Tool::Pen, stroke: None, cursor }
    }

    pub fn cursor(&self) -> Pos {
        self.cursor
    }

    pub fn move_to(&mut self, pos: Pos) {
        self.cursor = pos;
        self.stroke.iter_mut().for_each(|stroke| stroke.lead_to(pos));
    }

    /// Starts a stroke at the cursor, in place of any other.
    pub fn begin(&mut self, tile: Tile) -> &Stroke {
        self.stroke.insert(Stroke::new(tile, self.tool, self.cursor))
    }
}
