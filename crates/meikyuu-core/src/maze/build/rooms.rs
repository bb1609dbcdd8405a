//! Open rectangles that do not touch.

use alloc::vec;
use alloc::vec::Vec;

use seeded_rng::{Mulberry32, Stream};

use super::draft::Draft;
use crate::maze::grid::links::{Link, each_side};
use crate::{BuildError, Cell, Grid, Place, Tiling};

const LEAST_SIDE: u32 = 3;
const MOST_SIDE: u32 = 12;
const TRIES_PER_ROOM: u32 = 40;

/// Places the rooms, opens the walls in them, and gives their cells.
pub(super) fn open(
    draft: &mut Draft,
    wanted: u32,
    stream: &mut Mulberry32,
) -> Result<Vec<Vec<Cell>>, BuildError> {
    if wanted == 0 {
        return Ok(Vec::new());
    }
    let grid = &draft.passages.grid().clone();
    let mut rooms = scatter(grid, wanted, stream).map_or_else(|| pack(grid, wanted, stream), Ok)?;
    rooms.sort_unstable_by_key(|room| room[0]);
    for room in &rooms {
        for &cell in room {
            for side in each_side(grid.inner_sides()[cell.index()]) {
                let far = grid.across(cell, side);
                if far > cell && room.binary_search(&far).is_ok() {
                    draft.open(Link::new(cell.index(), side));
                }
            }
        }
    }
    Ok(rooms)
}

/// Rooms of random sizes at random places, if they turn up soon.
fn scatter(grid: &Grid, wanted: u32, stream: &mut Mulberry32) -> Option<Vec<Vec<Cell>>> {
    let cells_each = grid.cell_count() / wanted;
    if cells_each < LEAST_SIDE * LEAST_SIDE {
        return None;
    }
    let most = (3 * cells_each.isqrt() / 5).clamp(LEAST_SIDE, MOST_SIDE);
    // A row of triangles needs two of them for each unit of its length.
    let stretch = if grid.tiling() == Some(Tiling::Triangle) { 2 } else { 1 };
    let mut floor = Floor::new(grid);
    for _ in 0..u64::from(wanted) * u64::from(TRIES_PER_ROOM) {
        let corner = Cell(stream.below(grid.cell_count()));
        let [width, height] = [(); 2].map(|()| LEAST_SIDE + stream.below(most - LEAST_SIDE + 1));
        floor.try_room(corner, stretch * width, height);
        if floor.rooms.len() == wanted as usize {
            return Some(floor.rooms);
        }
    }
    None
}

/// Some of the smallest rooms, packed as tightly as reading order does it.
fn pack(grid: &Grid, wanted: u32, stream: &mut Mulberry32) -> Result<Vec<Vec<Cell>>, BuildError> {
    let mut floor = Floor::new(grid);
    grid.cells().for_each(|corner| floor.try_room(corner, LEAST_SIDE, LEAST_SIDE));
    let (mut rooms, fit) = (floor.rooms, wanted as usize);
    if rooms.len() < fit {
        return Err(BuildError::TooManyRooms { rooms: wanted, fit: rooms.len() as u32 });
    }
    stream.shuffle(&mut rooms);
    rooms.truncate(fit);
    Ok(rooms)
}

struct Floor<'a> {
    grid: &'a Grid,
    /// For each cell, whether it is in a room or touches one, be it at a corner.
    taken: Vec<bool>,
    rooms: Vec<Vec<Cell>>,
}

impl<'a> Floor<'a> {
    fn new(grid: &'a Grid) -> Self {
        Self { grid, taken: vec![false; grid.cell_count() as usize], rooms: Vec::new() }
    }

    fn try_room(&mut self, corner: Cell, width: u32, height: u32) {
        let grid = self.grid;
        let Place { row: top, column: left } = grid.place(corner).unwrap_or_default();
        let block = |across: u32, down: u32| {
            let columns = left.saturating_sub(across)..left + width + across;
            let rows = top.saturating_sub(down)..top + height + down;
            rows.flat_map(move |row| {
                columns.clone().map(move |column| grid.cell_in(Place { row, column }))
            })
        };
        let free = block(0, 0).map(|cell| cell.filter(|cell| !self.taken[cell.index()]));
        let Some(room) = free.collect() else { return };
        self.rooms.push(room);
        // Triangles that are two columns apart share a corner.
        let gap = if grid.tiling() == Some(Tiling::Triangle) { 2 } else { 1 };
        block(gap, 1).flatten().for_each(|cell| self.taken[cell.index()] = true);
    }
}
