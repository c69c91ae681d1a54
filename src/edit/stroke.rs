//! The cells that one use of a tool paints.

use crate::sim::{Pos, Tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Tool {
    Pen,
    Line,
    /// The outline of a rectangle.
    Frame,
    /// A filled rectangle.
    Area,
}

/// It shows over the map as it is drawn, and becomes one change when it ends.
pub struct Stroke {
    pub tile: Tile,
    tool: Tool,
    /// Where it began, then each place that it has been led to.
    path: Vec<Pos>,
}

impl Stroke {
    /// There is only one player, so that is always a single cell.
    pub fn new(tile: Tile, tool: Tool, from: Pos) -> Self {
        Self { tile, tool: if tile == Tile::Player { Tool::Pen } else { tool }, path: vec![from] }
    }

    /// Whether it has two ends, so that a key must set each.
    pub fn is_shape(&self) -> bool {
        self.tool != Tool::Pen
    }

    pub fn lead_to(&mut self, pos: Pos) {
        match self.tile {
            Tile::Player => self.path.clear(),
            _ if self.is_shape() => self.path.truncate(1),
            _ => {}
        }
        self.path.push(pos);
    }

    pub fn cells(&self) -> Vec<Pos> {
        let [from, .., to] = self.path[..] else { return self.path.clone() };
        let (left, right, top, bottom) =
            (from.x.min(to.x), from.x.max(to.x), from.y.min(to.y), from.y.max(to.y));
        let area = (top..=bottom).flat_map(|y| (left..=right).map(move |x| Pos::new(x, y)));
        match self.tool {
            Tool::Pen | Tool::Line => {
                self.path.windows(2).flat_map(|ends| line(ends[0], ends[1])).collect()
            }
            Tool::Frame => area
                .filter(|pos| [left, right].contains(&pos.x) || [top, bottom].contains(&pos.y))
                .collect(),
            Tool::Area => area.collect(),
        }
    }
}

fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let steps = from.steps_to(to).max(1);
    (0..=steps).map(move |step| {
        let share = f64::from(step) / f64::from(steps);
        let between =
            |a: u16, b: u16| (f64::from(a) + (f64::from(b) - f64::from(a)) * share).round() as u16;
        Pos::new(between(from.x, to.x), between(from.y, to.y))
    })
}
