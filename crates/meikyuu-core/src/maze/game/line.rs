use alloc::vec::Vec;

use super::looped_line::LoopedLine;
use super::perfect_line::PerfectLine;
use crate::{Cell, Maze};

/// The player's line, in the form that suits the maze.
#[derive(Clone)]
pub(super) enum Line {
    Perfect(PerfectLine),
    Looped(LoopedLine),
}

impl Line {
    pub(super) fn new(maze: &Maze) -> Self {
        if maze.passages().is_known_perfect() {
            Self::Perfect(PerfectLine::new(maze))
        } else {
            Self::Looped(LoopedLine::new(maze))
        }
    }

    pub(super) fn end(&self) -> Option<Cell> {
        match self {
            Self::Perfect(line) => line.end,
            Self::Looped(line) => line.end(),
        }
    }

    /// A number that this line has whenever it is drawn, and no other line.
    pub(super) fn name(&self) -> Option<u32> {
        match self {
            Self::Perfect(line) => line.end.map(Cell::number),
            Self::Looped(line) => line.name(),
        }
    }

    pub(super) fn restore(&mut self, name: Option<u32>) {
        match self {
            Self::Perfect(line) => line.end = name.map(Cell),
            Self::Looped(line) => line.restore(name),
        }
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        match self {
            Self::Perfect(line) => line.contains(cell),
            Self::Looped(line) => line.place_of(cell).is_some(),
        }
    }

    /// Whether a cell is on the line or joined to `end`.
    pub(super) fn can_end_on(&self, maze: &Maze, end: Cell, cell: Cell) -> bool {
        let extends = match self {
            Self::Perfect(line) => line.parent(cell) == end,
            Self::Looped(_) => maze.passages().are_joined(end, cell),
        };
        extends || self.contains(cell)
    }

    /// Cuts the line back to one of its cells, or else extends it to one that is joined to its end.
    pub(super) fn end_on(&mut self, cell: Cell) {
        match self {
            Self::Perfect(line) => line.end = Some(cell),
            Self::Looped(line) => line.end_on(cell),
        }
    }

    /// The cells after `end` on a shortest way to `target`, as far as the first junction.
    pub(super) fn run(&mut self, maze: &Maze, end: Cell, target: Cell) -> Vec<Cell> {
        let mut goes_on = true;
        let until_junction = |&cell: &Cell| {
            core::mem::replace(&mut goes_on, maze.passages().joined(cell).count() < 3)
        };
        match self {
            Self::Perfect(line) => {
                line.route(maze, end, target).take_while(until_junction).collect()
            }
            Self::Looped(line) => {
                line.route(maze, end, target).into_iter().take_while(until_junction).collect()
            }
        }
    }

    /// Brings `drawn` up to date, and tells how much of it was kept.
    pub(super) fn redraw(&mut self, drawn: &mut Vec<Cell>) -> usize {
        match self {
            Self::Perfect(line) => line.redraw(drawn),
            Self::Looped(line) => line.redraw(drawn),
        }
    }
}
