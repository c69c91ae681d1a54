use super::*;
use crate::Level;
use crate::rules::level::{Pack, Sketch};
use crate::rules::sim::Tile;
use crate::ui::event::{Button, Gesture};
use crate::ui::keys::InEditor;

const ROOM: &str = "#######\n#O    #\n#     #\n#     #\n#    H#\n#######\n";

fn on_disk(driver: &Driver) -> String {
    memory::read(driver.level_file())
}

fn saved(driver: Driver) -> Level {
    on_disk(&driver.press("s").shows("Saved")).parse().unwrap()
}

fn map_of(driver: Driver) -> String {
    saved(driver).start().rows().collect::<Vec<_>>()[1..5].join("")
}

#[test]
fn shapes_take_a_key_at_each_end_and_one_undo() {
    let driver = Driver::editor(ROOM).press("2 Tab Tab Left Up Space Right Right Down Down Space");
    let driver = driver.press("Tab 1 Space Up Left Space z");
    assert_eq!(map_of(driver), "#O    ## ~~~ ## ~ ~ ## ~~~H#");
}

#[test]
fn the_mouse_picks_paints_and_erases() {
    let mut driver = Driver::editor(ROOM);
    let (block, line) = (driver.find("block"), driver.find("Line"));
    let cell = |x: u16, y: u16| Position::new(12 + 4 * x, 6 + 2 * y);
    let left = Gesture::Press(Button::Left);
    let driver = driver
        .mouse(&[
            (left, block),
            (left, cell(2, 1)),
            (Gesture::Drag, cell(9, 1)),
            (Gesture::Release, cell(9, 1)),
        ])
        .mouse(&[
            (left, line),
            (left, cell(1, 2)),
            (Gesture::Drag, cell(5, 2)),
            (Gesture::Drag, cell(3, 4)),
        ])
        .mouse(&[(Gesture::Release, cell(3, 4)), (Gesture::Press(Button::Right), cell(4, 1))])
        .mouse(&[(Gesture::Release, cell(4, 1))]);
    assert_eq!(map_of(driver), "#O~~ ~##~    ## ~   ##  ~ H#");
}

#[test]
fn a_faulty_map_opens_at_its_fault_and_is_mended_there() {
    let driver = Driver::editor("#####\n#O%H#\n#####").shows("`%` is not a tile").shows("??");
    let driver = driver.press("p").shows("Not playable yet").press("2 Space").shows("Playable");
    assert_eq!(on_disk(&driver.press("s")), "5 3\n#####\n#O~H#\n#####\n");
}

#[test]
fn a_play_test_stores_nothing_and_its_win_is_par_until_the_solver_does_better() {
    let driver = Driver::editor(&ambush("").to_toml()).press("p uw rd").shows("YOU WIN").wait(2000);
    let driver = driver.press("F5").shows("Your win in 4 moves is now par");
    assert!(driver.store().latest_unfinished().is_none());
    assert_eq!(driver.store().best(&ambush("")), None);
    let driver =
        driver.press("o").comes_to("Par is 3, proved").press("m w Esc").shows("opens with 1 move");
    let saved = saved(driver);
    assert_eq!((saved.par(), saved.moves().len()), (Some(3), 1));
}

#[test]
fn a_stated_par_is_saved_until_the_map_changes_or_the_solver_disproves_it() {
    let editor = |par| Driver::editor(&format!("{}par = {par}", ambush("").to_toml()));
    let kept = saved(editor(3).press("o").comes_to("Par is 3, proved").press("m w Esc"));
    assert_eq!((kept.par(), kept.solution()), (Some(3), None));
    assert_eq!(saved(editor(3).shows("par 3").press("Down Space").lacks("par 3")).par(), None);
    assert_eq!(saved(editor(2).press("o").comes_to("Par is 3, proved")).par(), Some(3));
}

