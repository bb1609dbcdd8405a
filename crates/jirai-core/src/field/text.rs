//! The text forms of layouts and positions.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use super::name::escaped;
use super::{Board, BoardError, Cell, CellSet, Grid, Layout, Position, Tile};

const OUTSIDE: u8 = b'-';

/// One of the two alphabets.
struct Form {
    symbols: &'static [u8],
    legend: &'static str,
}

const LAYOUT: Form = Form {
    symbols: b"*.0123456789-",
    legend: "a layout has * for a mine, . or a digit for a safe cell and - outside the shape",
};

const POSITION: Form = Form {
    symbols: b"012345678#F?X-",
    legend: "a position has 0 to 8 open, # covered, F flag, ? question, X mine and - outside",
};

const MASK: Form = Form { symbols: b"#-", legend: "a mask has # for a cell and - outside" };

impl Board {
    /// The board of rows with `#` for a cell and `-` outside, laid out as for
    /// [`Position::parse`].
    ///
    /// # Errors
    /// For any other text.
    pub fn from_rows(rows: &str, grid: Grid) -> Result<Self, FieldError> {
        read(rows, grid, &MASK).map(|(board, _)| board)
    }
}

impl Layout {
    /// Reads the text form, for any grid; `FromStr` is this on the square grid.
    ///
    /// A digit is a safe cell, and must be its clue unless it is the sign of every safe cell. Rows
    /// end at LF, CRLF, CR or `/`. A byte order mark, blank lines and white space are passed over.
    ///
    /// # Errors
    /// A [`FieldError`] that names the line.
    pub fn parse(text: &str, grid: Grid) -> Result<Self, FieldError> {
        let (board, symbols) = read(text, grid, &LAYOUT)?;
        let mut mines = CellSet::new(board.cell_count());
        for cell in board.cells().filter(|cell| symbols[cell.index()] == b'*') {
            mines.insert(cell);
        }
        let layout = Self::from_set(board, mines);
        layout.check_clues(&symbols)?;
        Ok(layout)
    }

    /// Clues that do not fit show that the text is a puzzle, or of another grid.
    fn check_clues(&self, symbols: &[u8]) -> Result<(), FieldError> {
        let mut safe = symbols.iter().filter(|&&symbol| !matches!(symbol, b'*' | OUTSIDE));
        if safe.next().is_none_or(|first| safe.all(|other| other == first)) {
            return Ok(());
        }
        for cell in self.board().cells().filter(|cell| symbols[cell.index()].is_ascii_digit()) {
            let (shown, grid) = (symbols[cell.index()] - b'0', self.board().grid());
            let (row, col) = self.board().row_col(cell).unwrap_or_default();
            match self.clue(cell).filter(|&clue| clue != shown) {
                Some(_) if self.mine_count() == 0 => return Err(FieldError::NoMines),
                Some(mines) => {
                    return Err(FieldError::Clue { row, col, shown, mines, grid });
                }
                None => {}
            }
        }
        Ok(())
    }
}

impl Position {
    /// Reads the text form, for any grid; `FromStr` is this on the square grid.
    ///
    /// Letters may be of either case. Rows end at LF, CRLF, CR or `/`. A byte order mark, blank
    /// lines and white space are passed over.
    ///
    /// # Errors
    /// A [`FieldError`] that names the line.
    pub fn parse(text: &str, grid: Grid) -> Result<Self, FieldError> {
        let (board, symbols) = read(text, grid, &POSITION)?;
        let mut position = Self::new(board.clone());
        for cell in board.cells() {
            let tile = match symbols[cell.index()] {
                b'#' => Tile::Covered,
                b'F' => Tile::Flag,
                b'?' => Tile::Question,
                b'X' => Tile::Mine,
                digit => Tile::Open(digit - b'0'),
            };
            position.put(cell, tile);
        }
        Ok(position)
    }
}

/// The board that the text draws, and its symbols by cell number.
fn read(text: &str, grid: Grid, form: &Form) -> Result<(Board, Vec<u8>), FieldError> {
    let mut symbols = Vec::new();
    let (mut width, mut height) = (0, 0);
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    for (whole_line, line) in text.split(line_end).zip(1..) {
        for row in whole_line.split(['/', '\r']) {
            let cells = read_row(row, line, form, &mut symbols)?;
            if cells == 0 {
                continue;
            }
            if height > 0 && cells != width {
                return Err(FieldError::Ragged { line, row: height, cells, expected: width });
            }
            (width, height) = (cells, height + 1);
            if height > Board::LONGEST_SIDE {
                return Err(FieldError::TooLarge { line });
            }
        }
    }
    if height == 0 {
        return Err(FieldError::Empty);
    }
    let board = Board::from_fn(width, height, grid, |cell| symbols[cell.index()] != OUTSIDE)?;
    Ok((board, symbols))
}

