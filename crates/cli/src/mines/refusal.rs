//! The engine's errors, with the flag that would help.

use asobi_request::mines::TypedCell;
use jirai_core::{Board, GradeError, SolveError};

use crate::failure::Failure;

const MOST_CLUES_PLACED: usize = 12;
const MORE_BUDGET: &str = "--budget 4 searches four times as long";

pub(super) fn ungraded(error: GradeError) -> Failure {
    let is_spent = matches!(error, GradeError::OutOfBudget { .. });
    Failure::from(error).with_advice(if is_spent { MORE_BUDGET } else { "give another --first" })
}

/// A contradiction's clues are also placed as the rulers of a picture would place them.
pub(super) fn unsolved(error: SolveError, board: &Board) -> Failure {
    let advice = match &error {
        SolveError::Contradiction { clues, room: None, .. } if !clues.is_empty() => {
            let places = clues.iter().take(MOST_CLUES_PLACED);
            let places: Vec<_> = places.map(|&at| TypedCell::of(board, at).to_string()).collect();
            format!("as ROW,COL that is {}; check the clues, --grid and --mines", places.join(" "))
        }
        SolveError::Contradiction { .. } => "check --mines".to_owned(),
        SolveError::OutOfBudget { .. } => MORE_BUDGET.to_owned(),
        SolveError::TooLarge(_) => "leave out --steps".to_owned(),
        _ => "give the number of mines with --mines N".to_owned(),
    };
    Failure::from(error).with_advice(advice)
}
