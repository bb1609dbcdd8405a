//! Lays one true cable from the bottom edge to the top edge: a random walk that is drawn towards
//! a wandering lure, and backs out of dead ends.

use core::hint::select_unpredictable as select;

use seeded_rng::{Mulberry32, Stream};

use super::draft::Draft;
use super::draws::weighted;
use super::style::Style;
use crate::board::{Cable, Cell, Shape, Side, Sides};

const TURN: u32 = 2;
const TOWARDS_LURE: u32 = 5;
const ONTO_OTHER_CABLE: u32 = 3;
/// The lure leaves a row that is not reached after about so many steps.
const ROW_HOLD: u32 = 8;
/// The most rows that the lure lags behind the cable's schedule; it may lead by twice as many.
const WIDEST_SPREAD: u32 = 4;
/// A cable that is long enough climbs these last rows without being drawn sideways.
const LAST_STRETCH: u32 = 8;
/// After so many cables in a row found no way, the first one leaves a column free for the second.
const FAILURES_BEFORE_LANE: u32 = 16;

/// Clears the draft and lays both cables.
pub(super) fn both(draft: &mut Draft, style: &Style, random: &mut Mulberry32) {
    for failures in 0.. {
        draft.clear();
        let first = Cable::ALL[random.below(2) as usize];
        let lane =
            (failures >= FAILURES_BEFORE_LANE).then(|| 1 + random.below(2) * (draft.cols - 1));
        if cable(draft, first, lane, style, random)
            && cable(draft, first.other(), None, style, random)
        {
            return;
        }
    }
}

/// Lays the cable, keeping out of the column `lane`. Returns whether it found a way.
fn cable(
    draft: &mut Draft,
    cable: Cable,
    lane: Option<u32>,
    style: &Style,
    random: &mut Mulberry32,
) -> bool {
    let taken = draft.paths[cable.other() as usize].first().map(|&at| draft.cell(at).col());
    let col = 1 + random.below(draft.cols - u32::from(lane.or(taken).is_some()));
    let entry =
        Cell::new(draft.rows, col + u32::from(lane.or(taken).is_some_and(|shut| col >= shut)));
    let length = style.cable_length(draft.rows, draft.cols);
    let mut walk = Walk { draft, cable, lane, style, length, lure: entry, patience: 0 };
    walk.run(entry, random)
}

struct Walk<'a> {
    draft: &'a mut Draft,
    cable: Cable,
    lane: Option<u32>,
    style: &'a Style,
    /// The number of cells aimed for.
    length: u32,
    lure: Cell,
    /// The steps left before the lure leaves its column, reached or not.
    patience: u32,
}

