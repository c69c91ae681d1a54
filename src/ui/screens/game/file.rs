//! Follows the level's file, so that a save in another program shows in the game.

use super::hints::Hints;
use super::playback::Playback;
use super::stage::Stage;
use super::study::Study;
use crate::model::play::{Par, Reload};
use crate::ui::host::FileWatch;
use crate::ui::prelude::*;

pub struct FollowedFile(Option<FileWatch>);

impl FollowedFile {
    pub fn new(origin: &Origin, context: &Context) -> Self {
        Self(origin.path().and_then(|path| context.host.watch(path)).map(FileWatch::new))
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.0.as_ref().and_then(FileWatch::deadline)
    }

    pub fn tick(&mut self, stage: &mut Stage, context: &Context) {
        if self.0.as_mut().is_some_and(|watch| watch.has_changed(context.now)) {
            catch_up(stage, context);
        }
    }
}

/// After the file may have been saved elsewhere. A fault is only a notice: the next save may mend it.
pub fn catch_up(stage: &mut Stage, context: &Context) {
    stage.notice = None;
    if stage.session.can_reload()
        && let Err(error) = read_again(stage, context)
    {
        stage.say(format!("Not reloaded: {}", error.one_line()));
    }
}

/// At the player's request.
pub fn reload(stage: &mut Stage, context: &Context) -> Result<(), Error> {
    if !stage.session.can_reload() {
        stage.say("This level has no file to reload.");
    } else if read_again(stage, context)? == Reload::Unchanged {
        stage.say("Reloaded. The map and its moves are unchanged, so the game goes on.");
    }
    Ok(())
}

fn read_again(stage: &mut Stage, context: &Context) -> Result<Reload, Error> {
    let change = stage.session.reload()?;
    if change != Reload::Unchanged {
        stage.playback = Playback::opening(&stage.session, context);
        (stage.hints, stage.study) = (Hints::default(), Study::default());
        stage.par = Par::new(&stage.session, &context.store, &*context.host);
        stage.say("Reloaded.");
    }
    if change == Reload::NewMap && stage.session.history().turn() > 0 {
        stage.interrupt();
        stage.say("Reloaded, with the moves so far on the new map.");
    }
    Ok(change)
}
