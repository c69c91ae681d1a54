//! Par, chapters and the finale.

use super::*;
use crate::model::store::{Credit, Progress};
use crate::rules::level::spell;

fn solution(name: &str) -> String {
    let level = Builtin::find(name).unwrap().load().unwrap();
    spell(level.solution().unwrap().iter().copied()).to_lowercase()
}

fn in_campaign(name: &str) -> Driver {
    let builtin = Builtin::find(name).unwrap();
    Driver::new("pixel", |context, _| {
        let session = Session::new(
            builtin.load().unwrap(),
            Origin::Builtin(builtin),
            Script::Own,
            &context.store,
        );
        GameScreen::new(session.followed_by(builtin.following().map(Origin::Builtin)), context)
    })
}

fn progress(driver: &Driver, name: &str) -> Progress {
    driver.store().progress(&Builtin::find(name).unwrap().load().unwrap())
}

pub fn chapter_card(theme: &str) -> Driver {
    in_campaign("clean-sweep").in_theme(theme).press(&solution("clean-sweep")).press("Enter")
}

pub fn finale(theme: &str) -> Driver {
    let last = Builtin::all().pop().unwrap().name;
    let driver = in_campaign(last).in_theme(theme);
    let first = Builtin::all()[0].load().unwrap();
    let win = first.clone().with_moves(first.solution().unwrap().to_vec());
    driver.store().offer_win(&win, Credit::Own).unwrap();
    driver.press(&solution(last)).press("Enter")
}

#[test]
fn par_is_told_from_a_plain_win() {
    let driver =
        in_campaign("first-push").press("w rrrrrrrr").lacks("AT PAR").shows("8 would earn a ★");
    driver.press("n rrrrrrrr").shows("★ YOU WIN AT PAR ★");
}

#[test]
fn finishing_your_turn_is_the_players_own_win() {
    let driver = in_campaign("your-turn").press("End lll");
    assert_eq!(progress(&driver, "your-turn"), Progress::Best(15));
}

#[test]
fn a_card_follows_the_last_level_of_a_chapter() {
    let driver = chapter_card("pixel").shows("FIRST STEPS").shows("1 of 5 won · 1 ★ at par");
    driver.press("Right").shows("Next: How beasts think").press("Enter").shows("Level 6");
}

#[test]
fn a_solution_is_asked_about_and_only_seen() {
    let driver =
        in_campaign("first-push").press("o").shows("Give it away?").press("Enter").wait(9000);
    let driver = driver.shows("Turn 0").press("o Down Enter").wait(9000).shows("SEEN, NOT YET WON");
    assert_eq!(progress(&driver, "first-push"), Progress::Seen);
    let driver = driver.press("z r").shows("Won with help");
    assert_eq!(progress(&driver, "first-push"), Progress::Helped);
}

#[test]
fn the_finale_replays_the_players_wins_and_then_rests() {
    let driver = finale("pixel").shows("First Push, as you won it in 8 moves").wait(3000);
    let driver = driver.shows("Parterre, as you won it").wait(60_000).shows("Thank you");
    assert_eq!(driver.app.deadline(), None);
    driver.shows("2 of ").press("n").shows("First Push");
}

#[test]
fn the_last_level_left_to_win_leads_to_the_finale_too() {
    let driver = in_campaign("first-push");
    for level in Builtin::all().into_iter().skip(1).map(|builtin| builtin.load().unwrap()) {
        let win = level.clone().with_moves(level.solution().unwrap().to_vec());
        driver.store().offer_win(&win, Credit::Helped).unwrap();
    }
    driver.press("rrrrrrrr Enter").shows("EVERY BEAST IS CRUSHED");
}

#[test]
fn a_wide_window_has_the_list_in_columns_and_the_arrows_go_by_chapters() {
    let (mut driver, wide) = (Driver::title("pixel").press("Enter"), Rect::new(0, 0, 200, 55));
    let screen = text_of(&driver.frame(wide));
    assert!(screen.contains("First Push") && screen.contains("Parterre"));
    driver.press("Right Right Left Enter").shows("Level 6");
}
