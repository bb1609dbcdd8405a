//! Lays one true cable from the bottom edge to the top edge: a random walk that is drawn towards
//! a wandering lure, and backs out of dead ends.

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
        self.enter(self.draft.index(entry), Side::Bottom);
        while let Some(&at) = self.path().last() {
            let (cell, entered) = (self.draft.cell(at), self.side_entered());
            self.draft.strand_mut(at, self.cable).planted = Sides::only(entered);
            self.move_lure(cell, random);
            let weights = [0, 1, 2, 3].map(|out| self.weight(at, cell, entered, Side::ALL[out]));
            let may_leave = cell.row() == 1 && self.may_join(at, entered, Side::Top);
            let is_done = self.laid() >= self.length || weights == [0; 4];
            if may_leave && is_done {
                self.draft.strand_mut(at, self.cable).planted = Sides::pair(entered, Side::Top);
                return true;
            }
            if let Some(out) = weighted(random, &weights).map(|index| Side::ALL[index]) {
                self.draft.strand_mut(at, self.cable).planted = Sides::pair(entered, out);
                self.enter(self.draft.beside(at, out), out.opposite());
            } else {
                self.draft.strand_mut(at, self.cable).planted = Sides::NONE;
                self.draft.paths[self.cable as usize].pop();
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

    /// How likely a step is: 0 if it is not allowed.
    fn weight(&self, at: usize, cell: Cell, entered: Side, out: Side) -> u32 {
        let next = self.draft.beside(at, out);
        let ahead = self.draft.strand(next, self.cable);
        let is_open = !self.draft.is_rim(next)
            && ahead.planted.is_empty()
            && !ahead.tried.contains(out.opposite())
            && self.lane.is_none_or(|lane| self.draft.cell(next).col() != lane);
        if !is_open || !self.may_join(at, entered, out) {
            return 0;
        }
        let nears_lure = match out {
            Side::Top => self.lure.row() < cell.row(),
            Side::Right => self.lure.col() > cell.col(),
            Side::Bottom => self.lure.row() > cell.row(),
            Side::Left => self.lure.col() < cell.col(),
        };
        let shares = !self.draft.strand(next, self.cable.other()).planted.is_empty();
        (if out == entered.opposite() { self.style.straight_on } else { TURN })
            * (if nears_lure { TOWARDS_LURE } else { 1 })
            * (if shares { ONTO_OTHER_CABLE } else { 1 })
    }

    /// Whether the cable may pass the cell so. It must keep off the other cable's sides, and no two
    /// of its corners may face each other, since a wrong turn at one would rejoin it at the other.
    fn may_join(&self, at: usize, entered: Side, out: Side) -> bool {
        if self.draft.strand(at, self.cable.other()).planted.contains(out) {
            return false;
        }
        let spare = Sides::EVERY.minus(Sides::pair(entered, out));
        let corners_faced = spare.iter().filter(|&side| self.faces_corner(at, side)).count();
        corners_faced < if out == entered.opposite() { 2 } else { 1 }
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
