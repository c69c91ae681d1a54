use super::*;
use crate::arcade::{Action, Letter, Seat};
use crate::testing::arcade_in;
use crate::tui::ArcadeReplay;

/// The player is walled in, and the beast is far away.
const SAFE: &str = "O  #                              H/####";

fn game(corner: &str) -> Driver {
    Driver::arcade("classic", arcade_in(corner, arcade_rules()))
}

pub fn won(theme: &str) -> Driver {
    let reel = arcade_in("O~H#", Rules { last_level: 1, ..arcade_rules() });
    Driver::arcade(theme, reel).press("Right").wait(2000)
}

fn stored(driver: &Driver) -> Reel {
    driver.store().resume_arcade().unwrap()
}

#[test]
fn the_field_and_the_status_fill_the_usual_window_exactly() {
    let screen = text_of(&game(SAFE).press("Right").wait(1500).frame(WINDOW));
    let rows: Vec<_> = screen.lines().collect();
    assert_eq!([rows[0], rows[22]], ["█".repeat(80).as_str(); 2]);
    assert!(rows[23].starts_with("Beasts 1  Level 1E  Time 0:01  Lives 5  Score 0  Pull off"));
}

#[test]
fn nothing_moves_or_wakes_before_the_first_key_or_in_a_pause() {
    let driver = game(SAFE).wait(5000).shows("Time 0:00").shows("←←");
    assert_eq!(driver.app.deadline(), None);
    let pauses: [fn(Driver) -> Driver; 5] = [
        |driver| driver.press("p"),
        |driver| driver.press("Esc"),
        |driver| driver.press("? Esc"),
        |mut driver| {
            driver.app.on_hidden();
            driver
        },
        |mut driver| {
            assert!(
                text_of(&driver.frame(Rect { height: 23, ..WINDOW }))
                    .contains("needs a window of 80×24")
            );
            driver.press("Right")
        },
    ];
    for pause in pauses {
        let driver = pause(game(SAFE).press("Right").wait(2500)).wait(60_000);
        let driver = driver.shows("Paused").shows("Time 0:02");
        assert_eq!((driver.app.deadline(), stored(&driver).recording().inputs()), (None, 1));
    }
}

#[test]
fn a_stall_gives_the_beasts_no_moves_and_lateness_gives_them_one() {
    let mut driver = game(SAFE).press("Right").wait(500);
    driver.now += Duration::from_secs(60);
    let mut driver = driver.shows("Time 0:00").press("Left Right Left").shows("Time 0:00");
    driver.now += Duration::from_millis(1150);
    let driver = driver.press("Right Left Right p").wait(1000);
    assert_eq!(stored(&driver).game().now(), 100);
}

#[test]
fn a_held_key_does_not_dismiss_a_death() {
    let mut driver = game("OH").press("Right").shows("aHHHH!  4 lives left");
    for _ in 0..100 {
        driver = driver.wait(30).press("Right");
    }
    driver.shows("You are back").wait(300).press("Right").lacks("You are back");
}

#[test]
fn two_who_tap_in_turn_can_start_a_level() {
    let mut driver = game("O~H#O").press("Right");
    for key in ["Up", "w"].repeat(20) {
        driver = driver.wait(70).press(key);
    }
    driver.shows("Level 2E").lacks("first step");
}

#[test]
fn no_letter_quits_or_restarts() {
    let driver = game(SAFE).press("Right").wait(1500).press("qn Esc qn").shows("Time 0:01");
    assert!(driver.app.is_running() && !driver.press("Ctrl-C").app.is_running());
}

#[test]
fn an_unfinished_game_resumes_paused_and_a_new_one_makes_it_a_recording() {
    let driver = game(SAFE).press("Right .").wait(3700).relaunch().shows("Arcade E, level 1");
    let driver =
        driver.press("Enter").wait(9000).shows("Paused").shows("Time 0:03").shows("Pull ON");
    let driver =
        driver.press("Esc").choose_answer(2).shows("Continue").press("Right Enter Up").wait(1000);
    assert_eq!(stored(&driver).recording().setup.letter.name(), "F");
    assert!(driver.store().recordings().unwrap()[0].ends_with("arcade-e-1.toml"));
}

