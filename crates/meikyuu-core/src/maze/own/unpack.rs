//! Builds the maze that a recipe holds.

use alloc::vec;
use alloc::vec::Vec;

use super::MazeBuilder;
use crate::maze::recipe::OwnMaze;
use crate::{BuildError, Grid, Limits, Maze, MazeRecipe, Passages, Tiling};

impl OwnMaze {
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
        if self.digits.len() != count.div_ceil(OwnMaze::BITS_A_DIGIT) {
            return Err(BuildError::DamagedRecipe);
        }
        let unpacked = |digit: &u8| [4, 3, 2, 1, 0].map(|shift| digit >> shift & 1 == 1);
        let mut bits = self.digits.iter().map(unpacked).collect::<Vec<_>>().into_flattened();
        if bits.drain(count..).any(|bit| bit) { Err(BuildError::DamagedRecipe) } else { Ok(bits) }
    }
}
