//! Random level: choose a kind, see what it gives, and play one after another.

use super::{GameScreen, Loading};
use crate::base::chance::fresh_seed;
use crate::model::play::Session;
use crate::model::source::Script;
use crate::rules::level::Level;
use crate::rules::sim::Status;
use crate::search::generator::Generator;
use crate::search::generator::field::{Difficulty, Recipe, Size as MapSize};
use crate::ui::prelude::*;

const LARGEST: Size = Size::new(130, 42);
const FORM_WIDTH: u16 = 31;
const NARROWEST_PICTURE: u16 = 22;
const MAX_BEASTS: usize = 32;
const SIZES: [MapSize; 5] = [
    MapSize { columns: 11, rows: 9 },
    MapSize { columns: 17, rows: 11 },
    MapSize { columns: 22, rows: 15 },
    MapSize::CLASSIC,
    MapSize { columns: 60, rows: 35 },
];

const ABOUT: &str = "A room is a tight puzzle whose par is proved. A field is wide and scattered, \
    and can be won, but has no par. After a win the next one follows. A friend who sets \
    the same things gets the same levels. Type digits to set the seed.";

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
enum RecipeRow {
    Kind,
    Difficulty,
    Size,
    Beasts,
    Seed,
}

const ROOM_ROWS: [RecipeRow; 3] = [RecipeRow::Kind, RecipeRow::Difficulty, RecipeRow::Seed];

type Dealing = Job<Result<Level, Error>>;

pub struct RandomLevel {
    generator: Generator,
    form: Form<RecipeRow>,
    /// Whether a digit adds to the seed, or starts a new one.
    is_typing_seed: bool,
    /// Started before a frame is drawn, and dropped when a setting changes.
    dealing: Option<Dealing>,
}

impl RandomLevel {
    pub fn new(seed: u64) -> Self {
        let recipe = Recipe { size: SIZES[2], beasts: 3, difficulty: Difficulty::Normal, seed };
        let generator = Generator { deals_rooms: true, recipe };
        Self { generator, form: Form::of(ROOM_ROWS), is_typing_seed: false, dealing: None }
    }

    fn dealt(&self) -> Option<&Result<Level, Error>> {
        self.dealing.as_ref()?.get()
    }

    fn step(&mut self, action: InValues) {
        let Some((row, step)) = self.form.step(action) else { return };
        let Generator { deals_rooms, recipe } = &mut self.generator;
        match row {
            RecipeRow::Kind => {
                *deals_rooms = !*deals_rooms;
                self.form =
                    Form::of(if *deals_rooms { &ROOM_ROWS } else { RecipeRow::VARIANTS }.to_vec());
            }
            RecipeRow::Size => recipe.size = cycle(&SIZES, recipe.size, step),
            RecipeRow::Beasts => recipe.beasts = recipe.beasts.saturating_add_signed(step),
            RecipeRow::Difficulty => {
                recipe.difficulty = cycle(&Difficulty::ALL, recipe.difficulty, step)
            }
            RecipeRow::Seed => recipe.seed = recipe.seed.saturating_add_signed(step as i64),
        }
        recipe.beasts = recipe.beasts.clamp(1, recipe.size.most_beasts().min(MAX_BEASTS));
    }

    fn type_seed(&mut self, digits: &str, goes_on: bool) {
        let seed = &mut self.generator.recipe.seed;
        let so_far = if goes_on { seed.to_string() } else { String::new() };
        *seed = (so_far + digits).parse().unwrap_or(*seed);
        self.form.focus_on(RecipeRow::Seed);
        self.is_typing_seed = true;
    }

