//! The engine's errors, with the flag that would help.

use asobi_formats::mines::FileError;
use asobi_request::mines::TypedCell;
use jirai_core::{Board, GradeError, ReplayError, SolveError, Unavailable};

use crate::common::Common;
use crate::failure::Failure;

const MOST_CLUES_PLACED: usize = 12;
const MORE_BUDGET: &str = "--budget 4 searches four times as long";

pub(super) trait Refusal: std::error::Error + Sized + 'static {
    /// Whether `--large` would allow more.
    fn is_past_limit(&self) -> bool {
        false
    }

    fn advice(&self) -> Option<&'static str> {
        None
    }

    fn advised(self, common: &Common) -> Failure {
        let larger = (self.is_past_limit() && !common.large).then_some("--large raises the limits");
        larger.or(self.advice()).into_iter().fold(self.into(), Failure::with_advice)
    }
}

impl Refusal for FileError {
    fn is_past_limit(&self) -> bool {
        matches!(self, Self::Limit(_) | Self::TooLong { .. })
    }
}

impl Refusal for ReplayError {
    fn is_past_limit(&self) -> bool {
        matches!(self, Self::Limit(_))
    }
}

impl Refusal for Unavailable {}

impl Refusal for GradeError {
    fn advice(&self) -> Option<&'static str> {
        Some(match self {
            Self::OutOfBudget { .. } => MORE_BUDGET,
            _ => "give another --first",
        })
    }
}

/// A contradiction's clues are also placed as the rulers of a picture would place them.
pub(super) fn unsolved(error: SolveError, board: &Board) -> Failure {
    let advice = match &error {
        SolveError::Contradiction { clues, .. } if !clues.is_empty() => {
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
