use super::Frame;
use crate::prelude::*;

/// Sentences in their place. Their lines are reckoned without a font, with a little to spare.
#[derive(Clone, Debug, Default)]
pub struct Prose {
    /// With a line break between paragraphs.
    pub text: String,
    /// In points.
    pub size: f64,
    /// As tall as its lines.
    pub frame: Frame,
}

impl Prose {
    /// From one line to the next, in ems.
    pub const LEADING: f64 = 1.3;

    /// At the top of the frame.
    pub fn new(text: &str, size: f64, frame: Frame) -> Self {
        let mut prose = Self { text: text.trim().to_owned(), size, frame };
        prose.frame.height = prose.lines().len() as f64 * Self::LEADING * size;
        prose
    }

    /// Its height with a gap under it, or nothing if it is empty.
    pub fn depth(&self) -> f64 {
        if self.text.is_empty() { 0.0 } else { self.frame.height + 0.6 * self.size }
    }

    pub(crate) fn lines(&self) -> Vec<String> {
        let (room, mut lines) = (self.frame.width / self.size, Vec::new());
        for paragraph in self.text.lines() {
            let (mut line, mut used) = (String::new(), 0.0);
            for word in paragraph.split_inclusive(|letter| letter == ' ' || letter >= '⺀') {
                let is_long = ems(word) > room;
                for piece in word.split_inclusive(|_| is_long) {
                    if used > 0.0 && used + ems(piece.trim_end()) > room {
                        lines.push(core::mem::take(&mut line));
                        used = 0.0;
                    }
                    line.push_str(piece);
                    used += ems(piece);
                }
            }
            lines.push(line);
        }
        lines
    }
}

fn ems(text: &str) -> f64 {
    let width = |letter: char| match letter {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' | '’' | '!' | ':' | ';' => 0.3,
        'f' | 'r' | 't' => 0.4,
        'm' | 'w' | '%' | '@' => 0.87,
        'M' | 'W' | '—' | '⺀'.. => 1.05,
        _ if letter.is_uppercase() => 0.75,
        _ => 0.58,
    };
    text.chars().map(width).sum()
}
