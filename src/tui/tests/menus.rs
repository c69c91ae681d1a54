use super::*;

#[test]
fn a_newcomer_wins_and_leaves_without_a_letter_key() {
    let driver = Driver::title("classic").press("Enter Enter").shows("Hold →");
    let driver =
        driver.press(&"Right ".repeat(12)).shows("YOU WIN").press("Enter").shows("Sandwich");
    let driver = driver.press("Esc").shows("★ par").shows("15×11");
    assert!(!driver.press("Esc Esc").app.is_running());
}

#[test]
fn a_pack_plays_in_natural_order_and_past_a_bad_level() {
    let driver =
        Driver::picker("classic", Shelf::Pack("tests/fixtures/pack".into())).lacks("README");
    let driver = driver.press("Enter r Enter").shows("collapse runs of spaces");
    driver.press("Esc").shows("Ambush").shows("Replay 0/1");
}

#[test]
fn the_browser_goes_down_and_comes_back_to_where_it_was() {
    let driver = Driver::picker("classic", Shelf::Folder("tests/fixtures/pack".into()));
    driver.press("Left").shows("format-1/").press("Enter").shows("Nudge").shows("5×3");
}

#[test]
fn the_cursor_stays_put_after_a_dialog() {
    let driver = Driver::title("classic").press("Enter Enter Esc End").shows("40×23");
    driver.press("? Esc").shows("40×23");
}

#[test]
fn a_saved_game_opens_from_the_recordings() {
    let driver = Driver::title("classic").press("Enter Enter rrrrrrrr s Esc Esc ddd Enter");
    driver
        .shows("first-push-1.toml")
        .shows("a win in 8")
        .press("Enter")
        .wait(5000)
        .shows("YOU WIN");
}

#[test]
fn a_bad_theme_of_ones_own_is_reported_and_passed() {
    let (home, store) = scratch_store();
    fs::write(home.path().join("narrow.toml"), "tiles.wall.text = '#'").unwrap();
    let context =
        Context::new(store, Themes::new(Some(home.path()), Some("ascii".as_ref())).unwrap());
    let driver =
        Driver { now: context.now, app: App::new(Box::new(Title::default()), context), home };
    driver.press("t").shows("1 column wide").press("Esc").shows("@@").press("t").shows("◄►");
}

#[test]
fn what_format_1_stored_still_opens() {
    let store = Store::at("tests/fixtures/format-1".into());
    assert_eq!(store.best(&ambush("")), Some(3));
    let path = &store.recordings().unwrap()[0];
    assert_eq!(crate::Level::load(path).unwrap().to_toml(), fs::read_to_string(path).unwrap());
}
