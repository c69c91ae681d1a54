//! A level that is being edited: its map, which may have faults, and what is wrong with it.

use std::collections::BTreeMap;

use super::checked::Level;
use super::document::{Document, Map, Pack, tidy_line, tidy_lines};
use super::line::{Header, MAX_SIDE, tile, too_large};
use super::map;
use super::plain;
use crate::base::text::{Fault, count, quoted};
use crate::rules::sim::{Board, Grid, Pos, Status, Tile};

/// The most work, in cells looked at, that trying a level's moves may take after each change.
const REPLAY_BUDGET: usize = 20_000_000;

pub type Sketch = Document<Drawing>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub words: String,
    pub at: Option<Pos>,
    /// Whether it keeps the level from being played.
    pub is_fatal: bool,
}

impl From<&Level> for Sketch {
    fn from(level: &Level) -> Self {
        level.0.with_map(Drawing::of(level.board().grid().clone()))
    }
}

impl Sketch {
    /// The level, if the map can be played.
    pub fn level(&self) -> Option<Level> {
        let grid = (!self.map.has_holes()).then(|| self.map.grid.clone())?;
        let board = Board::for_players(grid, 1).ok()?;
        let [note, nudge] = [&self.note, &self.nudge].map(|it| it.as_deref().and_then(tidy_line));
        Some(Level(Document { note, nudge, ..self.with_map(board) }))
    }

    /// The bytes that a copy takes, roughly.
    pub fn footprint(&self) -> usize {
        let words = [&self.name, &self.author, &self.note, &self.nudge].into_iter().flatten();
        let holes = self.map.holes.len() * size_of::<((u16, u16), Hole)>();
        self.map.grid.footprint()
            + holes
            + self.total_moves()
            + words.map(String::len).sum::<usize>()
    }

    /// Up to `most` problems, the fatal ones first.
    pub fn problems(&self, most: usize) -> Vec<Problem> {
        let Some(level) = self.level() else {
            let fatal = |(words, at)| Problem { words, at, is_fatal: true };
            return self.map.faults().take(most).map(fatal).collect();
        };

        let is_empty = level.board().creatures().is_empty();
        let lacks_blocks = !is_empty && !self.map.grid().holds(Tile::Block);
        let opening = level.outcome(&self.moves, REPLAY_BUDGET).map(|end| end.status());
        let warnings = [
            (is_empty, "There is no beast yet."),
            (lacks_blocks, "There is no block to crush a beast with."),
            (self.has_stale_solution(), "The old solution does not win, so there is no par."),
            (opening == Some(Status::Dead), "The opening ends in death."),
        ];
        let of_par = level.misstated_par().map(|what| format!("In the note, {what}."));
        let warnings = warnings.into_iter().filter(|&(applies, _)| applies);
        let warnings = warnings.map(|(_, words)| words.to_owned()).chain(of_par);
        warnings.take(most).map(|words| Problem { words, at: None, is_fatal: false }).collect()
    }

    /// Whether the map can be played, and the solution is known not to win it.
    pub fn has_stale_solution(&self) -> bool {
        let end = |solution: &Vec<_>| self.level()?.outcome(solution, REPLAY_BUDGET);
        self.solution.as_ref().and_then(end).is_some_and(|end| end.status() != Status::Won)
    }

    /// The level as it is played and saved. A solution that stopped winning is kept until then,
    /// because the next change may make it win again.
    pub fn finished(&self) -> Self {
        let solution = self.solution.clone().filter(|_| !self.has_stale_solution());
        Self { solution, ..self.clone() }
    }

    /// As a plain file, with what that leaves out. A map with faults has no such form, since its
    /// rows could be taken for a title or for moves.
    pub fn to_plain(&self) -> Option<(String, Vec<&'static str>)> {
        // Labels are used only if the simpler form would not read back the same.
        let simple = plain::write(&self.with_note_in_lines()?);
        if Self::parse(&simple).is_ok_and(|read| read == *self) {
            return Some((simple, Vec::new()));
        }
        Pack::of_one(self.clone()).to_plain()
    }

