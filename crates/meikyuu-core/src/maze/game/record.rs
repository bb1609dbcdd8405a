use alloc::vec::Vec;

use super::MazeMove;
use crate::MazeRecipe;

/// A saved maze game. [`MazeGame::replay`](crate::MazeGame::replay) checks it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct MazeRecord {
    /// The version of this form: [`MazeRecord::VERSION`].
    pub version: u32,
    /// The maze.
    pub recipe: MazeRecipe,
    /// Every move that was not ignored, undos and restarts included.
    pub moves: Vec<MazeMove>,
}

impl MazeRecord {
    /// The version that is written.
    pub const VERSION: u32 = 1;

    /// The record of these moves.
    pub const fn new(recipe: MazeRecipe, moves: Vec<MazeMove>) -> Self {
        Self { version: Self::VERSION, recipe, moves }
    }
}
