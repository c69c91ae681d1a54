use jiff::civil::date;

use super::*;
use crate::model::share::Sender;
use crate::rules::level::{Level, Pack, Run, parse_moves, spell};
use crate::search::generator::daily::DailyRoom;

/// A roundabout win of First Push. Nothing else on a screen or in a file spells its start.
const SENT: &str = "LRLRLRRRRRRRRR";
const SITE: &str = "https://example.org/beast/";
const PACK: &str = "Pack: Cellars\n\nOne\n#####\n#O~H#\n#####\n\nTwo\n#####\n#H~O#\n#####\n\nThree\n######\n#H~O #\n######";

fn code(level: Level, moves: &str) -> String {
    let win = Run::replay(level.start(), &parse_moves(moves).unwrap());
    let sender = Sender { name: Some("Ann".to_owned()), site: None };
    sender.challenge(&Pack::of_one(level), &[Some(win)]).unwrap()
}

pub fn received(theme: &str) -> Driver {
    Driver::title(theme).paste(&code(Level::builtin("first-push").unwrap(), SENT))
}

/// She has sent that win.
fn ann() -> Driver {
    Driver::builtin("classic", "first-push").press(&SENT.to_lowercase())
}

/// The player's own moves in the code that was copied last.
fn sent(driver: &Driver) -> Run {
    driver.copied().unwrap().parse::<Level>().unwrap().challenge().unwrap().sender.clone()
}

fn with_site(driver: Driver) -> Driver {
    memory::write(driver.home.join("settings.toml"), format!("site = '{SITE}#daily'"));
    driver.relaunch()
}

#[test]
fn the_challenges_of_version_2_open_for_good() {
    let pasted = Origin::Pasted(memory::read("tests/fixtures/code-2/cellars.txt").into());
    let files = &memory::files();
    let pack = pasted.pack(files).unwrap().unwrap().load(files).unwrap();
    assert_eq!(pack.heading(), "Cellars, by Zoë");
    let expected = "name = 'Café'\nauthor = 'Cy'\nnote = 'Mind the egg.'\nnudge = 'Push.'\n\
        hatch = 7\npar = 1\nmap = '''\n#####\n#O~E#\n#####'''";
    assert_eq!(pack.levels[0].clone().with_challenge(None), expected.parse().unwrap());
    let runs = |level: &Level| {
        let challenge = level.challenge()?.clone();
        let runs = [challenge.sender].into_iter().chain(challenge.answered);
        Some(Vec::from_iter(runs.map(|run| (run.result(), run.player, run.is_helped))))
    };
    let run = |moves, name: &str, is_helped| (moves, Some(name.to_owned()), is_helped);
    assert_eq!(
        pack.levels.iter().map(runs).collect::<Vec<_>>(),
        [
            Some(vec![run(Some(2), "Ann", true)]),
            Some(vec![run(None, "Bo", false), run(Some(1), "Ann", false)]),
            None
        ]
    );
}

#[test]
fn no_key_and_no_file_shows_the_hidden_line() {
    let level = ambush("").with_nudge("Wait for it.".to_owned());
    let hidden = "ULRD";
    assert_eq!(Run::replay(level.start(), &parse_moves(hidden).unwrap()).result(), Some(4));
    let mut driver = Driver::title("classic").paste(&code(level, hidden)).shows("Beat 4 moves");
    let in_share = "c Enter Down Enter End Enter Enter Down Enter Down Enter Down Down Enter c";
    for key in format!("i i i p ] Tab End y Home }} w s {in_share} ? Esc o Esc").split(' ') {
        driver = driver.press(key).wait(1000).lacks(&hidden[..3]).lacks("Turn 0/");
        if let Some(copied) = driver.copied().and_then(|text| text.parse::<Level>().ok()) {
            assert!(copied.challenge().is_none() && copied.solution().is_none());
        }
    }
    let (files, driver) = (memory::files(), driver.shows("Turn 1"));
    for folder in files.list(&driver.home).unwrap().folders {
        for file in files.list(&folder).unwrap().files {
            assert!(!memory::read(&file).contains(&hidden[..3]), "{file:?}");
        }
    }
}

#[test]
fn a_challenge_is_there_after_quitting_even_with_no_move_played() {
    let driver = received("classic").press("q").relaunch().choose("Continue");
    let driver = driver.shows("Beat 14 moves, from Ann").press("r q").relaunch();
    driver.paste("#first-push").shows("Turn 1").shows("Beat 14 moves");
}

#[test]
fn giving_up_is_an_answer_and_a_win_after_it_has_had_help() {
    let driver = received("classic").press("r o Down Enter End").shows("THE GHOST WINS");
    let driver = driver.shows(SENT).press("c");
    let answer = driver.copied().unwrap();
    ann().paste(&answer).shows("gave up").press("End").shows("YOU WIN");
    let driver = driver.press("q").relaunch().choose("Continue").press("rrrrrrr c Enter");
    assert!(sent(&driver).is_helped);
    driver.press("c Enter").shows("8, helped");
}

