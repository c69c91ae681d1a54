//! The crease puzzle by trying everything, sharing no code with the optimiser.

use num_bigint::BigUint;

pub fn greatest_reward(cells: &[BigUint]) -> BigUint {
    let folds = (1..cells.len()).flat_map(|line| [(line, false), (line, true)]);
    let rewards = folds.map(|(line, multiplies)| {
        let mut strip = cells[line..].to_vec();
        for (index, cell) in cells[..line].iter().rev().enumerate() {
            match strip.get_mut(index) {
                Some(under) if multiplies => *under *= cell,
                Some(under) => *under += cell,
                None => strip.push(cell.clone()),
            }
        }
        greatest_reward(&strip)
    });
    rewards.max().unwrap_or_else(|| cells[0].clone())
}
