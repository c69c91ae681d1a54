//! What several screens draw with.

mod camera;
mod canvas;
mod chrome;
mod field;
mod map;
mod minimap;
mod prompt;
mod prose;
mod tree;

pub use camera::Camera;
pub use canvas::{Canvas, centred};
pub use field::Field;
pub use map::{MapView, TILE_WIDTH, size_on_screen};
pub use minimap::draw_overview;
pub use prompt::{Prompt, Reply};
pub use prose::{Hint, elide_end, elide_start};
pub use tree::{Scroll, draw_bracket};

/// The choice `step` places on from `current`, going round.
pub fn beside<T: Copy + PartialEq>(choices: &[T], current: T, step: isize) -> T {
    let place = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(place + choices.len()).saturating_add_signed(step) % choices.len()]
}
