use core::fmt;
use core::str::FromStr;

use crate::{ArrowRecipe, MazeRecipe, Mode, RecipeError, parse};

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
        if arrows.locks() == 0 {
            Err(RecipeError::MixedNeedsLock)
        } else if maze.mode() != Mode::ToGoal {
            Err(RecipeError::MixedNeedsToGoal)
        } else {
            Ok(Self { arrows, maze })
        }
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
        let form = "arrows|maze, like cross:7:4:9675:1|square:5x5:kruskal:to-goal:126";
        let halves = parse::parts(text, '|', 2..=2, form)?;
        Self::new(halves[0].parse()?, halves[1].parse()?)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for MixedRecipe {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for MixedRecipe {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse::deserialize(deserializer)
    }
}
