use super::PaperError;
use crate::{Board, Grade, Limits};

/// Proving that a puzzle has one answer takes exponential time at worst, so the size is kept low.
const MOST_CELLS_FOR_SEARCH: u32 = 1024;

/// Which kind of [`Paper`](crate::Paper) puzzle to make. The default is medium, with its total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PaperOptions {
    grade: Grade,
    total: bool,
}

impl PaperOptions {
    /// The defaults.
    pub const fn new() -> Self {
        Self { grade: Grade::Medium, total: true }
    }

    /// Asks for exactly this grade, which cannot be [`Grade::Guess`].
    #[must_use]
    pub const fn with_grade(self, grade: Grade) -> Self {
        Self { grade, ..self }
    }

    /// Sets whether the player is told the number of mines. [`Grade::Expert`] needs it.
    #[must_use]
    pub const fn with_total(self, total: bool) -> Self {
        Self { total, ..self }
    }

    /// The grade asked for.
    pub const fn grade(self) -> Grade {
        self.grade
    }

    /// Whether the player is told the number of mines.
    pub const fn total(self) -> bool {
        self.total
    }

    /// Refuses at once what no seed could give on a board.
    ///
    /// # Errors
    /// If the grade cannot be had at all, or without the total, or with so many cells.
    pub fn check(self, board: &Board) -> Result<(), PaperError> {
        let (grade, playable) = (self.grade, board.playable_count());
        let most =
            if grade < Grade::Hard { Limits::DEFAULT.cells() } else { MOST_CELLS_FOR_SEARCH };
        match grade {
            Grade::Guess => Err(PaperError::Guess),
            Grade::Expert if !self.total => Err(PaperError::ExpertNeedsTotal),
            _ if playable > most => Err(PaperError::TooLarge { grade, playable, most }),
            _ => Ok(()),
        }
    }
}

impl Default for PaperOptions {
    fn default() -> Self {
        Self::new()
    }
}
