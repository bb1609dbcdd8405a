//! Letters made heavy and tall, so that a maze of few cells has room in them.

use alloc::string::String;
use alloc::vec::Vec;

use super::bits::{Bits, Region};
use super::cutout::AREA;
use super::pixels::View;
use super::{Cutout, Pixels};
use crate::{MaskError, Point};

/// A line of more letters gets small cells on a page.
const LONGEST_LINE: usize = 10;
const MOST_STRETCH: f64 = 1.5;
/// Text that is this many times wider than tall is stretched no further.
const SQUAT: f64 = 1.2;
/// A share of the tallest letter. A small one has over half.
const LARGEST_DOT: f64 = 0.44;

/// Breaks a long name into lines, at its spaces and after its hyphens. Text that has line ends of
/// its own keeps those, and a backslash with an `n` is one too.
pub fn wrap_name(name: &str) -> String {
    if name.contains('\n') || name.contains("\\n") {
        return name.replace("\\n", "\n");
    }
    let letters = |text: &str| text.trim().chars().count();
    let words = || name.trim().split_inclusive([' ', '-', '‐', '\u{3000}']);
    // A sentence makes a block, about twice as wide as tall.
    let block = (5 * letters(name)).isqrt();
    let longest = words().map(letters).fold(LONGEST_LINE.max(block), usize::max);
    let (mut lines, mut length) = (String::new(), 0);
    for word in words() {
        if length > 0 && letters(word) > 0 && length + letters(word) > longest {
            lines.truncate(lines.trim_end().len());
            lines.push('\n');
            length = 0;
        }
        lines.push_str(word);
        length += word.chars().count();
    }
    lines
}

impl Cutout {
    /// The figure of letters that are drawn on a clear ground, about an eighth of an em further
    /// apart than their font has them. It makes them heavier, and a long word taller.
    ///
    /// # Errors
    /// When the picture is clear all over.
    pub fn of_letters(pixels: &Pixels) -> Result<Self, MaskError> {
        let alphas = pixels.map(|pixel| pixel[3]);
        let on = alphas.iter().map(|&alpha| alpha > 127).collect();
        let window = Bits { width: pixels.width, height: pixels.height, on }.window();
        let view = View::new(pixels, window.ok_or(MaskError::Blank)?, AREA);
        let heavy = Self::new(view, &widened(view.over(&alphas, 127)))?;
        let (stem, plain) = (usual_run(&heavy.bits, true), &heavy.bits);
        // A heart or a star has no stems, and keeps its shape.
        let is_writing = 3.0 * stem < heavy.width();
        let stretch = (heavy.width() / heavy.height() / SQUAT).clamp(1.0, MOST_STRETCH);
        let stretch = if is_writing { stretch } else { 1.0 };
        let bits = Bits::from_fn(plain.width, (heavy.height() * stretch) as usize, |x, y| {
            plain.get(x, ((y as f64 + 0.5) / stretch) as usize)
        });
        let border = stem.min(heavy.height() / 3.0) * 1.2;
        let corner = Point::new(bits.width as f64 + border, bits.height as f64 + border);
        let page = (Point::new(-border, -border), corner);
        Ok(Self { bits, page, grain: heavy.grain.max(2.0), stem: Some(stem) })
    }

    /// The letters, and apart from them their dots, accents and hyphens.
    pub(crate) fn letters_and_dots(&self) -> (Self, Self) {
        let width = self.bits.width;
        let reach = |part: &Region<'_>| {
            let span = |along: &dyn Fn(usize) -> usize| {
                let places = part.pixels.iter().map(|&at| along(at as usize));
                places.clone().max().unwrap_or(0) - places.min().unwrap_or(0)
            };
            (span(&|at| at % width), span(&|at| at / width))
        };
        let mut tallest = 0;
        self.bits.regions(&mut |part| {
            tallest = tallest.max(reach(part).1);
            false
        });
        let dots = self.bits.regions(&mut |part| {
            let (across, down) = reach(part);
            (across.max(down) as f64) < LARGEST_DOT * tallest as f64
        });
        (Self { bits: self.bits.without(&dots), ..*self }, Self { bits: dots, ..*self })
    }
}

/// The median length of the runs of ink, or of the gaps between them, along the rows.
fn usual_run(bits: &Bits, ink: bool) -> f64 {
    let runs = bits.rows().flat_map(|row| {
        let runs = Vec::from_iter(row.chunk_by(bool::eq));
        let inner = if ink { 0..runs.len() } else { 1..runs.len() - 1 };
        inner.filter_map(move |at| (runs[at][0] == ink).then_some(runs[at].len()))
    });
    let mut runs = Vec::from_iter(runs);
    runs.sort_unstable();
    runs.get(runs.len() / 2).map_or(0.0, |&run| run as f64)
}

/// Widens the strokes toward twice the gaps between them. No gap loses more than half.
fn widened(mut bits: Bits) -> Bits {
    let (stem, gap) = (usual_run(&bits, true), usual_run(&bits, false));
    let reach = ((1.7 * gap - stem) / 5.4).clamp(0.0, stem / 5.0) as usize;
    for row in bits.on.chunks_mut(bits.width) {
        let (lengths, mut start) = (Vec::from_iter(row.chunk_by(bool::eq).map(<[_]>::len)), 0);
        for length in lengths {
            let (end, reach) = (start + length, reach.min(length / 4));
            if !row[start] {
                row[start..start + reach].fill(start > 0);
                let is_last = end == row.len();
                row[end - reach..end].fill(!is_last);
            }
            start = end;
        }
    }
    bits
}
