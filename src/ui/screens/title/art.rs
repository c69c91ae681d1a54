//! The title's picture, built of the theme's own tiles.

use std::hash::{BuildHasher, BuildHasherDefault};

use crate::rules::sim::Tile;
use crate::ui::prelude::*;

const LETTERS: [&str; 5] = [
    "####  #####  ###   #### #####",
    "#   # #     #   # #       #  ",
    "####  ####  #####  ###    #  ",
    "#   # #     #   #     #   #  ",
    "####  ##### #   # ####    #  ",
];
const TILES_ACROSS: u16 = LETTERS[0].len() as u16;

const LOGO: Size = Size::new(TILES_ACROSS * TILE_WIDTH, LETTERS.len() as u16);
/// The same in half blocks, for a phone.
const NARROW_LOGO: Size = Size::new(TILES_ACROSS, LOGO.height.div_ceil(2));

/// The player, about to crush a beast with a train.
pub const SPRITES: &[Sprite] = {
    use Sprite::*;
    &[Player, Block, Block, Block, Floor, Beast, Wall]
};

pub fn logo_size(columns: u16, theme: &Theme) -> Size {
    if columns < LOGO.width && theme.has_pixels() { NARROW_LOGO } else { LOGO }
}

pub fn draw_logo(frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect) {
    let theme = ui.theme;
    let brick = if theme.has_pixels() { "██" } else { &theme.sprite(Tile::Wall).content };
    let at = |x: u16, y: u16| Rect::new(area.x + x * TILE_WIDTH, area.y + y, TILE_WIDTH, 1);
    for (y, row) in (0..).zip(LETTERS) {
        for (x, _) in (0..).zip(row.chars()).filter(|&(_, symbol)| symbol == '#') {
            if area.width >= LOGO.width {
                frame.render_widget(Span::styled(brick, gradient(theme, y)), at(x, y));
            } else if let Some(cell) = frame.buffer_mut().cell_mut((area.x + x, area.y + y / 2)) {
                let half = match (y % 2, cell.symbol()) {
                    (0, _) => "▀",
                    (_, "▀") => "█",
                    _ => "▄",
                };
                cell.set_symbol(half).set_style(gradient(theme, y - y % 2));
            }
        }
    }
}

pub fn small_logo(theme: &Theme) -> Line<'static> {
    let [player, block, beast] =
        [Tile::Player, Tile::Block, Tile::BEAST].map(|tile| theme.sprite(tile).clone());
    let name = theme.span(Role::Heading, "B E A S T");
    Line::from(vec![player, block.clone(), Span::raw(" "), name, Span::raw(" "), block, beast])
}

/// Strews blocks and beasts over the screen, well away from each of the `clearings`.
pub fn draw_field(frame: &mut Frame<'_>, ui: Ui<'_>, clearings: &[Rect]) {
    let (area, rows) = (frame.area(), 1 + u16::from(ui.theme.has_pixels()));
    let tile = Size::new(rows * TILE_WIDTH, rows);
    // Counted from the middle, so that the field holds still around the menu in a resize.
    let cell =
        |at: Position| (at.x.wrapping_sub(area.width / 2 + 1), at.y.wrapping_sub(area.height / 2));
    for at in
        area.positions().filter(|&at| cell(at).0 % tile.width == 0 && cell(at).1 % tile.height == 0)
    {
        let place = Rect::from((at, tile));
        let surroundings = place.outer(Margin::new(2 * TILE_WIDTH, 1));
        if place.intersection(area) != place
            || clearings.iter().any(|clearing| clearing.intersects(surroundings))
        {
            continue;
        }
        let sprites = match scatter(cell(at)) % 100 {
            0..12 => &[Sprite::Block],
            12..14 => &[Sprite::RestingBeast],
            _ => continue,
        };
        frame.render_widget(SpriteStrip { theme: ui.theme, sprites, gap: 0 }, place);
    }
}

/// A number that looks random and is always the same for a cell.
fn scatter((x, y): (u16, u16)) -> u64 {
    let hash = |value: u64| BuildHasherDefault::<fnv::FnvHasher>::default().hash_one(value);
    hash(hash(u64::from(x) << 16 | u64::from(y))) >> 32
}

/// The style of a row of the letters. Only 24-bit colours can be blended.
fn gradient(theme: &Theme, row: u16) -> Style {
    let (top, bottom) = (theme.style(Role::LogoTop), theme.style(Role::LogoBottom));
    let last = LETTERS.len() as u16 - 1;
    let blend =
        |from: u8, to: u8| ((u16::from(from) * (last - row) + u16::from(to) * row) / last) as u8;
    match (top.fg, bottom.fg) {
        (Some(Color::Rgb(r, g, b)), Some(Color::Rgb(r2, g2, b2))) => {
            top.fg(Color::Rgb(blend(r, r2), blend(g, g2), blend(b, b2)))
        }
        _ if 2 * row <= last => top,
        _ => bottom,
    }
}
