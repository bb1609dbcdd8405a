use crate::{ArrowMeasure, Kind, MazeMeasure, Rating};

/// The figures of a mixed puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MixedMeasure {
    /// The effort of the arrows, and half that of the maze, rounded up.
    pub effort: u64,
    /// The effort, on the scale from 1 to 100.
    pub rating: Rating,
    /// The figures of the arrows.
    pub arrows: ArrowMeasure,
    /// The figures of the maze.
    pub maze: MazeMeasure,
}

impl MixedMeasure {
    pub(super) fn of(arrows: ArrowMeasure, maze: MazeMeasure) -> Self {
        let effort = arrows.effort + maze.effort.div_ceil(2);
        Self { effort, rating: Rating::of(Kind::Mixed, effort), arrows, maze }
    }
}
