use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::moves::{Move, Unavailable};
use super::record::{Record, ReplayError};
use crate::board::{Board, Cable, Cell, Reach, Rotation};
use crate::name::{self, NameError};
use crate::solving::{Budget, HintError, Turn};

/// Lighting a cell, and putting it out again, takes about as long as so many units of a search.
const UNITS_TO_LIGHT: u64 = 4;

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// A cable is not connected yet.
    Playing,
    /// Both are connected.
    Solved,
}

impl Status {
    /// Every status.
    pub const ALL: &'static [Self] = &[Self::Playing, Self::Solved];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Solved => "solved",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Status {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        name::parse("status", Self::ALL, Self::name, text)
    }
}

/// What a move changed: all that a renderer has to draw again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    turned: Vec<Turn>,
    lit: [Vec<Cell>; 2],
    darkened: [Vec<Cell>; 2],
}

impl Change {
    /// The tiles that turned, in reading order, and how far clockwise.
    pub fn turned(&self) -> &[Turn] {
        &self.turned
    }

    /// The cells that the cable reaches now and did not before, nearest its entry first.
    pub fn lit(&self, cable: Cable) -> &[Cell] {
        &self.lit[cable as usize]
    }

    /// The cells that the cable reached before and does not now.
    pub fn darkened(&self, cable: Cable) -> &[Cell] {
        &self.darkened[cable as usize]
    }
}

/// A board being played, with the turns made so far.
#[derive(Clone, Debug)]
pub struct Game {
    start: Board,
    board: Board,
    turns: Vec<Turn>,
    reach: [Reach; 2],
}

impl Game {
    /// A game that starts from the board as it stands.
    pub fn new(board: Board) -> Self {
        let reach = [Cable::Red, Cable::Blue].map(|cable| board.reachable(cable));
        Self { start: board.clone(), board, turns: Vec::new(), reach }
    }

    /// The game that a record tells of.
    ///
    /// # Errors
    /// If the record's version is unknown, one of its turns could not have been played, or it
    /// lights more cells than the default budget allows, which takes thousands of turns that each
    /// cut off thousands of cells.
    pub fn replay(record: &Record) -> Result<Self, ReplayError> {
        Self::replay_within(record, Budget::DEFAULT)
    }

    /// [`replay`](Self::replay) with another budget.
    ///
    /// # Errors
    /// As [`replay`](Self::replay).
    pub fn replay_within(record: &Record, budget: Budget) -> Result<Self, ReplayError> {
        if record.version != Record::VERSION {
            return Err(ReplayError::Version { found: record.version, supported: Record::VERSION });
        }
        let mut game = Self::new(record.level.clone());
        for (number, &turn) in (1..).zip(&record.turns) {
            game.play(Move::Turn(turn)).map_err(|reason| ReplayError::Move { number, reason })?;
            if game.reach.iter().map(|reach| reach.work * UNITS_TO_LIGHT).sum::<u64>()
                > budget.units()
            {
                return Err(ReplayError::OutOfBudget { number, budget });
            }
        }
        Ok(game)
    }

    /// The board as it stands.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The cells that the cable reaches, and whether it is connected.
    pub const fn reachable(&self, cable: Cable) -> &Reach {
        &self.reach[cable as usize]
    }

    /// The turns made and not taken back, from the first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Whether the game is solved.
    pub fn status(&self) -> Status {
        if self.reach.iter().all(Reach::is_connected) { Status::Solved } else { Status::Playing }
    }

    /// The next turn to make, or `None` if the game is solved.
    ///
    /// # Errors
    /// As [`Board::hint`].
    pub fn hint(&self) -> Result<Option<Turn>, HintError> {
        self.board.hint()
    }

    /// The game as plain data.
    pub fn record(&self) -> Record {
        Record::new(self.start.clone(), self.turns.clone())
    }

    /// Makes a move. A solved game takes no more turns, but can be undone or reset.
    ///
    /// # Errors
    /// If the move cannot be made; then nothing changes.
    pub fn play(&mut self, action: Move) -> Result<Change, Unavailable> {
        match action {
            Move::Turn(_) if self.status() == Status::Solved => Err(Unavailable::Solved),
            Move::Turn(turn) if turn.by() == Rotation::Zero => Err(Unavailable::NoTurn),
            Move::Turn(turn) => self.turn(turn).inspect(|_| self.turns.push(turn)),
            Move::Undo => {
                let last = self.turns.pop().ok_or(Unavailable::NothingToUndo)?;
                self.turn(Turn::new(last.cell(), -last.by()))
            }
            Move::Reset if self.turns.is_empty() => Err(Unavailable::NothingToUndo),
            Move::Reset => Ok(self.reset()),
        }
    }

    /// The game after a move, leaving this one as it is.
    ///
    /// # Errors
    /// As [`play`](Self::play).
    pub fn after(&self, action: Move) -> Result<Self, Unavailable> {
        let mut game = self.clone();
        game.play(action).map(|_| game)
    }

    fn turn(&mut self, turn: Turn) -> Result<Change, Unavailable> {
        self.board.turn(turn.cell(), turn.by())?;
        let (board, index) = (&self.board, self.board.index_inside(turn.cell()));
        let cells = |indexes: Vec<usize>| indexes.iter().map(|&index| board.cell(index)).collect();
        let [[red_lit, red_dark], [blue_lit, blue_dark]] =
            self.reach.each_mut().map(|reach| reach.follow_turn(board, index).map(cells));
        Ok(Change { turned: vec![turn], lit: [red_lit, blue_lit], darkened: [red_dark, blue_dark] })
    }

    fn reset(&mut self) -> Change {
        let old = core::mem::replace(self, Self::new(self.start.clone()));
        let turned = (old.board.tiles().zip(&self.board.tiles))
            .filter(|((_, was), is)| was != *is)
            .map(|((cell, was), is)| Turn::new(cell, is.rotation() + -was.rotation()))
            .collect();
        let only_in = |one: &Self, other: &Self| {
            [0, 1].map(|cable| one.reach[cable].beyond(&other.reach[cable], &one.board))
        };
        Change { turned, lit: only_in(self, &old), darkened: only_in(&old, self) }
    }
}
