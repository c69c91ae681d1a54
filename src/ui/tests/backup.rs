//! Moving progress between two homes from the menu.

use super::*;

const FIXTURE: &str = "/project/tests/fixtures/format-3/everything.beast-backup";

#[test]
fn a_win_is_saved_in_one_home_and_restored_in_another() {
    let from = Driver::ambush("").press("wrd").shows("YOU WIN").relaunch().choose("Backup");
    from.tap("Save a backup").tap("done").shows("Saved a backup of");

    let to = Driver::title("classic").choose("Backup").tap("Restore a backup");
    let to = to.paste("level.txt").press("Enter").shows("no such file").press("Ctrl-U");
    let to = to.paste("beast-2026-12-22.beast-backup").press("Enter").shows("Restored 1 best");
    assert_eq!(to.store().best(&ambush("")), Some(3));
}

#[test]
fn a_dropped_backup_waits_for_a_key_and_its_settings_apply_at_once() {
    let driver = Driver::title("classic").paste(FIXTURE).shows("Restore everything.beast-backup");
    assert_eq!(driver.store().best(&ambush("")), None);
    let mut driver = driver.press("Enter").shows("the settings");
    let context = driver.app.context_mut();
    assert_eq!(context.themes.current().sprite(crate::rules::sim::Tile::Player).content, "me");
    driver.press("Esc").shows("Continue");
}
