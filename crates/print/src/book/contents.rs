//! The table of contents.

use std::ops::Range;

use asobi_draw::pages::layout::{Frame, Scale};

use super::front::{self, OPENING};
use super::{Book, FrontMatter};
use crate::PrintError;
use crate::pdf::{At, BLACK, Canvas, LIGHT_GREY, Type, faint};

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) title: String,
    pub(super) numbers: Range<usize>,
    pub(super) page: usize,
}

/// The least and the most height of a row, and that at the foot for the key to the stars.
const fn heights(scale: Scale) -> (f64, f64, f64) {
    match scale {
        Scale::Usual => (26.0, 40.0, 56.0),
        Scale::Large => (48.0, 60.0, 100.0),
    }
}

pub(super) fn per_page(area: Frame, scale: Scale) -> usize {
    let (row, _, key) = heights(scale);
    (((area.height - OPENING - key) / row) as usize).max(1)
}

/// The answers take one more row.
pub(super) fn pages(area: Frame, book: &Book<'_>) -> usize {
    let titled = book.inserts.iter().filter(|(_, insert)| !insert.title.is_empty()).count();
    let rows = if book.has(FrontMatter::Contents) { book.sections.len() + titled + 1 } else { 0 };
    rows.div_ceil(per_page(area, book.scale))
}

pub(super) fn draw(
    canvas: &mut Canvas<'_, '_>,
    area: Frame,
    entries: &[Entry],
    book: &Book<'_>,
) -> Result<(), PrintError> {
    let (words, scale, fonts) = (&book.words, book.scale, canvas.fonts());
    front::open(canvas, area, words.say("contents"), book.own_accent(), scale)?;
    let (least, most, key) = heights(scale);
    let list = area.cut(OPENING, key);
    let step = (list.height / entries.len() as f64).clamp(least, most);
    let (title, plain) = (Type::bold(12.0).at_scale(scale), Type::regular(12.0).at_scale(scale));
    let note = Type::regular(9.0).in_shade(faint(scale)).at_scale(scale);
    for (entry, row) in entries.iter().zip(0..) {
        let frame = list.cut(step * f64::from(row), 0.0);
        let numbers = match (entry.numbers.start, entry.numbers.clone().next_back()) {
            (_, None) => String::new(),
            (first, Some(last)) if first == last => {
                words.fill("puzzle-number", &[("number", &first)])
            }
            (first, Some(last)) => {
                words.fill("puzzle-numbers", &[("first", &first), ("last", &last)])
            }
        };
        // Large numbers go under their title.
        let drop = if scale == Scale::Large && !numbers.is_empty() { scale.leading() } else { 0.0 };
        let baseline = frame.top + (step - drop) / 2.0 + title.size / 3.0;
        let page =
            canvas.text(&entry.page.to_string(), plain, At::Right(frame.right()), baseline)?;
        let room = frame.width - page - 24.0;
        let numbers =
            note.shortened(&numbers, if drop > 0.0 { room } else { room / 2.0 }, fonts)?;
        let beside = if drop > 0.0 { 0.0 } else { note.width(&numbers, fonts)? };
        let name = title.shortened(&entry.title, room - beside, fonts)?;
        let end = canvas.text(&name, title, At::Left(frame.left), baseline)? + 9.0;
        canvas.text(
            &numbers,
            note,
            At::Left(frame.left + if drop > 0.0 { 0.0 } else { end }),
            baseline + drop,
        )?;
        canvas.rule(frame.cut(step, 0.0), LIGHT_GREY);
    }
    let (mut left, mut baseline) = (list.left, list.top + step * entries.len() as f64 + 26.0);
    let key = Type::regular(if area.width < 260.0 { 7.0 } else { 9.0 }).at_scale(scale);
    for stars in 1..=book.items().map(|item| item.figure.stars()).max().unwrap_or(0) {
        let marks = (f64::from(stars) + 0.3) * key.size;
        let name = key.shortened(words.grade(stars), list.width - marks, fonts)?;
        if left + marks + key.width(&name, fonts)? > list.right() {
            (left, baseline) = (list.left, baseline + scale.leading());
        }
        canvas.stars(stars, (left, baseline), key.size, BLACK);
        left +=
            marks + canvas.text(&name, key, At::Left(left + marks), baseline)? + 0.04 * area.width;
    }
    Ok(())
}
