use core::fmt;

use super::{
    CourseGame, MazeChange, MazeHint, MazeMove, MazeProgress, MazeRecord, MazeStatus,
    MazeUnavailable,
};
use crate::{Cell, Limits, Maze, ReplayError, replay};

/// The [`CourseGame`] of a [`Maze`], whose record has a recipe. Two games are equal when their
/// records are.
#[derive(Clone, PartialEq, Eq)]
pub struct MazeGame {
    maze: Maze,
    game: CourseGame,
}

impl MazeGame {
    /// A game with no line yet.
    pub fn new(maze: Maze) -> Self {
        Self { game: CourseGame::new(maze.course().clone()), maze }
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
        let maze = Maze::new_within(&record.recipe, limits)?;
        Ok(Self { game: CourseGame::from_moves(maze.course().clone(), &record.moves)?, maze })
    }

    /// Makes a move, at the cost of the cells that it draws.
    ///
    /// # Errors
    /// As [`CourseGame::play`].
    pub fn play(&mut self, next: MazeMove) -> Result<MazeChange, MazeUnavailable> {
        self.game.play(next)
    }

    /// A copy of the game with the move made.
    ///
    /// # Errors
    /// As [`play`](Self::play).
    pub fn after(&self, next: MazeMove) -> Result<Self, MazeUnavailable> {
        Ok(Self { game: self.game.after(next)?, maze: self.maze.clone() })
    }

    pub(crate) fn apply(&mut self, next: MazeMove) -> Result<(), MazeUnavailable> {
        self.game.apply(next)
    }

    pub(crate) fn redraw(&mut self) -> (u32, u32) {
        self.game.redraw()
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The same game, for what takes that of any course.
    pub const fn course_game(&self) -> &CourseGame {
        &self.game
    }

    /// The cells of the line, from the start.
    pub fn line(&self) -> &[Cell] {
        self.game.line()
    }

    /// Whether the line passes through or ends on a cell, in constant time.
    pub fn is_on_line(&self, cell: Cell) -> bool {
        self.game.is_on_line(cell)
    }

    /// The keys collected so far, in that order.
    pub fn collected(&self) -> &[Cell] {
        self.game.collected()
    }

    /// Whether a stroke is under way.
    pub const fn is_drawing(&self) -> bool {
        self.game.is_drawing()
    }

    /// Whether there is a stroke to take back.
    pub fn can_undo(&self) -> bool {
        self.game.can_undo()
    }

    /// Whether the maze is solved.
    pub fn status(&self) -> MazeStatus {
        self.game.status()
    }

    /// The counts that a scoreboard shows.
    pub fn progress(&self) -> MazeProgress {
        self.game.progress()
    }

    /// As [`CourseGame::hint`].
    pub fn hint(&self) -> Option<MazeHint> {
        self.game.hint()
    }

    /// A [`hint`](Self::hint) of up to this many cells; 0 counts as 1.
    pub fn hint_up_to(&self, cells: usize) -> Option<MazeHint> {
        self.game.hint_up_to(cells)
    }

    /// As [`CourseGame::solve`].
    pub fn solve(&mut self) -> &[MazeMove] {
        self.game.solve()
    }

    /// Every move so far that was not ignored.
    pub fn moves(&self) -> &[MazeMove] {
        self.game.moves()
    }

    /// The recipe and the moves so far.
    pub fn record(&self) -> MazeRecord {
        MazeRecord::new(self.maze.recipe(), self.moves().to_vec())
    }
}

impl fmt::Debug for MazeGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut game = f.debug_struct("MazeGame");
        game.field("maze", self.maze()).field("progress", &self.progress()).finish_non_exhaustive()
    }
}
