use core::fmt;
use core::str::FromStr;

use super::arrow_list::ARROWS;
use super::maze_list::MAZES;
use super::mixed_list::MIXED;
use super::second;
use crate::{
    ArrowDesign, ArrowRecipe, Design, Kind, Level, MazeRecipe, MixedDesign, MixedRecipe, Plan,
    Private, Recipe, RecipeError, parse,
};

/// A set of the three lists of levels. Its text is its number.
///
/// ```
/// use meikyuu_core::{Course, Design, Edition};
///
/// let level = Edition::Second.level::<Design>(40).ok_or("no such level")?;
/// assert!(Course::new(level.design())?.misleading().traps >= 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Edition {
    /// Those of [`Recipe::levels`]: 1,000 mazes, 300 of arrows and 100 mixed.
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
            (Self::First, Kind::Maze) => MazeRecipe::LEVELS,
            (Self::First, Kind::Arrows) => ArrowRecipe::LEVELS,
            (Self::First, Kind::Mixed) => MixedRecipe::LEVELS,
            (Self::Second, Kind::Maze) => second::MAZES.len() as u32,
            (Self::Second, Kind::Arrows) => second::ARROWS.len() as u32,
            (Self::Second, Kind::Mixed) => second::MIXED.len() as u32,
        }
    }

    /// The level of this number, counted from 1.
    pub fn level<D: Levelled>(self, number: u32) -> Option<Level<D>> {
        let exists = (1..=self.level_count(D::kind())).contains(&number);
        exists.then(|| D::level_at(self, number as usize - 1, Private))
    }

    /// Every level of a kind, in order.
    pub fn levels<D: Levelled>(
        self,
    ) -> impl ExactSizeIterator<Item = Level<D>> + DoubleEndedIterator + Clone {
        (0..self.level_count(D::kind()) as usize)
            .map(move |index| D::level_at(self, index, Private))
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

mod sealed {
    use crate::{Edition, Level, Private};

    // Public in name only: it keeps other crates from implementing `Levelled`.
    pub trait Listed: Sized {
        fn level_at(edition: Edition, index: usize, _: Private) -> Level<Self>;
    }
}

/// What an [`Edition`] has levels of: [`Design`], [`ArrowDesign`] and [`MixedDesign`].
pub trait Levelled: Plan + sealed::Listed {}

impl<D: Levelled> Level<D> {
    /// The design.
    pub const fn design(&self) -> &D {
        &self.recipe
    }
}

macro_rules! levelled {
    ($design:ty, $list:ident) => {
        impl Levelled for $design {}

        impl sealed::Listed for $design {
            fn level_at(edition: Edition, index: usize, _: Private) -> Level<Self> {
                match edition {
                    Edition::First => $list[index].level(index).map(Self::from),
                    Edition::Second => second::$list[index].level(index),
                }
            }
        }
    };
}

levelled!(Design, MAZES);
levelled!(ArrowDesign, ARROWS);
levelled!(MixedDesign, MIXED);