    /// Like [`Self::level`], but the note keeps its line breaks.
    fn with_note_in_lines(&self) -> Option<Document<Board>> {
        Some(Document { note: self.note.clone(), ..self.level()?.0 })
    }

    /// The parts of this level that `kept` lacks.
    fn losses<M: Map>(&self, kept: &Document<M>) -> impl Iterator<Item = &'static str> {
        let losses = [
            (kept.name != self.name, "the name"),
            (kept.author != self.author, "the author"),
            (kept.note != self.note, "the blank lines of the note"),
            (kept.nudge != self.nudge, "the line breaks of the nudge"),
            (kept.solution != self.solution || kept.par() != self.par(), "the solution and par"),
            (kept.hatch != self.hatch, "the hatching turn"),
        ];
        losses.into_iter().filter_map(|(is_lost, what)| is_lost.then_some(what))
    }
}

impl Pack<Sketch> {
    /// As [`Sketch::to_plain`], with what any of the levels would lose.
    pub fn to_plain(&self) -> Option<(String, Vec<&'static str>)> {
        let levels = self.clone().try_map(|sketch| sketch.with_note_in_lines().ok_or(())).ok()?;
        let text = levels.to_plain();
        let kept = Self::parse(&text).ok().filter(|kept| kept.levels.len() == self.levels.len())?;
        let pairs = self.levels.iter().zip(&kept.levels);
        let mut losses: Vec<_> = pairs.flat_map(|(level, kept)| level.losses(kept)).collect();
        losses.sort_unstable();
        losses.dedup();
        Some((text, losses))
    }
}

pub const SHORTEST_SIDE: u16 = 3;
/// Stands in a file for a cell that is not known yet.
const HOLE: char = '?';

/// A rectangle of tiles, with holes where a file could not be read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Drawing {
    grid: Grid,
    /// By row, then column. The grid has floor there.
    holes: BTreeMap<(u16, u16), Hole>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Hole {
    Unknown(char),
    /// The row was short.
    Missing,
    /// The row was long by this much, and was cut here.
    Cut(u16),
}

impl Drawing {
    /// An empty room.
    pub fn new(columns: u16, rows: u16) -> Self {
        Self::of(Grid::walled(columns, rows))
    }

