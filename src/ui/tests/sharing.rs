use super::*;
use crate::rules::level::Level;

const POST: &str = "try this\r```\rTitle: Ambush\r#####\r#O..#\r#.~.#\r#..H#\r#####\r```";
const PACK: &str =
    "Pack: Cellars\nAuthor: Ann\n\nOne\n#####\n#O~H#\n#####\n\nTwo\n#####\n#H~O#\n#####\n";

impl Driver {
    fn in_home(&self, name: &str) -> String {
        self.home.join(name).to_str().unwrap().to_owned()
    }
}

#[test]
fn a_paste_opens_over_a_game_and_leaves_it_as_it_was() {
    let driver = Driver::builtin("classic", "first-push").press("rr").paste(POST);
    let driver = driver.shows("Ambush").shows("kept in Your levels").paste("Moves: w→↓").wait(2000);
    driver.shows("3 moves").press("Esc").shows("Turn 2");
}

#[test]
fn quitting_gives_the_verdict_of_the_pasted_game() {
    let driver = Driver::builtin("classic", "first-push").paste(POST).press("wrd");
    assert_eq!(driver.app.end().last_game.unwrap().game.score(), 2);
}

#[test]
fn a_dropped_file_opens_over_any_screen_and_loads_into_the_form() {
    let drop = |driver: Driver, contents| {
        let path = driver.in_home("a b.txt");
        memory::write(&path, contents);
        let dropped = format!("'{path}' ");
        assert!(driver.app.is_paste(&dropped));
        driver.paste(&dropped)
    };
    for driver in [Driver::crease("classic"), Driver::title("classic").choose("Arcade")] {
        drop(driver, POST).comes_to("Ambush");
    }
    drop(Driver::form("classic"), "Ann\nBo").shows("2 entrants");
}

#[test]
fn a_paste_that_does_not_open_says_why() {
    let driver = Driver::title("classic").paste("hello").shows("not a level, a code or a pack");
    let driver = driver.press("Esc Enter").paste(&ambush("").to_code()[..30]).shows("damaged");
    driver.press("Esc").paste(&POST.replace('~', "%")).shows("the pasted text, line 6, column 3");
}

#[test]
fn each_copy_opens_as_what_it_was_offered_as() {
    let mut driver = Driver::title("classic").paste(POST).press("wrd c Enter").shows("Copied");
    let mut copies = vec![driver.copied().unwrap()];
    for keys in ["Down Enter", "End Enter Enter", "Down Enter", "Down Enter"] {
        driver = driver.press(keys);
        copies.push(driver.copied().unwrap());
    }
    let moves = |index: usize| copies[index].parse::<Level>().unwrap().moves().len();
    assert_eq!([0, 1, 2, 4].map(moves), [0, 3, 3, 0]);
    assert_eq!(copies[3], "WRD");
    driver.press("Esc").shows("GIF").press("Esc").shows("YOU WIN");
}

#[test]
fn a_copied_pack_has_no_nudge_and_no_solution() {
    let pack = format!("{PACK}Nudge: Push it.\nSolution: L\nL");
    let copied = Driver::title("classic").paste(&pack).press("c End Enter Enter").copied().unwrap();
    assert!(
        copied.contains("Two")
            && !["Nudge", "Solution", "Moves"].iter().any(|it| copied.contains(it))
    );
}

#[test]
fn a_pasted_level_and_a_pasted_pack_are_kept_once_and_listed_by_title() {
    let driver = Driver::title("classic").paste(POST).press("w c End Enter").choose("Keep");
    let driver = driver.shows("Kept");
    let driver = driver.press("Esc Esc Esc").paste(PACK).shows("Cellars, by Ann");
    let driver = driver.press("c End Enter").choose("Keep").relaunch().choose("Your levels");
    assert_eq!(driver.store().kept_levels().unwrap().len(), 2);
    driver.shows("Ambush").lacks(".toml").choose("Cellars").shows("2  Two");
}

#[test]
fn saving_makes_a_folder_and_asks_before_it_replaces_a_file() {
    let driver = Driver::ambush("").press("wrd c End Enter").choose("Save a file");
    let (file, gif) = (driver.in_home("new/win"), driver.in_home("new/ambush.gif"));
    let driver = driver.paste(&file).press("Enter").shows("Make a folder?").press("Enter");
    assert_eq!(memory::level(format!("{file}.toml")), ambush("WRD"));

    let driver = driver.shows("Saved").press("Enter").paste(&file).press("Enter");
    let driver = driver.shows("Replace it?").press("Enter Esc Esc Down Down Enter");
    let folder = driver.in_home("new");
    let driver = driver.paste(&folder).press("Enter").comes_to("Saved");
    assert!(memory::bytes(gif).starts_with(b"GIF89a"));
    driver.press("Esc").shows("YOU WIN");
}

#[test]
fn a_one_file_pack_resumes_and_leads_on() {
    let driver = Driver::title("classic");
    let path = driver.in_home("pack.txt");
    memory::write(&path, PACK);
    // A step into the wall is a turn on which the beast rests.
    let driver = driver.paste(&path).press("Enter u q").relaunch().shows("One, turn 1");
    driver.press("Enter r").shows("YOU WIN").press("Enter").shows("Two");
}

#[test]
fn an_arcade_game_is_shared_when_it_is_over_and_from_its_replay() {
    let driver = arcade::won("classic")
        .wait(3000)
        .press("Esc")
        .wait(1000)
        .press("c")
        .shows("GIF")
        .shows("Result");
    let path = driver.in_home("game.toml");
    let driver = driver.press("Down Enter").paste(&path).press("Enter").shows("Saved");
    driver.relaunch().paste(&path).shows("Replay").press("c").shows("Share Arcade");
}