impl Walk<'_> {
    fn run(&mut self, entry: Cell, random: &mut Mulberry32) -> bool {
        let mut entered = Side::Bottom;
        self.enter(self.draft.index(entry), entered);
        while let Some(&at) = self.path().last() {
            let cell = self.draft.cell(at);
            self.move_lure(cell, random);
            let ways_out = self.ways_out(at, entered);
            let weights = self.weights(at, cell, entered, ways_out);
            let may_leave = cell.row() == 1 && ways_out.contains(Side::Top);
            let is_done = self.laid() >= self.length || weights == [0; 4];
            if may_leave && is_done {
                self.draft.strand_mut(at, self.cable).planted = Sides::pair(entered, Side::Top);
                return true;
            }
            if let Some(out) = weighted(random, &weights).map(|index| Side::ALL[index]) {
                self.draft.strand_mut(at, self.cable).planted = Sides::pair(entered, out);
                entered = out.opposite();
                self.enter(self.draft.beside(at, out), entered);
            } else {
                self.draft.strand_mut(at, self.cable).planted = Sides::NONE;
                self.draft.paths[self.cable as usize].pop();
                entered = self.side_entered();
            }
        }
        false
    }

    fn path(&self) -> &[usize] {
        &self.draft.paths[self.cable as usize]
    }

    fn laid(&self) -> u32 {
        self.path().len() as u32
    }

    fn side_entered(&self) -> Side {
        let &[.., before, at] = self.path() else { return Side::Bottom };
        let mut sides = Side::ALL.iter().copied();
        sides.find(|&side| self.draft.beside(at, side) == before).unwrap_or(Side::Bottom)
    }

    fn enter(&mut self, at: usize, side: Side) {
        let strand = self.draft.strand_mut(at, self.cable);
        strand.tried = strand.tried.with(side);
        self.draft.paths[self.cable as usize].push(at);
    }

    /// The lure's column sweeps the board. Its row keeps near the one that the cable should have
    /// climbed to, and goes over the top edge once there is only length enough to get there.
    fn move_lure(&mut self, cell: Cell, random: &mut Mulberry32) {
        let (rows, cols) = (self.draft.rows, self.draft.cols);
        let (mut row, mut col) = (self.lure.row(), self.lure.col());
        if col == cell.col() || self.patience == 0 {
            col = 1 + random.below(cols);
            self.patience = 2 * col.abs_diff(cell.col());
        } else {
            self.patience -= 1;
        }
        if self.laid() + cell.row() > self.length {
            row = 0;
            if cell.row() <= LAST_STRETCH {
                col = cell.col();
            }
        } else if row == 0 || row == cell.row() || random.below(ROW_HOLD) == 0 {
            let spread = (rows.min(cols) / 3).min(WIDEST_SPREAD);
            let climbed = rows * self.laid() / self.length + random.below(3 * spread + 1);
            row = (rows + spread).saturating_sub(climbed).clamp(2, rows);
        }
        self.lure = Cell::new(row, col);
    }

    /// By side: how likely a step is, or 0 if it is not allowed.
    fn weights(&self, at: usize, cell: Cell, entered: Side, ways_out: Sides) -> [u32; 4] {
        let (lure, row, col) = (self.lure, cell.row(), cell.col());
        let nears_lure = [lure.row() < row, lure.col() > col, lure.row() > row, lure.col() < col];
        let cols = [col, col + 1, col, col - 1];
        let mut weights = [0; 4];
        for out in ways_on(entered) {
            let index = out as usize;
            let next = self.draft.beside(at, out);
            let ahead = self.draft.strand(next, self.cable);
            let is_open = ways_out.contains(out)
                & !self.draft.is_rim(next)
                & ahead.planted.is_empty()
                & !ahead.tried.contains(out.opposite())
                & (self.lane != Some(cols[index]));
            let shares = !self.draft.strand(next, self.cable.other()).planted.is_empty();
            weights[index] = u32::from(is_open)
                * select(out == entered.opposite(), self.style.straight_on, TURN)
                * select(nears_lure[index], TOWARDS_LURE, 1)
                * select(shares, ONTO_OTHER_CABLE, 1);
        }
        weights
    }

    /// The sides by which the cable may leave the cell. It must keep off the other cable's, and no two
    /// of its corners may face each other, since a wrong turn at one would rejoin it at the other.
    fn ways_out(&self, at: usize, entered: Side) -> Sides {
        let faces = |way: usize| self.faces_corner(at, ways_on(entered)[way]);
        let (left, ahead, right) = (faces(0), faces(1), faces(2));
        let safe = [!(ahead | right), !(left & right), !(ahead | left)];
        let add = |sides: Sides, (out, is_safe)| select(is_safe, sides.with(out), sides);
        let sides = ways_on(entered).into_iter().zip(safe).fold(Sides::NONE, add);
        sides.minus(self.draft.strand(at, self.cable.other()).planted)
    }

    /// Whether a corner of this cable lies that way, with only its straights between.
    fn faces_corner(&self, mut at: usize, side: Side) -> bool {
        loop {
            at = self.draft.beside(at, side);
            match Shape::joining(self.draft.strand(at, self.cable).planted) {
                Shape::Straight => {}
                shape => return shape == Shape::Corner,
            }
        }
    }
}

/// To the left, straight on and to the right.
fn ways_on(entered: Side) -> [Side; 3] {
    [1, 2, 3].map(|quarters| Side::from_index(entered as u8 + quarters))
}
