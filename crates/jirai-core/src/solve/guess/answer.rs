//! What is asked of the best guess, and what it answers.

use core::fmt;
use core::str::FromStr;

use crate::Cell;
use crate::field::{NameError, by_name};

/// How hard to think about a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Effort {
    /// Looks one move ahead, and searches endgames of a thousand layouts.
    #[default]
    Normal,
    /// Follows the best guesses several moves ahead, and searches larger endgames.
    Deep,
}

impl Effort {
    /// Every effort.
    pub const ALL: &'static [Self] = &[Self::Normal, Self::Deep];

    /// The name used in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Deep => "deep",
        }
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Effort {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        by_name("effort", Self::ALL, Self::name, text)
    }
}

/// Why a cell is the one to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum BestReason {
    /// It is proved safe.
    Safe,
    /// Every line of play was searched, and none wins more often.
    Exact,
    /// Nothing opened elsewhere can spare this guess, so it is best taken at once.
    Forced,
    /// It has the best outlook of the cells that were compared.
    Estimate,
}

impl BestReason {
    /// The name used in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Exact => "exact",
            Self::Forced => "forced",
            Self::Estimate => "estimate",
        }
    }
}

impl fmt::Display for BestReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The cell that gives the best chance to win the game, which need not be the safest.
///
/// Which cell a position gets is not part of the stable interface, but it is the same on every run
/// and platform.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
pub struct Best {
    pub(super) cell: Cell,
    pub(super) safety: f64,
    pub(super) win: Option<f64>,
    pub(super) reason: BestReason,
    pub(super) out_of_budget: bool,
}

impl Best {
    pub(super) const fn new(cell: Cell, safety: f64, win: Option<f64>, reason: BestReason) -> Self {
        Self { cell, safety, win, reason, out_of_budget: false }
    }

    /// The cell to open. It may carry a flag, as flags are not believed.
    pub const fn cell(&self) -> Cell {
        self.cell
    }

    /// The chance that it holds no mine. It is exact, unless a guess is
    /// [out of budget](Self::is_out_of_budget).
    pub const fn safety(&self) -> f64 {
        self.safety
    }

    /// The exact chance to win with best play, if the game was searched to its end. Within the
    /// default budget, it is when a thousand layouts or fewer fit.
    pub const fn win(&self) -> Option<f64> {
        self.win
    }

    /// Why this cell.
    pub const fn reason(&self) -> BestReason {
        self.reason
    }

    /// Whether a search ran out of its budget. A cell that is called safe is still proved so. A
    /// guess is then only the best that was found, and its safety may be an estimate.
    pub const fn is_out_of_budget(&self) -> bool {
        self.out_of_budget
    }
}
