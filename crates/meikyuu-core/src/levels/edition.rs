use core::fmt;
use core::str::FromStr;

use crate::{RecipeError, parse};

/// A set of the three lists of levels. Its text is its number.
///
/// ```
/// use meikyuu_core::{Maze, MazeRecipe, Edition};
///
/// let level = Edition::Second.level::<MazeRecipe>(40).ok_or("no such level")?;
/// assert!(Maze::new(level.recipe())?.misleading().traps >= 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Edition {
    /// 1,000 mazes, 300 of arrows and 100 mixed.
    #[default]
    First,
    /// 500 mazes that mislead, 200 of packed arrows and 60 mixed.
    Second,
}

impl Edition {
    /// Every edition, oldest first.
    pub const ALL: &'static [Self] = &[Self::First, Self::Second];

    /// `1` or `2`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::First => "1",
            Self::Second => "2",
        }
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Edition {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        parse::named("edition", text, Self::ALL, Self::name)
    }
}
