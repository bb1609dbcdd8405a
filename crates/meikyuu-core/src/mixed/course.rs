use super::{MixedDesign, MixedMeasure};
use crate::{ArrowCourse, BuildError, Costed, Course, Kind, Limits, Plan, Private, Rating};

/// The arrows and the maze of a [`MixedDesign`]. Clones share their data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MixedCourse {
    pub(super) design: MixedDesign,
    pub(super) arrows: ArrowCourse,
    pub(super) maze: Course,
}

impl MixedCourse {
    /// Builds both halves, within [`Limits::DEFAULT`].
    ///
    /// # Errors
    ///
    /// Those of [`ArrowCourse::new`] and [`Course::new`].
    pub fn new(design: &MixedDesign) -> Result<Self, BuildError> {
        Self::new_within(design, Limits::DEFAULT)
    }

    /// [`new`](Self::new) within the caller's limits.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn new_within(design: &MixedDesign, limits: Limits) -> Result<Self, BuildError> {
        // Neither half is built before both have passed the limits.
        design.arrows().check_size(limits)?;
        let maze = Course::new_within(design.maze(), limits)?;
        let arrows = ArrowCourse::new_within(design.arrows(), limits)?;
        Ok(Self { design: design.clone(), arrows, maze })
    }

    /// The design that it was built from.
    pub const fn design(&self) -> &MixedDesign {
        &self.design
    }

    /// The arrows.
    pub const fn arrows(&self) -> &ArrowCourse {
        &self.arrows
    }

    /// The maze.
    pub const fn maze(&self) -> &Course {
        &self.maze
    }

    /// The figures of both halves, and the effort and rating of the whole.
    pub fn measure(&self) -> MixedMeasure {
        MixedMeasure::of(self.arrows.measure(), self.maze.measure())
    }
}

impl Costed for MixedDesign {
    fn cost(&self, _: Private) -> u64 {
        self.arrows().cost(Private).saturating_add(self.maze().cost(Private))
    }
}

impl Plan for MixedDesign {
    fn kind() -> Kind {
        Kind::Mixed
    }

    fn seed(&self) -> u32 {
        Self::seed(self)
    }

    fn with_seed(self, seed: u32) -> Self {
        Self::with_seed(self, seed)
    }

    fn rating_within(&self, limits: Limits) -> Result<Rating, BuildError> {
        Ok(MixedCourse::new_within(self, limits)?.measure().rating)
    }
}
