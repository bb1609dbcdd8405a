use jirai_core::{Board, BoardError, FieldError, Grid, LimitError};

use crate::{ReadError, WriteError};

/// Why a file holds no game or field.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// It is not text, or not the JSON of a save.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// It has too many characters.
    #[error("the file is past the limit of {limit} characters")]
    #[non_exhaustive]
    TooLong {
        /// The most allowed.
        limit: usize,
    },
    /// The board is too large, or the game too long.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// The rows of a text field are wrong.
    #[error(transparent)]
    Field(#[from] FieldError),
    /// The size or the mines make no layout.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The file is of another grid than the reader was told.
    #[error("the file's field is on the {found} grid, not {expected}")]
    #[non_exhaustive]
    OtherGrid {
        /// The reader's grid.
        expected: Grid,
        /// The file's grid.
        found: Grid,
    },
    /// The file has another number of mines than the reader was told.
    #[error("the file's mine total is {found}, not {expected}")]
    #[non_exhaustive]
    OtherTotal {
        /// The reader's total.
        expected: u32,
        /// The file's total.
        found: u32,
    },
    /// A Tatham game ID names a seed, from which only that program can deal.
    #[error(
        "this game ID holds a seed and no layout: open a cell in Mines, then copy the ID under \
         Game, Specific"
    )]
    NoLayout,
    /// Another program's file breaks the rules of its form.
    #[error("not a valid {form}: {problem}")]
    #[non_exhaustive]
    Damaged {
        /// What it was read as.
        form: &'static str,
        /// What is wrong, and what would be right.
        problem: String,
    },
    /// The file holds several fields or games, where one is wanted.
    #[error("the file holds {count} fields; keep one to a file")]
    #[non_exhaustive]
    Several {
        /// How many.
        count: usize,
    },
    /// The file is a screenshot, a drawing or a PDF.
    #[error(
        "this is a picture, and pictures are not read; type the field, with # for a covered cell"
    )]
    Picture,
    /// The file has two readings, which give different answers.
    #[error("{readings}; {choice}")]
    #[non_exhaustive]
    Ambiguous {
        /// What may be read in two ways, and both ways.
        readings: String,
        /// How to choose.
        choice: String,
    },
    /// The file is named as a replay, and the `replays` feature is off.
    #[error("this build reads no replays; turn on the \"replays\" feature")]
    Replay,
    /// A replay uses something that no real file was found to check the reader against.
    #[error("this {form} has {what}, which we do not read; export its board as MBF or text")]
    #[non_exhaustive]
    Unsupported {
        /// What it was read as.
        form: &'static str,
        /// What it has.
        what: &'static str,
    },
}

impl FileError {
    pub(super) fn ambiguous(readings: String, choice: impl Into<String>) -> Self {
        Self::Ambiguous { readings, choice: choice.into() }
    }

    pub(super) fn damaged(form: &'static str, problem: impl Into<String>) -> Self {
        Self::Damaged { form, problem: problem.into() }
    }
}

/// Why a game or a field cannot be written in a form.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// The save could not be loaded within the same limits.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// The save would have too many characters to be loaded within the same limits.
    #[error("the saved game would be past the limit of {limit} characters")]
    #[non_exhaustive]
    TooLong {
        /// The most allowed.
        limit: usize,
    },
    /// The form has no room for this field.
    #[error("{form} holds only {room}")]
    #[non_exhaustive]
    NoRoom {
        /// The form asked for.
        form: &'static str,
        /// What it can hold.
        room: &'static str,
    },
    /// The first cell is not on the board.
    #[error("the first cell is not on the board")]
    FirstOutside,
    /// The record could not be serialized.
    #[error(transparent)]
    Write(#[from] WriteError),
}

pub(super) fn check_square_rectangle(form: &'static str, board: &Board) -> Result<(), ExportError> {
    if board.grid() == Grid::Square && board.is_rectangle() {
        return Ok(());
    }
    Err(ExportError::NoRoom { form, room: "rectangles on the square grid" })
}
