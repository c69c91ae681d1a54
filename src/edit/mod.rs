//! A level as its editor knows it, with no screen in it.

mod painter;
mod review;
mod saving;
mod search;
mod stroke;
mod timeline;
mod work;

pub use painter::Painter;
pub use saving::{SavePlan, level_path};
pub use search::ParSearch;
pub use stroke::Tool;
pub use work::Work;
