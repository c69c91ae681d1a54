//! Random level: choose a recipe, see what it gives, and play it.

use ratatui::prelude::*;

use super::{Dialog, GameScreen, Guide};
use crate::chance::fresh_seed;
use crate::job::{Job, Pending};
use crate::level::{Level, Origin, Script};
use crate::play::Session;
use crate::solver::{Difficulty, Recipe, Size as MapSize};
use crate::text::Error;
use crate::tui::context::Context;
use crate::tui::keys::{Dial, Global, Key};
use crate::tui::screen::{Request, Screen};
use crate::tui::theme::Role;
use crate::tui::widgets::{Overview, Page, Ui, cycle};

const LARGEST: Size = Size::new(118, 30);
const FORM_WIDTH: u16 = 31;
const MOST_BEASTS: usize = 32;
const SIZES: [MapSize; 5] = [
    MapSize { columns: 11, rows: 9 },
    MapSize { columns: 17, rows: 11 },
    MapSize { columns: 22, rows: 15 },
    MapSize::CLASSIC,
    MapSize { columns: 60, rows: 35 },
];
const ABOUT: &str = "Every level here has been won by the solver, whose win is its par. A harder \
    one has fewer blocks, and the longest par of three that were dealt. A friend who sets the \
    same four things gets the same level. Type digits to set the seed.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Setting {
    Size,
    Beasts,
    Difficulty,
    Seed,
}

const SETTINGS: [Setting; 4] = [Setting::Size, Setting::Beasts, Setting::Difficulty, Setting::Seed];

pub struct RandomLevel {
    recipe: Recipe,
    setting: Setting,
    /// Whether a digit adds to the seed, or starts a new one.
    is_typing_seed: bool,
    /// Started on the way to a frame, and dropped when the recipe changes.
    dealing: Option<Pending<Result<Level, Error>>>,
}

impl RandomLevel {
    pub fn new(seed: u64) -> Self {
        let recipe = Recipe { size: SIZES[2], beasts: 3, difficulty: Difficulty::Normal, seed };
        Self { recipe, setting: Setting::Size, is_typing_seed: false, dealing: None }
    }

    fn dealt(&self) -> Option<&Result<Level, Error>> {
        self.dealing.as_ref()?.get()
    }

    fn adjust(&mut self, step: isize) {
        let recipe = &mut self.recipe;
        match self.setting {
            Setting::Size => recipe.size = cycle(&SIZES, recipe.size, step),
            Setting::Beasts => recipe.beasts = recipe.beasts.saturating_add_signed(step),
            Setting::Difficulty => {
                recipe.difficulty = cycle(&Difficulty::ALL, recipe.difficulty, step)
            }
            Setting::Seed => recipe.seed = recipe.seed.saturating_add_signed(step as i64),
        }
        recipe.beasts = recipe.beasts.clamp(1, recipe.size.most_beasts().min(MOST_BEASTS));
    }

    fn type_seed(&mut self, digits: &str, goes_on: bool) {
        let so_far = if goes_on { self.recipe.seed.to_string() } else { String::new() };
        self.recipe.seed = (so_far + digits).parse().unwrap_or(self.recipe.seed);
        (self.setting, self.is_typing_seed, self.dealing) = (Setting::Seed, true, None);
    }

    fn draw_form(&self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect) {
        let (theme, recipe) = (ui.theme, self.recipe);
        let rows = SETTINGS.map(|setting| {
            let (label, value) = match setting {
                Setting::Size => ("Size", recipe.size.to_string()),
                Setting::Beasts => ("Beasts", recipe.beasts.to_string()),
                Setting::Difficulty => ("Difficulty", recipe.difficulty.to_string()),
                Setting::Seed => ("Seed", recipe.seed.to_string()),
            };
            let role = if setting == self.setting { Role::Selected } else { Role::Strong };
            Line::from(vec![
                theme.span(Role::Text, format!("{label:<10} ")),
                theme.span(role, format!(" {value} ")),
            ])
        });
        let mut lines = Vec::from(rows);
        lines.push(Line::default());
        match self.dealt() {
            None => lines.push(theme.span(Role::Faint, "Dealing…").into()),
            Some(Err(error)) => lines.extend(ui.problem(error, area.width)),
            Some(Ok(level)) => {
                lines.extend(level.par().map(|par| {
                    Line::from(theme.span(Role::Good, format!("Winnable, with par {par}")))
                }));
                lines.push(Line::default());
                lines.extend(ui.wrapped(Role::Faint, level.note().unwrap_or_default(), area.width));
            }
        }
        let first = (self.setting as usize + 1).saturating_sub(area.height.into());
        frame.render_widget(Text::from_iter(lines.into_iter().skip(first)), area);
    }
}

impl Screen for RandomLevel {
    fn on_key(&mut self, key: Key, context: &mut Context) -> Request {
        let (before, was_typing) = (self.recipe, std::mem::take(&mut self.is_typing_seed));
        match (context.keys().dials.action(key), key.digit()) {
            (Some(Dial::Choose(step)), _) => self.setting = cycle(&SETTINGS, self.setting, step),
            (Some(Dial::Adjust(step)), _) => self.adjust(step),
            (Some(Dial::Another), _) => self.recipe.seed = fresh_seed(),
            (Some(Dial::Erase), _) => self.type_seed(&(self.recipe.seed / 10).to_string(), false),
            (Some(Dial::Play), _) => {
                if let Some(Ok(level)) = self.dealt() {
                    let origin = Origin::Memory(Box::new(level.clone()));
                    let session = Session::new(level.clone(), origin, Script::Own, &context.store);
                    return Request::open(GameScreen::new(session, context));
                }
            }
            (None, Some(digit)) => self.type_seed(&digit.to_string(), was_typing),
            _ if context.keys().global.action(key) == Some(Global::Help) => {
                return Request::open(Dialog::new(Guide {
                    about: ABOUT,
                    keys: context.keys().dials.described().collect(),
                }));
            }
            _ => return Request::Pass,
        }
        if self.recipe != before {
            self.dealing = None;
        }
        Request::Stay
    }

    fn on_paste(&mut self, text: &str, _context: &mut Context) -> Request {
        self.type_seed(text.trim(), false);
        Request::Stay
    }

    fn tick(&mut self, context: &Context) {
        let recipe = self.recipe;
        self.dealing.get_or_insert_with(|| {
            Job::start(context.waker(), move |is_cancelled| recipe.generate(is_cancelled)).into()
        });
    }

    fn draw(&mut self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let keys = ui.keys;
        let both =
            |action: fn(isize) -> Dial| keys.dials.label(action(-1)) + &keys.dials.label(action(1));
        let hints = [
            (keys.dials.label(Dial::Play), "play"),
            (keys.dials.label(Dial::Another), "another"),
            (both(Dial::Choose), "move"),
            (both(Dial::Adjust), "change"),
            (keys.global.label(Global::Back), "back"),
            (keys.global.label(Global::Help), "help"),
        ];
        let body = Page { largest: LARGEST, heading: "Random level", aside: "", hints: &hints }
            .draw(frame, ui)
            .inner(Margin::new(1, 0));
        let [form, picture] =
            Layout::horizontal([Constraint::Length(FORM_WIDTH), Constraint::Fill(1)])
                .spacing(1)
                .areas(body);
        self.draw_form(frame, ui, form);
        if let Some(Ok(level)) = self.dealt().filter(|_| picture.width >= SIZES[2].columns) {
            frame.render_widget(
                Overview { ui, grid: level.board().grid(), focus: level.board().player() },
                picture,
            );
        }
    }
}
