//! The Minesweeper Board Format: width, height, the number of mines, then a column and row each.

use jirai_core::{Board, Grid, Layout};

use super::error::check_square_rectangle;
use super::text::is_note;
use super::{ExportError, FileError, Legend};

const FORM: &str = "MBF file";

/// A layout as the bytes of an `.mbf` or `.abf` file, its mines ascending.
///
/// # Errors
/// Unless it is a rectangle on the square grid, at most 255 a side.
pub fn write_mbf(layout: &Layout) -> Result<Vec<u8>, ExportError> {
    let board = layout.board();
    check_square_rectangle("MBF", board)?;
    let (Ok(width), Ok(height)) = (u8::try_from(board.width()), u8::try_from(board.height()))
    else {
        return Err(ExportError::NoRoom { form: "MBF", room: "fields of up to 255 a side" });
    };
    let mut bytes = vec![width, height];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    let places = layout.mines().filter_map(|mine| board.row_col(mine));
    bytes.extend(places.flat_map(|(row, col)| [col as u8, row as u8]));
    Ok(bytes)
}

/// Whether the bytes begin as an MBF file could, so that its rules are the ones to tell.
pub(super) fn has_header(bytes: &[u8]) -> bool {
    let [width, height, high, low, ..] = *bytes else { return false };
    (1..u16::from(width) * u16::from(height)).contains(&u16::from_be_bytes([high, low]))
}

pub(super) fn read(bytes: &[u8]) -> Result<Layout, FileError> {
    let [width, height, high, low, ref places @ ..] = *bytes else {
        return Err(FileError::damaged(FORM, "it ends within its header of 4 bytes"));
    };
    let count = usize::from(u16::from_be_bytes([high, low]));
    if places.len() != 2 * count {
        let (expected, found) = (4 + 2 * count, bytes.len());
        let problem = format!("with {count} mines it should have {expected} bytes, not {found}");
        return Err(FileError::damaged(FORM, problem));
    }
    let board = Board::new(width.into(), height.into(), Grid::Square)?;
    let mines = places.as_chunks().0.iter().zip(1..).map(|(&[col, row], number)| {
        board.cell(row.into(), col.into()).ok_or_else(|| {
            let place = format!("column {col}, row {row} (from 0)");
            FileError::damaged(FORM, format!("mine {number} at {place} is off {width}×{height}"))
        })
    });
    let mines = mines.collect::<Result<Vec<_>, _>>()?;
    Ok(Layout::new(board, mines)?)
}

/// MBF as pairs of hex digits. With one pair to a line, it is a narrow text field.
pub(super) fn read_hex(text: &str, legend: &Legend) -> Option<Result<Layout, FileError>> {
    let lines = text.lines().filter(|line| !line.trim().is_empty() && !is_note(line, legend));
    let pairs = lines.clone().flat_map(|line| line.split([' ', '\t', ',']));
    let byte = |pair: &str| {
        let digits = pair.strip_prefix("0x").unwrap_or(pair);
        u8::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 2)
    };
    let bytes: Vec<u8> = pairs.filter(|pair| !pair.is_empty()).map(byte).collect::<Option<_>>()?;
    let is_wide = bytes.len() > lines.count();
    (bytes.len() >= 4 && is_wide).then(|| read(&bytes))
}
