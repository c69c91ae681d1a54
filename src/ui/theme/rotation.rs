//! The themes on offer, and which one is in use.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::{Colours, Theme};
use crate::base::text::{self, Error, Fault, NotFound};
use crate::model::files::Files;
use crate::model::store::Store;
use crate::ui::host::Host;

const CLASSIC: &str = include_str!("../../../assets/themes/classic.toml");
const ASCII: &str = include_str!("../../../assets/themes/ascii.toml");
const PIXEL: &str = include_str!("../../../assets/themes/pixel.toml");
const PIXEL_16: &str = include_str!("../../../assets/themes/pixel-16.toml");
const PIXEL_8: &str = include_str!("../../../assets/themes/pixel-8.toml");
const PIXEL_NONE: &str = include_str!("../../../assets/themes/pixel-none.toml");
/// Among 16 colours there is no dark red for a red beast to show on.
const FEW_COLOURS: &str = "styles.threat = { fg = 'light yellow', bg = 'black' }";
const BUILT_IN: [(&str, &str); 5] = [
    ("pixel", PIXEL),
    ("classic", CLASSIC),
    ("emoji", include_str!("../../../assets/themes/emoji.toml")),
    ("contrast", include_str!("../../../assets/themes/contrast.toml")),
    ("ascii", ASCII),
];

enum ThemeText {
    BuiltIn(&'static str),
    File(PathBuf),
}

struct ThemeSource {
    name: String,
    source: ThemeText,
}

/// A user's theme is read when its turn comes. A bad one blocks a launch only if it was asked for.
pub struct Themes {
    entries: Vec<ThemeSource>,
    position: usize,
    current: Theme,
    default: &'static str,
    files: Files,
}

impl Themes {
    /// The built-in themes and the player's own, starting at the default for this host.
    pub fn new(store: &Store, host: &dyn Host) -> Result<Self, Error> {
        let locale =
            ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(|name| host.variable(name));
        let (default, files) = (default_name(locale.as_deref()), store.files.clone());
        let built_in = BUILT_IN.map(|(name, source)| ThemeSource {
            name: name.to_owned(),
            source: ThemeText::BuiltIn(source),
        });
        let position = BUILT_IN.iter().position(|&(name, _)| name == default).unwrap_or(0);
        let current = built_in[position].load(Colours::detect(host), &files)?;
        let mut themes = Self { current, entries: built_in.into(), position, default, files };
        themes.add_own(store);
        Ok(themes)
    }

    /// Offers the themes in the player's folder.
    pub fn add_own(&mut self, store: &Store) {
        let own = store.themes().and_then(|it| self.files.list(&it).ok()).unwrap_or_default();
        let is_toml =
            |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("toml"));
        for path in own.files.into_iter().filter(is_toml) {
            self.add(ThemeSource::file(path));
        }
    }

    /// Switches to `wanted`, a name or a path, or else the default. If that is bad the look stays.
    pub fn select(&mut self, wanted: Option<&OsStr>) -> Result<(), Error> {
        let wanted = wanted.unwrap_or(self.default.as_ref());
        let known = self.names().position(|name| wanted.eq_ignore_ascii_case(name));
        self.position = match known {
            Some(position) => position,
            None if self.files.exists(Path::new(wanted)) => {
                // Known by its whole path, so that the settings can name it from any folder.
                let path = self.files.absolute(wanted.as_ref());
                self.add(ThemeSource { name: text::shown(&path), source: ThemeText::File(path) })
            }
            None => return Err(unknown(&text::shown(wanted), &self.entries).into()),
        };
        self.load()
    }

    pub fn current(&self) -> &Theme {
        &self.current
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.name.as_str())
    }

    /// Goes on to the next theme, and returns its name. If that one is bad the look stays, and
    /// the next call skips it.
    pub fn next(&mut self) -> Result<&str, Error> {
        self.position = (self.position + 1) % self.entries.len();
        self.load().map(|()| self.entries[self.position].name.as_str())
    }

    fn load(&mut self) -> Result<(), Error> {
        self.current = self.entries[self.position].load(self.current.colours, &self.files)?;
        Ok(())
    }

    /// A user's theme takes the place of a built-in one of the same name.
    fn add(&mut self, entry: ThemeSource) -> usize {
        let same_name = self.names().position(|name| name.eq_ignore_ascii_case(&entry.name));
        let position = same_name.unwrap_or(self.entries.len());
        self.entries.splice(position..position + usize::from(same_name.is_some()), [entry]);
        position
    }
}

