use core::fmt;
use core::str::FromStr;

use crate::{RecipeError, parse};

/// A way to carve a maze. Each gives mazes of its own texture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Algorithm {
    /// Depth first: long winding corridors and few dead ends.
    #[default]
    Backtracker,
    /// Hunt and kill: winding too, with a shorter solution.
    Hunt,
    /// Growing tree, half from the newest cell and half from any: a mix of runs and stubs.
    Growing,
    /// Prim's: short dead ends that radiate from one cell.
    Prim,
    /// Kruskal's: many short dead ends, evenly spread.
    Kruskal,
    /// Wilson's: every possible maze is equally likely.
    Wilson,
    /// Eller's: row by row. Only for [`Shape::Square`](crate::Shape::Square).
    Eller,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &'static [Self] = &[
        Self::Backtracker,
        Self::Hunt,
        Self::Growing,
        Self::Prim,
        Self::Kruskal,
        Self::Wilson,
        Self::Eller,
    ];

    /// The name in a recipe.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Backtracker => "backtracker",
            Self::Hunt => "hunt",
            Self::Growing => "growing",
            Self::Prim => "prim",
            Self::Kruskal => "kruskal",
            Self::Wilson => "wilson",
            Self::Eller => "eller",
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Algorithm {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        parse::named("algorithm", text, Self::ALL, Self::name)
    }
}
