//! Fields that are drawn as text. `cells` finds the cells, and `signs` gives them their meaning.

mod cells;
mod header;
mod lines;
mod margins;
mod padding;
mod picture;
mod row;
mod signs;

use jirai_core::{Board, Grid, Limits};

use self::header::Header;
pub(super) use self::lines::is_note;
use super::piece::Piece;
use super::{Entry, FileError, Legend};

/// Far more than the largest field needs, with blank lines between its rows.
const MOST_ROWS: usize = 100_000;
/// The widest row, with room for quotes and spaces around each cell.
const MOST_ROW_BYTES: usize = 65_536;

/// Refuses what no field could be, before the slower passes go through all of it.
fn check_rows(text: &str) -> Result<(), FileError> {
    let rows = text.as_bytes().split(|byte| matches!(byte, b'\n' | b'/'));
    let problem = rows.zip(1..).find_map(|(row, number)| match row.len() {
        _ if number > MOST_ROWS => Some(format!("it has over {MOST_ROWS} lines")),
        0..=MOST_ROW_BYTES => None,
        _ => Some(format!("row {number} has over {MOST_ROW_BYTES} bytes")),
    });
    let advice = format_args!("a field has at most {} cells a side", Board::LONGEST_SIDE);
    problem.map_or(Ok(()), |problem| Err(lines::damaged(format!("{problem}; {advice}"))))
}

/// The text cut where another field begins: at a header, or where a picture's rows count anew.
pub(super) fn split(text: &str) -> Result<Vec<Piece>, FileError> {
    check_rows(text)?;
    let (mut header, mut label) = (None::<Header>, None);
    let mut has_rows = false;
    Ok(Piece::cut(text, |line| {
        // Below other rows, `1x2x1` is one more of them.
        let may_be_dot_mine = !has_rows || header.is_some_and(|above| above.is_dot_mine);
        let found = Header::caption(line).or(Header::dot_mine(line).filter(|_| may_be_dot_mine));
        let row = picture::row(line).map(|(number, _)| number);
        let begins = match found {
            Some(_) => header.is_some() || label.is_some(),
            None => row == Some(1) && label.is_some(),
        };
        has_rows |= !line.trim().is_empty() && !is_note(line, &Legend::new());
        (header, label) = if found.is_some() { (found, None) } else { (header, row.or(label)) };
        begins
    }))
}

/// Reads one field. `grid` is that of a text that names none.
pub(super) fn read(
    text: &str,
    legend: &Legend,
    grid: Option<Grid>,
    limits: Limits,
    named_dot_mine: bool,
    is_pencil: bool,
) -> Result<Entry, FileError> {
    let table = if picture::is_picture(text) {
        picture::cells(text, grid)?
    } else {
        let legend = if is_pencil { &legend.with_blanks() } else { legend };
        cells::find(&signs::with_emoji(text), legend, grid.unwrap_or_default())?
    };
    if named_dot_mine && !table.header.is_some_and(|header| header.is_dot_mine) {
        let problem = "its first line should be WIDTHxHEIGHTxMINES, such as 9x9x10";
        return Err(FileError::damaged(header::DOT_MINE, problem));
    }
    table.header.map_or(Ok(()), |header| limits.check_size(header.width, header.height))?;
    let mut entry = signs::read(&table, legend, is_pencil)?;
    if let Some(header) = table.header {
        entry.contents = header.apply(entry.contents)?;
    }
    Ok(entry)
}
