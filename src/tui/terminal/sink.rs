//! Where escape sequences go: into the frame's bytes, or onto a scale.

pub trait Sink: Sized {
    fn text(&mut self, text: &str) -> &mut Self;

    fn number(&mut self, number: u16) -> &mut Self {
        if number >= 10 {
            self.number(number / 10);
        }
        let digit = usize::from(number % 10);
        self.text(&"0123456789"[digit..=digit])
    }
}

impl Sink for String {
    fn text(&mut self, text: &str) -> &mut Self {
        self.push_str(text);
        self
    }
}

/// Counts bytes without making them, to compare the ways of saying something.
pub struct Length(usize);

impl Length {
    pub fn of(write: impl FnOnce(&mut Self)) -> usize {
        let mut length = Self(0);
        write(&mut length);
        length.0
    }
}

impl Sink for Length {
    fn text(&mut self, text: &str) -> &mut Self {
        self.0 += text.len();
        self
    }

    fn number(&mut self, number: u16) -> &mut Self {
        self.0 += number.max(1).ilog10() as usize + 1;
        self
    }
}
