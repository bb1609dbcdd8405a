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
/// A maze whose [cells are tiles](crate::MazeBuilder::with_cells_as_tiles) has the size of its grid.
/// Any other grid of W × H gives 2W + 1 by 2H + 1 tiles, and the cell in `column` and `row` is the tile at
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
    /// Where a square cell is among the [`tiles`](Self::tiles).
    pub fn tile_of(&self, cell: Cell) -> Option<Place> {
        let place =
            self.grid().place(cell).filter(|_| self.grid().tiling() == Some(Tiling::Square))?;
        let between_walls = Place { row: 2 * place.row + 1, column: 2 * place.column + 1 };
        Some(if self.recipe().has_cells_as_tiles() { place } else { between_walls })
    }

    fn is_flat(&self) -> bool {
        self.grid().tiling() == Some(Tiling::Square) && self.passages().crossings().len() == 0
    }

    /// The maze as tiles, if its cells are square and no passage crosses another.
    pub fn tiles(&self) -> Option<Tiles> {
        let (columns, rows) = self.grid().size().filter(|_| self.is_flat())?;
        let mut map = if self.recipe().has_cells_as_tiles() {
            let tile = |is_cell| if is_cell { Tile::Floor } else { Tile::Wall };
            Tiles {
                width: columns as usize,
                tiles: self.grid().inside().into_iter().map(tile).collect(),
            }
        } else {
            self.with_thick_walls(columns as usize, rows as usize)
        };
        let keys = self.keys().iter().map(|&key| (key, Tile::Key));
        for (cell, tile) in keys.chain([(self.start(), Tile::Start), (self.goal(), Tile::Goal)]) {
            let Place { row, column } = self.tile_of(cell)?;
            map.tiles[row as usize * map.width + column as usize] = tile;
        }
        Some(map)
    }

    fn with_thick_walls(&self, columns: usize, rows: usize) -> Tiles {
        let (grid, open) = (self.grid(), self.passages().open_sides());
        let width = 2 * columns + 1;
        let mut tiles = vec![Tile::Outside; width * (2 * rows + 1)];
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
        Tiles { width, tiles }
    }
}
