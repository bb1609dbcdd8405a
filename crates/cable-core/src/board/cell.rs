use core::fmt;
use core::str::FromStr;

use super::side::Side;
use crate::name::{self, NameError};

/// A place, by row and column counted from 1 at the top left. Cells sort in reading order.
///
/// A cell belongs to no board: each method that takes one says what it does with a cell that is
/// off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    row: u32,
    col: u32,
}

impl Cell {
    /// The cell at that row and column.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The row, from 1 at the top.
    pub const fn row(self) -> u32 {
        self.row
    }

    /// The column, from 1 at the left.
    pub const fn col(self) -> u32 {
        self.col
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, col {}", self.row, self.col)
    }
}

/// Either end of a cable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum End {
    /// Where it comes in.
    Entry,
    /// Where it must leave.
    Exit,
}

impl End {
    /// The entry, then the exit.
    pub const ALL: &'static [Self] = &[Self::Entry, Self::Exit];

    /// The name in commands.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Entry => "entry",
            Self::Exit => "exit",
        }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for End {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        name::parse("end", Self::ALL, Self::name, text)
    }
}

/// The side of a cell at which a cable enters or leaves. It may face another cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Endpoint {
    row: u32,
    col: u32,
    side: Side,
}

impl Endpoint {
    /// That side of that cell.
    pub const fn new(cell: Cell, side: Side) -> Self {
        Self { row: cell.row, col: cell.col, side }
    }

    /// The cell.
    pub const fn cell(self) -> Cell {
        Cell::new(self.row, self.col)
    }

    /// The side.
    pub const fn side(self) -> Side {
        self.side
    }
}
