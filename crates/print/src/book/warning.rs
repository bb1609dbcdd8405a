use std::fmt;

use asobi_draw::pages::SmallCells;

/// Something that does not stop a book, but that its maker should know.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Warning {
    /// The printer does not bind so few pages, or so many.
    #[non_exhaustive]
    PageCount {
        /// How many there are.
        pages: usize,
        /// The fewest that it binds.
        fewest: usize,
        /// The most, at this trim.
        most: usize,
    },
    /// Some puzzles have no room for a pencil.
    SmallCells(SmallCells),
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PageCount { pages, fewest, most } => {
                write!(f, "the book has {pages} pages, and the printer binds {fewest} to {most}")
            }
            Self::SmallCells(cells) => cells.fmt(f),
        }
    }
}
