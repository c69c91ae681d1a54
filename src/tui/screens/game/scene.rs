//! What the parts of the game screen are drawn from.

use crate::play::{Mode, Session};
use crate::sim::{Kind, Move, Tile};
use crate::tui::keys::Global;
use crate::tui::playback::Playback;
use crate::tui::theme::Sprite;
use crate::tui::widgets::{Effect, KeyHint, Ui};

/// Eggs look ripe for this many turns before they hatch.
const RIPE_TURNS: usize = 10;

pub struct Scene<'a> {
    pub ui: Ui<'a>,
    pub session: &'a Session,
    pub playback: Playback,
    pub is_solving: bool,
    /// The moves that would be fatal, if they are to be shown.
    pub fatal: Option<Vec<Move>>,
    pub suggestion: Option<Move>,
    pub effect: Option<&'a Effect>,
    pub notice: Option<&'a str>,
}

impl Scene<'_> {
    pub fn sprite_of(&self, tile: Tile) -> Sprite {
        let is_ripe = || self.session.game().hatches_in().is_some_and(|turns| turns <= RIPE_TURNS);
        if tile == Tile::Creature(Kind::Egg) && is_ripe() { Sprite::RipeEgg } else { tile.into() }
    }

    pub fn way_out(&self) -> KeyHint {
        let purpose = match self.session.mode() {
            Mode::Normal => "back",
            Mode::Test => "to the editor",
            Mode::Opening => "keep these moves",
        };
        (self.ui.keys.global.label(Global::Back), purpose)
    }
}
