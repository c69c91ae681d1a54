//! Paint, sleep until something happens, handle it.

use std::time::Instant;

use super::app::{App, Ending, TerminalCommand};
use super::context::Context;
use super::screen::Screen;
use super::sound;
use super::terminal::{Event, Signalled, Terminal};
use crate::text::{Error, Fault};

/// Events handled between two frames at most, so that a flood of them cannot blank the screen.
const BATCH: usize = 1024;

/// Shows `first` until the player leaves. If a signal comes or the terminal goes, the screens
/// store their work and the process ends instead. `otherwise` says how to do without a terminal.
pub fn run(first: Box<dyn Screen>, mut context: Context, otherwise: &str) -> Result<Ending, Error> {
    let mut terminal = Terminal::open().map_err(|error| {
        let remedy = format!("run it in one, or {otherwise}");
        Fault::new(format!("this command needs a terminal, but {error}"), remedy)
    })?;
    context.connect(terminal.waker());
    let (store, waker) = (context.store.clone(), terminal.waker());
    context.speaker = Some(sound::start(move || {
        store.report(sound::NO_DEVICE.to_owned());
        waker.wake_by_ref();
    }));
    let mut app = App::new(first, context);
    while app.is_running() {
        if let Err(signal) = turn(&mut app, &mut terminal) {
            app.end();
            terminal.die(signal);
        }
    }
    Ok(app.end())
}

fn turn(app: &mut App, terminal: &mut Terminal) -> Result<(), Signalled> {
    app.tick(Instant::now());
    terminal.capture_mouse(app.wants_mouse());
    terminal.report_releases(app.held_keys().is_some());
    terminal.draw(app.shows_cursor(), |frame| app.draw(frame))?;

    // All that has queued up is handled before the next frame, so a slow terminal builds no
    // backlog of keys for the player to walk off after letting go.
    let mut deadline = app.deadline();
    for _ in 0..BATCH {
        let Some(event) = terminal.next_event(deadline)? else { break };
        let now = Instant::now();
        match event {
            Event::Repeat(key) if let Some(held) = app.held_keys() => held.repeat(key),
            Event::Key(key) | Event::Repeat(key) => match app.on_key(key, now) {
                Some(TerminalCommand::Suspend) => {
                    app.on_hidden();
                    terminal.suspend()?;
                }
                Some(TerminalCommand::Repaint) => terminal.invalidate(),
                None => {}
            },
            Event::Release(key) => app.on_release(key, now),
            Event::Paste(text) => app.on_paste(&text, now),
            Event::Mouse(mouse) => app.on_mouse(mouse, now),
            Event::Hidden => app.on_hidden(),
            Event::Redraw => {}
        }
        if let Some(text) = app.take_copied() {
            terminal.copy(text)?;
        }
        if !app.is_running() {
            break;
        }
        deadline = Some(now);
    }
    Ok(())
}
