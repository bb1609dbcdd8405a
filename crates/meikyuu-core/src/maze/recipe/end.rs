use core::fmt;
use core::str::FromStr;

use crate::{Place, RecipeError, parse};

/// Where a maze starts or ends. Its text is `left`, `right`, `top`, `bottom`, `centre` or `ROW,COL`,
/// which people type, and so counts from 1.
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
    /// One cell.
    Cell(Place),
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
            Self::Centre | Self::Cell(_) => None,
        }
    }

    /// Its text, with this between row and column.
    pub(super) fn parted_by(self, separator: char) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::Cell(place) => write!(f, "{}", place.counted_from_one(separator)),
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
            parse::digits(row).zip(parse::digits(column))
        };
        match (named, cell()) {
            (Some(&(_, end)), _) => Ok(end),
            (_, Some((row, column))) => {
                parse::at_least("the row and column of an end", row.min(column), 1)?;
                Ok(Self::Cell(Place { row: row - 1, column: column - 1 }))
            }
            _ => Err(RecipeError::NotAnEnd { found: parse::excerpt(text) }),
        }
    }
}
