//! The rules of drawing.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use super::line::Line;
use crate::{Cell, Maze, MazeMove, MazeUnavailable};

/// All that an undo restores.
#[derive(Clone, Copy, Default, PartialEq)]
struct Mark {
    line: Option<u32>,
    keys: u32,
}

#[derive(Clone)]
pub(super) struct Pen {
    pub(super) maze: Maze,
    pub(super) line: Line,
    /// The keys, ascending.
    keys: Arc<[Cell]>,
    /// The keys in the order collected.
    pub(super) collected: Vec<Cell>,
    /// For each of `keys`, whether it is collected.
    held: Vec<bool>,
    pub(super) strokes: u32,
    /// How things stood before the stroke that is under way.
    stroke: Option<Mark>,
    undo_steps: Vec<Mark>,
}

impl Pen {
    pub(super) fn new(maze: Maze) -> Self {
        let mut keys = maze.keys().to_vec();
        keys.sort_unstable();
        Self {
            line: Line::new(&maze),
            collected: Vec::new(),
            held: vec![false; keys.len()],
            keys: keys.into(),
            strokes: 0,
            stroke: None,
            undo_steps: Vec::new(),
            maze,
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.line.end() == Some(self.maze.goal()) && self.collected.len() == self.held.len()
    }

    pub(super) const fn is_down(&self) -> bool {
        self.stroke.is_some()
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.undo_steps.is_empty() || self.stroke.is_some_and(|before| before != self.mark())
    }

    /// Whether a cell holds a key that is not collected yet.
    pub(super) fn lacks(&self, cell: Cell) -> bool {
        self.keys.binary_search(&cell).is_ok_and(|slot| !self.held[slot])
    }

    /// Makes a move, or refuses it and changes nothing.
    pub(super) fn apply(&mut self, next: MazeMove) -> Result<(), MazeUnavailable> {
        match next {
            MazeMove::Press(cell) => self.press(cell)?,
            MazeMove::Drag(cell) => self.drag(cell)?,
            MazeMove::Tap(cell) => self.tap(cell)?,
            MazeMove::Lift if !self.is_down() => return Err(MazeUnavailable::NoStroke),
            MazeMove::Lift => self.lift(),
            MazeMove::Undo if !self.can_undo() => return Err(MazeUnavailable::NothingToUndo),
            MazeMove::Undo => {
                self.lift();
                let before = self.undo_steps.pop().unwrap_or_default();
                self.restore(before);
            }
            MazeMove::Restart => {
                self.restore(Mark::default());
                self.undo_steps.clear();
                (self.stroke, self.strokes) = (None, 0);
            }
        }
        Ok(())
    }

    fn press(&mut self, cell: Cell) -> Result<(), MazeUnavailable> {
        self.check_new_stroke(cell)?;
        if self.line.end().is_some() && !self.line.contains(cell) {
            return Err(MazeUnavailable::NotOnLine { cell });
        }
        self.stroke = Some(self.mark());
        self.end_on(cell);
        Ok(())
    }

    fn drag(&mut self, cell: Cell) -> Result<(), MazeUnavailable> {
        self.check_drawable(cell)?;
        let (Some(_), Some(end)) = (self.stroke, self.line.end()) else {
            return Err(MazeUnavailable::NoStroke);
        };
        if cell == end {
            return Err(MazeUnavailable::AlreadyThere { cell });
        }
        if !self.line.can_end_on(&self.maze, end, cell) {
            return Err(MazeUnavailable::NotJoined { cell, end });
        }
        self.end_on(cell);
        Ok(())
    }

    fn tap(&mut self, cell: Cell) -> Result<(), MazeUnavailable> {
        self.check_new_stroke(cell)?;
        self.stroke = Some(self.mark());
        match self.line.end() {
            Some(end) if !self.line.contains(cell) => self.run(end, cell),
            _ => self.end_on(cell),
        }
        self.lift();
        Ok(())
    }

    /// Steps toward `target`, until that, a junction or the end of the game.
    fn run(&mut self, end: Cell, target: Cell) {
        for cell in self.line.run(&self.maze, end, target) {
            self.end_on(cell);
            if self.is_solved() {
                return;
            }
        }
    }

    fn lift(&mut self) {
        if let Some(before) = self.stroke.take().filter(|&before| before != self.mark()) {
            self.undo_steps.push(before);
            self.strokes = self.strokes.saturating_add(1);
        }
    }

    fn check_drawable(&self, cell: Cell) -> Result<(), MazeUnavailable> {
        let last = Cell(self.maze.grid().cell_count() - 1);
        if cell > last {
            return Err(MazeUnavailable::NoSuchCell { cell, last });
        }
        if self.is_solved() { Err(MazeUnavailable::Solved) } else { Ok(()) }
    }

    fn check_new_stroke(&self, cell: Cell) -> Result<(), MazeUnavailable> {
        self.check_drawable(cell)?;
        let start = self.maze.start();
        if self.is_down() {
            Err(MazeUnavailable::StrokeUnderWay)
        } else if self.line.end().is_none() && cell != start {
            Err(MazeUnavailable::NotTheStart { cell, start })
        } else {
            Ok(())
        }
    }

    fn end_on(&mut self, cell: Cell) {
        self.line.end_on(cell);
        if let Ok(slot) = self.keys.binary_search(&cell)
            && !core::mem::replace(&mut self.held[slot], true)
        {
            self.collected.push(cell);
        }
    }

    fn mark(&self) -> Mark {
        Mark { line: self.line.name(), keys: self.collected.len() as u32 }
    }

    fn restore(&mut self, mark: Mark) {
        self.line.restore(mark.line);
        let returned = self.collected.drain(mark.keys as usize..);
        for slot in returned.filter_map(|key| self.keys.binary_search(&key).ok()) {
            self.held[slot] = false;
        }
    }
}
