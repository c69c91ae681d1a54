//! Screens that wait for a job.

use super::*;
use crate::search::generator::daily::DailyRoom;
use crate::testing::TODAY;

/// Presses keys, and lets no job end.
fn hurry(mut driver: Driver, keys: &str) -> Driver {
    for key in keys.split(' ') {
        driver.app.handle(Event::Key(key.parse().unwrap()), driver.now);
    }
    driver
}

#[test]
fn a_held_arrow_in_the_calendar_leaves_one_job_and_leaving_leaves_none() {
    let mut driver = Driver::title("classic").choose("Daily");
    for _ in 0..100 {
        driver = driver.press("Left").shows("Dealing…");
        assert_eq!(jobs().wanted(), 1);
    }
    let driver = hurry(driver, "Enter").wait(100).shows("One moment…");
    assert_eq!(jobs().wanted(), 1);
    let _title = driver.press("Esc Esc").shows("Daily");
    assert_eq!(jobs().wanted(), 0);
}

#[test]
fn a_short_wait_draws_no_frame_and_loses_no_key() {
    let driver = hurry(Driver::title("classic").press("Enter"), "Enter r r").wait(99);
    assert!(driver.app.is_between_screens() && jobs().finish_latest());
    assert!(!driver.shows("Turn 2").app.is_between_screens());
}

#[test]
fn going_back_from_a_long_wait_cancels_its_job() {
    let driver = hurry(Driver::title("classic").press("Enter"), "Enter Esc").wait(100);
    let _list = driver.lacks("One moment…").shows("First Push");
    assert_eq!(jobs().wanted(), 0);
}

#[test]
fn a_game_in_an_older_format_is_daily_only_if_a_job_finds_that_it_has_that_days_map() {
    let namesake: crate::Level = "Daily 2026-12-22\n#####\n#O~H#\n#####".parse().unwrap();
    let namesake = namesake.with_solution(vec![crate::Move::Right]);
    for (level, wins) in [(DailyRoom::plain(TODAY).level(), 1), (namesake, 0)] {
        let driver = Driver::title("classic");
        let game = "format = 1\nattempt = 0\nturn = 0\nattempts = 'restart 0 typed W'";
        let folder = driver.home.join("games");
        memory::write(folder.join("old.toml"), format!("{game}\n[level]\n{}", level.to_toml()));
        let driver = hurry(driver.relaunch().shows("Daily 2026-12-22"), "Enter").wait(100);
        let moves = crate::rules::level::spell(level.solution().unwrap().iter().copied());
        let driver = driver.shows("One moment…").comes_to("Turn 0").press(&moves.to_lowercase());
        assert_eq!(driver.shows("YOU WIN").store().daily_wins().len(), wins);
    }
}

#[test]
fn an_unfinished_arcade_game_that_does_not_replay_is_set_aside() {
    let driver = Driver::title("classic");
    let mut game = RecordedGame::new(Setup::daily(TODAY).unwrap()).recording().clone();
    (game.score, game.outcome) = (7, None);
    driver.store().store_arcade(&game).unwrap();
    let driver = driver.relaunch().press("Enter").shows("cannot be opened");
    assert_eq!(driver.store().unfinished_arcade(), None);
}
