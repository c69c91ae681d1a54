//! Theme files.

use ratatui::buffer::CellWidth;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;
use strum::VariantNames;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Role, Scale, Sprite, Theme};
use crate::text::{Cause, Error, Fault, Table, count, printable, quoted};

const FORMAT: u32 = 1;
const TILE_KEYS: [&str; 7] = ["text", "double", "triple", "fg", "bg", "bold", "reverse"];
const STYLE_KEYS: &[&str] = TILE_KEYS.split_at(3).1;
const LARGER: [(&str, Scale); 2] = [("double", Scale::Double), ("triple", Scale::Triple)];

impl Theme {
    /// This theme with whatever a theme file sets, so that a file stays valid as tiles are added.
    pub fn patched(self, source: &str) -> Result<Self, Error> {
        patch(self, source).map_err(|fault| fault.within(source))
    }
}

fn patch(mut theme: Theme, source: &str) -> Result<Theme, Fault> {
    if source.trim().is_empty() {
        let remedy = "give it a `[tiles]` table with a line such as `player = { text = \"@@\" }`";
        return Err(Fault::new("the theme is empty", remedy).because(Cause::Empty));
    }
    let file = Table::parse(source, FORMAT, &["format", "ascii", "tiles", "styles"])?;
    theme.ascii = file.flag("ascii")?.unwrap_or(theme.ascii);

    let tiles = file.table("tiles", Sprite::VARIANTS)?;
    for ((key, sprite), art) in Sprite::VARIANTS.iter().zip(&mut theme.sprites).zip(&mut theme.art)
    {
        let entry = tiles.table(key, &TILE_KEYS)?;
        if let Some(text) = entry.text("text")? {
            check_row(text, Scale::Single, theme.ascii)
                .map_err(|fault| entry.blame("text", fault))?;
            sprite.content = text.to_owned().into();
            // Inherited drawings would be of another shape, so the larger sizes repeat this one.
            *art = [1, 2, 3].map(|factor| vec![text.repeat(factor); factor]);
        }
        for (key, scale) in LARGER {
            if let Some(rows) = entry.texts(key)? {
                check_drawing(&rows, scale, theme.ascii)
                    .map_err(|fault| entry.blame(key, fault))?;
                art[scale as usize] = rows.into_iter().map(String::from).collect();
            }
        }
        sprite.style = patch_style(sprite.style, &entry)?;
    }
    let styles = file.table("styles", Role::VARIANTS)?;
    for (key, style) in Role::VARIANTS.iter().zip(&mut theme.styles) {
        *style = patch_style(*style, &styles.table(key, STYLE_KEYS)?)?;
    }
    Ok(theme)
}

fn check_drawing(rows: &[&str], scale: Scale, ascii: bool) -> Result<(), Fault> {
    if rows.len() != usize::from(scale.factor()) {
        let what = format!("this tile has {}", count(rows.len(), "row"));
        return Err(Fault::new(what, format!("give it {}", scale.factor())));
    }
    rows.iter().try_for_each(|row| check_row(row, scale, ascii))
}

fn check_row(text: &str, scale: Scale, ascii: bool) -> Result<(), Fault> {
    if ascii && !text.is_ascii() {
        return Err(Fault::new("this tile is not ASCII", "change it, or remove `ascii = true`"));
    }
    let remedy = "a tile is two narrow characters, or one that is always double-width";
    // Selectors, joiners and the like all have no width of their own, and terminals differ on
    // how wide they make their neighbour.
    let is_unsafe =
        |c: char| c.width().unwrap_or(0) == 0 || printable(&c.to_string()) != c.to_string();
    if let Some(c) = text.chars().find(|&c| is_unsafe(c)) {
        let what =
            format!("this tile holds {}, which would shift its row on some terminals", quoted(c));
        return Err(Fault::new(what, remedy));
    }
    let by_character: usize = text.chars().filter_map(UnicodeWidthChar::width).sum();
    let as_drawn = Span::raw(text)
        .styled_graphemes(Style::new())
        .map(|glyph| usize::from(glyph.symbol.cell_width()))
        .sum();
    let wanted = usize::from(2 * scale.factor());
    match [text.width(), by_character, as_drawn].into_iter().find(|&width| width != wanted) {
        Some(width) => Err(Fault::new(
            format!("this tile is {} wide, not {wanted}", count(width, "column")),
            remedy,
        )),
        None => Ok(()),
    }
}

