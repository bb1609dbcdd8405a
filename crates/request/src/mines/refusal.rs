//! The engine's errors, with the key that would help.

use core::error::Error;

use jirai_core::{DealError, Grade, Limits, PaperError, SeekError, SettingsError};

use crate::RequestError;

fn advised(
    error: impl Error + Send + Sync + 'static,
    advice: Option<&'static str>,
) -> RequestError {
    advice.into_iter().fold(RequestError::caused_by(error), RequestError::with_advice)
}

pub(super) fn unbuilt(error: SettingsError, limits: Limits, is_mask: bool) -> RequestError {
    let advice = match error {
        SettingsError::Limit(_) if limits == Limits::LARGE => None,
        SettingsError::Limit(_) if is_mask => Some("give a smaller `width`, or add `large`"),
        SettingsError::Limit(_) => Some("`large` raises the limits"),
        SettingsError::TooSmall { .. } if is_mask => Some("give the mask a larger `width`"),
        _ => None,
    };
    advised(error, advice)
}

impl From<DealError> for RequestError {
    fn from(error: DealError) -> Self {
        let advice = match error {
            DealError::Exhausted { repaired: false, .. }
            | DealError::GradeNotFound { repaired: false, .. } => {
                Some("leave out `no-repair`, or raise `attempts`")
            }
            DealError::Exhausted { .. } => Some("lower `mines`, or add `allow-guess`"),
            _ => None,
        };
        advised(error, advice)
    }
}

impl From<SeekError> for RequestError {
    fn from(error: SeekError) -> Self {
        let advice = match error {
            SeekError::Deal(cause) => return cause.into(),
            SeekError::Bbbv { .. } => {
                Some("give `bbbv` a range within theirs; more cells or mines make it higher")
            }
            SeekError::Cruxes { .. } => {
                Some("lower `cruxes`; more cells or mines, and `grade` medium, give more of them")
            }
            _ => None,
        };
        advised(error, advice)
    }
}

impl From<PaperError> for RequestError {
    fn from(error: PaperError) -> Self {
        let advice = match error {
            PaperError::ExpertNeedsTotal => Some("leave out `no-total`, or lower `grade`"),
            PaperError::TooLarge { grade: Grade::Hard | Grade::Expert, .. } => {
                Some("lower `width` or `height`; easy and medium puzzles can be larger")
            }
            PaperError::OutOfBudget => Some("`large` searches eight times as long"),
            PaperError::TooLarge { .. } => Some("lower `width` or `height`"),
            _ => None,
        };
        advised(error, advice)
    }
}
