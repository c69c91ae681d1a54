//! The standard keys, and the presets over them. Hints name the first key of each action.

use super::actions::*;
use super::bindings::{BindingRow, Group, KeyAction, KeyScope};
use super::{Key, Keymap, Pad};
use crate::model::edit::Symmetry;
use crate::rules::arcade::{Action, Seat};
use crate::rules::crease::Operator;
use crate::rules::sim::{Direction, Kind, Move, Tile};

impl KeyAction for InPlay {
    const ROWS: &[BindingRow<Self>] = &[
        (Self::Move(Move::Up), "up", "U Up", "up"),
        (Self::Move(Move::Down), "down", "D Down", "down"),
        (Self::Move(Move::Left), "left", "L Left", "left"),
        (Self::Move(Move::Right), "right", "R Right", "right"),
        (Self::Move(Move::Wait), "wait", "W Space", "wait"),
        (Self::Undo, "undo", "Z Backspace", "undo"),
        (Self::Redo, "redo", "Y", "redo"),
        (Self::Restart, "restart", "N", "restart"),
        (Self::Seal, "seal", "V", "sealed try"),
        (Self::Hint, "hint", "I", "hint"),
        (Self::Solution, "solution", "O", "solution"),
        (Self::ShowFatal, "fatal_moves", "X", "fatal moves"),
        (Self::ShowMarks, "beast_marks", "M", "beasts' arrows"),
        (Self::Save, "save", "S F2", "save a recording"),
        (Self::Share, "share", "C", "share"),
        (Self::Reload, "reload", "F5", "reload file"),
        (Self::Edit, "edit", "F4 Ctrl-E", "edit the level"),
    ];
    const FALLBACKS: &[(Key, Self)] = &[
        (Key::Char('8'), Self::Move(Move::Up)),
        (Key::Char('2'), Self::Move(Move::Down)),
        (Key::Char('4'), Self::Move(Move::Left)),
        (Key::Char('6'), Self::Move(Move::Right)),
        (Key::Char('5'), Self::Move(Move::Wait)),
    ];
    const PAD: &[(Pad, Self)] = &[
        (Pad::Up, Self::Move(Move::Up)),
        (Pad::Down, Self::Move(Move::Down)),
        (Pad::Left, Self::Move(Move::Left)),
        (Pad::Right, Self::Move(Move::Right)),
        (Pad::Wait, Self::Move(Move::Wait)),
        (Pad::Undo, Self::Undo),
        (Pad::Restart, Self::Restart),
        (Pad::Hint, Self::Hint),
        (Pad::Share, Self::Share),
    ];
}

impl KeyAction for InReplay {
    const ROWS: &[BindingRow<Self>] = &[
        (Self::Pause, "pause", "P", "pause, play"),
        (Self::StepBack, "step_back", "[", "step back"),
        (Self::StepForward, "step_on", "]", "step on"),
        (Self::Faster, "faster", "+ =", "faster"),
        (Self::Slower, "slower", "-", "slower"),
        (Self::ToStart, "to_start", "Home", "to the start"),
        (Self::ToEnd, "to_end", "Enter End", "to the end"),
    ];
    const PAD: &[(Pad, Self)] = &[(Pad::Confirm, Self::ToEnd)];
}

impl KeyAction for InStudy {
    const ROWS: &[BindingRow<Self>] = &[
        (Self::GoToTurn, "go_to_turn", "G", "go to a turn"),
        (Self::NextCrush, "next_crush", "}", "next crush"),
        (Self::PreviousCrush, "previous_crush", "{", "previous crush"),
        (Self::LastChance, "last_chance", "<", "last winnable turn"),
        (Self::SwitchLine, "switch_line", "Tab", "your line, theirs"),
    ];
}

impl KeyAction for Anywhere {
    const ROWS: &[BindingRow<Self>] = &[
        (Self::Theme, "theme", "T", "next theme"),
        (Self::Sound, "sound", "F8", "sound on, off"),
        (Self::Help, "help", "? F1", "help"),
        (Self::Back, "back", "Esc", "back"),
        (Self::Quit, "quit", "Q Ctrl-C", "quit"),
        (Self::Suspend, "suspend", "Ctrl-Z", "suspend"),
        (Self::Repaint, "repaint", "Ctrl-L", "repaint"),
    ];
    const PAD: &[(Pad, Self)] = &[(Pad::Back, Self::Back), (Pad::Help, Self::Help)];
}