fn patch_style(mut style: Style, entry: &Table<'_>) -> Result<Style, Fault> {
    style.fg = entry.parsed("fg", colour)?.or(style.fg);
    style.bg = entry.parsed("bg", colour)?.or(style.bg);
    for (key, modifier) in [("bold", Modifier::BOLD), ("reverse", Modifier::REVERSED)] {
        if let Some(on) = entry.flag(key)? {
            style.add_modifier.set(modifier, on);
        }
    }
    Ok(style)
}

fn colour(name: &str) -> Result<Color, Fault> {
    let remedy =
        "use a name such as \"red\" or \"light cyan\", \"0\" to \"255\", \"#rrggbb\" or \"reset\"";
    name.trim().parse().map_err(|_| Fault::new("unknown colour", remedy).at(0))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn with_wall(entry: &str) -> Result<Theme, Error> {
        Theme::default()
            .patched("tiles.wall.text = '=='")?
            .patched(&format!("[tiles]\nwall = {{ {entry} }}"))
    }

    #[test]
    fn a_tile_that_could_shift_its_row_is_refused() {
        for (text, cause) in [
            ("#", "1 column wide"),
            ("🧱🧱", "4 columns wide"),
            ("👍🏽", "4 columns wide"),
            ("❤\u{fe0f}", "U+FE0F"),
            ("👩\u{200d}🚀", "U+200D"),
            ("\\u001bc", "U+001B"),
            ("\\ta", "U+0009"),
        ] {
            let error = with_wall(&format!("text = \"{text}\"")).unwrap_err();
            assert!(error.what().contains(cause), "{error}");
            assert_eq!((error.line(), error.column()), (Some(2), Some(17)));
        }
    }

    #[test]
    fn a_patch_keeps_what_it_does_not_mention() {
        let theme = with_wall("text = '##', fg = 'red', bold = true").unwrap();
        let theme = theme.patched("tiles.wall = { bg = '#010203', bold = false }").unwrap();
        let style = Style::new().fg(Color::Red).bg(Color::Rgb(1, 2, 3));
        assert_eq!(theme.sprite(Sprite::Wall), &Span::styled("##", style));
    }

    #[test]
    fn a_larger_tile_is_its_own_drawing_or_else_the_small_one_repeated() {
        let theme = with_wall("double = ['/--+', '+--/']").unwrap();
        assert_eq!(theme.art(Sprite::Wall, Scale::Double), ["/--+", "+--/"]);
        assert_eq!(theme.art(Sprite::Wall, Scale::Triple), ["======"; 3]);
        assert_eq!(with_wall("triple = ['======']").unwrap_err().what(), "this tile has 1 row");
        assert!(with_wall("double = ['====', '==']").unwrap_err().what().ends_with("not 4"));
    }

    #[test]
    fn misspellings_are_pointed_out() {
        assert!(with_wall("txet = '##'").unwrap_err().remedy().starts_with("did you mean `text`"));
        assert_eq!(with_wall("fg = 'reed'").unwrap_err().what(), "unknown colour");
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn no_text_makes_the_parser_panic(
            key in "text|fg|bold|\\PC{0,3}",
            value in "'#?.{0,7}'|.{0,9}",
        ) {
            match with_wall(&format!("{key} = {value}")) {
                Ok(theme) => prop_assert_eq!(theme.sprite(Sprite::Wall).width(), 2),
                Err(error) => prop_assert!(error.line().is_some()),
            }
        }
    }
}
