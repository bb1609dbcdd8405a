//! The rules of a maze, as slowly and literally as they can be written. It shares with the crate
//! only the stream and the seven outlines.

pub(crate) mod carving;
pub(crate) mod game;
pub(crate) mod grid;
pub(crate) mod placing;

use meikyuu_core::Maze;
use seeded_rng::{Mulberry32, Stream};

/// For each cell, the cells that it is joined to.
pub(crate) type Joins = Vec<Vec<usize>>;

pub(crate) fn joins_of(maze: &Maze) -> Joins {
    maze.grid().cells().map(|cell| crate::indexes(maze.passages().joined(cell))).collect()
}

fn below(stream: &mut Mulberry32, bound: usize) -> usize {
    stream.below(bound as u32) as usize
}

fn pick(stream: &mut Mulberry32, list: &[usize]) -> usize {
    list[below(stream, list.len())]
}

/// The steps from the nearest of `sources`, or `usize::MAX`.
pub(crate) fn distances(joins: &Joins, sources: &[usize]) -> Vec<usize> {
    let mut distances = vec![usize::MAX; joins.len()];
    let (mut ring, mut steps) = (sources.to_vec(), 0);
    while !ring.is_empty() {
        ring.iter().for_each(|&cell| distances[cell] = steps);
        ring = ring.iter().flat_map(|&cell| joins[cell].clone()).collect();
        ring.retain(|&cell| distances[cell] == usize::MAX);
        ring.sort_unstable();
        ring.dedup();
        steps += 1;
    }
    distances
}

/// The path between two cells, both included.
pub(crate) fn path(joins: &Joins, from: usize, to: usize) -> Vec<usize> {
    let distances = distances(joins, &[to]);
    let nearer =
        |&cell: &usize| joins[cell].iter().copied().find(|&far| distances[far] < distances[cell]);
    std::iter::successors(Some(from), nearer).collect()
}