impl KeyAction for InMenu {
    const ROWS: &[BindingRow<Self>] = &[
        (Self::Up, "up", "Up U", "up"),
        (Self::Down, "down", "Down D", "down"),
        (Self::PageUp, "page_up", "PgUp", "a page up"),
        (Self::PageDown, "page_down", "PgDn", "a page down"),
        (Self::First, "first", "Home", "to the top"),
        (Self::Last, "last", "End", "to the bottom"),
        (Self::Choose, "choose", "Enter Space Right", "choose"),
        (Self::Parent, "previous", "Left Backspace", "parent folder, last value"),
    ];
    const PAD: &[(Pad, Self)] = &[
        (Pad::Up, Self::Up),
        (Pad::Down, Self::Down),
        (Pad::Left, Self::Parent),
        (Pad::Confirm, Self::Choose),
    ];
}

impl KeyAction for InList {
    const ROWS: &[BindingRow<Self>] = &[
        (Self::WatchBest, "watch_best", "B", "watch your best"),
        (Self::Edit, "edit", "E", "edit"),
        (Self::Reset, "reset", "Delete X", "reset a setting"),
    ];
}

impl KeyAction for InEditor {
    const ROWS: &[BindingRow<Self>] = &[
        (Self::Go(Direction::Up), "up", "Up", "up"),
        (Self::Go(Direction::Down), "down", "Down", "down"),
        (Self::Go(Direction::Left), "left", "Left", "left"),
        (Self::Go(Direction::Right), "right", "Right", "right"),
        (Self::Jump(Direction::Up), "to_top", "PgUp", "to the top"),
        (Self::Jump(Direction::Down), "to_bottom", "PgDn", "to the bottom"),
        (Self::Jump(Direction::Left), "to_left", "Home", "to the left side"),
        (Self::Jump(Direction::Right), "to_right", "End", "to the right side"),
        (Self::Paint, "paint", "Space Enter", "paint"),
        (Self::Erase, "erase", "X Delete Backspace", "erase"),
        (Self::NextTool, "tool", "Tab", "next tool"),
        (Self::PreviousTool, "previous_tool", "Shift-Tab", "previous tool"),
        (Self::Brush(Tile::Wall), "wall", "1", "wall"),
        (Self::Brush(Tile::Block), "block", "2", "block"),
        (Self::Brush(Tile::BEAST), "beast", "3", "beast"),
        (Self::Brush(Tile::Player), "player", "4", "player"),
        (Self::Brush(Tile::Creature(Kind::Super)), "super_beast", "5", "super-beast"),
        (Self::Brush(Tile::Creature(Kind::Egg)), "egg", "6", "egg"),
        (Self::Brush(Tile::Creature(Kind::Hatched)), "hatched", "7", "hatched beast"),
        (Self::Brush(Tile::Explosive), "explosive", "8", "explosive wall"),
        (Self::Brush(Tile::Floor), "floor", "9", "floor"),
        (Self::Undo, "undo", "Z", "undo"),
        (Self::Redo, "redo", "Y", "redo"),
        (Self::Select, "select", "V", "select"),
        (Self::Copy, "copy", "C", "copy the selection, or share"),
        (Self::Turn(Symmetry::Mirror), "mirror", "I |", "mirror left to right"),
        (Self::Turn(Symmetry::Flip), "flip", "F", "flip top to bottom"),
        (Self::Turn(Symmetry::Rotate), "rotate", "E", "rotate"),
        (Self::Grow, "grow", "+ =", "grow a side"),
        (Self::Shrink, "shrink", "-", "shrink a side"),
        (Self::Resize, "resize", "R", "resize"),
        (Self::Describe, "describe", "N", "name, note"),
        (Self::ListLevels, "levels", "L F4", "the pack's levels"),
        (Self::OpenLevel(-1), "previous_level", "[", "previous level"),
        (Self::OpenLevel(1), "next_level", "]", "next level"),
        (Self::ToProblem, "to_problem", "G", "go to the problem"),
        (Self::Test, "test", "P F5", "play-test"),
        (Self::Solve, "solve", "O", "find a par"),
        (Self::Record, "record", "M", "record the opening"),
        (Self::Save, "save", "S F2 Ctrl-S", "save"),
        (Self::SaveAs, "save_as", "A F3", "save as"),
    ];
    const PAD: &[(Pad, Self)] = &[
        (Pad::Up, Self::Go(Direction::Up)),
        (Pad::Down, Self::Go(Direction::Down)),
        (Pad::Left, Self::Go(Direction::Left)),
        (Pad::Right, Self::Go(Direction::Right)),
        (Pad::Confirm, Self::Paint),
        (Pad::Undo, Self::Undo),
    ];
}

