use core::fmt;

use crate::{Board, Cell, Grid, Position, Tile};

/// A row of clues that players know by sight. Each number is what a clue still needs, once the
/// known mines beside it are taken off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// Two 1s side by side, of which one touches all the other's cells: the rest are safe.
    OneOne,
    /// A 1 beside a 2 that has one cell of its own: that cell is a mine.
    OneTwo,
    /// Along a wall of covered cells, the mines face the 1s.
    OneTwoOne,
    /// Along a wall of covered cells, the mines face the 2s.
    OneTwoTwoOne,
}

impl Pattern {
    /// Every pattern.
    pub const ALL: &'static [Self] =
        &[Self::OneOne, Self::OneTwo, Self::OneTwoOne, Self::OneTwoTwoOne];

    /// The name that players use, in any language, and that files have.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
        }
    }

    /// The pattern of an overlap between two clues, of which `fuller` needs no fewer mines, and its
    /// clues beyond those two.
    pub(super) fn of(
        position: &Position,
        known: &dyn Fn(Cell) -> bool,
        fuller: Cell,
        emptier: Cell,
    ) -> Option<(Self, [Option<Cell>; 2])> {
        let board = position.board();
        let (from, to) = (board.row_col(emptier)?, board.row_col(fuller)?);
        let in_line = from.0 == to.0 || from.1 == to.1 || board.grid() == Grid::Hex;
        if !in_line || !board.neighbours(fuller).any(|next| next == emptier) {
            return None;
        }
        let onward = |steps: u32| {
            let along = |from: u32, to: u32| (to + steps * to).wrapping_sub(steps * from);
            board.cell(along(from.0, to.0), along(from.1, to.1))
        };
        let tile = |cell| if known(cell) { Some(Tile::Mine) } else { position.tile(cell) };
        let needs = |steps| need(board, &tile, onward(steps)?);
        let faces = |steps| wall(board, &tile, onward(steps)?, from.0 == to.0);
        Some(match (need(board, &tile, emptier)?, needs(0)?, needs(1), needs(2)) {
            (1, 1, ..) => (Self::OneOne, [None; 2]),
            (1, 2, Some(1), _) if faces(0).is_some() => (Self::OneTwoOne, [onward(1), None]),
            (1, 2, Some(2), Some(1)) if faces(0).is_some() && faces(0) == faces(1) => {
                (Self::OneTwoTwoOne, [onward(1), onward(2)])
            }
            (1, 2, ..) => (Self::OneTwo, [None; 2]),
            _ => return None,
        })
    }
}

type Tiles<'a> = &'a dyn Fn(Cell) -> Option<Tile>;

fn need(board: &Board, tile: Tiles, clue: Cell) -> Option<usize> {
    let Tile::Open(shown) = tile(clue)? else { return None };
    let mines = board.neighbours(clue).filter(|&at| tile(at) == Some(Tile::Mine));
    usize::from(shown).checked_sub(mines.count())
}

/// The row, or else the column, in which a clue has three covered cells, if it has no others.
fn wall(board: &Board, tile: Tiles, clue: Cell, is_row: bool) -> Option<u32> {
    let covered = board.neighbours(clue).filter(|&at| tile(at).is_some_and(Tile::is_covered));
    let mut lines =
        covered.filter_map(|at| board.row_col(at)).map(|at| if is_row { at.0 } else { at.1 });
    let line = lines.next();
    line.filter(|_| lines.next() == line && lines.next() == line && lines.next().is_none())
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Pattern {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