#[test]
fn a_solution_that_stopped_winning_is_dropped_only_when_the_author_agrees() {
    let driver = Driver::editor(&(ambush("").to_toml() + "solution = 'WRD'")).shows("par 3");
    let driver = driver.press("Down Space q Enter").shows("saving would remove it").press("Enter");
    assert!(on_disk(&driver).contains("solution") && driver.app.is_running());
    let driver = driver.press("s Down Enter").shows("Saved");
    assert!(!on_disk(&driver).contains("solution"));
    driver.press("n ! Enter s").lacks("Before saving");
}

#[test]
fn saving_asks_before_it_erases_prose_or_what_it_could_not_read() {
    let code = memory::read("tests/fixtures/code-1/hatchery.txt");
    let code = code.split_whitespace().find(|word| word.starts_with("beast1:")).unwrap();
    for (source, words) in [
        (format!("Dear Ann, try this:\n{code}\nLove, Bo"), "\"Dear Ann, try this:\""),
        (format!("map = {:?}", ROOM.replace('H', "%")), "could not be read"),
    ] {
        let driver = Driver::editor(&source).press("n ! Enter s").shows(words);
        assert_eq!(on_disk(&driver), source);
        driver.press("Down Enter").shows("Saved").press("n ! Enter s").lacks("Before saving");
    }
}

/// Another window on the same file, with the same stored files.
fn second_editor(first: &Driver) -> Driver {
    first.beside(|context| Editor::open(&Origin::File(first.level_file()), context).unwrap())
}

#[test]
fn two_editors_on_one_file_each_keep_their_own_draft() {
    for ending in ["s", "q End Enter", "z", "q Down Enter"] {
        let first = Driver::editor(ROOM).press("n Mine Enter").wait(1000);
        let second = second_editor(&first).shows("Another window").lacks("Mine");
        let second = second.press("n Yours Enter").wait(1000);
        assert_eq!(first.store().drafts().count(), 2);
        drop(second.press(ending).wait(1000));

        let titles: Vec<_> = first.store().drafts().filter_map(|(_, it)| it.title()).collect();
        assert!(titles.contains(&"Mine".to_owned()), "{ending}");
        assert_eq!(titles.len(), 1 + usize::from(ending == "q Down Enter"));
    }
}

#[test]
fn a_save_from_another_window_is_noticed_even_while_a_question_is_open() {
    let first = Driver::editor(&format!("; mine\n{ROOM}")).press("Space s").shows("has comments");
    second_editor(&first).press("n Yours Enter s Down Enter").shows("Saved");
    assert!(on_disk(&first.press("Down Enter").shows("changed on disk")).contains("Yours"));
}

#[test]
fn the_size_and_the_words_are_set_in_forms() {
    let driver =
        Driver::editor(&ambush("").to_toml()).press("r 2x9 Enter").shows("from 3 to 1,000");
    let driver = driver
        .press("Esc r 4x4 Enter")
        .shows("cut off 1 piece")
        .press("z r 8x6 Enter n !quiet Tab Hush Tab Tab Tab x Enter")
        .shows("whole number");
    let saved = saved(driver.press("Backspace Enter"));
    assert_eq!((saved.name(), saved.note()), (Some("Ambush!quiet"), Some("Hush")));
    assert_eq!(saved.start().rows().nth(3).unwrap(), "#  H   #");
}

#[test]
fn saving_warns_of_what_it_would_lose() {
    let source = format!("; mine\n{ROOM}");
    let driver = Driver::editor(&source).press("n Tab Tab Tab Me Enter s");
    let copy = driver.level_file().with_extension("toml");
    let driver =
        driver.shows("has comments").press("Enter").paste(copy.to_str().unwrap()).press("Enter");
    assert_eq!(on_disk(&driver), source);

    memory::write(&copy, "changed");
    let driver = driver.press("Space s").shows("changed on disk").press("Esc");
    assert_eq!(memory::read(&copy), "changed");
    let _driver = driver.press("s Down Enter").shows("Saved");
    assert_eq!(memory::level(copy).author(), Some("Me"));
}

