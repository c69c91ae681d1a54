//! The crease puzzle on screen.

mod paper;
mod view;

use crate::model::play::CreaseGame;
use crate::rules::crease::Operator::{Add, Multiply};
use crate::rules::crease::{Deal, Fold, Operator, Puzzle};
use crate::ui::prelude::*;
use view::CreaseView;

const ABOUT: &str = "Fold the strip until one number is left: that is your reward. A fold turns \
    the cells left of the line over onto the others. Cells that meet are all added, or all \
    multiplied, as you choose. A 0 ruins a product and a 1 is wasted in one, so look for folds \
    that add them. Reach the best with no help for a star, and the next deal is longer.";

enum Activity {
    Playing,
    /// Pointing to the next fold, as soon as it is known.
    Hinting,
    Showing(SolutionReplay),
}

pub struct CreaseScreen {
    game: CreaseGame,
    /// The fold that is being considered.
    pending: Fold,
    activity: Activity,
}

impl CreaseScreen {
    /// The puzzle that was left, or else a new deal.
    pub fn resume(context: &Context) -> Self {
        Self::open(None, context)
    }

    /// The eight digits of a seed.
    pub fn dealt(seed: u64, context: &Context) -> Self {
        Self::open(Some(Deal::classic(seed)), context)
    }

    fn open(deal: Option<Deal>, context: &Context) -> Self {
        let game = CreaseGame::open(deal, &context.store, context.host.clone());
        Self { pending: middle_fold(&game), game, activity: Activity::Playing }
    }

    fn set_pending(&mut self, line: usize, operator: Operator) {
        let last = self.game.puzzle().strip().cells.len() - 1;
        self.pending = Fold::new(line.min(last).max(1), operator);
    }

    fn act(&mut self, action: InCrease, context: &Context) -> Handled {
        let (line, operator) = (self.pending.cells(), self.pending.operator());
        let puzzle = self.game.puzzle();
        match action {
            InCrease::Left => self.set_pending(line - 1, operator),
            InCrease::Right => self.set_pending(line + 1, operator),
            InCrease::Use(operator) => self.set_pending(line, operator),
            InCrease::Switch => self.set_pending(line, cycle(&[Add, Multiply], operator, 1)),
            InCrease::Fold => {
                self.game.fold(self.pending);
                self.set_pending(line, operator);
            }
            InCrease::Undo => self.pending = self.game.undo().unwrap_or(self.pending),
            InCrease::Restart => self.game.restart(),
            InCrease::Hint if puzzle.reward().is_some() => {}
            InCrease::Hint => {
                self.game.search_hint();
                self.activity = Activity::Hinting;
            }
            InCrease::Show => self.activity = Activity::Showing(SolutionReplay::new(puzzle)),
            InCrease::Deal => {
                self.game.deal();
                self.pending = middle_fold(&self.game);
            }
            InCrease::Earlier => {
                self.game.go_back();
                self.pending = middle_fold(&self.game);
            }
            // The player's own strip comes back for editing.
            InCrease::Type if puzzle.deal().is_none() => {
                return ask_for_strip(&puzzle.start().to_string());
            }
            InCrease::Type => return ask_for_strip(""),
        }
        self.tick(context);
        Ok(Request::Stay)
    }

    fn tick(&mut self, context: &Context) {
        match &mut self.activity {
            Activity::Hinting => {
                let Some((fold, _)) = self.game.hint() else { return };
                self.pending = fold;
            }
            Activity::Showing(show) => {
                let Some(goal) = self.game.goal() else { return };
                show.tick(goal.folds(), context.now);
            }
            _ => return,
        }
        self.game.note_help();
    }
}

fn middle_fold(game: &CreaseGame) -> Fold {
    Fold::new((game.puzzle().strip().cells.len() / 2).max(1), Add)
}

fn ask_for_strip(start: &str) -> Handled {
    let question = "From 2 to 64 whole numbers, with spaces between them:";
    let field = Field::new(start);
    Prompt::line("Your own strip", question, field, |screen: &mut CreaseScreen, typed, _| {
        screen.game.enter(typed.parse()?);
        screen.pending = middle_fold(&screen.game);
        Ok(Request::Stay)
    })
}

impl Screen for CreaseScreen {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        let keys = context.keys();
        match message {
            Message::Key(key) => {
                let was_showing = matches!(self.activity, Activity::Showing(_));
                self.activity = Activity::Playing;
                self.game.cancel_search();
                match (keys.action::<InCrease>(key), keys.action(key)) {
                    (Some(_), _) | (_, Some(Anywhere::Back)) if was_showing => {}
                    (Some(action), _) => return self.act(action, context),
                    (None, _) => return Ok(Request::Pass),
                }
            }
            Message::Help => return Dialog::guide(ABOUT, keys.described::<InCrease>()),
            // A paste is the start of a typed strip.
            Message::Paste(text) => {
                self.activity = Activity::Playing;
                return ask_for_strip(text.trim());
            }
            Message::Tick => self.tick(context),
            Message::Store => self.game.store(&context.store),
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }

    fn needs(&self) -> Needs {
        let deadline = match &self.activity {
            Activity::Showing(show) => show.next.map(|(_, due)| due),
            Activity::Playing | Activity::Hinting => None,
        };
        Needs {
            deadline,
            is_game: true,
            has_unstored_work: !self.game.is_stored(),
            ..Needs::default()
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let (puzzle, pending) = match &self.activity {
            Activity::Showing(it) => (&it.puzzle, it.next.map_or(self.pending, |(fold, _)| fold)),
            Activity::Playing | Activity::Hinting => (self.game.puzzle(), self.pending),
        };
        CreaseView { game: &self.game, puzzle, pending, activity: &self.activity }.draw(frame, ui);
    }
}

/// How long each fold is shown before it is made, for a short line.
const PAUSE: Duration = Duration::from_millis(1200);
const LONGEST_SHOW: Duration = Duration::from_secs(20);

/// The best line, played out on a copy of the puzzle.
struct SolutionReplay {
    puzzle: Puzzle,
    /// The next fold and when it is due. Absent until the line is known, and after its end.
    next: Option<(Fold, Instant)>,
}

impl SolutionReplay {
    fn new(puzzle: &Puzzle) -> Self {
        let mut puzzle = puzzle.clone();
        puzzle.restart();
        Self { puzzle, next: None }
    }

    fn tick(&mut self, line: &[Fold], now: Instant) {
        if let Some((fold, _)) = self.next.take_if(|&mut (_, due)| due <= now) {
            self.puzzle.fold(fold);
        }
        if self.next.is_none() {
            let due = || now + PAUSE.min(LONGEST_SHOW / line.len() as u32);
            self.next = line.get(self.puzzle.folds().len()).map(|&fold| (fold, due()));
        }
    }
}
