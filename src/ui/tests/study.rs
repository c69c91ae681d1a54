//! The timeline, two lines of moves, and files that change.

use super::*;

/// A step right crushes one beast, and a step down another.
const TWO_CRUSHES: &str = "#########\n#O~H#H#H#\n#~#######\n#H#######\n#########\n";

fn row_of(driver: &mut Driver, y: usize) -> String {
    text_of(&driver.frame(WINDOW)).lines().nth(y).unwrap().to_owned()
}

#[test]
fn a_full_field_keeps_its_bottom_wall_and_has_its_timeline_in_the_status_bar() {
    let level = crate::Level::builtin("field-of-1984").unwrap();
    let recording = level.clone().with_moves(level.solution().unwrap().to_vec());
    let mut driver = Driver::file(&recording.to_toml()).press("p").shows("Paused").shows("Beasts");
    assert_eq!(row_of(&mut driver, 22), "█".repeat(80));
    let row = row_of(&mut driver, 23);
    assert_eq!((row.matches('*').count(), row.matches('★').count()), (3, 1), "{row}");
}

#[test]
fn keys_go_to_a_turn_and_between_crushes() {
    let driver = Driver::file(&format!("{TWO_CRUSHES}WRLWWDWW")).press("}").shows("Paused 2/8");
    let driver = driver.press("}").shows("Paused 6/8").press("}").shows("no later crush");
    let driver = driver.press("{").shows("Paused 2/8").press("g 9 Enter").shows("from 0 to 8");
    let driver = driver.press("Backspace 7 Enter").shows("Paused 7/8");
    let driver = driver.press("g 0 Enter").shows("Paused 0/8");
    driver.press("g").paste("3\r").press("Enter").shows("Paused 3/8");
}

#[test]
fn one_key_goes_to_the_last_turn_from_which_a_win_is_found() {
    let driver = Driver::file(&ambush("WWWWWW").to_toml()).press("End <");
    let mut driver = driver.comes_to("last turn from which a win was found");
    let turn: usize = row_of(&mut driver, 23).split("Turn ").nth(1).unwrap()[..1].parse().unwrap();
    let level = memory::level(driver.level_file());
    let can_win = |turn: usize| {
        let mut game = level.start();
        game.play_all(&level.moves()[..turn]);
        crate::solve(&game, Duration::from_secs(30)).moves().is_some()
    };
    assert!(can_win(turn) && !can_win(turn + 1), "{turn}");
}

#[test]
fn after_a_branch_both_lines_stay_at_hand() {
    let driver = Driver::ambush("WWDW").press("p ] rd").shows("YOU WIN").shows("Yours");
    let driver = driver.press("p").shows("Replay 0/3").wait(5000).shows("YOU WIN");
    let driver = driver.press("Tab").shows("Theirs").shows("Paused 3/4");
    let driver =
        driver.shows("Yours wins in 3 moves; theirs dies on turn 4. They part after turn 1.");
    let driver = driver.press("Home ]]]]").shows("aHHHH!").press("Tab").shows("YOU WIN");
    driver.press("[[[ ]]]").shows("YOU WIN");
}

#[test]
fn going_back_to_their_line_and_on_along_it_does_not_lose_yours() {
    let driver = Driver::ambush("WWDW").press("p ] r z ]]]").shows("aHHHH!");
    driver.press("Tab").shows("Yours").shows("Turn 2").press("d").shows("YOU WIN");
}

#[test]
fn a_changed_map_gets_the_moves_so_far() {
    let driver = Driver::file("########\n#O~...H#\n########").press("rr");
    memory::write(driver.level_file(), "#######\n#O~.H##\n#######");
    driver.press("F5").shows("YOU WIN").press("z").shows("Turn 1");
}

#[test]
fn one_key_opens_the_editor_and_its_save_reaches_the_game() {
    let driver = Driver::file("#######\n#O~.#H#\n#.....#\n#######").press("d F4").shows("Playable");
    driver.press("3 Space s Esc").shows("Beasts 2").shows("Turn 1");
}
