//! The daily room: a calendar, and a look at the selected day's room.

use jiff::ToSpan;
use jiff::civil::Date;

use super::{Arcade, GameScreen, Loading};
use crate::model::play::{Calendar, Session};
use crate::rules::level::Level;
use crate::search::generator::daily::DailyRoom;
use crate::ui::prelude::*;

const LARGEST: Size = Size::new(110, 42);
/// How often the date is looked at. A timer set for midnight would miss it if the computer slept.
const DATE_CHECK: Duration = Duration::from_secs(60);
const ABOUT: &str = "Everyone has the same room on a date. Monday's is gentle and the weekend's are \
    hard. Past days can still be played, and then count for your streak. ★ is a win at par with no \
    move hinted. The copied result gives no move away.";

pub struct Daily {
    calendar: Calendar,
    selected: Date,
    /// Of the selected day. It is started before a frame is drawn, not for each key of a burst.
    room: Option<Job<Result<Level, Error>>>,
    notice: Option<String>,
    next_date_check: Instant,
}

impl Daily {
    pub fn new(selected: Date, context: &Context) -> Self {
        Self {
            calendar: Calendar::load(&context.store, context.today()),
            selected,
            room: None,
            notice: None,
            next_date_check: context.now + DATE_CHECK,
        }
    }

    fn select(&mut self, date: Date) {
        let date = date.clamp(Date::ZERO, self.calendar.last_day());
        if date != std::mem::replace(&mut self.selected, date) {
            self.room = None;
        }
    }

    /// Catches up with a new day. A selection that was on today stays on today.
    fn follow_date(&mut self, context: &Context) {
        let (before, today) = (self.calendar.today(), context.today());
        self.next_date_check = context.now + DATE_CHECK;
        if today != before {
            self.calendar = Calendar::load(&context.store, today);
            self.select(if self.selected == before { today } else { self.selected });
        }
    }

    fn room(&self) -> Option<&Level> {
        self.room.as_ref()?.get()?.as_ref().ok()
    }

    fn play(&mut self, context: &Context) -> Box<dyn Screen> {
        let date = self.selected;
        let job = Job::hand_over(&mut self.room).unwrap_or_else(|| deal(date, context));
        Loading::screen(context, job, move |level, context| {
            let level = level?;
            let origin = Origin::Memory(level.clone().into());
            let session =
                Session::resume_or_new(level, origin, &context.store).for_daily_room(date);
            let game = GameScreen::new(session, context);
            Ok(Request::replace(game.then("your result", |_| Request::Back)))
        })
    }

    fn words(&self, ui: Ui<'_>) -> Lines {
        let (theme, width) = (ui.theme, Month::SIZE.width);
        let streak = match self.calendar.streak() {
            0 => theme.span(Role::Faint, "No streak yet"),
            days => theme.span(Role::Good, format!("Streak: {}", count(days, "day"))),
        };
        let room = match self.room() {
            Some(level) => {
                let beasts = count(level.board().creatures().len(), "beast");
                format!("{beasts}, par {}", level.par().unwrap_or_default())
            }
            None => "Dealing…".to_owned(),
        };
        let day = theme.span(Role::Strong, self.selected.strftime("%A %-d %B").to_string());
        let lines = [streak, Span::raw(""), day, theme.span(Role::Text, room), Span::raw("")];
        let result = self.calendar.result(self.selected).unwrap_or_default();
        [lines.map(Line::from).into(), ui.wrapped(Role::Heading, &result, width)].concat()
    }

    fn on_key(&mut self, key: Key, context: &mut Context) -> Handled {
        self.notice = None;
        let (keys, day) = (context.keys(), self.selected);
        match (keys.action(key), keys.action(key)) {
            (Some(InValues::Adjust(step)), _) => {
                self.select(day.saturating_add((step as i64).days()))
            }
            (Some(InValues::Move(step)), _) => {
                self.select(day.saturating_add((step as i64).weeks()))
            }
            (Some(InValues::Play), _) => return Ok(Request::Open(self.play(context))),
            (_, Some(InCalendar::Month(step))) => self.select(day.saturating_add(step.months())),
            (_, Some(InCalendar::Copy)) if let Some(result) = self.calendar.result(day) => {
                self.notice = Some(context.copy(&result)?);
            }
            (_, Some(InCalendar::Copy)) => self.notice = Some("Win this day's room first.".into()),
            (_, Some(InCalendar::Field)) => return Arcade::daily(day, context).map(Request::Open),
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }
}

fn deal(date: Date, context: &Context) -> Job<Result<Level, Error>> {
    context.start(JobRequest::DailyRoom(DailyRoom::plain(date)), JobAnswer::try_as_level)
}

impl Screen for Daily {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        match message {
            Message::Key(key) => return self.on_key(key, context),
            Message::Select(day) => {
                let first = self.selected.first_of_month();
                self.select(first.saturating_add((day as i64).days()))
            }
            Message::Help => return Dialog::guide(ABOUT, context.keys().described::<InCalendar>()),
            Message::Tick => {
                self.follow_date(context);
                self.room.get_or_insert_with(|| deal(self.selected, context));
            }
            Message::Returned(_) => self.calendar = Calendar::load(&context.store, context.today()),
            _ => return Ok(Request::Pass),
        }
        Ok(Request::Stay)
    }

