//! How tiles and text look.

mod file;
mod finish;
mod rotation;

use ratatui::style::Style;
use ratatui::text::Span;
use strum::VariantNames;

use crate::sim::{Kind, Tile};

pub use rotation::Themes;

/// Something drawn on a cell of the map. Its name is its key in a theme file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Sprite {
    Floor,
    Wall,
    Block,
    Beast,
    SuperBeast,
    Egg,
    /// An egg that is about to hatch.
    RipeEgg,
    Hatched,
    Explosive,
    Player,
    SecondPlayer,
    Dead,
    Burst,
    Spark,
    Fatal,
}

/// What a piece of text is for. Its name is its key in a theme file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Text,
    Faint,
    Strong,
    Heading,
    Key,
    Selected,
    Good,
    Bad,
    LogoTop,
    LogoBottom,
}

/// How large a tile is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Scale {
    #[default]
    Single,
    Double,
    Triple,
}

impl Scale {
    /// The rows of a tile, which has twice as many columns.
    pub fn factor(self) -> u16 {
        self as u16 + 1
    }
}

impl Sprite {
    pub const COUNT: usize = Self::VARIANTS.len();
}

impl From<Tile> for Sprite {
    fn from(tile: Tile) -> Self {
        match tile {
            Tile::Floor => Self::Floor,
            Tile::Wall => Self::Wall,
            Tile::Block => Self::Block,
            Tile::Player => Self::Player,
            Tile::Creature(Kind::Beast) => Self::Beast,
            Tile::Creature(Kind::Super) => Self::SuperBeast,
            Tile::Creature(Kind::Egg) => Self::Egg,
            Tile::Creature(Kind::Hatched) => Self::Hatched,
            Tile::Explosive => Self::Explosive,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Theme {
    /// Whether everything on screen is reduced to 7 bits.
    ascii: bool,
    sprites: [Span<'static>; Sprite::COUNT],
    /// The rows of each sprite at each scale.
    art: [[Vec<String>; 3]; Sprite::COUNT],
    styles: [Style; Role::VARIANTS.len()],
}

impl Theme {
    pub fn is_ascii(&self) -> bool {
        self.ascii
    }

    /// Its text is two columns wide.
    pub fn sprite(&self, sprite: impl Into<Sprite>) -> &Span<'static> {
        &self.sprites[sprite.into() as usize]
    }

    pub fn art(&self, sprite: Sprite, scale: Scale) -> &[String] {
        &self.art[sprite as usize][scale as usize]
    }

    pub fn style(&self, role: Role) -> Style {
        self.styles[role as usize]
    }

    pub fn span(&self, role: Role, text: impl Into<String>) -> Span<'static> {
        Span::styled(text.into(), self.style(role))
    }
}
