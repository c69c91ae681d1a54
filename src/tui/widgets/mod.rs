//! What several screens draw with.

mod camera;
mod canvas;
mod map;
mod minimap;
mod prose;

pub use camera::Camera;
pub use canvas::{Canvas, centred};
pub use map::{MapView, TILE_WIDTH, size_on_screen};
pub use minimap::draw_overview;
pub use prose::{Hint, elide_end, elide_start};
