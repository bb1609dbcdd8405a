//! The shape of an answer: the course of a line through a maze, and the order of arrows.

use meikyuu_core::{ArrowPuzzle, Cell, Door, Edge, Grid, Maze, Point};

pub(super) fn length(from: Point, to: Point) -> f64 {
    libm::sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y))
}

/// The point that is this share of the way from one point to another.
pub(super) fn between(from: Point, to: Point, share: f64) -> Point {
    Point::new(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)
}

/// Calls `visit` with each piece of the line through `cells`, of which each is joined to the next.
pub(super) fn trace(maze: &Maze, cells: &[Cell], visit: &mut dyn FnMut(Edge)) {
    let mut middles = cells.iter().filter_map(|&cell| maze.grid().middle(cell));
    let Some(first) = middles.next() else { return };
    if maze.grid().tiling().is_none() {
        return trace_rings(first, middles, visit);
    }
    middles.fold(first, |from, to| {
        visit(Edge::Line { from, to });
        to
    });
}

/// Follows the rings and changes ring straight through the gap. It passes by the middles of the
/// cells, as a line through them would overshoot wherever a ring has more cells than the last.
fn trace_rings(first: Point, rest: impl Iterator<Item = Point>, visit: &mut dyn FnMut(Edge)) {
    let (mut pen, mut last) = (first, first);
    for middle in rest {
        let (last_radius, radius) = (radius_of(last), radius_of(middle));
        if (radius - last_radius).abs() < 0.5 {
            let crossing = at_radius(between(last, middle, 0.5), radius);
            along_ring(pen, crossing, visit);
            pen = crossing;
        } else {
            let outer = if radius > last_radius { middle } else { last };
            let (from, to) = (at_radius(outer, last_radius), at_radius(outer, radius));
            along_ring(pen, from, visit);
            visit(Edge::Line { from, to });
            pen = to;
        }
        last = middle;
    }
    along_ring(pen, last, visit);
}

fn along_ring(from: Point, to: Point, visit: &mut dyn FnMut(Edge)) {
    if length(from, to) > 1e-6 {
        let clockwise = from.x * to.y > from.y * to.x;
        visit(Edge::Arc { from, to, radius: radius_of(from), clockwise });
    }
}

fn radius_of(point: Point) -> f64 {
    length(Point::default(), point)
}

pub(super) fn at_radius(point: Point, radius: f64) -> Point {
    between(Point::default(), point, radius / radius_of(point))
}

/// The side paths from the way to the keys, each as a chain of joined cells.
pub(super) fn detours(maze: &Maze) -> Vec<Vec<Cell>> {
    let mut chains: Vec<Vec<Cell>> = Vec::new();
    for (from, to) in maze.detours() {
        match chains.last_mut() {
            Some(chain) if chain.last() == Some(&from) => chain.push(to),
            _ => chains.push(vec![from, to]),
        }
    }
    chains
}

/// Where a door is, and which way is out.
#[derive(Clone, Copy)]
pub(super) struct Doorway {
    pub(super) inside: Point,
    pub(super) sill: Point,
}

impl Doorway {
    pub(super) fn of(grid: &Grid, door: Option<Door>) -> Option<Self> {
        let Door { cell, side } = door?;
        Some(Self { inside: grid.middle(cell)?, sill: grid.edge(cell, side)?.middle() })
    }

    /// The point at this distance beyond the sill.
    pub(super) fn outside(self, distance: f64) -> Point {
        between(self.inside, self.sill, 1.0 + distance / length(self.inside, self.sill))
    }
}

/// By id: the round, from 1, in which each arrow can go.
pub(super) fn round_numbers(puzzle: &ArrowPuzzle) -> Vec<u32> {
    let mut numbers = vec![0; puzzle.arrows().len()];
    for (number, round) in (1..).zip(puzzle.rounds()) {
        round.iter().for_each(|id| numbers[id.index()] = number);
    }
    numbers
}
