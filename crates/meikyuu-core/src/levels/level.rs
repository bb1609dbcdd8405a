use crate::{Kind, MazeRecipe, Rating, SizeClass};

/// A numbered puzzle, from an [`Edition`](crate::Edition). It
/// keeps its number and recipe in every release.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Level<R> {
    number: u32,
    recipe: R,
    effort: u64,
    rating: Rating,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    cells: Option<u32>,
}

impl<R> Level<R> {
    pub(super) fn new(
        kind: Kind,
        index: usize,
        recipe: R,
        effort: u16,
        cells: Option<u32>,
    ) -> Self {
        let (number, effort) = (index as u32 + 1, effort.into());
        Self { number, recipe, effort, rating: Rating::of(kind, effort), cells }
    }

    pub(super) fn map(self, change: impl FnOnce(R) -> R) -> Self {
        Self { recipe: change(self.recipe), ..self }
    }

    /// The recipe.
    pub const fn recipe(&self) -> &R {
        &self.recipe
    }

    /// Its place in the list, counted from 1.
    pub const fn number(&self) -> u32 {
        self.number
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
