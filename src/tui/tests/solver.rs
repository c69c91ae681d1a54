use super::*;

#[test]
fn hints_keep_to_their_line_and_make_a_win_helped() {
    let driver = Driver::ambush("").press("i").comes_to("wins in 3 moves");
    let driver =
        driver.press("n o").shows("Playing a solution").wait(5000).shows("YOU WIN").shows("helped");
    assert_eq!(driver.store().best(&ambush("")), None);

    let driver =
        Driver::builtin("classic", "first-push").press("i").shows("Hint: right (R)").shows("→→");
    let driver = driver.press("r").lacks("→→").press("i").shows("wins in 7 moves");
    driver.press("rrrrrrr").shows("helped").press("n rrrrrrrr").shows("new best");
}

#[test]
fn a_hint_after_dawdling_does_not_teach_the_dawdling() {
    let driver =
        Driver::builtin("classic", "first-push").press("www i").comes_to("wins in 8 moves");
    driver.press("n i").shows("Hint: right (R). That line wins in 8 moves");
}

#[test]
fn a_solution_that_does_not_win_is_not_followed() {
    let level = ambush("").with_solution(vec![crate::Move::Up; 9]);
    Driver::file(&level.to_toml()).press("i").comes_to("wins in 3 moves");
}

#[test]
fn a_lost_position_says_how_many_turns_to_undo() {
    Driver::ambush("").press("wwdw i").comes_to("This position is lost. Undo");
    Driver::file("#####\n#O#H#\n#####").press("ww o").comes_to("cannot be won");
}

#[test]
fn any_key_stops_a_search_or_a_solution_and_does_nothing_else() {
    let mut driver = Driver::builtin("classic", "field-of-1984").press("d i");
    assert!(text_of(&driver.frame_without_tick(WINDOW)).contains("Searching"));
    driver.press("Esc").lacks("Searching").shows("Turn 1");
    let driver = Driver::builtin("classic", "first-push").press("o").wait(800).press("u");
    driver.wait(5000).shows("Paused 2/8");
}

#[test]
fn eggs_count_down_ripen_and_hatch() {
    let driver = Driver::file("hatch = 12\nmap = '''\n#####\n#O#E#\n#####'''")
        .shows("Hatch in 12")
        .shows("○○");
    driver.press("ww").shows("●●").press(&"w".repeat(10)).shows("╬╬").lacks("Hatch");
}

#[test]
fn a_random_level_is_dealt_from_a_typed_seed_and_can_be_played() {
    let driver = Driver::new("classic", |_, _| RandomLevel::new(1))
        .press("Left Left Down Left Down Right 421 Backspace");
    let driver = driver.comes_to("--seed 42").shows("11x9").shows("--beasts 2").shows("hard");
    driver.press("Enter").shows("Random 42").press("o").wait(20_000).shows("YOU WIN");
}
