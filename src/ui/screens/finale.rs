//! The end of the campaign: the player's own wins, one after another.

use crate::model::play::{Campaign, LeftGame, LevelCounts};
use crate::model::store::Credit;
use crate::rules::level::Level;
use crate::rules::sim::{Game, Move, Status};
use crate::ui::effects::{Celebration, Effects};
use crate::ui::prelude::*;

const MOVE_TIME: Duration = Duration::from_millis(130);
/// Before a level's first move, and after its last.
const PAUSE: Duration = Duration::from_millis(800);

pub struct Finale {
    campaign: Campaign,
    /// Each win as a recording, with its level's place in the campaign.
    wins: Vec<(usize, Level)>,
    /// Which of them is on show. After the last there is none.
    showing: Option<CurrentReplay>,
    effects: Effects,
    played: Option<LeftGame>,
}

struct CurrentReplay {
    index: usize,
    game: Game,
    next_move: Instant,
}

impl Finale {
    pub fn new(campaign: Campaign, played: Option<LeftGame>, context: &Context) -> Self {
        let credits = [Credit::Own, Credit::Helped];
        let win_of = |level| credits.into_iter().find_map(|it| context.store.win(level, it));
        let levels = campaign.levels.iter().enumerate();
        let wins = levels.filter_map(|(place, it)| Some((place, win_of(&it.level)?))).collect();
        let mut finale =
            Self { campaign, wins, showing: None, effects: Effects::default(), played };
        finale.show(0, context);
        finale
    }

    fn show(&mut self, index: usize, context: &Context) {
        self.effects.clear();
        let next_move = context.now + PAUSE;
        let game = self.wins.get(index).map(|(_, win)| win.start());
        self.showing = game.map(|game| CurrentReplay { index, game, next_move });
    }

    /// A sign for each level of the campaign, with the one on show lit.
    fn signs(&self, ui: Ui<'_>, width: u16) -> Line<'static> {
        let current = self.showing.as_ref().map(|showing| self.wins[showing.index].0);
        let signs = self.campaign.levels.iter().enumerate().map(|(place, level)| {
            let (role, sign) = match level.progress.is_won() {
                true if level.is_at_par() => (Role::Heading, "★"),
                true => (Role::Good, "✓"),
                false => (Role::Faint, "·"),
            };
            ui.theme.span(if current == Some(place) { Role::Selected } else { role }, sign)
        });
        signs.take(width.into()).collect()
    }

    fn tick(&mut self, context: &Context) {
        self.effects.tick(context.now);
        let is_due = |showing: &&mut CurrentReplay| showing.next_move <= context.now;
        let Some(showing) = self.showing.as_mut().filter(is_due) else { return };
        let (place, win) = &self.wins[showing.index];
        let Some(&next) = win.moves().get(showing.game.turns()).filter(|_| !showing.game.is_over())
        else {
            let next = showing.index + 1;
            return self.show(next, context);
        };
        let report = showing.game.play_reported(next);
        let is_at_par = self.campaign.levels[*place].is_at_par();
        let celebration = if is_at_par { Celebration::Grand } else { Celebration::Plain };
        let celebration = (showing.game.status() == Status::Won).then_some(celebration);
        self.effects.show(&report, celebration, context);
        showing.next_move = context.now + if celebration.is_some() { PAUSE } else { MOVE_TIME };
    }

    fn on_key(&mut self, key: Key, context: &Context) -> Handled {
        let index = self.showing.as_ref().map_or(self.wins.len(), |showing| showing.index);
        match context.keys().action(key) {
            Some(InPlay::Move(Move::Left)) => self.show(index.saturating_sub(1), context),
            Some(InPlay::Move(Move::Right)) => self.show(index + 1, context),
            Some(InPlay::Restart) => self.show(0, context),
            _ if context.keys().confirms(key) && self.showing.is_none() => {
                return Ok(Request::Back);
            }
            _ if context.keys().confirms(key) => self.show(self.wins.len(), context),
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }
}

impl Screen for Finale {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        match message {
            Message::Key(key) => return self.on_key(key, context),
            Message::Tick => self.tick(context),
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }

    fn needs(&self) -> Needs {
        Needs::earliest([self.showing.as_ref().map(|it| it.next_move), self.effects.deadline()])
    }

    fn played(&self) -> Option<LeftGame> {
        self.played.clone()
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let (theme, keys, tally) = (ui.theme, ui.keys, LevelCounts::of(&self.campaign.levels));
        let [top, stage, foot] =
            Layout::vertical([Constraint::Length(2), Constraint::Fill(1), Constraint::Length(2)])
                .areas(centred(frame.area(), Size::new(u16::MAX, 52)));
        let headline = match tally {
            _ if tally.at_par == tally.levels => "★ EVERY LEVEL AT PAR ★",
            _ if tally.won == tally.levels => "★ EVERY BEAST IS CRUSHED ★",
            _ => "THE END OF THE CAMPAIGN",
        };
        let (caption, hints) = match &self.showing {
            Some(CurrentReplay { index, game, .. }) => {
                let (grid, win) = (game.board().grid(), &self.wins[*index].1);
                let placement = Placement::largest(grid, game.board().player(), stage, ui);
                let mut board = BoardView::of_game(game, theme, placement);
                self.effects.draw(&mut board);
                frame.render_widget(&board, stage);
                let (name, moves) =
                    (win.name().unwrap_or_default(), count(win.moves().len(), "move"));
                let hints =
                    vec![(keys.sideways_label(), "other wins"), (keys.confirm_label(), "skip")];
                (format!("{name}, as you won it in {moves}"), hints)
            }
            None => {
                let moves = self.wins.iter().map(|(_, win)| win.moves().len()).sum();
                let beasts = self.wins.iter().map(|(_, win)| win.board().creatures().len()).sum();
                let [strip, words] = Layout::vertical([4, 3].map(Constraint::Length))
                    .flex(layout::Flex::Center)
                    .spacing(2)
                    .areas(stage);
                let sprites =
                    &[Sprite::Star, Sprite::Star, Sprite::Player, Sprite::Star, Sprite::Star];
                frame.render_widget(SpriteStrip { theme, sprites, gap: 2 }, strip);
                let sum =
                    format!("You crushed {} in {}.", count(beasts, "beast"), count(moves, "move"));
                let thanks = theme.span(Role::Text, "Thank you for playing.");
                let lines = [theme.span(Role::Strong, sum), Span::raw(""), thanks];
                frame.render_widget(Text::from_iter(lines).centered(), words);
                (tally.to_string(), vec![(keys.label(InPlay::Restart), "watch again")])
            }
        };
        ui.outline.say(&format!("{headline}. {caption}"));
        let lines = [theme.span(Role::Heading, headline), theme.span(Role::Text, caption)];
        frame.render_widget(Text::from_iter(lines).centered(), top);
        let hints = [hints, vec![keys.hint(Anywhere::Back)]].concat();
        let lines = [self.signs(ui, foot.width), ui.hints(&hints, foot.width)];
        frame.render_widget(Text::from_iter(lines).centered(), foot);
        ui.put_cursor_on_selection(frame, foot);
    }
}
