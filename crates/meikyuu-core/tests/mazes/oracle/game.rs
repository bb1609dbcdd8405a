use meikyuu_core::{Maze, MazeMove};

use super::{Joins, joins_of, path};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Drawn {
    pub(crate) line: Vec<usize>,
    pub(crate) keys: Vec<usize>,
    pub(crate) solved: bool,
}

/// A game that keeps the whole line, and a copy of it for each undo.
pub(crate) struct Game {
    maze: Maze,
    pub(crate) joins: Joins,
    pub(crate) now: Drawn,
    pub(crate) strokes: u32,
    pub(crate) before_stroke: Option<Drawn>,
    history: Vec<Drawn>,
}

impl Game {
    pub(crate) fn new(maze: Maze) -> Self {
        let joins = joins_of(&maze);
        Self {
            maze,
            joins,
            now: Drawn::default(),
            strokes: 0,
            before_stroke: None,
            history: Vec::new(),
        }
    }

    pub(crate) fn play(&mut self, next: MazeMove) {
        match (next, self.before_stroke.is_some()) {
            (MazeMove::Press(cell), false) if self.can_press(cell.index()) => {
                self.before_stroke = Some(self.now.clone());
                self.step(cell.index());
            }
            (MazeMove::Drag(cell), true) => self.step(cell.index()),
            (MazeMove::Lift, true) => self.lift(),
            (MazeMove::Tap(cell), false) if cell.index() < self.joins.len() => {
                self.tap(cell.index())
            }
            (MazeMove::Undo, _) => self.undo(),
            (MazeMove::Restart, _) => *self = Self::new(self.maze.clone()),
            _ => {}
        }
    }

    fn can_press(&self, cell: usize) -> bool {
        !self.now.solved && (cell == self.maze.start().index() || self.now.line.contains(&cell))
    }

    fn step(&mut self, cell: usize) {
        let Drawn { line, keys, solved } = &mut self.now;
        if *solved {
            return;
        } else if let Some(index) = line.iter().position(|&drawn| drawn == cell) {
            line.truncate(index + 1);
        } else if line.last().is_none_or(|&end| self.joins[end].contains(&cell)) {
            line.push(cell);
        } else {
            return;
        }
        if self.maze.keys().iter().any(|key| key.index() == cell) && !keys.contains(&cell) {
            keys.push(cell);
        }
        *solved = cell == self.maze.goal().index() && keys.len() == self.maze.keys().len();
    }

    fn lift(&mut self) {
        if let Some(before) = self.before_stroke.take().filter(|before| *before != self.now) {
            self.history.push(before);
            self.strokes += 1;
        }
    }

    fn tap(&mut self, cell: usize) {
        self.before_stroke = Some(self.now.clone());
        if self.can_press(cell) {
            self.step(cell);
        } else if let Some(&end) = self.now.line.last() {
            for next in path(&self.joins, end, cell).into_iter().skip(1) {
                self.step(next);
                if self.joins[next].len() >= 3 {
                    break;
                }
            }
        }
        self.lift();
    }

    fn undo(&mut self) {
        let changed = self.before_stroke.as_ref().is_some_and(|before| *before != self.now);
        if changed || !self.history.is_empty() {
            self.lift();
            self.now = self.history.pop().unwrap();
        }
    }
}
