//! Tells a table's empty rows and columns that are cells from those that a spreadsheet added.

use std::ops::Range;

use super::row::Row;
use crate::mines::legend::EMPTY;
use crate::mines::{FileError, Legend};

const COVERED: &str = "#?Hh";
/// What an open 0 would have opened, or cannot touch.
const UNOPENED: &str = "#?HhFf🚩Xx";

/// Some rows and columns of a table.
#[derive(Clone)]
struct Block {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Block {
    fn has_size(&self, (width, height): (u32, u32)) -> bool {
        let found = (self.cols.len() as u32, self.rows.len() as u32);
        found == (width, height) || found == (height, width)
    }
}

pub(super) fn trim(
    rows: &mut Vec<Row>,
    legend: &Legend,
    size: Option<(u32, u32)>,
) -> Result<(), FileError> {
    let Some(first) = rows.iter().position(|row| !row.is_empty()) else { return Ok(()) };
    let last = rows.iter().rposition(|row| !row.is_empty()).unwrap_or(first);
    let spans = rows.iter().filter(|row| !row.is_empty()).map(Row::span);
    let cols = spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default();
    let width = rows.iter().map(|row| row.signs.len()).max().unwrap_or(0);
    let (signs, whole) =
        (Block { rows: first..last + 1, cols }, Block { rows: 0..rows.len(), cols: 0..width });
    let kept = match size.and_then(|size| of_size(&signs, &whole, size)) {
        Some(kept) => kept,
        None if legend.meaning(EMPTY).is_some() => whole,
        None => likely_cells(rows, legend, signs, whole)?,
    };
    rows.truncate(kept.rows.end);
    rows.drain(..kept.rows.start);
    for row in rows {
        row.signs.truncate(kept.cols.end);
        row.signs.drain(..kept.cols.start.min(row.signs.len()));
    }
    Ok(())
}

/// The whole table, its signs alone, or its top left part: whichever has the size.
fn of_size(signs: &Block, whole: &Block, size: (u32, u32)) -> Option<Block> {
    let (width, height) = (size.0 as usize, size.1 as usize);
    let holds_signs = (signs.cols.end..=whole.cols.end).contains(&width)
        && (signs.rows.end..=whole.rows.end).contains(&height);
    let corner = holds_signs.then_some(Block { rows: 0..height, cols: 0..width });
    [whole, signs].into_iter().find(|block| block.has_size(size)).cloned().or(corner)
}

fn likely_cells(
    rows: &[Row],
    legend: &Legend,
    signs: Block,
    whole: Block,
) -> Result<Block, FileError> {
    let has = |ours| rows.iter().any(|row| legend.gives_any(&row.signs, ours));
    let is_full = rows[signs.rows.clone()]
        .iter()
        .all(|row| row.signs.get(signs.cols.clone()).is_some_and(|cells| !cells.contains(&EMPTY)));
    let only_ends_rows = |row: &Row| row.signs[0] != EMPTY && row.signs.len() <= signs.cols.end + 1;
    if is_full && has(".0") && (has(COVERED) || has("*💣")) {
        // The file has signs of its own for all that an empty field could mean.
        return Ok(signs);
    }
    if is_full && rows.iter().all(only_ends_rows) {
        if has(COVERED) || rows.iter().any(|row| row.signs.len() == signs.cols.end) {
            return Ok(signs);
        }
        let (width, height) = (signs.cols.len(), signs.rows.len());
        let readings = format!(
            "the empty last column may be cells, for a field of {}x{height}, or a separator that \
             ends each row of {width}x{height}",
            width + 1
        );
        return Err(FileError::ambiguous(readings, "write the size on a line above the rows"));
    }
    if !has(COVERED) {
        return Ok(whole);
    }
    // An empty field is an open 0, so an empty row or column beside a covered cell is no cells.
    let in_row = |row: usize| legend.gives_any(&rows[row].signs, UNOPENED);
    let in_col = |col: usize| {
        rows.iter().any(|row| legend.gives_any(row.signs.get(col..=col).unwrap_or(&[]), UNOPENED))
    };
    let narrowed =
        |signs: Range<usize>, whole: Range<usize>, is_unopened: &dyn Fn(usize) -> bool| {
            let start = if is_unopened(signs.start) { signs.start } else { whole.start };
            start..if is_unopened(signs.end - 1) { signs.end } else { whole.end }
        };
    Ok(Block {
        rows: narrowed(signs.rows, whole.rows, &in_row),
        cols: narrowed(signs.cols, whole.cols, &in_col),
    })
}
