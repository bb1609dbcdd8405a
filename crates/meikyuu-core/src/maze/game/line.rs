use alloc::vec::Vec;

use super::free::FreeLine;
use super::hung::HungLine;
use crate::{Cell, Course};

/// The player's line, in the form that suits the course.
#[derive(Clone)]
pub(super) enum Line {
    Hung(HungLine),
    Free(FreeLine),
}

impl Line {
    pub(super) fn new(course: &Course) -> Self {
        if course.passages().is_known_perfect() {
            Self::Hung(HungLine::new(course))
        } else {
            Self::Free(FreeLine::new(course))
        }
    }

    pub(super) fn end(&self) -> Option<Cell> {
        match self {
            Self::Hung(line) => line.end,
            Self::Free(line) => line.end(),
        }
    }

    /// A number that this line has whenever it is drawn, and no other line.
    pub(super) fn name(&self) -> Option<u32> {
        match self {
            Self::Hung(line) => line.end.map(Cell::number),
            Self::Free(line) => line.name(),
        }
    }

    pub(super) fn restore(&mut self, name: Option<u32>) {
        match self {
            Self::Hung(line) => line.end = name.map(Cell),
            Self::Free(line) => line.restore(name),
        }
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        match self {
            Self::Hung(line) => line.contains(cell),
            Self::Free(line) => line.place_of(cell).is_some(),
        }
    }

    /// Whether a cell is on the line or joined to `end`.
    pub(super) fn can_end_on(&self, course: &Course, end: Cell, cell: Cell) -> bool {
        let extends = match self {
            Self::Hung(line) => line.parent(cell) == end,
            Self::Free(_) => course.passages().are_joined(end, cell),
        };
        extends || self.contains(cell)
    }

    /// Cuts the line back to one of its cells, or else extends it to one that is joined to its end.
    pub(super) fn end_on(&mut self, cell: Cell) {
        match self {
            Self::Hung(line) => line.end = Some(cell),
            Self::Free(line) => line.end_on(cell),
        }
    }

    /// The cells after `end` on a shortest way to `target`, as far as the first junction.
    pub(super) fn run(&mut self, course: &Course, end: Cell, target: Cell) -> Vec<Cell> {
        let mut goes_on = true;
        let until_junction = |&cell: &Cell| {
            core::mem::replace(&mut goes_on, course.passages().joined(cell).count() < 3)
        };
        match self {
            Self::Hung(line) => {
                line.route(course, end, target).take_while(until_junction).collect()
            }
            Self::Free(line) => {
                line.route(course, end, target).into_iter().take_while(until_junction).collect()
            }
        }
    }

    /// Brings `drawn` up to date, and tells how much of it was kept.
    pub(super) fn redraw(&mut self, drawn: &mut Vec<Cell>) -> usize {
        match self {
            Self::Hung(line) => line.redraw(drawn),
            Self::Free(line) => line.redraw(drawn),
        }
    }
}
