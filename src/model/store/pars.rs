//! The pars that the solver has found for levels that come with none, under their fingerprints.

use serde::{Deserialize, Serialize};

use super::{Place, Store, StoredFile};
use crate::base::text::{self, Error};
use crate::rules::level::Level;

const FORMAT: u32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FoundPar {
    pub moves: usize,
    /// Whether it is known that no win is shorter.
    #[serde(rename = "proved")]
    pub is_proved: bool,
}

impl FoundPar {
    /// The shorter, or else the one that is proved.
    pub(super) fn merged(self, other: Self) -> Self {
        std::cmp::min_by_key(self, other, |par| (par.moves, !par.is_proved))
    }

    pub(super) fn to_toml(self) -> String {
        text::to_toml(FORMAT, &self)
    }
}

impl Store {
    /// The level's own par, or else the one that the solver found.
    pub fn par(&self, level: &Level) -> Option<usize> {
        level.par().or_else(|| Some(self.found_par(level)?.moves))
    }

    pub fn found_par(&self, level: &Level) -> Option<FoundPar> {
        self.par_file(level).ok()?.read_or_set_aside().ok()?
    }

    pub fn keep_par(&self, level: &Level, par: FoundPar) -> Result<(), Error> {
        self.par_file(level)?.write(&par.to_toml())
    }

    fn par_file(&self, level: &Level) -> Result<StoredFile<'_, FoundPar>, Error> {
        Ok(self.file(self.path_by_hash(Place::Pars, level.fingerprint())?, parse))
    }
}

pub(super) fn parse(source: &str) -> Result<FoundPar, Error> {
    text::from_toml(source, FORMAT, Ok)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_par_opens_from_format_3() {
        let source = include_str!("../../../tests/fixtures/format-3/pars/7da24340c5053fd4.toml");
        assert_eq!(parse(source), Ok(FoundPar { moves: 3, is_proved: true }));
    }
}
