//! What several screens draw with.

mod camera;
mod canvas;
mod chrome;
mod effect;
mod field;
mod list;
mod map;
mod minimap;
mod prompt;
mod prose;
mod question;
mod stage;
mod tree;

pub use camera::Camera;
pub use canvas::{Canvas, centred};
pub use effect::Effect;
pub use field::Field;
pub use list::Row;
pub use map::{MapView, Placement, TILE_WIDTH, largest_scale, size_on_screen};
pub use minimap::draw_overview;
pub use prompt::{Prompt, Reply};
pub use prose::{Hint, elide_end, elide_start};
pub use question::Question;
pub use stage::Stage;
pub use tree::{Scroll, draw_bracket};

/// The choice `step` places on from `current`, going round.
pub fn beside<T: Copy + PartialEq>(choices: &[T], current: T, step: isize) -> T {
    let place = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(place + choices.len()).saturating_add_signed(step) % choices.len()]
}
