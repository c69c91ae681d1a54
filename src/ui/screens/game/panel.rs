//! The words beside the map, or above and below it: the level, the beasts' state and a few keys.

use super::scene::Scene;
use super::{ending, rival, sealing};
use crate::model::art::Pose;
use crate::rules::level::{Challenge, spell};
use crate::rules::sim::{Intent, Move, Tile};
use crate::ui::prelude::*;

const MAX_NOTE_ROWS: usize = 7;
const MOVE_ROWS: usize = 2;
const TROPHY_ROWS: u16 = 4;
const SEALED_ROWS: usize = 4;

/// What there was room for. The status bar has the rest.
#[derive(Debug, Clone, Copy)]
pub struct Shown {
    /// The beasts' state, or the sealed line.
    pub state: bool,
    pub keys: bool,
}

pub fn draw(frame: &mut Frame<'_>, area: Rect, scene: &Scene<'_>) -> Shown {
    let mut lines = heading(scene, area.width);
    if let Some(card) = ending::card(scene, area.width) {
        let (theme, sprites) = (scene.ui.theme, ending::trophy(scene));
        let spare = area.height.saturating_sub((lines.len() + card.len()) as u16 + 2);
        let trophy_rows = if sprites.is_empty() { 0 } else { spare.min(TROPHY_ROWS) };
        let trophy = Rect { y: area.y + lines.len() as u16 + 1, height: trophy_rows, ..area };
        let gap = 1 + usize::from(trophy_rows + trophy_rows.min(1));
        lines.resize(lines.len() + gap, Line::default());
        lines.extend(card);
        frame.render_widget(Text::from(lines), area);
        frame.render_widget(SpriteStrip { theme, sprites, gap: 2 }, trophy);
        return Shown { state: true, keys: true };
    }
    if let Some(note) = scene.session.level().note() {
        lines.extend(scene.ui.paragraph(Role::Text, note, area.width, MAX_NOTE_ROWS));
    }
    // In a low window the last of these are left out.
    let parts = [
        state(scene, area.width, false),
        scene.ui.hint_table(&key_hints(scene)),
        legend(scene, area.width.into()),
        moves(scene, area.width.into()),
    ];
    let [state, keys, ..] = parts.map(|part| {
        let fits = !part.is_empty() && lines.len() + part.len() < area.height.into();
        if fits {
            lines.push(Line::default());
            lines.extend(part);
        }
        fits
    });
    frame.render_widget(Text::from(lines), area);
    Shown { state, keys }
}

/// For a map with no panel beside it.
pub fn draw_caption(frame: &mut Frame<'_>, header: Rect, footer: Rect, scene: &Scene<'_>) -> Shown {
    let (ui, width, rows) = (scene.ui, header.width.saturating_sub(2), usize::from(header.height));
    let note = scene.session.level().note().filter(|_| rows > 0);
    let mut lines = note.map_or_else(Vec::new, |note| ui.paragraph(Role::Text, note, width, rows));
    if lines.len() < rows {
        let title = ui.theme.span(Role::Heading, elide_end(&scene.session.title(), width.into()));
        let goal = rival::goal(scene.session).map(|goal| ui.theme.span(Role::Good, goal + " · "));
        let place = goal.or(scene.place().map(|place| ui.theme.span(Role::Faint, place + " · ")));
        let place = place.filter(|place| place.width() + title.width() <= width.into());
        lines.insert(0, Line::from_iter(place.into_iter().chain([title])));
    }
    let mut below = state(scene, width, true);
    let key_rows = usize::from(footer.height).saturating_sub(below.len() + 1).max(1);
    below.extend(ui.hint_rows(&key_hints(scene), width).into_iter().take(key_rows));
    let mut shown = Shown { state: true, keys: true };
    if footer.height > 2 {
        below.insert(0, Line::default());
        frame.render_widget(Text::from(below).centered(), footer);
    } else {
        // The keys matter most, so they take the first row that there is.
        if footer.height > 0
            && let Some(keys) = below.pop()
        {
            frame.render_widget(keys.centered(), footer.rows().next_back().unwrap_or(footer));
        }
        let room = rows.saturating_sub(lines.len() + 1);
        lines.extend(below.drain(below.len().saturating_sub(room)..));
        shown = Shown { state: below.is_empty(), keys: footer.height > 0 || room > 0 };
    }
    let gap = rows.saturating_sub(lines.len() + 1) as u16;
    let header = Rect { y: header.y + gap, height: header.height - gap, ..header };
    frame.render_widget(Text::from(lines).centered(), header);
    shown
}

fn heading(scene: &Scene<'_>, width: u16) -> Lines {
    let (ui, session) = (scene.ui, scene.session);
    let line =
        |role, words: String| Line::from(ui.theme.span(role, elide_end(&words, width.into())));
    let mut lines = match scene.place() {
        Some(place) if place.width() <= width.into() => vec![line(Role::Faint, place)],
        Some(place) => place.split(" · ").map(|part| line(Role::Faint, part.to_owned())).collect(),
        None => Vec::new(),
    };
    lines.push(line(Role::Heading, session.title()));
    lines.extend(session.level().author().map(|author| line(Role::Faint, format!("by {author}"))));
    if let Some(goal) = rival::goal(session).filter(|_| !session.game().is_over()) {
        lines.extend(ui.paragraph(Role::Good, &goal, width, 2));
    }
    lines
}

