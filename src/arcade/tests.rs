use proptest::prelude::*;

use super::field::deal;
use super::input::ACTIONS;
use super::safety::{distance, elbow_room};
use super::*;
use crate::sim::{Board, Event, Pos, Status, Tile};
use crate::testing::{arcade_in, arcade_rules, seeded};

fn act(reel: &mut Reel, inputs: &str) {
    for word in inputs.split(' ') {
        let (letters, seat) =
            word.strip_suffix('2').map_or((word, Seat::First), |rest| (rest, Seat::Second));
        reel.act(seat, letters.parse().unwrap());
    }
}

fn wait(reel: &mut Reel, ticks: Tick) {
    reel.wait_until(reel.game().now() + ticks);
}

/// The top left of the field, inside the border.
fn corner(reel: &Reel, columns: usize, rows: usize) -> String {
    let rows = reel.game().rows().skip(1).take(rows);
    rows.map(|row| row[1..=columns].to_owned()).collect::<Vec<_>>().join("/")
}

fn hunts_in(reel: &mut Reel, ticks: Tick) -> usize {
    let moves = |_: &Tick| {
        let before = reel.game().board().clone();
        wait(reel, 1);
        *reel.game().board() != before
    };
    (0..ticks).filter(moves).count()
}

#[test]
fn time_stands_until_the_first_key_and_then_beasts_keep_their_pace() {
    let far_beast = format!("O#{:35}H/##", "");
    let mut reel = arcade_in(&far_beast, arcade_rules());
    assert_eq!((hunts_in(&mut reel, 500), reel.game().now()), (0, 0));
    act(&mut reel, "U");
    assert_eq!([99, 1, 1000].map(|ticks| hunts_in(&mut reel, ticks)), [0, 1, 10]);

    let mut quickening = arcade_in(&far_beast, Rules { speed_up: true, ..arcade_rules() });
    act(&mut quickening, "U");
    wait(&mut quickening, 6000);
    assert_eq!(hunts_in(&mut quickening, 700), 10);

    let mut pair = arcade_in(&format!("O#O#{:33}H/####", ""), arcade_rules());
    act(&mut pair, "U2");
    assert_eq!(hunts_in(&mut pair, 1500), 10);
}

#[test]
fn a_diagonal_steps_but_does_not_push_and_pulling_drags_the_block_behind() {
    let mut reel = arcade_in("~O   H/  ~/", arcade_rules());
    act(&mut reel, "DR R L P R R D");
    assert_eq!(corner(&reel, 5, 2), "  ~  /  ~O ");

    let mut without = arcade_in("~O   H", Rules { pulling: false, ..arcade_rules() });
    act(&mut without, "P R DR");
    assert_eq!(corner(&without, 5, 2), "~    /   O ");
}

#[test]
fn clearing_pays_a_bonus_and_the_last_level_wins() {
    let mut reel = arcade_in("O~H#", arcade_rules());
    act(&mut reel, "R R");
    assert_eq!(
        (reel.game().score(), reel.game().phase()),
        (42, Phase::Cleared { until: 150, bonus: 40 })
    );
    wait(&mut reel, 1000);
    assert_eq!(
        (reel.game().level(), reel.game().phase(), reel.game().board().creatures().len()),
        (2, Phase::Ready, 5)
    );

    let mut last = arcade_in("O~H#", Rules { last_level: 1, ..arcade_rules() });
    act(&mut last, "R");
    wait(&mut last, 1000);
    assert_eq!((last.game().verdict().as_str(), last.game().phase()), ("42", Phase::Won));
}

#[test]
fn teleport_costs_ten_points_that_the_player_must_have() {
    let mut reel = arcade_in("O~S#/ ~S#/   #H", arcade_rules());
    act(&mut reel, "R T L D R");
    assert_eq!(reel.game().score(), 12);
    let before = reel.game().board().player();
    act(&mut reel, "T");
    assert!(reel.game().score() == 2 && reel.game().board().player() != before);
}

#[test]
fn a_death_costs_a_life_and_the_last_ends_the_game() {
    let mut reel = arcade_in("OH", Rules { lives: 2, ..arcade_rules() });
    act(&mut reel, "R");
    assert_eq!(reel.act(Seat::First, Action::Teleport), None);
    wait(&mut reel, 1000);
    assert_eq!(
        (reel.game().players()[0].lives, reel.game().phase(), reel.game().now()),
        (1, Phase::Ready, 150)
    );
    act(&mut reel, "U");
    wait(&mut reel, 100_000);
    assert_eq!((reel.game().verdict().as_str(), reel.game().next_change()), ("aHHHH!\n0", None));
}

