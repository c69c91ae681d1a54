//! The card at the end of a chapter.

use crate::model::play::{Campaign, LeftGame, LevelCounts};
use crate::ui::prelude::*;

const LIST_WIDTH: u16 = 36;

/// Asks for the screen of the next level.
type OpenNext = Box<dyn FnOnce(&Context) -> Request>;

pub struct ChapterCard {
    campaign: Campaign,
    chapter: String,
    /// The win that ended the chapter.
    played: LeftGame,
    open_next: Option<OpenNext>,
}

impl ChapterCard {
    pub fn new(campaign: Campaign, chapter: String, played: LeftGame, open_next: OpenNext) -> Self {
        Self { campaign, chapter, played, open_next: Some(open_next) }
    }
}

impl Screen for ChapterCard {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        let confirms = matches!(message, Message::Key(key) if context.keys().confirms(key));
        let open_next = self.open_next.take_if(|_| confirms);
        Ok(open_next.map_or(Request::Pass, |open_next| open_next(context)))
    }

    fn played(&self) -> Option<LeftGame> {
        Some(self.played.clone())
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let (theme, window) = (ui.theme, frame.area());
        let levels: Vec<_> = self.campaign.chapter(&self.chapter).collect();
        let tally = LevelCounts::of(levels.iter().copied());
        let verdict = match tally {
            _ if tally.at_par == tally.levels => "A perfect chapter",
            _ if tally.won == tally.levels => "Chapter complete",
            _ => "End of the chapter",
        };
        let list_rows = levels.len() as u16;
        let spare = window.height.saturating_sub(list_rows + 6);
        let gap = u16::from(spare >= 6);
        let heights = [2, spare.saturating_sub(4 * gap).min(4), list_rows, 2, 2];
        let [heading, strip, list, sums, keys] = Layout::vertical(heights.map(Constraint::Length))
            .flex(layout::Flex::Center)
            .spacing(gap)
            .areas(window);

        let centre = |frame: &mut Frame<'_>, lines: [Line<'_>; 2], area| {
            frame.render_widget(Text::from_iter(lines).centered(), area);
        };
        ui.outline.say(&format!("{verdict}: {}. {tally}", self.chapter));
        let title = theme.span(Role::Heading, self.chapter.to_uppercase());
        centre(frame, [theme.span(Role::Faint, verdict).into(), title.into()], heading);
        let sprites: Vec<_> = (levels.iter())
            .map(|level| match level.progress.is_won() {
                true if level.is_at_par() => Sprite::Star,
                true => Sprite::Player,
                false => Sprite::RestingBeast,
            })
            .collect();
        frame.render_widget(SpriteStrip { theme, sprites: &sprites, gap: 2 }, strip);
        let row = |index: usize| {
            let (level, progress) = (&levels[index].level, levels[index].progress);
            let tag = progress_tag(progress, levels[index].seal, level.par(), false);
            Row::new(Role::Text, level.name().unwrap_or_default(), tag)
        };
        RowList { ui, length: levels.len(), selection: None, row: &row }
            .draw(frame, centred(list, Size::new(LIST_WIDTH, list.height)));
        let overall = format!("In all, {}", LevelCounts::of(&self.campaign.levels));
        let own = theme.span(Role::Strong, tally.to_string());
        centre(frame, [own.into(), theme.span(Role::Faint, overall).into()], sums);
        let next = levels.last().and_then(|it| Some(it.builtin.following().next()?.chapter()));
        let next = format!("Next: {}", next.unwrap_or_default());
        let hints = [(ui.keys.confirm_label(), "go on"), ui.keys.hint(Anywhere::Back)];
        centre(frame, [theme.span(Role::Text, next).into(), ui.hints(&hints, keys.width)], keys);
    }
}
