//! Makes a maze of the part of a map that its start can reach.

use meikyuu_core::{Cell, Grid, Limits, Maze, MazeBuilder, Passages, Place, Tiling};

use super::map::{Map, Spot, Unit};
use super::{FoundMaze, PuzzleError, PuzzleReader, ends};

pub(super) fn solve(mut map: Map, reader: &PuzzleReader) -> Result<FoundMaze, PuzzleError> {
    // In the tiles that we write, every blank is outside: the hole of a ring too.
    if map.unit == Unit::Tiles
        && map.spots.contains(&Spot::Blank)
        && map.spots.contains(&Spot::Floor)
    {
        let mut ours = map.clone();
        ours.spots.iter_mut().filter(|it| **it == Spot::Blank).for_each(|it| *it = Spot::Outside);
        if let Some(reach) =
            Reach::new(&ours, reader).ok().filter(|it| it.left_out() == 0 && it.has_cells())
        {
            return reach.maze(true, reader.limits);
        }
    }
    map.find_outside();
    map.check_short_rows()?;
    let reach = Reach::new(&map, reader)?;
    reach.maze(map.unit == Unit::Cells || reach.has_cells(), reader.limits)
}

struct Reach<'a> {
    map: &'a Map,
    is_reached: Vec<bool>,
    start: usize,
    goal: usize,
    keys: Vec<usize>,
}

impl<'a> Reach<'a> {
    fn new(map: &'a Map, reader: &PuzzleReader) -> Result<Self, PuzzleError> {
        let (start, goals) = ends::find(map, reader.from, reader.to)?;
        let (is_reached, order) = search(map, start);
        let nearest =
            order.iter().map(|&spot| spot as usize).find(|spot| goals.binary_search(spot).is_ok());
        let goal = nearest
            .ok_or(PuzzleError::NoWay { start: map.place(start), goal: map.place(goals[0]) })?;
        let keys: Vec<usize> =
            map.all(Spot::Key).filter(|key| ![start, goal].contains(key)).collect();
        match keys.iter().find(|&&key| !is_reached[key]) {
            Some(&key) => Err(PuzzleError::KeyOutOfReach { key: map.place(key) }),
            None => Ok(Self { map, is_reached, start, goal, keys }),
        }
    }

    /// The floor that cannot be reached, in the file's unit.
    fn left_out(&self) -> u32 {
        let is_lost = |(spot, is_reached): (&Spot, &bool)| u32::from(spot.is_open() & !is_reached);
        match self.map.unit {
            Unit::Tiles => self.map.spots.iter().zip(&self.is_reached).map(is_lost).sum(),
            Unit::Cells => self
                .map
                .lattice(1, 1)
                .map(|it| is_lost((&self.map.spots[it], &self.is_reached[it])))
                .sum(),
        }
    }

    /// The cell of a spot that is one, or else the first that is beside it.
    fn cell_at(&self, spot: usize) -> Option<usize> {
        let mut near = [spot].into_iter().chain(self.map.around(spot));
        near.find(|&it| self.is_reached[it] && self.map.is_cell(it))
    }

    /// The sides of a cell that are open to the outside, or are drawn as doors.
    fn doors(&self, cell: usize) -> impl Iterator<Item = usize> {
        let is_door = move |&(_, gap): &(usize, usize)| {
            self.map.spots[gap] == Spot::Door
                || self.is_reached[gap] && !self.is_reached[2 * gap - cell]
        };
        self.map.around(cell).into_iter().enumerate().filter(is_door).map(|(side, _)| side)
    }

    /// Whether the tiles are what [`Maze::tiles`] gives for cells with thin walls, so that nothing is
    /// lost in reading them as such.
    fn has_cells(&self) -> bool {
        let Self { map, is_reached, start, goal, keys } = self;
        let (Some(first), Some(last)) = (self.cell_at(*start), self.cell_at(*goal)) else {
            return false;
        };
        let is_sound_cell = |cell: usize| {
            let is_sound_side = |gap: usize| match map.spots[gap] {
                Spot::Wall => true,
                Spot::Outside => false,
                _ => is_reached[2 * gap - cell] || map.spots[2 * gap - cell] == Spot::Outside,
            };
            if !is_reached[cell] {
                return map.spots[cell] != Spot::Wall;
            }
            map.around(cell).into_iter().all(is_sound_side)
                && self.doors(cell).count() <= usize::from(cell == first || cell == last)
        };
        let is_sound_post =
            |post: usize| is_reached[post] == map.around(post).iter().all(|&it| is_reached[it]);
        let is_in_place = |end: usize| map.is_cell(end) || map.faces_outside(end);
        map.width % 2 == 1
            && map.height % 2 == 1
            && first != last
            && is_in_place(*start)
            && is_in_place(*goal)
            && keys.iter().all(|&key| map.is_cell(key) && key != first && key != last)
            && map.lattice(0, 0).all(is_sound_post)
            && map.lattice(1, 1).all(is_sound_cell)
    }

