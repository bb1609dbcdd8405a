//! The shape of an answer: the course of a line through a maze, and the order of arrows.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::mem::replace;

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
    trace_after(maze.grid(), None, cells, visit);
}

/// A maze's [walk](Maze::walk) as it is drawn: the steps that it takes back are detours from its way.
pub(super) struct Answer<'a> {
    maze: &'a Maze,
    pub(super) way: Cow<'a, [Cell]>,
    detours: Vec<(Cell, Cell)>,
}

impl<'a> Answer<'a> {
    pub(super) fn of(maze: &'a Maze) -> Self {
        let (way, detours) = (maze.solution(), maze.detours());
        let shorter = (detours.len() > 0).then(|| maze.walk());
        let Some(walk) = shorter.filter(|walk| walk.len() < way.len() + 2 * detours.len()) else {
            return Self { maze, way: way.into(), detours: detours.collect() };
        };
        // Steps are numbered by the place in the walk that they leave.
        let (mut kept, mut taken_back) = (Vec::<usize>::new(), Vec::new());
        for step in 0..walk.len() - 1 {
            match kept.pop_if(|&mut last| walk[last] == walk[step + 1]) {
                Some(last) => taken_back.push(last),
                None => kept.push(step),
            }
        }
        taken_back.sort_unstable();
        Self {
            maze,
            way: kept.into_iter().map(|step| walk[step]).chain([maze.goal()]).collect(),
            detours: taken_back.into_iter().map(|step| (walk[step], walk[step + 1])).collect(),
        }
    }

    /// Calls `visit` with each piece of the side paths from the way to the keys.
    pub(super) fn trace_detours(&self, visit: &mut dyn FnMut(Edge)) {
        let mut chains: Vec<Vec<Cell>> = Vec::new();
        for &(from, to) in &self.detours {
            match chains.last_mut() {
                Some(chain) if chain.last() == Some(&from) => chain.push(to),
                _ => chains.push(vec![from, to]),
            }
        }
        let mut before_fork: BTreeMap<Cell, Option<Cell>> =
            chains.iter().map(|chain| (chain[0], None)).collect();
        let way = self.way.windows(2).map(|pair| (pair[0], pair[1]));
        for (from, to) in way.chain(self.detours.iter().copied()) {
            before_fork.entry(to).and_modify(|before| *before = Some(from));
        }
        for chain in &chains {
            trace_after(self.maze.grid(), before_fork[&chain[0]], chain, visit);
        }
    }
}

/// In a circle the line follows the rings, and changes ring straight through the gap. So it may miss
/// a cell's middle, and a branch must begin where the line came in from the cell `before`.
fn trace_after(grid: &Grid, before: Option<Cell>, cells: &[Cell], visit: &mut dyn FnMut(Edge)) {
    let mut middles = cells.iter().filter_map(|&cell| grid.middle(cell));
    let Some(mut last) = middles.next() else { return };
    if grid.tiling().is_some() {
        return middles.for_each(|to| trace_step(replace(&mut last, to), to, visit));
    }
    let before = before.and_then(|cell| grid.middle(cell));
    let mut pen = before.map_or(last, |before| crossing(before, last).1);
    for middle in middles {
        let (from, to) = crossing(replace(&mut last, middle), middle);
        along_ring(replace(&mut pen, to), from, visit);
        if from != to {
            visit(Edge::Line { from, to });
        }
    }
    along_ring(pen, last, visit);
}

/// A line through a tunnel is out of sight under the passage above.
fn trace_step(from: Point, to: Point, visit: &mut dyn FnMut(Edge)) {
    /// A share of the tunnel, which is two cells long.
    const IN_SIGHT: f64 = 0.22;
    if (to.x - from.x).abs().max((to.y - from.y).abs()) < 1.5 {
        return visit(Edge::Line { from, to });
    }
    visit(Edge::Line { from, to: between(from, to, IN_SIGHT) });
    visit(Edge::Line { from: between(to, from, IN_SIGHT), to });
}

/// Where a line leaves the ring of one middle and joins that of the next: one point, if it is one ring.
fn crossing(last: Point, next: Point) -> (Point, Point) {
    let (last_radius, radius) = (radius_of(last), radius_of(next));
    if (radius - last_radius).abs() < 0.5 {
        let halfway = at_radius(between(last, next, 0.5), radius);
        return (halfway, halfway);
    }
    let outer = if radius > last_radius { next } else { last };
    (at_radius(outer, last_radius), at_radius(outer, radius))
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
