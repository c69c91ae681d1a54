//! The daily rooms: a calendar, and a look at the selected room.

mod month;

use jiff::ToSpan;
use jiff::civil::Date;

use super::known::{daily_game, deal};
use super::streak::LiveStreak;
use super::{Arcade, Loading};
use crate::model::play::{Calendar, DailyMark, daily_result};
use crate::rules::level::Level;
use crate::search::generator::daily::{DailyKind, DailyRoom};
use crate::ui::prelude::*;
use month::{Month, look};

/// With less room than this beside the month, the picture goes under it.
const NARROWEST_PICTURE: u16 = 14;
const LARGEST: Size = Size::new(110, 42);
/// What can be clicked is the days of a month, and then the selected day's two rooms.
const FIRST_ROOM_ITEM: usize = 31;
const ABOUT: &str = "Everyone has the same room and the same twist on a date. Both are gentle on \
    Monday and hard at the weekend. Win either on its day to keep your streak; a room that you \
    open before midnight has the next day too. A day shows its room, then its twist: ✓ is a win, \
    ★ a win at par with no move hinted, and ○ a later win. The copied result gives no move away.";

pub struct Daily {
    calendar: Calendar,
    streak: LiveStreak,
    selected: DailyRoom,
    /// Of the selected room. It is started before a frame is drawn, not for each key of a burst.
    level: Option<Job<Result<Level, Error>>>,
    /// Of the selected room, once it is won and dealt.
    caption: Option<String>,
    /// Of the selected room, or else of the other one of its date.
    result: Option<(DailyRoom, String)>,
    notice: Option<String>,
}

impl Daily {
    /// With `room` selected, or the other one of its date if only that is left to win.
    pub fn new(room: DailyRoom, context: &Context) -> Self {
        let calendar = Calendar::load(&context.store, context.today());
        let is_other_next = calendar.is_won(room) && !calendar.is_won(room.other());
        let selected = if is_other_next { room.other() } else { room };
        let (streak, result) = (LiveStreak::load(context), result_near(selected, &context.store));
        Self { calendar, streak, selected, level: None, caption: None, result, notice: None }
    }

    fn select(&mut self, room: DailyRoom, store: &Store) {
        let room =
            DailyRoom { date: room.date.clamp(Date::ZERO, self.calendar.last_day()), ..room };
        if room != std::mem::replace(&mut self.selected, room) {
            (self.level, self.caption, self.result) = (None, None, result_near(room, store));
        }
    }

    fn select_day(&mut self, date: Date, store: &Store) {
        self.select(DailyRoom { date, ..self.selected }, store);
    }

    fn tick(&mut self, context: &Context) {
        self.streak.keep_up(context);
        let (before, today) = (self.calendar.today(), context.today());
        if today != before {
            self.calendar = Calendar::load(&context.store, today);
            // A selection that was on today stays on today.
            let date = if self.selected.date == before { today } else { self.selected.date };
            self.select_day(date, &context.store);
        }
        self.level.get_or_insert_with(|| deal(self.selected, context));
        if self.caption.is_none() && self.calendar.is_won(self.selected) {
            self.caption = self.level().map(|level| self.selected.caption(level));
        }
    }

    fn level(&self) -> Option<&Level> {
        self.level.as_ref()?.get()?.as_ref().ok()
    }

    fn play(&mut self, context: &Context) -> Box<dyn Screen> {
        let room = self.selected;
        let job = Job::hand_over(&mut self.level).unwrap_or_else(|| deal(room, context));
        Loading::screen(context, job, move |level, context| {
            Ok(Request::replace(daily_game(room, level?, context).then_back()))
        })
    }

    /// The day, and a row for each of its rooms.
    fn choices(&self, ui: Ui<'_>, width: u16) -> Lines {
        let date = self.selected.date;
        let rows = DailyRoom::both(date).map(|room| {
            let mark = self.calendar.mark(room);
            let (role, sign) = mark.map_or((Role::Text, ' '), look);
            let name = room.theme().map_or("Room".to_owned(), |theme| format!("Twist: {theme}"));
            let late = if mark == Some(DailyMark::Late) { ", late" } else { "" };
            let role = if room == self.selected { Role::Selected } else { role };
            ui.theme.span(role, elide_end(&format!(" {sign} {name}{late} "), width.into()))
        });
        let day = ui.theme.span(Role::Strong, date.strftime("%A %-d %B").to_string());
        [day].into_iter().chain(rows).map(Line::from).collect()
    }

    fn words(&self, ui: Ui<'_>, width: u16) -> Lines {
        let about = self.caption.clone().unwrap_or_else(|| self.selected.introduction());
        let facts = self.level().map_or("Dealing…".to_owned(), |level| {
            let beasts = count(level.board().creatures().len(), "beast");
            let stop = if about.is_empty() { "" } else { "." };
            format!("{beasts}, par {}{stop}", level.par().unwrap_or_default())
        });
        let about = format!("{facts} {about}");
        let result = self.result.iter().flat_map(|(_, result)| result.lines().next());
        let result = result.flat_map(|line| ui.wrapped(Role::Heading, line, width)).collect();
        [self.choices(ui, width), ui.wrapped(Role::Text, &about, width), result]
            .join(&Line::default())
    }

