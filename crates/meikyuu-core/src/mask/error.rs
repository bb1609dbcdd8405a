/// Why a [`Stencil`](crate::Stencil) gives no mask.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MaskError {
    /// More places than [`Limits::maze_cells`](crate::Limits::maze_cells).
    #[error("the mask lays out {cells} cells and the limit is {limit}: use fewer columns")]
    #[non_exhaustive]
    TooLarge {
        /// Columns × rows.
        cells: u64,
        /// The limit.
        limit: u32,
    },
    /// No place is inside.
    #[error("no cell is inside the mask")]
    Empty,
    /// Every piece has fewer than four cells.
    #[error("the mask has only specks of under 4 cells, {specks} in all: use more columns")]
    #[non_exhaustive]
    OnlySpecks {
        /// How many there are.
        specks: u32,
    },
    /// A picture is light or clear all over.
    #[error("the picture is blank, or clear all over")]
    Blank,
    /// A picture has no light part to tell its outline by.
    #[error("the picture is dark all over")]
    AllDark,
    /// A text without any `#`.
    #[error("the text has no #: write # for a cell, and . or a space for none")]
    NoCellSign,
    /// A sign that could mean a cell as well as none, or that hides which column comes next.
    #[error(
        "line {line}, column {column} has {found:?}: write # for a cell, and . or a space for none"
    )]
    #[non_exhaustive]
    UnclearSign {
        /// Its line, from 1.
        line: usize,
        /// Its column, from 1.
        column: usize,
        /// The sign.
        found: char,
    },
}
