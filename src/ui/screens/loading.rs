//! Stands in for a screen whose game is still being read or dealt.

use crate::ui::prelude::*;

/// For this long the previous frame stays, so that a short wait does not flicker.
const HIDDEN_WAIT: Duration = Duration::from_millis(100);

type Open<T> = Box<dyn FnOnce(Result<T, Error>, &Context) -> Handled>;

pub struct Loading<T> {
    job: Job<Result<T, Error>>,
    open: Option<Open<T>>,
    appears_at: Instant,
}

impl<T: 'static> Loading<T> {
    /// Once the job ends, `open` is given its answer, and asks for the screen to replace this one.
    pub fn screen(
        context: &Context,
        job: Job<Result<T, Error>>,
        open: impl FnOnce(Result<T, Error>, &Context) -> Handled + 'static,
    ) -> Box<dyn Screen> {
        Box::new(Self { job, open: Some(Box::new(open)), appears_at: context.now + HIDDEN_WAIT })
    }
}

impl<T: 'static> Screen for Loading<T> {
    fn handle(&mut self, message: Message<'_>, context: &mut Context) -> Handled {
        let Message::Tick = message else { return Ok(Request::Pass) };
        let next = self.job.take().and_then(|answer| Some(self.open.take()?(answer, context)));
        Ok(next.map_or(Request::Stay, |handled| handled.unwrap_or_else(Request::Fail)))
    }

    fn needs(&self) -> Needs {
        Needs { appears_at: Some(self.appears_at), ..Needs::default() }
    }

    fn draw(&self, frame: &mut Frame<'_>, ui: Ui<'_>) {
        let area = centred(frame.area(), Size::new(u16::MAX, 3));
        ui.outline.say("One moment…");
        let lines = [
            ui.theme.span(Role::Strong, "One moment…").into(),
            Line::default(),
            ui.hints(&[ui.keys.hint(Anywhere::Back)], area.width),
        ];
        frame.render_widget(Text::from_iter(lines).centered(), area);
    }
}
