use core::fmt;

use crate::Grade;

/// Why no paper puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PaperError {
    /// [`Grade::Guess`] was asked for.
    #[error(
        "a paper puzzle has one answer, so it needs no guess: ask for easy, medium, hard or expert"
    )]
    Guess,
    /// [`Grade::Expert`] was asked for without the total.
    #[error(
        "an expert puzzle is one that needs its total: without it, ask for easy, medium or hard"
    )]
    ExpertNeedsTotal,
    /// The board has too many cells for the grade.
    #[error("{grade} paper puzzles are made with up to {most} playable cells, not {playable}")]
    #[non_exhaustive]
    TooLarge {
        /// The grade asked for.
        grade: Grade,
        /// The board's playable cells.
        playable: u32,
        /// The most that a puzzle of this grade can have.
        most: u32,
    },
    /// No candidate had the grade. Tiny, nearly empty and nearly full boards lack some grades.
    #[error("no {grade} paper puzzle was found: {}", cure(*best, *fitting_mines))]
    #[non_exhaustive]
    GradeNotFound {
        /// The grade asked for.
        grade: Grade,
        /// The highest grade that a candidate had, if any could be solved at all.
        best: Option<Grade>,
        /// What [`Paper::fitting_mines`](crate::Paper::fitting_mines) gives for the board.
        fitting_mines: u32,
    },
    /// The searches for a second answer took too long. A larger budget may find the puzzle.
    #[error(
        "it takes too long to prove that this seed's paper puzzle has one answer: try another seed, more mines or a smaller board"
    )]
    OutOfBudget,
}

fn cure(best: Option<Grade>, fitting_mines: u32) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        match best {
            Some(best) => write!(f, "these settings gave {best} at most; ask for that, ")?,
            None => {
                f.write_str("some mine always lay out of every clue's reach; give the total, ")?
            }
        }
        write!(
            f,
            "or try a larger board or another number of mines ({fitting_mines} suits this one)"
        )
    })
}
