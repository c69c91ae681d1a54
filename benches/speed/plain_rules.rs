//! The rules for the basic tiles, written as plainly as they can be. A property test holds the
//! simulation to them, and the benchmark times it against them.

use super::Move;

type Cell = (isize, isize);

/// In the order that breaks a tie.
const NEIGHBOURS: [Cell; 8] =
    [(-1, -1), (-1, 0), (0, -1), (1, -1), (1, 0), (-1, 1), (1, 1), (0, 1)];

struct Map(Vec<Vec<char>>);

impl Map {
    fn get(&self, (x, y): Cell) -> char {
        self.0[y as usize][x as usize]
    }

    fn set(&mut self, (x, y): Cell, tile: char) {
        self.0[y as usize][x as usize] = tile;
    }

    fn find(&self, tile: char) -> Vec<Cell> {
        let cells =
            (0..).zip(&self.0).flat_map(|(y, row)| (0..row.len() as isize).map(move |x| (x, y)));
        cells.filter(|&cell| self.get(cell) == tile).collect()
    }
}

/// The map and the score after `moves`.
pub fn play(rows: impl Iterator<Item = String>, moves: &[Move]) -> (Vec<String>, u32) {
    let mut map = Map(rows.map(|row| row.chars().collect()).collect());
    let (mut player, mut beasts, mut score) = (map.find('O')[0], map.find('H'), 0);
    for (turn, next) in (1..).zip(moves) {
        if map.get(player) != 'O' || beasts.is_empty() {
            break;
        }
        let aim = player;
        let (dx, dy) = match next {
            Move::Up => (0, -1),
            Move::Down => (0, 1),
            Move::Left => (-1, 0),
            Move::Right => (1, 0),
            _ => (0, 0),
        };
        let ahead = |(x, y): Cell| (x + dx, y + dy);
        let mut front = ahead(player);
        while map.get(front) == '~' {
            front = ahead(front);
        }
        let is_push = front != ahead(player);
        let crushes = is_push && map.get(front) == 'H' && "#~".contains(map.get(ahead(front)));
        if crushes {
            beasts.retain(|&beast| beast != front);
            score += 2;
        }
        if crushes || map.get(front) == ' ' {
            map.set(front, '~');
            map.set(player, ' ');
            player = ahead(player);
            map.set(player, 'O');
        } else if !is_push && map.get(front) == 'H' {
            map.set(player, ' ');
        }
        for beast in beasts.iter_mut().filter(|_| turn % 2 == 0) {
            let options = NEIGHBOURS.iter().map(|(dx, dy)| (beast.0 + dx, beast.1 + dy));
            let nearest = options
                .filter(|&cell| matches!(map.get(cell), ' ' | 'O'))
                .min_by_key(|(x, y)| (x - aim.0).pow(2) + (y - aim.1).pow(2));
            if let Some(cell) = nearest.filter(|_| map.get(player) == 'O') {
                map.set(*beast, ' ');
                map.set(cell, 'H');
                *beast = cell;
            }
        }
    }
    (map.0.into_iter().map(String::from_iter).collect(), score)
}