/// Appends a row's symbols, and tells how many there were.
fn read_row(row: &str, line: usize, form: &Form, symbols: &mut Vec<u8>) -> Result<u32, FieldError> {
    let mut cells = 0;
    for found in row.chars().filter(|&found| !found.is_whitespace() && found != '\u{feff}') {
        cells += 1;
        if cells > Board::LONGEST_SIDE {
            return Err(FieldError::TooLarge { line });
        }
        let symbol = u8::try_from(found.to_ascii_uppercase()).ok();
        let symbol = symbol.filter(|symbol| form.symbols.contains(symbol));
        let legend = form.legend;
        symbols.push(symbol.ok_or(FieldError::Character { line, column: cells, found, legend })?);
    }
    Ok(cells)
}

/// Writes the rows with a line end between them, and none after the last.
fn write_rows(f: &mut dyn Write, board: &Board, symbol: &dyn Fn(Cell) -> u8) -> fmt::Result {
    for row in 0..board.height() {
        if row > 0 {
            f.write_char('\n')?;
        }
        for col in 0..board.width() {
            f.write_char(board.cell(row, col).map_or(OUTSIDE, symbol).into())?;
        }
    }
    Ok(())
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, self.board(), &|cell| if self.is_mine(cell) { b'*' } else { b'.' })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, self.board(), &|cell| match self.tile(cell) {
            Some(Tile::Open(clue)) => b'0' + clue,
            Some(Tile::Flag) => b'F',
            Some(Tile::Question) => b'?',
            Some(Tile::Mine) => b'X',
            Some(Tile::Covered) | None => b'#',
        })
    }
}

impl FromStr for Layout {
    type Err = FieldError;

    fn from_str(text: &str) -> Result<Self, FieldError> {
        Self::parse(text, Grid::Square)
    }
}

impl FromStr for Position {
    type Err = FieldError;

    fn from_str(text: &str) -> Result<Self, FieldError> {
        Self::parse(text, Grid::Square)
    }
}

/// Why a text is not a layout or a position. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FieldError {
    /// There are no rows.
    #[error("the field is empty: write a line for each row and a character for each cell")]
    Empty,
    /// A character stands for no cell.
    #[error("line {line}, column {column}: '{}' is no cell; {legend}", escaped([*found]))]
    #[non_exhaustive]
    Character {
        /// The line.
        line: usize,
        /// The field's column: white space is not counted.
        column: u32,
        /// The character.
        found: char,
        /// The characters that would do, in words.
        legend: &'static str,
    },
    /// The rows are not all of one length.
    #[error("row {}, on line {line}, is {cells} wide, but the rows above are {expected}", row + 1)]
    #[non_exhaustive]
    Ragged {
        /// The line.
        line: usize,
        /// The row, from 0.
        row: u32,
        /// Its cells.
        cells: u32,
        /// The cells in the first row.
        expected: u32,
    },
    /// There are too many rows or columns.
    #[error("line {line} makes the field more than {} cells a side", Board::LONGEST_SIDE)]
    #[non_exhaustive]
    TooLarge {
        /// The line.
        line: usize,
    },
    /// A layout has clues, and no mine.
    #[error(
        "these clues need mines, and the field has none: the dots are probably blanks; write # \
         for a covered cell"
    )]
    NoMines,
    /// A layout's digit is not the number of mines around it.
    #[error(
        "the {shown} at row {}, column {} has {mines} around it on the {grid} grid: check the \
         mines and the grid",
        row + 1,
        col + 1
    )]
    #[non_exhaustive]
    Clue {
        /// The digit's row, from 0.
        row: u32,
        /// Its column.
        col: u32,
        /// The digit.
        shown: u8,
        /// The mines around it.
        mines: u8,
        /// The grid that the text was read on.
        grid: Grid,
    },
    /// The rows make no board.
    #[error(transparent)]
    Board(#[from] BoardError),
}
