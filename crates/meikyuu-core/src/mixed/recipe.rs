use core::fmt;
use core::str::FromStr;

use crate::{ArrowRecipe, Costed, MazeRecipe, Mode, Private, RecipeError, parse};

pub(super) const FORM: &str = "arrows|maze, like cross:7:4:9675:1|square:5x5:kruskal:to-goal:126";

/// All that decides a mixed puzzle. Its text is an [`ArrowRecipe`], `|` and a [`MazeRecipe`], such
/// as `cross:7:4:9675:1|square:5x5:kruskal:to-goal:126`, read with the liberties of both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MixedRecipe {
    arrows: ArrowRecipe,
    maze: MazeRecipe,
}

impl MixedRecipe {
    /// The recipe with these halves.
    ///
    /// # Errors
    ///
    /// If the arrows have no lock, or the maze's mode is not [`Mode::ToGoal`].
    pub fn new(arrows: ArrowRecipe, maze: MazeRecipe) -> Result<Self, RecipeError> {
        check_halves(arrows.locks(), maze.mode()).map(|()| Self { arrows, maze })
    }

    /// The recipe of the arrows.
    pub const fn arrows(&self) -> ArrowRecipe {
        self.arrows
    }

    /// The recipe of the maze.
    pub const fn maze(&self) -> MazeRecipe {
        self.maze
    }

    /// The seed of the arrows.
    pub const fn seed(&self) -> u32 {
        self.arrows.seed()
    }

    /// The same recipe with this seed in both halves.
    #[must_use]
    pub fn with_seed(self, seed: u32) -> Self {
        Self { arrows: self.arrows.with_seed(seed), maze: self.maze.with_seed(seed) }
    }
}

impl fmt::Display for MixedRecipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}|{}", self.arrows, self.maze)
    }
}

impl FromStr for MixedRecipe {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let halves = parse::parts(text, '|', 2..=2, FORM)?;
        Self::new(halves[0].parse()?, halves[1].parse()?)
    }
}

parse::serde_as_text!(MixedRecipe);

pub(super) fn check_halves(locks: u32, mode: Mode) -> Result<(), RecipeError> {
    if locks == 0 {
        Err(RecipeError::MixedNeedsLock)
    } else if mode != Mode::ToGoal {
        Err(RecipeError::MixedNeedsToGoal)
    } else {
        Ok(())
    }
}

impl Costed for MixedRecipe {
    fn cost(&self, _: Private) -> u64 {
        self.arrows().cost(Private).saturating_add(self.maze().cost(Private))
    }
}
