//! What the fuzzer in `.fuzz/` runs, and a quick seeded version of it for the tests.

use crate::base::text;
use crate::base::text::fuzz::{accepted, assert_printable};
use crate::host::computer;
use crate::model::source::{Address, Origin};
use crate::model::store;
use crate::rules::arcade::{Letters, RecordedGame};
use crate::rules::bracket::{Bracket, NameSource, Order, Roster, Tournament, parse_names};
use crate::rules::crease::Strip;
use crate::rules::level::{Format, Level, Pack, Sketch, parse_moves};
use crate::ui;

/// The work, in cells looked at, that playing what was read may take.
const BUDGET: usize = 200_000;

/// Gives the bytes to every parser. None may panic, each refusal must be safe to print, and what
/// is accepted must be usable and must read back as it was written.
pub fn parse_as_everything(bytes: &[u8]) {
    let Some(source) = accepted(text::Encoding::UTF_8.read(bytes)) else { return };
    let (source, files) = (source.as_str(), &computer::files());
    if let Some(level) = accepted(source.parse::<Level>()) {
        let code = level.challenge_code().unwrap_or_else(|| level.to_code());
        let (whole, level) = (level.clone(), level.with_challenge(None));
        assert_eq!(code.parse().map(|sent| level.clone().or_challenged_as(&sent)), Ok(whole));
        assert_eq!(level.to_toml().parse().as_ref(), Ok(&level));
        assert_eq!(
            accepted(Sketch::parse(source)).and_then(|sketch| sketch.level()).as_ref(),
            Some(&level)
        );
        level.outcome(level.moves(), BUDGET);
    }
    let pasted = Origin::Pasted(source.into());
    let pack = pasted.pack(files).ok().flatten().unwrap_or_else(|| Pack::of_one(pasted));
    if let Some(pack) = accepted(pack.load(files)).filter(is_small) {
        check_exports(&pack);
    }
    if let Some(sketch) =
        accepted(Sketch::parse(source)).filter(|sketch| sketch.footprint() < BUDGET)
    {
        assert_eq!(
            sketch.problems(1).iter().any(|problem| problem.is_fatal),
            sketch.level().is_none()
        );
        assert_eq!(sketch.to_plain().is_some(), sketch.level().is_some());
        assert!(Sketch::parse(&sketch.to_toml()).is_ok());
        sketch.map.resized((3, 4), (0, 0));
    }
    if let Some(recorded) = accepted(RecordedGame::load(source)) {
        let again = RecordedGame::load(&recorded.recording().to_toml());
        assert_eq!(again.as_ref().map(RecordedGame::recording), Ok(recorded.recording()));
    }
    if let Some(letters) =
        accepted(Letters::built_in().and_then(|letters| letters.with_custom(source)))
    {
        assert_eq!(letters.clone().with_custom(&letters.custom_toml()), Ok(letters));
    }
    if let Some(tournament) = accepted(Tournament::parse(source)) {
        assert_eq!(Tournament::parse(&tournament.to_toml()), Ok(tournament));
    }
    if let Some(mut bracket) =
        accepted(parse_names(source).and_then(|names| Bracket::new(names, Order::Ranked, 1)))
    {
        bracket.decide_all();
        assert_printable(&bracket.to_string());
    }
    for selection in [NameSource::Usual, NameSource::Numbered(2), NameSource::EVERY_LINE] {
        let roster = Roster::parse(source, &selection);
        if let Some(bracket) = accepted(roster.and_then(|roster| roster.draw(Order::Listed, 1))) {
            assert_printable(&bracket.to_string());
        }
    }
    accepted("2 1 1 2".parse().and_then(|strip: Strip| strip.follow(source)));
    if let Some(strip) = accepted(source.parse::<Strip>()) {
        assert_eq!(strip.to_string().parse().as_ref(), Ok(&strip));
    }
    accepted(parse_moves(source));
    Address::parse(source).and_then(accepted);
    store::fuzz(source, files);
    ui::fuzz(source);
}

fn is_small(pack: &Pack<Level>) -> bool {
    let moves = |level: &Level| level.moves().len() + level.par().unwrap_or(0);
    pack.levels.iter().map(moves).sum::<usize>() < BUDGET
}

/// Each export must be the same games.
fn check_exports(pack: &Pack<Level>) {
    let game = |level: &Level| (level.fingerprint(), level.moves().to_vec());
    let games: Vec<_> = pack.levels.iter().map(game).collect();
    let codes: Vec<_> = pack.levels.iter().map(Level::to_code).collect();
    let files = [Format::Plain, Format::Toml].map(|format| pack.to_text(format));
    for text in files.into_iter().chain([Ok(codes.join("\n"))]) {
        let sketches = text.and_then(|text| Pack::<Sketch>::parse(&text));
        let read = sketches.map(|pack| {
            pack.levels.iter().filter_map(Sketch::level).map(|level| game(&level)).collect()
        });
        assert_eq!(read.as_ref(), Ok(&games));
    }
    assert_printable(&pack.summary());
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;
    use crate::testing::seeded;

    /// Bytes and words that mean something to one parser or another.
    const FRAGMENTS: &[&[u8]] = &[
        b"",
        b"\n",
        b"\r",
        b"\t",
        b" ",
        b"#",
        b"O",
        b"H",
        b"X",
        b"'''",
        b"\"",
        b"```",
        b"=",
        b"[",
        b",",
        b";",
        b"0",
        b"9",
        b"-1",
        b"4294967296",
        b"99999999999999999999",
        b"\x1b",
        b"\xff",
        b"\xe2\x80\xae",
        b"\xe6\x97\xa5",
        b"\\u001b",
        b"takeover 1",
        b"2",
        b"2(",
        b")",
        b"> ",
        b"-",
        b"Moves:",
    ];

    fn samples(folder: &Path) -> Vec<Vec<u8>> {
        let listing = computer::files().list(folder).unwrap();
        let files = listing.files.iter().map(|path| fs::read(path).unwrap());
        files.chain(listing.folders.iter().flat_map(|inner| samples(inner))).collect()
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn no_damage_to_a_good_file_trips_any_parser(
            mut bytes in select(samples("tests/fixtures".as_ref())),
            cuts in prop::collection::vec((any::<Index>(), 0..4usize, select(FRAGMENTS)), 0..4),
        ) {
            for (place, length, fragment) in cuts {
                let start = place.index(bytes.len() + 1);
                bytes.splice(start..bytes.len().min(start + length), fragment.iter().copied());
            }
            parse_as_everything(&bytes);
        }
    }
}
