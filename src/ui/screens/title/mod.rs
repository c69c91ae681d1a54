//! The title menu.

mod art;
mod entries;

use ratatui::layout::Flex;
use ratatui::widgets::{List, ListState};

use super::streak::LiveStreak;
use crate::model::play::Streak;
use crate::ui::prelude::*;
pub use entries::resume;
use entries::{DAILY_LABEL, MAIN, MORE, MORE_LABEL, MenuEntry};

const TAGLINE: &str = "Push the blocks. Crush the beasts.";
const SHORT_TAGLINE: &str = "Push blocks. Crush beasts.";
const MENU_WIDTH: u16 = 19;
/// The columns around the menu that the scenery keeps out of.
const CLEARING: u16 = 48;

pub struct Title {
    selected: usize,
    /// Whether the second page of the menu is open.
    shows_more: bool,
    /// The game that Continue would open.
    unfinished: Option<String>,
    daily: LiveStreak,
    can_quit: bool,
}

impl Title {
    pub fn new(context: &Context) -> Self {
        let (unfinished, daily) = (entries::unfinished(context), LiveStreak::load(context));
        let can_quit = !context.host.is_browser();
        Self { selected: 0, shows_more: false, unfinished, daily, can_quit }
    }

    fn entries(&self) -> &'static [MenuEntry] {
        let main = usize::from(self.unfinished.is_none())..MAIN.len() - usize::from(!self.can_quit);
        if self.shows_more { MORE } else { &MAIN[main] }
    }

    fn purpose(&self) -> &str {
        let game = self.unfinished.as_deref().filter(|_| self.selected == 0 && !self.shows_more);
        game.unwrap_or(self.entries()[self.selected].1)
    }

    fn draw_menu(&self, frame: &mut Frame<'_>, ui: Ui<'_>, area: Rect) {
        let rows = self.entries().iter().map(|&(label, ..)| match self.daily.streak {
            Streak { days: days @ 1.., won_today, .. } if label == DAILY_LABEL => {
                format!("    {label} · {days}{}", if won_today.contains(&true) { " ✓" } else { "" })
            }
            _ => format!("    {label}"),
        });
        // Where there is room for it, a blank row under each entry makes it wide enough to tap.
        let pitch = (area.height / MAIN.len() as u16).max(1);
        let rows = rows.enumerate().map(|(index, label)| {
            let role = if index == self.selected { Role::Selected } else { Role::Text };
            let gap = vec![Line::default(); usize::from(pitch - 1)];
            Text::from([vec![Line::styled(label, ui.theme.style(role))], gap].concat())
        });
        let menu = List::new(rows);
        let mut state = ListState::default().with_selected(Some(self.selected));
        frame.render_stateful_widget(menu, area, &mut state);
        let row = self.selected.saturating_sub(state.offset()) as u16;
        frame.set_cursor_position((area.x, area.y + row * pitch));
        let tops = area.rows().step_by(pitch.into());
        for (index, row) in (state.offset()..self.entries().len()).zip(tops) {
            ui.outline.on_click(Rect { height: pitch, ..row }, Target::choose(index));
        }
        ui.outline.set_selection(self.selected, self.entries().len());
        ui.outline.say("Beast");
        self.daily.summary().inspect(|streak| ui.outline.say(streak));
        ui.outline.say(&format!("{}: {}", self.entries()[self.selected].0, self.purpose()));
    }

    fn leave_more(&mut self) {
        self.shows_more = false;
        self.selected = self.entries().iter().position(|entry| entry.0 == MORE_LABEL).unwrap_or(0);
    }
}

