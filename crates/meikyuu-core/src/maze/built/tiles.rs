use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::maze::Maze;
use crate::maze::grid::links::Squares;
use crate::{Cell, Place, Tiling};

/// What a square of [`Tiles`] holds. `tile as u8` is its place in [`ALL`](Self::ALL).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Tile {
    /// `.`: a cell, a passage or a door.
    Floor,
    /// `#`
    Wall,
    /// `S`
    Start,
    /// `G`
    Goal,
    /// `K`
    Key,
    /// A space: no part of the maze.
    Outside,
}

impl Tile {
    /// Every tile.
    pub const ALL: &'static [Self] =
        &[Self::Floor, Self::Wall, Self::Start, Self::Goal, Self::Key, Self::Outside];

    /// Its sign in the text of [`Tiles`].
    pub const fn sign(self) -> char {
        b".#SGK "[self as usize] as char
    }
}

/// A maze as a map in which walls are as thick as passages. Its text is a line of signs to a row.
///
/// A grid of W × H gives 2W + 1 by 2H + 1 tiles, and the cell in `column` and `row` is the tile at
/// `2 × column + 1` and `2 × row + 1`. A corner that no wall touches is floor.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tiles {
    width: usize,
    tiles: Vec<Tile>,
}

impl Tiles {
    /// The tiles in a row.
    pub const fn width(&self) -> usize {
        self.width
    }

    /// The rows.
    pub const fn height(&self) -> usize {
        self.tiles.len() / self.width
    }

    /// Each row, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Tile]> + Clone {
        self.tiles.chunks_exact(self.width)
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.rows().map(|row| row.iter().map(|tile| tile.sign()).chain(['\n']));
        lines.flatten().try_for_each(|sign| f.write_char(sign))
    }
}

impl Maze {
    /// The maze as tiles, if its cells are square and no passage crosses another.
    pub fn tiles(&self) -> Option<Tiles> {
        let (grid, open) = (self.grid(), self.passages().open_sides());
        let is_flat =
            grid.tiling() == Some(Tiling::Square) && self.passages().crossings().len() == 0;
        let (columns, rows) = grid.size().filter(|_| is_flat)?;
        let width = 2 * columns as usize + 1;
        let mut tiles = vec![Tile::Outside; width * (2 * rows as usize + 1)];
        let spot = |cell: Cell| {
            let Place { row, column } = grid.place(cell).unwrap_or_default();
            (2 * row as usize + 1) * width + 2 * column as usize + 1
        };
        // A cell paints the nine tiles around its own, and later cells paint over its right and foot.
        for (cell, &sides) in grid.cells().zip(open) {
            let tile = |is_open: bool| if is_open { Tile::Floor } else { Tile::Wall };
            let [up, right, down, left] =
                [Squares::UP, Squares::RIGHT, Squares::DOWN, Squares::LEFT]
                    .map(|side| tile(sides & side != 0));
            let corner = spot(cell) - width - 1;
            let is_clear = (up, left) == (Tile::Floor, Tile::Floor)
                && (tiles[corner - 1], tiles[corner - width]) == (Tile::Floor, Tile::Floor);
            tiles[corner..][..3].copy_from_slice(&[tile(is_clear), up, Tile::Wall]);
            tiles[corner + width..][..3].copy_from_slice(&[left, Tile::Floor, right]);
            tiles[corner + 2 * width..][..3].copy_from_slice(&[Tile::Wall, down, Tile::Wall]);
        }
        for door in [self.entrance(), self.exit()].into_iter().flatten() {
            let middle = spot(door.cell);
            tiles[[middle - width, middle + 1, middle + width, middle - 1][door.side]] =
                Tile::Floor;
        }
        self.keys().iter().for_each(|&key| tiles[spot(key)] = Tile::Key);
        (tiles[spot(self.start())], tiles[spot(self.goal())]) = (Tile::Start, Tile::Goal);
        Some(Tiles { width, tiles })
    }
}
