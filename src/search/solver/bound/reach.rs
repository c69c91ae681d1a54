//! Where a creature can get to, and the ways to crush it there.
//!
//! The arguments are for a push to the right; the other three are alike. They rest on two facts:
//!
//! - A push puts a block in at most one new cell, which is straight ahead of whoever pushes.
//! - A block leaves a cell only when whoever pushes steps into that cell.

use std::mem;
use std::ops::Range;

use super::lines::{Axis, Cells, LONGEST, Sense, cells_within};
use super::scene::{Scene, Victim};
use super::way::Way;
use crate::rules::sim::Firmness;

/// The cells that a creature can get to within some steps.
#[derive(Clone)]
pub struct Reach {
    steps: i32,
    /// The row that it starts in.
    row: i32,
    cells: [Cells; LONGEST as usize],
}

impl Default for Reach {
    fn default() -> Self {
        Self { steps: 0, row: 0, cells: [0; LONGEST as usize] }
    }
}

impl Reach {
    pub fn restart(&mut self, victim: &Victim) {
        let rows = self.rows();
        self.cells[rows].fill(0);
        (self.steps, self.row) = (0, victim.xy.1);
        self.cells[self.row as usize] = 1 << victim.xy.0;
    }

    /// A creature keeps off walls, and off each block until the player has had the time to step
    /// there and away again. Beside a creature that pushes, any block may go.
    pub fn spread(&mut self, victim: &Victim, scene: &Scene<'_>, steps: i32) {
        if self.steps > steps {
            self.restart(victim);
        }
        let (map, (player_x, player_y)) = (&scene.lines[Axis::Rows as usize], scene.player);
        while self.steps < steps {
            self.steps += 1;
            let turn = scene.board.turn_of_chase(victim.asleep_for + self.steps);
            let walk = if scene.help > 0 { 2 * LONGEST } else { turn - 1 };
            let mut above = 0;
            for y in self.rows() {
                let trodden = cells_within(walk - (y as i32 - player_y).abs(), player_x);
                let closed = map.walls[y] | map.blocks[y] & !trodden;
                let here = self.cells[y];
                let near = mem::replace(&mut above, here) | here | self.cells[y + 1];
                self.cells[y] = (near << 1 | near | near >> 1) & !closed;
            }
        }
    }

    /// Adds the ways to crush it by turn `deadline`. Any way that is left out needs at least as
    /// much as one that is added.
    pub fn list_ways(
        &self,
        victim: &Victim,
        scene: &Scene<'_>,
        deadline: i32,
        ways: &mut Vec<Way>,
    ) {
        let walls = &scene.lines[Axis::Rows as usize].walls;
        let pin = victim.kind.crushed_against();
        let (mut columns, mut rows) = (0, 0);
        for y in self.rows() {
            let mut cells = self.cells[y];
            if pin == Firmness::Wall {
                cells &= walls[y - 1] | walls[y] << 1 | walls[y] >> 1 | walls[y + 1];
            }
            (columns, rows) = (columns | cells, rows | Cells::from(cells != 0) << y);
        }
        if rows != 0 {
            let column = |x| self.rows().fold(0, |cells, y| cells | (self.cells[y] >> x & 1) << y);
            let mut crush = Crush { scene, pin, deadline, ways };
            crush.list_along(Axis::Rows, (columns, rows), |y| self.cells[y]);
            crush.list_along(Axis::Columns, (columns, rows), column);
        }
    }

    pub fn contains(&self, (x, y): (i32, i32)) -> bool {
        self.cells[y as usize] >> x & 1 != 0
    }

    pub fn places(&self) -> impl Iterator<Item = (i32, i32)> {
        let all = self.rows().flat_map(|y| (0..LONGEST).map(move |x| (x, y as i32)));
        all.filter(|&xy| self.contains(xy))
    }

    /// The first and last rows can only be the map's border, or outside it.
    fn rows(&self) -> Range<usize> {
        let (first, last) = (self.row - self.steps, self.row + self.steps);
        first.max(1) as usize..(last + 1).min(LONGEST - 1) as usize
    }
}

/// The crush of one creature, whose ways are being listed.
struct Crush<'a> {
    scene: &'a Scene<'a>,
    /// The least that must stand behind it.
    pin: Firmness,
    deadline: i32,
    ways: &'a mut Vec<Way>,
}

