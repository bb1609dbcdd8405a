//! Ties each kind of recipe to its puzzle, and to its list in each edition.

use super::arrow_list::ARROWS;
use super::maze_list::MAZES;
use super::mixed_list::MIXED;
use super::recipe::sealed::{Private, Sealed};
use super::second;
use crate::{
    ArrowPuzzle, ArrowRecipe, BuildError, Edition, Kind, Level, Limits, Maze, MazeRecipe,
    MixedPuzzle, MixedRecipe, Recipe,
};

impl Edition {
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

macro_rules! recipe {
    ($recipe:ident, $puzzle:ident, $kind:ident, $first:expr, $second:expr $(, $check:ident)?) => {
        impl Sealed for $recipe {
            fn cost(&self, _: Private) -> u64 {
                Self::cost(self)
            }

            fn full_effort(&self, limits: Limits, _: Private) -> Result<u64, BuildError> {
                let puzzle = $puzzle::new_within(self, limits)?;
                $(puzzle.$check()?;)?
                Ok(puzzle.measure().effort)
            }

            fn level_at(edition: Edition, index: usize, _: Private) -> Level<Self> {
                match edition {
                    Edition::First => $first[index].level(index),
                    Edition::Second => $second[index].level(index),
                }
            }
        }

        impl Recipe for $recipe {
            const KIND: Kind = Kind::$kind;

            fn is_own(&self) -> bool {
                Self::is_own(self)
            }

            fn seed(&self) -> u32 {
                Self::seed(self)
            }

            fn with_seed(self, seed: u32) -> Self {
                Self::with_seed(self, seed)
            }

            fn laid_out_cells(&self) -> u64 {
                Self::laid_out_cells(self)
            }

            fn effort_within(&self, limits: Limits) -> Result<u64, BuildError> {
                Ok($puzzle::new_within(self, limits)?.measure().effort)
            }
        }
    };
}

recipe!(MazeRecipe, Maze, Maze, MAZES, second::MAZES, check_keys);
recipe!(ArrowRecipe, ArrowPuzzle, Arrows, ARROWS, second::ARROWS);
recipe!(MixedRecipe, MixedPuzzle, Mixed, MIXED, second::MIXED);
