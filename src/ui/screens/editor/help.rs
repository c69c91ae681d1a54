//! The editor's help page, and the keys that its panel names.

use crate::model::edit::Symmetry::{Flip, Mirror, Rotate};
use crate::rules::sim::Direction::{Down, Left, Right, Up};
use crate::ui::keys::InEditor::*;
use crate::ui::prelude::*;

/// Actions that share a line, and what they do.
type HelpRow = (&'static [InEditor], &'static str);

const ABOUT: &str = "Pick a tile and paint it with a key, or with the mouse: its left button \
    paints and its right one erases. A line, a frame, an area or a selection takes a key at each \
    end, or one drag. With nothing selected, the whole map is mirrored or rotated. The shortest \
    win from the solver or from a play-test is par. The opening is the moves that replay when the \
    level opens. Add a second level, and the file is a pack.";

const ARROWS: &[InEditor] = &[Go(Left), Go(Up), Go(Down), Go(Right)];
const PAINT: HelpRow = (&[Paint, Erase], "paint, erase");
const UNDO: HelpRow = (&[Undo, Redo], "undo, redo");
const COPY: HelpRow = (&[Copy], "copy");
const MIRROR: HelpRow = (&[Turn(Mirror), Turn(Flip)], "mirror, flip");
const ROTATE: HelpRow = (&[Turn(Rotate)], "rotate");
const TEST_AND_SHARE: HelpRow = (&[Test, Copy], "play-test, share");
const DESCRIBE: HelpRow = (&[Describe], "name, note");
const SAVE: HelpRow = (&[Save, SaveAs], "save, save as");
const LIST: HelpRow = (&[ListLevels], "levels, pack");

pub const USUAL_KEYS: &[HelpRow] =
    &[PAINT, UNDO, (&[Grow, Shrink], "grow, shrink"), TEST_AND_SHARE, DESCRIBE, LIST, SAVE];
pub const SELECTION_KEYS: &[HelpRow] =
    &[(ARROWS, "move"), COPY, MIRROR, ROTATE, (&[Erase], "erase"), (&[Paint], "done")];
pub const PACK_KEYS: &[HelpRow] = &[
    (&[Grow], "add"),
    COPY,
    (&[Erase], "remove"),
    (&[Go(Left), Go(Right)], "reorder"),
    (&[Describe], "title"),
    (&[Paint], "edit"),
];

const DRAWING: &[HelpRow] = &[
    (ARROWS, "move"),
    (&[Jump(Left), Jump(Right)], "to a side"),
    (&[Jump(Up), Jump(Down)], "top, bottom"),
    PAINT,
    (&[NextTool], "next tool"),
    UNDO,
    (&[ToProblem], "to a problem"),
];
const SHAPING: &[HelpRow] = &[
    (&[Select], "select"),
    COPY,
    MIRROR,
    ROTATE,
    (&[Grow], "grow a side"),
    (&[Shrink], "shrink a side"),
    (&[Resize], "type a size"),
];
const LEVEL: &[HelpRow] = &[
    DESCRIBE,
    TEST_AND_SHARE,
    (&[Solve], "find a par"),
    (&[Record], "record opening"),
    LIST,
    (&[OpenLevel(-1), OpenLevel(1)], "previous, next"),
    SAVE,
];

pub fn hints(ui: Ui<'_>, rows: &[HelpRow]) -> Vec<KeyHint> {
    let labels = |actions: &[InEditor]| {
        let labels: Vec<_> = actions.iter().map(|&action| ui.keys.label(action)).collect();
        labels.join(if actions == ARROWS { "" } else { " " })
    };
    rows.iter().map(|&(actions, purpose)| (labels(actions), purpose)).collect()
}

pub fn dialog() -> Dialog {
    Dialog::new("Help", |ui, width| {
        let tables = [("Drawing", DRAWING), ("Shaping", SHAPING), ("The level", LEVEL)]
            .map(|(title, rows)| ui.titled_table(title, hints(ui, rows).into_iter()));
        let anywhere = [Anywhere::Theme, Anywhere::Back, Anywhere::Quit];
        let anywhere = ui.hints(&anywhere.map(|action| ui.keys.hint(action)), width);
        vec![
            side_by_side(tables.into(), width),
            ui.wrapped(Role::Text, ABOUT, width),
            vec![anywhere],
        ]
    })
}
