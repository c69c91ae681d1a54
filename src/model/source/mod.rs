//! Finding and opening levels: in files, folders, pastes and the program itself.

mod address;
mod contents;
pub mod folder;
mod origin;

pub use address::Address;
pub use contents::{Contents, Opened, Script};
pub use origin::Origin;
