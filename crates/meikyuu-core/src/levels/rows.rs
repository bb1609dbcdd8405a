//! A level in a dozen bytes or fewer, as the lists hold it.

use crate::{Algorithm, ArrowRecipe, Kind, Level, MazeRecipe, MixedRecipe, Mode, Shape, Size};

pub(super) const VALID: &str = "the lists are made from valid recipes";

/// A shape with its width and height, which are equal if it takes one number.
#[derive(Clone, Copy)]
pub(super) struct Frame(pub(super) Shape, pub(super) u8, pub(super) u8);

impl Frame {
    pub(super) fn size(self) -> Size {
        let (width, height) = (self.1.into(), self.2.into());
        if self.0.is_rectangular() {
            Size::Rectangle { width, height }
        } else {
            Size::Single(width)
        }
    }

    pub(super) fn maze(self, algorithm: Algorithm, mode: Mode, seed: u16) -> MazeRecipe {
        MazeRecipe::new(self.0, self.size(), algorithm, mode, seed.into()).expect(VALID)
    }

    fn arrows(self, longest: u8, seed: u16, locks: u8) -> ArrowRecipe {
        let recipe = ArrowRecipe::new(self.0, self.size(), longest.into(), seed.into());
        recipe.expect(VALID).with_locks(locks.into())
    }
}

/// A [`Mode`] in a quarter of the room.
#[derive(Clone, Copy)]
pub(super) enum ShortMode {
    EnterLeave,
    ToGoal,
    CentreOut,
    Keys(u8),
}

/// The board, algorithm, mode, seed, effort and cells.
pub(crate) struct MazeRow(
    pub(super) Frame,
    pub(super) Algorithm,
    pub(super) ShortMode,
    pub(super) u16,
    pub(super) u16,
    pub(super) u16,
);

impl MazeRow {
    pub(crate) fn level(&self, index: usize) -> Level<MazeRecipe> {
        let &Self(board, algorithm, mode, seed, effort, cells) = self;
        let mode = match mode {
            ShortMode::EnterLeave => Mode::EnterLeave,
            ShortMode::ToGoal => Mode::ToGoal,
            ShortMode::CentreOut => Mode::CentreOut,
            ShortMode::Keys(keys) => Mode::Keys(keys.into()),
        };
        Level::new(Kind::Maze, index, board.maze(algorithm, mode, seed), effort, Some(cells.into()))
    }
}

/// The board, longest arrow, seed and effort.
pub(crate) struct ArrowRow(pub(super) Frame, pub(super) u8, pub(super) u16, pub(super) u16);

impl ArrowRow {
    pub(crate) fn level(&self, index: usize) -> Level<ArrowRecipe> {
        let &Self(board, longest, seed, effort) = self;
        Level::new(Kind::Arrows, index, board.arrows(longest, seed, 0), effort, None)
    }
}

/// The arrows' board, longest arrow and locks; the maze's board and algorithm; the seed of both;
/// and the effort.
pub(crate) struct MixedRow(
    pub(super) (Frame, u8, u8),
    pub(super) (Frame, Algorithm),
    pub(super) u16,
    pub(super) u16,
);

impl MixedRow {
    pub(crate) fn level(&self, index: usize) -> Level<MixedRecipe> {
        let &Self((arrows, longest, locks), (maze, algorithm), seed, effort) = self;
        let (arrows, maze) =
            (arrows.arrows(longest, seed, locks), maze.maze(algorithm, Mode::ToGoal, seed));
        Level::new(Kind::Mixed, index, MixedRecipe::new(arrows, maze).expect(VALID), effort, None)
    }
}