    fn of(grid: Grid) -> Self {
        Self { grid, holes: BTreeMap::new() }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Columns and rows.
    pub fn size(&self) -> (u16, u16) {
        (self.grid.width(), self.grid.height())
    }

    pub fn has_holes(&self) -> bool {
        !self.holes.is_empty()
    }

    pub fn is_hole(&self, pos: Pos) -> bool {
        self.holes.contains_key(&(pos.y, pos.x))
    }

    /// The border takes only wall, and a new player replaces any other. Returns whether the cell
    /// took the tile.
    pub fn paint(&mut self, pos: Pos, tile: Tile) -> bool {
        if !tile.can_be_border() && self.grid.is_border(pos) {
            return false;
        }
        if tile == Tile::Player {
            for other in self.players() {
                self.grid.set(other, Tile::Floor);
            }
        }
        self.holes.remove(&(pos.y, pos.x));
        self.grid.set(pos, tile);
        true
    }

    /// Unlike painting, this reaches the outer cells too.
    pub fn erase(&mut self, pos: Pos) {
        self.holes.remove(&(pos.y, pos.x));
        self.grid.set(pos, Tile::Floor);
    }

    /// With each cell of `other` copied to the place that `target` gives it, if any.
    pub fn overlaid(mut self, other: &Self, target: impl Fn(Pos) -> Option<Pos>) -> Self {
        for (from, tile) in other.grid.cells() {
            let Some(to) = target(from) else { continue };
            self.grid.set(to, tile);
            match other.holes.get(&(from.y, from.x)) {
                Some(&hole) => self.holes.insert((to.y, to.x), hole),
                None => self.holes.remove(&(to.y, to.x)),
            };
        }
        self
    }

    /// With a new border all round, and the inside moved `right` and `down`.
    pub fn resized(&self, (columns, rows): (u16, u16), (right, down): (i16, i16)) -> Self {
        Self::new(columns, rows).overlaid(self, |from| {
            let (x, y) = (from.x.checked_add_signed(right)?, from.y.checked_add_signed(down)?);
            let is_inside = (1..columns - 1).contains(&x) && (1..rows - 1).contains(&y);
            (is_inside && !self.grid.is_border(from)).then_some(Pos::new(x, y))
        })
    }

    pub fn players(&self) -> Vec<Pos> {
        self.grid.places_of(Tile::Player).collect()
    }

    /// The faults that keep the map from being played. Holes come first, as in a refusal.
    fn faults(&self) -> impl Iterator<Item = (String, Option<Pos>)> {
        let holes = self.holes.iter().map(|(&(y, x), hole)| {
            let words = match *hole {
                Hole::Unknown('\t') => "The file has a tab here. Paint over it.".to_owned(),
                Hole::Unknown(symbol) => {
                    format!("{} is not a tile. Paint over it.", quoted(symbol))
                }
                Hole::Missing => "This row is too short. Paint what is missing.".to_owned(),
                Hole::Cut(excess) => format!(
                    "This row was {} too long, and is cut here. Paint over it.",
                    count(excess.into(), "tile")
                ),
            };
            (words, Some(Pos::new(x, y)))
        });
        let gaps = self.grid.border_gaps().filter(|&pos| !self.is_hole(pos));
        let gaps = gaps.map(|pos| ("The border has a gap. Paint a wall.".to_owned(), Some(pos)));
        let players = match self.players()[..] {
            [] => Some(("There is no player yet.", None)),
            [_] => None,
            [_, second, ..] => Some(("There are several players. Keep one.", Some(second))),
        };
        holes.chain(gaps).chain(players.map(|(words, at)| (words.to_owned(), at)))
    }

    fn read_row(&mut self, y: u16, row: &str) {
        let width = usize::from(self.grid.width());
        let mut cells: Vec<_> =
            row.chars().map(|symbol| tile(symbol).ok_or(Hole::Unknown(symbol))).collect();
        // A row is mended just inside its right wall, or at whichever end has no wall.
        let inside_end = |length: usize| length.saturating_sub(row.ends_with('#').into());
        if cells.len() > width {
            let cut = Hole::Cut((cells.len() - width) as u16);
            cells.splice(inside_end(width).saturating_sub(1)..inside_end(cells.len()), [Err(cut)]);
        } else {
            let at = if row.starts_with('#') { inside_end(cells.len()).max(1) } else { 0 };
            cells.splice(at..at, vec![Err(Hole::Missing); width - cells.len()]);
        }
        for (x, cell) in (0..self.grid.width()).zip(cells) {
            match cell {
                Ok(tile) => self.grid.set(Pos::new(x, y), tile),
                Err(hole) => _ = self.holes.insert((y, x), hole),
            }
        }
    }
}

impl Map for Drawing {
    /// A header that disagrees is no fault here, since saving writes a new one.
    fn read<'a>(
        source: &'a str,
        lines: impl Iterator<Item = &'a str>,
        _: &[Header],
    ) -> Result<Self, Fault> {
        let rows = map::trimmed_rows(source, lines)?;
        if let Some(row) = rows.iter().find(|row| row.chars().nth(MAX_SIDE).is_some()) {
            return Err(too_large("this row of the map").on(source, row));
        }
        // Both sides are within `MAX_SIDE`.
        let grid = Grid::new(map::intended_width(&rows)? as u16, rows.len() as u16);
        let mut drawing = Self::of(grid);
        (0..).zip(rows).for_each(|(y, row)| drawing.read_row(y, row));
        Ok(drawing)
    }

    /// The lines are kept, so that saving does not join them.
    fn prose(words: &str) -> Option<String> {
        tidy_lines(words)
    }

