//! The three lists of levels.

mod filter;
mod rows;

#[rustfmt::skip]
mod arrow_list;
#[rustfmt::skip]
mod maze_list;
#[rustfmt::skip]
mod mixed_list;

pub(crate) use arrow_list::ARROWS;
pub use filter::MazeFilter;
pub(crate) use maze_list::MAZES;
pub(crate) use mixed_list::MIXED;

use crate::{MazeRecipe, Rating, Recipe, SizeClass};

/// A numbered puzzle, from [`Recipe::level`] or [`Recipe::levels`]. It keeps its number and recipe
/// in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Level<R> {
    number: u32,
    recipe: R,
    effort: u64,
    rating: Rating,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    cells: Option<u32>,
}

impl<R: Recipe> Level<R> {
    fn new(index: usize, recipe: R, effort: u16, cells: Option<u32>) -> Self {
        let (number, effort) = (index as u32 + 1, effort.into());
        Self { number, recipe, effort, rating: Rating::of(R::KIND, effort), cells }
    }

    /// Its place in the list, counted from 1.
    pub const fn number(&self) -> u32 {
        self.number
    }

    /// The recipe.
    pub const fn recipe(&self) -> R {
        self.recipe
    }

    /// The effort of its puzzle.
    pub const fn effort(&self) -> u64 {
        self.effort
    }

    /// The rating of its puzzle.
    pub const fn rating(&self) -> Rating {
        self.rating
    }
}

impl Level<MazeRecipe> {
    /// The cells of its maze.
    pub fn cells(&self) -> u32 {
        self.cells.unwrap_or_default()
    }

    /// The class of its [`cells`](Self::cells).
    pub fn size(&self) -> SizeClass {
        SizeClass::of(self.cells())
    }
}