impl Crush<'_> {
    /// It can happen in the columns and rows of `extent`, and `cells_in` each line.
    ///
    /// Either the player is at some time in or past the column of the crush, or always stays to
    /// the left of it. There is a rule for each case.
    #[inline(always)]
    fn list_along(
        &mut self,
        axis: Axis,
        extent: (Cells, Cells),
        cells_in: impl Fn(usize) -> Cells,
    ) {
        let ((player, player_line), (places, lines)) =
            (axis.place(self.scene.player), axis.place(extent));
        let (first_line, last_line) = Sense::Forward.ends(lines);
        let nearest = player_line.clamp(first_line, last_line);

        // The first case takes the moves to the column, and a push after coming back. This asks
        // nothing of the blocks, so no cell needs less than the nearest column and row do.
        let (aside, rows) =
            (nearest - player_line, (first_line - player_line, last_line - player_line));
        for sense in Sense::BOTH {
            let (first, last) = sense.ends(places);
            let right = sense.distance(player, first).max(0) + 1;
            if right + 2 + aside.abs() <= self.deadline {
                let column = sense.distance(player, last);
                self.ways.push(Way::new(axis, sense, right, column, rows).coming_back(column));
            }
        }

        // The second needs a place ahead of the player. No row can improve on one gap.
        let fewest = Sense::BOTH.map(|it| if places & it.past(player) == 0 { 1 } else { i32::MAX });
        let columns = Sense::BOTH.map(|it| it.distance(player, it.ends(places).1));
        let below = (nearest + 1..last_line + 1).map(|line| (line, (line - player_line, rows.1)));
        let above = (first_line..nearest).rev().map(|line| (line, (rows.0, line - player_line)));
        let fewest = self.list_from_afar(axis, [(nearest, rows)], columns, &cells_in, fewest);
        self.list_from_afar(axis, below, columns, &cells_in, fewest);
        self.list_from_afar(axis, above, columns, &cells_in, fewest);
    }

    /// Goes through `lines` that lead away from the player. One is of use only if it has fewer
    /// gaps than the `fewest` of any nearer one, for each [`Sense`]. So each comes with the rows
    /// that it stands for: itself and all beyond it. Returns the new fewest.
    #[inline(always)]
    fn list_from_afar(
        &mut self,
        axis: Axis,
        lines: impl IntoIterator<Item = (i32, (i32, i32))>,
        last_columns: [i32; 2],
        cells_in: impl Fn(usize) -> Cells,
        mut fewest: [i32; 2],
    ) -> [i32; 2] {
        for (line, rows) in lines {
            let aside = line - axis.place(self.scene.player).1;
            if aside.abs() >= self.deadline || fewest == [1, 1] {
                break;
            }
            let cells = cells_in(line as usize);
            for sense in Sense::BOTH {
                if let Some(gaps) = self.gaps(axis, sense, line as usize, cells)
                    && gaps < fewest[sense as usize]
                    && gaps + aside.abs() <= self.deadline
                {
                    fewest[sense as usize] = gaps;
                    self.ways.push(Way::new(axis, sense, gaps, last_columns[sense as usize], rows));
                }
            }
        }
        fewest
    }

    /// The moves right that it takes to crush in one of the `cells` of a row, for a player who
    /// stays to the left of it.
    ///
    /// The player never steps into the cell of the crush, so it must hold no block now. Its pin
    /// must be in place too, since a new one could come only through the cell, and would leave a
    /// block in it. Neither holds beside a creature that pushes.
    ///
    /// Count the gaps in the row: the cells with no block, from beyond the farthest column that
    /// the player has been in, up to and with the cell of the crush. No train passes a wall, so
    /// every cell up to the last wall on the way is a gap, whatever it holds. After the crush there
    /// are none. Of the player's moves only one to the right lowers the count, and by one at most:
    /// it fills a gap, or takes the player to the column of one. A creature's push may fill one too.
    #[inline(always)]
    fn gaps(&self, axis: Axis, sense: Sense, line: usize, cells: Cells) -> Option<i32> {
        let Scene { lines, player, help, .. } = *self.scene;
        let (blocks, walls) = (lines[axis as usize].blocks[line], lines[axis as usize].walls[line]);
        let pinned = match self.pin {
            Firmness::Wall => sense.before(walls),
            Firmness::Block if help == 0 => sense.before(walls | blocks),
            Firmness::Block | Firmness::Body | Firmness::None => Cells::MAX,
        };
        let ahead = sense.past(axis.place(player).0);
        let cells = cells & ahead & pinned & if help == 0 { !blocks } else { Cells::MAX };
        if cells == 0 {
            return None;
        }
        // No later cell has fewer gaps than the first.
        let path = ahead & !sense.past(sense.ends(cells).0);
        let train = match path & walls {
            0 => blocks,
            walls => blocks & sense.past(sense.ends(walls).1),
        };
        Some(((path & !train).count_ones() as i32 - help).max(1))
    }
}