#[test]
fn a_win_from_before_the_race_stays_unaided_and_a_line_copied_in_a_pack_does_not() {
    let own = sent(&received("classic").press("lrlrlrlr rrrrrrrr Enter Esc c Enter"));
    assert_eq!((own.result(), own.is_helped), (Some(16), false));

    let first = Driver::title("classic").paste(PACK).press("Enter wr Esc c Enter");
    let second = Driver::title("classic").paste(&first.copied().unwrap());
    let results = second.press("Enter o Down Enter Esc wr Esc c Enter").copied().unwrap();
    let (results, files) = (Origin::Pasted(results.into()), &memory::files());
    let pack = results.pack(files).unwrap().unwrap().load(files).unwrap();
    assert!(pack.levels[0].challenge().unwrap().sender.is_helped);
}

#[test]
fn a_won_challenge_is_kept_until_its_race() {
    let driver = received("classic").press("rrrrrrrr q").relaunch().choose("Continue");
    let driver = driver.shows("You beat 14").press("Enter End").shows("YOU WIN BY 6");
    driver.press("q").relaunch().lacks("Continue");
}

#[test]
fn an_answer_is_a_challenge_for_anyone_but_the_player_whom_it_replies_to() {
    let answer = received("classic").press("wrrrrrrrr Enter c").copied().unwrap();
    let third = Driver::title("classic").paste(&answer).shows("Beat 9 moves").lacks("The race");
    third.press("rrrrrrrr Enter End").shows("YOU WIN BY 1");
    ann().paste(&answer).shows("The race");
}

#[test]
fn a_challenge_brings_its_par_even_to_a_level_that_is_kept_without_one() {
    let code = code(format!("{}par = 3", ambush("").to_toml()).parse().unwrap(), "ULRD");
    Driver::title("classic").paste(&code).shows("Par 3");
    let driver = Driver::title("classic");
    driver.store().keep_level("Ambush", &ambush("").to_toml()).unwrap();
    driver.paste(&code).shows("Par 3").lacks("proved");
}

#[test]
fn a_pack_travels_with_its_title_and_its_results_come_back() {
    let first = Driver::title("classic").paste(PACK).press("Enter wr Enter wl Enter wl Esc");
    let first = first.press("c").shows("Beat me on 3 levels").press("Enter");
    let second = Driver::title("classic").paste(&first.copied().unwrap()).shows("beat 2");
    let second = second.press("Enter r Enter End Enter Enter w q").relaunch().choose("Continue");
    let second = second.shows("Two").shows("Beat 2 moves").press("l").shows("You matched 2");
    let second = second.relaunch().choose("Your levels").choose("Cellars").shows("1 v 2");
    let results = second.press("c Enter").copied().unwrap();
    assert!(results.starts_with("I won 1, tied 1 and lost 0."), "{results}");

    let first = first.press("Esc").paste(&results).shows("You won 0, tied 1, lost 1");
    let first = first.press("Home Enter").shows("The race").press("Esc Esc");
    Driver::title("classic").paste(&results).shows("beat 1").press("Enter").lacks("The race");
    // The level that was not played comes back without the moves that are still hidden.
    first.press("End Enter").lacks("The race").lacks("Beat");
}

#[test]
fn the_editor_sends_its_solution_as_the_moves_to_beat_and_its_maker_sees_the_race() {
    let level = ambush("").with_solution(parse_moves("WRD").unwrap());
    let driver = Driver::editor(&level.to_toml()).press("c").shows("Beat 3 moves").press("Enter");
    let friend = Driver::title("classic").paste(&driver.copied().unwrap());
    let answer = friend.shows("Beat 3 moves").lacks("WRD").press("wrd Enter c").copied().unwrap();
    driver.relaunch().paste(&answer).shows("The race");
}

#[test]
fn with_a_site_share_gives_links_and_they_open() {
    let driver = with_site(Driver::title("classic")).paste(&format!("{SITE}#first-push."));
    let link = driver.press("rrrrrrrr c Enter").copied().unwrap();
    assert!(link.starts_with(&format!("Beat 8 moves! {SITE}#beast2:")), "{link}");
    let driver = Driver::crease("classic").paste(&link).shows("Beat 8 moves");
    let driver = driver.paste(&link[..link.len() - 20]).shows("damaged").press("Esc");
    let driver = driver.paste(&format!("{SITE}#dai")).shows("link is damaged").press("Esc");
    driver.paste(&format!("{SITE}#daily/2026-12-21")).comes_to("Daily 2026-12-21");
}

#[test]
fn a_challenge_on_a_daily_room_counts_as_that_room_and_its_result_ends_with_a_link() {
    let level = DailyRoom::plain(date(2026, 12, 21)).level();
    let win = spell(level.solution().unwrap().iter().copied());
    let driver = with_site(Driver::title("classic")).paste(&code(level, &win));
    let driver = driver.comes_to("from Ann").press(&win.to_lowercase()).press("c Enter");
    let result = driver.copied().unwrap();
    assert!(result.contains("no help") && result.ends_with("/beast/#daily/2026-12-21"), "{result}");
}
