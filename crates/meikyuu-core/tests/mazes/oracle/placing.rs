use std::collections::BTreeSet;

use meikyuu_core::Mode;
use seeded_rng::{Mulberry32, Stream};

use super::grid::Grid;
use super::{Joins, below, distances, path, pick};

#[derive(Debug, PartialEq)]
pub(crate) struct Placed {
    pub(crate) start: usize,
    pub(crate) goal: usize,
    /// The sides of the entrance and the exit.
    pub(crate) doors: [Option<usize>; 2],
    pub(crate) keys: Vec<usize>,
}

pub(crate) fn place(grid: &Grid, joins: &Joins, mode: Mode, stream: &mut Mulberry32) -> Placed {
    let (all, boundary) = ((0..joins.len()).collect::<Vec<_>>(), grid.boundary());
    let inner: Vec<_> = all.iter().copied().filter(|cell| !boundary.contains(cell)).collect();
    let start = match mode {
        Mode::EnterLeave => at_least(joins, &boundary, pick(stream, &boundary), 5)[0],
        Mode::CentreOut => grid.centre,
        _ if inner.is_empty() => below(stream, all.len()),
        _ => pick(stream, &inner),
    };
    let rim: Vec<_> = boundary.iter().copied().filter(|&cell| cell != start).collect();
    let goal = match mode {
        Mode::EnterLeave => at_least(joins, &rim, start, 5)[0],
        Mode::ToGoal => pick(stream, &at_least(joins, &all, start, 4)),
        _ => pick(stream, &at_least(joins, &rim, start, 4)),
    };
    let mut door = |cell: usize| {
        let sides = &grid.sides[cell];
        pick(stream, &(0..sides.len()).filter(|&side| sides[side].is_none()).collect::<Vec<_>>())
    };
    let doors = match mode {
        Mode::EnterLeave => [Some(door(start)), Some(door(goal))],
        Mode::ToGoal => [None, None],
        _ => [None, Some(door(goal))],
    };
    let keys = keys(joins, &path(joins, start, goal), mode.keys() as usize, stream);
    Placed { start, goal, doors, keys }
}

/// The cells of the list that are at least so many fifths as far from `from` as the farthest.
fn at_least(joins: &Joins, list: &[usize], from: usize, fifths: usize) -> Vec<usize> {
    far_ones(list, &distances(joins, &[from]), fifths)
}

fn far_ones(list: &[usize], distances: &[usize], fifths: usize) -> Vec<usize> {
    let greatest = list.iter().map(|&cell| distances[cell]).max().unwrap_or(0);
    list.iter()
        .copied()
        .filter(|&cell| 5 * distances[cell] >= fifths * greatest && distances[cell] > 0)
        .collect()
}

fn keys(joins: &Joins, way: &[usize], wanted: usize, stream: &mut Mulberry32) -> Vec<usize> {
    let dead_ends: Vec<_> =
        (0..joins.len()).filter(|cell| joins[*cell].len() == 1 && !way.contains(cell)).collect();
    let mut places = far_ones(&dead_ends, &distances(joins, way), 2);
    stream.shuffle(&mut places);
    let mut keys = Vec::new();
    for spacing in [3.max(((joins.len() as f64).sqrt() / 3.0) as usize), 1] {
        for &cell in &places {
            if keys.len() < wanted && distances(joins, &keys)[cell] >= spacing {
                keys.push(cell);
            }
        }
    }
    keys
}

/// Dead ends, junctions, solution, decisions, branches, longest branch, wasted, detour and effort.
pub(crate) fn figures(joins: &Joins, placed: &Placed) -> [usize; 9] {
    let way = path(joins, placed.start, placed.goal);
    let cells_with =
        |test: fn(usize) -> bool| joins.iter().filter(|joined| test(joined.len())).count();
    let choices = |&cell: &usize| joins[cell].len() - if cell == placed.start { 1 } else { 2 };
    let decisions: usize = way[..way.len() - 1].iter().map(choices).sum();
    let mut depths = Vec::new();
    for &cell in &way {
        let branches = joins[cell].iter().filter(|far| !way.contains(far));
        depths.extend(branches.map(|&far| depth(joins, far, cell)));
    }
    let to_keys = placed.keys.iter().flat_map(|&key| path(joins, placed.start, key));
    let detour = 2 * to_keys.filter(|cell| !way.contains(cell)).collect::<BTreeSet<_>>().len();
    let (longest, wasted) = (depths.iter().copied().max().unwrap_or(0), depths.iter().sum());
    let effort = way.len() + wasted + 2 * decisions + detour;
    let (dead_ends, junctions) = (cells_with(|count| count == 1), cells_with(|count| count >= 3));
    [dead_ends, junctions, way.len(), decisions, depths.len(), longest, wasted, detour, effort]
}

fn depth(joins: &Joins, cell: usize, from: usize) -> usize {
    let onward = joins[cell].iter().filter(|&&far| far != from);
    1 + onward.map(|&far| depth(joins, far, cell)).max().unwrap_or(0)
}
