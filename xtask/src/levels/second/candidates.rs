//! A level's choices as plain fields, from which both its design and its row are made.

use meikyuu_core::{End, Grid, Maze, MazeRecipe, Place};

use crate::levels::climb::Packed;
use crate::levels::list::board;

pub(super) struct MazeChoices {
    pub(super) recipe: MazeRecipe,
    /// Without a side, it starts in its last cell and ends across from that.
    pub(super) side: Option<End>,
    pub(super) loops: u32,
    pub(super) weave: u32,
}

impl MazeChoices {
    fn start(&self) -> Option<End> {
        self.side.or_else(|| {
            let grid = Grid::new(self.recipe.shape(), self.recipe.size()).ok()?;
            grid.place(grid.cells().last()?).map(End::Cell)
        })
    }

    pub(super) fn design(&self) -> Option<MazeRecipe> {
        let builder = self.recipe.to_builder().with_from(self.start()?);
        builder.with_loops(self.loops).with_weave(self.weave).build().ok()
    }

    pub(super) fn maze(&self) -> Option<Maze> {
        Maze::new(&self.design()?).ok()
    }

    pub(super) fn row(&self, mode: &str) -> String {
        let Self { recipe, loops, weave, .. } = self;
        let start = match self.start() {
            Some(End::Cell(Place { row, column })) => format!("Cell({row}, {column})"),
            side => side.iter().map(|side| format!("{side:?}")).collect(),
        };
        let (board, algorithm) = (board(recipe.shape(), recipe.size()), recipe.algorithm());
        format!("({board}, {algorithm:?}, {mode}Options({start}, {loops}, {weave}))")
    }
}

impl Packed {
    pub(super) fn row(&self) -> String {
        format!("({}, {:?}, {})", board(self.shape, self.size), self.difficulty, self.locks)
    }
}

pub(super) struct Mixed {
    pub(super) arrows: Packed,
    pub(super) maze: MazeChoices,
}
