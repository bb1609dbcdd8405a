use alloc::sync::Arc;

use crate::{Board, Cell, Layout, Position, Status, Tile};

/// What a cell looks like to the player. The last three show only when a game is over.
///
/// It serializes as its name, such as `"wrongFlag"`, or as `{"open":3}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub enum Face {
    /// Covered and not marked.
    Covered,
    /// A flag; when the game is over, one that stands on a mine.
    Flag,
    /// A question mark.
    Question,
    /// Open, with its clue.
    Open(#[cfg_attr(feature = "serde", serde(deserialize_with = "deserialize_clue"))] u8),
    /// A mine that has no flag.
    Mine,
    /// The mine that lost the game.
    Exploded,
    /// A flag on a safe cell.
    WrongFlag,
}

#[cfg(feature = "serde")]
fn deserialize_clue<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let clue = Some(serde::Deserialize::deserialize(deserializer)?).filter(|&clue| clue <= 8);
    clue.ok_or_else(|| serde::de::Error::custom("clues are 0 to 8"))
}

impl From<Tile> for Face {
    fn from(tile: Tile) -> Self {
        match tile {
            Tile::Covered => Self::Covered,
            Tile::Flag => Self::Flag,
            Tile::Question => Self::Question,
            Tile::Open(clue) => Self::Open(clue),
            Tile::Mine => Self::Exploded,
        }
    }
}

/// All that the player may see of a game, and so what a server may send.
///
/// Until the game is over it holds no seed, mine or covered clue, however it is printed or
/// serialized. It serializes as `status`, `helped` and `position` (`grid`, `rows`, `total`) and,
/// once the game is over, `mines`, `exploded` and `wrongFlags`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) position: Position,
    pub(super) status: Status,
    pub(super) helped: bool,
    pub(super) flags: u32,
    pub(super) opened: u32,
    pub(super) exploded: Option<Cell>,
    /// `Some` exactly when the game is over.
    pub(super) answer: Option<Arc<Layout>>,
}

impl View {
    pub(super) fn new(board: Board, mines: u32) -> Self {
        Self {
            position: Position::new(board).with_total(mines),
            status: Status::Ready,
            helped: false,
            flags: 0,
            opened: 0,
            exploded: None,
            answer: None,
        }
    }

    /// The board.
    pub const fn board(&self) -> &Board {
        self.position.board()
    }

    /// The clues, the marks as they stand, and the mine total: what to give a solver.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// How far the game has come.
    pub const fn status(&self) -> Status {
        self.status
    }

    /// Whether a hint or odds were shown.
    pub const fn helped(&self) -> bool {
        self.helped
    }

    /// What a playable cell looks like.
    pub fn face(&self, cell: Cell) -> Option<Face> {
        let is_mine = self.answer.as_ref().map(|layout| layout.is_mine(cell));
        Some(match (self.position.tile(cell)?, is_mine) {
            (Tile::Covered | Tile::Question, Some(true)) => Face::Mine,
            (Tile::Flag, Some(false)) => Face::WrongFlag,
            (tile, _) => tile.into(),
        })
    }

    /// Every playable cell with its face, ascending.
    pub fn faces(&self) -> impl Iterator<Item = (Cell, Face)> + Clone {
        self.board().cells().filter_map(|cell| Some((cell, self.face(cell)?)))
    }

    /// The number of mines on the whole board.
    pub fn mine_count(&self) -> u32 {
        self.position.total().unwrap_or(0)
    }

    /// The mine total less the flags, right or wrong. Too many flags make it negative.
    pub fn mines_left(&self) -> i32 {
        self.mine_count() as i32 - self.flags as i32
    }

    /// The safe cells that are still covered.
    pub fn safe_left(&self) -> u32 {
        self.board().playable_count() - self.mine_count() - self.opened
    }

    /// The mine that lost the game.
    pub const fn exploded(&self) -> Option<Cell> {
        self.exploded
    }

    /// Where the mines are, once the game is over.
    pub fn answer(&self) -> Option<&Layout> {
        self.answer.as_deref()
    }

    /// The flags on safe cells, ascending; none until the game is over.
    pub fn wrong_flags(&self) -> impl Iterator<Item = Cell> {
        let cells = self.answer.iter().flat_map(|layout| layout.board().cells());
        cells.filter(|&cell| self.face(cell) == Some(Face::WrongFlag))
    }
}