#[test]
fn a_draft_that_cannot_be_stored_keeps_the_editor_open() {
    let driver = Driver::editor(ROOM);
    memory::write(driver.home.join("drafts"), "in the way");
    let driver = driver.press("Space").wait(1000).shows("is not stored");
    assert_eq!(driver.app.deadline(), None);
    assert!(driver.press("q Down Enter").shows("Cannot save").app.is_running());
}

#[test]
fn leaving_asks_even_from_a_play_test_and_a_draft_comes_back() {
    let driver = Driver::editor(ROOM).press("Space p q").shows("Unsaved work").press("Down Enter");
    assert!(!driver.app.is_running());
    assert_eq!(on_disk(&driver), ROOM);

    memory::write(driver.level_file(), format!("Other\n{ROOM}"));
    let driver =
        driver.relaunch().choose("Editor").choose("level.txt").shows("unsaved work is back");
    let driver = driver.press("s").shows("changed on disk").press("Esc Esc End Enter");
    assert_eq!(driver.store().drafts().count(), 0);
}

#[test]
fn a_selection_shows_its_keys_and_is_copied_and_turned_by_them() {
    let driver = Driver::editor(ROOM).lacks("rotate").press("Home PgUp Down Space Down 2 Space");
    let driver = driver.press("v Up c").shows("rotate").press("End e Esc").lacks("rotate");
    assert_eq!(map_of(driver), "#O    ###  ~###~    ##    H#");
}

#[test]
fn dragging_a_selection_is_one_change() {
    let mut driver = Driver::editor(ROOM).press("Shift-Tab");
    driver.frame(WINDOW);
    let cell = |x: u16, y: u16| Position::new(12 + 4 * x, 6 + 2 * y);
    let drag = |from, through, to| {
        let press = Gesture::Press(Button::Left);
        [(press, from), (Gesture::Drag, through), (Gesture::Drag, to), (Gesture::Release, to)]
    };
    let driver = driver
        .mouse(&drag(cell(1, 1), cell(1, 1), cell(2, 1)))
        .mouse(&drag(cell(1, 1), cell(4, 4), cell(2, 2)))
        .mouse(&drag(cell(2, 2), cell(3, 2), cell(3, 3)));
    assert_eq!(map_of(driver.press("z")), "#     ## O   ##     ##    H#");
}

#[test]
fn the_quiet_search_reports_without_changing_the_level_and_then_sleeps() {
    let source = ambush("").to_toml() + "solution = 'UWRD'";
    let driver = Driver::editor(&source).shows("par 4");
    assert_eq!(driver.app.deadline(), None);
    let driver = driver.press("Up Left 1 Space").shows("no player").wait(1000).press("z");
    let driver =
        driver.shows("par 4").wait(1000).comes_to("A win in 3 beats par 4").lacks("unsaved");
    assert_eq!(driver.app.deadline(), None);
    let driver = driver.press("o").shows("Par is 3").press("Down Right x Up Right 2 Space");
    driver.shows("does not win").wait(1000).comes_to("cannot be won");
}

#[test]
fn saving_adds_no_step_to_undo() {
    let driver = Driver::editor(&(ambush("").to_toml() + "solution = 'WRD'"));
    let driver = driver.press("Down Space s Down Enter").lacks("unsaved").press("z").shows("par 3");
    assert_eq!(
        saved(driver).to_toml(),
        ambush("").with_solution(ambush("WRD").moves().into()).to_toml()
    );
}

#[test]
fn typing_or_pasting_replaces_a_suggested_path() {
    let driver = Driver::editor(ROOM);
    let path = driver.home.join("other.txt");
    let driver = driver.press("a").paste(path.to_str().unwrap()).press("Enter").shows("Saved");
    assert!(memory::exists(&path));
    driver.press("a q").shows("│ q ");
}

