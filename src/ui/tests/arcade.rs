use super::*;
use crate::model::store::Table;
use crate::rules::arcade::{Action, Letter, Seat};
use crate::testing::{arcade_in, arcade_with};
use crate::ui::{Arcade, ArcadeReplay};

/// The player is walled in, and the beast is far away.
const SAFE: &str = "O  #                              H/####";

fn game(corner: &str) -> Driver {
    Driver::arcade("classic", arcade_in(corner, arcade_rules()))
}

pub fn won(theme: &str) -> Driver {
    let recorded = arcade_in("O~H#", Rules { last_level: 1, ..arcade_rules() });
    Driver::arcade(theme, recorded).press("Right").wait(6000)
}

/// With a long train and a quick kill.
pub fn cleared(theme: &str) -> Driver {
    let recorded = arcade_in("O~~~S#/ ~H#", arcade_rules());
    Driver::arcade(theme, recorded).press("Right Left Down Right")
}

fn stored(driver: &Driver) -> RecordedGame {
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
fn a_window_of_23_rows_plays_with_the_status_beside_the_field() {
    let (mut driver, low) = (game(SAFE), Rect::new(0, 0, 94, 23));
    driver.frame(low);
    let screen = text_of(&driver.press("Right").wait(1500).frame(low));
    assert_eq!(screen.lines().last(), Some("█".repeat(80).as_str()));
    for figure in ["Beasts 1", "Level 1E", "Time 0:01", "Lives 5", "Score 0", "Esc menu"] {
        assert!(screen.contains(&format!("██ {figure}\n")), "{screen}");
    }
}

#[test]
fn a_crush_and_a_cleared_level_explain_their_points() {
    let driver = cleared("classic").shows("Beast 2, quick kill ×2: 4 points!").lacks("2 crushed");
    let driver = driver.wait(650).shows("2 crushed").lacks("Trains").wait(2000);
    let mut driver = driver.shows("Level 1 of 5 is clear");
    let screen = text_of(&driver.frame(WINDOW)).split_whitespace().collect::<Vec<_>>().join(" ");
    for entry in ["crushed +8", "3 blocks +4", "×2 +2", "level 1 +10", "0:00 +30", "│ Score 54"]
    {
        assert!(screen.contains(entry), "no `{entry}` in {screen}");
    }
    driver.press("Right").shows("is clear").press("Enter").shows("Level 2 of 5. Crush");
}

#[test]
fn the_last_beast_is_announced_for_a_while() {
    game("O~H#H#/######").press("Right").shows("The last beast").wait(4100).lacks("The last beast");
}

#[test]
fn a_push_is_animated_and_a_walk_is_not() {
    let next_frame = |corner| {
        let driver = game(corner).press("Right");
        driver.app.deadline().unwrap() - driver.now
    };
    assert!(next_frame("O~ #HH") < Duration::from_millis(100));
    assert!(next_frame("O  #HH") > Duration::from_millis(500));
}

#[test]
fn a_death_shows_its_killer_where_it_came_from() {
    game("O H").press("Up").wait(1600).shows("aHHHH!").shows("██××├┤");
}

#[test]
fn the_end_offers_another_game_and_after_a_victory_the_next_letter() {
    let signed = || won("classic").press("Enter").wait(500);
    signed().press("Enter").shows("Level 1F").lacks("To beat");
    let again = signed().press("n").shows("Level 1E").shows("To beat 42");
    again.press("Up Esc").choose_answer(3).shows("GAME OVER").wait(500).press("Enter").shows("1E");
}

#[test]
fn the_score_to_beat_is_on_show_until_it_is_beaten() {
    let driver = won("classic").relaunch_with(|context| {
        Lobby::game(arcade_in("O~S#/ ~S#/ ~S#/ ~S#/####H", arcade_rules()), context)
    });
    let driver = driver.press(&"Right Left Down ".repeat(3)).shows("Score 36  To beat 42");
    let driver = driver.press("Right").shows("★ Record").press("Esc").choose_answer(3);
    driver.shows("GAME OVER, with a new record");
}

#[test]
fn the_menu_leads_with_four_difficulties_and_has_the_letters_one_step_further() {
    let driver = Driver::title("classic").choose("Arcade").shows("Easy  Novice  Hard  Advanced");
    let driver = driver.lacks(" ms").press("Right").shows("Arcade H").press("Down Down Enter");
    driver.shows(" ms").press("Right").shows("Arcade I");
}

#[test]
fn a_letter_key_picks_its_letter_unless_the_menu_has_it_bound() {
    let driver = Driver::title("classic").choose("Arcade");
    let driver = driver.press("q").shows("Arcade Q").press("t").shows("Arcade T");
    memory::write(driver.home.join("settings.toml"), "[keys.dials]\nmore = ['L']");
    let driver = driver.relaunch().choose("Arcade");
    driver.press("l").shows("Arcade H").press("L").shows("Arcade L");
}

#[test]
fn a_score_at_another_speed_is_marked_and_the_speed_carries_over() {
    let setup = Setup::new(Letter::default(), arcade_rules(), 7);
    let recorded = arcade_with("O~H#H", Setup { speed: "75".parse().unwrap(), ..setup });
    let driver = Driver::arcade("classic", recorded).press("Right Esc").choose_answer(3);
    let driver = driver.shows("75% speed").wait(500).press("Esc").wait(500).press("Esc");
    let driver = driver.shows("High scores, 75% speed").press("Down Down Down Down Left");
    let driver = driver.press("Up Up Up Up Enter Up").lacks("To beat").wait(1000);
    assert_eq!(stored(&driver).game().setup().speed.to_string(), "50%");
}

#[test]
fn the_daily_field_resumes_and_has_its_own_scores_and_a_result_to_copy() {
    let date = jiff::civil::date(2026, 12, 25);
    let setup = Setup::daily(date).unwrap();
    let driver = Driver::arcade("classic", arcade_with("O~H#H", setup));
    let mut driver = driver.shows("Daily field 2026-12-25").press("Right").wait(700);
    let context =
        Context::new(driver.host.clone(), driver.store(), Some("classic".as_ref())).unwrap();
    driver.app = App::new(Arcade::daily(date, &context).unwrap(), context);
    let driver = driver.comes_to("Paused").press("Esc").choose_answer(3).wait(500).press("Enter");
    let count = |table| driver.store().scores(table).unwrap().len();
    assert_eq!([Table::Daily(date), Table::Letter(setup.letter)].map(count), [1, 0]);

    let driver = driver.wait(500).press("c Enter").shows("Copied");
    let result = "Beast daily field 2026-12-25, letter H\n□□□□□□ 2 points in 0:00\n\
        beast arcade --daily 2026-12-25";
    assert_eq!(driver.copied().as_deref(), Some(result));
    let driver = driver.press("Esc Enter Up").shows("To beat 2").wait(1000);
    assert_eq!(stored(&driver).game().setup(), &setup);
}

#[test]
fn nothing_moves_or_wakes_before_the_first_key_or_in_a_pause() {
    let driver = game(SAFE).wait(5000).shows("Time 0:00").shows("←←");
    assert_eq!(driver.app.deadline(), None);
    let pauses: [fn(Driver) -> Driver; 4] = [
        |driver| driver.press("p"),
        |driver| driver.press("Esc"),
        |driver| driver.press("? Esc"),
        |mut driver| {
            driver.app.handle(Event::FocusLost, driver.now);
            driver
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
    let mut driver = game(&SAFE.replace("H", "HH")).press("Right").wait(500);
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
    for key in ["Up", "w"].repeat(40) {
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
fn an_unfinished_game_resumes_paused_and_ends_for_a_new_one_only_if_the_player_agrees() {
    let driver = game(SAFE).press("Right .").wait(3700).relaunch().shows("Arcade E, level 1");
    let driver =
        driver.press("Enter").wait(9000).shows("Paused").shows("Time 0:03").shows("Pull ON");
    let driver = driver.press("Esc").choose_answer(2).shows("E, level 1").press("Right Enter");
    let driver = driver.shows("Your game at E is unfinished").press("Enter Up").wait(1000);
    assert!(driver.store().recordings().unwrap().is_empty());

    let driver = driver.press("Esc").choose_answer(2).shows("H, level 1");
    let driver = driver.press("Right Enter Down Enter").wait(1000);
    assert!(driver.store().recordings().unwrap()[0].ends_with("arcade-h-1.toml"));
    assert_eq!(stored(&driver).recording().setup.letter.name(), "E");
}

#[test]
fn a_high_score_is_stored_at_once_and_queued_keys_do_not_leave_the_summary() {
    let driver = won("classic").shows("YOU WIN");
    assert_eq!(
        driver.store().scores(Table::Letter(Letter::default())).unwrap()[0].name,
        "Anonymous"
    );
    assert!(driver.store().unfinished_arcade().is_none());
    let driver = driver.press("Quinn Enter Enter Esc").shows("1  Quinn").shows("YOU WIN").wait(500);
    let driver = driver.press("Esc").shows("1  Quinn").shows("42  ★ won");
    assert_eq!(driver.store().last_name(0).unwrap(), "Quinn");
}

#[test]
fn keys_that_were_meant_for_the_game_do_not_sign() {
    let mut driver = game("O~H#H").press("Right Esc").choose_answer(3);
    for _ in 0..20 {
        driver = driver.wait(100).press("w Enter");
    }
    driver.shows("What is your name?  ").wait(500).press("Al Enter").shows("1  Al ");
}

#[test]
fn a_score_opens_its_replay_which_pauses_seeks_and_changes_speed() {
    let driver = game("O~H#/  ##/###H").press("Right").wait(30_000).press("Esc").choose_answer(3);
    let driver = driver.wait(500).press("Enter").wait(500).press("Esc Up Enter");
    let driver = driver.shows("Replay 0:00/0:30").shows("Score 0");
    let driver = driver.wait(2700).shows("Replay 0:02").shows("Score 2").press("++").wait(2000);
    let driver =
        driver.shows("0:10/0:30 ×4").press("p").wait(5000).press("Right [").shows("Paused 0:19");
    let driver = driver.press("End").shows("Ended 0:30").press("Home").shows("Score 0");
    assert_eq!(driver.app.deadline(), None);
}

#[test]
fn a_replay_goes_at_the_speed_that_was_asked_for() {
    let mut recorded = arcade_in(SAFE, arcade_rules());
    recorded.act(Seat::First, Action::Pull);
    recorded.wait_until(3000);
    let home = memory::new_folder();
    memory::write(home.join("settings.toml"), "speed = 24");
    Driver::start(&home, Some("classic"), |context| ArcadeReplay::new(recorded, context))
        .wait(2300)
        .shows("Replay 0:08/0:30 ×4");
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
    driver.shows("player 2").wait(500).press("Bo Enter").shows("1  Bo").shows("2  Ann");
}

#[test]
fn an_egg_ripens_before_it_hatches() {
    let driver = game("O#E#H#/######").press("Up").wait(20_000).shows("○○");
    driver.wait(10_000).shows("●●").wait(15_000).shows("╬╬");
}

#[test]
fn a_custom_letter_is_edited_on_screen_and_kept() {
    let driver = Driver::title("classic").choose("Arcade").press("l Down Down");
    let driver = driver
        .press(&"Left ".repeat(40))
        .press("Right Down Down")
        .press(&"Left ".repeat(20))
        .press("Right");
    let driver = driver.relaunch().choose("Arcade").press("l Enter").shows("Beasts 3  Level 1L");
    memory::write(driver.home.join("letters.toml"), "[L]\neggs = 99");
    driver.relaunch().choose("Arcade").shows("`eggs` must be a whole number").shows("One player");
}

impl Driver {
    fn choose_answer(self, place: usize) -> Self {
        self.press(&"Down ".repeat(place)).press("Enter")
    }
}

#[test]
fn a_score_competes_only_with_those_under_the_same_rules() {
    let own: Letter = "L".parse().unwrap();
    let driver = Driver::title("classic");
    let rules = driver.store().letters().unwrap().rules(own);
    let mut recorded = crate::testing::arcade_with("O~H#/    H", Setup::new(own, rules, 7));
    recorded.act(crate::rules::arcade::Seat::First, "R".parse().unwrap());
    driver.store().finish_arcade(recorded.recording());

    let driver = driver.choose("Arcade").press("l").shows("1  Anonymous").lacks("other rules");
    let driver = driver.press("Down Down Right").shows("High scores, other rules");
    driver.press("Left").shows("1  Anonymous").lacks("other rules");
}

#[test]
fn under_the_status_line_of_tmux_all_the_floor_shows_and_holds_still() {
    let (mut driver, low) = (game("O#H#/ ###"), Rect::new(0, 0, 80, 23));
    for _ in 0..20 {
        driver = driver.press("Down").wait(200);
        let screen = text_of(&driver.frame(low));
        assert!(screen.starts_with(&"█".repeat(80)) && screen.contains("\nBeasts 1"), "{screen}");
    }
    assert!(text_of(&driver.frame(low)).lines().nth(21).unwrap().starts_with("██◄►"));
}

#[test]
fn in_a_small_window_each_player_stays_in_view() {
    for (width, height) in [(79, 24), (80, 22), (60, 18), (30, 8), (12, 4)] {
        let small = Rect::new(0, 0, width, height);
        for (corner, players) in [("O #H#/  ###", 1), ("O #H#/O ###", 2)] {
            let mut driver = game(corner);
            for key in ["s"; 19].into_iter().chain(["d"; 36]) {
                driver = driver.press(key).wait(200);
                let screen = text_of(&driver.frame(small));
                assert!(
                    ["◄►", "«»"][..players]
                        .iter()
                        .all(|tile| { screen.lines().rev().skip(1).any(|row| row.contains(tile)) }),
                    "{screen}"
                );
            }
            let screen = text_of(&driver.frame(small));
            assert!(screen.contains("<<") || screen.contains("^^") || width > 60, "{screen}");
        }
    }
}

#[test]
fn a_score_can_be_read_and_signed_in_a_small_window() {
    for (width, height) in [(80, 23), (60, 18), (30, 8)] {
        let screen = text_of(&won("classic").press("Zoe").frame(Rect::new(0, 0, width, height)));
        assert!(
            screen.lines().any(|row| row.contains("│  Score") && row.contains(" 42 "))
                && screen.contains("name? Zoe"),
            "{screen}"
        );
    }
}
