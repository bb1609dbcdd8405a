use core::fmt::{self, Write};
use core::str::FromStr;

use crate::{ArrowRecipe, MazeRecipe, Mode, RecipeError, parse};

const FORM: &str = "arrows|maze, like cross:7:4:9675:1|square:5x5:kruskal:to-goal:126";

/// All that decides a mixed puzzle: an [`ArrowRecipe`] and a [`MazeRecipe`].
///
/// Its text is theirs, parted by `~`, which unlike `|` is safe in a link and a shell. One that Meikyuu
/// has too, with no packing and no options, keeps its `|`. Either sign is read,
/// Either sign is read, and `{:#}` leaves the cells of masks out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
    pub const fn arrows(&self) -> &ArrowRecipe {
        &self.arrows
    }

    /// The recipe of the maze.
    pub const fn maze(&self) -> &MazeRecipe {
        &self.maze
    }

    /// Whether a half holds its puzzle itself.
    pub const fn is_own(&self) -> bool {
        self.arrows.is_own() || self.maze.is_own()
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

    /// The cells that both halves lay out.
    pub fn laid_out_cells(&self) -> u64 {
        self.arrows.laid_out_cells().saturating_add(self.maze.laid_out_cells())
    }

    pub(crate) fn cost(&self) -> u64 {
        self.arrows.cost().saturating_add(self.maze.cost())
    }
}

impl fmt::Display for MixedRecipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.arrows.fmt(f)?;
        let is_meikyuus = self.arrows.longest().is_some() && !self.maze.has_options();
        f.write_char(if is_meikyuus { '|' } else { '~' })?;
        self.maze.fmt(f)
    }
}

impl FromStr for MixedRecipe {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let halves = parse::parts(text, if text.contains('~') { '~' } else { '|' }, 2..=2, FORM)?;
        Self::new(halves[0].parse()?, halves[1].parse()?)
    }
}

parse::serde_as_text!(MixedRecipe);