    fn maze(&self, has_cells: bool, limits: Limits) -> Result<FoundMaze, PuzzleError> {
        let builder = if has_cells { self.of_cells(limits) } else { self.of_tiles(limits) }?;
        let maze = builder.build_within(limits)?;
        let way = (self.map.unit == Unit::Tiles).then(|| self.way(&maze));
        Ok(FoundMaze { maze, way, left_out: self.left_out() })
    }

    fn of_tiles(&self, limits: Limits) -> Result<MazeBuilder, PuzzleError> {
        let map = self.map;
        let rows = (0..map.height).map(|row| &self.is_reached[map.index(row, 0)..][..map.width]);
        let grid = Grid::from_cells(
            Tiling::Square,
            map.width as u32,
            &rows.collect::<Vec<_>>().concat(),
            limits,
        )?;
        let cell = |&spot: &usize| cell_in(&grid, map.place(spot));
        let builder = Maze::builder(Passages::all_open(&grid), cell(&self.start), cell(&self.goal));
        Ok(builder.with_keys(self.keys.iter().map(cell)).with_cells_as_tiles(true))
    }

    fn of_cells(&self, limits: Limits) -> Result<MazeBuilder, PuzzleError> {
        let Self { map, is_reached, .. } = self;
        let inside: Vec<bool> = map.lattice(1, 1).map(|spot| is_reached[spot]).collect();
        let grid = Grid::from_cells(Tiling::Square, map.width as u32 / 2, &inside, limits)?;
        let spots: Vec<usize> = map.lattice(1, 1).filter(|&spot| is_reached[spot]).collect();
        let passages = Passages::from_fn(&grid, |cell, side| {
            is_reached[map.around(spots[cell.index()])[side]]
        });
        let cell = |&spot: &usize| {
            let spot = self.cell_at(spot).unwrap_or(spot);
            Cell::new(spots.partition_point(|&it| it < spot) as u32)
        };
        // An end that is in a doorway has that door, of all that its cell has.
        let door = |end: usize| {
            let cell = self.cell_at(end)?;
            self.doors(cell).min_by_key(|&side| map.around(cell)[side] != end)
        };
        let mut builder = Maze::builder(passages, cell(&self.start), cell(&self.goal));
        builder = door(self.start).into_iter().fold(builder, MazeBuilder::with_entrance);
        builder = door(self.goal).into_iter().fold(builder, MazeBuilder::with_exit);
        let has_tunnel = |&over: &usize| {
            is_reached[over]
                && map
                    .around(over)
                    .iter()
                    .any(|&gap| map.spots[gap] == Spot::Mouth && is_reached[2 * gap - over])
        };
        let crossings = map.all(Spot::Crossing).filter(has_tunnel).map(|over| cell(&over));
        Ok(builder.with_keys(self.keys.iter().map(cell)).with_crossings(crossings))
    }

    /// The solution, tile by tile, from the very tile of the start to that of the goal.
    fn way(&self, maze: &Maze) -> Vec<Place> {
        let mut way = vec![self.map.place(self.start)];
        let tiles = maze.solution().iter().filter_map(|&cell| maze.tile_of(cell));
        for next in tiles.chain([self.map.place(self.goal)]) {
            let last = way[way.len() - 1];
            if last.row.abs_diff(next.row) + last.column.abs_diff(next.column) == 2 {
                way.push(Place {
                    row: last.row.midpoint(next.row),
                    column: last.column.midpoint(next.column),
                });
            }
            way.extend((next != last).then_some(next));
        }
        way
    }
}

fn cell_in(grid: &Grid, place: Place) -> Cell {
    grid.cell_in(place).unwrap_or(Cell::new(grid.cell_count()))
}

/// Which spots can be reached, and those in the order of their distance.
fn search(map: &Map, start: usize) -> (Vec<bool>, Vec<u32>) {
    let mut is_new: Vec<bool> = map.spots.iter().map(|spot| spot.is_open()).collect();
    let is_woven = map.unit == Unit::Cells && map.spots.contains(&Spot::Crossing);
    let mut order = vec![0; is_new.iter().filter(|&&it| it).count() + 1];
    (order[0], is_new[start]) = (start as u32, false);
    let (mut next, mut end) = (0, 1);
    while next < end {
        let spot = order[next] as usize;
        next += 1;
        for mut far in map.around(spot) {
            if is_woven
                && map.spots[far] == Spot::Mouth
                && map.spots[2 * far - spot] == Spot::Crossing
            {
                far = 4 * far - 3 * spot;
            }
            // Whether a step is new is a toss, so this is written without a branch.
            order[end] = far as u32;
            end += usize::from(std::mem::take(&mut is_new[far]));
        }
    }
    order.truncate(end);
    is_new.iter_mut().zip(&map.spots).for_each(|(it, spot)| *it = spot.is_open() & !*it);
    (is_new, order)
}