fn state(scene: &Scene<'_>, width: u16, is_one_row: bool) -> Lines {
    match scene.session.sealing().line() {
        Some(line) if is_one_row => sealing::rows(line, scene.ui, width, 1),
        Some(line) => {
            let label = scene.ui.theme.span(Role::Faint, "Your sealed line").into();
            [vec![label], sealing::rows(line, scene.ui, width, SEALED_ROWS)].concat()
        }
        None => beast_status(scene, is_one_row),
    }
}

/// What the beasts do after the next key. In a panel it is always two rows, to hold the rest still.
fn beast_status(scene: &Scene<'_>, is_one_row: bool) -> Lines {
    let (theme, game) = (scene.ui.theme, scene.session.game());
    if !game.board().creatures().iter().any(|creature| creature.kind.moves()) {
        return Vec::new();
    }
    let is_coming = |intent: &Intent| intent.step.to() == game.board().player();
    let (role, next) = match scene.marks.intents.as_slice() {
        _ if !game.beasts_move_next() => (Role::Faint, "Only you move next."),
        [] => (Role::Faint, "They move after you."),
        all if all.iter().any(is_coming) => (Role::Heading, "One aims at your cell!"),
        all if all.iter().any(|it| it.order.is_some()) => (Role::Faint, "They go in number order."),
        _ => (Role::Faint, "Arrows show where to."),
    };
    let state = match game.beasts_move_next() {
        true => theme.span(Role::Bad, "Beasts are awake. "),
        false => theme.span(Role::Strong, "Beasts are asleep. "),
    };
    let spans = [state, theme.span(role, next)];
    if is_one_row { vec![Line::from_iter(spans)] } else { spans.map(Line::from).into() }
}

/// Names the unusual pieces that the level starts with.
fn legend(scene: &Scene<'_>, width: usize) -> Lines {
    let grid = scene.session.level().board().grid();
    let is_unusual = |&tile: &Tile| {
        ![Tile::Player, Tile::Wall, Tile::Floor, Tile::Block, Tile::BEAST].contains(&tile)
    };
    let mut lines: Vec<Line<'_>> = Vec::new();
    for tile in Tile::ALL.into_iter().filter(is_unusual).filter(|&tile| grid.holds(tile)) {
        let sprite = scene.ui.theme.sprite(Sprite::of(tile, Pose::of(scene.session.game())));
        let entry = Line::from(vec![sprite.clone(), format!(" {}  ", tile.name()).into()]);
        match lines.last_mut() {
            Some(line) if line.width() + entry.width() <= width + 2 => line.extend(entry),
            _ => lines.push(entry),
        }
    }
    lines
}

/// The page of moves that holds the latest one. Those still to come are faint.
fn moves(scene: &Scene<'_>, width: usize) -> Lines {
    let (theme, history, turns) =
        (scene.ui.theme, scene.session.history(), scene.session.game().turns());
    let page = MOVE_ROWS * width;
    // A sealed line is cut at a win or a death, so its length would tell the end.
    let length = if scene.is_sealed() { turns } else { history.length() };
    let first = turns.saturating_sub(1) / page * page;
    let rows = (first..length.min(first + page)).step_by(width).map(|start| {
        let mut played = spell(history.moves_from(start).take(width.min(length - start)));
        let ahead = played.split_off(turns.saturating_sub(start).min(played.len()));
        Line::from(vec![theme.span(Role::Strong, played), theme.span(Role::Faint, ahead)])
    });
    let label = (length > 0).then(|| theme.span(Role::Faint, "Moves").into());
    label.into_iter().chain(rows).collect()
}

/// The keys that matter now. Help has the rest.
fn key_hints(scene: &Scene<'_>) -> Vec<KeyHint> {
    let keys = scene.ui.keys;
    let replay = |actions: &[InReplay]| {
        actions.iter().map(|&action| keys.label(action)).collect::<Vec<_>>().join(" ")
    };
    let steps = |is_letter: bool| -> String {
        let first =
            |step| keys.keys(InPlay::Move(step)).iter().find(|key| key.is_character() == is_letter);
        let ways = [Move::Up, Move::Down, Move::Left, Move::Right];
        ways.into_iter().filter_map(first).map(Key::to_string).collect()
    };
    let steps = format!("{} {}", steps(false), steps(true));
    match (scene.session.history().is_replaying(), scene.controls.is_running()) {
        _ if scene.shows_solution => vec![("any key".to_owned(), "stop")],
        _ if scene.session.sealing().line().is_some() => sealing::key_hints(steps, keys),
        (_, true) => vec![
            (replay(&[InReplay::Pause]), "pause"),
            (replay(&[InReplay::Faster, InReplay::Slower]), "speed"),
            (replay(&[InReplay::ToEnd]), "to the end"),
            (keys.label(InPlay::Restart), "play it"),
        ],
        (true, false) => vec![
            (replay(&[InReplay::Pause]), "play"),
            (replay(&[InReplay::StepBack, InReplay::StepForward]), "step"),
            (steps, "take over"),
            (keys.label(InPlay::Restart), "restart"),
        ],
        (false, false) => {
            // At the start there is nothing to restart.
            let again =
                if scene.session.game().turns() == 0 { InPlay::Seal } else { InPlay::Restart };
            let actions = [InPlay::Move(Move::Wait), InPlay::Undo, again, InPlay::Hint];
            let is_challenged = scene.session.level().challenge().is_some_and(Challenge::is_hidden);
            let give_up = is_challenged.then(|| (keys.label(InPlay::Solution), "give up"));
            let hints = actions.map(|action| keys.hint(action));
            [(steps, "move")].into_iter().chain(hints).chain(give_up).collect()
        }
    }
}
