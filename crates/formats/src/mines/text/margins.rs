//! Takes away what lies round a table's cells: numbered headings, and empty rows and columns.

use jirai_core::Grid;

use super::legend::EMPTY;

/// Labels from 10 upward stand in a row as one character each, from this private range.
const LABELS: u32 = 0xf_0000;

pub(super) struct Row {
    pub(super) line: usize,
    pub(super) signs: Vec<char>,
}

impl Row {
    pub(super) fn is_empty(&self) -> bool {
        self.signs.iter().all(|&sign| sign == EMPTY)
    }

    /// From the first sign to the last.
    fn span(&self) -> std::ops::Range<usize> {
        let is_sign = |&sign: &char| sign != EMPTY;
        let end = self.signs.iter().rposition(is_sign).map_or(0, |last| last + 1);
        self.signs.iter().position(is_sign).unwrap_or(0)..end
    }
}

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

pub(super) fn trim(rows: &mut Vec<Row>, grid: Grid) {
    let width = rows.iter().find(|row| !row.is_empty()).map_or(0, |row| row.signs.len());
    rows.retain(|row| !row.is_empty() || row.signs.len() == width);
    trim_padding(rows);
    if trim_labels(rows, grid) {
        trim_padding(rows);
    }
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

/// Where the signs fill a rectangle, the empty fields round it are padding if they are only a
/// separator at each row's end, or if the file has a sign of its own for what they would mean.
fn trim_padding(rows: &mut Vec<Row>) {
    let Some(first) = rows.iter().position(|row| !row.is_empty()) else { return };
    let last = rows.iter().rposition(|row| !row.is_empty()).unwrap_or(first);
    let span = rows[first].span();
    let is_full = |row: &Row| row.span() == span && !row.signs[span.clone()].contains(&EMPTY);
    let has = |any: &str| rows.iter().any(|row| row.signs.iter().any(|&sign| any.contains(sign)));
    let only_ends_rows = |row: &Row| row.signs[0] != EMPTY && row.signs.len() <= span.end + 1;
    if rows[first..=last].iter().all(is_full)
        && (rows.iter().all(only_ends_rows) || has(".0") && has("*#?Hh"))
    {
        rows.truncate(last + 1);
        rows.drain(..first);
        rows.iter_mut().for_each(|row| row.signs = row.signs[span.clone()].to_vec());
    }
}
