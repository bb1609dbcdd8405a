//! What the pictures of mines and the sentences of each language both speak of.

pub(crate) mod facts;
mod percent;
mod pieces;

pub use percent::Percent;
pub use pieces::Pieces;

/// A cell's part in a hint or a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Proved safe.
    Safe,
    /// Proved a mine, at the end or on the way.
    Mine,
    /// A clue that the proof rests on.
    Clue,
    /// The cell to open, which may not be safe.
    Best,
    /// A cell that an argument names on its way, and does not decide.
    Named,
}
