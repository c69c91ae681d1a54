//! The level as it is, and as it was before each change.

use std::collections::VecDeque;
use std::mem;

use crate::level::Sketch;

/// Beyond this the oldest changes can no longer be undone.
const MEMORY_BOUND: usize = 128 << 20;

pub struct Timeline {
    past: VecDeque<Sketch>,
    present: Sketch,
    future: Vec<Sketch>,
}

impl Timeline {
    pub fn new(present: Sketch) -> Self {
        Self { past: VecDeque::new(), present, future: Vec::new() }
    }

    pub fn present(&self) -> &Sketch {
        &self.present
    }

    /// Returns whether `next` is a change.
    pub fn advance(&mut self, next: Sketch) -> bool {
        if next == self.present {
            return false;
        }
        self.past.push_back(mem::replace(&mut self.present, next));
        self.future.clear();
        let mut footprint: usize = self.past.iter().map(Sketch::footprint).sum();
        while footprint > MEMORY_BOUND && self.past.len() > 1 {
            footprint -= self.past.pop_front().map_or(0, |oldest| oldest.footprint());
        }
        true
    }

    pub fn undo(&mut self) -> bool {
        let earlier = self.past.pop_back();
        earlier.map(|earlier| self.future.push(mem::replace(&mut self.present, earlier))).is_some()
    }

    pub fn redo(&mut self) -> bool {
        let later = self.future.pop();
        later.map(|later| self.past.push_back(mem::replace(&mut self.present, later))).is_some()
    }
}
