//! The daily room and random levels.

use std::sync::atomic::Ordering;

use super::*;
use crate::rules::level::spell;
use crate::search::generator::daily::DailyRoom;
use crate::testing::TODAY;

fn solution_of(level: &crate::Level) -> String {
    spell(level.solution().unwrap().iter().copied()).to_lowercase()
}

pub fn calendar(theme: &str) -> Driver {
    Driver::title(theme).choose("Daily").comes_to(", par")
}

#[test]
fn a_day_won_later_is_marked_and_has_a_result_but_adds_nothing_to_the_streak() {
    let today = crate::testing::TODAY;
    let driver = calendar("classic").shows("No streak").press("c").shows("Win this day's room");
    let driver = driver.press("Right Down").shows("Tuesday 22 December").press("Enter");
    let driver = driver
        .comes_to("Turn 0")
        .press(&solution_of(&DailyRoom::plain(today).level()))
        .press("Enter");
    let driver =
        driver.shows("22★").shows("Streak: 1 day").press("Left Space Enter").comes_to("Turn 0");
    let yesterday = DailyRoom::plain(today.yesterday().unwrap()).level();
    let driver = driver.press("i").shows("Par crushes on move").press(&solution_of(&yesterday));
    let driver =
        driver.press("Enter").shows("Streak: 1 day").shows("21○").shows("Room, late").press("c");
    let par = yesterday.par().unwrap();
    let result = format!("Beast daily 2026-12-21: {par} moves, par {par} ★, with a hint");
    let squares = "🟩".repeat(yesterday.start().beasts());
    assert_eq!(driver.copied(), Some(format!("{result}\n{squares}")));
}

#[test]
fn a_result_has_a_row_of_squares_for_each_attempt() {
    let level = DailyRoom::plain(TODAY).level();
    let (moves, beasts) = (solution_of(&level), level.start().beasts());
    let (all_but_last, last) = moves.split_at(moves.len() - 1);
    let driver = calendar("classic").press("Enter").comes_to("Turn 0").press("v");
    let driver = driver.press(all_but_last).press("Enter").wait(9000).press("n w n v").press(last);
    let driver = driver.press("Enter").wait(9000).press("Enter").shows("◇ sealed").press("c");
    let (crushed, left, won) = ("🟨".repeat(beasts - 1), "⬜".repeat(beasts), "🟩".repeat(beasts));
    let rows = format!("no help\n{crushed}⬜ sealed\n{left}\n{won} ◇ sealed");
    assert!(driver.copied().unwrap().ends_with(&rows));
}

/// Plays the selected room, and goes back to the calendar.
fn win(driver: Driver, room: DailyRoom) -> Driver {
    driver.press("Enter").comes_to("Turn 0").press(&solution_of(&room.level())).press("Enter")
}

fn after_midnight(driver: Driver) -> Driver {
    driver.host.days_on.fetch_add(1, Ordering::Relaxed);
    driver.wait(60_000)
}

#[test]
fn winning_the_room_offers_the_twist_which_is_resumed_and_has_its_own_result() {
    let [room, twist] = DailyRoom::both(TODAY);
    let driver = calendar("classic").shows(&format!("Twist: {}", twist.theme().unwrap()));
    let driver = driver.press("Enter").comes_to("Turn 0").press(&solution_of(&room.level()));
    let driver = driver.shows("on to the twist").press("Enter").shows("Daily twist");
    let driver = driver.press("Enter").comes_to("Turn 0");
    let moves = solution_of(&twist.level());
    let driver = driver.press(&moves[..1]).press("q").relaunch().shows("done, twist to go");
    let driver = driver.press("Enter").press(&moves[1..]).shows("your result").press("Enter");
    let driver = driver.shows("22★★").press("c");
    assert!(driver.copied().unwrap().starts_with("Beast twist 2026-12-22 ("));
    assert!(driver.press("Space c").copied().unwrap().starts_with("Beast daily 2026-12-22: "));
}

#[test]
fn a_caption_shows_only_after_the_win() {
    let room = DailyRoom::plain(TODAY);
    let (level, caption) = (room.level(), room.caption(&room.level()));
    let (idea, _) = caption.split_once(':').unwrap();
    let moves = solution_of(&level);
    let driver = calendar("classic").lacks(idea).press("Enter").comes_to("Turn 0").lacks(idea);
    let driver = driver.press("?").lacks(idea).press("Esc").press(&moves[..1]).press("s q");
    let driver = driver.relaunch().choose("Recordings").shows("Daily").lacks(idea);
    let driver = driver.relaunch().press("Enter").lacks(idea).press(&moves[1..]).shows(idea);
    driver.press("Enter Space").comes_to(idea);

    let printed = Driver::file(&level.to_toml()).lacks(idea);
    let folder = Collection::Folder(printed.home.clone());
    Driver::picker("classic", folder).press("End").comes_to("par ").lacks(idea);
}

