//! Games as their player knows them, with no screen in them.

mod analysis;
mod arcade;
mod bracket;
mod calendar;
mod campaign;
mod crease;
mod hints;
mod narration;
mod par;
mod race;
mod sealed_line;
mod session;

pub use analysis::{Analysis, Fork};
pub use arcade::ArcadeSession;
pub use bracket::{BracketSession, ChangeResult, Warning};
pub use calendar::{Calendar, DailyMark, Streak, daily_result};
pub use campaign::{Campaign, LevelCounts, Milestone};
pub use crease::CreaseGame;
pub use hints::{Advice, HintGiver, HintRequest};
pub use narration::{cause_of_death, narrate};
pub use par::{Par, search_quietly};
pub use race::{Lane, Race, Side, as_received, best_win, stored_win};
pub use sealed_line::{LineEdit, SealedLine};
pub use session::{LeftGame, Mode, Reload, Session, Start, WallClock};
