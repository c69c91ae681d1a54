//! What is stored when an arcade game ends.

use crate::arcade::{Phase, Reel};
use crate::store::{Score, Store};

/// Stores the recording and the scores, and returns those that have a place. They are stored
/// before they are signed, so that a kill cannot lose them.
pub fn finish(reel: &Reel, store: &Store) -> Vec<Score> {
    let (game, recording) = (reel.game(), reel.recording());
    let saved = (recording.inputs() > 0)
        .then(|| store.report_failure("This game", store.finish_arcade(recording)));
    let Some(path) = saved.flatten() else { return Vec::new() };
    let is_team = game.players().len() > 1;
    let scores =
        (1..).zip(game.players()).filter(|(_, player)| player.score > 0).map(|(number, player)| {
            Score {
                name: Score::NAMELESS.to_owned(),
                points: player.score,
                level: game.level(),
                is_win: game.phase() == Phase::Won,
                player: if is_team { number } else { 0 },
                recording: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            }
        });
    let has_place = |score: &Score| {
        store.report_failure("This score", store.offer_score(recording.setup.letter, score))
            == Some(true)
    };
    scores.filter(has_place).collect()
}
