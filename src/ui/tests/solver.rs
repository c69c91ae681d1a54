use super::*;

#[test]
fn help_comes_as_a_nudge_then_a_cell_then_a_move_and_only_a_move_makes_a_win_helped() {
    let driver = Driver::builtin("classic", "first-push").press("i").shows("again for more");
    let driver = driver
        .press("i")
        .shows("In 8 moves a beast can be crushed")
        .press("rrrrrrrr")
        .shows("AT PAR");
    let driver = driver.press("n i").shows("Hint: right (R)").press("r").lacks("Hint").press("i");
    driver.shows("wins in 8 moves, with 7 to go").press("rrrrrrr").shows("with help");
}

#[test]
fn a_level_with_no_solution_is_searched() {
    let driver =
        Driver::ambush("").press("i").comes_to("can be crushed").press("i").shows("wins in 3");
    let driver = driver.press("o Down Enter").shows("Playing a solution").wait(5000).shows("SEEN");
    assert_eq!(driver.store().best(&ambush("")), None);
}

#[test]
fn a_player_who_has_strayed_hears_of_par_first() {
    let driver = Driver::builtin("classic", "first-push").press("rr ww ii");
    let driver = driver.comes_to("Par (8) needs 2 undos with Z. Or press I for a win in 10");
    driver
        .press("ii")
        .shows("wins in 10 moves, with 6")
        .press("zz i")
        .shows("wins in 8 moves, with 6");
}

#[test]
fn a_solution_that_does_not_win_is_not_followed() {
    let level = ambush("").with_solution(vec![crate::Move::Up; 9]);
    Driver::file(&level.to_toml()).press("i").comes_to("In 3 moves");
}

#[test]
fn a_lost_position_says_how_many_turns_to_undo() {
    Driver::ambush("").press("wwdw i").comes_to("This position is lost. Undo");
    Driver::file("#####\n#O#H#\n#####").press("ww o Down Enter").comes_to("cannot be won");
}

#[test]
fn a_hint_after_a_death_says_only_how_far_to_undo() {
    let level = ambush("").with_nudge("Crush it in the corner.".to_owned());
    let driver = Driver::file(&level.to_toml()).press("wwdw i").comes_to("This position is lost");
    driver.lacks("corner").press("z i").shows("corner");
}

#[test]
fn any_key_stops_a_search_or_a_solution_and_does_nothing_else() {
    let mut driver = Driver::builtin("classic", "field-of-1984").press("d ii");
    assert!(text_of(&driver.frame_without_tick(WINDOW)).contains("Searching"));
    driver.press("Esc").lacks("Searching").shows("Turn 1");
    let driver =
        Driver::builtin("classic", "first-push").press("o Down Enter").wait(800).press("u");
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
        .press("Right Down Right Down Left Left Down Left 421 Backspace");
    let driver = driver.comes_to("A hard field of 11 × 9, with 2");
    let driver = driver.press("Enter").comes_to("Random 42").lacks("Par").press("o Down Enter");
    driver.comes_to("Playing a solution").wait(20_000).shows("SEEN");
}
