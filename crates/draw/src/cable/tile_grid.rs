use cable_core::{Board, Cell, Side};

use super::canvas::Canvas;
use super::scene::Plug;
use super::sprites;
use super::style::TextStyle;
use crate::Ink;

/// Taller boards repeat their numbers below and on the right.
const MOST_ROWS_NUMBERED_ONCE: u32 = 4;

/// Where the tiles lie on the canvas. A margin of one character round them holds the endpoints.
pub(super) struct TileGrid {
    rows: u32,
    cols: u32,
    pub(super) width: usize,
    pub(super) height: usize,
    /// Between tiles: room for grid lines, where no colour tells the tiles apart.
    pub(super) gap: usize,
    digits: usize,
}

impl TileGrid {
    pub(super) fn new(board: &Board, style: TextStyle, ink: Ink) -> Self {
        let (rows, cols, (width, height)) = (board.rows(), board.cols(), sprites::size(style));
        let (gap, digits) = (usize::from(ink == Ink::Plain), rows.ilog10() as usize + 1);
        Self { rows, cols, width, height, gap, digits }
    }

    pub(super) fn corner(&self, cell: Cell) -> (usize, usize) {
        let (row, col) = (cell.row() as usize - 1, cell.col() as usize - 1);
        (self.digits + 2 + col * (self.width + self.gap), 2 + row * (self.height + self.gap))
    }

    /// The margin's column on the right and its line at the bottom.
    fn far_margin(&self) -> (usize, usize) {
        let (left, top) = self.corner(Cell::new(self.rows, self.cols));
        (left + self.width, top + self.height)
    }

    pub(super) fn numbered_canvas(&self) -> Canvas {
        let (right, bottom) = self.far_margin();
        let copies = 1 + usize::from(self.rows > MOST_ROWS_NUMBERED_ONCE);
        let mut canvas = Canvas::new(right + 2 + self.digits, bottom + copies);
        for col in 1..=self.cols {
            let number = col.to_string();
            let x = self.corner(Cell::new(1, col)).0 + (self.width - number.len()) / 2;
            [0, bottom + 1][..copies].iter().for_each(|&y| canvas.print(x, y, &number));
        }
        for row in 1..=self.rows {
            let number = format!("{row:0$}", self.digits);
            let y = self.corner(Cell::new(row, 1)).1 + (self.height - 1) / 2;
            [0, right + 2][..copies].iter().for_each(|&x| canvas.print(x, y, &number));
        }
        canvas
    }

    pub(super) fn rule(&self, canvas: &mut Canvas, [joint, across, upright]: [char; 3]) {
        let ((left, top), (right, bottom)) = (self.corner(Cell::new(1, 1)), self.far_margin());
        for (down, y) in (top - 1..=bottom).enumerate() {
            for (along, x) in (left - 1..=right).enumerate() {
                canvas.at(x, y).character =
                    match (along % (self.width + 1), down % (self.height + 1)) {
                        (0, 0) => joint,
                        (_, 0) => across,
                        (0, _) => upright,
                        _ => ' ',
                    };
            }
        }
    }

    /// Places for an endpoint's mark, the best first: outside its port if there is room, or else
    /// inside the tile beside the port. There are enough for all four endpoints at one port.
    pub(super) fn places_for(&self, plug: Plug) -> impl Iterator<Item = (usize, usize)> {
        let ((left, top), side) = (self.corner(plug.at.cell()), plug.at.side());
        let (width, height) = (self.width as isize, self.height as isize);
        let is_level = matches!(side, Side::Top | Side::Bottom);
        let (length, depth) = if is_level { (width, height) } else { (height, width) };
        let (first, middle, last) = (0, (length - 1) / 2, length - 1);
        let outside = [(middle, -1), (middle + 1, -1), (middle - 1, -1)];
        let inside = if is_level {
            [(first + 1, 0), (last - 1, 0), (first, 0), (last, 0)]
        } else {
            [(first, 0), (last, 0), (first, 1), (last, 1)]
        };
        let has_room = self.gap > 0 || plug.facing.is_none();
        outside.into_iter().filter(move |_| has_room).chain(inside).map(move |(along, inward)| {
            let across =
                if matches!(side, Side::Top | Side::Left) { inward } else { depth - 1 - inward };
            let (x, y) = if is_level { (along, across) } else { (across, along) };
            (left.wrapping_add_signed(x), top.wrapping_add_signed(y))
        })
    }
}
