//! A hard step as a person would argue it.

use alloc::vec::Vec;

use crate::Cell;

/// One line of a [`Step`](crate::Step)'s argument. It can be checked by counting alone.
///
/// Take the unknown cells of `clue`, or of the whole board, which still need `need` mines. The
/// `groups` lie among them and share no cell. The [`claim`](Self::claim) is about the rest.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Inference {
    /// What it says.
    pub claim: Claim,
    /// The cells that it supposes or proves, ascending; none for a clash.
    pub cells: Vec<Cell>,
    /// The clue that is weighed; `None` for the mine total, and in a supposition.
    pub clue: Option<Cell>,
    /// The mines that it still needs at this point.
    pub need: u32,
    /// What other clues say of some of its cells.
    pub groups: Vec<Share>,
}

/// What an [`Inference`] says.
///
/// A supposition holds until the next clash. Then all that followed from it is forgotten, and its
/// cell is proved to be the opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
pub enum Claim {
    /// Suppose that the cell is a mine.
    IfMine,
    /// Suppose that the cell is safe.
    IfSafe,
    /// The groups hold at least all that is needed, so the cells are safe.
    Safe,
    /// Even with the most that the groups can hold, all the rest is needed: the cells are mines.
    Mines,
    /// A clash: there are more mines than are needed.
    TooMany,
    /// A clash: the need cannot be met.
    TooFew,
}

/// A clue's bound on the mines among some of its cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Share {
    /// The clue.
    pub clue: Cell,
    /// The cells, ascending.
    pub cells: Vec<Cell>,
    /// The fewest mines that they hold, for [`Claim::Safe`] and [`Claim::TooMany`]; else the most.
    pub mines: u32,
}
