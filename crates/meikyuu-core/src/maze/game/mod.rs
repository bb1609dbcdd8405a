//! Playing a maze.

mod ancestry;
mod moves;
mod pen;

use alloc::vec;
use alloc::vec::Vec;
use core::{fmt, iter};

pub use moves::{
    MazeChange, MazeHint, MazeMove, MazeProgress, MazeRecord, MazeStatus, MazeUnavailable,
};
use pen::Pen;

use crate::{Cell, Limits, Maze, ReplayError, replay};

const HINT_CELLS: usize = 8;

/// A maze and the line that a player draws in it, from the start.
///
/// A key stays collected once the line has ended on it. The maze is solved when the line ends on
/// the goal with every key collected. Two games are equal when their records are.
#[derive(Clone)]
pub struct MazeGame {
    pen: Pen,
    line: Vec<Cell>,
    moves: Vec<MazeMove>,
}

impl MazeGame {
    /// A game with no line yet.
    pub fn new(maze: Maze) -> Self {
        Self { pen: Pen::new(maze), line: Vec::new(), moves: Vec::new() }
    }

    /// The game that a record leads to, so one that ends solved can be trusted.
    ///
    /// # Errors
    /// When the version is unknown, the recipe cannot be built within [`Limits::DEFAULT`], or a
    /// move is one that the game would ignore.
    pub fn replay(record: &MazeRecord) -> Result<Self, ReplayError<MazeUnavailable>> {
        Self::replay_within(record, Limits::DEFAULT)
    }

    /// [`replay`](Self::replay) with other limits.
    ///
    /// # Errors
    /// As `replay`.
    pub fn replay_within(
        record: &MazeRecord,
        limits: Limits,
    ) -> Result<Self, ReplayError<MazeUnavailable>> {
        replay::check_version(record.version, MazeRecord::VERSION)?;
        let mut game = Self::new(Maze::new_within(&record.recipe, limits)?);
        replay::play_all(&record.moves, |next| game.apply(next))?;
        game.redraw();
        Ok(game)
    }

    /// Makes a move, at the cost of the cells that it draws.
    ///
    /// # Errors
    /// When the rules ignore the move. Then nothing is changed or recorded, so a board that
    /// follows a pointer can drop the error.
    pub fn play(&mut self, next: MazeMove) -> Result<MazeChange, MazeUnavailable> {
        let (was_solved, keys) = (self.pen.is_solved(), self.collected().len());
        self.apply(next)?;
        let (erased, drawn) = self.redraw();
        Ok(MazeChange {
            erased,
            drawn,
            key: self.collected().get(keys).copied(),
            keys_returned: keys.saturating_sub(self.collected().len()) as u32,
            solved: self.pen.is_solved() && !was_solved,
        })
    }

    /// A copy of the game with the move made.
    ///
    /// # Errors
    /// As [`play`](Self::play).
    pub fn after(&self, next: MazeMove) -> Result<Self, MazeUnavailable> {
        let mut game = self.clone();
        game.play(next).map(|_| game)
    }

    /// Makes a move but leaves the line to [`redraw`](Self::redraw), so that a replay does not
    /// pay for a long line each time it is cut and restored.
    pub(crate) fn apply(&mut self, next: MazeMove) -> Result<(), MazeUnavailable> {
        self.pen.apply(next).map(|()| self.moves.push(next))
    }

    /// Brings the line up to the pen, and gives the cells erased and drawn.
    pub(crate) fn redraw(&mut self) -> (u32, u32) {
        let ancestry = &self.pen.ancestry;
        let (before, kept) = (self.line.len(), self.pen.end.map_or(0, |end| self.shared(end)));
        let length = self.pen.end.map_or(0, |end| ancestry.depth(end) + 1);
        self.line.truncate(kept);
        let upward = iter::successors(self.pen.end, |&cell| Some(ancestry.parent(cell)));
        self.line.extend(upward.take(length - kept));
        self.line[kept..].reverse();
        ((before - kept) as u32, (length - kept) as u32)
    }

    /// How many cells of the line are on the path from the start to `cell`.
    fn shared(&self, cell: Cell) -> usize {
        self.line.partition_point(|&drawn| self.pen.ancestry.leads_to(drawn, cell))
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.pen.maze
    }

