use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use crate::maze::built::{Elements, Origin, Tree, Way};
use crate::maze::grid::laid_out_cells;
use crate::maze::grid::links::{Link, Squares};
use crate::maze::recipe::OwnMaze;
use crate::plane::Ends;
use crate::{BuildError, Cell, Door, Limits, Mask, Maze, MazeError, MazeRecipe, Passages, Tiling};

/// A maze of your own passages, from [`Maze::builder`].
#[derive(Clone, Debug)]
#[must_use]
pub struct MazeBuilder {
    pub(super) passages: Passages,
    pub(super) ends: Ends,
    pub(super) keys: Vec<Cell>,
    pub(super) crossings: Vec<Cell>,
    pub(super) is_tiles: bool,
}

impl Maze {
    /// Begins a maze of any passages, loops allowed. Its recipe holds the maze itself.
    ///
    /// ```
    /// use meikyuu_core::{Cell, Grid, Maze, Passages, Shape, Size};
    ///
    /// let grid = Grid::new(Shape::Square, Size::Rectangle { width: 3, height: 2 })?;
    /// let mut passages = Passages::new(&grid);
    /// for (one, other) in [(0, 3), (3, 4), (4, 1), (1, 2), (2, 5)] {
    ///     passages.set_joined(Cell::new(one), Cell::new(other), true);
    /// }
    /// let maze = Maze::builder(passages, Cell::new(0), Cell::new(5)).with_exit(1).build()?;
    /// assert_eq!(maze.solution().len(), 6);
    /// assert_eq!(maze.recipe().to_string(), "own1:square:3x2:0:5.1:fg");
    /// assert_eq!(Maze::new(maze.recipe())?, maze);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn builder(passages: Passages, start: Cell, goal: Cell) -> MazeBuilder {
        let ends = Ends { start, goal, entrance: None, exit: None };
        MazeBuilder { passages, ends, keys: Vec::new(), crossings: Vec::new(), is_tiles: false }
    }
}

impl MazeBuilder {
    /// Opens a door on this side of the start.
    pub const fn with_entrance(mut self, side: usize) -> Self {
        self.ends.entrance = Some(Door { cell: self.ends.start, side });
        self
    }

    /// Opens a door on this side of the goal.
    pub const fn with_exit(mut self, side: usize) -> Self {
        self.ends.exit = Some(Door { cell: self.ends.goal, side });
        self
    }

    /// Sets the cells that hold keys.
    pub fn with_keys(self, keys: impl IntoIterator<Item = Cell>) -> Self {
        Self { keys: keys.into_iter().collect(), ..self }
    }

    /// Leads a tunnel under each of these cells, across the straight passage that it has.
    pub fn with_crossings(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { crossings: cells.into_iter().collect(), ..self }
    }

    /// Makes each cell one tile of a map, whose walls are the places that are not cells.
    /// [`Maze::tiles`] then has the size of the grid. The passages must be [`Passages::all_open`].
    pub fn with_cells_as_tiles(self, is_tiles: bool) -> Self {
        Self { is_tiles, ..self }
    }

    /// Checks the maze, solves it and measures it, within [`Limits::DEFAULT`].
    ///
    /// # Errors
    /// When it is past the limits, and [`BuildError::Maze`] for any other fault.
    pub fn build(self) -> Result<Maze, BuildError> {
        self.build_within(Limits::DEFAULT)
    }

    /// [`build`](Self::build) with other limits. Its recipe builds within them too.
    ///
    /// # Errors
    /// As `build`.
    pub fn build_within(self, limits: Limits) -> Result<Maze, BuildError> {
        let (shape, size) = self.passages.grid().frame();
        limits.check_maze_cells(laid_out_cells(shape, size))?;
        limits.check_keys(self.keys.len().try_into().unwrap_or(u32::MAX))?;
        Ok(self.build_as(None)?)
    }

    /// `recipe` is the one that it was read from.
    pub(super) fn build_as(mut self, recipe: Option<&MazeRecipe>) -> Result<Maze, MazeError> {
        self.check()?;
        self.dig()?;
        let tree = Tree::new(&self.passages, self.ends.start);
        if let Some(cell) = tree.unreached() {
            return Err(MazeError::Unreached { cell });
        }
        self.passages.note_connected();
        let recipe = recipe.cloned().unwrap_or_else(|| Arc::new(OwnMaze::of(&self)).recipe());
        let (Self { passages, ends, keys, .. }, origin) = (self, Origin { recipe, seed: 0 });
        let elements = Elements { origin, passages, ends, keys, rooms: Vec::new() };
        Ok(Maze::assemble(elements, Way::new(tree, ends.goal)))
    }

    fn check(&self) -> Result<(), MazeError> {
        let (grid, ends) = (self.passages.grid(), self.ends);
        let mut taken = vec![false; grid.cell_count() as usize];
        for &cell in [ends.start, ends.goal].iter().chain(&self.keys) {
            let last = Cell(grid.cell_count() - 1);
            let slot = taken.get_mut(cell.index()).ok_or(MazeError::NoSuchCell { cell, last })?;
            if core::mem::replace(slot, true) {
                return Err(MazeError::TakenTwice { cell });
            }
        }
        let mut doors = [ends.entrance, ends.exit].into_iter().flatten();
        if let Some(door) = doors.find(|door| grid.sides(door.cell).nth(door.side) != Some(None)) {
            return Err(MazeError::NotADoor { door });
        }
        let are_tiles = || {
            grid.tiling() == Some(Tiling::Square)
                && ends.entrance.or(ends.exit).is_none()
                && self.passages.open_sides() == grid.inner_sides()
        };
        if self.is_tiles && !are_tiles() { Err(MazeError::NotTiles) } else { Ok(()) }
    }

    fn dig(&mut self) -> Result<(), MazeError> {
        const UPRIGHT: u8 = Squares::UP | Squares::DOWN;
        const LEVEL: u8 = Squares::LEFT | Squares::RIGHT;
        self.crossings.extend(self.passages.crossings().map(|crossing| crossing.over));
        self.crossings.sort_unstable();
        self.crossings.dedup();
        let (grid, open) = (self.passages.grid(), self.passages.open_sides());
        let tunnel = |&cell: &Cell| {
            let others =
                grid.neighbours(cell).filter(|it| self.crossings.binary_search(it).is_err());
            let has_room = grid.tiling() == Some(Tiling::Square) && others.count() == 4;
            match open.get(cell.index()) {
                Some(&UPRIGHT) if has_room => Ok(Link::new(cell.index(), 1)),
                Some(&LEVEL) if has_room => Ok(Link::new(cell.index(), 0)),
                _ => Err(MazeError::NotACrossing { cell }),
            }
        };
        let tunnels = self.crossings.iter().map(tunnel).collect::<Result<Vec<_>, _>>()?;
        if !tunnels.is_empty() {
            self.passages.dig(tunnels);
        }
        Ok(())
    }
}

impl OwnMaze {
    fn of(maze: &MazeBuilder) -> Self {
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
}

fn packed(bits: &[bool]) -> Vec<u8> {
    let digit = |bits: &[bool]| {
        bits.iter().fold(0, |digit, &bit| digit << 1 | u8::from(bit))
            << (OwnMaze::BITS_A_DIGIT - bits.len())
    };
    bits.chunks(OwnMaze::BITS_A_DIGIT).map(digit).collect()
}
