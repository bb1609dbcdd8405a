//! A maze's walls as few long strokes, and its floor as closed loops.

use std::collections::BTreeMap;

use meikyuu_core::{Bounds, Edge, Grid, Maze, Point};

use super::frame::with_margin;
use super::pen::{Pen, merged};
use super::weave;
use crate::mazes::route::length;

/// Equal for coordinates that differ only by rounding.
fn rounded(value: f64) -> i64 {
    libm::floor(value * 1024.0 + 0.37) as i64
}

pub(super) fn draw_walls(maze: &Maze, pen: &mut Pen<'_>) {
    if weave::is_woven(maze) {
        draw_strokes(weave::walls(maze), pen);
    } else {
        draw_strokes(maze.walls(), pen);
    }
}

/// Those of a map of tiles have a tile of wall round the floor.
pub(super) fn bounds_with_walls(maze: &Maze) -> Bounds {
    with_margin(maze.grid().bounds(), if maze.recipe().has_cells_as_tiles() { 1.0 } else { 0.0 })
}

/// The walls of a map of tiles: a rectangle, with the floor as its holes.
pub(super) fn draw_blocks(maze: &Maze, pen: &mut Pen<'_>) {
    let Bounds { min, max } = bounds_with_walls(maze);
    let corners = [min, Point::new(min.x, max.y), max, Point::new(max.x, min.y), min];
    corners.windows(2).for_each(|side| pen.line(side[0], side[1]));
    draw_floor(maze.grid(), pen);
}

/// Walls come cell by cell, so each line or ring has just one stroke that may still grow.
fn draw_strokes(walls: impl Iterator<Item = Edge>, pen: &mut Pen<'_>) {
    let mut growing = BTreeMap::new();
    for wall in walls.map(forward) {
        let grow = |stroke: &mut Edge| {
            let longer = merged(*stroke, wall).or_else(|| merged(wall, *stroke));
            if longer.is_none() {
                pen.edge(*stroke);
            }
            *stroke = longer.unwrap_or(wall);
        };
        growing.entry(track_of(wall)).and_modify(grow).or_insert(wall);
    }
    growing.into_values().for_each(|stroke| pen.edge(stroke));
}

/// The same edge running downward, to the right or clockwise.
fn forward(edge: Edge) -> Edge {
    let order = |point: Point| (rounded(point.y), rounded(point.x));
    match edge {
        Edge::Line { from, to } if order(to) < order(from) => Edge::Line { from: to, to: from },
        Edge::Arc { from, to, radius, clockwise: false } => {
            Edge::Arc { from: to, to: from, radius, clockwise: true }
        }
        _ => edge,
    }
}

/// Names the endless line, or the ring, that an edge is a part of.
fn track_of(edge: Edge) -> (i64, i64) {
    match edge {
        Edge::Arc { radius, .. } => (i64::MAX, rounded(radius)),
        Edge::Line { from, to } => {
            let span = length(from, to);
            let (cosine, sine) = ((to.x - from.x) / span, (to.y - from.y) / span);
            (rounded(cosine * 64.0), rounded(from.x * sine - from.y * cosine))
        }
    }
}

/// The sides that lead outside, end to end: loops that fill to just the cells of the grid.
pub(super) fn draw_floor(grid: &Grid, pen: &mut Pen<'_>) {
    let corner = |point: Point| (rounded(point.x), rounded(point.y));
    let mut rim = BTreeMap::new();
    for cell in grid.boundary() {
        let sides = grid.sides(cell).zip(0..).filter(|(across, _)| across.is_none());
        for edge in sides.filter_map(|(_, side)| grid.edge(cell, side)) {
            rim.insert((corner(edge.start()), corner(edge.end())), edge);
        }
    }
    while let Some((_, mut edge)) = rim.pop_first() {
        loop {
            pen.edge(edge);
            let end = corner(edge.end());
            let onward =
                rim.range((end, (i64::MIN, i64::MIN))..=(end, (i64::MAX, i64::MAX))).next();
            let Some((&key, &next)) = onward else { break };
            rim.remove(&key);
            edge = next;
        }
    }
}
