//! Draws the arcade's menu.

use ratatui::prelude::*;

use super::{Lobby, Row};
use crate::arcade::{Letter, Parameter};
use crate::store::Score;
use crate::text::grouped;
use crate::tui::keys::{Dial, Global};
use crate::tui::theme::Role;
use crate::tui::widgets::{self, Page, RowList, Ui};

const LARGEST: Size = Size::new(80, 24);
const RULES_WIDTH: u16 = 32;
/// A narrower window shows only the column that has the selection.
const TWO_COLUMNS: u16 = 64;

impl Lobby {
    pub(super) fn draw_all(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let keys = ui.keys;
        let both =
            |dial: fn(isize) -> Dial| keys.dials.label(dial(-1)) + &keys.dials.label(dial(1));
        let hints = [
            (
                keys.dials.label(Dial::Play),
                match self.row {
                    Row::Score(_) => "watch",
                    Row::Rule(_) => "change",
                    _ => "play",
                },
            ),
            (
                both(Dial::Adjust),
                if matches!(self.row, Row::Rule(_)) { "change" } else { "letter" },
            ),
            (both(Dial::Choose), "move"),
            keys.global.hint(Global::Back),
            keys.global.hint(Global::Help),
        ];
        let body = Page {
            largest: LARGEST,
            heading: &format!("Arcade {}: {}", self.letter, self.letter.band()),
            aside: "",
            hints: &hints,
        }
        .draw(frame, ui);
        let alphabet_rows = if body.height >= 16 && body.width >= TWO_COLUMNS { 3 } else { 0 };
        let [alphabet, columns, foot] = Layout::vertical([
            Constraint::Length(alphabet_rows),
            Constraint::Fill(1),
            Constraint::Length(alphabet_rows.min(1)),
        ])
        .areas(body);
        if let Row::Rule(parameter) = self.row {
            frame.render_widget(
                Line::from(ui.theme.span(Role::Faint, about(parameter))).centered(),
                foot,
            );
        }
        self.draw_alphabet(frame, ui, alphabet);
        let [left, right] =
            Layout::horizontal([Constraint::Length(RULES_WIDTH), Constraint::Fill(1)])
                .spacing(3)
                .areas(columns);
        match self.row {
            _ if body.width >= TWO_COLUMNS => {
                self.draw_rules(frame, ui, left);
                self.draw_scores(frame, ui, right);
            }
            Row::Score(_) => self.draw_scores(frame, ui, columns),
            _ => self.draw_rules(frame, ui, columns),
        }
    }

    /// The letters in their bands, with each band's name under it.
    fn draw_alphabet(&self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect) {
        let (theme, letters) = (ui.theme, Letter::all().collect::<Vec<_>>());
        let (mut names, mut bands) = (Line::default(), Line::default());
        for band in letters.chunk_by(|a, b| a.band() == b.band()) {
            for &letter in band {
                let role = if letter == self.letter { Role::Selected } else { Role::Text };
                names.extend([Span::raw(" "), theme.span(role, letter.name())]);
            }
            names.push_span("  ");
            let role = if band.contains(&self.letter) { Role::Heading } else { Role::Faint };
            bands.push_span(
                theme.span(role, format!(" {:<1$}", band[0].band(), 2 * band.len() + 1)),
            );
        }
        frame.render_widget(Text::from_iter([names.centered(), bands.centered()]), area);
    }

    fn draw_rules(&self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect) {
        let rules = self.letters.rules(self.letter);
        let starts = self
            .rows()
            .into_iter()
            .take_while(|row| matches!(row, Row::Continue | Row::Start { .. }));
        let rows: Vec<_> = starts.chain(Parameter::all().iter().copied().map(Row::Rule)).collect();
        let rule_role = if self.letter.is_custom() { Role::Text } else { Role::Faint };
        let heading = if self.letter.is_custom() { "Rules, yours to change" } else { "Rules" };
        let saved = self
            .unfinished
            .as_ref()
            .map(|game| format!("{}, level {}", game.setup.letter, game.level()));
        RowList {
            theme: ui.theme,
            length: rows.len(),
            selection: rows.iter().position(|&row| row == self.row),
            row: |index| {
                let (label, mark) = match rows[index] {
                    Row::Rule(parameter) => {
                        ((rule_role, parameter.label()), rules.shown(parameter))
                    }
                    Row::Start { players: 1 } => ((Role::Text, "One player"), String::new()),
                    Row::Start { .. } => ((Role::Text, "Two players"), String::new()),
                    Row::Continue | Row::Score(_) => {
                        ((Role::Text, "Continue"), saved.clone().unwrap_or_default())
                    }
                };
                let is_first_rule = rows[index] == Row::Rule(Parameter::all()[0]);
                widgets::Row {
                    heading: is_first_rule.then_some(heading),
                    label,
                    mark: (Role::Strong, mark),
                }
            },
        }
        .draw(frame, area);
    }

    fn draw_scores(&self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect) {
        if self.scores.is_empty() {
            let lines = [(Role::Heading, " High scores"), (Role::Faint, " None yet.")];
            return frame.render_widget(
                Text::from_iter(lines.map(|(role, words)| ui.theme.span(role, words))),
                area,
            );
        }
        let label = |(place, score): (usize, &Score)| {
            format!("{place:>2}  {}{}", score.name, if score.player > 0 { " (of two)" } else { "" })
        };
        let labels: Vec<_> = (1..).zip(&self.scores).map(label).collect();
        let selected = if let Row::Score(place) = self.row { Some(place) } else { None };
        RowList {
            theme: ui.theme,
            length: labels.len(),
            selection: selected,
            row: |place: usize| {
                let score = &self.scores[place];
                let is_fresh = self.fresh.iter().any(|fresh| fresh == score);
                let reached = if score.is_win {
                    "★ won".to_owned()
                } else {
                    format!("level {}", score.level)
                };
                let role = if is_fresh { Role::Good } else { Role::Text };
                widgets::Row {
                    heading: (place == 0).then_some("High scores"),
                    label: (role, labels[place].as_str()),
                    mark: (role, format!("{}  {reached:<8}", grouped(score.points as usize))),
                }
            },
        }
        .draw(frame, area);
    }
}

fn about(parameter: Parameter) -> &'static str {
    match parameter {
        Parameter::Beasts => "Each later level has one more.",
        Parameter::Supers => "The share of the beasts that only a wall can pin.",
        Parameter::Eggs => "They are harmless until they hatch into beasts that push blocks.",
        Parameter::Hatch => "Counted from the start of each level.",
        Parameter::Pace => "The less it is, the quicker they are.",
        Parameter::SpeedUp => "Beasts quicken for the first 30 seconds of each level.",
        Parameter::Smart => "They find their way round obstacles.",
        Parameter::Explosive => {
            "They destroy a block that is pushed into them, and you if you step in."
        }
        Parameter::Pulling => "Whether you may drag the block behind you.",
        Parameter::Lives => "For each player.",
        Parameter::LastLevel => "Clearing this level wins the game.",
    }
}
