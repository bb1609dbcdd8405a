use core::fmt;
use core::str::FromStr;

use super::arrow_list::ARROWS;
use super::maze_list::MAZES;
use super::mixed_list::MIXED;
use super::recipe::sealed::Private;
use super::second;
use crate::{Kind, Level, Recipe, RecipeError, parse};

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

    /// How many levels of a kind it has.
    pub const fn level_count(self, kind: Kind) -> u32 {
        match (self, kind) {
            (Self::First, Kind::Maze) => MAZES.len() as u32,
            (Self::First, Kind::Arrows) => ARROWS.len() as u32,
            (Self::First, Kind::Mixed) => MIXED.len() as u32,
            (Self::Second, Kind::Maze) => second::MAZES.len() as u32,
            (Self::Second, Kind::Arrows) => second::ARROWS.len() as u32,
            (Self::Second, Kind::Mixed) => second::MIXED.len() as u32,
        }
    }

    /// The level of this number, counted from 1.
    pub fn level<R: Recipe>(self, number: u32) -> Option<Level<R>> {
        let exists = (1..=self.level_count(R::KIND)).contains(&number);
        exists.then(|| R::level_at(self, number as usize - 1, Private))
    }

    /// Every level of a kind, in order.
    pub fn levels<R: Recipe>(
        self,
    ) -> impl ExactSizeIterator<Item = Level<R>> + DoubleEndedIterator + Clone {
        (0..self.level_count(R::KIND) as usize).map(move |index| R::level_at(self, index, Private))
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