impl KeyAction for InArcade {
    const ROWS: &[BindingRow<Self>] = &[(Self::Pause, "pause", "P Space", "pause")];
}

impl KeyAction for (Seat, Action) {
    const ROWS: &[BindingRow<Self>] = &[
        ((Seat::First, Action::Step(Direction::Up)), "up", "Up 8", "up"),
        ((Seat::First, Action::Step(Direction::Down)), "down", "Down 2", "down"),
        ((Seat::First, Action::Step(Direction::Left)), "left", "Left 4", "left"),
        ((Seat::First, Action::Step(Direction::Right)), "right", "Right 6", "right"),
        ((Seat::First, Action::Step(Direction::UpLeft)), "up_left", "7 Home", "up-left"),
        ((Seat::First, Action::Step(Direction::UpRight)), "up_right", "9 PgUp", "up-right"),
        ((Seat::First, Action::Step(Direction::DownLeft)), "down_left", "1 End", "down-left"),
        ((Seat::First, Action::Step(Direction::DownRight)), "down_right", "3 PgDn", "down-right"),
        // With Num Lock off, the number pad sends Delete for `.` and Insert for `0`.
        ((Seat::First, Action::Pull), "pull", ". 0 Delete Insert", "pull on, off"),
        ((Seat::First, Action::Teleport), "teleport", "/ 5", "teleport"),
        ((Seat::Second, Action::Step(Direction::Up)), "up", "W", "up"),
        ((Seat::Second, Action::Step(Direction::Down)), "down", "S", "down"),
        ((Seat::Second, Action::Step(Direction::Left)), "left", "A", "left"),
        ((Seat::Second, Action::Step(Direction::Right)), "right", "D", "right"),
        ((Seat::Second, Action::Step(Direction::UpLeft)), "up_left", "Q", "up-left"),
        ((Seat::Second, Action::Step(Direction::UpRight)), "up_right", "E", "up-right"),
        ((Seat::Second, Action::Step(Direction::DownLeft)), "down_left", "Z", "down-left"),
        ((Seat::Second, Action::Step(Direction::DownRight)), "down_right", "C", "down-right"),
        ((Seat::Second, Action::Pull), "pull", "F", "pull on, off"),
        ((Seat::Second, Action::Teleport), "teleport", "R", "teleport"),
    ];
    const PAD: &[(Pad, Self)] = &[
        (Pad::Up, (Seat::First, Action::Step(Direction::Up))),
        (Pad::Down, (Seat::First, Action::Step(Direction::Down))),
        (Pad::Left, (Seat::First, Action::Step(Direction::Left))),
        (Pad::Right, (Seat::First, Action::Step(Direction::Right))),
        (Pad::Wait, (Seat::First, Action::Pull)),
        (Pad::Hint, (Seat::First, Action::Teleport)),
    ];
}

impl KeyAction for InValues {
    const ROWS: &[BindingRow<Self>] = &[
        (Self::Play, "play", "Enter", "play, choose"),
        (Self::Another, "another", "Space N", "a new seed, the twist"),
        (Self::Move(-1), "previous", "Up Shift-Tab", "previous setting"),
        (Self::Move(1), "next", "Down Tab", "next setting"),
        (Self::Adjust(-1), "less", "Left", "less"),
        (Self::Adjust(1), "more", "Right", "more"),
        (Self::Erase, "erase", "Backspace", "erase a digit"),
    ];
    const PAD: &[(Pad, Self)] = &[
        (Pad::Up, Self::Move(-1)),
        (Pad::Down, Self::Move(1)),
        (Pad::Left, Self::Adjust(-1)),
        (Pad::Right, Self::Adjust(1)),
        (Pad::Confirm, Self::Play),
    ];
}

