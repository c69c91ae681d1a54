//! The words above and below the field, or in place of it.

use super::field::sprite_of;
use crate::base::text::capitalised;
use crate::rules::arcade::{Action, Award, Game, Phase, Player, Presence, Tick};
use crate::rules::sim::{Direction, SCREAM, Tile};
use crate::ui::prelude::*;

/// How long the points of a crush are explained.
const AWARD_TIME: Tick = 200;
/// How long after a crush there is a warning of the last beast.
const WARNING_TIME: Tick = 400;

/// On a row of its own, whatever was there.
pub fn draw_strip(frame: &mut Frame<'_>, row: Rect, line: Line<'_>) {
    frame.render_widget(Wipe, row);
    let fits = line.width() <= row.width.into();
    frame.render_widget(if fits { line.centered() } else { line }, row);
}

/// What has just happened, if anything has.
pub fn news(game: &Game) -> Option<(Role, String)> {
    let points = count(game.score() as usize, "point");
    let awards = game.players().iter().filter_map(|player| player.award);
    let latest = awards.max_by_key(|award| award.at);
    let within = |time| latest.filter(|award| game.now() < award.at + time);
    let award = within(AWARD_TIME).and_then(explained);
    let warning = within(WARNING_TIME).and(game.last_beast());
    match game.phase() {
        Phase::Won => Some((Role::Good, format!("★ YOU WIN, with {points} ★"))),
        Phase::Lost => Some((Role::Bad, format!("GAME OVER, with {points}"))),
        Phase::Cleared { .. } => {
            Some((Role::Good, award.unwrap_or(format!("Level {} is clear!", game.level()))))
        }
        Phase::Ready | Phase::Running => (loss(game).map(|words| (Role::Bad, words)))
            .or(award.map(|words| (Role::Good, words)))
            .or(warning.map(|_| (Role::Bad, "The last beast comes for you".to_owned()))),
    }
}

/// The sum behind a crush that paid more than its creature's points.
fn explained(award: Award) -> Option<String> {
    let (name, plain) = (capitalised(Tile::Creature(award.kind).name()), award.kind.points());
    let parts = [
        Some(format!("{name} {plain}")),
        (award.train > 1).then(|| format!("train of {} +{}", award.train, award.for_train())),
        (award.streak > 1).then(|| format!("quick kill ×{}", award.streak)),
    ];
    let sum = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
    (award.points() > plain).then(|| format!("{sum}: {} points!", award.points()))
}

fn loss(game: &Game) -> Option<String> {
    let is_fallen = |player: &Player| matches!(player.presence, Presence::Fallen(_));
    let lives = match game.players().iter().find(|player| is_fallen(player))?.lives {
        1 => "1 life".to_owned(),
        lives => format!("{lives} lives"),
    };
    let who = match game.players().iter().map(is_fallen).collect::<Vec<_>>()[..] {
        [true, true] => return Some(SCREAM.to_owned()),
        [true, false] => "Player 1 has ",
        [false, true] => "Player 2 has ",
        _ => "",
    };
    Some(format!("{SCREAM}  {who}{lives} left"))
}

/// Who is who and what they press, for a player who has read nothing.
pub fn key_summary(ui: Ui<'_>, game: &Game, width: u16) -> Line<'static> {
    let (setup, mut line) = (game.setup(), Line::default());
    let share = (width / setup.players as u16).saturating_sub(TILE_WIDTH + 2);
    for seat in game.seats() {
        let label = |action| ui.keys.label((seat, action));
        let steps = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

        let diagonals =
            [Direction::UpLeft, Direction::UpRight, Direction::DownLeft, Direction::DownRight];
        let labels = |ways: [_; 4]| ways.map(|way| label(Action::Step(way))).concat();
        // Two players have half a row each, so their eight steps share one word.
        let [first, second] = match setup.players {
            1 => [(labels(steps), "step, push"), (labels(diagonals), "diagonal")],
            _ => [(labels(steps) + &labels(diagonals), "step"), (String::new(), "")],
        };
        let hints = [
            first,
            second,
            (if setup.rules.pulling { label(Action::Pull) } else { String::new() }, "pull"),
            (label(Action::Teleport), "teleport"),
        ];
        line.extend([ui.theme.sprite(sprite_of(seat)).clone(), Span::raw(" ")]);
        line.extend(ui.hints(&hints, share));
        line.push_span("   ");
    }
    let room = width.saturating_sub(line.width() as u16);
    line.extend(ui.hints(&[ui.keys.hint(Anywhere::Help)], room));
    line
}

/// What to tell a player for whom time stands still. A narrow window gets the last sentences.
pub fn waiting_message(game: &Game, width: u16) -> String {
    let (level, setup) = (game.level(), game.setup());
    let place = format!("Level {level} of {}", setup.rules.last_level);
    let whole = match (game.phase(), setup.daily) {
        (Phase::Ready, _) if game.level_time() > 0 => "You are back. Move to continue.".to_owned(),
        (Phase::Ready, Some(date)) => {
            format!("Daily field {date}. {place}. Your first step starts it.")
        }
        (Phase::Ready, None) => format!("{place}. Crush every beast. Your first step starts it."),
        _ => "Paused. Move to continue.".to_owned(),
    };
    let mut words = whole.as_str();
    while let Some((_, rest)) = words.split_once(". ").filter(|_| words.len() > width.into()) {
        words = rest;
    }
    words.to_owned()
}
