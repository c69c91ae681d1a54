//! What the game keeps on disk.

mod atomic;
mod bests;
mod recordings;

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use crate::text::{Error, Fault};

pub use bests::Standing;

/// The folders that the game reads and writes. None is made before something is saved in it.
#[derive(Debug, Clone)]
pub struct Store {
    /// Absent for a user who has no home folder.
    roots: Option<Roots>,
}

#[derive(Debug, Clone)]
struct Roots {
    config: PathBuf,
    data: PathBuf,
}

impl Store {
    /// Under `BEAST_HOME` if that is set, or else in the platform's usual places.
    pub fn locate() -> Self {
        if let Some(home) = env::var_os("BEAST_HOME").filter(|home| !home.is_empty()) {
            return Self::at(home.into());
        }
        let roots = etcetera::choose_base_strategy().ok().map(|base| Roots {
            config: base.config_dir().join("beast"),
            data: base.data_dir().join("beast"),
        });
        Self { roots }
    }

    pub fn at(home: PathBuf) -> Self {
        Self { roots: Some(Roots { config: home.clone(), data: home }) }
    }

    /// The folder of the user's own themes.
    pub fn themes(&self) -> Option<PathBuf> {
        self.roots.as_ref().map(|roots| roots.config.join("themes"))
    }

    fn data(&self, folder: &str) -> Result<PathBuf, Error> {
        let homeless =
            || Fault::new("there is no home folder to save in", "set BEAST_HOME to a folder");
        Ok(self.roots.as_ref().ok_or_else(homeless)?.data.join(folder))
    }
}
