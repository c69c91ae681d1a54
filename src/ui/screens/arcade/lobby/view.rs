//! Draws the arcade's menu.

use super::{FEATURED, Lobby, LobbyRow};
use crate::base::text::capitalised;
use crate::model::store::Score;
use crate::rules::arcade::{Letter, Parameter};
use crate::rules::sim::Tile;
use crate::ui::prelude::*;

const LARGEST: Size = Size::new(80, 24);
const RULES_WIDTH: u16 = 30;
/// A narrower window has one list.
const TWO_COLUMNS: u16 = 64;

/// What selects a row, if anything can, and how it is shown.
type MenuRow = (Option<LobbyRow>, Row);

pub fn draw(frame: &mut Frame<'_>, ui: Ui<'_>, lobby: &Lobby) {
    let focus = lobby.form.focus();
    let heading = format!("Arcade {}: {}", lobby.letter, lobby.letter.difficulty());
    let hints = hints(lobby, ui);
    let body =
        Page { largest: LARGEST, heading: &heading, aside: "", hints: &hints }.draw(frame, ui);
    let rows = if body.height >= 16 && body.width >= TWO_COLUMNS { 3 } else { 0 };
    let top = match body.height {
        _ if lobby.shows_all => rows,
        18.. => 9,
        9.. => 3,
        _ => 0,
    };
    let parts = [Constraint::Length(top), Constraint::Fill(1), Constraint::Length(rows.min(1))];
    let [top, columns, foot] = Layout::vertical(parts).areas(body);
    if lobby.shows_all {
        frame.render_widget(alphabet(ui, lobby.letter), top);
    } else {
        draw_difficulties(frame, ui, lobby, top);
    }
    frame.render_widget(Line::from(ui.theme.span(Role::Faint, about(focus))).centered(), foot);

    let [left, right] = beside(columns, RULES_WIDTH, 3);
    let mut list = |entries: Vec<MenuRow>, area| {
        let selection = entries.iter().position(|entry| entry.0 == Some(focus));
        let row = |index: usize| entries[index].1.clone();
        let item = |index: usize| lobby.form.index_of(entries[index].0?);
        RowList { ui, length: entries.len(), selection, row: &row }.draw_part(frame, area, &item);
    };
    lobby.form.note_selection(ui);
    if body.width >= TWO_COLUMNS {
        list(starts_and_rules(lobby), left);
        list(options_and_scores(lobby), right);
    } else {
        let mut options = options_and_scores(lobby).into_iter();
        let first = options.next().map(|(item, row)| (item, row.under(Some("Options"))));
        list(starts_and_rules(lobby).into_iter().chain(first).chain(options).collect(), columns);
    }
    if lobby.is_picking_letter {
        ui.put_cursor_on_selection(frame, top);
    }
}

fn hints(lobby: &Lobby, ui: Ui<'_>) -> Vec<KeyHint> {
    let keys = ui.keys;
    let (play, adjust) = (keys.label(InValues::Play), keys.labels(&InValues::HORIZONTAL));
    let picking = (adjust.clone(), if lobby.shows_all { "letter" } else { "difficulty" });
    let mut hints = match lobby.form.focus() {
        LobbyRow::Rule(_) | LobbyRow::Speed => vec![(adjust, "change")],
        LobbyRow::Score(_) => vec![(play, "watch"), picking],
        LobbyRow::AllLetters => vec![(play, "show"), picking],
        _ => vec![(play, "play"), picking],
    };
    hints.push((keys.labels(&InValues::VERTICAL), "move"));
    let sound = if ui.settings.plays_sound { "sound on" } else { "sound off" };
    hints.push((keys.label(Anywhere::Sound), sound));
    hints.push((keys.label_for_typing(Anywhere::Back), "back"));
    hints.push(keys.hint(Anywhere::Help));
    hints
}

/// The four names, what the chosen one is like, and the creatures of its first level.
fn draw_difficulties(frame: &mut Frame<'_>, ui: Ui<'_>, lobby: &Lobby, area: Rect) {
    let name = |letter: Letter| {
        let role = if letter == lobby.letter { Role::Selected } else { Role::Text };
        ui.theme.span(role, format!(" {} ", capitalised(letter.difficulty())))
    };
    let names = Line::from_iter(lobby.offered_letters().into_iter().map(name));
    let about = FEATURED.iter().filter(|(letter, _)| *letter == lobby.letter.name());
    let about = Line::from_iter(about.map(|&(_, words)| ui.theme.span(Role::Faint, words)));
    let [words, strip] = Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]).areas(area);
    frame.render_widget(Text::from_iter([names, about]).centered(), words);
    if strip.height > 1 {
        let sprites =
            Vec::from_iter(lobby.rules().creatures(1).map(Tile::Creature).map(Sprite::from));
        frame.render_widget(SpriteStrip { theme: ui.theme, sprites: &sprites, gap: 2 }, strip);
    }
}