    fn needs(&self) -> Needs {
        Needs::earliest([Some(self.next_date_check)])
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let keys = ui.keys;
        let arrows =
            [InValues::Adjust(-1), InValues::Move(-1), InValues::Move(1), InValues::Adjust(1)];
        let copy = self.calendar.win(self.selected).map(|_| keys.label(InCalendar::Copy));
        let hints = [
            (keys.label(InValues::Play), "play"),
            (copy.unwrap_or_default(), "copy result"),
            (keys.labels(&arrows), "day"),
            (keys.label(InCalendar::Field), "arcade field"),
            keys.hint(Anywhere::Back),
            keys.hint(Anywhere::Help),
        ];
        let body =
            Page { largest: LARGEST, heading: "Daily", aside: "", hints: &hints }.draw(frame, ui);
        let [left, picture] = beside(body, Month::SIZE.width + 2, 1);
        let [month, words] =
            Layout::vertical([Constraint::Length(Month::SIZE.height), Constraint::Fill(1)])
                .areas(left);
        let (theme, calendar, selected) = (ui.theme, &self.calendar, self.selected);
        frame.render_widget(Month { theme, calendar, selected }, month);
        frame.set_cursor_position(Month::place(self.selected, month));
        Month::note_days(selected, month, ui);
        self.words(ui).iter().for_each(|line| ui.outline.say(&line.to_string()));
        frame.render_widget(Text::from(self.words(ui)), words.inner(Margin::new(1, 0)));
        if let Some(board) = self.room().map(Level::board) {
            let (grid, focus) = (board.grid(), board.player());
            frame.render_widget(Overview { ui, grid, focus }, picture);
        }
        if let Some(notice) = &self.notice {
            frame.render_widget(Notice(ui, notice), body);
        }
    }
}

const DAY_WIDTH: u16 = 4;

/// The month of `selected`, in weeks from Monday.
struct Month<'a> {
    theme: &'a Theme,
    calendar: &'a Calendar,
    selected: Date,
}

impl Month<'_> {
    /// Its name, the weekdays, and up to six weeks.
    const SIZE: Size = Size::new(7 * DAY_WIDTH, 8);

    /// A click selects a day, and a second one plays it.
    fn note_days(selected: Date, area: Rect, ui: Ui<'_>) {
        let days = selected.first_of_month().series(1.day());
        for (index, date) in days.take(selected.days_in_month() as usize).enumerate() {
            let target = if date == selected { Target::choose } else { Target::select };
            ui.outline.on_click(Self::place(date, area), target(index));
        }
    }

    /// Where a day of this month is, when it is drawn in `area`.
    fn place(date: Date, area: Rect) -> Rect {
        let index =
            (date.first_of_month().weekday().to_monday_zero_offset() + date.day() - 1) as u16;
        Rect::new(area.x + index % 7 * DAY_WIDTH, area.y + 2 + index / 7, DAY_WIDTH, 1)
            .intersection(area)
    }
}

impl Widget for Month<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, calendar, selected } = self;
        let name = theme.span(Role::Heading, selected.strftime(" %B %Y").to_string());
        Text::from_iter([name, theme.span(Role::Faint, " Mo  Tu  We  Th  Fr  Sa  Su")])
            .render(area, buf);
        let days = (1..=selected.days_in_month())
            .filter_map(|day| Date::new(selected.year(), selected.month(), day).ok());
        for date in days {
            let (role, sign) = match calendar.win(date) {
                Some(_) if calendar.is_starred(date) => (Role::Heading, '★'),
                Some(_) => (Role::Good, '✓'),
                None if date > calendar.last_day() => (Role::Faint, ' '),
                None if date == calendar.today() => (Role::Strong, '←'),
                None => (Role::Text, ' '),
            };
            let role = if date == selected { Role::Selected } else { role };
            let day = theme.span(role, format!(" {:>2}{sign}", date.day()));
            day.render(Self::place(date, area), buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::store::Store;
    use crate::testing::{TODAY, TestHost, memory};
    use std::sync::Arc;

    #[test]
    fn a_calendar_that_is_left_open_follows_the_date() {
        let (host, store) = (Arc::new(TestHost::default()), Store::new(memory::files(), None));
        let (mut context, yesterday) =
            (Context::new(host, store, None).unwrap(), TODAY.yesterday().unwrap());
        let calendar = Calendar::load(&context.store, yesterday);
        let mut daily = Daily { calendar, ..Daily::new(yesterday, &context) };
        assert_eq!(daily.needs().deadline, Some(context.now + DATE_CHECK));
        daily.handle(Message::Tick, &mut context).unwrap();
        assert_eq!((daily.calendar.today(), daily.selected), (TODAY, TODAY));
    }
}
