//! Progress and unfinished games.

use super::*;
use crate::Level;
use crate::model::store::{Progress, Unfinished};

fn unfinished_turn(driver: &Driver) -> Option<usize> {
    match driver.store().latest_unfinished()? {
        Unfinished::Level(saved) => Some(saved.history.turn),
        Unfinished::Arcade(_) => None,
    }
}

#[test]
fn a_game_is_stored_within_a_second_even_while_keys_keep_coming() {
    let mut driver = Driver::builtin("classic", "first-push");
    for _ in 0..9 {
        driver = driver.press("w").wait(100);
    }
    assert!(unfinished_turn(&driver).is_some());
    let driver = driver.wait(1000);
    assert_eq!((unfinished_turn(&driver), driver.app.deadline()), (Some(9), None));
}

#[test]
fn continue_brings_back_the_game_with_its_undo_history_and_the_way_on() {
    let driver = Driver::title("classic").lacks("Continue").press("Enter Enter rrr n uu z q");
    let driver = driver.relaunch().shows("First Push, turn 1").press("Enter").shows("Turn 1");
    let driver = driver.press("y").shows("Turn 2").press("zzz").shows("Turn 3");
    let driver = driver.press("rrrrr").shows("AT PAR").press("Enter").shows("Sandwich");
    driver.relaunch().lacks("Continue");
}

#[test]
fn the_list_goes_on_with_a_game_and_a_command_keeps_it_behind_a_new_one() {
    let driver = Driver::title("classic").press("Enter Enter rr Esc").shows("–/8  ►");
    let driver = driver.press("Enter").shows("Turn 2").press("q").relaunch_with(|context| {
        let origin = Origin::Builtin(Builtin::find("first-push").unwrap());
        GameScreen::open(origin, Script::Own, context).unwrap()
    });
    let driver = driver.shows("Turn 0").shows("You left a game here at turn 2").press("u q");
    driver.relaunch().press("Enter").shows("Turn 1").press("zz").shows("Turn 2");
}

#[test]
fn watching_stores_nothing() {
    for script in ["W", "WRD"] {
        let driver = Driver::ambush(script).wait(5000).press("Home ] End z q");
        assert_eq!(unfinished_turn(&driver), None);
        assert_eq!(driver.store().progress(&ambush("")), Progress::NotWon);
    }
}

#[test]
fn watching_the_script_again_leaves_the_unfinished_game() {
    for delay in [0, 1000] {
        let driver =
            Driver::ambush("WRD").press("n uu").wait(delay).press("Tab End").wait(2000).press("q");
        assert!(unfinished_turn(&driver).is_some());
    }
}

#[test]
fn watching_or_pasting_a_win_leaves_the_game_where_the_player_left_it() {
    let watches: [fn(Driver) -> Driver; 2] =
        [|driver| driver.press("o Down Enter"), |driver| driver.paste("6R")];
    for watch in watches {
        let driver = Driver::builtin("classic", "first-push").press("rr q").relaunch();
        let driver = watch(driver.press("Enter")).wait(9000).shows("SEEN").press("q").relaunch();
        let driver = driver.shows("First Push, turn 2").press("Enter").shows("Your move");
        let driver = driver.press("rrrrrr").shows("AT PAR");
        assert_eq!(unfinished_turn(&driver), None);
    }
}

#[test]
fn a_pasted_level_that_was_played_is_among_the_players_own() {
    let paste = |driver: Driver, level: &str| driver.paste(level).comes_to("Turn 0");
    let driver = paste(Driver::title("classic"), "Begun\n######\n#O.~H#\n######").press("r Esc");
    let driver = paste(driver, "Glanced at\n#####\n#H~O#\n#####").press("Esc");
    let driver = paste(driver, &ambush("").to_toml()).press("wrd q").relaunch();
    let driver = driver.choose("Your levels").shows("Ambush").shows("3 ✓").lacks("Glanced");
    driver.choose("Begun").comes_to("goes on from turn 1");
}

