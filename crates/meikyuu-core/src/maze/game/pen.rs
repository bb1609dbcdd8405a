//! The rules of drawing. A line is the one path from the start to its end, so the end is all
//! that they need to know of it.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use super::ancestry::Ancestry;
use crate::{Cell, Maze, MazeMove, MazeUnavailable};

/// All that an undo restores.
#[derive(Clone, Copy, Default, PartialEq)]
struct Mark {
    end: Option<Cell>,
    keys: u32,
}

#[derive(Clone)]
pub(super) struct Pen {
    pub(super) maze: Maze,
    pub(super) ancestry: Arc<Ancestry>,
    pub(super) end: Option<Cell>,
    /// The keys in the order collected.
    pub(super) collected: Vec<Cell>,
    /// By key slot, whether it is collected.
    held: Vec<bool>,
    pub(super) strokes: u32,
    /// How things stood before the stroke that is under way.
    stroke: Option<Mark>,
    undo_steps: Vec<Mark>,
}

impl Pen {
    pub(super) fn new(maze: Maze) -> Self {
        Self {
            ancestry: Arc::new(Ancestry::new(&maze)),
            end: None,
            collected: Vec::new(),
            held: vec![false; maze.keys().len()],
            strokes: 0,
            stroke: None,
            undo_steps: Vec::new(),
            maze,
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.end == Some(self.maze.goal()) && self.collected.len() == self.held.len()
    }

    pub(super) const fn is_down(&self) -> bool {
        self.stroke.is_some()
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.undo_steps.is_empty() || self.stroke.is_some_and(|before| before != self.mark())
    }

    pub(super) fn holds(&self, key: Cell) -> bool {
        self.ancestry.key_slot(key).is_some_and(|slot| self.held[slot])
    }

    pub(super) fn is_on_line(&self, cell: Cell) -> bool {
        self.end.is_some_and(|end| self.ancestry.leads_to(cell, end))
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
        if self.end.is_some() && !self.is_on_line(cell) {
            return Err(MazeUnavailable::NotOnLine { cell });
        }
        self.stroke = Some(self.mark());
        self.end_on(cell);
        Ok(())
    }

    fn drag(&mut self, cell: Cell) -> Result<(), MazeUnavailable> {
        self.check_drawable(cell)?;
        let (Some(_), Some(end)) = (self.stroke, self.end) else {
            return Err(MazeUnavailable::NoStroke);
        };
        if cell == end {
            return Err(MazeUnavailable::AlreadyThere { cell });
        }
        if self.ancestry.parent(cell) != end && !self.is_on_line(cell) {
            return Err(MazeUnavailable::NotJoined { cell, end });
        }
        self.end_on(cell);
        Ok(())
    }

    fn tap(&mut self, cell: Cell) -> Result<(), MazeUnavailable> {
        self.check_new_stroke(cell)?;
        self.stroke = Some(self.mark());
        match self.end {
            Some(end) if !self.is_on_line(cell) => self.run(end, cell),
            _ => self.end_on(cell),
        }
        self.lift();
        Ok(())
    }

    /// Steps toward `target`, until that, a junction or the end of the game.
    fn run(&mut self, mut cell: Cell, target: Cell) {
        loop {
            cell = self.ancestry.toward(&self.maze, cell, target);
            self.end_on(cell);
            let is_junction = self.maze.passages().joined(cell).count() >= 3;
            if cell == target || is_junction || self.is_solved() {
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
        } else if self.end.is_none() && cell != start {
            Err(MazeUnavailable::NotTheStart { cell, start })
        } else {
            Ok(())
        }
    }

    fn end_on(&mut self, cell: Cell) {
        self.end = Some(cell);
        if let Some(slot) = self.ancestry.key_slot(cell)
            && !core::mem::replace(&mut self.held[slot], true)
        {
            self.collected.push(cell);
        }
    }

    fn mark(&self) -> Mark {
        Mark { end: self.end, keys: self.collected.len() as u32 }
    }

    fn restore(&mut self, mark: Mark) {
        self.end = mark.end;
        let returned = self.collected.drain(mark.keys as usize..);
        for slot in returned.filter_map(|key| self.ancestry.key_slot(key)) {
            self.held[slot] = false;
        }
    }
}
