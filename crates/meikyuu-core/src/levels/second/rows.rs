//! A level in under twenty bytes, as the lists hold it.

use crate::levels::rows::{self, VALID};
pub(super) use crate::levels::rows::{Frame, ShortMode};
use crate::{
    Algorithm, ArrowRecipe, Difficulty, End, Kind, Level, MazeRecipe, MixedRecipe, Mode, Place,
};

/// An [`End`] in a quarter of the room.
#[derive(Clone, Copy)]
pub(super) enum Start {
    Left,
    Right,
    Top,
    Bottom,
    Cell(u8, u8),
}

/// The start, and the percentages of loops and of weave.
#[derive(Clone, Copy)]
pub(super) struct Options(pub(super) Start, pub(super) u8, pub(super) u8);

impl Options {
    fn added_to(self, recipe: MazeRecipe) -> MazeRecipe {
        let from = match self.0 {
            Start::Left => End::Left,
            Start::Right => End::Right,
            Start::Top => End::Top,
            Start::Bottom => End::Bottom,
            Start::Cell(row, column) => End::Cell(Place { row: row.into(), column: column.into() }),
        };
        let builder = recipe.to_builder().with_from(from);
        builder.with_loops(self.1.into()).with_weave(self.2.into()).build().expect(VALID)
    }
}

/// The board, algorithm, mode and options; the seed, effort and cells.
pub(crate) struct MazeRow(
    pub(super) (Frame, Algorithm, ShortMode, Options),
    pub(super) u16,
    pub(super) u16,
    pub(super) u16,
);

impl MazeRow {
    pub(crate) fn level(&self, index: usize) -> Level<MazeRecipe> {
        let &Self((board, algorithm, mode, options), seed, effort, cells) = self;
        let plain = rows::MazeRow(board, algorithm, mode, seed, effort, cells);
        plain.level(index).map(|recipe| options.added_to(recipe))
    }
}

/// The board, difficulty and locks.
type Packed = (Frame, Difficulty, u8);

fn packed((board, difficulty, locks): Packed, seed: u16) -> ArrowRecipe {
    let recipe = ArrowRecipe::packed(board.0, board.size(), difficulty, seed.into());
    recipe.expect(VALID).with_locks(locks.into())
}

/// The arrows, their seed and the effort.
pub(crate) struct ArrowRow(pub(super) Packed, pub(super) u16, pub(super) u16);

impl ArrowRow {
    pub(crate) fn level(&self, index: usize) -> Level<ArrowRecipe> {
        Level::new(Kind::Arrows, index, packed(self.0, self.1), self.2, None)
    }
}

/// The arrows; the maze's board, algorithm and options; the seed of both; and the effort.
pub(crate) struct MixedRow(
    pub(super) Packed,
    pub(super) (Frame, Algorithm, Options),
    pub(super) u16,
    pub(super) u16,
);

impl MixedRow {
    pub(crate) fn level(&self, index: usize) -> Level<MixedRecipe> {
        let &Self(arrows, (board, algorithm, options), seed, effort) = self;
        let maze = options.added_to(board.maze(algorithm, Mode::ToGoal, seed));
        Level::new(
            Kind::Mixed,
            index,
            MixedRecipe::new(packed(arrows, seed), maze).expect(VALID),
            effort,
            None,
        )
    }
}