#[test]
fn a_game_that_reaches_the_time_limit_is_a_stalemate_and_replays_as_one() {
    let mut reel = arcade_in("O#H#/####", Rules { pace: 3000, ..arcade_rules() });
    act(&mut reel, "U");
    wait(&mut reel, 2 * game::LONGEST_GAME);
    let replayed = Reel::load(&reel.recording().to_toml()).unwrap();
    for game in [reel.game(), replayed.game()] {
        assert_eq!((game.status(), game.verdict().as_str()), (Status::Stalemate, "0"));
        assert_eq!((game.now(), game.players()[0].lives), (game::LONGEST_GAME, 5));
        assert!(game.is_over());
    }
}

#[test]
fn two_players_have_their_own_lives_and_scores_and_cannot_crush_each_other() {
    let mut reel = arcade_in("O~O#/H ~/  H/  #", arcade_rules());
    act(&mut reel, "R D2 D");
    let [first, second] = reel.game().players() else { panic!() };
    assert_eq!([first.lives, first.score, second.lives, second.score], [4, 0, 5, 2]);
    assert_eq!(reel.game().phase(), Phase::Running);
}

#[test]
fn two_who_are_down_together_return_together() {
    let mut reel = arcade_in("OH#HO/#####", arcade_rules());
    act(&mut reel, "R");
    wait(&mut reel, 100);
    act(&mut reel, "L2");
    wait(&mut reel, 1000);
    assert_eq!((reel.game().phase(), reel.game().now()), (Phase::Ready, 250));
    assert!(reel.game().players().iter().all(Player::is_alive));
}

#[test]
fn eggs_hatch_on_time() {
    let mut reel = arcade_in("O#E#/####", Rules { hatch: 5, ..arcade_rules() });
    act(&mut reel, "U");
    wait(&mut reel, 499);
    assert_eq!((corner(&reel, 3, 1).as_str(), reel.game().hatches_in()), ("O#E", Some(1)));
    wait(&mut reel, 1);
    assert_eq!(corner(&reel, 3, 1), "O#X");
}

#[test]
fn only_smart_beasts_find_the_way_round_a_long_wall() {
    let caught = |smart| {
        let wall = format!("/{}", "#".repeat(30));
        let mut reel = arcade_in(&format!("O{wall}/H"), Rules { smart, ..arcade_rules() });
        act(&mut reel, "U");
        wait(&mut reel, 12_000);
        reel.game().players()[0].lives < 5
    };
    assert_eq!([true, false].map(caught), [true, false]);
}

#[test]
fn the_table_keeps_to_what_is_known_of_the_original() {
    let letters = Letters::built_in().unwrap();
    for letter in Letter::all().filter(|letter| !letter.is_custom()) {
        let (rules, name) = (letters.rules(letter), letter.name());
        assert_eq!([rules.pulling, rules.supers.of(8) > 0], [name <= "I", name >= "H"], "{name}");
        assert_eq!([rules.eggs > 0, rules.explosive, rules.smart], [name >= "P"; 3], "{name}");
    }
    let usual = letters.rules(Letter::default());
    assert_eq!(
        (Letter::default().name(), usual.beasts, usual.lives, usual.pace),
        ("E", 4, 5, 1000)
    );
}

#[test]
fn a_bad_letter_table_is_refused_at_its_fault() {
    for (source, words) in [
        ("[L]\neggs = 21", "`eggs` must be a whole number from 0 to 20"),
        ("[L]\nsupers = '1/3'", "\"none\", \"1/8\""),
        ("[L]\npulls = true", "did you mean `pulling`"),
        ("\n[E]\nbeasts = 1", "unknown key `E`"),
    ] {
        let error = Letters::built_in().unwrap().with_custom(source).unwrap_err();
        assert!(error.to_string().contains(words) && error.line() == Some(2), "{error}");
    }
}