impl KeyAction for InCalendar {
    const ROWS: &[BindingRow<Self>] = &[
        (Self::Copy, "copy", "C", "copy your result"),
        (Self::Field, "field", "A", "the day's arcade field"),
        (Self::Month(-1), "month_back", "PgUp", "a month back"),
        (Self::Month(1), "month_on", "PgDn", "a month on"),
    ];
}

impl KeyAction for InForm {
    const ROWS: &[BindingRow<Self>] = &[
        (Self::Enter, "enter", "Enter", "next name; on a blank line, start"),
        (Self::Next, "next", "Tab Down", "next field"),
        (Self::Previous, "previous", "Shift-Tab Up", "previous field"),
        (Self::Left, "left", "Left", "previous order"),
        (Self::Right, "right", "Right Space", "next order"),
        (Self::Load, "load", "Ctrl-O F3", "load names from a file"),
        (Self::Start, "start", "Ctrl-S F2", "start"),
    ];
    const PAD: &[(Pad, Self)] = &[
        (Pad::Up, Self::Previous),
        (Pad::Down, Self::Next),
        (Pad::Left, Self::Left),
        (Pad::Right, Self::Right),
        (Pad::Confirm, Self::Enter),
    ];
}

impl KeyAction for InBracket {
    const ROWS: &[BindingRow<Self>] = &[
        (Self::Toss, "toss", "Space", "toss for one match"),
        (Self::TossAll, "toss_all", "A", "toss for all the rest"),
        (Self::Pick, "pick", "Enter", "make this name the winner"),
        (Self::Clear, "clear", "X Delete", "clear this name's result"),
        (Self::NextDue, "next_due", "Tab", "go to the next match that is due"),
        (Self::Amend, "amend", "E", "amend: rename, seat, withdraw, swap, delete"),
        (Self::Undo, "undo", "Z Backspace", "undo"),
        (Self::Redraw, "redraw", "N", "draw again"),
        (Self::Export, "save", "S F2", "save the drawing as text"),
        (Self::Copy, "copy", "C", "copy the drawing"),
        (Self::SwitchStyle, "view", "V", "compact or printed view"),
        (Self::Go(Arrow::Left), "left", "Left", "a round back"),
        (Self::Go(Arrow::Right), "right", "Right", "a round on"),
        (Self::Go(Arrow::Up), "up", "Up", "up"),
        (Self::Go(Arrow::Down), "down", "Down", "down"),
        (Self::Go(Arrow::PageUp), "page_up", "PgUp", "a page up"),
        (Self::Go(Arrow::PageDown), "page_down", "PgDn", "a page down"),
        (Self::Go(Arrow::Top), "first", "Home", "to the top"),
        (Self::Go(Arrow::Bottom), "last", "End", "to the bottom"),
        (Self::Scroll { right: -4, down: 0 }, "scroll_left", "H", "scroll left"),
        (Self::Scroll { right: 0, down: 2 }, "scroll_down", "J", "scroll down"),
        (Self::Scroll { right: 0, down: -2 }, "scroll_up", "K", "scroll up"),
        (Self::Scroll { right: 4, down: 0 }, "scroll_right", "L", "scroll right"),
    ];
    const PAD: &[(Pad, Self)] = &[
        (Pad::Up, Self::Go(Arrow::Up)),
        (Pad::Down, Self::Go(Arrow::Down)),
        (Pad::Left, Self::Go(Arrow::Left)),
        (Pad::Right, Self::Go(Arrow::Right)),
        (Pad::Confirm, Self::Pick),
        (Pad::Undo, Self::Undo),
    ];
}

