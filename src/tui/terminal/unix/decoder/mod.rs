//! The terminal's bytes to events.
//!
//! This file finds where each sequence ends, and terminput says what it means.

use std::collections::VecDeque;
use std::time::{Duration, Instant};
use std::{mem, str};

use crossterm::event::{Event, KeyCode, KeyModifiers};

use crate::text::MAX_BYTES;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// How long the rest of a key may take to arrive. A lone Esc is delayed by this much.
const KEY_TIMEOUT: Duration = Duration::from_millis(50);
/// How long a paste may pause before its end mark is taken to be lost.
const PASTE_TIMEOUT: Duration = Duration::from_millis(500);
const LONGEST_SEQUENCE: usize = 256;
/// The rest of a longer paste is dropped. It is far past what any screen accepts.
const LONGEST_PASTE: usize = 2 * MAX_BYTES;

#[derive(Default)]
pub struct Decoder {
    /// The start of a sequence. In a paste, the start of what may be the end mark.
    pending: Vec<u8>,
    /// Another Esc came just before `pending`. That is how rxvt sends Alt with an arrow.
    follows_esc: bool,
    paste: Option<Paste>,
    last_read: Option<Instant>,
    events: VecDeque<Event>,
}

#[derive(Default)]
struct Paste {
    text: Vec<u8>,
    /// Nothing has been added since a pause, so a sequence that starts now is a key.
    is_paused: bool,
}

impl Decoder {
    /// Takes bytes that were read at `now`.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) {
        let is_after_pause = self.last_read.replace(now).is_some_and(|at| now >= at + KEY_TIMEOUT);
        if let Some(paste) = &mut self.paste {
            paste.is_paused |= is_after_pause && self.pending.is_empty();
        }
        bytes.iter().for_each(|&byte| self.push(byte));
    }

    /// When to call [`Self::expire`], if something is unfinished.
    pub fn deadline(&self) -> Option<Instant> {
        let timeout = match self.paste {
            Some(_) => PASTE_TIMEOUT,
            None if self.pending.is_empty() => return None,
            None => KEY_TIMEOUT,
        };
        Some(self.last_read? + timeout)
    }

    /// Says that there was nothing to read at `now`. A late read alone proves no pause, because
    /// the bytes may have waited while the game was busy.
    pub fn expire(&mut self, now: Instant) {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.end_paste();
            self.abandon_sequence();
        }
    }

    pub fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    fn push(&mut self, byte: u8) {
        if self.push_to_paste(byte) {
            return;
        }
        if self.pending == [ESC] && !matches!(byte, b'[' | b'O') {
            // Held or pressed twice, Esc is no chord.
            self.release_earlier_esc();
            if byte == ESC {
                self.follows_esc = true;
                return;
            }
        }
        if !can_continue(&self.pending, byte) {
            self.abandon_sequence();
        }
        self.pending.push(byte);
        if is_complete(&self.pending) {
            self.finish_sequence();
        }
    }

    /// Returns false if the byte belongs to a key.
    fn push_to_paste(&mut self, byte: u8) -> bool {
        let Some(paste) = &mut self.paste else { return false };
        if PASTE_END.get(self.pending.len()) == Some(&byte) {
            self.pending.push(byte);
            if self.pending == PASTE_END {
                self.pending.clear();
                self.end_paste();
            }
            return true;
        }
        if byte == CTRL_C || (paste.is_paused && !self.pending.is_empty()) {
            self.end_paste();
            return false;
        }
        paste.text.append(&mut self.pending);
        if byte == ESC { &mut self.pending } else { &mut paste.text }.push(byte);
        paste.text.truncate(LONGEST_PASTE);
        paste.is_paused = false;
        true
    }

    fn end_paste(&mut self) {
        if let Some(Paste { text, .. }) = self.paste.take().filter(|paste| !paste.text.is_empty()) {
            self.events.push_back(Event::Paste(String::from_utf8_lossy(&text).into_owned()));
        }
    }

    fn finish_sequence(&mut self) {
        if self.pending == PASTE_START {
            self.paste = Some(Paste::default());
        }
        let parsed = terminput::Event::parse_from(&self.pending).ok().flatten();
        let mut event = parsed.and_then(|event| terminput_crossterm::to_crossterm(event).ok());
        if let Some(Event::Key(key)) = &mut event
            && key.modifiers.contains(KeyModifiers::CONTROL)
            && key.code.as_char().is_some_and(|c| !c.is_ascii())
        {
            // Ctrl-C must quit under a Greek or a Hebrew layout too.
            key.code = base_layout_key(&self.pending).map_or(key.code, KeyCode::Char);
        }
        self.pending.clear();
        match &mut event {
            Some(Event::Key(key)) if self.follows_esc => key.modifiers |= KeyModifiers::ALT,
            // Alt with a key that we do not know.
            None if self.paste.is_none() => {}
            _ => self.release_earlier_esc(),
        }
        self.follows_esc = false;
        self.events.extend(event);
    }

    /// Esc with nothing after it is the key. Any other unfinished sequence is dropped.
    fn abandon_sequence(&mut self) {
        if self.pending == [ESC] {
            self.release_earlier_esc();
            self.events.push_back(Event::Key(KeyCode::Esc.into()));
        }
        self.pending.clear();
        self.follows_esc = false;
    }

    fn release_earlier_esc(&mut self) {
        if mem::take(&mut self.follows_esc) {
            self.events.push_back(Event::Key(KeyCode::Esc.into()));
        }
    }
}

/// The key in the same place on a US keyboard, from `ESC [ key:shifted:base ; modifiers u`.
/// Terminput leaves it out.
fn base_layout_key(sequence: &[u8]) -> Option<char> {
    let (codes, _) = str::from_utf8(sequence).ok()?.split_once(';')?;
    char::from_u32(codes.split(':').nth(2)?.parse().ok()?)
}

/// Whether `byte` can come next in the sequence that begins with `start`.
fn can_continue(start: &[u8], byte: u8) -> bool {
    match start {
        [] => true,
        [ESC] => byte != CTRL_C,
        // The old form of a mouse report holds three raw bytes.
        [ESC, b'[', b'M', ..] => byte >= b' ',
        [ESC, b'[' | b'O', ..] => byte.is_ascii_graphic() && start.len() < LONGEST_SEQUENCE,
        // The later bytes of a UTF-8 character.
        _ => matches!(byte, 0x80..=0xbf),
    }
}

fn is_complete(sequence: &[u8]) -> bool {
    match sequence {
        // The Linux console's F1 to F5 start with the last of these.
        [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => false,
        [ESC, b'[', b'M', report @ ..] => report.len() == 3,
        // rxvt ends a key with `$` when Shift is held.
        [ESC, b'[' | b'O', .., last] => matches!(last, b'@'..=b'~' | b'$'),
        _ => !str::from_utf8(sequence).is_err_and(|error| error.error_len().is_none()),
    }
}

#[cfg(test)]
mod tests;