    /// The cells of the line, from the start.
    pub fn line(&self) -> &[Cell] {
        &self.line
    }

    /// Whether the line passes through or ends on a cell, in constant time.
    pub fn is_on_line(&self, cell: Cell) -> bool {
        self.maze().grid().contains(cell) && self.pen.is_on_line(cell)
    }

    /// The keys collected so far, in that order.
    pub fn collected(&self) -> &[Cell] {
        &self.pen.collected
    }

    /// Whether a stroke is under way.
    pub const fn is_drawing(&self) -> bool {
        self.pen.is_down()
    }

    /// Whether there is a stroke to take back.
    pub fn can_undo(&self) -> bool {
        self.pen.can_undo()
    }

    /// Whether the maze is solved.
    pub fn status(&self) -> MazeStatus {
        if self.pen.is_solved() { MazeStatus::Solved } else { MazeStatus::Playing }
    }

    /// The counts that a scoreboard shows.
    pub fn progress(&self) -> MazeProgress {
        MazeProgress {
            cells: self.line.len() as u32,
            keys: self.collected().len() as u32,
            keys_of: self.maze().keys().len() as u32,
            strokes: self.pen.strokes,
            solved: self.pen.is_solved(),
        }
    }

    /// Up to 8 cells toward the nearest key that is left, or else the goal. With no line it is the
    /// start, and a solved maze has none. Following hints alone solves the maze.
    pub fn hint(&self) -> Option<MazeHint> {
        self.hint_up_to(HINT_CELLS)
    }

    /// A [`hint`](Self::hint) of up to this many cells; 0 counts as 1.
    pub fn hint_up_to(&self, cells: usize) -> Option<MazeHint> {
        let (maze, ancestry) = (self.maze(), &self.pen.ancestry);
        if self.pen.is_solved() {
            return None;
        }
        if self.line.is_empty() {
            return Some(MazeHint { back: 0, cells: vec![maze.start()] });
        }
        let steps_to =
            |&key: &Cell| self.line.len() + ancestry.depth(key) + 1 - 2 * self.shared(key);
        let keys_left = maze.keys().iter().copied().filter(|&key| !self.pen.holds(key));
        let target = keys_left.min_by_key(steps_to).unwrap_or(maze.goal());
        let kept = self.shared(target);
        let step = |&cell: &Cell| (cell != target).then(|| ancestry.toward(maze, cell, target));
        let cells = iter::successors(step(&self.line[kept - 1]), step).take(cells.max(1)).collect();
        Some(MazeHint { back: (self.line.len() - kept) as u32, cells })
    }

    /// Solves the maze from where the game stands, keys included, as one recorded stroke. It gives
    /// the moves that it made; call it on a clone to play them one by one.
    pub fn solve(&mut self) -> &[MazeMove] {
        let first = self.moves.len();
        while let Some(MazeHint { back, cells }) = self.hint_up_to(usize::MAX) {
            let fork = self.line.iter().rev().nth(back as usize).copied();
            for cell in fork.into_iter().chain(cells) {
                let next =
                    if self.is_drawing() { MazeMove::Drag(cell) } else { MazeMove::Press(cell) };
                // The only move refused is a drag to a fork that the line already ends on.
                _ = self.apply(next);
            }
            self.redraw();
        }
        if self.is_drawing() {
            _ = self.apply(MazeMove::Lift);
        }
        &self.moves[first..]
    }

    /// Every move so far that was not ignored.
    pub fn moves(&self) -> &[MazeMove] {
        &self.moves
    }

    /// The recipe and the moves so far.
    pub fn record(&self) -> MazeRecord {
        MazeRecord::new(self.maze().recipe(), self.moves.clone())
    }
}

impl PartialEq for MazeGame {
    fn eq(&self, other: &Self) -> bool {
        self.maze() == other.maze() && self.moves == other.moves
    }
}

impl Eq for MazeGame {}

impl fmt::Debug for MazeGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut game = f.debug_struct("MazeGame");
        game.field("maze", self.maze()).field("progress", &self.progress()).finish_non_exhaustive()
    }
}
