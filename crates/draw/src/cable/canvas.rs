use std::fmt::{self, Write};

use anstyle::{Ansi256Color, Style};

use crate::Ink;

/// One place on a terminal. Colours are numbers of the 256-colour palette.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Glyph {
    pub(super) character: char,
    pub(super) front: Option<u8>,
    pub(super) back: Option<u8>,
}

impl Glyph {
    pub(super) const BLANK: Self = Self::bare(' ');

    pub(super) const fn bare(character: char) -> Self {
        Self { character, front: None, back: None }
    }

    pub(super) fn style(self) -> Style {
        let colour = |number: Option<u8>| number.map(|number| Ansi256Color(number).into());
        Style::new().fg_color(colour(self.front)).bg_color(colour(self.back))
    }
}

pub(super) struct Canvas {
    width: usize,
    glyphs: Vec<Glyph>,
}

impl Canvas {
    pub(super) fn new(width: usize, height: usize) -> Self {
        Self { width, glyphs: vec![Glyph::BLANK; width * height] }
    }

    pub(super) fn at(&mut self, x: usize, y: usize) -> &mut Glyph {
        &mut self.glyphs[y * self.width + x]
    }

    pub(super) fn print(&mut self, x: usize, y: usize, text: &str) {
        for (x, character) in (x..).zip(text.chars()) {
            *self.at(x, y) = Glyph::bare(character);
        }
    }

    pub(super) fn write(&self, out: &mut dyn Write, ink: Ink) -> fmt::Result {
        let is_seen =
            |glyph: &Glyph| glyph.character != ' ' || (ink == Ink::Ansi && glyph.back.is_some());
        let mut text = String::new();
        for line in self.glyphs.chunks(self.width) {
            let end = line.iter().rposition(is_seen).map_or(0, |last| last + 1);
            for run in line[..end].chunk_by(|a, b| (a.front, a.back) == (b.front, b.back)) {
                text.clear();
                text.extend(run.iter().map(|glyph| glyph.character));
                write!(out, "{}", ink.paint(run[0].style(), &text))?;
            }
            out.write_char('\n')?;
        }
        Ok(())
    }
}
