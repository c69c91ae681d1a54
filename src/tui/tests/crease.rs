use super::*;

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
fn the_best_line_plays_out_and_any_key_stops_it() {
    let show = || typed("0 1 2 3 4 5 6 7").press("Enter o").shows("The way to 7560");
    assert_eq!(show().wait(20_000).shows("The best").app.deadline(), None);
    assert_eq!(show().wait(1500).press("Esc").shows("Folds").lacks("The way").app.deadline(), None);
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