impl KeyAction for InCrease {
    const ROWS: &[BindingRow<Self>] = &[
        (Self::Left, "left", "Left", "move the line left"),
        (Self::Right, "right", "Right", "move the line right"),
        (Self::Switch, "switch", "Space Up Down", "switch + and *"),
        (Self::Use(Operator::Add), "add", "+ =", "add"),
        (Self::Use(Operator::Multiply), "multiply", "* X", "multiply"),
        (Self::Fold, "fold", "Enter", "fold"),
        (Self::Undo, "undo", "Z Backspace", "undo"),
        (Self::Restart, "restart", "N", "start again"),
        (Self::Hint, "hint", "I", "hint"),
        (Self::Show, "solution", "O", "watch the best line"),
        (Self::Deal, "deal", "D", "a new deal"),
        (Self::Type, "enter", "E", "enter your own strip"),
        (Self::Earlier, "earlier", "Tab", "an unfinished puzzle"),
    ];
    const PAD: &[(Pad, Self)] = &[
        (Pad::Left, Self::Left),
        (Pad::Right, Self::Right),
        (Pad::Up, Self::Switch),
        (Pad::Down, Self::Switch),
        (Pad::Wait, Self::Switch),
        (Pad::Confirm, Self::Fold),
        (Pad::Undo, Self::Undo),
        (Pad::Restart, Self::Restart),
        (Pad::Hint, Self::Hint),
    ];
}

impl Default for Keymap {
    fn default() -> Self {
        let players = <(Seat, Action)>::ROWS;
        let (first, second) = players.split_at(players.len() / 2);
        let groups = vec![
            Group::new("play", "Playing", KeyScope::Game, InPlay::ROWS),
            Group::new("replay", "In a replay", KeyScope::Game, InReplay::ROWS),
            Group::new("study", "Studying", KeyScope::Game, InStudy::ROWS),
            Group::new("anywhere", "Anywhere", KeyScope::Anywhere, Anywhere::ROWS),
            Group::new("menu", "Menus", KeyScope::List, InMenu::ROWS),
            Group::new("list", "Lists", KeyScope::List, InList::ROWS),
            Group::new("arcade", "Arcade", KeyScope::Arcade, InArcade::ROWS),
            Group::new("player1", "Arcade, player 1", KeyScope::Arcade, first),
            Group::new("player2", "Arcade, player 2", KeyScope::Arcade, second),
            Group::new("editor", "Editor", KeyScope::Editor, InEditor::ROWS),
            Group::new("dials", "Random level, arcade menu", KeyScope::Values, InValues::ROWS),
            Group::new("daily", "Daily", KeyScope::Values, InCalendar::ROWS),
            Group::new("form", "Forms", KeyScope::Form, InForm::ROWS),
            Group::new("bracket", "Bracket", KeyScope::Bracket, InBracket::ROWS),
            Group::new("crease", "Crease", KeyScope::Crease, InCrease::ROWS),
        ];
        Self { groups }
    }
}

/// Sets of keys that players know from elsewhere.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Preset {
    #[default]
    Standard,
    Vi,
    Wasd,
}

/// A group, an action and its keys.
type PresetRow = (&'static str, &'static str, &'static str);

const VI: &[PresetRow] = &[
    ("play", "up", "K Up"),
    ("play", "down", "J Down"),
    ("play", "left", "H Left"),
    ("play", "right", "L Right"),
    ("play", "wait", "W Space ."),
    ("play", "undo", "U Z Backspace"),
    ("menu", "up", "Up K"),
    ("menu", "down", "Down J"),
    ("editor", "up", "Up K"),
    ("editor", "down", "Down J"),
    ("editor", "left", "Left H"),
    ("editor", "right", "Right L"),
];

const WASD: &[PresetRow] = &[
    ("play", "up", "W Up"),
    ("play", "down", "S Down"),
    ("play", "left", "A Left"),
    ("play", "right", "D Right"),
    ("menu", "up", "Up W"),
    ("menu", "down", "Down S"),
    ("editor", "up", "Up W"),
    ("editor", "down", "Down S"),
    ("editor", "left", "Left A"),
    ("editor", "right", "Right D"),
];

impl Preset {
    pub fn keymap(self) -> Keymap {
        let rows = match self {
            Self::Standard => &[],
            Self::Vi => VI,
            Self::Wasd => WASD,
        };
        let mut keymap = Keymap::default();
        for (group, name, keys) in rows {
            if let Some(id) = keymap.find(group, name) {
                keymap.assign(id, Key::list(keys));
            }
        }
        keymap
    }
}
