//! Fuzzing the parsers of stored files.

use super::crease::StoredCrease;
use super::daily_attempts::DailyAttempts;
use super::drafts::Draft;
use super::games::StoredGame;
use super::sealed::SealedRecord;
use super::{bracket_form, scores};
use crate::base::text::fuzz::accepted;
use crate::model::files::Files;
use crate::rules::sim::{History, Move, Source};

const MAX_TURNS: usize = 10_000;

pub fn fuzz(source: &str, files: &Files) {
    accepted(super::Backup::parse(source));
    accepted(super::daily::parse(source));
    accepted(super::pars::parse(source));
    if let Some(attempts) = accepted(DailyAttempts::parse(source)) {
        assert!(attempts.rows().concat().len() < 500);
    }
    if let Some(record) = accepted(SealedRecord::parse(source)) {
        assert_eq!(SealedRecord::parse(&record.clone().into_toml()), Ok(record));
    }
    if let Some(game) = accepted(StoredGame::parse(source)) {
        assert_eq!(
            accepted(StoredGame::parse(&game.to_toml(files))).map(|again| again.history).as_ref(),
            Some(&game.history)
        );
        if game.history.attempts.iter().all(|attempt| attempt.entries.len() < MAX_TURNS) {
            let mut history = History::restore(game.level.start(), game.history);
            (0..20).for_each(|_| _ = history.undo());
            (0..40).for_each(|_| _ = history.redo());
            history.play(Move::Wait, Source::Typed);
            assert!(history.outline().is_valid());
        }
    }
    if let Some(forms) = accepted(bracket_form::parse(source)) {
        assert_eq!(bracket_form::parse(&bracket_form::to_toml(forms.clone())), Ok(forms));
    }
    if let Some(game) = accepted(StoredCrease::parse(source)) {
        assert_eq!(StoredCrease::parse(&game.to_toml()), Ok(game));
    }
    if let Some(draft) = accepted(Draft::parse(source)) {
        assert!(Draft::parse(&draft.to_toml()).is_ok());
    }
    if let Some(table) = accepted(scores::parse(source)).filter(|table| !table.is_empty()) {
        assert_eq!(scores::parse(&scores::to_toml(&table)), Ok(table));
    }
}
