//! Takes away what lies round a table's cells: numbered headings, and padding.

use jirai_core::Grid;

use super::padding;
use super::row::Row;
use crate::mines::legend::EMPTY;
use crate::mines::{FileError, Legend};

/// Labels from 10 upward stand in a row as one character each, from this private range.
const LABELS: u32 = 0xf_0000;

/// The highest clue that a corner can have beside an open cell.
pub(super) fn most_in_a_corner(grid: Grid) -> u32 {
    if grid == Grid::Wrap { 6 } else { 2 }
}

/// The label that a field is, if it counts on from a 9 or a later label.
pub(super) fn next_label(before: char, field: &str) -> Option<char> {
    let next = number(before).filter(|&number| number >= 9)? + 1;
    char::from_u32(LABELS + next).filter(|_| field.parse() == Ok(next))
}

fn number(sign: char) -> Option<u32> {
    sign.to_digit(10).or_else(|| u32::from(sign).checked_sub(LABELS))
}

/// The last of two or more labels that count from 0, 1 or A. Letters give a number above any clue.
fn last_label(signs: &[char]) -> Option<u32> {
    let first = *signs.first().filter(|_| signs.len() >= 2)?;
    if matches!(first, 'A' | 'a') {
        return signs.iter().zip(first..).all(|(&sign, label)| sign == label).then_some(u32::MAX);
    }
    let start = number(first).filter(|&start| start <= 1)?;
    // A ruler without spaces has room for last digits alone.
    let counts = |(&sign, label)| number(sign).is_some_and(|it| it == label || it == label % 10);
    signs.iter().zip(start..).all(counts).then(|| start + signs.len() as u32 - 1)
}

/// `size` is the width and height that a line above the rows gives.
pub(super) fn trim(
    rows: &mut Vec<Row>,
    legend: &Legend,
    grid: Grid,
    size: Option<(u32, u32)>,
) -> Result<(), FileError> {
    let width = rows.iter().find(|row| !row.is_empty()).map_or(0, |row| row.signs.len());
    rows.retain(|row| !row.is_empty() || row.signs.len() == width);
    padding::trim(rows, legend, size)?;
    if trim_labels(rows, grid) {
        padding::trim(rows, legend, size)?;
    }
    Ok(())
}

/// Labels are told from clues by ending in a number that no corner can have, by standing on both
/// sides, or by being the only digits of a layout.
fn trim_labels(rows: &mut Vec<Row>, grid: Grid) -> bool {
    let [top, below @ ..] = &rows[..] else { return false };
    let Some(second) = below.first().filter(|second| second.line != top.line) else { return false };
    // A row of one sign has no label.
    let label = |row: &Row| if let [label, _, ..] = row.signs[..] { label } else { EMPTY };
    let side = |rows: &[Row]| rows.iter().map(label).collect::<Vec<_>>();
    let heading = &top.signs[top.span()];
    let leaves_corner = top.span().start == 1 || top.signs.len() + 1 == second.signs.len();
    let all = || rows.iter().flat_map(|row| &row.signs);
    let are_labels = |signs: &[char]| {
        let are_only_digits = || {
            all().any(|&sign| sign == '*')
                && all().filter(|&&sign| number(sign).is_some()).count() == signs.len()
        };
        last_label(signs).is_some_and(|last| {
            last > most_in_a_corner(grid) || signs.len() > 2 && are_only_digits()
        })
    };
    let has_both = leaves_corner && last_label(heading).and(last_label(&side(below))).is_some();
    let has_top = has_both || are_labels(&top.signs);
    let has_side = has_both || are_labels(&side(&rows[has_top.into()..]));
    rows.drain(..usize::from(has_top));
    rows.iter_mut().for_each(|row| drop(row.signs.drain(..usize::from(has_side))));
    has_top || has_side
}
