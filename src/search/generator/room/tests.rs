use jiff::ToSpan;
use jiff::civil::{Date, date};
use strum::VariantArray;

use super::flaws::{
    ends_with_a_lap, has_idle_piece, has_idle_special_tile, has_obvious_win, is_obvious,
};
use super::idea::{Idea, WinAnalysis};
use super::trick::Trick;
use super::*;
use crate::rules::level::spell;
use crate::rules::sim::{Move, Status, Tile};
use crate::search::generator::daily::DailyRoom;
use crate::search::generator::field::Difficulty;
use crate::search::solver::Survey;
use crate::testing::plain_search::shortest_win;
use crate::{Level, parse_moves};

fn builtin(name: &str) -> Level {
    Level::builtin(name).unwrap()
}

fn plan(level: &Level) -> Plan {
    Plan::of(&level.start())
}

/// Holds both the search and the list of rooms that were dealt ahead to each room of a file.
fn keeps_promises(file: &str, room_of: fn(Date) -> DailyRoom) {
    for promised in file.replace('\r', "").split("\n\n") {
        let room = room_of(parse_date(&promised[..10]).unwrap());
        let level = room.level();
        let (start, solution) = (level.start(), spell(level.solution().unwrap().iter().copied()));
        let hatch = start.hatches_in().map_or(String::new(), |turn| format!(" {turn}"));
        assert_eq!(format!("{} {solution}{hatch}\n{start}", room.date).trim(), promised.trim());
        assert_eq!(room.dealt_line(), Some(room.searched_line(room.dealt_list()).as_str()));
    }
}

/// These rooms are promised for good. If this fails, mend the code and leave the file as it is.
/// It has each day of the week twice. The benchmark checks a whole year.
#[test]
fn the_daily_rooms_never_change() {
    keeps_promises(include_str!("promised.txt"), DailyRoom::plain);
}

/// So are these. The file has each theme, and each day of the week.
#[test]
fn the_twists_never_change() {
    keeps_promises(include_str!("promised-twists.txt"), DailyRoom::twist);
}

#[test]
fn each_twist_of_each_theme_needs_its_tiles_and_has_its_words() {
    for date in date(2026, 12, 28).series(1.day()).take(7 * Theme::VARIANTS.len()) {
        let room = DailyRoom::twist(date);
        let level: Level = room.level().to_toml().parse().unwrap();
        let (plan, par) = (plan(&level), level.par().unwrap());
        assert!(plan.has_par(par) && plan.special_tiles().next().is_some(), "{room}");
        assert!(!has_idle_special_tile(&plan, par), "{room}");
        assert_eq!(level.note(), Some(Theme::of(date).lesson()));
        assert!(level.nudge().is_some() && room.caption(&level).contains(": "), "{room}");
    }
}

#[test]
fn a_level_that_only_claims_to_be_a_twist_has_no_caption() {
    assert_eq!(DailyRoom::twist(date(2027, 1, 4)).caption(&builtin("menagerie")), "");
}

#[test]
fn a_theme_lasts_from_monday_to_sunday_in_any_year() {
    for monday in [date(2, 1, 7), date(2026, 12, 21), date(2026, 12, 28), date(9999, 12, 20)] {
        let themes = [-1, 0, 6, 7].map(|days| Theme::of(monday + days.days()));
        assert!(themes[0] != themes[1] && themes[1] == themes[2] && themes[2] != themes[3]);
    }
}

#[test]
fn the_tricks_of_the_campaign_are_recognised() {
    for (name, trick, other) in [
        ("swordfish", Trick::Trim, Trick::Demolition),
        ("lightning-rod", Trick::HotSeat, Trick::SpentWeapon),
        ("odd-couple", Trick::OddCouple, Trick::BiggestFirst),
        ("demolition", Trick::Demolition, Trick::Burn),
        ("incubator", Trick::Incubate, Trick::OneOfTwo),
        ("back-to-back", Trick::BodyPin, Trick::FriendlyFire),
        ("room-service", Trick::Delivery, Trick::OwnAnvil),
        ("friendly-fire", Trick::FriendlyFire, Trick::BodyPin),
    ] {
        let level = builtin(name);
        let plan = plan(&level);
        let win = WinAnalysis::new(&plan, level.solution().unwrap());
        assert_eq!([trick, other].map(|trick| trick.is_in(&win)), [true, false], "{name}");
    }
}

