//! What keys can do. Each type of action is named for where it applies.

use crate::model::edit::Symmetry;
use crate::rules::crease::Operator;
use crate::rules::sim::{Direction, Move, Tile};

/// What a key does on every screen that does not use it itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Anywhere {
    Theme,
    Sound,
    Help,
    Back,
    Quit,
    Suspend,
    Repaint,
}

/// What a key does in a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InPlay {
    Move(Move),
    Undo,
    Redo,
    Restart,
    Seal,
    Save,
    Share,
    Reload,
    Edit,
    ShowFatal,
    ShowMarks,
    Hint,
    Solution,
}

/// What a key does to a replay.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InReplay {
    Pause,
    StepBack,
    StepForward,
    Faster,
    Slower,
    ToStart,
    ToEnd,
}

/// What a key does for someone who studies a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InStudy {
    GoToTurn,
    NextCrush,
    PreviousCrush,
    LastChance,
    SwitchLine,
}

/// What a key does in a list or a page of text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InMenu {
    Up,
    Down,
    PageUp,
    PageDown,
    First,
    Last,
    Choose,
    Parent,
}

impl InMenu {
    /// How many rows down it goes.
    pub fn distance(self) -> isize {
        match self {
            Self::Up => -1,
            Self::Down => 1,
            Self::PageUp => -10,
            Self::PageDown => 10,
            Self::First => isize::MIN,
            Self::Last => isize::MAX,
            Self::Choose | Self::Parent => 0,
        }
    }
}

/// What a key does to the selected row of a list, beyond choosing it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InList {
    WatchBest,
    Edit,
    Reset,
}

/// What a key does in the arcade, for either player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InArcade {
    Pause,
}

/// What a key does in the editor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InEditor {
    Go(Direction),
    Jump(Direction),
    Paint,
    Erase,
    NextTool,
    PreviousTool,
    Brush(Tile),
    Undo,
    Redo,
    Select,
    Copy,
    Turn(Symmetry),
    Grow,
    Shrink,
    Resize,
    Describe,
    ListLevels,
    OpenLevel(isize),
    ToProblem,
    Test,
    Solve,
    Record,
    Save,
    SaveAs,
}

/// What a key does in a form, unless the field with the focus has a use for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InForm {
    Enter,
    Next,
    Previous,
    Left,
    Right,
    Load,
    Start,
}

/// What a key does on a page of values to set: a random level's recipe, or the arcade's menu.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InValues {
    Move(isize),
    Adjust(isize),
    Erase,
    Another,
    Play,
}

impl InValues {
    pub const VERTICAL: [Self; 2] = [Self::Move(-1), Self::Move(1)];
    pub const HORIZONTAL: [Self; 2] = [Self::Adjust(-1), Self::Adjust(1)];
}

/// What a key does in the calendar of daily rooms, beyond choosing a day.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InCalendar {
    Month(i64),
    Copy,
    Field,
}

/// What a key does to a bracket.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InBracket {
    Go(Arrow),
    Scroll { right: isize, down: isize },
    Pick,
    Clear,
    Toss,
    TossAll,
    NextDue,
    Amend,
    SwitchStyle,
    Copy,
    Redraw,
    Undo,
    Export,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Top,
    Bottom,
}

/// What a key does in the crease puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InCrease {
    Left,
    Right,
    Switch,
    Use(Operator),
    Fold,
    Undo,
    Restart,
    Hint,
    Show,
    Deal,
    Type,
    Earlier,
}
