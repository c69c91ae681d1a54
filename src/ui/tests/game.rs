use super::*;
use crate::Move;

/// A map on which nothing ever happens.
const ENDLESS: &str = "######\n#O#H.#\n######\n";

#[test]
fn a_replay_ignores_move_keys_then_hands_over() {
    let driver =
        Driver::ambush("W").shows("move keys off").press("d").shows("ignored").shows("Turn 0");
    driver.wait(1000).shows("Your move").lacks("ignored").press("rd").shows("YOU WIN").shows("WRD");
}

#[test]
fn a_paused_replay_steps_seeks_and_can_be_taken_over() {
    let driver = Driver::ambush("WWDW").press("p ]]").wait(5000).shows("Paused 2/4");
    let driver = driver.press("End").shows("aHHHH!").press("Home").shows("Paused 0/4");
    let driver = driver.press("]][ rd").shows("YOU WIN").shows("with help");
    driver.press("Tab p").wait(5000).shows("You died on turn 4");
}

#[test]
fn a_restart_is_live_and_undo_crosses_it() {
    let driver =
        Driver::ambush("WWDW").press("End n").wait(5000).shows("Turn 0").shows("Your move");
    let driver = driver.press("w zz").shows("aHHHH!").press("z").shows("Paused 3/4");
    driver.press("yyy rd").shows("YOU WIN").lacks("with help");
}

#[test]
fn the_speed_keys_double_and_halve() {
    let replay = |keys| {
        Driver::file(&format!("{ENDLESS}999W")).press("p]").press(keys).press("p").wait(2010)
    };
    replay("").shows("Turn 13");
    replay("++").shows("Turn 49");
    replay("-").shows("Turn 7");
}

#[test]
fn a_replay_does_not_make_up_for_lost_time() {
    let mut driver = Driver::file(&format!("{ENDLESS}999W"));
    driver.now += Duration::from_secs(60);
    driver.shows("Turn 1 ");
}

#[test]
fn a_long_seek_shows_its_progress_and_can_be_stopped() {
    let driver = Driver::file(&format!("{ENDLESS}10000000W")).press("End").shows("Seeking");
    assert_eq!(driver.press("p").shows("Paused").app.deadline(), None);
}

#[test]
fn held_keys_do_not_dismiss_a_death() {
    Driver::ambush("").press("wwdw rrwwd Right Enter").wait(5000).shows("You died on turn 4");
}

#[test]
fn effects_end_and_then_nothing_wakes_the_screen() {
    let driver =
        Driver::file("#######\n#O~H#H#\n#######").press("r").shows("▀▄  ▄▀").wait(200).shows("+2");
    assert_eq!(driver.wait(1000).lacks("▀▄  ▄▀").app.deadline(), None);
}

#[test]
fn the_overlay_names_exactly_the_fatal_moves() {
    let driver = Driver::ambush("").press("x").shows("Fatal none");
    driver.press("wwd").shows("Fatal LW ").press("x").lacks("Fatal");
    Driver::file("#####\n#OH.#\n#...#\n#####").press("xw").shows("Fatal ULRW ");
}

#[test]
fn a_recording_holds_the_moves_up_to_this_turn() {
    let driver = Driver::ambush("WWDW").press("p ] rrz ss").shows("ambush-1.toml");
    let saved = memory::level(&driver.store().recordings().unwrap()[0]);
    assert_eq!(saved.moves(), [Move::Wait, Move::Right]);
}

#[test]
fn only_a_win_that_was_all_typed_is_a_best() {
    let driver = Driver::ambush("W").press("End rd");
    assert_eq!(driver.store().best(&ambush("")), None);
    let driver = driver.press("n wrd").shows("Best 3");
    assert_eq!(driver.store().best(&ambush("")), Some(3));
}

#[test]
fn only_a_win_that_beats_an_earlier_one_is_a_new_best() {
    let driver = Driver::file("#####\n#O~H#\n#####").press("wr").shows("WIN").lacks("new best");
    let driver = driver.press("n r").shows("A new best").press("n r").lacks("new best");
    driver.press("n wr").shows("Your best is 1");
}

#[test]
fn a_game_that_cannot_save_says_so_and_goes_on() {
    let driver = Driver::ambush("");
    for folder in ["recordings", "bests"] {
        memory::write(driver.home.join(folder), "in the way");
    }
    driver
        .press("w s")
        .shows("Cannot save")
        .press("Enter rd")
        .shows("This win is not stored")
        .shows("You won");
}

#[test]
fn a_bad_reload_keeps_the_game_and_a_good_one_replaces_it() {
    let driver = Driver::ambush("").press("wr F5").shows("unchanged").shows("Turn 2");
    memory::write(driver.level_file(), "#####\n#O%H#\n#####");
    let driver = driver
        .press("F5")
        .shows("Unknown tile `%`")
        .shows("line 2, column 3")
        .shows("The tiles are");
    let driver = driver.press("Esc d").shows("YOU WIN");
    memory::write(driver.level_file(), "Mended\n#####\n#O~H#\n#####");
    driver.press("? F5").shows("Mended").shows("Turn 2");
}

#[test]
fn pasted_moves_replay_and_other_text_does_nothing() {
    let driver = Driver::ambush("").press("w").paste("quit now");
    let driver = driver.shows("Unknown move `q`").press("Esc").shows("Turn 1");
    let driver = driver.paste("r, d\r").wait(1000).shows("SEEN");
    driver.press("p").shows("Replay 0/3").wait(2000).shows("SEEN");
}

#[test]
fn enter_does_not_redo_typed_moves() {
    Driver::ambush("").press("wwdw zzz Enter").shows("Turn 1");
}

#[test]
fn a_long_win_is_shown_with_counts() {
    Driver::file("#####\n#O~H#\n#####\n300W R").press("End").shows(" 300WR");
}
