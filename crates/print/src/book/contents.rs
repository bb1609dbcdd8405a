//! The table of contents.

use std::ops::Range;

use asobi_draw::pages::layout::{Frame, difficulty};
use asobi_draw::{Language, say};

use super::front::{self, OPENING};
use crate::PrintError;
use crate::pdf::{At, BLACK, Canvas, GREY, LIGHT_GREY, Type};

const ROW: Range<f64> = 26.0..40.0;
/// At the foot, for the key to the stars.
const KEY: f64 = 56.0;

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) title: String,
    pub(super) numbers: Range<usize>,
    pub(super) page: usize,
}

pub(super) fn per_page(area: Frame) -> usize {
    ((area.height - OPENING - KEY) / ROW.start) as usize
}

/// The answers take one more row.
pub(super) fn pages(area: Frame, sections: usize) -> usize {
    (sections + 1).div_ceil(per_page(area))
}

pub(super) fn draw(
    canvas: &mut Canvas<'_, '_>,
    area: Frame,
    entries: &[Entry],
    most_stars: u8,
    language: Language,
) -> Result<(), PrintError> {
    front::open(canvas, area, say!(language, book::CONTENTS), BLACK)?;
    let list = area.cut(OPENING, KEY);
    let step = (list.height / entries.len() as f64).clamp(ROW.start, ROW.end);
    let (title, note) = (Type::bold(12.0), Type::regular(9.0).in_shade(GREY));
    for (entry, row) in entries.iter().zip(0..) {
        let frame = list.cut(step * f64::from(row), 0.0);
        let baseline = frame.top + step / 2.0 + 4.0;
        let page = canvas.text(
            &entry.page.to_string(),
            Type::regular(12.0),
            At::Right(frame.right()),
            baseline,
        )?;
        let numbers = match entry.numbers.clone().next_back() {
            Some(last) => say!(language, book::numbers(entry.numbers.start, last)),
            None => String::new(),
        };
        let room = frame.width - page - note.width(&numbers, canvas.fonts())? - 24.0;
        let name = title.shortened(&entry.title, room, canvas.fonts())?;
        let end = frame.left + canvas.text(&name, title, At::Left(frame.left), baseline)?;
        canvas.text(&numbers, note, At::Left(end + 9.0), baseline)?;
        canvas.rule(frame.cut(step, 0.0), LIGHT_GREY);
    }
    let (mut left, baseline) = (list.left, list.top + step * entries.len() as f64 + 26.0);
    let key = Type::regular(if area.width < 260.0 { 7.0 } else { 9.0 });
    for stars in 1..=most_stars {
        canvas.stars(stars, (left, baseline), key.size, BLACK);
        left += (f64::from(stars) + 0.3) * key.size;
        left += canvas.text(difficulty(stars, language), key, At::Left(left), baseline)?
            + 0.04 * area.width;
    }
    Ok(())
}
