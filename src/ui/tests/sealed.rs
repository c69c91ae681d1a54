//! Sealed attempts, and the par of a level that comes with none.

use super::*;
use crate::model::store::{FoundPar, Seal};
use crate::{Level, Move};

fn first_push() -> Driver {
    Driver::builtin("classic", "first-push")
}

fn game(name: &str, context: &Context) -> GameScreen {
    GameScreen::open(Origin::Builtin(Builtin::find(name).unwrap()), Script::Own, context).unwrap()
}

fn again(driver: Driver) -> Driver {
    driver.relaunch_with(|context| game("first-push", context))
}

fn seal(driver: &Driver, name: &str) -> Option<Seal> {
    driver.store().sealed(&Level::builtin(name).unwrap()).seal
}

fn win_sealed(driver: Driver) -> Driver {
    driver.press("v n rrrrrrrr Enter").wait(5000)
}

#[test]
fn a_first_sealed_win_is_the_highest_mark_and_shows_in_the_list() {
    let driver = first_push().shows("V sealed try").press("v").shows("Nothing moves until Enter");
    let driver = driver.press("rrr").shows("RR R_").shows("First sight").press("rrrrr uu Enter");
    let driver = driver.wait(1000).shows("runs").lacks("Best").lacks("★").wait(5000);
    let driver = driver.shows("◆ WON AT FIRST SIGHT ◆").shows("★ At par").lacks("new best");
    let driver = win_sealed(driver).shows("◇ Won sealed");
    driver.relaunch().lacks("Continue").press("Enter Up").shows("◆ 8/8  ★").shows("first sight");
}

#[test]
fn the_line_can_be_mended_anywhere() {
    let driver = first_push().press("v udlr [[ z w").shows("UW LR").press("End w").shows("LR W_");
    driver.press("Home r n").lacks("UW").press("yyy").shows("RU W_").press("zzzz y").shows("R_");
}

#[test]
fn nothing_but_the_line_differs_between_a_line_that_wins_and_one_that_dies() {
    let screen = |line| {
        let mut driver = Driver::ambush("").press("x v").press(line).press("i o m g b Tab w z");
        text_of(&driver.frame(WINDOW))
    };
    assert_eq!(screen("wrdw").replace("WR DW", "WW DW"), screen("wwdw"));
    assert!(!screen("wwd").contains("Fatal"));
    let driver = Driver::ambush("").press("v i").shows("sealed").paste("WRD").shows("not pasted");
    assert!(driver.shows("Typed 0").store().is_unplayed(&ambush("")));
}

#[test]
fn any_earlier_play_in_any_sitting_leaves_only_the_later_mark() {
    let plays: [fn(Driver) -> Driver; 6] = [
        |driver| driver.press("r z"),
        |driver| driver.press("i"),
        |driver| driver.press("o Down Enter").wait(800),
        |driver| driver.paste("RR"),
        |driver| driver.press("v r Enter"),
        |driver| driver.press("F4 p r Esc Esc"),
    ];
    for (index, play) in plays.into_iter().enumerate() {
        let same = win_sealed(play(first_push()).wait(5000).press("n"));
        let later = win_sealed(again(play(first_push()).press("q")));
        let seals = [same, later].map(|driver| seal(&driver, "first-push"));
        assert_eq!(seals, [Some(Seal::Later); 2], "{index}");
    }
}

#[test]
fn play_in_another_window_counts_even_while_the_line_is_being_typed() {
    let first = first_push().press("v rrrrrrrr");
    let _second = first.beside(|context| game("first-push", context)).press("i");
    first.press("Enter").wait(5000).shows("◇ Won sealed");
}

#[test]
fn an_attempt_counts_from_when_it_starts_to_run() {
    let killed = again(first_push().press("v u Enter"));
    assert_eq!(seal(&win_sealed(killed), "first-push"), Some(Seal::Later));
    let killed = again(first_push().press("v rrrrrrrr Enter"));
    killed.shows("Best 8 ◆");
}

#[test]
fn a_room_that_an_earlier_release_won_began_or_showed_is_played() {
    assert!(!store_at("tests/fixtures/format-1").is_unplayed(&ambush("")));
    let store = store_at("tests/fixtures/format-2");
    let begun = store.latest_unfinished();
    let Some(crate::model::store::Unfinished::Level(begun)) = begun else { panic!("no game") };
    assert!(!store.is_unplayed(&begun.level));
    assert!(!store.is_unplayed(&Level::builtin("broom-cupboard").unwrap()));
    assert!(store.is_unplayed(&Level::builtin("anvil").unwrap()));
}

#[test]
fn a_level_that_opens_with_a_replay_is_played_but_a_campaign_opening_is_not() {
    assert!(!Driver::ambush("W").store().is_unplayed(&ambush("")));
    let driver = Driver::builtin("classic", "your-turn").wait(3000).press("v lll Enter");
    assert_eq!(seal(&driver.wait(5000).shows("15 moves"), "your-turn"), Some(Seal::FirstSight));
}

#[test]
fn a_half_typed_line_and_the_game_behind_it_are_kept() {
    let driver = again(first_push().press("v rrr q")).shows("RR R_").shows("First sight");
    let driver = driver.press("Esc uu v").shows("RR R_").press("Esc").shows("Turn 2");
    let driver = again(driver.press("v r").wait(1000)).shows("Turn 0").press("v Enter").wait(5000);
    driver.shows("ends with 1 beast left").press("v rrrr Enter").wait(5000).shows("Won sealed");
}

#[test]
fn a_challenge_can_be_won_at_first_sight_unless_its_race_was_watched() {
    let received = || challenge::received("classic").wait(1000);
    win_sealed(received()).shows("FIRST SIGHT").shows("You beat 14").shows("the race");
    win_sealed(received().press("o Down Enter Esc")).shows("◇ Won sealed");
}

#[test]
fn a_changed_file_keeps_the_line() {
    let driver = Driver::ambush("").press("v wr");
    memory::write(driver.level_file(), "#####\n#O~H#\n#####");
    let driver = driver.shows("WR _").wait(200).shows("Reloaded").press("Enter").wait(5000);
    driver.shows("FIRST SIGHT");
}

#[test]
fn a_map_that_fills_the_window_has_the_line_in_the_status_bar() {
    let driver = Driver::builtin("classic", "field-of-1984").shows("asleep").shows("I hint");
    driver.press("v").press(&"ud".repeat(30)).press("l").shows("UD UD L_").shows("Enter run");
}

#[test]
fn the_solver_finds_a_par_once_and_leaving_cancels_it() {
    let driver = Driver::ambush("").lacks("Par").comes_to("Par 3 proved");
    assert_eq!(driver.store().found_par(&ambush("")), Some(FoundPar { moves: 3, is_proved: true }));
    let (origin, driver) = (Origin::File(driver.level_file()), driver.press("wrd").shows("AT PAR"));
    let driver = driver.relaunch_with(|it| GameScreen::open(origin, Script::Own, it).unwrap());
    assert_eq!(jobs().wanted(), 0);
    let driver = driver.shows("Par 3 proved  Best 3").press("w b").shows("Replay 0/3").wait(5000);
    driver.press("b").shows("Replay 0/3").press("Esc").shows("Turn 1");

    Driver::file("#####\n#O#H#\n#####").comes_to("Cannot be won");
    let left = Driver::file(&ambush("").with_moves(vec![Move::Wait]).to_toml());
    assert_eq!(jobs().wanted(), 1);
    let _closed = left.press("Esc");
    assert_eq!(jobs().wanted(), 0);
}
