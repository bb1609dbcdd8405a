use core::fmt;
use core::str::FromStr;

use crate::{RecipeError, parse};

/// Where a design starts or ends. Its text is `left`, `right`, `top`, `bottom`, `centre` or `ROW,COL`.
///
/// A side is a door on the outer rim that faces that way, in the outermost tenth of the shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum End {
    /// A door on the left.
    Left,
    /// A door on the right.
    Right,
    /// A door at the top.
    Top,
    /// A door at the bottom.
    Bottom,
    /// The cell that [`Grid::centre`](crate::Grid::centre) gives.
    Centre,
    /// One cell. In a circle the row is the ring, and the column the place in it.
    Cell {
        /// Counted from 1.
        row: u32,
        /// Counted from 1.
        column: u32,
    },
}

const NAMES: [(&str, End); 6] = [
    ("left", End::Left),
    ("right", End::Right),
    ("top", End::Top),
    ("bottom", End::Bottom),
    ("centre", End::Centre),
    ("center", End::Centre),
];

impl End {
    /// For a side: the step to the right and down that leads out of its door.
    pub(crate) const fn outward(self) -> Option<(i32, i32)> {
        match self {
            Self::Left => Some((-1, 0)),
            Self::Right => Some((1, 0)),
            Self::Top => Some((0, -1)),
            Self::Bottom => Some((0, 1)),
            Self::Centre | Self::Cell { .. } => None,
        }
    }

    /// Its text, with this between row and column.
    pub(super) fn parted_by(self, separator: char) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::Cell { row, column } => write!(f, "{row}{separator}{column}"),
            _ => {
                f.write_str(NAMES.iter().find(|(_, end)| *end == self).map_or("", |named| named.0))
            }
        })
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parted_by(',').fmt(f)
    }
}

impl FromStr for End {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let named = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(parse::trim(text)));
        let cell = || {
            let (row, column) = text.split_once([',', '.'])?;
            Some(Self::Cell { row: parse::digits(row)?, column: parse::digits(column)? })
        };
        let end = named.map(|&(_, end)| end).or_else(cell);
        end.ok_or_else(|| RecipeError::NotAnEnd { found: parse::excerpt(text) })
    }
}
