//! A maze packed into its recipe, and unpacked again. `docs/reference/recipes.md` has the form, which
//! must never change.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use super::MazeBuilder;
use crate::maze::built::Ends;
use crate::maze::grid::links::Link;
use crate::{
    BuildError, Cell, Grid, Limits, Mask, Maze, MazeRecipe, Mode, Passages, Shape, Size, Tiling,
};

const BITS_A_DIGIT: usize = 5;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct OwnMaze {
    /// A circle, or a whole rectangle of cells.
    pub(super) shape: Shape,
    pub(super) size: Size,
    pub(super) mask: Option<Mask>,
    pub(crate) is_tiles: bool,
    pub(super) ends: Ends,
    pub(super) keys: Vec<Cell>,
    pub(super) crossings: Vec<Cell>,
    /// Five bits each, the first the highest. A bit stands for a place of a map of tiles, and else for
    /// a wall between two cells.
    pub(super) digits: Vec<u8>,
}

fn packed(bits: &[bool]) -> Vec<u8> {
    let digit = |bits: &[bool]| {
        bits.iter().fold(0, |digit, &bit| digit << 1 | u8::from(bit)) << (BITS_A_DIGIT - bits.len())
    };
    bits.chunks(BITS_A_DIGIT).map(digit).collect()
}

impl OwnMaze {
    pub(super) fn of(maze: &MazeBuilder) -> Self {
        let (grid, open) = (maze.passages.grid(), maze.passages.open_sides());
        let (shape, size) = grid.frame();
        let (mut mask, mut digits) = (None, Vec::new());
        if let Some(tiling) = grid.tiling() {
            let (inside, (width, _)) = (grid.inside(), size.sides());
            if maze.is_tiles {
                digits = packed(&inside);
            } else if open.len() < inside.len() {
                mask = Some(Mask::new(tiling, width, &inside, 0));
            }
        }
        if !maze.is_tiles {
            // The mouth of a tunnel is open at one end only.
            let is_open = |end: Link| open[end.cell()] >> end.side() & 1 == 1;
            let mut bits = Vec::new();
            grid.for_each_inner_wall(|near, far| bits.push(is_open(near) & is_open(far)));
            digits = packed(&bits);
        }
        let (keys, crossings) = (maze.keys.clone(), maze.crossings.clone());
        Self {
            shape,
            size,
            mask,
            is_tiles: maze.is_tiles,
            ends: maze.ends,
            keys,
            crossings,
            digits,
        }
    }

    pub(crate) fn recipe(self: Arc<Self>) -> MazeRecipe {
        let mode = match (self.keys.len(), self.ends.entrance.or(self.ends.exit)) {
            (0, None) => Mode::ToGoal,
            (0, Some(_)) => Mode::EnterLeave,
            (keys, _) => Mode::Keys(keys.try_into().unwrap_or(u32::MAX)),
        };
        MazeRecipe::holding(self.shape, self.size, mode, self.mask.clone(), self)
    }

    /// The maze of `recipe`, which holds this and is within the limits.
    pub(crate) fn build(&self, recipe: &MazeRecipe, limits: Limits) -> Result<Maze, BuildError> {
        let (width, height) = self.size.sides();
        let passages = if self.is_tiles {
            let floor = self.bits(width as usize * height as usize)?;
            Passages::all_open(&Grid::from_cells(Tiling::Square, width, &floor, limits)?)
        } else {
            let grid = match (&self.mask, self.shape.tiling()) {
                (Some(mask), _) => Grid::from_mask(mask, limits)?,
                // Unlike a shape, this may be one cell wide.
                (None, Some(tiling)) => {
                    Grid::from_cells(tiling, width, &vec![true; (width * height) as usize], limits)?
                }
                (None, None) => Grid::new_within(self.shape, self.size, limits)?,
            };
            let walls =
                grid.inner_sides().iter().map(|sides| sides.count_ones() as usize).sum::<usize>()
                    / 2;
            let mut bits = self.bits(walls)?.into_iter();
            Passages::from_fn(&grid, |_, _| bits.next() == Some(true))
        };
        let (keys, crossings) = (self.keys.clone(), self.crossings.clone());
        let maze =
            MazeBuilder { passages, ends: self.ends, keys, crossings, is_tiles: self.is_tiles };
        Ok(maze.build_as(Some(recipe))?)
    }

    fn bits(&self, count: usize) -> Result<Vec<bool>, BuildError> {
        if self.digits.len() != count.div_ceil(BITS_A_DIGIT) {
            return Err(BuildError::DamagedRecipe);
        }
        let unpacked = |digit: &u8| [4, 3, 2, 1, 0].map(|shift| digit >> shift & 1 == 1);
        let mut bits = self.digits.iter().map(unpacked).collect::<Vec<_>>().into_flattened();
        if bits.drain(count..).any(|bit| bit) { Err(BuildError::DamagedRecipe) } else { Ok(bits) }
    }
}
