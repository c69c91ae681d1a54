//! A level as its editor knows it, with no screen in it.

mod painter;
mod region;
mod review;
mod saving;
mod search;
mod selection;
mod stroke;
mod symmetry;
#[cfg(test)]
mod tests;
mod timeline;
mod work;

pub use painter::{Painter, Task};
pub use saving::{SavePlan, level_path};
pub use search::ParSearch;
pub use stroke::Tool;
pub use symmetry::Symmetry;
pub use work::Work;
