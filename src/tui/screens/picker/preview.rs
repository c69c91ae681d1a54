//! A look at the selected entry before it is opened.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::shelf::Target;
use crate::bracket::Tournament;
use crate::level::Level;
use crate::sim::Status;
use crate::store::Store;
use crate::text::{self, Error, count};
use crate::tui::theme::Role;
use crate::tui::widgets::{Canvas, Scroll, draw_bracket, draw_overview, elide_end};

/// The most work, in cells looked at, that finding how a script ends may take between two keys.
const OUTCOME_BUDGET: usize = 4_000_000;
const NOTE_ROWS: usize = 4;

pub enum Preview {
    Level { level: Box<Level>, title: String, facts: Vec<String> },
    Bracket(Tournament),
    Words(String),
    Problem(Error),
}

impl Preview {
    pub fn of(target: &Target, store: &Store) -> Self {
        let preview = match target {
            Target::Level(origin) => origin.load().map(|level| Self::Level {
                title: origin.title(&level),
                facts: facts(&level, store),
                level: Box::new(level),
            }),
            Target::Bracket(path) => Tournament::load(path).map(Self::Bracket),
            Target::NewBracket => {
                Ok(Self::Words("Type, paste or load the names for a knockout.".to_owned()))
            }
            Target::Folder(path) => text::list(path).map(|listing| {
                let (files, folders) = (listing.files.len(), listing.folders.len());
                Self::Words(format!(
                    "Holds {} and {}.",
                    count(files, "file"),
                    count(folders, "folder")
                ))
            }),
        };
        preview.unwrap_or_else(Self::Problem)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        match self {
            Self::Problem(error) => canvas.lines(area, canvas.problem(error, area.width)),
            Self::Bracket(Tournament { name, bracket }) => {
                let champion = bracket
                    .champion()
                    .map(|champion| format!(" · won by {champion}"))
                    .unwrap_or_default();
                let facts = format!(
                    "{} · {}{champion}",
                    count(bracket.entrants().len(), "entrant"),
                    bracket.progress()
                );
                let picture = draw_caption(canvas, area, name, &facts, None);
                draw_bracket(canvas, picture, bracket, Scroll::default(), None);
            }
            Self::Words(contents) => {
                canvas.lines(area, canvas.wrapped(Role::Text, contents, area.width))
            }
            Self::Level { level, title, facts } => {
                let picture = draw_caption(canvas, area, title, &facts.join(" · "), level.note());
                draw_overview(canvas, picture, level.board());
            }
        }
    }
}

/// Returns the room that is left below.
fn draw_caption(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &str,
    facts: &str,
    note: Option<&str>,
) -> Rect {
    let mut words =
        vec![Line::from(canvas.theme.span(Role::Heading, elide_end(title, area.width.into())))];
    words.extend(canvas.wrapped(Role::Faint, facts, area.width));
    if let Some(note) = note {
        words.extend(canvas.paragraph(Role::Text, note, area.width, NOTE_ROWS));
    }
    let parts = [Constraint::Length(words.len() as u16), Constraint::Fill(1)];
    let [caption, picture] = Layout::vertical(parts).spacing(1).areas(area);
    canvas.lines(caption, words);
    picture
}

fn facts(level: &Level, store: &Store) -> Vec<String> {
    let grid = level.board().grid();
    let facts = [
        Some(format!("{}×{}", grid.width(), grid.height())),
        Some(count(level.board().creatures().len(), "beast")),
        level.par().map(|par| format!("par {par}")),
        store.best(level).map(|best| format!("your best {best}")),
        (!level.moves().is_empty()).then(|| script_summary(level)),
    ];
    facts.into_iter().flatten().collect()
}

fn script_summary(level: &Level) -> String {
    let mut game = level.start();
    let is_quick = level.moves().len().saturating_mul(game.turn_cost()) <= OUTCOME_BUDGET;
    match is_quick.then(|| game.play_all(level.moves())) {
        Some(Status::Won) => format!("a win in {}", count(game.turns(), "move")),
        Some(Status::Dead) => format!("a death on turn {}", game.turns()),
        _ => format!("replays {}", count(level.moves().len(), "move")),
    }
}
