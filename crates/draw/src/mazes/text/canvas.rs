//! A rectangle of characters, two bytes each, that lines and signs are put on.

use std::fmt::{self, Write};
use std::ops::Range;

use anstyle::Style;

use crate::Ink;

pub(super) type Spot = (usize, usize);

/// Turns a spot's strokes and sign into what is shown.
pub(super) type Reading<'a> = &'a dyn Fn(u8, u8) -> (char, Style);

/// The bits for lines that leave a character upward, to the right, downward and to the left.
const ARMS: [u8; 4] = [1, 2, 4, 8];
const BRAILLE_DOTS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

pub(super) struct Canvas {
    width: usize,
    /// The first row that it holds. What is put on others is left out.
    top: usize,
    /// Strokes add up, as arms or as Braille dots; a sign replaces the sign before it.
    spots: Vec<(u8, u8)>,
}

impl Canvas {
    pub(super) fn new((width, height): Spot) -> Self {
        Self::of_rows(width, 0..height)
    }

    pub(super) fn of_rows(width: usize, rows: Range<usize>) -> Self {
        Self { width, top: rows.start, spots: vec![(0, 0); width * rows.len()] }
    }

    fn at(&mut self, (column, row): Spot) -> Option<&mut (u8, u8)> {
        self.spots
            .get_mut(row.checked_sub(self.top)? * self.width + column)
            .filter(|_| column < self.width)
    }

    fn stroke(&mut self, spot: Spot, bits: u8) {
        if let Some((strokes, _)) = self.at(spot) {
            *strokes |= bits;
        }
    }

    pub(super) fn sign(&mut self, spot: Spot, sign: u8) {
        if let Some((_, old)) = self.at(spot) {
            *old = sign;
        }
    }

    /// Replaces all that is on the spot.
    pub(super) fn put(&mut self, spot: Spot, strokes: u8, sign: u8) {
        if let Some(old) = self.at(spot) {
            *old = (strokes, sign);
        }
    }

    /// Sets a Braille dot; there are 2 × 4 to a character.
    pub(super) fn dot(&mut self, (x, y): Spot) {
        self.stroke((x / 2, y / 4), BRAILLE_DOTS[y % 4][x % 2]);
    }

    /// Draws a level or upright line in box characters.
    pub(super) fn rule(&mut self, from: Spot, to: Spot) {
        let (first, last) = (from.min(to), from.max(to));
        let [onward, back] = if from.1 == to.1 { [ARMS[1], ARMS[3]] } else { [ARMS[2], ARMS[0]] };
        for spot in span(first, last) {
            let arms = if spot == last { 0 } else { onward } | if spot == first { 0 } else { back };
            self.stroke(spot, arms);
        }
    }
}

/// Writes canvases one under the other: without blank rows at the top or spaces at the ends of rows,
/// and with a colour code only where colour changes.
pub(super) fn write(
    canvases: impl IntoIterator<Item = Canvas>,
    out: &mut dyn Write,
    ink: Ink,
    read: Reading<'_>,
) -> fmt::Result {
    let (mut text, mut has_begun) = (String::new(), false);
    for canvas in canvases {
        for row in canvas.spots.chunks(canvas.width) {
            let used = row.iter().rposition(|&spot| spot != (0, 0)).map_or(0, |last| last + 1);
            has_begun |= used > 0;
            let mut current = Style::new();
            for &(strokes, sign) in &row[..used] {
                let (character, style) = read(strokes, sign);
                if ink == Ink::Ansi && style != current && character != ' ' {
                    write!(text, "{current:#}{style}")?;
                    current = style;
                }
                text.push(character);
            }
            if has_begun {
                writeln!(out, "{text}{current:#}")?;
            }
            text.clear();
        }
    }
    Ok(())
}

/// The spots of a level or upright line, both ends included.
pub(super) fn span(from: Spot, to: Spot) -> impl Iterator<Item = Spot> {
    let (first, last) = (from.min(to), from.max(to));
    (first.0..=last.0).flat_map(move |column| (first.1..=last.1).map(move |row| (column, row)))
}

/// The character of a set of sixteen, such as ` ╵╶└╷│┌├╴┘─┴┐┤┬┼`, that has these arms.
pub(super) const fn with_arms(set: &[char; 16], arms: u8) -> char {
    set[(arms & 15) as usize]
}

pub(super) fn with_dots(dots: u8) -> char {
    char::from_u32(0x2800 + u32::from(dots)).filter(|_| dots != 0).unwrap_or(' ')
}
