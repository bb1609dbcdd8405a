//! The sweep of a small square field, on all cells at once. It has count, total, overlap and small
//! groups, which is all that the classic dealer and the grades up to medium ask for.

use super::Overlap;
use super::assignments::{Group, SMALL};
use crate::field::{Bitboard, Rows, bits};

type Step = (i32, i32);

const AROUND: [Step; 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// A step from a cell to another that shares at least two neighbours with it, and the directions
/// in which each has neighbours alone.
struct Pairing {
    step: Step,
    ours: u32,
    theirs: u32,
}

impl Pairing {
    const fn new(right: i32, below: i32) -> Self {
        let (mut ours, mut direction) = (0_u8, 0);
        while direction < AROUND.len() {
            let (col, row) = AROUND[direction];
            ours |= (((col - right).abs() > 1 || (row - below).abs() > 1) as u8) << direction;
            direction += 1;
        }
        Self { step: (right, below), ours: ours as u32, theirs: ours.reverse_bits() as u32 }
    }

    const fn back(&self) -> Step {
        (-self.step.0, -self.step.1)
    }
}

/// Neighbours first: they prove by far the most.
#[rustfmt::skip]
const PAIRINGS: [Pairing; 10] = [
    Pairing::new(1, 0), Pairing::new(0, 1), Pairing::new(1, 1), Pairing::new(-1, 1),
    Pairing::new(2, 0), Pairing::new(0, 2),
    Pairing::new(2, 1), Pairing::new(-2, 1), Pairing::new(1, 2), Pairing::new(-1, 2),
];

/// By direction: the cells whose neighbour there is in a set.
struct Near<Set>([Set; 8]);

impl<Set: Bitboard> Near<Set> {
    #[inline]
    fn new(set: Set) -> Self {
        let [above, below] = [set.moved((0, 1)), set.moved((0, -1))];
        let [west, east] = [(1, 0), (-1, 0)];
        Self([
            above.moved(west),
            above,
            above.moved(east),
            set.moved(west),
            set.moved(east),
            below.moved(west),
            below,
            below.moved(east),
        ])
    }

    #[inline]
    fn any(&self, directions: u32) -> Set {
        bits(directions).fold(Set::NONE, |any, direction| any | self.0[direction % 8])
    }
}

#[derive(Clone, Copy)]
pub(crate) struct SmallSweep<Set> {
    safe: Set,
    unknown_safe: Set,
    unknown_mines: Set,
}

impl<Set: Bitboard> SmallSweep<Set> {
    /// A field with only `first` open.
    pub(crate) fn new(playable: Set, mines: Set, first: Set) -> Self {
        let safe = playable - mines;
        Self { safe, unknown_safe: safe - first, unknown_mines: mines }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.unknown_safe.is_empty()
    }

    /// Whether some mine could trade places with a safe neighbour and change no other clue.
    pub(crate) fn has_coin_toss(&self) -> bool {
        let near = Near::new(self.safe);
        PAIRINGS[..4].iter().any(|pairing| {
            let (ours, theirs) = (near.any(pairing.ours), near.any(pairing.theirs));
            let pairs =
                |our: Set, their: Set| (our - ours) & (their - theirs).moved(pairing.back());
            let (safe, mines) = (self.unknown_safe, self.unknown_mines);
            !(pairs(safe, mines) | pairs(mines, safe)).is_empty()
        })
    }

    /// The classic dealer's check.
    pub(crate) fn solve_classically(&mut self, enumeration: bool) -> bool {
        let mut enumerated = Set::NONE;
        loop {
            self.close(Overlap::Nested);
            if self.is_solved() || !enumeration {
                return self.is_solved();
            }
            // A group beside no change is just as it was when it last proved nothing.
            let changed = core::mem::replace(&mut enumerated, self.unknown()) ^ self.unknown();
            if !self.settle(self.proved_by_small_groups(changed)) {
                return false;
            }
        }
    }

    /// The cruxes of an easy or medium field; `None` for a harder one.
    pub(super) fn count_cruxes(&mut self) -> Option<u32> {
        let mut cruxes = 0;
        loop {
            self.close(Overlap::Never);
            if self.is_solved() {
                return Some(cruxes);
            }
            if !self.settle(self.proved_by_overlap(Overlap::Any, PAIRINGS.len())) {
                return None;
            }
            cruxes += 1;
        }
    }

    fn close(&mut self, overlap: Overlap) {
        loop {
            self.apply_count();
            if self.unknown_mines.is_empty() {
                self.unknown_safe = Set::NONE;
            }
            let goes_on = !self.is_solved()
                && (overlap != Overlap::Never && self.settle(self.proved_by_overlap(overlap, 2))
                    || self.settle(self.proved_by_total()));
            if !goes_on {
                return;
            }
        }
    }

    #[inline]
    fn unknown(&self) -> Set {
        self.unknown_safe | self.unknown_mines
    }

    /// The clues with unknown neighbours, which once count is done are of both kinds.
    #[inline]
    fn stuck(&self) -> Set {
        (self.safe - self.unknown_safe) & self.unknown_safe.grown()
    }

    /// Tells whether any of the cells was unknown.
    #[inline]
    fn settle(&mut self, cells: Set) -> bool {
        let any = !(cells & self.unknown()).is_empty();
        self.unknown_safe = self.unknown_safe - cells;
        self.unknown_mines = self.unknown_mines - cells;
        any
    }

    #[inline(never)]
    fn apply_count(&mut self) {
        let Self { safe, mut unknown_safe, mut unknown_mines } = *self;
        loop {
            let open = safe - unknown_safe;
            unknown_mines = unknown_mines - (open - unknown_safe.grown()).grown();
            let opened = unknown_safe & (open - unknown_mines.grown()).grown();
            unknown_safe = unknown_safe ^ opened;
            if opened.is_empty() {
                break;
            }
        }
        *self = Self { safe, unknown_safe, unknown_mines };
    }

    /// The total against one clue: it holds all the mines left, or all the safe cells.
    fn proved_by_total(&self) -> Set {
        let stuck = self.stuck();
        let touching_all = |mut cells: Set| {
            let mut clues = stuck;
            while let Some(cell) = cells.first().filter(|_| !clues.is_empty()) {
                (cells, clues) = (cells ^ cell, clues & cell.grown());
            }
            clues
        };
        let deciding = touching_all(self.unknown_safe) ^ touching_all(self.unknown_mines);
        deciding.first().map_or(Set::NONE, |clue| self.unknown() - clue.grown())
    }

    /// What the first `always` pairings prove, or else the first of the others to prove anything.
    #[inline(never)]
    fn proved_by_overlap(&self, overlap: Overlap, always: usize) -> Set {
        let (safe, mines) = (Near::new(self.unknown_safe), Near::new(self.unknown_mines));
        let (stuck, mut proved) = (self.stuck(), Set::NONE);
        for (place, pairing) in PAIRINGS.iter().enumerate() {
            if place >= always && !proved.is_empty() {
                break;
            }
            let (our_safe, our_mines) = (safe.any(pairing.ours), mines.any(pairing.ours));
            let [their_safe, their_mines] =
                [&safe, &mines].map(|near| near.any(pairing.theirs).moved(pairing.back()));
            let mut clues = stuck
                & stuck.moved(pairing.back())
                & ((our_safe | their_mines) ^ (our_mines | their_safe));
            if overlap == Overlap::Nested {
                clues = clues - ((our_safe | our_mines) & (their_safe | their_mines));
            }
            if !clues.is_empty() {
                // A cell lies in one of our directions from a clue if the clue lies in one of theirs.
                let partners = Near::new(clues.moved(pairing.step));
                proved = proved | Near::new(clues).any(pairing.theirs) | partners.any(pairing.ours);
            }
        }
        proved
    }

    /// What enumeration proves in the small groups that have a clue beside a `changed` cell.
    #[inline(never)]
    fn proved_by_small_groups(&self, changed: Set) -> Set {
        let (unknown, stuck) = (self.unknown(), self.stuck());
        let (mut waiting, mut proved) = (stuck & changed.grown(), Set::NONE);
        while let Some(mut clues) = waiting.first() {
            let cells = loop {
                let cells = clues.grown() & unknown;
                let before = core::mem::replace(&mut clues, cells.grown() & stuck);
                if (clues ^ before).is_empty() {
                    break cells;
                }
            };
            waiting = waiting - clues;
            // Two cells that count has left alone are a mine and a safe cell, either way round.
            if (3..=SMALL as u32).contains(&cells.len()) {
                proved = proved | self.enumerate(&clues, &cells);
            }
        }
        proved
    }

    fn enumerate(&self, clues: &Set, cells: &Set) -> Set {
        // The group's cells, as bits of their places in it, by their row and column plus one.
        let (mut in_row, mut in_col) = ([0_u32; Rows::ROWS + 2], [0_u32; Rows::COLS + 2]);
        let (mut places, mut count, mut answer) = ([(0, 0); SMALL], 0, 0);
        cells.for_each(|row, col| {
            in_row[row + 1] |= 1 << count;
            in_col[col + 1] |= 1 << count;
            answer |= (self.unknown_mines.row(row) >> col & 1) << count;
            places[count] = (row as u8, col as u8);
            count += 1;
        });
        let three = |lines: &[u32]| lines[0] | lines[1] | lines[2];
        let (mut sets, mut set_count) = ([0; 8 * SMALL / 2], 0);
        clues.for_each(|row, col| {
            sets[set_count] = three(&in_row[row..]) & three(&in_col[col..]);
            set_count += 1;
        });
        let mut proved = Set::NONE;
        for place in bits(Group { sets: &sets[..set_count], answer }.fixed_cells(count)) {
            proved.add(places[place].0.into(), 1 << places[place].1);
        }
        proved
    }
}