    /// The rest of the result. It is under the name of its room, which may not be the one shown.
    fn attempts(&self, ui: Ui<'_>) -> Text<'static> {
        let Some((room, result)) = &self.result else { return Text::default() };
        let Some((_, rows)) = result.split_once('\n') else { return Text::default() };
        let rows = rows.lines().map(|row| ui.theme.span(Role::Heading, row));
        [ui.theme.span(Role::Faint, room.to_string())].into_iter().chain(rows).collect()
    }

    fn on_key(&mut self, key: Key, context: &mut Context) -> Handled {
        self.notice = None;
        let (keys, store, day) = (context.keys(), &context.store, self.selected.date);
        match (keys.action(key), keys.action(key)) {
            (Some(InValues::Adjust(step)), _) => {
                self.select_day(day.saturating_add((step as i64).days()), store)
            }
            (Some(InValues::Move(step)), _) => {
                self.select_day(day.saturating_add((step as i64).weeks()), store)
            }
            (Some(InValues::Another), _) => self.select(self.selected.other(), store),
            (Some(InValues::Play), _) => return Ok(Request::Open(self.play(context))),
            (_, Some(InCalendar::Month(step))) => {
                self.select_day(day.saturating_add(step.months()), store)
            }
            (_, Some(InCalendar::Copy)) => {
                self.notice = Some(match &self.result {
                    Some((room, result)) => {
                        context.copy(&context.sender().result(result, *room))?
                    }
                    None => "Win this day's room first.".into(),
                });
            }
            (_, Some(InCalendar::Field)) => return Arcade::daily(day, context).map(Request::Open),
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }
}

fn result_near(room: DailyRoom, store: &Store) -> Option<(DailyRoom, String)> {
    [room, room.other()].into_iter().find_map(|room| Some((room, daily_result(room, store)?)))
}

impl Screen for Daily {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        match message {
            Message::Key(key) => return self.on_key(key, context),
            Message::Select(item @ FIRST_ROOM_ITEM..) => {
                let [room, twist] = DailyRoom::both(self.selected.date);
                self.select(if item == FIRST_ROOM_ITEM { room } else { twist }, &context.store)
            }
            Message::Select(day) => {
                let first = self.selected.date.first_of_month();
                self.select_day(first.saturating_add((day as i64).days()), &context.store)
            }
            Message::Help => return Dialog::guide(ABOUT, context.keys().described::<InCalendar>()),
            Message::Tick => self.tick(context),
            Message::Returned(_) => *self = Self::new(self.selected, context),
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }

    fn needs(&self) -> Needs {
        Needs::earliest([Some(self.streak.next_check)])
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let keys = ui.keys;
        let arrows =
            [InValues::Adjust(-1), InValues::Move(-1), InValues::Move(1), InValues::Adjust(1)];
        let copy = self.result.as_ref().map(|_| keys.label(InCalendar::Copy));
        let (heading, other) = match self.selected.kind {
            DailyKind::Plain => ("Daily", "twist"),
            DailyKind::Twist => ("Daily twist", "room"),
        };
        let hints = [
            (keys.label(InValues::Play), "play"),
            (keys.label(InValues::Another), other),
            (copy.unwrap_or_default(), "copy result"),
            (keys.labels(&arrows), "day"),
            (keys.label(InCalendar::Field), "arcade"),
            keys.hint(Anywhere::Back),
            keys.hint(Anywhere::Help),
        ];
        let aside = &self.streak.length().unwrap_or_else(|| "No streak yet".to_owned());
        let body = Page { largest: LARGEST, heading, aside, hints: &hints }.draw(frame, ui);
        let [mut left, mut picture] = beside(body, Month::SIZE.width + 2, 1);
        let lines = self.words(ui, Month::SIZE.width.min(body.width.saturating_sub(2)));
        if picture.width < NARROWEST_PICTURE {
            let rows = Month::SIZE.height + lines.len() as u16;
            [left, picture] =
                Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)]).areas(body);
        }
        let [month, words] =
            Layout::vertical([Constraint::Length(Month::SIZE.height), Constraint::Fill(1)])
                .areas(left);
        let (theme, calendar, selected) = (ui.theme, &self.calendar, self.selected.date);
        frame.render_widget(Month { theme, calendar, selected }, month);
        frame.set_cursor_position(Month::place(selected, month));
        Month::note_days(selected, month, ui);
        lines.iter().for_each(|line| ui.outline.say(&line.to_string()));
        // The rows of the two rooms follow the line with the day.
        let rows = DailyRoom::both(selected).into_iter().zip(words.rows().skip(1));
        for (index, (room, row)) in (FIRST_ROOM_ITEM..).zip(rows) {
            let target = if room == self.selected { Target::choose } else { Target::select };
            ui.outline.on_click(row, target(index));
        }
        frame.render_widget(Text::from(lines), words.inner(Margin::new(1, 0)));
        let attempts = self.attempts(ui);
        let parts = [Constraint::Fill(1), Constraint::Length(attempts.height() as u16)];
        let [picture, below] = Layout::vertical(parts).areas(picture);
        let width = attempts.width() as u16;
        frame.render_widget(attempts, centred(below, Size::new(width, below.height)));
        if let Some(board) = self.level().map(Level::board) {
            let (grid, focus) = (board.grid(), board.player());
            frame.render_widget(Overview { ui, grid, focus }, picture);
        }
        if let Some(notice) = &self.notice {
            frame.render_widget(Notice(ui, notice), body);
        }
    }
}
