//! The end of a game: its points, the high scores, signing them, and what to play next.

use super::card::{Card, POINTS_WIDTH, draw_score_lines, score_lines};
use crate::base::text::capitalised;
use crate::model::play::ArcadeSession;
use crate::model::store::ScoreClass;
use crate::rules::arcade::{Letter, Phase, format_time};
use crate::rules::level::tidy_line;
use crate::ui::prelude::*;

/// Keys count once none has come for this long. Earlier ones were meant for the game.
const QUIET_TIME: Duration = Duration::from_millis(300);
const SCORES_WIDTH: u16 = 27;
const NARROWEST_POINTS: u16 = 32;
const GUTTER: u16 = 3;

pub struct Summary {
    /// The name for the next unsigned score.
    name: Field,
    ignores_until: Instant,
}

/// What a key asks for.
pub enum Next {
    Nothing,
    Share,
    Play(Letter),
    Leave,
    /// The key is not for the summary.
    Pass,
}

impl Summary {
    /// `session` is finished.
    pub fn new(session: &ArcadeSession, context: &Context) -> Self {
        let known = session.unsigned().and_then(|score| context.store.last_name(score.player));
        let name = Field::proposing(&known.unwrap_or_default());
        Self { name, ignores_until: context.now + QUIET_TIME }
    }

    pub fn on_key(&mut self, key: Key, session: &mut ArcadeSession, context: &Context) -> Next {
        let (keys, letter) = (context.keys(), session.setup().letter);
        if context.now < self.ignores_until && !matches!(key, Key::Ctrl(_)) {
            self.ignores_until = context.now + QUIET_TIME;
            return Next::Nothing;
        }
        match keys.action(key) {
            _ if session.unsigned().is_some() => self.sign(key, session, context),
            _ if keys.confirms(key) => Next::Play(session.next_letter().unwrap_or(letter)),
            Some(InPlay::Restart) => Next::Play(letter),
            Some(InPlay::Share) => Next::Share,
            _ if keys.action(key) == Some(Anywhere::Back) => Next::Leave,
            _ if key.is_character() => Next::Nothing,
            _ => Next::Pass,
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.name.insert(text.trim());
    }

    fn sign(&mut self, key: Key, session: &mut ArcadeSession, context: &Context) -> Next {
        let keys = context.keys();
        let name = if self.name.on_key(key) {
            return Next::Nothing;
        } else if keys.action(key) == Some(InForm::Enter) {
            tidy_line(self.name.text())
        } else if keys.action(key) == Some(Anywhere::Back) {
            None
        } else {
            return Next::Pass;
        };
        session.sign(name.as_deref(), &context.store);
        *self = Self::new(session, context);
        Next::Nothing
    }

    pub fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>, field: Rect, session: &ArcadeSession) {
        let game = session.game();
        let tallies: Vec<_> = game.players().iter().map(|player| player.whole_game).collect();
        let levels = count(game.levels_cleared() as usize, "level");
        let clearing = [format!("{levels} cleared"), "Levels under a minute".to_owned()];
        let width = Card::widest(field).min(POINTS_WIDTH + GUTTER + SCORES_WIDTH);
        // A narrow window has no room for the high scores. The arcade's menu has them too.
        let has_scores = width >= NARROWEST_POINTS + GUTTER + SCORES_WIDTH;
        let points_width = if has_scores { width - GUTTER - SCORES_WIDTH } else { width };
        let lines = score_lines(ui, game, &tallies, clearing, points_width);
        let rows = lines.len().max(if has_scores { session.standings().count() + 1 } else { 0 });
        let size = Size::new(width, rows as u16 + 5);
        let hints = hints(session, ui.keys);
        let card = Card { title: title(session), tallies: &tallies, size, hints: &hints };
        let body = card.draw(frame, ui, field);

        // In a low window the spaces go first, and the row for the name last.
        let space = u16::from(body.height >= size.height);
        let [head, foot] = [u16::from(body.height > 3), 1].map(Constraint::Length);
        let [head, columns, foot] = Layout::vertical([head, Constraint::Fill(1), foot])
            .spacing(space)
            .areas(Rect { height: body.height - space, ..body });
        let [left, right] = beside(columns, points_width, if has_scores { GUTTER } else { 0 });
        let facts = ui.theme.span(Role::Strong, elide_end(&facts(session), width.into()));
        frame.render_widget(facts.into_centered_line(), head);
        draw_score_lines(frame, lines, left);
        if has_scores {
            draw_standings(frame, ui, right, session);
        }
        if let Some(score) = session.unsigned() {
            let whose = match score.player {
                0 => "your".to_owned(),
                player => format!("player {player}'s"),
            };
            let question = match has_scores {
                true => format!("A high score! What is {whose} name? "),
                false => capitalised(&format!("{whose} name? ")),
            };
            let question = ui.theme.span(Role::Heading, question);
            let [asked, answer] = beside(foot, question.width() as u16, 0);
            frame.render_widget(question, asked);
            self.name.draw(frame, ui, answer, true);
        } else {
            let words = ui.theme.span(Role::Faint, session.setup().command());
            frame.render_widget(Line::from(words).centered(), foot);
        }
    }
}

fn title(session: &ArcadeSession) -> (Role, String) {
    match (session.game().phase() == Phase::Won, session.is_record()) {
        (true, true) => (Role::Good, "★ YOU WIN, with a new record ★".to_owned()),
        (true, false) => (Role::Good, "★ YOU WIN ★".to_owned()),
        (false, true) => (Role::Good, "GAME OVER, with a new record".to_owned()),
        (false, false) => (Role::Bad, "GAME OVER".to_owned()),
    }
}

fn facts(session: &ArcadeSession) -> String {
    let (game, setup) = (session.game(), session.setup());
    let facts = [
        setup.daily.map(|date| format!("Daily field {date}")),
        Some(format!("Letter {}", setup.letter)),
        Some(format!("Level {} of {}", game.level(), setup.rules.last_level)),
        Some(format!("Time {}", format_time(game.play_time()))),
        ScoreClass::of(setup).mark(),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join("   ")
}

fn hints(session: &ArcadeSession, keys: &Keymap) -> Vec<KeyHint> {
    if session.unsigned().is_some() {
        let skip = keys.label_for_typing(Anywhere::Back);
        return vec![(keys.label(InForm::Enter), "sign"), (skip, "skip")];
    }
    let (enter, restart) = (keys.confirm_label(), keys.label(InPlay::Restart));
    let mut hints = match session.next_letter() {
        Some(_) => vec![(enter, "next letter"), (restart, "play again")],
        None => vec![(enter, "play again")],
    };
    hints.extend([(keys.label(InPlay::Share), "share"), keys.hint(Anywhere::Back)]);
    hints
}

fn draw_standings(frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect, session: &ArcadeSession) {
    let standings: Vec<_> = session.standings().collect();
    let row = |place: usize| {
        let (score, is_fresh) = standings[place];
        let role = if is_fresh { Role::Good } else { Role::Text };
        let label = format!("{:>2}  {}", place + 1, score.name);
        Row::new(role, label, (role, grouped(score.points as usize)))
            .under((place == 0).then_some("High scores"))
    };
    let selection = standings.iter().position(|&(score, _)| Some(score) == session.unsigned());
    RowList { ui, length: standings.len(), selection, row: &row }.draw(frame, area);
}
