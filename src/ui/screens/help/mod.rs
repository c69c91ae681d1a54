//! The help page: the rules, then the keys and the tiles.

mod pictures;

use crate::rules::sim::{Kind, Tile};
use crate::ui::prelude::*;

const TILES: [(Tile, &str); 8] = [
    (Tile::Player, "You. Crush every beast to win."),
    (Tile::BEAST, "A beast. It hunts you, and kills you if it reaches your cell."),
    (Tile::Block, "A block. Push it into a beast with a wall or a block behind it."),
    (Tile::Wall, "A wall. Nothing moves it."),
    (Tile::Creature(Kind::Super), "A super-beast (S, 6 points). Only a wall pins it."),
    (
        Tile::Creature(Kind::Egg),
        "An egg (E, 4 points). It is harmless until it hatches, and changes its look \
         shortly before.",
    ),
    (
        Tile::Creature(Kind::Hatched),
        "A hatched beast (X, 8 points). It pushes trains as you do, whenever that is its best \
         step, and they crush you too. Anything but floor pins it. An arrow with corners \
         or a question mark depends on whether you step in the way of its train.",
    ),
    (
        Tile::Explosive,
        "An explosive wall (*). It destroys a block that is pushed into it, and you if you step \
         into it. It pins as a wall does.",
    ),
];

const GOAL: &str = "Crush every beast: push a block into one that has a wall or a block behind it. \
    Sharing a cell with one kills you. Nothing is random.";

const RULES: [(&str, &str); 5] = [
    ("Rhythm", "They move after every second move of yours. A wait counts."),
    ("Diagonals", "They go any of eight ways, even between two corners."),
    ("Aim", "They head for where you stood before your move."),
    ("Forced move", "They must move if they can, even away from you."),
    ("Ties", "Of equal cells they take the first of ↖ ← ↑ ↗ → ↙ ↘ ↓."),
];

const MARKS: &str = "While beasts are awake, an arrow marks the cell that each will take after \
    your move, unless you push something. They go one at a time, in the reading order of where \
    they began the level, and are numbered when that can matter. A push fails, and still takes a \
    turn, if nothing pins the beast.";

const OWN_LEVELS: &str = "Draw a map in a text file, with # for wall all round it, ~ for a \
    block, H for a beast and O for you. Moves written below it, such as 3RWD, replay when it \
    opens.";

/// `level` is the title and note of the level in play, which a small window has no other room for.
pub fn rules_help(level: Option<(String, String)>) -> Dialog {
    Dialog::new("Help", move |ui, width| {
        let (theme, keys) = (ui.theme, ui.keys);
        let under =
            |heading: &str, lines| [ui.wrapped(Role::Heading, heading, width), lines].concat();
        let rule = |(name, rule)| {
            marked(ui, theme.span(Role::Heading, format!("{name:<11}")), rule, width)
        };
        let mut parts = vec![
            ui.wrapped(Role::Strong, GOAL, width),
            RULES.map(rule).concat(),
            side_by_side(pictures::all(ui).into(), width),
            ui.wrapped(Role::Text, MARKS, width),
        ];
        parts.extend(
            level.iter().map(|(title, note)| under(title, ui.wrapped(Role::Text, note, width))),
        );
        let replay = ui.titled_table("In a replay", keys.described::<InReplay>());
        let crushes = [InStudy::PreviousCrush, InStudy::NextCrush];
        let studying = keys.described_with_pair(crushes, "crush before, next");
        let studying = ui.titled_table(
            "Studying",
            studying.chain([(keys.label_in_game(InList::WatchBest), "watch your best")]),
        );
        let playing = keys.described_with_pair([InPlay::Hint, InPlay::Solution], "hint, solution");
        let tables = [
            ui.titled_table("Playing", playing),
            [replay, studying].join(&Line::default()),
            ui.titled_table("Anywhere", keys.described::<Anywhere>()),
        ];
        parts.extend([
            side_by_side(tables.into(), width),
            under("Tiles", legend(ui, width)),
            under("Your own levels", ui.wrapped(Role::Text, OWN_LEVELS, width)),
        ]);
        parts
    })
}

/// What each tile is.
pub(super) fn legend(ui: Ui<'_>, width: u16) -> Lines {
    TILES.map(|(tile, words)| marked(ui, ui.theme.sprite(tile).clone(), words, width)).concat()
}

/// A paragraph that hangs from a mark.
fn marked(ui: Ui<'_>, mark: Span<'static>, words: &str, width: u16) -> Lines {
    let indent = mark.width() + 1;
    let mut lines = ui.wrapped(Role::Text, words, width.saturating_sub(indent as u16));
    let mut lead = mark;
    for line in &mut lines {
        line.spans.splice(..0, [lead, Span::raw(" ")]);
        lead = Span::raw(" ".repeat(indent - 1));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_but_floor_is_described() {
        let missing = Tile::ALL.into_iter().filter(|tile| TILES.iter().all(|(it, _)| it != tile));
        assert_eq!(missing.collect::<Vec<_>>(), [Tile::Floor]);
    }
}