    /// Floor on the border is a dot, because a blank there would be trimmed away.
    fn rows(&self) -> impl Iterator<Item = String> {
        let symbol = |pos| match self.grid.get(pos) {
            _ if self.is_hole(pos) => HOLE,
            Tile::Floor if self.grid.is_border(pos) => '.',
            tile => tile.symbol(),
        };
        (0..self.grid.height())
            .map(move |y| (0..self.grid.width()).map(|x| symbol(Pos::new(x, y))).collect())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::level::document::Map;
    use crate::testing::{ambush, any_wild_level, seeded};

    fn rows(sketch: &Sketch) -> String {
        sketch.map.rows().collect::<Vec<_>>().join("/")
    }

    #[test]
    fn each_fault_of_a_map_is_read_and_has_its_cell() {
        for (middle, drawn, x, words) in [
            ("#O%H#", "#O?H#", 2, "`%` is not a tile"),
            ("#OéH#", "#O?H#", 2, "U+00E9"),
            ("#O\tH#", "#O?H#", 2, "a tab"),
            ("#OH#", "#OH?#", 3, "too short"),
            ("#O~H", "#O~H?", 4, "too short"),
            (" O~H#", "?O~H#", 0, "too short"),
            ("#O~~~H#", "#O~?#", 3, "2 tiles too long"),
            ("#O~H.", "#O~H.", 4, "a gap"),
            ("#O~O#", "#O~O#", 3, "several players"),
        ] {
            let sketch = Sketch::parse(&format!("9 9\n#####\n{middle}\n#####\n2W")).unwrap();
            let problem = &sketch.problems(1)[0];
            assert_eq!((rows(&sketch), sketch.moves.len()), (format!("#####/{drawn}/#####"), 2));
            assert!(problem.words.contains(words) && problem.is_fatal, "{problem:?}");
            assert_eq!((problem.at, sketch.level()), (Some(Pos::new(x, 1)), None));
        }
    }

    #[test]
    fn the_border_stays_wall_and_there_stays_one_player() {
        let mut sketch = Sketch::from(&ambush(""));
        assert!(!sketch.map.paint(Pos::new(0, 1), Tile::Block));
        assert!(sketch.map.paint(Pos::new(3, 1), Tile::Player));
        sketch.map = sketch.map.resized((6, 4), (0, 0));
        assert_eq!(rows(&sketch), "######/#  O #/# ~  #/######");
    }

    #[test]
    fn plain_says_what_it_leaves_out() {
        let mut sketch = Sketch::from(&ambush("WRD"));
        sketch.note = Some("Wait.".to_owned());
        let (text, losses) = sketch.to_plain().unwrap();
        assert_eq!((Sketch::parse(&text).unwrap(), losses.len()), (sketch.clone(), 0));

        (sketch.name, sketch.hatch) = (Some("3 x 4".to_owned()), 9);
        let (text, losses) = sketch.to_plain().unwrap();
        assert_eq!((Sketch::parse(&text).unwrap(), losses.len()), (sketch.clone(), 0));

        sketch.note = Some("Two\nlines".to_owned());
        assert!(sketch.to_plain().unwrap().1.is_empty());
        sketch.note = Some("Two\n\nparagraphs".to_owned());
        assert_eq!(sketch.to_plain().unwrap().1, ["the blank lines of the note"]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_sketch_of_a_level_is_that_level(level in any_wild_level()) {
            prop_assert_eq!(Sketch::parse(&level.to_toml()).unwrap().level(), Some(level));
        }

        #[test]
        fn any_rows_can_be_drawn_and_saved(
            lines in prop::collection::vec("[#O~ .é%]{0,5}[#H]", 1..5),
        ) {
            let sketch = Sketch::parse(&format!("map = '''\n{}'''", lines.join("\n"))).unwrap();
            prop_assert_eq!(rows(&Sketch::parse(&sketch.to_toml()).unwrap()), rows(&sketch));
        }
    }
}
