use core::ops::Range;

use jirai_core::{Board, Cell, Grid};

/// How many cells `show` keeps in sight around its cell.
const MARGIN: u32 = 2;

/// The part of a board that fits a terminal window, and where its cells land there.
///
/// It takes the widest cells that fit, and scrolls when even the narrowest do not. Columns and
/// lines are those of the [`MinesText`](super::MinesText), rulers included, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Viewport {
    board: Board,
    /// Characters to a cell.
    pitch: u32,
    /// The characters across and the rows down that are in sight.
    across: Range<u32>,
    down: Range<u32>,
}

impl Viewport {
    /// The top left of the board, in a window of this many characters.
    pub fn new(board: &Board, columns: u32, lines: u32) -> Self {
        // A hex row moves by half a cell, so its cells are of even width.
        let roomy = Self::whole(board, if board.grid() == Grid::Hex { 4 } else { 3 });
        let mut viewport = if roomy.columns() <= columns { roomy } else { Self::whole(board, 2) };
        let room = columns.saturating_sub(viewport.gutter() + 1).max(viewport.pitch);
        viewport.across.end = viewport.across.end.min(room);
        let room = lines.saturating_sub(viewport.lines() - board.height()).max(1);
        viewport.down.end = viewport.down.end.min(room);
        viewport
    }

    pub(super) fn whole(board: &Board, pitch: u32) -> Self {
        let mut whole = Self { board: board.clone(), pitch, across: 0..0, down: 0..board.height() };
        whole.across.end = whole.full_width();
        whole
    }

    /// The width of the picture.
    pub fn columns(&self) -> u32 {
        self.gutter() + self.across.len() as u32 + 1
    }

    /// The height of the picture.
    pub fn lines(&self) -> u32 {
        let rulers = if self.board.grid() == Grid::Hex { 2 } else { 1 };
        rulers * self.ruler_lines() + self.down.len() as u32
    }

    /// Scrolls as little as brings a cell and its surroundings into sight.
    pub fn show(&mut self, cell: Cell) {
        self.keep_in_sight(cell, MARGIN);
    }

    fn keep_in_sight(&mut self, cell: Cell, margin: u32) {
        let Some((row, col)) = self.board.row_col(cell) else { return };
        let (left, full_width) = (self.left_of(row, col), self.full_width());
        cover(&mut self.across, left..left + self.pitch, margin * self.pitch, full_width);
        cover(&mut self.down, row..row + 1, margin, self.board.height());
    }

    /// Scrolls so that a cell is as near the middle as it can be.
    pub fn centre_on(&mut self, cell: Cell) {
        self.keep_in_sight(cell, Board::LONGEST_SIDE);
    }

    /// Scrolls by whole cells, and stops at the board's edges.
    pub fn scroll(&mut self, right: i32, down: i32) {
        let left = self.across.start.saturating_add_signed(right.saturating_mul(self.pitch as i32));
        let (top, full_width) = (self.down.start.saturating_add_signed(down), self.full_width());
        slide(&mut self.across, left, full_width);
        slide(&mut self.down, top, self.board.height());
    }

    /// The cell that is drawn at a character.
    pub fn cell_at(&self, column: u32, line: u32) -> Option<Cell> {
        let row = self.down.clone().nth(line.checked_sub(self.ruler_lines())? as usize)?;
        let x = self.across.clone().nth(column.checked_sub(self.gutter())? as usize)?;
        let col = x.checked_sub(self.left_of(row, 0))? / self.pitch;
        self.board.cell(row, col).filter(|_| self.cols(row).contains(&col))
    }

    pub(super) const fn pitch(&self) -> u32 {
        self.pitch
    }

    pub(super) fn rows(&self) -> Range<u32> {
        self.down.clone()
    }

    /// The columns of a row whose cells are wholly in sight.
    pub(super) fn cols(&self, row: u32) -> Range<u32> {
        let shift = self.left_of(row, 0);
        let first = self.across.start.saturating_sub(shift).div_ceil(self.pitch);
        first..(self.across.end.saturating_sub(shift) / self.pitch).min(self.board.width())
    }

    /// The blanks between the gutter and the first cell in sight.
    pub(super) fn indent(&self, row: u32) -> usize {
        let cols = self.cols(row);
        if cols.is_empty() {
            0
        } else {
            (self.left_of(row, cols.start) - self.across.start) as usize
        }
    }

    /// A row's number, a space and a bar.
    pub(super) const fn gutter(&self) -> u32 {
        digits(self.board.height()) + 2
    }

    /// Column numbers that would run together are written downward.
    pub(super) const fn ruler_lines(&self) -> u32 {
        let digits = digits(self.board.width());
        if digits <= 2 && digits < self.pitch { 1 } else { digits }
    }

    fn left_of(&self, row: u32, col: u32) -> u32 {
        let shift = if self.board.grid() == Grid::Hex { row * self.pitch / 2 } else { 0 };
        shift + col * self.pitch
    }

    fn full_width(&self) -> u32 {
        self.left_of(self.board.height() - 1, self.board.width())
    }
}

const fn digits(number: u32) -> u32 {
    number.ilog10() + 1
}

fn slide(sight: &mut Range<u32>, start: u32, full: u32) {
    let length = sight.len() as u32;
    let start = start.min(full - length);
    *sight = start..start + length;
}

fn cover(sight: &mut Range<u32>, wanted: Range<u32>, margin: u32, full: u32) {
    let length = sight.len() as u32;
    let margin = margin.min((length - wanted.len() as u32) / 2);
    let start = sight.start.min(wanted.start.saturating_sub(margin));
    slide(sight, start.max((wanted.end + margin).saturating_sub(length)), full);
}