/// The letters in their bands, with each band's name under it.
fn alphabet(ui: Ui<'_>, chosen: Letter) -> Text<'static> {
    let (theme, letters) = (ui.theme, Letter::all().collect::<Vec<_>>());
    let (mut names, mut bands) = (Line::default(), Line::default());
    for band in letters.chunk_by(|a, b| a.difficulty() == b.difficulty()) {
        for &letter in band {
            let role = if letter == chosen { Role::Selected } else { Role::Text };
            names.extend([Span::raw(" "), theme.span(role, letter.name())]);
        }
        names.push_span("  ");
        let role = if band.contains(&chosen) { Role::Heading } else { Role::Faint };
        let width = 2 * band.len() + 1;
        bands.push_span(theme.span(role, format!(" {:<width$}", band[0].difficulty())));
    }
    Text::from_iter([names.centered(), bands.centered()])
}

fn starts_and_rules(lobby: &Lobby) -> Vec<MenuRow> {
    let stored = lobby.unfinished.as_ref().map(|game| (game.setup.letter, game.level()));
    let start = |row| match (row, stored) {
        (LobbyRow::Continue, Some((letter, level))) => {
            plain(row, "Continue", format!("{letter}, level {level}"))
        }
        (LobbyRow::Start { players: 2 }, _) => plain(row, "Two players", String::new()),
        _ => plain(row, "One player", String::new()),
    };
    if !lobby.shows_all {
        let all = plain(LobbyRow::AllLetters, "All 26 letters", String::new());
        return lobby.starts().map(start).chain([all]).collect();
    }
    let role = if lobby.letter.is_custom() { Role::Text } else { Role::Faint };
    let heading = if lobby.letter.is_custom() { "Rules, yours to change" } else { "Rules" };
    let rule = |(place, &parameter): (usize, &Parameter)| {
        let row =
            Row::new(role, parameter.to_string(), (Role::Strong, lobby.rules().shown(parameter)));
        (Some(LobbyRow::Rule(parameter)), row.under((place == 0).then_some(heading)))
    };
    lobby.starts().map(start).chain(Parameter::ALL.iter().enumerate().map(rule)).collect()
}

/// Each class of scores has a heading that marks it, and places of its own.
fn options_and_scores(lobby: &Lobby) -> Vec<MenuRow> {
    let mut entries = vec![
        plain(LobbyRow::Daily, "Today's field", String::new()),
        plain(LobbyRow::Speed, "Game speed", lobby.speed.to_string()),
    ];
    let classes = lobby.scores.chunk_by(|a, b| a.class == b.class);
    let placed = classes.flat_map(|class| (1..).zip(class));
    let entry = |(index, (place, score))| scored(lobby, index, place, score);
    entries.extend(placed.enumerate().map(entry));
    let none = Row::new(Role::Faint, "None yet.", (Role::Faint, String::new()));
    entries.extend(lobby.scores.is_empty().then(|| (None, none.under(Some("High scores")))));
    entries
}

fn scored(lobby: &Lobby, index: usize, place: usize, score: &Score) -> MenuRow {
    let marks =
        [score.class.mark(), lobby.has_other_rules(score).then(|| "other rules".to_owned())];
    let mark: String = marks.iter().flatten().flat_map(|mark| [", ", mark]).collect();
    let company = if score.player > 0 { " (of two)" } else { "" };
    let reached =
        if score.is_win { "★ won".to_owned() } else { format!("level {}", score.level) };
    let figures = (Role::Text, format!("{}  {reached:<8}", grouped(score.points as usize)));
    let row = Row::new(Role::Text, format!("{place:>2}  {}{company}", score.name), figures);
    (Some(LobbyRow::Score(index)), row.under((place == 1).then(|| format!("High scores{mark}"))))
}

fn plain(row: LobbyRow, label: &str, value: String) -> MenuRow {
    (Some(row), Row::new(Role::Text, label, (Role::Strong, value)))
}

fn about(row: LobbyRow) -> &'static str {
    match row {
        LobbyRow::Rule(parameter) => about_rule(parameter),
        LobbyRow::AllLetters => {
            "Every difficulty from A to Z, with its rules. A letter key picks one."
        }
        LobbyRow::Daily => "One letter and one seed for everyone today, with a result to copy.",
        LobbyRow::Speed => "Of the beasts and the eggs. Each speed has its own high scores.",
        LobbyRow::Continue | LobbyRow::Start { .. } | LobbyRow::Score(_) => "",
    }
}

fn about_rule(parameter: Parameter) -> &'static str {
    match parameter {
        Parameter::Beasts => "Each later level has one more.",
        Parameter::Supers => "The share of the beasts that only a wall can pin.",
        Parameter::Eggs => "They are harmless until they hatch into beasts that push blocks.",
        Parameter::Hatch => "On average. They hatch one by one, and each leads to one more.",
        Parameter::Pace => "The less it is, the quicker they are.",
        Parameter::SpeedUp => "Beasts quicken for the first 30 seconds of each level.",
        Parameter::Smart => "They find their way round obstacles.",
        Parameter::Explosive => {
            "Every inner wall destroys a block pushed into it, and you if you step in."
        }
        Parameter::Pulling => "Whether you may drag the block behind you.",
        Parameter::Lives => "For each player.",
        Parameter::LastLevel => "Clearing this level wins the game.",
    }
}
