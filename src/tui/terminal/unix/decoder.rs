//! The terminal's bytes to events.

use std::collections::VecDeque;

use crossterm::event::Event;

use crate::text::MAX_BYTES;

const ESCAPE: u8 = 0x1b;

#[derive(Default)]
pub struct Decoder {
    /// The start of a sequence.
    pending: Vec<u8>,
    events: VecDeque<Event>,
}

impl Decoder {
    /// Unless `has_more`, an escape at the end is the key, and not the start of a sequence.
    pub fn feed(&mut self, bytes: &[u8], has_more: bool) {
        for &byte in bytes {
            if self.pending == [ESCAPE] && byte == ESCAPE {
                self.decode();
            }
            self.pending.push(byte);
            if self.pending != [ESCAPE] {
                self.decode();
            }
        }
        if self.pending == [ESCAPE] && !has_more {
            self.decode();
        }
    }

    pub fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    fn decode(&mut self) {
        match terminput::Event::parse_from(&self.pending) {
            Ok(None) if self.pending.len() <= 2 * MAX_BYTES => return,
            Ok(Some(event)) => self.events.extend(terminput_crossterm::to_crossterm(event)),
            Ok(None) | Err(_) => {}
        }
        self.pending.clear();
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;
    use crate::tui::keys::Key;

    fn keys(reads: &[(&[u8], bool)]) -> Vec<Key> {
        let mut decoder = Decoder::default();
        reads.iter().for_each(|&(bytes, has_more)| decoder.feed(bytes, has_more));
        let events = iter::from_fn(|| decoder.next_event());
        events.filter_map(|event| Key::from_event(event.as_key_event()?)).collect()
    }

    #[test]
    fn sequences_are_told_from_the_escape_key_however_they_are_cut() {
        assert_eq!(
            keys(&[(b"\x1b\x1b\x1b[Z\x03\n\x1b", false)]),
            Key::list("Esc Esc Shift-Tab Ctrl-C Enter Esc")
        );
        assert_eq!(
            keys(&[(b"\x1b", true), (b"[", false), (b"A\xd1", false), (b"\x8f", false)]),
            Key::list("Up я")
        );
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn keys_are_heard_again_after_any_noise(
            noise in "(\x1b[\\[O]?|[0-9;:<]{1,4}|[M~umA]|.){0,30}",
        ) {
            let heard = keys(&[(noise.as_bytes(), false), (b"\x1b[201~Mc    \x03", false)]);
            prop_assert_eq!(heard.last(), Some(&Key::Ctrl('c')));
        }
    }
}
