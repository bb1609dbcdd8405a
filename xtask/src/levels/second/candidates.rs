//! A level's choices as plain fields, from which both its design and its row are made.

use meikyuu_core::{ArrowDesign, Course, Design, Difficulty, End, Grid, MazeRecipe, Shape, Size};

use crate::levels::list::board;

pub(super) struct Maze {
    pub(super) recipe: MazeRecipe,
    /// Without a side, it starts in its last cell and ends across from that.
    pub(super) side: Option<End>,
    pub(super) loops: u32,
    pub(super) weave: u32,
}

impl Maze {
    fn start(&self) -> Option<End> {
        self.side.or_else(|| {
            let grid = Grid::new(self.recipe.shape(), self.recipe.size()).ok()?;
            let (column, row) = grid.place(grid.cells().last()?)?;
            Some(End::Cell { row: row + 1, column: column + 1 })
        })
    }

    pub(super) fn design(&self) -> Option<Design> {
        let builder = Design::from(self.recipe).to_builder().with_from(self.start()?);
        builder.with_loops(self.loops).with_weave(self.weave).build().ok()
    }

    pub(super) fn course(&self) -> Option<Course> {
        Course::new(&self.design()?).ok()
    }

    pub(super) fn row(&self, mode: &str) -> String {
        let Self { recipe, loops, weave, .. } = self;
        let start = match self.start() {
            Some(End::Cell { row, column }) => format!("Cell({row}, {column})"),
            side => side.iter().map(|side| format!("{side:?}")).collect(),
        };
        let (board, algorithm) = (board(recipe.shape(), recipe.size()), recipe.algorithm());
        format!("({board}, {algorithm:?}, {mode}Options({start}, {loops}, {weave}))")
    }
}

pub(super) struct Packed {
    pub(super) shape: Shape,
    pub(super) size: Size,
    pub(super) difficulty: Difficulty,
    pub(super) locks: u32,
    pub(super) seed: u32,
}

impl Packed {
    pub(super) fn design(&self) -> Option<ArrowDesign> {
        let design = ArrowDesign::packed(self.shape, self.size, self.difficulty, self.seed);
        Some(design.ok()?.with_locks(self.locks))
    }

    pub(super) fn row(&self) -> String {
        format!("({}, {:?}, {})", board(self.shape, self.size), self.difficulty, self.locks)
    }
}

pub(super) struct Mixed {
    pub(super) arrows: Packed,
    pub(super) maze: Maze,
}
