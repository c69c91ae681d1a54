//! A month of days, each with the marks of its room and of its twist.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::model::play::{Calendar, DailyMark};
use crate::search::generator::daily::DailyRoom;
use crate::ui::prelude::*;

const DAY_WIDTH: u16 = 5;
const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/// The month of `selected`, in weeks from Monday.
pub struct Month<'a> {
    pub theme: &'a Theme,
    pub calendar: &'a Calendar,
    pub selected: Date,
}

impl Month<'_> {
    /// Its name, the weekdays, and up to six weeks.
    pub const SIZE: Size = Size::new(7 * DAY_WIDTH, 8);

    /// A click selects a day, and a second one plays it.
    pub fn note_days(selected: Date, area: Rect, ui: Ui<'_>) {
        let days = selected.first_of_month().series(1.day());
        for (index, date) in days.take(selected.days_in_month() as usize).enumerate() {
            let target = if date == selected { Target::choose } else { Target::select };
            ui.outline.on_click(Self::place(date, area), target(index));
        }
    }

    /// Where a day of this month is, when it is drawn in `area`.
    pub fn place(date: Date, area: Rect) -> Rect {
        let index =
            (date.first_of_month().weekday().to_monday_zero_offset() + date.day() - 1) as u16;
        let width = Self::day_width(area);
        Rect::new(area.x + index % 7 * width, area.y + 2 + index / 7, width, 1).intersection(area)
    }

    /// In a narrow window a day gives up the gap before it, so that Sunday still shows.
    fn day_width(area: Rect) -> u16 {
        if area.width < Self::SIZE.width { DAY_WIDTH - 1 } else { DAY_WIDTH }
    }
}

impl Widget for Month<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, calendar, selected } = self;
        let name = theme.span(Role::Heading, selected.strftime(" %B %Y").to_string());
        let width = usize::from(Self::day_width(area));
        let weekdays = WEEKDAYS.map(|day| format!("{:>width$}", format!("{day}  "))).concat();
        Text::from_iter([name, theme.span(Role::Faint, weekdays)]).render(area, buf);
        let days = (1..=selected.days_in_month())
            .filter_map(|day| Date::new(selected.year(), selected.month(), day).ok());
        for date in days {
            let marks = DailyRoom::both(date).map(|room| calendar.mark(room).map(look));
            let (role, signs) = match marks {
                [Some((role, room)), twist] => (role, [room, twist.map_or(' ', |(_, sign)| sign)]),
                [None, Some((role, twist))] => (role, ['·', twist]),
                _ if date > calendar.last_day() => (Role::Faint, [' '; 2]),
                _ if date == calendar.today() => (Role::Strong, ['←', ' ']),
                _ => (Role::Text, [' '; 2]),
            };
            let role = if date == selected { Role::Selected } else { role };
            let day = format!("{}{}", date.day(), String::from_iter(signs));
            theme.span(role, format!("{day:>width$}")).render(Self::place(date, area), buf);
        }
    }
}

pub fn look(mark: DailyMark) -> (Role, char) {
    match mark {
        DailyMark::Star => (Role::Heading, '★'),
        DailyMark::Won => (Role::Good, '✓'),
        DailyMark::Late => (Role::Text, '○'),
    }
}
