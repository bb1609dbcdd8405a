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
    /// What is opaque was asked for, of a picture that is opaque all over.
    #[error("no part of the picture is clear")]
    NothingClear,
    /// Little of a figure is wide enough for cells.
    #[error("most of the figure is too thin for cells of this size")]
    TooThin,
    /// The cells of a figure lie in single file.
    #[error("the figure gives a bare corridor, and no maze")]
    Corridor,
    /// No size gives within a tenth of the cells asked for.
    #[error("the figure cannot be cut into about {cells} cells; the nearest is {found}")]
    #[non_exhaustive]
    CellsMissed {
        /// How many were asked for.
        cells: u32,
        /// The nearest number that was found.
        found: u32,
    },
    /// A text is not that of a [`Contour`](crate::Contour) or of [`Scenery`](crate::Scenery).
    #[error("the scenery is damaged or cut short")]
    DamagedContour,
    /// A text is not that of a [`Legend`](crate::Legend).
    #[error("a legend is like X=off,.=on: each sign once, with on for a cell or off for none")]
    BadLegend,
    /// A field of a table is neither one sign, nor 0, 1 or 255.
    #[error(
        "line {line}, field {column} is not one sign: write # or 1 for a cell, and 0 or nothing for none"
    )]
    #[non_exhaustive]
    UnclearField {
        /// Its line, from 1.
        line: usize,
        /// Its field, from 1.
        column: usize,
    },
    /// A text has no sign that is sure to be a cell.
    #[error("the text has no #: write # for a cell, and . or a space for none")]
    NoCellSign,
    /// A sign that could mean a cell as well as none.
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
