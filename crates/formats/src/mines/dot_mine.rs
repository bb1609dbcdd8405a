use jirai_core::{Position, Tile};

use super::ExportError;
use super::error::check_square_rectangle;

const FORM: &str = "a .mine file";

/// A position as a `.mine` file: a line `WxHxMINES`, then rows of digits, `H` for a covered cell,
/// `F` for a flag and `?` for a known mine. A question mark becomes a covered cell.
///
/// # Errors
/// Unless it is a rectangle on the square grid, with a total.
pub fn write_dot_mine(position: &Position) -> Result<String, ExportError> {
    let board = position.board();
    check_square_rectangle(FORM, board)?;
    let no_total = ExportError::NoRoom { form: FORM, room: "positions whose total is known" };
    let total = position.total().ok_or(no_total)?;
    let mut text = format!("{}x{}x{total}", board.width(), board.height());
    for (cell, tile) in position.tiles() {
        text.extend(cell.number().is_multiple_of(board.width()).then_some('\n'));
        text.push(match tile {
            Tile::Open(clue) => char::from(b'0' + clue),
            Tile::Flag => 'F',
            Tile::Mine => '?',
            _ => 'H',
        });
    }
    Ok(text + "\n")
}
