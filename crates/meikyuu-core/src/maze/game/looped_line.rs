use alloc::vec;
use alloc::vec::Vec;

use crate::{Cell, Maze, MazeHint};

const NONE: u32 = u32::MAX;
/// A new node stays in memory, and so counts for more work than a cell that is only looked at.
const NODE_WORK: u64 = 32;

/// A line that has been drawn, as its last cell and the line before that.
#[derive(Clone, Copy)]
struct Node {
    cell: Cell,
    parent: u32,
    first_child: u32,
    next_sibling: u32,
}

/// The line in a maze with loops, where many lines have one end. Each line that has ever been
/// drawn has one node, so a number still names a whole line.
#[derive(Clone)]
pub(super) struct LoopedLine {
    /// The first is the start alone.
    nodes: Vec<Node>,
    /// The nodes from the start to the end.
    line: Vec<u32>,
    /// For each cell that is on the line, where. Other cells keep a stale place.
    places: Vec<u32>,
    /// How much of the line has stood since the last redraw.
    unchanged: usize,
    /// About how many cells all moves have looked at.
    pub(super) work: u64,
}

impl LoopedLine {
    pub(super) fn new(maze: &Maze) -> Self {
        let start =
            Node { cell: maze.start(), parent: NONE, first_child: NONE, next_sibling: NONE };
        let places = vec![0; maze.grid().cell_count() as usize];
        Self { nodes: vec![start], line: Vec::new(), places, unchanged: 0, work: 0 }
    }

    pub(super) fn name(&self) -> Option<u32> {
        self.line.last().copied()
    }

    pub(super) fn end(&self) -> Option<Cell> {
        self.name().map(|node| self.cell(node))
    }

    pub(super) fn place_of(&self, cell: Cell) -> Option<usize> {
        let place = self.places[cell.index()] as usize;
        self.line.get(place).is_some_and(|&node| self.cell(node) == cell).then_some(place)
    }

    pub(super) fn end_on(&mut self, cell: Cell) {
        match (self.place_of(cell), self.name()) {
            (Some(place), _) => self.cut(place + 1),
            (None, Some(end)) => {
                let child = self.child(end, cell);
                self.push(child);
            }
            (None, None) => self.push(0),
        }
    }

    pub(super) fn restore(&mut self, name: Option<u32>) {
        let (mut missing, mut kept) = (Vec::new(), 0);
        let parent = |&node: &u32| Some(self.nodes[node as usize].parent).filter(|&it| it != NONE);
        for node in core::iter::successors(name, parent) {
            if let Some(place) = self.place_of(self.cell(node)).filter(|&it| self.line[it] == node)
            {
                kept = place + 1;
                break;
            }
            missing.push(node);
        }
        self.cut(kept);
        missing.into_iter().rev().for_each(|node| self.push(node));
    }

    /// A shortest way from `end`, which is left out, to another cell.
    pub(super) fn route(&mut self, maze: &Maze, end: Cell, target: Cell) -> Vec<Cell> {
        let (route, searched) = maze.passages().shortest(end, |cell| cell == target);
        self.work += searched as u64 + self.places.len() as u64 / 64;
        route
    }

    /// Brings `drawn` up to date, and tells how much of it was kept.
    pub(super) fn redraw(&mut self, drawn: &mut Vec<Cell>) -> usize {
        let cells = self.line[self.unchanged..].iter().map(|&node| self.cell(node));
        let same = cells.clone().zip(&drawn[self.unchanged..]).take_while(|(new, old)| new == *old);
        let kept = self.unchanged + same.count();
        drawn.truncate(self.unchanged);
        drawn.extend(cells);
        self.unchanged = self.line.len();
        kept
    }

    /// Along a shortest way from `end` to the nearest target. Where that meets the line, it cuts the
    /// line back.
    pub(super) fn hint(
        &self,
        maze: &Maze,
        end: Cell,
        is_target: impl Fn(Cell) -> bool,
        most: usize,
    ) -> MazeHint {
        let (route, _) = maze.passages().shortest(end, is_target);
        let fork = route.iter().zip(1..route.len() + 1).rev().find_map(|(&cell, steps)| {
            self.place_of(cell).map(|place| (self.line.len() - 1 - place, steps))
        });
        let (back, steps) = fork.unwrap_or_default();
        MazeHint { back: back as u32, cells: route.into_iter().skip(steps).take(most).collect() }
    }

    fn cell(&self, node: u32) -> Cell {
        self.nodes[node as usize].cell
    }

    fn child(&mut self, parent: u32, cell: Cell) -> u32 {
        let first = self.nodes[parent as usize].first_child;
        let mut child = first;
        while child != NONE && self.cell(child) != cell {
            child = self.nodes[child as usize].next_sibling;
        }
        if child == NONE {
            child = self.nodes.len() as u32;
            self.nodes.push(Node { cell, parent, first_child: NONE, next_sibling: first });
            self.nodes[parent as usize].first_child = child;
            self.work += NODE_WORK;
        }
        child
    }

    fn push(&mut self, node: u32) {
        let cell = self.cell(node);
        self.places[cell.index()] = self.line.len() as u32;
        self.line.push(node);
        self.work += 1;
    }

    fn cut(&mut self, length: usize) {
        self.line.truncate(length);
        self.unchanged = self.unchanged.min(length);
    }
}
