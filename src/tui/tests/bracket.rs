use super::*;
use crate::bracket::Tournament;
use crate::tui::BracketScreen;

fn four() -> Driver {
    Driver::bracket("classic", "Ann, Bo, Cy, Di")
}

fn file_of(driver: &Driver) -> PathBuf {
    driver.home.path().join("brackets/ann-bo-and-2-more-1.toml")
}

fn stored_winners(path: &std::path::Path) -> String {
    Tournament::load(path).unwrap().bracket.rounds()[1]
        .iter()
        .map(|name| name.unwrap_or("?"))
        .collect()
}

#[test]
fn every_letter_types_itself_and_lines_join_and_split() {
    let driver = Driver::form("classic").press("Qt? Enter Bo Home Backspace").shows("1 Qt?Bo");
    let driver = driver.press("Enter End Enter Tab Quiz Tab q Tab").shows("2 entrants");
    driver.press("Enter").shows("─ Quiz ─").shows("Qt? v Bo");
}

#[test]
fn bad_names_are_explained_and_kept() {
    let driver =
        Driver::form("classic").paste("Ann,,Bo").press("Enter Enter").shows("Name 2 is empty");
    let driver = driver
        .press("Esc")
        .shows("not stored yet")
        .press("Left Left Backspace")
        .shows("2 entrants");
    assert!(!driver.press("Esc Esc").app.is_running());
}

#[test]
fn names_load_from_a_file_after_a_wrong_path() {
    let driver = Driver::form("classic").press("Ann F3");
    let path = driver.home.path().join("names.txt");
    fs::write(&path, "['Bo', 'Doe, C.']").unwrap();
    let driver = driver.paste(path.to_str().unwrap()).press("x Enter").shows("no such file");
    driver.press("Backspace Enter").shows("3 entrants").shows("_Doe, C._");
}

#[test]
fn each_change_is_stored_and_can_be_undone() {
    let driver = four().press("Enter End Enter Right Enter").shows("3 of 3 played");
    assert_eq!(stored_winners(&file_of(&driver)), "AnnDi");
    let driver = driver.press("Left Up Enter").shows("Cy beat Di").shows("2 of 3 played");
    let driver = driver
        .press("x")
        .shows("1 of 3")
        .press("n")
        .shows("1 of 3")
        .press("n")
        .shows("0 of 3")
        .press("zz");
    assert_eq!(stored_winners(&file_of(&driver)), "AnnCy");
}

#[test]
fn the_export_is_the_drawing() {
    let driver = four().press("a s").shows("ann-bo-and-2-more-1.txt");
    let text =
        fs::read_to_string(driver.home.path().join("drawings/ann-bo-and-2-more-1.txt")).unwrap();
    assert_eq!(text, Tournament::load(&file_of(&driver)).unwrap().bracket.to_string());
}

#[test]
fn two_windows_keep_each_others_results() {
    let first = four();
    let path = file_of(&first);
    let second = Driver::new("classic", |_, _| BracketScreen::open(&path).unwrap());
    let first = first.press("Enter");
    let _second = second.press("End Enter");
    assert_eq!(stored_winners(&path), "AnnDi");
    let _first = first.press("z").shows("nothing to undo");
    assert_eq!(stored_winners(&path), "AnnDi");
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_left_alone() {
    let driver = four();
    let path = file_of(&driver);
    fs::write(&path, "entrants = [").unwrap();
    let driver = driver.press("Enter").shows("damaged-1");
    assert_eq!(stored_winners(&path), "Ann?");

    fs::write(&path, "format = 2").unwrap();
    let _driver = driver.press("End Enter").shows("not stored").shows("2 of 3 played");
    assert_eq!(fs::read_to_string(path).unwrap(), "format = 2");
}

#[test]
fn the_view_follows_the_cursor_through_the_largest_bracket() {
    let names: String = (1..=4096).map(|number| format!("東{number}\n")).collect();
    let driver = Driver::bracket("classic", names.trim()).press("End").shows("_東4096_");
    let driver = driver.press("kkkk").lacks("_東4096_").press("Up").shows("_東4095_");
    driver
        .press("a")
        .shows("wins the tournament")
        .lacks("_東4095_")
        .press(&"Left ".repeat(12))
        .shows("Round of 4,096");
}

#[test]
fn the_status_names_the_match_that_keys_act_on() {
    let driver =
        four().press("End Space").shows("1 of 3").shows("beat").press("Home").shows("Ann v Bo");
    driver.press("Enter Right").shows("Final: Ann v");
}