#[test]
fn a_damaged_recording_is_refused() {
    let mut reel = arcade_in("O~H#", arcade_rules());
    act(&mut reel, "R");
    wait(&mut reel, 100);
    let whole = reel.recording().to_toml();
    for (from, to, words) in [
        ("score = 42", "score = 420", "a score of 42, not 420"),
        ("ticks = 100", "ticks = 150", "reaches level 2"),
        ("0R\n", "900R\n", "do not fit its length"),
        ("0R\n", "0Q\n", "this input cannot be read"),
        ("arcade = 1", "arcade = 2\nwind = 3", "newer version"),
        ("O~H#", "O~ #", "not an arcade field"),
        ("O~H#", "OOH#", "2 players"),
        ("players = 1", "players = 2", "1 player"),
        ("pace = 1000\n", "", "`pace` is missing"),
        ("[rules]", "", "unknown key"),
    ] {
        let error = Reel::load(&whole.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

fn any_setup() -> impl Strategy<Value = Setup> {
    (0..26usize, any::<u64>(), 1..=2usize).prop_map(|(letter, seed, players)| {
        let letter = Letter::all().nth(letter).unwrap();
        Setup { letter, rules: Letters::built_in().unwrap().rules(letter), seed, players }
    })
}

fn creatures(board: &Board) -> Vec<Pos> {
    board.creatures().iter().map(|creature| creature.pos).collect()
}

fn state(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    (game.board().clone(), game.players().to_vec(), game.level(), game.phase(), game.now())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn a_field_follows_from_its_seed_and_starts_safe(setup in any_setup(), level in 1..=99u32) {
        let board = deal(&setup, level);
        prop_assert_eq!(&board, &deal(&setup, level));
        prop_assert_ne!(&board, &deal(&Setup { seed: setup.seed ^ 1, ..setup }, level));
        let beasts = (setup.rules.beasts + level - 1).min(60) + setup.rules.eggs;
        let creatures = creatures(&board);
        prop_assert_eq!(creatures.len(), beasts as usize);
        prop_assert_eq!(board.grid().places_of(Tile::Block).count(), 231);
        prop_assert_eq!(board.grid().places_of(Tile::Player).count(), setup.players);
        for player in board.grid().places_of(Tile::Player) {
            prop_assert!(distance(player, &creatures) >= 7);
            prop_assert_eq!(elbow_room(board.grid(), player), 20);
        }
    }

    #[test]
    fn any_game_replays_seeks_and_resumes_to_the_same_end(
        setup in any_setup(),
        starts_near_a_win in any::<bool>(),
        inputs in prop::collection::vec((0..90u32, 0..2usize, 0..ACTIONS.len()), 0..300),
        cut in any::<prop::sample::Index>(),
    ) {
        let mut live = match (starts_near_a_win, setup.players) {
            (false, _) => Reel::new(setup),
            (true, 1) => arcade_in("O~H#", setup.rules),
            (true, _) => arcade_in("O~H#O", setup.rules),
        };
        act(&mut live, "R");
        let (before, after) = inputs.split_at(cut.index(inputs.len() + 1));
        let play = |reel: &mut Reel, inputs: &[(Tick, usize, usize)]| {
            for &(delay, seat, action) in inputs {
                wait(reel, delay);
                reel.act(Seat::ALL[seat], ACTIONS[action].0);
            }
        };
        play(&mut live, before);
        let mut resumed = Reel::load(&live.recording().to_toml()).unwrap();
        play(&mut live, after);
        play(&mut resumed, after);
        prop_assert_eq!(resumed.recording(), live.recording());

        let mut replay = Reel::load(&live.recording().to_toml()).unwrap();
        prop_assert_eq!(state(replay.game()), state(live.game()));
        replay.seek(0);
        while !replay.is_at_end() {
            replay.play_to(replay.next_frame());
        }
        prop_assert_eq!(state(replay.game()), state(live.game()));
        replay.seek(live.game().now() / 2);
        replay.play_to(Tick::MAX);
        prop_assert_eq!(state(replay.game()), state(live.game()));
    }

    #[test]
    fn a_player_never_returns_into_danger(setup in any_setup()) {
        let mut reel = Reel::new(Setup { players: 1, ..setup });
        while !reel.game().is_over() && reel.game().now() < 30_000 {
            let board = reel.game().board();
            let creatures = creatures(board);
            if reel.game().phase() == Phase::Ready {
                prop_assert!(distance(board.player(), &creatures) >= 5);
                let event = reel.act(Seat::First, ACTIONS[0].0);
                prop_assert_eq!(event, Some(Event::Walked));
            }
            wait(&mut reel, 3000);
        }
    }
}
