//! The settings that are a choice among a few values.

use crate::ui::prelude::*;
use crate::ui::settings::{AUTOMATIC_THEME, LargeTiles, SettingChange, Settings, Speed};

/// Its message is the line that explains it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumMessage, VariantArray)]
pub enum Preference {
    #[strum(message = "classic is the look of 1984. auto is pixel, or ascii without UTF-8.")]
    Theme,
    #[strum(to_string = "Beasts' next cells")]
    #[strum(message = "In a puzzle, arrows show where each beast will go.")]
    BeastMarks,
    #[strum(to_string = "Fatal moves")]
    #[strum(message = "In a puzzle, crosses show the moves that would kill you.")]
    FatalMoves,
    #[strum(to_string = "Large tiles")]
    #[strum(message = "Which maps are drawn larger when the window has room.")]
    LargeTiles,
    #[strum(message = "Reduced, it leaves out slides, sparks and rising points.")]
    Animation,
    #[strum(message = "Short effects in the manner of a PC speaker, in both games.")]
    Sound,
    #[strum(to_string = "Replay speed")]
    #[strum(message = "How fast a level's moves and recordings replay.")]
    Speed,
    #[strum(message = "It rests on you or on the selected entry, for a screen reader.")]
    Cursor,
    #[strum(to_string = "Key preset")]
    #[strum(message = "U D L R, H J K L or W A S D. An action that you rebound keeps its keys.")]
    Preset,
}

impl Preference {
    pub fn value(self, settings: &Settings) -> String {
        let either = |is_on, on: &str, off: &str| if is_on { on } else { off }.to_owned();
        match self {
            Self::BeastMarks => either(settings.hides_beast_marks, "hidden", "shown"),
            Self::FatalMoves => either(settings.shows_fatal_moves, "shown", "hidden"),
            Self::Cursor => either(settings.shows_cursor, "shown", "hidden"),
            Self::Theme => settings.theme.as_deref().unwrap_or(AUTOMATIC_THEME).to_owned(),
            Self::LargeTiles if settings.large_tiles == LargeTiles::Small => {
                "small maps, arcade".to_owned()
            }
            Self::LargeTiles => settings.large_tiles.to_string(),
            Self::Animation => either(settings.reduces_animation, "reduced", "full"),
            Self::Sound => either(settings.plays_sound, "on", "off"),
            Self::Speed => format!("{} a second", settings.speed),
            Self::Preset => settings.preset.to_string(),
        }
    }

    /// To the value `step` places on from the one in `settings`.
    pub fn change(self, settings: &Settings, step: isize, context: &Context) -> SettingChange {
        let switched = |is_on| cycle(&[false, true], is_on, step);
        match self {
            Self::BeastMarks => SettingChange::BeastMarks(switched(!settings.hides_beast_marks)),
            Self::FatalMoves => SettingChange::FatalMoves(switched(settings.shows_fatal_moves)),
            Self::Cursor => SettingChange::Cursor(switched(settings.shows_cursor)),
            Self::Theme => {
                let names = Vec::from_iter(context.themes.names().map(Some));
                let name = cycle(&[vec![None], names].concat(), settings.theme.as_deref(), step);
                SettingChange::Theme(name.map(String::from))
            }
            Self::LargeTiles => {
                SettingChange::LargeTiles(cycle(LargeTiles::VARIANTS, settings.large_tiles, step))
            }
            Self::Animation => {
                SettingChange::ReducesAnimation(switched(settings.reduces_animation))
            }
            Self::Sound => SettingChange::Sound(switched(settings.plays_sound)),
            Self::Speed => SettingChange::Speed(cycle(&Speed::USUAL, settings.speed, step)),
            Self::Preset => SettingChange::Preset(cycle(Preset::VARIANTS, settings.preset, step)),
        }
    }
}
