//! What a release stored opens in this one. `tests/fixtures` has a folder for each format.

use super::*;
use crate::model::store::{Credit, HelpUsed, Progress, Table, Unfinished};
use crate::rules::arcade::{Letter, Letters, Parameter, Phase};
use crate::ui::keys::{InPlay, Preset};
use crate::{Level, Move};

const HOME: &str = "tests/fixtures/format-1";

fn stored() -> (PathBuf, Store) {
    (HOME.into(), store_at(HOME))
}

#[test]
fn wins_and_recordings() {
    let (home, store) = stored();
    assert_eq!(store.best(&ambush("")), Some(3));
    assert_eq!(store.win(&ambush(""), Credit::Helped).unwrap().moves().len(), 4);
    let path = home.join("recordings/ambush-1.toml");
    assert_eq!(memory::level(&path).to_toml(), memory::read(path));
}

#[test]
fn settings_and_themes() {
    let (_home, store) = stored();
    let context = Context::new(Arc::new(TestHost::default()), store, None).unwrap();
    let settings = &context.settings;
    assert_eq!(context.themes.current().sprite(crate::rules::sim::Tile::Player).content, "me");
    assert_eq!(
        (settings.speed.per_second(), settings.reduces_animation, settings.preset),
        (2.5, true, Preset::Vi)
    );
    assert_eq!(settings.keys.keys(InPlay::Redo), Key::list("Ctrl-R"));
    // The file names every group and action of its release.
    assert!(context.problems.is_empty());
}

#[test]
fn an_unfinished_game() {
    let (home, store) = stored();
    memory::files().remove(&home.join("games/arcade.toml")).unwrap();
    assert!(matches!(store.latest_unfinished(), Some(Unfinished::Level(_))));
    let driver = Driver { home, ..Driver::title("classic") }
        .relaunch()
        .shows("Ambush, turn 2")
        .press("Enter");
    let driver =
        driver.shows("Turn 2").press("Right Backspace Backspace Backspace").shows("Turn 0");
    driver.press("Backspace").shows("Turn 2").press("Down").shows("YOU WIN").shows("with help");
}

#[test]
fn a_draft() {
    let (_, draft) = stored().1.drafts().next().unwrap();
    assert_eq!(
        (draft.path.as_ref().unwrap().file_name().unwrap().to_str(), &draft.sketch().moves[..]),
        (Some("mine.txt"), &[Move::Wait][..])
    );
    assert!(draft.sketch().problems(1)[0].words.contains("`?` is not a tile"));
}

#[test]
fn the_arcade_with_rules_that_no_letter_has_now() {
    let (_home, store) = stored();
    let (own, letters) = ("L".parse().unwrap(), store.letters().unwrap());
    assert_eq!(letters.rules(own).shown(Parameter::Supers), "1/2");
    assert_eq!(store.resume_arcade().unwrap().game().phase(), Phase::Running);

    let letter: Letter = "T".parse().unwrap();
    let scores = store.scores(Table::Letter(letter)).unwrap();
    let recorded = Origin::File(store.recording_of(&scores[0]).unwrap())
        .parse(&store.files, RecordedGame::load)
        .unwrap();
    assert_ne!(recorded.recording().setup.rules, Letters::built_in().unwrap().rules(letter));
    let points: Vec<_> = recorded.game().players().iter().map(|player| player.score()).collect();
    assert_eq!(scores.iter().map(|score| score.points).collect::<Vec<_>>(), points);
    insta::assert_snapshot!(recorded.game().rows().collect::<Vec<_>>().join("\n"));
}

#[test]
fn arcade_scores_keep_their_marks_and_an_old_game_goes_on_under_its_own_rules() {
    let (home, _) = stored();
    memory::copy("tests/fixtures/format-2/arcade-scores.toml", home.join("scores/Q.toml"));
    let driver = Driver { home, ..Driver::title("classic") }.relaunch().choose("Arcade");
    let driver = driver.press("Enter P").wait(1000).press("Esc Down Down Enter");
    let setup = *driver.store().resume_arcade().unwrap().game().setup();
    assert_eq!(setup.version, crate::rules::arcade::Version::First);
    let driver = driver.press("t").shows("High scores, old rules").shows("1  Ann");
    driver.press("q").shows("High scores, 125% speed").shows("1  Cy").shows("1  Di");
}

#[test]
fn arcade_games_under_the_second_rules() {
    for (name, verdict) in [("won", "333"), ("lost", "aHHHH!\n207")] {
        let text = memory::read(format!("tests/fixtures/format-2/arcade-{name}.toml"));
        let recorded = RecordedGame::load(&text).unwrap();
        assert_eq!(recorded.game().verdict(), verdict);
        assert_eq!(recorded.recording().to_toml(), text);
    }
}

#[test]
fn a_daily_result_a_solution_seen_and_the_settings_beside_format_2() {
    let store = store_at("tests/fixtures/format-2");
    let win = store.daily_wins().into_values().next().unwrap().win.unwrap();
    assert_eq!((win.moves, win.par, win.help), (6, 6, HelpUsed::Hint));
    assert_eq!(store.progress(&Level::builtin("broom-cupboard").unwrap()), Progress::Seen);
    let settings = Settings::load(&store).unwrap();
    assert!(settings.plays_sound && settings.hides_beast_marks && settings.shows_fatal_moves);
}
