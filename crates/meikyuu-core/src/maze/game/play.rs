use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::line::Line;
use super::pen::Pen;
use super::{
    MazeChange, MazeHint, MazeMove, MazeProgress, MazeRecord, MazeStatus, MazeUnavailable,
};
use crate::{Cell, Limits, Maze, ReplayError, replay};

const HINT_CELLS: usize = 8;
/// With loops a tap is a search, so a small record could otherwise keep a replay busy for hours.
const REPLAY_WORK: u64 = 1 << 28;
const REPLAY_WORK_PER_CELL: u64 = 64;

/// A maze and the line that a player draws in it, from the start.
///
/// A key stays collected once the line has ended on it. The maze is solved when the line ends on
/// the goal with every key collected. Two games are equal when their mazes and moves are.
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

    /// Makes a move, at the cost of the cells that it draws. With loops, a tap also searches for
    /// its cell.
    ///
    /// # Errors
    /// When the rules ignore the move. Then nothing is changed or recorded, so a board that
    /// follows a pointer can drop the error.
    pub fn play(&mut self, next: MazeMove) -> Result<MazeChange, MazeUnavailable> {
        let (was_solved, keys) = (self.pen.is_solved(), self.collected().len());
        self.make(next)?;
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

    /// Makes a move of a replay, but leaves the line to [`redraw`](Self::redraw), so that it does not
    /// pay for a long line each time it is cut and restored.
    pub(crate) fn apply(&mut self, next: MazeMove) -> Result<(), MazeUnavailable> {
        let most = REPLAY_WORK + REPLAY_WORK_PER_CELL * u64::from(self.maze().grid().cell_count());
        match &self.pen.line {
            Line::Looped(line) if line.work > most => Err(MazeUnavailable::TooMuchWork),
            _ => self.make(next),
        }
    }

    fn make(&mut self, next: MazeMove) -> Result<(), MazeUnavailable> {
        self.pen.apply(next).map(|()| self.moves.push(next))
    }

    /// Brings the line up to the pen, and gives the cells erased and drawn.
    pub(crate) fn redraw(&mut self) -> (u32, u32) {
        let before = self.line.len();
        let kept = self.pen.line.redraw(&mut self.line);
        ((before - kept) as u32, (self.line.len() - kept) as u32)
    }

    /// The maze.
    pub const fn maze(&self) -> &Maze {
        &self.pen.maze
    }

    /// The cells of the line, from the start.
    pub fn line(&self) -> &[Cell] {
        &self.line
    }

    /// Whether the line passes through or ends on a cell, in constant time.
    pub fn is_on_line(&self, cell: Cell) -> bool {
        self.maze().grid().contains(cell) && self.pen.line.contains(cell)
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

    /// Up to 8 cells of a shortest walk from the end of the line, by the keys that are left, to the
    /// goal; with loops and more than 10 keys left, toward the nearest. With no line it is the start,
    /// and a solved maze has none. Following hints alone solves the maze.
    pub fn hint(&self) -> Option<MazeHint> {
        self.hint_up_to(HINT_CELLS)
    }

    /// A [`hint`](Self::hint) of up to this many cells; 0 counts as 1.
    pub fn hint_up_to(&self, cells: usize) -> Option<MazeHint> {
        let (maze, pen, most) = (self.maze(), &self.pen, cells.max(1));
        if pen.is_solved() {
            return None;
        }
        let keys_left = maze.keys().iter().copied().filter(|&key| pen.lacks(key));
        Some(match (&pen.line, self.line.last()) {
            (_, None) => MazeHint { back: 0, cells: vec![maze.start()] },
            (Line::Perfect(line), _) => line.hint(maze, &self.line, keys_left, most),
            (Line::Looped(line), Some(&end)) => {
                match maze.key_order(end, &Vec::from_iter(keys_left)) {
                    Some(order) => {
                        let target = order.first().copied().unwrap_or(maze.goal());
                        line.hint(maze, end, |cell| cell == target, most)
                    }
                    None => line.hint(maze, end, |cell| pen.lacks(cell), most),
                }
            }
        })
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
                _ = self.make(next);
            }
            self.redraw();
        }
        if self.is_drawing() {
            _ = self.make(MazeMove::Lift);
        }
        &self.moves[first..]
    }

    /// Every move so far that was not ignored.
    pub fn moves(&self) -> &[MazeMove] {
        &self.moves
    }

    /// The recipe and the moves so far.
    pub fn record(&self) -> MazeRecord {
        MazeRecord::new(self.maze().recipe().clone(), self.moves.clone())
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
