use core::fmt::{self, Write};
use core::str::FromStr;

use super::recipe::{FORM, MixedRecipe, check_halves};
use crate::{ArrowDesign, Design, RecipeError, parse};

/// All that decides a mixed puzzle: an [`ArrowDesign`] and the [`Design`] of a maze.
///
/// Its text is theirs, parted by `~`, which unlike `|` is safe in a link and a shell. One that is a
/// [`MixedRecipe`] is written as that. Either sign is read, and `{:#}` leaves the cells of masks out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MixedDesign {
    arrows: ArrowDesign,
    maze: Design,
}

impl MixedDesign {
    /// The design with these halves.
    ///
    /// # Errors
    ///
    /// If the arrows have no lock, or the maze's mode is not [`Mode::ToGoal`](crate::Mode::ToGoal).
    pub fn new(arrows: ArrowDesign, maze: Design) -> Result<Self, RecipeError> {
        check_halves(arrows.locks(), maze.mode()).map(|()| Self { arrows, maze })
    }

    /// The recipe that it is, if both halves are recipes.
    pub fn recipe(&self) -> Option<MixedRecipe> {
        MixedRecipe::new(self.arrows.recipe()?, self.maze.recipe()?).ok()
    }

    /// The design of the arrows.
    pub const fn arrows(&self) -> &ArrowDesign {
        &self.arrows
    }

    /// The design of the maze.
    pub const fn maze(&self) -> &Design {
        &self.maze
    }

    /// The seed of the arrows.
    pub const fn seed(&self) -> u32 {
        self.arrows.seed()
    }

    /// The same design with this seed in both halves.
    #[must_use]
    pub fn with_seed(self, seed: u32) -> Self {
        Self { arrows: self.arrows.with_seed(seed), maze: self.maze.with_seed(seed) }
    }
}

impl From<MixedRecipe> for MixedDesign {
    fn from(recipe: MixedRecipe) -> Self {
        Self { arrows: recipe.arrows().into(), maze: recipe.maze().into() }
    }
}

impl fmt::Display for MixedDesign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.arrows.fmt(f)?;
        f.write_char(if self.recipe().is_some() { '|' } else { '~' })?;
        self.maze.fmt(f)
    }
}

impl FromStr for MixedDesign {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let halves = parse::parts(text, if text.contains('~') { '~' } else { '|' }, 2..=2, FORM)?;
        Self::new(halves[0].parse()?, halves[1].parse()?)
    }
}

parse::serde_as_text!(MixedDesign);
