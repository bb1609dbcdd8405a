use alloc::vec::Vec;

use super::{Bitboard, Board, BoardError, Cell, CellSet, Frame};

/// The answer: a board and where its mines are.
///
/// Its text form, read by [`parse`](Self::parse) or `FromStr` and written by `Display`, is a line
/// for each row: `*` is a mine, `.` a safe cell and `-` a cell outside the shape.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    board: Board,
    mines: CellSet,
    mine_count: u32,
}

impl Layout {
    /// A layout with mines on the given cells, in any order.
    ///
    /// # Errors
    /// [`BoardError::Outside`] or [`BoardError::Twice`] for the first mine that cannot be laid.
    pub fn new(board: Board, mines: impl IntoIterator<Item = Cell>) -> Result<Self, BoardError> {
        let mut set = CellSet::new(board.cell_count());
        for cell in mines {
            if !board.contains(cell) {
                return Err(BoardError::Outside { cell });
            }
            if !set.insert(cell) {
                return Err(BoardError::Twice { cell });
            }
        }
        Ok(Self::from_set(board, set))
    }

    /// Checks nothing: `mines` is sized for the board and holds playable cells only.
    #[inline]
    pub(crate) fn from_set(board: Board, mines: CellSet) -> Self {
        Self { board, mine_count: mines.len(), mines }
    }

    /// The same from cell numbers, in any order.
    pub(crate) fn from_numbers(board: Board, mines: &[u32]) -> Self {
        let mut set = CellSet::new(board.cell_count());
        for &mine in mines {
            set.insert(Cell::new(mine));
        }
        Self::from_set(board, set)
    }

    /// The board.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The number of mines.
    #[inline]
    pub const fn mine_count(&self) -> u32 {
        self.mine_count
    }

    /// The mines, ascending.
    #[inline]
    pub fn mines(&self) -> impl Iterator<Item = Cell> + Clone {
        self.mines.iter()
    }

    /// Whether the cell holds a mine.
    #[inline]
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mines.contains(cell)
    }

    /// The number of mines next to a safe cell; `None` on a mine or outside the shape.
    #[inline]
    pub fn clue(&self, cell: Cell) -> Option<u8> {
        let mines = || self.board.around(cell).iter().map(|&it| u8::from(self.is_mine(it))).sum();
        (self.board.contains(cell) && !self.is_mine(cell)).then(mines)
    }

    /// 3BV, the fewest reveals that win without a chord: one for each connected region of 0s, and
    /// one for each other safe cell that touches no 0.
    pub fn bbbv(&self) -> u32 {
        Frame::of(&self.board)
            .map_or_else(|| self.bbbv_by_cells(), |frame| self.bbbv_by_rows(&frame))
    }

    fn bbbv_by_rows(&self, frame: &Frame) -> u32 {
        let mines = frame.rows(self.mines().map(Cell::number));
        let mut zeros = frame.playable - mines.grown();
        let mut reveals = (frame.playable - mines - zeros.grown()).len();
        while let Some(mut edge) = zeros.first() {
            reveals += 1;
            while !edge.is_empty() {
                zeros = zeros - edge;
                edge = edge.grown() & zeros;
            }
        }
        reveals
    }

    fn bbbv_by_cells(&self) -> u32 {
        let mut not_zero = self.mines.clone();
        for cell in self.mines().flat_map(|mine| self.board.neighbours(mine)) {
            not_zero.insert(cell);
        }
        let mut reached = self.mines.clone();
        let (mut edge, mut next_edge) = (Vec::new(), Vec::new());
        let mut regions = 0;
        for zero in self.board.cells().filter(|&cell| !not_zero.contains(cell)) {
            if reached.insert(zero) {
                regions += 1;
                edge.push(zero);
            }
            while !edge.is_empty() {
                for cell in edge.drain(..).flat_map(|cell| self.board.neighbours(cell)) {
                    if reached.insert(cell) && !not_zero.contains(cell) {
                        next_edge.push(cell);
                    }
                }
                core::mem::swap(&mut edge, &mut next_edge);
            }
        }
        regions + (self.board.playable_count() - reached.len())
    }
}