#[test]
fn a_note_keeps_its_lines_in_either_format() {
    let toml = format!("note = \"One.\\n\\nTwo.\"\nmap = '''\n{ROOM}'''");
    let driver = Driver::editor(&toml).press("n").shows("One.↵↵Two.").press("Tab Tab Push Enter s");
    assert!(on_disk(&driver).contains("One.\n\nTwo."));
    let level = memory::level(driver.level_file());
    assert_eq!((level.note(), level.nudge()), (Some("One. Two."), Some("Push")));

    let driver = Driver::editor(&format!("Name\nOne.\nTwo.\n{ROOM}")).press("Space s");
    assert!(on_disk(&driver).starts_with("Name\nOne.\nTwo.\n"));
    driver.shows("Saved");
}

#[test]
fn new_levels_get_the_last_author_until_that_name_is_blanked() {
    let driver = Driver::editor(ROOM).press("n Tab Tab Tab Ann Enter").relaunch_with(Editor::blank);
    let driver = driver.lacks("unsaved").press("n").shows("Ann").press("Tab Tab Tab Ctrl-U Enter");
    driver.relaunch_with(Editor::blank).press("n").lacks("Ann");
}

fn names(driver: &Driver) -> Vec<String> {
    let pack = Pack::<Sketch>::parse(&on_disk(driver)).unwrap();
    pack.title.into_iter().chain(pack.levels.into_iter().filter_map(|level| level.name)).collect()
}

#[test]
fn levels_are_added_reordered_and_removed_and_saved_as_one_titled_file() {
    let driver = Driver::editor(&ambush("").to_toml()).press("l").shows("This is one level");
    let driver = driver.press("x").shows("only level stays").press("+ Enter n Two Enter");
    let driver = driver.press("l c Enter n ! Enter l Left Left n Cellars Enter");
    let driver = driver.shows("Cellars: a pack of 3 levels").press("s").shows("1 of 3 in Cellars");
    assert_eq!(names(&driver), ["Cellars", "Two!", "Ambush", "Two"]);
    let driver = driver.press("] l x s");
    assert_eq!(names(&driver), ["Cellars", "Two!", "Two"]);
    // Undo opens the level that it changes.
    driver.press("[ z").shows("2 of 3 in Cellars").shows("Ambush");
}

#[test]
fn a_pack_comes_back_from_its_draft_at_the_open_level() {
    let driver =
        Driver::editor(&ambush("").to_toml()).press("l + + Up Enter n Two Enter").wait(1000);
    let origin = Origin::File(driver.level_file());
    let driver = driver.relaunch_with(|context| Editor::open(&origin, context).unwrap());
    let driver = driver.shows("unsaved work is back").shows("2 of 3 in").shows("Two").press("s");
    assert_eq!((names(&driver).len(), driver.store().drafts().count()), (2, 0));

    let third = origin.member(3.try_into().unwrap());
    driver.relaunch_with(|context| Editor::open(&third, context).unwrap()).shows("3 of 3 in");
}

#[test]
fn a_plain_pack_stays_plain_and_takes_pasted_levels() {
    let driver = Driver::editor(&format!("Title: One\n{ROOM}\nTitle: Two\n{ROOM}"));
    let driver = driver.press("l").paste(&format!("Half\n{ROOM}")).press("s").shows("Saved");
    assert_eq!(names(&driver), ["One", "Half", "Two"]);
    assert!(!on_disk(&driver).contains("map ="));
    let driver = driver.press("Home PgUp x s").shows("cannot hold a map with faults");
    driver.press("Enter Enter").shows("level 2");
}

#[test]
fn a_stored_draft_of_a_pack_and_a_stored_author_open() {
    let store = store_at("tests/fixtures/format-2");
    let (_, draft) = store.drafts().next().unwrap();
    assert_eq!(draft.pack.summary(), "Cellars, by Ann: a pack of 2 levels");
    assert_eq!(draft.sketch().name.as_deref(), Some("Second"));
    assert_eq!(
        (draft.pack.levels[0].level().unwrap().par(), store.author()),
        (Some(1), Some("Ann".into()))
    );
}

#[test]
fn every_tile_has_a_key_to_paint_it() {
    let keys = Settings::default().keys;
    for tile in Tile::ALL {
        assert_ne!(keys.label(InEditor::Brush(tile)), "", "{}", tile.name());
    }
}