impl ThemeSource {
    fn file(path: PathBuf) -> Self {
        let name = text::shown(path.file_stem().unwrap_or_default());
        Self { name, source: ThemeText::File(path) }
    }

    fn load(&self, colours: Colours, files: &Files) -> Result<Theme, Error> {
        let mut classic = Theme { colours, ..Theme::default() }.patched(CLASSIC)?;
        if colours.are_few() {
            classic = classic.patched(FEW_COLOURS)?;
        }
        let mut theme = match &self.source {
            ThemeText::BuiltIn(PIXEL) if colours == Colours::Eight => classic.patched(PIXEL_8),
            ThemeText::BuiltIn(PIXEL) if colours == Colours::Sixteen => classic.patched(PIXEL_16),
            ThemeText::BuiltIn(PIXEL) if colours == Colours::None => classic.patched(PIXEL_NONE),
            ThemeText::BuiltIn(CLASSIC) => Ok(classic),
            ThemeText::BuiltIn(source) => classic.patched(source),
            ThemeText::File(path) => {
                let source = files.read(path)?;
                let patch = |base: Theme| {
                    base.patched(&source).map_err(|error| error.in_file(text::shown(path)))
                };
                let theme = patch(classic.clone())?;
                if theme.ascii { patch(classic.patched(ASCII)?) } else { Ok(theme) }
            }
        }?;
        if theme.has_few_glyphs() {
            let ascii = Theme::default().patched(CLASSIC)?.patched(ASCII)?;
            for (rows, plain) in theme.art.iter_mut().flatten().zip(ascii.art.as_flattened()) {
                if rows.iter().any(|row| row.contains(['▀', '▄'])) {
                    rows.clone_from(plain);
                }
            }
        }
        Ok(theme)
    }
}

fn unknown(wanted: &str, entries: &[ThemeSource]) -> Fault {
    let names: Vec<_> = entries.iter().map(|entry| entry.name.as_str()).collect();
    let guess = text::nearest(wanted, names.iter().copied());
    let usual = format!("give a theme file's path, or one of {}", names.join(", "));
    NotFound.fault(format!("there is no theme `{wanted}`"), text::suggesting(guess, &usual))
}

