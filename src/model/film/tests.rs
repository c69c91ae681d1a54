use super::*;
use crate::model::art::{Ink, Sheet, Sprite};
use crate::testing::ambush;

/// The pixels of each frame as a viewer shows it, as letters of the palette.
fn frames(film: &Film) -> Vec<Vec<u8>> {
    let bytes = film.to_gif(|_| ControlFlow::Continue(())).unwrap();
    let mut decoder = gif::Decoder::new(&bytes[..]).unwrap();
    let width = usize::from(decoder.width());
    let mut shown = vec![0; width * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let rows = shown.chunks_mut(width).skip(frame.top.into());
        for (row, changes) in rows.zip(frame.buffer.chunks(frame.width.into())) {
            let pixels = row[frame.left.into()..].iter_mut().zip(changes);
            pixels
                .filter(|(_, new)| Some(**new) != frame.transparent)
                .for_each(|(old, new)| *old = *new);
        }
        frames.push(shown.clone());
    }
    frames
}

fn of_level(level: Level) -> Film {
    Film::Level("Ambush".to_owned(), level.into())
}

/// Whether a sprite is somewhere in a frame that is 640 wide, at `zoom` times its size.
fn shows(frame: &[u8], sprite: Sprite, zoom: usize) -> bool {
    let drawing = Sheet::built_in().sprite(sprite, 8);
    (0..frame.len()).step_by(4).any(|corner| {
        let at = |x, y| frame.get(corner + (y * 640 + x) * zoom).copied().map(Ink);
        drawing.pixels().all(|(x, y, ink)| at(x, y) == Some(ink))
    })
}

#[test]
fn a_film_starts_at_the_start_and_ends_as_the_game_does() {
    let (won, lost) = (frames(&of_level(ambush("WRD"))), frames(&of_level(ambush("99W"))));
    let has_beast = |frame| [Sprite::Beast, Sprite::RestingBeast].map(|it| shows(frame, it, 8));
    assert!(has_beast(&won[0]).contains(&true) && !won[0].contains(&0));
    assert_eq!(has_beast(won.last().unwrap()), [false; 2]);
    assert!(shows(won.last().unwrap(), Sprite::Player, 8));
    assert!(shows(lost.last().unwrap(), Sprite::Dead, 8));
}

#[test]
fn the_last_card_tells_a_win_at_par_from_a_longer_one_and_from_one_without_a_par() {
    let last = |solution: &str| {
        let level = format!("map = '''\n#####\n#O~H#\n#####\n'''\nmoves = 'WR'\n{solution}");
        frames(&of_level(level.parse().unwrap())).pop().unwrap()
    };
    let [at_par, over_par, no_par] = ["solution = 'WR'", "solution = 'R'", ""].map(last);
    let figures = no_par.len() - 640 * 40;
    assert!(at_par[..figures] != over_par[..figures] && over_par[..figures] == no_par[..figures]);
    assert!(over_par[figures..] != no_par[figures..]);
}

#[test]
fn a_title_in_letters_that_the_font_lacks_is_spelt_in_latin_ones() {
    let titled = |title: &str| frames(&Film::Level(title.to_owned(), ambush("W").into()));
    assert!(titled("Засада") == titled("Zasada") && titled("Засада") != titled(""));
}

#[test]
fn the_view_of_a_large_map_follows_the_player() {
    let (wall, row) = ("#".repeat(40) + "\n", format!("#{}#\n", " ".repeat(38)));
    let ends = ["#O", "#H"].map(|start| format!("{start}#{}", &row[3..]));
    let source = format!("{wall}{}{}{wall}{}{wall}30D", ends[0], row.repeat(60), ends[1]);
    let frames = frames(&of_level(source.parse().unwrap()));
    assert!(shows(frames.last().unwrap(), Sprite::Player, 2));
}

#[test]
fn an_arcade_game_is_filmed_from_its_start() {
    let source = std::fs::read_to_string("tests/fixtures/format-1/games/arcade.toml");
    let frames = frames(&Film::Arcade(RecordedGame::load(&source.unwrap()).unwrap().into()));
    assert!(frames.len() > 2 && shows(&frames[0], Sprite::Player, 2));
}

#[test]
fn a_film_has_a_limit_and_can_be_stopped() {
    let refusal = |moves: &str| {
        let film = of_level(format!("#####\n#O#H#\n#####\n{moves}").parse().unwrap());
        film.to_gif(|_| ControlFlow::Break(())).unwrap_err().what().to_owned()
    };
    assert!(refusal("5001W").contains("5,000 turns") && refusal("5000W").contains("stopped"));
    assert!(refusal("").contains("no moves"));
}
