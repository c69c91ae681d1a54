use std::iter;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::testing::seeded;
use crate::tui::keys::Key;

/// Whole sequences, and what the game hears of each.
const WHOLE: &[(&[u8], &str)] = &[
    (b"r", "R"),
    (b"[", "["),
    (b"\r", "Enter"),
    (b"\n", "Enter"),
    (b"\x03", "Ctrl-C"),
    ("я".as_bytes(), "я"),
    ("🙂".as_bytes(), "🙂"),
    (b"\x1b[C", "Right"),
    (b"\x1bOA", "Up"),
    (b"\x1b[1;5D", "Left"),
    (b"\x1b[Z", "Shift-Tab"),
    (b"\x1b[15~", "F5"),
    (b"\x1b[[A", "F1"),
    (b"\x1b[57419;1:2u", "Up"),
    // The kitty protocol: Esc, Shift and `/`, W under Caps Lock, the number pad's 8, a Russian key.
    (b"\x1b[27u", "Esc"),
    (b"\x1b[47:63;2u", "?"),
    (b"\x1b[119;65u", "W"),
    (b"\x1b[57407;129u", "8"),
    (b"\x1b[1094::119u", "ц"),
    // Ctrl-C under a US, a Russian and a Greek layout.
    (b"\x1b[99;5u", "Ctrl-C"),
    (b"\x1b[1089::99;5u", "Ctrl-C"),
    (b"\x1b[968::99;5u", "Ctrl-C"),
    // Two releases, Shift and Caps Lock on their own, and Super with W.
    (b"\x1b[1;1:3C", ""),
    (b"\x1b[27;1:3u", ""),
    (b"\x1b[57441;2u", ""),
    (b"\x1b[57358;65u", ""),
    (b"\x1b[119;9u", ""),
    (b"\x1b[<0;19;12M", "mouse"),
    (b"\x1b[M \xff!", "mouse"),
    (b"\x1b[200~3R\r\x1b[Aq\x1b\x1b[201~", "<3R\r\x1b[Aq\x1b>"),
    // Alt with R, with Я and with Left in rxvt, and rxvt's Shift-End.
    (b"\x1br", ""),
    (b"\x1b\xd1\x8f", ""),
    (b"\x1b\x1b[D", ""),
    (b"\x1b[8$", ""),
];

/// Sequences that never end, and what the game hears of each.
const UNFINISHED: &[(&[u8], &str)] = &[
    (b"\x1b", "Esc"),
    (b"\x1b\x1b", "Esc Esc"),
    (b"\x1b[", ""),
    (b"\x1bO", ""),
    (b"\x1b\x1b[", ""),
    (b"\x1b[1;", ""),
    (b"\x1b[?", ""),
    (b"\x1b[<0;1", ""),
    (b"\x1b[M ", ""),
    (b"\xd1", ""),
    (b"\xf0\x9f", ""),
    (b"\x1b[200~", ""),
    (b"\x1b[200~3R", "<3R>"),
    (b"\x1b[200~3R\x1b[20", "<3R>"),
];

/// What the game hears of these reads, each of which is followed by a pause in milliseconds.
fn heard(reads: &[(&[u8], u64)]) -> String {
    let (mut decoder, mut now) = (Decoder::default(), Instant::now());
    for &(bytes, pause) in reads {
        decoder.feed(bytes, now);
        now += Duration::from_millis(pause);
        decoder.expire(now);
    }
    let names = iter::from_fn(|| decoder.next_event()).filter_map(|event| match event {
        Event::Key(key) => Key::from_event(key).map(Key::name),
        Event::Paste(text) => Some(format!("<{text}>")),
        Event::Mouse(_) => Some("mouse".to_owned()),
        other => Some(format!("{other:?}")),
    });
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn only_a_lone_esc_waits() {
    assert_eq!(heard(&[(b"\x1b", 49)]), "");
    assert_eq!(heard(&[(b"\x1b", 50), (b"[C", 0)]), "Esc [ C");
    assert_eq!(heard(&[(b"\x1b", 5), (b"[C", 0)]), "Right");
    assert_eq!(heard(&[(b"\x1b", 30), (b"\x1b", 30), (b"\x1b", 50)]), "Esc Esc Esc");
    assert_eq!(heard(&[(b"\x1b\x1b[O", 0)]), "Esc FocusLost");
    for (bytes, name) in WHOLE {
        let mut decoder = Decoder::default();
        decoder.feed(bytes, Instant::now());
        assert_eq!((heard(&[(bytes, 0)]).as_str(), decoder.deadline()), (*name, None));
    }
}

#[test]
fn a_key_that_was_read_late_is_still_whole() {
    let (mut decoder, start) = (Decoder::default(), Instant::now());
    decoder.feed(b"\x1b", start);
    decoder.feed(b"[C", start + Duration::from_secs(1));
    assert_eq!(decoder.next_event(), Some(Event::Key(KeyCode::Right.into())));
}

#[test]
fn a_key_that_cannot_continue_a_sequence_starts_afresh_at_once() {
    assert_eq!(heard(&[(b"\x1b[\x1b[D\x1b[1;\r\xd1r\xd1\xd1\x8f", 0)]), "Left Enter R я");
}

#[test]
fn a_paste_may_pause_but_a_sequence_after_the_pause_is_a_key() {
    assert_eq!(heard(&[(b"\x1b[200~a", 499), (b"b", 499), (b"\x1b[201~", 0)]), "<ab>");
    assert_eq!(heard(&[(b"\x1b[200~a", 100), (b"\x1b[Dr", 0)]), "<a> Left R");
    assert_eq!(heard(&[(b"\x1b[200~a", 100), (b"\x1b", 500)]), "<a> Esc");
    assert_eq!(heard(&[(b"\x1b[200~a", 500), (b"\x1b[201~r", 0)]), "<a> R");
}

/// A sequence and the pause after it, which is long if the sequence is unfinished.
fn sequence() -> impl Strategy<Value = ((&'static [u8], &'static str), u64)> {
    prop_oneof![3 => (select(WHOLE), 0..1000u64), 1 => (select(UNFINISHED), 500..1000u64)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    fn keys_cut_at_any_byte_and_mixed_with_unfinished_ones_are_the_same_keys(
        sequences in vec(sequence(), 0..12),
        gaps in vec(prop::option::of(0..50u64), 1..20),
    ) {
        let (mut reads, mut gaps) = (Vec::new(), gaps.into_iter().cycle());
        for &((mut bytes, _), pause) in &sequences {
            let mut length = 1;
            while length < bytes.len() {
                if let Some(gap) = gaps.next().flatten() {
                    reads.push((&bytes[..length], gap));
                    (bytes, length) = (&bytes[length..], 0);
                }
                length += 1;
            }
            reads.push((bytes, pause));
        }
        let names = sequences.iter().map(|((_, name), _)| *name).filter(|name| !name.is_empty());
        prop_assert_eq!(heard(&reads), names.collect::<Vec<_>>().join(" "));
    }

    #[test]
    fn after_any_noise_ctrl_c_is_heard_at_once_and_other_keys_after_a_pause(
        noise in prop::string::bytes_regex(
            "(\x1b[\\[O]?|\x1b\\[20[01]~|[0-9;:<?]{1,4}|[M~umA$]|(?s-u:.)){0,30}"
        ).unwrap(),
    ) {
        let (interrupted, paused) = ([(&noise[..], 0), (b"\x03", 0)], [(&noise[..], 500), (b"r", 0)]);
        prop_assert!(heard(&interrupted).ends_with("Ctrl-C"));
        prop_assert!(heard(&paused).ends_with('R'));
    }
}
