use alloc::vec::Vec;
use core::fmt;

use super::Budget;
use crate::{Cell, LimitError};

const MOST_CLUES_SHOWN: usize = 12;

/// Why a position has no hint, step or odds.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// No layout fits.
    #[error("contradiction: {}", Culprits(clues, *total, *room))]
    #[non_exhaustive]
    Contradiction {
        /// Open cells whose clues cannot all be true, ascending. None can be left out, unless
        /// finding that out would take more than the budget.
        clues: Vec<Cell>,
        /// The mine total, if the clues only clash with it.
        total: Option<u32>,
        /// Then the fewest and the most mines that all the clues allow, if the budget is enough to
        /// tell. The total is the likelier culprit.
        room: Option<[u32; 2]>,
    },
    /// The search would take more than its budget.
    #[error("the search ran out of its budget of {} units: allow a larger one", budget.units())]
    #[non_exhaustive]
    OutOfBudget {
        /// The budget that it had.
        budget: Budget,
    },
    /// Odds were asked of a position without a total.
    #[error(
        "odds and the best guess need the number of mines on the board, and the position has none"
    )]
    NoTotal,
    /// A cell given as a known mine, or asked about, is open or outside the shape.
    #[error("cell {cell} is not covered: it is open or not on the board")]
    #[non_exhaustive]
    NotCovered {
        /// The cell.
        cell: Cell,
    },
    /// A puzzle is too large to be walked through.
    #[error("a solution is not given in steps where {0}")]
    TooLarge(LimitError),
}

struct Culprits<'a>(&'a [Cell], Option<u32>, Option<[u32; 2]>);

impl fmt::Display for Culprits<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(clues, total, room) = *self;
        if let (Some(total), Some([fewest, most])) = (total, room) {
            let fault = match total {
                _ if total < fewest => "is too few mines: the clues allow",
                _ if total > most => "is too many mines: the clues allow",
                _ => "does not fit: the clues allow only some totals from",
            };
            write!(f, "a total of {total} {fault} {fewest}")?;
            return if most > fewest { write!(f, " to {most}") } else { Ok(()) };
        }
        f.write_str("no layout of mines fits ")?;
        let mut before = if clues.len() == 1 { "the clue at cell " } else { "the clues at cells " };
        for clue in clues.iter().take(MOST_CLUES_SHOWN) {
            write!(f, "{before}{clue}")?;
            before = ", ";
        }
        if clues.len() > MOST_CLUES_SHOWN {
            write!(f, " and {} more", clues.len() - MOST_CLUES_SHOWN)?;
        }
        match total {
            Some(total) if clues.is_empty() => write!(f, "a total of {total} on these cells"),
            Some(total) => write!(f, " with a total of {total}"),
            None => Ok(()),
        }
    }
}

/// Why a layout has no grade.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GradeError {
    /// The first cell is not playable.
    #[error("the first cell, {first}, is not a playable cell of the board")]
    #[non_exhaustive]
    FirstOutside {
        /// The first cell.
        first: Cell,
    },
    /// The first cell holds a mine.
    #[error("the first cell, {first}, holds a mine: start from a safe cell")]
    #[non_exhaustive]
    FirstIsMine {
        /// The first cell.
        first: Cell,
    },
    /// The searches would take more than their budget.
    #[error("grading ran out of its budget of {} units: allow a larger one", budget.units())]
    #[non_exhaustive]
    OutOfBudget {
        /// The budget that they had.
        budget: Budget,
    },
}