impl Screen for Title {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        let entries = self.entries();
        match message {
            Message::Key(key) => match context.keys().action(key) {
                Some(InMenu::Choose) => return entries[self.selected].2(self, context),
                Some(InMenu::Parent) if self.shows_more => self.leave_more(),
                Some(action) => {
                    self.selected = moved(self.selected, action.distance(), entries.len())
                }
                None => return Ok(Request::Pass),
            },
            Message::Select(index) => self.selected = index,
            Message::Back if self.shows_more => self.leave_more(),
            Message::Back if !self.can_quit => {}
            Message::Back => {
                let answers = [("Stay", false), ("Quit", true)];
                let mut question = Question::new("Leave Beast?", "Your games are kept.", answers);
                question.passes_pastes = true;
                return question.ask(|_: &mut Self, quits, _| {
                    Ok(if quits { Request::Quit } else { Request::Stay })
                });
            }
            Message::Paste(text) => return Ok(Request::Go(Link::Paste(text.to_owned()))),
            Message::Tick => self.daily.keep_up(context),
            // The selection stays on its entry as Continue comes and goes.
            Message::Returned(_) => {
                self.unfinished = entries::unfinished(context);
                self.daily = LiveStreak::load(context);
                self.selected = self.entries().len().saturating_sub(entries.len() - self.selected);
            }
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }

    /// With no streak, a new day changes nothing here.
    fn needs(&self) -> Needs {
        Needs::earliest([(self.daily.streak.days > 0).then_some(self.daily.next_check)])
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let (area, theme, keys) = (frame.area(), ui.theme, ui.keys);
        // In a low window the menu scrolls, to leave the name and the keys a row each.
        let rows = (MAIN.len() as u16).min(area.height.saturating_sub(2).max(3));
        let is_upright = area.width < CLEARING && area.height >= 4 * rows;
        let rows = if is_upright { 2 * rows } else { rows };
        let logo_size = art::logo_size(area.width, theme);
        let has_logo = area.width >= logo_size.width && area.height >= rows + logo_size.height + 4;
        let logo_rows = if has_logo { logo_size.height } else { 1 };
        // As the window grows taller, the parts and the gaps come in by rank, the lowest first.
        let spare = area.height.saturating_sub(rows + logo_rows - 1);
        let row = |rank| u16::from(spare >= rank);
        let sprite_rows = if has_logo { spare.saturating_sub(8).clamp(1, 4) } else { 0 };
        let above = [row(1) * logo_rows, row(7), sprite_rows, row(8), row(6), row(5)];
        let purpose_rows = row(3) + row(9) * u16::from(area.width < CLEARING);
        let heights = above.into_iter().chain([rows, row(14), purpose_rows, row(15), row(2)]);
        let [logo, _, sprites, _, tagline, _, menu, _, purpose, _, hints] =
            Layout::vertical(heights.map(Constraint::Length)).flex(Flex::Center).areas(area);

        if has_logo {
            let logo = centred(logo, logo_size);
            let top = centred(logo.union(sprites), Size::new(logo_size.width + 6, u16::MAX));
            let rest = centred(sprites.union(hints), Size::new(CLEARING, u16::MAX));
            art::draw_field(frame, ui, &[top, rest]);
            art::draw_logo(frame, ui, logo);
            frame.render_widget(SpriteStrip { theme, sprites: art::SPRITES, gap: 0 }, sprites);
        } else {
            frame.render_widget(art::small_logo(theme).centered(), logo);
        }
        let words = match self.daily.summary().filter(|it| it.width() <= area.width.into()) {
            Some(streak) => theme.span(Role::Good, streak),
            None if TAGLINE.width() <= area.width.into() => theme.span(Role::Strong, TAGLINE),
            None => theme.span(Role::Strong, SHORT_TAGLINE),
        };
        frame.render_widget(Line::from(words).centered(), tagline);
        self.draw_menu(frame, ui, centred(menu, Size::new(MENU_WIDTH, rows)));
        let width = CLEARING.min(area.width);
        let words = ui.paragraph(Role::Faint, self.purpose(), width, purpose_rows.into());
        frame.render_widget(Text::from(words).centered(), purpose);
        let keys = [
            keys.hint(InMenu::Choose),
            keys.move_hint(),
            (keys.label(Anywhere::Theme), "theme"),
            keys.hint(match (self.shows_more, self.can_quit) {
                (true, _) => Anywhere::Back,
                (false, true) => Anywhere::Quit,
                (false, false) => Anywhere::Help,
            }),
        ];
        frame.render_widget(ui.hints(&keys, hints.width).centered(), hints);
    }
}
