use super::*;
use crate::rules::crease::Strip;

fn typed(strip: &str) -> Driver {
    Driver::crease("classic").paste(strip).press("Enter")
}

#[test]
fn the_preview_shows_a_fold_before_it_is_made() {
    let driver = typed("0 1 2 3 4 5 6 7")
        .press("Left")
        .shows("=  5  5  5  6  7")
        .shows("Best possible 7560");
    let driver = driver.press("Space").shows("=  6  4  0  6  7").press("Enter").shows("Folds 3*");
    driver.press("z").shows("=  6  4  0  6  7").lacks("Folds");
}

#[test]
fn the_line_stays_inside_the_strip() {
    typed("1 2 3").press("Left Left").shows("=  3  3").press("Right Right Right").shows("=  5  1");
}

#[test]
fn the_reward_is_judged_against_the_best() {
    let driver = typed("1 2 3").press("Enter Enter").shows("66% of the best");
    driver.press("n + Enter * Enter").shows("THE BEST POSSIBLE");
}

#[test]
fn hints_lead_to_the_best_or_say_that_it_is_gone() {
    typed("0 9 0 3 2 6 1 5").press(&"i Enter ".repeat(7)).shows("The best, with the Sphinx's help");
    typed("1 2 3").press("* Enter i").shows("From here 6 is the most");
}

#[test]
fn the_best_line_plays_out_and_leaves_the_players_folds() {
    let show = || typed("0 1 2 3 4 5 6 7").press("Enter o").shows("The way to 7560");
    let ended = show().wait(20_000).shows("The Sphinx's line");
    assert_eq!(ended.app.deadline(), None);
    ended.press("Enter").shows("Folds 4+");
    show().wait(1500).press("Esc").shows("Folds 4+").lacks("The way");
}

/// Makes the best folds of the deal for seed 7.
fn fold_the_best(mut driver: Driver) -> Driver {
    for fold in Strip::deal(7).solve_until(&mut || false).folds() {
        let line = "Left ".repeat(7) + &"Right ".repeat(fold.cells() - 1);
        driver = driver.press(&format!("{line} {} Enter", fold.operator()));
    }
    driver
}

#[test]
fn the_best_unaided_earns_a_star_and_a_longer_deal() {
    let driver = fold_the_best(Driver::crease("classic")).shows("8★").press("d Enter Esc");
    driver.relaunch_with(CreaseScreen::resume).shows("9 digits").shows("8★").shows("Folds 4+");
}

#[test]
fn help_is_remembered_and_earns_no_star() {
    let driver = Driver::crease("classic").press("o Esc Esc").relaunch_with(CreaseScreen::resume);
    fold_the_best(driver).shows("have 0, from 1 deal").press("d").shows("8 digits").lacks("8★");
}

#[test]
fn a_puzzle_and_record_stored_in_format_2_open() {
    let driver = Driver::title("classic");
    memory::copy("tests/fixtures/format-2/crease.toml", driver.home.join("crease.toml"));
    let driver = driver.relaunch_with(CreaseScreen::resume).shows("10 digits, deal 194514816");
    let driver = driver.shows("Folds 3+ 2*").shows("8★  9★  [10]");
    driver.press(&"Enter ".repeat(9)).shows("have 2, from 4 deals");
}

#[test]
fn earlier_puzzles_stored_in_format_3_open() {
    let driver = Driver::title("classic");
    memory::copy("tests/fixtures/format-3/crease.toml", driver.home.join("crease.toml"));
    let driver = driver.relaunch_with(CreaseScreen::resume).shows("Best possible 20");
    driver.press("Tab").shows("10 digits, deal 194514816").shows("Folds 3+ 2*");
}

#[test]
fn a_puzzle_that_was_left_for_a_new_one_is_kept() {
    let driver = typed("1 2 3").paste("4 5").press("Enter d Esc");
    let driver = driver.relaunch_with(CreaseScreen::resume).shows("8 digits");
    let driver = driver.shows("Tab earlier").press("Tab").shows("Best possible 20");
    driver.press("Tab").shows("Best possible 9").press("Tab").shows("8 digits");
}

#[test]
fn two_windows_keep_each_others_puzzle() {
    let first = Driver::crease("classic");
    let second = first.beside(CreaseScreen::resume).paste("4 5").press("Enter").wait(1000);
    let first = first.press("Enter").wait(1000);
    let _second = second.press("* Enter z Esc");
    let driver = first.relaunch_with(CreaseScreen::resume).shows("Best possible 20");
    driver.press("Tab").shows("deal 7").shows("Folds 4+");
}

#[test]
fn a_bad_strip_is_explained_and_kept() {
    let driver =
        Driver::crease("classic").press("e 4 Space q5 Enter").shows("`q5` is not a whole number");
    driver.press("Left Backspace Enter").shows("Best possible 20");
}

#[test]
fn the_largest_strip_shows_the_part_around_the_line() {
    let mut driver =
        typed(&format!("{} ", "9".repeat(100)).repeat(64)).shows("9.99e99").shows("29…");
    for width in 0..40 {
        assert_eq!(driver.frame(Rect::new(0, 0, width, 9)).area.width, width);
    }
    driver.press("o").wait(30_000).shows("9.99e6399");
}