#[test]
fn two_windows_on_one_level_keep_each_others_game() {
    let first = Driver::builtin("classic", "first-push");
    let origin = Origin::Builtin(Builtin::find("first-push").unwrap());
    let second = first.beside(|context| GameScreen::open(origin, Script::Own, context).unwrap());
    let first = first.press("rrr").wait(1000);
    let second = second.press("w").wait(1000).shows("Another window's game is kept");
    let first = first.press("r q");
    let _second = second.press("w q");
    first.relaunch().press("Enter").shows("Turn 2").press("zzz").shows("Turn 4");
}

#[test]
fn moves_given_to_a_campaign_level_are_still_help_after_a_resume() {
    let driver = Driver::new("classic", |context, _| {
        let origin = Origin::Builtin(Builtin::find("first-push").unwrap());
        GameScreen::open(origin, Script::Instead(vec![crate::Move::Right; 6]), context).unwrap()
    });
    driver.press("End r q").relaunch().press("Enter r").shows("Won with help");
}

/// A wide map and a long script, which take a dozen slices of work to replay.
fn long_game() -> Driver {
    let wall = "#".repeat(1000);
    let source = format!("{wall}\n#O#H{}\n{wall}\n200000W", &wall[4..]);
    Driver::file(&source).press("End").wait(1)
}

#[test]
fn a_long_game_comes_back_by_itself_and_can_be_left_meanwhile() {
    let driver = long_game().press("w q");
    let driver = driver.relaunch().press("Enter").shows("Seeking").press("w Esc Enter");
    driver.shows("Seeking").wait(1).shows("goes on from turn 200001").shows("Turn 200001");
}

#[test]
fn a_long_way_back_is_gone_in_slices_and_further_undos_add_up() {
    let driver = long_game().press("wn q");
    let driver = driver.relaunch().press("Enter z").shows("/200001").press("zz").shows("/199999");
    assert_eq!(driver.wait(1000).shows("Paused 199999/").app.deadline(), None);
}

#[test]
fn the_list_marks_progress_and_opens_a_best_as_a_recording() {
    let driver =
        Driver::title("classic").press("Enter Enter w rrrrrrrr Enter o Down Enter").wait(9000);
    let driver = driver.press("Esc").shows("9/8").shows("seen, par 7").shows("1 of").shows("0 ★");
    let driver = driver.press("Up b").shows("Replay 0/9").wait(9000).shows("WRRRRRRRR");
    let driver = driver.press("n rrrrrrrr Esc").shows("8/8  ★").shows("1 ★");
    driver.relaunch().press("Enter Enter").shows("Sandwich");
}

#[test]
fn a_pack_in_chapters_has_progress_too() {
    let driver = Driver::new("classic", |context, home| {
        for (chapter, level) in [("2-up-hill", "#O~H#"), ("10-peak", "#H~O#")] {
            let folder = home.join("pack").join(chapter);
            memory::write(folder.join("a.txt"), format!("#####\n{level}\n#####"));
        }
        Picker::new(Collection::Pack(home.join("pack")), context).unwrap()
    });
    let driver = driver.shows("Up hill").shows("Peak").press("Enter r Enter w q");
    let driver = driver.relaunch().shows("a, turn 1").press("Enter l");
    assert_eq!(driver.store().best(&"#####\n#H~O#\n#####".parse::<Level>().unwrap()), Some(2));
}

#[test]
fn bad_stored_files_block_nothing_and_are_not_lost() {
    let driver = Driver::title("classic").press("Enter Enter r q");
    let game = memory::files().list(&driver.home.join("games")).unwrap().files.remove(0);
    memory::write(&game, "format = 9");
    let driver = driver.relaunch().lacks("Continue").press("Enter Enter rr").wait(1000);
    let driver = driver.shows("This game is not stored: this file is in format 9");
    assert_eq!(memory::read(&game), "format = 9");

    memory::write(&game, "");
    let driver = driver.relaunch().shows("was damaged").press("Down").shows("was damaged");
    let _driver = driver.wait(4000).press("Down").lacks("was damaged");
    assert!(memory::exists(game.with_extension("damaged-1")));
}