#[test]
fn a_high_score_is_stored_at_once_and_queued_keys_do_not_sign_it() {
    let driver = won("classic").shows("YOU WIN, with 42 points");
    assert_eq!(driver.store().scores(Letter::default()).unwrap()[0].name, "Anonymous");
    assert!(driver.store().unfinished_arcade().is_none());
    let driver = driver.press("Right Enter").shows("YOU WIN").wait(500);
    let driver = driver.press("Enter Enter Esc Enter").shows("What is your name?").wait(500);
    let driver = driver.press("Quinn Enter").shows("1  Quinn").shows("42  ★ won");
    assert_eq!(driver.store().last_name(0).unwrap(), "Quinn");
}

#[test]
fn a_score_opens_its_replay_which_pauses_seeks_and_changes_speed() {
    let driver = game("O~H#/  ##/###H").press("Right").wait(30_000).press("Esc").choose_answer(3);
    let driver = driver.wait(500).press("Enter Enter").shows("Replay 0:00/0:30").shows("Score 0");
    let driver = driver.wait(2700).shows("Replay 0:02").shows("Score 2").press("++").wait(2000);
    let driver =
        driver.shows("0:10/0:30 ×4").press("p").wait(5000).press("Right [").shows("Paused 0:19");
    let driver = driver.press("End").shows("Ended 0:30").press("Home").shows("Score 0");
    assert_eq!(driver.app.deadline(), None);
}

#[test]
fn a_replay_goes_at_the_speed_that_was_asked_for() {
    let mut reel = arcade_in(SAFE, arcade_rules());
    reel.act(Seat::First, Action::Pull);
    reel.wait_until(3000);
    let (home, store) = scratch_store();
    let mut context = Context::new(store, Some("classic".as_ref())).unwrap();
    context.speed = "24".parse().unwrap();
    let (now, replay) = (context.now, Box::new(ArcadeReplay::new(reel, &context)));
    Driver { app: App::new(replay, context), now, home }.wait(2300).shows("Replay 0:08/0:30 ×4");
}

#[test]
fn two_players_each_have_their_keys_and_sign_their_own_score() {
    let driver = game("O~H#/O~S#/####H")
        .shows("«»")
        .press("Right")
        .wait(200)
        .press("d")
        .shows("◄► Lives 5 Score 2  «» Lives 5 Score 6");
    let driver =
        driver.press("Esc").choose_answer(3).shows("player 1").wait(500).press("Ann Enter");
    driver.shows("player 2").wait(500).press("Bo Enter").shows("1  Bo (of two)").shows("2  Ann");
}

#[test]
fn an_egg_ripens_before_it_hatches() {
    let driver = game("O#E#/####").press("Up").wait(24_500).shows("○○").wait(1000).shows("●●");
    driver.wait(15_000).shows("╬╬");
}

#[test]
fn a_custom_letter_is_edited_on_screen_and_kept() {
    let to_l = "Right ".repeat(7);
    let driver = Driver::title("classic").choose("Arcade").press(&to_l).press("Down Down");
    let driver = driver
        .press(&"Left ".repeat(40))
        .press("Right Down Down")
        .press(&"Left ".repeat(20))
        .press("Right");
    let driver =
        driver.relaunch().choose("Arcade").press(&to_l).press("Enter").shows("Beasts 3  Level 1L");
    fs::write(driver.home.path().join("letters.toml"), "[L]\neggs = 99").unwrap();
    driver.relaunch().choose("Arcade").shows("`eggs` must be a whole number").shows("One player");
}

impl Driver {
    fn choose_answer(self, place: usize) -> Self {
        self.press(&"Down ".repeat(place)).press("Enter")
    }
}
