//! A line of text as glyphs. Lengths are in ems.

use std::ops::Range;

use resvg::tiny_skia::PathBuilder;
use rustybuzz::ttf_parser::GlyphId;
use rustybuzz::{Direction, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

use super::face::Tracer;
use super::{Face, Fonts, Weight};
use crate::PrintError;

/// The runs of a line, from left to right.
pub(crate) struct Line {
    pub(crate) runs: Vec<Run>,
}

/// Letters of one face and one direction.
pub(crate) struct Run {
    pub(crate) face: Face,
    pub(crate) text: String,
    pub(crate) glyphs: Vec<Glyph>,
}

pub(crate) struct Glyph {
    pub(crate) id: u16,
    pub(crate) advance: f32,
    /// To the right, and up.
    pub(crate) offset: (f32, f32),
    /// The bytes of the run's text that it stands for.
    pub(crate) letters: Range<usize>,
}

impl Fonts {
    /// Checks that they have each letter of a text.
    ///
    /// # Errors
    /// The first letter that they lack.
    pub fn check(&self, text: &str) -> Result<(), PrintError> {
        Line::new(text, Weight::Regular, self).map(drop)
    }
}

impl Line {
    pub(crate) fn new(text: &str, weight: Weight, fonts: &Fonts) -> Result<Self, PrintError> {
        let text = text.replace(|letter: char| letter.is_whitespace() && letter != '\u{3000}', " ");
        let mut runs = Vec::new();
        if text.is_empty() {
            return Ok(Self { runs });
        }
        let (levels, stretches) = ParagraphBidiInfo::new(&text, None).visual_runs(0..text.len());
        for stretch in stretches {
            let backward = levels[stretch.start].is_rtl();
            let mut pieces = split_by_face(&text[stretch], weight, fonts)?;
            if backward {
                pieces.reverse();
            }
            runs.extend(pieces.into_iter().map(|(face, text)| Run::new(face, text, backward)));
        }
        Ok(Self { runs })
    }

    pub(crate) fn width(&self) -> f32 {
        self.runs.iter().map(Run::width).sum()
    }

    /// Widens the gap after each letter, but not before an accent.
    pub(crate) fn spaced(mut self, extra: f32) -> Self {
        for run in &mut self.runs {
            let mut next_is_accent = false;
            for glyph in run.glyphs.iter_mut().rev() {
                let is_accent = glyph.advance == 0.0;
                glyph.advance += if next_is_accent || is_accent { 0.0 } else { extra };
                next_is_accent = is_accent;
            }
        }
        self
    }

    /// Adds its outlines to a path, with the left end of the baseline at `(x, y)`.
    pub(crate) fn trace(&self, path: &mut PathBuilder, (mut x, y): (f32, f32)) {
        for run in &self.runs {
            let face = run.face.tables();
            let scale = 1.0 / face.units_per_em() as f32;
            for glyph in &run.glyphs {
                let origin = (x + glyph.offset.0, y - glyph.offset.1);
                face.outline_glyph(GlyphId(glyph.id), &mut Tracer { path, origin, scale });
                x += glyph.advance;
            }
        }
    }
}

fn split_by_face(
    text: &str,
    weight: Weight,
    fonts: &Fonts,
) -> Result<Vec<(Face, String)>, PrintError> {
    // Joiners, direction marks and variation selectors steer their neighbours and need no glyph.
    let steers =
        |letter| matches!(letter, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
    let mut pieces: Vec<(Face, String)> = Vec::new();
    for letter in text.chars() {
        if steers(letter) {
            pieces.last_mut().into_iter().for_each(|(_, text)| text.push(letter));
            continue;
        }
        let face = fonts.face_for(letter, weight)?;
        match pieces.last_mut() {
            Some((last, text)) if *last == face => text.push(letter),
            _ => pieces.push((face, letter.into())),
        }
    }
    Ok(pieces)
}

impl Run {
    fn new(face: Face, text: String, backward: bool) -> Self {
        let glyphs = shape(face.tables(), &text, backward);
        Self { face, text, glyphs }
    }

    pub(crate) fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }
}

fn shape(face: &rustybuzz::Face<'_>, text: &str, backward: bool) -> Vec<Glyph> {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_direction(if backward { Direction::RightToLeft } else { Direction::LeftToRight });
    let shaped = rustybuzz::shape(face, &[], buffer);
    let mut starts: Vec<_> =
        shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
    starts.sort_unstable();
    let ems = |units: i32| units as f32 / face.units_per_em() as f32;
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, place)| {
        let start = info.cluster as usize;
        let end = starts.get(starts.partition_point(|&other| other <= start));
        Glyph {
            id: info.glyph_id as u16,
            advance: ems(place.x_advance),
            offset: (ems(place.x_offset), ems(place.y_offset)),
            letters: start..end.copied().unwrap_or(text.len()),
        }
    });
    glyphs.collect()
}
