//! The core's refusals, with what would help.

use alloc::format;
use alloc::vec::Vec;

use meikyuu_core::{BuildError, Limits, Rating, RatingRange, RecipeError, SearchError, Size};

use super::Requested;
use crate::RequestError;
use crate::seed::upward;

const LARGEST_ADVISED_SIDE: u32 = 200;

impl From<RecipeError> for RequestError {
    fn from(error: RecipeError) -> Self {
        Self::caused_by(error)
    }
}

impl From<BuildError> for RequestError {
    fn from(error: BuildError) -> Self {
        let large = Limits::LARGE;
        let within_large = match error {
            BuildError::TooManyCells { cells, .. } => cells <= large.maze_cells().into(),
            BuildError::TooManyArrowCells { cells, .. } => cells <= large.arrow_cells().into(),
            BuildError::TooManyKeys { keys, .. } => keys <= large.keys(),
            _ => false,
        };
        let error = Self::caused_by(error);
        if within_large { error.with_advice("add `large` to raise the limit") } else { error }
    }
}

pub(super) fn unbuilt(recipe: &impl Requested, error: BuildError) -> RequestError {
    let lacks_locks = matches!(error, BuildError::TooFewLockable { .. });
    let error = RequestError::from(error).at(format_args!("{recipe:#}"));
    if lacks_locks { error.with_advice("`rating` 1-100 passes over such seeds") } else { error }
}

pub(super) fn not_found(
    first: &impl Requested,
    wanted: RatingRange,
    error: SearchError,
) -> RequestError {
    match error {
        SearchError::Build(
            error @ (BuildError::TooFewLockable { .. } | BuildError::TooFewKeys { .. }),
        ) => unbuilt(first, error).with_advice("no later seed that was tried has enough either"),
        SearchError::Build(error) => unbuilt(first, error),
        error => {
            let advice = better_size(first, wanted).map(|size| format!("try the size {size}"));
            advice.into_iter().fold(RequestError::caused_by(error), RequestError::with_advice)
        }
    }
}

/// A size whose puzzles usually have the wanted rating, found by halving.
fn better_size<R: Requested>(recipe: &R, wanted: RatingRange) -> Option<Size> {
    let usual_rating = |side: u32| {
        let (resized, _) = recipe.resized(side)?;
        let effort = |seed| resized.clone().with_seed(seed).effort_within(Limits::DEFAULT).ok();
        let mut efforts: Vec<_> = upward(recipe.seed()).take(5).filter_map(effort).collect();
        efforts.sort_unstable();
        efforts.get(efforts.len() / 2).map(|&effort| Rating::of(R::KIND, effort).get())
    };
    let (least, most) = (wanted.least().get(), wanted.most().get());
    let sides: Vec<u32> = (2..=LARGEST_ADVISED_SIDE).collect();
    // What cannot be built is too small for its shape, or else too large for the limits.
    let too_easy =
        |&side: &u32| usual_rating(side).map_or(side < 10, |it| it < least.midpoint(most));
    let side = *sides.get(sides.partition_point(too_easy))?;
    let is_near = |rating| (least.saturating_sub(2)..=most + 2).contains(&rating);
    let side =
        [side, side - 1].into_iter().find(|&side| usual_rating(side).is_some_and(is_near))?;
    recipe.resized(side).filter(|(resized, _)| resized != recipe).map(|(_, size)| size)
}
