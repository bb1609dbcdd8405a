use std::fmt::{self, Display};

use meikyuu_core::{ArrowError, BuildError, MazeError, Place};

use crate::{ReadError, quoting::one_line};

/// Why a [`PuzzleReader`](super::PuzzleReader) gives no puzzle. The message is one line, safe to
/// print on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The file is damaged, or is of no form that is read.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The puzzle is past the limits, or breaks a rule. Arrows that block each other are here too.
    #[error(transparent)]
    Build(#[from] BuildError),
    /// A picture shows no grid of walls.
    #[error(
        "the picture shows no maze of square cells: it must be clean, upright and seen from \
         straight above"
    )]
    NoMazeInPicture,
    /// A map or picture is too large for any maze within the limits.
    #[error("the map has {width}x{height} tiles, too many for the limit of {limit} cells")]
    #[non_exhaustive]
    TooManyTiles {
        /// Its columns.
        width: u64,
        /// Its rows.
        height: u64,
        /// [`Limits::maze_cells`](meikyuu_core::Limits::maze_cells).
        limit: u32,
    },
    /// The start or the goal is not clear.
    #[error("{problem}")]
    #[non_exhaustive]
    Ends {
        /// What was found, and what would settle it.
        problem: String,
    },
    /// The maze was read, and has no way from its start to its goal.
    #[error("the maze has no way through, from {} to {}", spoken(*start), spoken(*goal))]
    #[non_exhaustive]
    NoWay {
        /// A tile of a map, or else a cell.
        start: Place,
        /// Likewise.
        goal: Place,
    },
    /// No way leads to a key.
    #[error("the key at {} cannot be reached from the start", spoken(*key))]
    #[non_exhaustive]
    KeyOutOfReach {
        /// A tile of a map, or else a cell.
        key: Place,
    },
}

impl PuzzleError {
    /// Whether the file is sound, and its puzzle has no solution.
    pub const fn is_unsolvable(&self) -> bool {
        matches!(
            self,
            Self::NoWay { .. }
                | Self::KeyOutOfReach { .. }
                | Self::Build(BuildError::Arrows(ArrowError::Blocked { .. }))
        )
    }

    /// Whether higher limits may let the file be read.
    pub const fn is_past_limits(&self) -> bool {
        use BuildError::{TooManyArrowCells, TooManyCells, TooManyKeys};
        matches!(
            self,
            Self::TooManyTiles { .. }
                | Self::Build(TooManyCells { .. } | TooManyArrowCells { .. } | TooManyKeys { .. })
        )
    }

    pub(super) fn ends(problem: impl Display) -> Self {
        Self::Ends { problem: problem.to_string() }
    }

    /// A fault of the whole file.
    pub(super) fn invalid(message: impl Display) -> Self {
        Self::placed(None, &message)
    }

    /// A fault at a line, and perhaps a column, of a text. Both count from 1.
    pub(super) fn at(line: usize, column: Option<usize>, message: impl Display) -> Self {
        Self::placed(Some(crate::Place { line, column }), &message)
    }

    fn placed(place: Option<crate::Place>, message: &dyn Display) -> Self {
        ReadError::Invalid { path: String::new(), place, message: one_line(&message.to_string()) }
            .into()
    }
}

impl From<MazeError> for PuzzleError {
    fn from(error: MazeError) -> Self {
        BuildError::from(error).into()
    }
}

/// A place as people count it.
pub(super) fn spoken(Place { row, column }: Place) -> impl Display {
    fmt::from_fn(move |f| write!(f, "row {}, column {}", u64::from(row) + 1, u64::from(column) + 1))
}
