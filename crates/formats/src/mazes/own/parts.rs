//! Makes a maze of the cells, passages and ends that JSON lists.

use meikyuu_core::{Cell, End, Grid, Limits, Maze, MazeBuilder, Passages, Point};

use super::{PuzzleError, PuzzleReader};

/// A maze whose cells are all in its grid, and of which nothing else is known.
pub(super) struct Parts {
    pub(super) grid: Grid,
    /// The start and the goal, each with the side of its door.
    pub(super) ends: [(Option<Cell>, Option<usize>); 2],
    pub(super) keys: Vec<Cell>,
    pub(super) passages: Vec<(Cell, Cell)>,
}

impl Parts {
    pub(super) fn move_ends(&mut self, reader: &PuzzleReader) -> Result<(), PuzzleError> {
        for ((end, asked), name) in
            self.ends.iter_mut().zip([reader.from, reader.to]).zip(["start", "goal"])
        {
            let cell = match asked {
                None => end
                    .0
                    .ok_or_else(|| PuzzleError::ends(format_args!("the maze has no {name}")))?,
                Some(End::Centre) => self.grid.centre(),
                Some(End::Cell(place)) => self.grid.cell_in(place).ok_or_else(|| {
                    PuzzleError::ends(format_args!(
                        "the maze has no cell at {}",
                        super::error::spoken(place)
                    ))
                })?,
                Some(_) => {
                    return Err(PuzzleError::ends(format_args!(
                        "give the {name} of this maze as ROW,COL or centre"
                    )));
                }
            };
            *end = (Some(cell), end.1.filter(|_| end.0 == Some(cell)));
        }
        Ok(())
    }

    fn cells_of_ends(&self) -> [Cell; 2] {
        self.ends.map(|(cell, _)| cell.unwrap_or(Cell::new(0)))
    }

    /// Gives how many cells are left out. The others are numbered anew.
    pub(super) fn leave_out_unreached(&mut self, limits: Limits) -> Result<u32, PuzzleError> {
        let mut joined = vec![Vec::new(); self.grid.cell_count() as usize];
        for &(one, other) in &self.passages {
            joined[one.index()].push(other);
            joined[other.index()].push(one);
        }
        let ([start, goal], mut is_reached) = (self.cells_of_ends(), vec![false; joined.len()]);
        let mut waiting = vec![start];
        while let Some(cell) = waiting.pop() {
            is_reached[cell.index()] = true;
            waiting.append(&mut joined[cell.index()]);
        }
        let place = |cell| self.grid.place(cell).unwrap_or_default();
        if !is_reached[goal.index()] {
            return Err(PuzzleError::NoWay { start: place(start), goal: place(goal) });
        }
        if let Some(&key) = self.keys.iter().find(|key| !is_reached[key.index()]) {
            return Err(PuzzleError::KeyOutOfReach { key: place(key) });
        }
        let kept: Vec<Cell> = self.grid.cells().filter(|cell| is_reached[cell.index()]).collect();
        // A circle has all its cells, so the builder names the first that is cut off.
        if kept.len() == joined.len() || self.grid.tiling().is_none() {
            return Ok(0);
        }
        let middles: Vec<Point> = kept.iter().filter_map(|&cell| self.grid.middle(cell)).collect();
        self.grid = Grid::from_middles(&middles, limits)?;
        self.passages.retain(|(one, _)| is_reached[one.index()]);
        let ends = self.ends.iter_mut().filter_map(|(cell, _)| cell.as_mut());
        let pairs = self.passages.iter_mut().flat_map(|(one, other)| [one, other]);
        for cell in ends.chain(&mut self.keys).chain(pairs) {
            *cell = Cell::new(kept.partition_point(|it| it < cell) as u32);
        }
        Ok((joined.len() - kept.len()) as u32)
    }

    pub(super) fn builder(&self) -> Result<MazeBuilder, PuzzleError> {
        let (grid, mut crossings) = (&self.grid, Vec::new());
        let mut passages = Passages::new(grid);
        for &(one, other) in &self.passages {
            if !passages.set_joined(one, other, true) {
                let leads_on = |(side, over): &(usize, Option<Cell>)| {
                    over.and_then(|it| grid.sides(it).nth(*side)) == Some(Some(other))
                };
                let (_, over) = grid.sides(one).enumerate().find(leads_on).ok_or_else(|| {
                    PuzzleError::invalid(format_args!(
                        "no passage can join cells {one} and {other}: they are not side by side"
                    ))
                })?;
                crossings.extend(over);
            }
        }
        let [start, goal] = self.cells_of_ends();
        let mut builder = Maze::builder(passages, start, goal).with_keys(self.keys.iter().copied());
        builder = self.ends[0].1.into_iter().fold(builder, MazeBuilder::with_entrance);
        builder = self.ends[1].1.into_iter().fold(builder, MazeBuilder::with_exit);
        Ok(builder.with_crossings(crossings))
    }
}

/// Whether two mazes have the same cells, passages and marks, wherever their grids begin.
pub(super) fn is_same(one: &Maze, other: &Maze) -> bool {
    fn marks(maze: &Maze) -> impl PartialEq + use<> {
        let mut keys = maze.keys().to_vec();
        keys.sort_unstable();
        (maze.start(), maze.goal(), maze.entrance(), maze.exit(), keys, maze.grid().tiling())
    }
    fn neighbours(maze: &Maze) -> impl Iterator<Item = Option<Cell>> {
        maze.grid().cells().flat_map(|cell| maze.grid().sides(cell))
    }
    marks(one) == marks(other)
        && one.passages().pairs().eq(other.passages().pairs())
        && neighbours(one).eq(neighbours(other))
}
