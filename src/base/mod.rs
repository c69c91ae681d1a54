//! What every layer may use. It knows nothing of the game.

pub mod chance;
pub mod clock;
pub mod text;
#[cfg(any(test, feature = "browser"))]
pub mod wire;
