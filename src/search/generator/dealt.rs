//! The daily rooms that were dealt ahead, so that they open with no search.
//!
//! A line is the date, the solution, the rows inside the border with `.` for floor, and the turn at
//! which the eggs hatch if there are any: `2027-03-02 URRDL ..~./OE.#/.... 6`. The example
//! `dailies` writes the lists and checks them.

use jiff::civil::Date;

use super::room::{Plan, Room};
use crate::rules::level::spell;
use crate::rules::sim::{Grid, Move, Pos, Tile};

pub const ROOMS: &str = include_str!("../../../assets/daily/rooms.txt");
pub const TWISTS: &str = include_str!("../../../assets/daily/twists.txt");

pub fn find(list: &str, date: Date) -> Option<&str> {
    let date = date.to_string();
    list.lines().find(|line| line.starts_with(&date))
}

/// Whether the list has the room's map on a day before `date`.
pub fn has_before(list: &str, date: Date, room: &Room) -> bool {
    let (date, map) = (date.to_string(), map(room));
    let mut earlier = list.lines().take_while(|&line| line < date.as_str());
    earlier.any(|line| line.split(' ').nth(2) == Some(&map))
}

pub fn write(date: Date, room: &Room) -> String {
    let hatch = if room.plan.hatch > 0 { format!(" {}", room.plan.hatch) } else { String::new() };
    format!("{date} {} {}{hatch}", spell(room.solution.iter().copied()), map(room))
}

fn map(room: &Room) -> String {
    let inside = |row: String| row[1..row.len() - 1].replace(' ', ".");
    let rows: Vec<_> = room.plan.grid.rows().map(inside).collect();
    rows[1..rows.len() - 1].join("/")
}

pub fn read(line: &str) -> Option<Room> {
    let mut words = line.split(' ').skip(1);
    let solution = words.next()?.bytes().map(Move::from_letter).collect::<Option<_>>()?;
    let rows: Vec<_> = words.next()?.split('/').collect();
    let mut grid = Grid::walled(rows[0].len() as u16 + 2, rows.len() as u16 + 2);
    for (y, row) in (1..).zip(rows) {
        for (x, symbol) in (1..).zip(row.chars()).filter(|&(_, symbol)| symbol != '.') {
            grid.set(Pos::new(x, y), Tile::ALL.into_iter().find(|tile| tile.symbol() == symbol)?);
        }
    }
    let hatch = words.next().map_or(Ok(0), str::parse).ok()?;
    Some(Room { plan: Plan { grid, hatch }, solution })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::ToSpan;
    use jiff::civil::date;

    use super::*;

    #[test]
    fn each_list_has_a_line_for_every_day_whose_solution_wins() {
        for list in [ROOMS, TWISTS] {
            assert!(find(list, date(2036, 12, 31)).is_some());
            for (date, line) in date(2026, 11, 1).series(1.day()).zip(list.lines()) {
                let room = read(line).unwrap();
                assert_eq!(write(date, &room), line);
                assert!(room.plan.is_won_by(&room.solution), "{line}");
            }
        }
    }

    #[test]
    fn no_twist_is_dealt_twice() {
        let maps: HashSet<_> = TWISTS.lines().map(|line| line.split(' ').nth(2)).collect();
        assert_eq!(maps.len(), TWISTS.lines().count());
        let first = read(TWISTS.lines().next().unwrap()).unwrap();
        assert_eq!(
            [1, 2].map(|day| has_before(TWISTS, date(2026, 11, day), &first)),
            [false, true]
        );
    }
}