    fn draw_form(&self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect) {
        let (theme, recipe) = (ui.theme, self.generator.recipe);
        let mut below = area;
        self.form.note_selection(ui);
        for (row, place) in self.form.visible_rows(area) {
            let value = match row {
                RecipeRow::Kind if self.generator.deals_rooms => "room".to_owned(),
                RecipeRow::Kind => "field".to_owned(),
                RecipeRow::Size => recipe.size.to_string(),
                RecipeRow::Beasts => recipe.beasts.to_string(),
                RecipeRow::Difficulty => recipe.difficulty.to_string(),
                RecipeRow::Seed => recipe.seed.to_string(),
            };
            let role = if row == self.form.focus() { Role::Selected } else { Role::Strong };
            if row == self.form.focus() {
                ui.outline.say(&format!("{row} {value}"));
            }
            self.form.on_click(ui, place, row, vec![Pad::Right]);
            let label = theme.span(Role::Text, format!("{row:<10} "));
            frame.render_widget(Line::from(label) + theme.span(role, format!(" {value} ")), place);
            ui.put_cursor_on_selection(frame, place);
            below.y = place.y + 2;
        }
        let lines = match self.dealt() {
            None => vec![theme.span(Role::Faint, "Dealing…").into()],
            Some(Err(error)) => ui.problem(error, area.width),
            Some(Ok(level)) => ui.wrapped(Role::Text, level.note().unwrap_or_default(), area.width),
        };
        frame.render_widget(Text::from(lines), below.intersection(area));
    }
}

fn deal(generator: Generator, context: &Context) -> Dealing {
    context.start(JobRequest::RandomLevel(generator), JobAnswer::try_as_level)
}

/// A game of the generator's level. A win leads to the next one. `dealing` is its job, if it has one.
fn game(generator: Generator, dealing: Option<Dealing>, context: &Context) -> Box<dyn Screen> {
    let job = dealing.unwrap_or_else(|| deal(generator, context));
    Loading::screen(context, job, move |level, context| {
        let level = level?;
        let origin = Origin::Memory(level.clone().into());
        let session = Session::new(level, origin, Script::Own, &context.store);
        let next = move |context: &Context| Request::Replace(game(generator.next(), None, context));
        Ok(Request::replace(GameScreen::new(session, context).then("another", next)))
    })
}

impl Screen for RandomLevel {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        let (generator, keys) = (self.generator, context.keys());
        match message {
            Message::Key(key) => {
                let was_typing = std::mem::take(&mut self.is_typing_seed);
                match (keys.action(key), key.digit()) {
                    (Some(InValues::Another), _) => self.generator.recipe.seed = fresh_seed(),
                    (Some(InValues::Erase), _) => {
                        self.type_seed(&(generator.recipe.seed / 10).to_string(), false)
                    }
                    (Some(InValues::Play), _) => {
                        let job = Job::hand_over(&mut self.dealing);
                        return Ok(Request::Open(game(generator, job, context)));
                    }
                    (Some(action), _) => self.step(action),
                    (None, Some(digit)) => self.type_seed(&digit.to_string(), was_typing),
                    (None, None) => return Ok(Request::Pass),
                }
            }
            Message::Select(index) => self.form.select(index),
            Message::Help => return Dialog::guide(ABOUT, keys.described::<InValues>()),
            Message::Paste(text) => self.type_seed(text.trim(), false),
            // Once a level is won or left behind, a new one is on offer.
            Message::Returned(Some(played)) => {
                let offered = self.dealt().and_then(|dealt| dealt.clone().ok());
                let is_same = offered.is_some_and(|it| Origin::Memory(it.into()) == played.origin);
                if played.game.status() == Status::Won || !is_same {
                    self.generator.recipe.seed = fresh_seed();
                }
            }
            Message::Tick => _ = self.dealing.get_or_insert_with(|| deal(generator, context)),
            _ => return Ok(Request::Pass),
        }
        if self.generator != generator {
            self.dealing = None;
        }
        Ok(Request::Stay)
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let keys = ui.keys;
        let hints = [
            (keys.label(InValues::Play), "play"),
            (keys.label(InValues::Another), "another"),
            (keys.labels(&InValues::VERTICAL), "move"),
            (keys.labels(&InValues::HORIZONTAL), "change"),
            keys.hint(Anywhere::Back),
            keys.hint(Anywhere::Help),
        ];
        let page = Page { largest: LARGEST, heading: "Random level", aside: "", hints: &hints };
        let body = page.draw(frame, ui).inner(Margin::new(1, 0));
        let [form, picture] = beside(body, FORM_WIDTH, 1);
        self.draw_form(frame, ui, form);
        if let Some(Ok(level)) = self.dealt().filter(|_| picture.width >= NARROWEST_PICTURE) {
            let (grid, focus) = (level.board().grid(), level.board().player());
            frame.render_widget(Overview { ui, grid, focus }, picture);
        }
    }
}
