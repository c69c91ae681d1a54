//! What a frame means, apart from how it looks: what a click does, and what a screen reader says.
//! Widgets note it as they draw, so it cannot disagree with what is on screen.

use std::cell::RefCell;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::KeyHint;
use crate::ui::keys::{Key, Pad};

/// What a click does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Target {
    Key(Key),
    /// Closes the pop-up, and gives the key to the screen below.
    KeyBelow(Key),
    /// Selects the screen's item of this index, and then presses these.
    Item(usize, Vec<Pad>),
}

impl Target {
    pub fn select(index: usize) -> Self {
        Self::Item(index, Vec::new())
    }

    pub fn choose(index: usize) -> Self {
        Self::Item(index, vec![Pad::Confirm])
    }
}

/// Where a list's selection is, for the wheel.
#[derive(Debug, Clone, Copy)]
pub struct Selection {
    pub index: usize,
    pub length: usize,
}

pub struct Outline {
    notes: RefCell<Notes>,
    /// Otherwise a frame need not wait for sentences.
    pub is_heard: bool,
}

#[derive(Default)]
struct Notes {
    targets: Vec<(Rect, Target)>,
    /// Those that were laid out. Where they went is known only once the frame is drawn.
    hints: Vec<NotedHint>,
    selection: Option<Selection>,
    sentences: Vec<String>,
}

struct NotedHint {
    label: String,
    purpose: &'static str,
    target: fn(Key) -> Target,
}

impl Outline {
    pub fn new(is_heard: bool) -> Self {
        Self { notes: RefCell::default(), is_heard }
    }

    pub fn clear(&self) {
        self.notes.take();
    }

    /// The screen has changed, so a click must wait for the next frame.
    pub fn forget_targets(&self) {
        let mut notes = self.notes.borrow_mut();
        notes.targets.clear();
        notes.selection = None;
    }

    /// Where areas overlap, the later one takes the click.
    pub fn on_click(&self, area: Rect, target: Target) {
        self.notes.borrow_mut().targets.push((area, target));
    }

    pub fn set_selection(&self, index: usize, length: usize) {
        self.notes.borrow_mut().selection = Some(Selection { index, length });
    }

    pub fn selection(&self) -> Option<Selection> {
        self.notes.borrow().selection
    }

    /// Adds a sentence for a screen reader.
    pub fn say(&self, words: &str) {
        if !self.is_heard {
            return;
        }
        let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
        let has_end = words.ends_with(['.', '!', '?', '…', ':']);
        let sentence = if has_end || words.is_empty() { words } else { words + "." };
        let sentences = &mut self.notes.borrow_mut().sentences;
        if !sentence.is_empty() && !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }

    pub fn narration(&self) -> String {
        self.notes.borrow().sentences.join(" ")
    }

    pub(super) fn note_hint(&self, (label, purpose): &KeyHint) {
        let hint = NotedHint { label: label.clone(), purpose, target: Target::Key };
        self.notes.borrow_mut().hints.push(hint);
    }

    /// The hints so far name keys of the screen under this pop-up.
    pub fn pass_hints_below(&self) {
        self.notes.borrow_mut().hints.iter_mut().for_each(|hint| hint.target = Target::KeyBelow);
    }

    /// Makes a target of each hint that shows whole in `frame`. Hints travel inside lines of text,
    /// which screens centre, wrap and scroll, so they are found by their words and `key_style`.
    pub fn locate_hints(&self, frame: &Buffer, key_style: Style) {
        let is_key = |cell: &Cell| {
            key_style.fg.is_none_or(|fg| fg == cell.fg)
                && cell.modifier.contains(key_style.add_modifier)
        };
        let Notes { targets, hints, .. } = &mut *self.notes.borrow_mut();
        for (y, row) in (frame.area.y..).zip(frame.content.chunks(frame.area.width.max(1).into())) {
            let starts =
                (0..row.len()).filter(|&x| is_key(&row[x]) && (x == 0 || !is_key(&row[x - 1])));
            for x in starts {
                let matches = hints.iter().filter_map(|it| Some((it, it.width_in(&row[x..])?)));
                if let Some((hint, width)) = matches.max_by_key(|&(_, width)| width) {
                    targets.extend(hint.targets(Rect::new(frame.area.x + x as u16, y, width, 1)));
                }
            }
        }
    }

    /// What is at a place. With `reach`, it may be that many cells away, as a finger needs.
    pub fn target_at(&self, at: Position, reach: u16) -> Option<Target> {
        let targets = &self.notes.borrow().targets;
        let within = |margin: Margin| {
            let around = Rect::new(at.x, at.y, 1, 1).outer(margin);
            targets.iter().rev().find(|(area, _)| !area.is_empty() && area.intersects(around))
        };
        let margins = [(0, 0), (reach, 0), (0, reach)].map(|(x, y)| Margin::new(x, y));
        margins.into_iter().find_map(within).map(|(_, target)| target.clone())
    }
}

impl NotedHint {
    /// Its columns, if `cells` start with it.
    fn width_in(&self, cells: &[Cell]) -> Option<u16> {
        let rest = after(cells, &self.label)?;
        let gap = rest.iter().take_while(|cell| cell.symbol() == " ").count();
        let rest = after(&rest[gap..], self.purpose)?;
        Some((cells.len() - rest.len()) as u16)
    }

    /// Each key that the label names acts as itself, and the words act as the last of them,
    /// unless there are some for each, as in "Z Y undo, redo".
    fn targets(&self, area: Rect) -> Vec<(Rect, Target)> {
        let keys = Key::in_label(&self.label);
        let whole = keys.last().map(|&(_, key)| (area, key));
        let each = keys.iter().map(|(columns, key)| {
            (Rect { x: area.x + columns.start, width: columns.len() as u16, ..area }, *key)
        });
        let parts: Vec<_> = self.purpose.split_inclusive(", ").collect();
        let mut x = area.right().saturating_sub(self.purpose.width() as u16);
        let words = parts.iter().zip(&keys).filter(|_| parts.len() == keys.len());
        let words = words.map(|(part, &(_, key))| {
            let place = Rect { x, width: part.width() as u16, ..area };
            x = place.right();
            (place, key)
        });
        whole
            .into_iter()
            .chain(each)
            .chain(words)
            .map(|(area, key)| (area, (self.target)(key)))
            .collect()
    }
}

/// The cells that follow `text`, if they start with it.
fn after<'a>(mut cells: &'a [Cell], mut text: &str) -> Option<&'a [Cell]> {
    while !text.is_empty() {
        let symbol = cells.first()?.symbol();
        text = text.strip_prefix(symbol)?;
        cells = cells.get(symbol.width().max(1)..)?;
    }
    Some(cells)
}