/// A locale that names no character set, such as `en_IN`, is taken for UTF-8, as terminals are.
fn default_name(locale: Option<&str>) -> &'static str {
    let locale = locale.unwrap_or_default().to_ascii_lowercase().replace('-', "");
    let is_utf8 = match locale.split_once('.') {
        Some((_, character_set)) => character_set.starts_with("utf8"),
        None => !(locale == "c" || locale == "posix" || locale.ends_with("@euro")),
    };
    if is_utf8 { "pixel" } else { "ascii" }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ratatui::prelude::{Buffer, Color, Modifier, Rect, Widget};

    use super::*;
    use crate::model::art::Sprite;
    use crate::rules::sim::Tile;
    use crate::testing::{TestHost, memory};
    use crate::ui::theme::{Role, Scale, nearest_of_16};
    use crate::ui::widgets::SpriteStrip;

    #[test]
    fn ascii_is_the_default_only_in_a_locale_that_is_not_utf8() {
        assert_eq!(default_name(None), "pixel");
        for locale in
            ["en_GB.UTF-8", "C.utf8", "en_IN", "sr_RS@latin", "ca_ES.UTF-8@valencia", "UTF-8"]
        {
            assert_eq!(default_name(Some(locale)), "pixel", "{locale}");
        }
        for locale in ["C", "POSIX", "de_DE.ISO-8859-1", "de_DE@euro", "ja_JP.eucJP"] {
            assert_eq!(default_name(Some(locale)), "ascii", "{locale}");
        }
    }

    const ALL_COLOURS: [Colours; 5] =
        [Colours::None, Colours::Eight, Colours::Sixteen, Colours::Indexed, Colours::True];

    /// The glyph, its colour and its background in each cell of a tile, as a terminal shows them.
    fn shown(theme: &Theme, sprite: Sprite, scale: Scale) -> Vec<(String, Color, Color)> {
        let mut tile = Buffer::empty(Rect::new(0, 0, 2 * scale.factor(), scale.factor()));
        SpriteStrip { theme, sprites: &[sprite], gap: 0 }.render(tile.area, &mut tile);
        theme.finish(&mut tile);
        let look = |cell| {
            let cell = theme.colours.adapt(cell);
            let is_reversed = cell.modifier.contains(Modifier::REVERSED);
            let (fg, bg) = if is_reversed { (cell.bg, cell.fg) } else { (cell.fg, cell.bg) };
            match cell.symbol() {
                "█" if fg != Color::Reset => (String::new(), fg, fg),
                symbol if symbol == " " || fg == bg && fg != Color::Reset => {
                    (String::new(), bg, bg)
                }
                symbol => (symbol.to_owned(), fg, bg),
            }
        };
        tile.content.iter().map(look).collect()
    }

    #[test]
    fn every_theme_keeps_its_tiles_apart_at_every_size_with_any_number_of_colours() {
        let others = [Sprite::SecondPlayer, Sprite::RipeEgg, Sprite::Dead];
        let sprites: Vec<_> = Tile::ALL.map(Sprite::from).into_iter().chain(others).collect();
        for colours in ALL_COLOURS {
            for entry in themes().entries {
                let theme = entry.load(colours, &memory::files()).unwrap();
                for scale in theme.scales().chain([Scale::Single]) {
                    let case = format!("{} with {colours:?} at {scale:?}", entry.name);
                    let looks: HashSet<_> =
                        sprites.iter().map(|&sprite| shown(&theme, sprite, scale)).collect();
                    assert_eq!(looks.len(), sprites.len(), "{case}");
                    let (beast, threat) =
                        (theme.sprite(Sprite::Beast).style, theme.style(Role::Threat));
                    let hues = [beast.fg, beast.bg.or(threat.bg)]
                        .map(|colour| colour.and_then(nearest_of_16).map(|it| it.bright(false)));
                    assert!(!colours.are_few() || hues[0] != hues[1], "an awake beast in {case}");
                    let suits_a_console = |(glyph, fg, bg): &(String, Color, Color)| {
                        !glyph.contains(['▀', '▄', '▓', '◄', '►', '○'])
                            && matches!((fg, bg), (Color::Indexed(..8), Color::Indexed(..8)))
                    };
                    let mut cells = looks.iter().flatten().filter(|_| entry.name != "emoji");
                    assert!(colours != Colours::Eight || cells.all(suits_a_console), "{case}");
                }
            }
        }
    }

    fn themes() -> Themes {
        Themes::new(&Store::new(memory::files(), None), &TestHost::default()).unwrap()
    }

    fn theme(wanted: impl AsRef<OsStr>) -> Theme {
        let mut themes = themes();
        themes.select(Some(wanted.as_ref())).unwrap();
        themes.current
    }

    #[test]
    fn an_ascii_theme_starts_from_ascii_tiles() {
        memory::write("own.toml", "ascii = true");
        assert_eq!(theme("own.toml").sprite(Tile::Wall).content, "##");
    }

    #[test]
    fn in_every_built_in_theme_tiles_are_two_columns_wide_and_differ_by_shape() {
        for colours in ALL_COLOURS {
            for entry in themes().entries {
                let theme = entry.load(colours, &memory::files()).unwrap();
                let shapes: HashSet<_> = Tile::ALL.map(|tile| &theme.sprite(tile).content).into();
                assert_eq!(shapes.len(), Tile::ALL.len(), "{}", entry.name);
                assert!(theme.sprites.iter().all(|sprite| sprite.width() == 2), "{}", entry.name);
            }
        }
    }

    #[test]
    fn a_theme_that_draws_a_beast_draws_it_at_rest_too() {
        memory::write("own.toml", "tiles.beast.text = 'BB'");
        assert_eq!(theme("own.toml").sprite(Sprite::RestingBeast).content, "BB");
    }
}