#[test]
fn the_title_and_the_calendar_follow_the_date() {
    let driver = win(calendar("classic"), DailyRoom::plain(TODAY)).press("Esc");
    let driver = driver.shows("Streak: 1 day · today is done").shows("Daily · 1 ✓");
    let driver = after_midnight(driver).shows("1 day · today is not won yet").lacks("✓");
    let driver = after_midnight(driver.choose("Daily")).shows("Thursday 24 December");
    assert_eq!(driver.shows("No streak").press("Esc").lacks("Streak").app.deadline(), None);
}

#[test]
fn a_room_that_is_open_at_midnight_is_won_in_time() {
    let driver = after_midnight(calendar("classic").press("Enter").comes_to("Turn 0"));
    let driver = driver.press(&solution_of(&DailyRoom::plain(TODAY).level())).press("Enter");
    driver.shows("22★").shows("Streak: 1 day");
}

#[test]
fn a_pasted_daily_room_is_that_room() {
    let level = DailyRoom::plain(TODAY).level();
    let driver = Driver::title("classic").paste(&level.to_code()).comes_to("Turn 0");
    let driver = driver.press(&solution_of(&level)).press("Enter").shows("22★");
    let driver = driver.relaunch().paste(&level.start().to_string()).comes_to("Daily 2026-12-22");
    let driver = driver.press("w q");
    assert_eq!(driver.store().kept_levels(), Ok(Vec::new()));
}

#[test]
fn a_pasted_map_that_the_player_has_is_that_level_and_is_not_kept_again() {
    let first = crate::Level::builtin("first-push").unwrap();
    let driver = Driver::title("classic").paste(&format!("Mine\n{}", first.start()));
    let driver = driver.shows("Level 1").press(&solution_of(&first)).shows("next level");
    let map = "########\n#O...~H#\n########";
    let driver = driver.relaunch().paste(&format!("Lane\n{map}")).press("wrrrr").shows("YOU WIN");
    let driver = driver.relaunch().paste(&format!("Alley\n{map}")).shows("this level: Lane");
    assert_eq!(driver.press("r q").store().kept_levels().unwrap().len(), 1);
}

#[test]
fn after_a_daily_win_share_offers_the_result_and_shows_no_move() {
    let moves = solution_of(&DailyRoom::plain(crate::testing::TODAY).level());
    let driver = calendar("classic").press("Enter").comes_to("Turn 0").press(&moves);
    let driver = driver.press("c").lacks(&moves.to_uppercase()).press("Enter");
    assert!(driver.copied().unwrap().starts_with("Beast daily 2026-12-22: "));
}

#[test]
fn a_daily_room_that_is_resumed_still_counts() {
    let moves = solution_of(&DailyRoom::plain(crate::testing::TODAY).level());
    let driver =
        calendar("classic").press("Enter").comes_to("Turn 0").press(&moves[..1]).press("q");
    driver.relaunch().press("Enter").press(&moves[1..]).press("Enter").shows("22★");
}

#[test]
fn a_level_that_is_only_named_like_a_daily_room_does_not_count() {
    let driver = Driver::title("classic").paste("Daily 2026-12-21\n######\n#O.~H#\n######");
    let driver = driver.comes_to("Turn 0").press("r q").relaunch().press("Enter r");
    assert!(driver.shows("YOU WIN").store().daily_wins().is_empty());
}

#[test]
fn after_a_hinted_move_and_a_restart_neither_the_banner_nor_the_calendar_has_a_star() {
    let moves = solution_of(&DailyRoom::plain(crate::testing::TODAY).level());
    let driver = calendar("classic").press("Enter").comes_to("Turn 0").press("iii").shows("Hint:");
    let driver = driver.press(&moves[..1]).press("q").relaunch().press("Enter n").press(&moves);
    driver.shows("Won with help").lacks("AT PAR").press("Enter").shows("22✓");
}

#[test]
fn random_rooms_come_first_and_follow_one_another() {
    let driver = Driver::new("classic", |_, _| RandomLevel::new(1)).press("Down Left");
    let driver = driver.comes_to("An easy room").lacks("beast generate").press("Enter");
    let driver = driver.comes_to("Room 1").press("o Down Enter").wait(20_000).shows("another");
    driver.press("Enter").comes_to("Room 2").shows("Turn 0");
}