#[test]
fn a_room_is_as_asked_and_plain_search_agrees_on_its_par_and_on_the_need_for_each_block() {
    for (seed, beasts, difficulty) in [(1, 1, Difficulty::Easy), (2, 2, Difficulty::Hard)] {
        let size = Some("7x6".parse().unwrap());
        let recipe = RoomRecipe { size, beasts: Some(beasts), difficulty, seed };
        let level: Level = recipe.generate(&|| false).unwrap().to_toml().parse().unwrap();
        let (start, grid) = (level.start(), level.board().grid());
        assert_eq!((grid.width(), grid.height(), start.beasts()), (7, 6, beasts));
        assert_eq!(start.clone().play_all(level.solution().unwrap()), Status::Won);
        assert_eq!(shortest_win(&start), level.par());
        for pos in grid.places_of(Tile::Block) {
            assert_ne!(shortest_win(&plan(&level).without(pos).start()), level.par());
        }
    }
}

#[test]
fn a_recipe_past_the_limits_is_refused() {
    for (size, beasts, what) in
        [("10x7", 1, "a room cannot be 10x7"), ("7x7", 4, "a room cannot hold 4 beasts")]
    {
        let (size, beasts) = (size.parse().ok(), Some(beasts));
        let recipe = RoomRecipe { size, beasts, difficulty: Difficulty::Easy, seed: 0 };
        assert_eq!(recipe.generate(&|| false).unwrap_err().what(), what);
    }
}

#[test]
fn flaws_are_found() {
    assert!(has_obvious_win(&builtin("first-push").start()));
    assert!(has_obvious_win(&builtin("broom-cupboard").start()));
    assert!(!has_obvious_win(&builtin("heartbeat").start()));
    assert!(has_idle_piece(&plan(&builtin("box-room")), 12));
    assert!(!has_idle_piece(&plan(&builtin("broom-cupboard")), 4));
    assert!(is_obvious(&parse_moves("RDWRDLL").unwrap()));
    assert!(!is_obvious(&parse_moves("RDLU").unwrap()));
    assert!(ends_with_a_lap(&parse_moves("WLLUURRWD").unwrap()));
    assert!(!ends_with_a_lap(&parse_moves("LLUDRU").unwrap()));
}

#[test]
fn the_idea_of_a_win_is_recognised() {
    for (name, idea) in [
        ("backswing", Idea::Backswing),
        ("trading-places", Idea::TradingPlaces),
        ("thrift", Idea::Thrift),
        ("first-push", Idea::Train),
        ("sandwich", Idea::Sandwich),
        ("two-step", Idea::Cornered),
    ] {
        let level = builtin(name);
        assert_eq!(
            WinAnalysis::new(&plan(&level), level.solution().unwrap()).idea(),
            idea,
            "{name}"
        );
    }
    let lair: Level = "######\n#O~H##\n######".parse().unwrap();
    assert_eq!(WinAnalysis::new(&plan(&lair), &[Move::Right]).idea(), Idea::Homecoming);
    let corner: Level = "#####\n#O~E#\n##~##\n##E##\n#####".parse().unwrap();
    assert_eq!(WinAnalysis::new(&plan(&corner), &[Move::Right, Move::Down]).idea(), Idea::OneTwo);
}

#[test]
fn a_nudge_times_the_crushes_and_a_note_warns_of_an_early_one() {
    let eggs: Level = "########\n#E~O ~E#\n########".parse().unwrap();
    let plan = plan(&eggs);
    let analysis = |moves| WinAnalysis::new(&plan, &parse_moves(moves).unwrap());
    assert_eq!(
        analysis("LRRR").nudge(),
        "Par crushes on move 1, pushing ←; then on move 4, pushing →."
    );
    assert!(!analysis("LRRR").note().contains("first chance"));
    assert!(analysis("WWLRRR").note().contains("first chance"));
}

#[test]
fn a_survey_counts_the_wins_and_the_odds() {
    // Of a push and a wait, only a push leads on. The second push is then taken at once.
    let corridor: Level = "######\n#O~ E#\n######".parse().unwrap();
    let mut survey = Survey::new(&corridor.start());
    assert_eq!(survey.par(1, usize::MAX), None);
    assert_eq!(survey.par(9, usize::MAX), Some(2));
    assert_eq!([1, 2, 3].map(|moves| survey.wins_of(moves)), [0, 1, 2]);
    assert_eq!(survey.first_win_of(3), parse_moves("RWR").ok());
    assert_eq!(survey.every_win_of(3), ["RWR", "WRR"].map(|win| parse_moves(win).unwrap()));
    assert_eq!(survey.odds_against_luck(2), 2);
}

#[test]
fn only_a_whole_date_with_the_year_first_is_read() {
    assert_eq!(parse_date("2028-02-29"), Ok(Date::constant(2028, 2, 29)));
    for text in ["2027-02-29", "27-01-02", "01/02/2027", "20270102", "2027-01-02T10:00", ""] {
        assert!(parse_date(text).is_err(), "{text}");
    }
}
