use alloc::vec;
use alloc::vec::Vec;

use crate::board::{Board, Cable, Cell, Endpoint, Piece, Rotation, Shape, Side, Sides, Tile};

/// Its own list, so that a new piece changes no level.
pub(super) const PIECES: [Piece; 8] = [
    Piece::RedStraight,
    Piece::BlueStraight,
    Piece::RedCorner,
    Piece::BlueCorner,
    Piece::RedT,
    Piece::BlueT,
    Piece::RbCorners,
    Piece::RbCross,
];

/// What one colour has at one cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Strand {
    /// The sides that the true cable uses.
    pub(super) planted: Sides,
    /// The sides by which the true cable, run either way, or a false trail comes in.
    pub(super) entered: Sides,
    /// The sides by which laying has come in already.
    pub(super) tried: Sides,
    pub(super) shape: Shape,
    /// The side by which the settled cable leaves, if it is here.
    pub(super) way_out: Sides,
    /// How many cells of the settled cable come before this one, if it is here.
    pub(super) place: u16,
}

/// A level being made. Its cells have a rim around them, so that every step lands somewhere.
pub(super) struct Draft {
    pub(super) rows: u32,
    pub(super) cols: u32,
    /// The cells of each true cable, from its entry.
    pub(super) paths: [Vec<usize>; 2],
    strands: Vec<[Strand; 2]>,
    /// By cable, once both are settled: the sides by which it enters and leaves each of its cells.
    true_sides: [Vec<[Side; 2]>; 2],
    is_rim: Vec<bool>,
    offsets: [isize; 4],
}

impl Draft {
    pub(super) fn new(rows: u32, cols: u32) -> Self {
        let (size, width) = (((rows + 2) * (cols + 2)) as usize, cols as isize + 2);
        let mut draft = Self {
            rows,
            cols,
            paths: Default::default(),
            strands: vec![Default::default(); size],
            true_sides: Default::default(),
            is_rim: vec![true; size],
            offsets: [-width, 1, width, -1],
        };
        draft.cells().for_each(|at| draft.is_rim[at] = false);
        draft
    }

    pub(super) fn clear(&mut self) {
        self.strands.fill(Default::default());
        self.paths.iter_mut().for_each(Vec::clear);
    }

    /// Gives the cells of the cables, which are laid, their shapes and their places.
    pub(super) fn settle_cables(&mut self) {
        for (cable, path) in self.paths.iter().enumerate() {
            self.true_sides[cable].clear();
            let mut way_in = Side::Bottom;
            for (place, &at) in (0..).zip(path) {
                let strand = &mut self.strands[at][cable];
                (strand.entered, strand.shape) = (strand.planted, Shape::joining(strand.planted));
                let way_out = strand.planted.without(way_in).iter().next().unwrap_or(Side::Top);
                (strand.place, strand.way_out) = (place, Sides::only(way_out));
                self.true_sides[cable].push([way_in, way_out]);
                way_in = way_out.opposite();
            }
        }
    }

    /// The sides by which the settled cable enters and leaves the cell at that place.
    pub(super) fn true_sides(&self, cable: Cable, place: usize) -> [Side; 2] {
        self.true_sides[cable as usize][place]
    }

    /// The cells of the red cable and then of the blue one.
    pub(super) fn cable_cells(&self) -> Vec<(usize, Cable)> {
        let on = |&cable: &Cable| self.paths[cable as usize].iter().map(move |&at| (at, cable));
        Cable::ALL.iter().flat_map(on).collect()
    }

    /// The number of cells, the rim included.
    pub(super) fn size(&self) -> usize {
        self.strands.len()
    }

    /// The cells inside the rim, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = usize> + use<> {
        let cols = self.cols as usize;
        (1..=self.rows as usize)
            .flat_map(move |row| (1..=cols).map(move |col| row * (cols + 2) + col))
    }

    pub(super) fn index(&self, cell: Cell) -> usize {
        (cell.row() * (self.cols + 2) + cell.col()) as usize
    }

    pub(super) fn cell(&self, at: usize) -> Cell {
        Cell::new(at as u32 / (self.cols + 2), at as u32 % (self.cols + 2))
    }

    pub(super) fn beside(&self, at: usize, side: Side) -> usize {
        at.wrapping_add_signed(self.offsets[side as usize])
    }

    pub(super) fn is_rim(&self, at: usize) -> bool {
        self.is_rim[at]
    }

    pub(super) fn strand(&self, at: usize, cable: Cable) -> Strand {
        self.strands[at][cable as usize]
    }

    pub(super) fn strand_mut(&mut self, at: usize, cable: Cable) -> &mut Strand {
        &mut self.strands[at][cable as usize]
    }

    /// The piece at the cell, or `None` while it is empty.
    pub(super) fn piece(&self, at: usize) -> Option<Piece> {
        use Shape::{Absent, Corner, Straight, Tee};
        Some(match self.strands[at].map(|strand| strand.shape) {
            [Absent, Absent] => return None,
            [Straight, Absent] => Piece::RedStraight,
            [Absent, Straight] => Piece::BlueStraight,
            [Corner, Absent] => Piece::RedCorner,
            [Absent, Corner] => Piece::BlueCorner,
            [Tee, _] => Piece::RedT,
            [_, Tee] => Piece::BlueT,
            [Corner, _] => Piece::RbCorners,
            [Straight, _] => Piece::RbCross,
        })
    }

    /// The finished draft, every tile at 0°.
    pub(super) fn to_board(&self) -> Board {
        let mut board = Board::blank(self.rows, self.cols);
        for (tile, piece) in
            board.tiles.iter_mut().zip(self.cells().filter_map(|at| self.piece(at)))
        {
            *tile = Tile::new(piece, Rotation::Zero);
        }
        board.endpoints = self.paths.each_ref().map(|path| {
            [(path[0], Side::Bottom), (path[path.len() - 1], Side::Top)]
                .map(|(at, side)| Endpoint::new(self.cell(at), side))
        });
        board
    }
}
