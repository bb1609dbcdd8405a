//! Enumeration of groups of any size, by looking for *rivals*: other layouts that fit the clues.
//!
//! Clues on paper are spread over the whole board, where counting all layouts is hopeless. But a
//! rival differs from the answer in a few cells close together, and a cell is proved if none
//! differs there. The search learns from each dead end (Marques-Silva and Sakallah, 1996).

use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::mem;

use super::lessons::Lessons;
use super::supposition::{Cause, Claim, Supposition};
use super::word::unknown_around;
use super::{Overlap, Sweep};
use crate::solve::{Meter, Stop};

/// The units of budget that a claim costs.
const CLAIM: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    /// Each cell that was asked about is settled or loose.
    Closed,
    /// A rival fits the clues of a player who is not told the total.
    Rival,
    /// A rival fits the clues and the total, so no rule can finish the puzzle.
    SecondAnswer,
}

/// Scratch space for the search.
#[derive(Default)]
pub(super) struct Rivals {
    supposed: Supposition,
    lessons: Lessons,
    /// How many claims the lessons have been applied to.
    applied: usize,
    /// For each cell that differs by choice: how many claims and upset clues there were before it.
    choices: Vec<(usize, usize)>,
    /// The sweep's unknown cells.
    unknown: Vec<u32>,
    /// By cell: whether a rival is known to differ there.
    pub(super) loose: Vec<bool>,
    /// By clue: its part in dead ends. Turning to the heaviest first finds them sooner.
    weights: Vec<u32>,
    /// By cell: whether its claim is among those that a dead end is traced to.
    blamed: Vec<bool>,
    lesson: Vec<Claim>,
}

impl Rivals {
    /// Settles what enumeration proves of some cells of a closed position, and perhaps of others.
    pub(super) fn enumerate(
        &mut self,
        sweep: &mut Sweep,
        cells: &[u32],
        total: bool,
        meter: &mut Meter,
    ) -> Result<Outcome, Stop> {
        self.restart(sweep);
        for &cell in cells {
            if sweep.is_unknown(cell) && !self.loose[cell as usize] {
                match self.search(sweep, cell, meter)? {
                    Some(0) => return Ok(Outcome::SecondAnswer),
                    Some(_) if !total => return Ok(Outcome::Rival),
                    Some(_) => self.back_up(sweep, 0),
                    None => self.share_proofs(sweep),
                }
            }
        }
        Ok(Outcome::Closed)
    }

    fn restart(&mut self, sweep: &Sweep) {
        let cell_count = sweep.words.len();
        self.supposed.restart(sweep);
        self.lessons.restart(cell_count);
        self.choices.clear();
        self.unknown.clear();
        self.loose.clear();
        self.loose.resize(cell_count, false);
        self.weights.clear();
        self.weights.resize(cell_count, 1);
        self.blamed.resize(cell_count, false);
        self.applied = 0;
    }

    /// Settles the claims that rest on no choice, and takes in what the sweep makes of them.
    fn share_proofs(&mut self, sweep: &mut Sweep) {
        if self.unknown.is_empty() {
            self.unknown = sweep.unknown_cells();
        }
        for &cell in self.unknown.iter().filter(|&&cell| self.supposed.has_value(cell)) {
            sweep.settle(cell);
        }
        sweep.close_without_total(Overlap::Any);
        self.unknown.retain(|&cell| {
            if !sweep.is_unknown(cell) && !self.supposed.has_value(cell) {
                self.supposed.add(sweep, Claim::new(cell, sweep.is_mine(cell)), Cause::None);
            }
            sweep.is_unknown(cell)
        });
    }

    /// Looks for a rival that differs at `first`, and gives how many more mines it has.
    fn search(
        &mut self,
        sweep: &Sweep,
        first: u32,
        meter: &mut Meter,
    ) -> Result<Option<i32>, Stop> {
        loop {
            if let Some(clash) = self.follow(sweep, meter)? {
                self.learn(sweep, clash);
                continue;
            }
            let next = match self.choices[..] {
                [] if self.supposed.has_value(first) => return Ok(None),
                [] => Some(first),
                _ => self.next_to_turn(sweep),
            };
            let Some(cell) = next else { return Ok(Some(self.note_rival(sweep))) };
            self.choices.push((self.supposed.trail.len(), self.supposed.upset.len));
            self.supposed.add(sweep, Claim::new(cell, !sweep.is_mine(cell)), Cause::None);
        }
    }

    /// Adds all that the count rule and the lessons force, and gives what stops that.
    fn follow(&mut self, sweep: &Sweep, meter: &mut Meter) -> Result<Option<Cause>, Stop> {
        let (before, mut work) = (self.applied, 0);
        let clash = loop {
            let clash = self.supposed.count(sweep);
            let (None, Some(&new)) = (clash, self.supposed.trail.get(self.applied)) else {
                break clash;
            };
            self.applied += 1;
            if let Some(clash) = self.lessons.apply(sweep, &mut self.supposed, new, &mut work) {
                break Some(clash);
            }
        };
        meter.spend(work + CLAIM * (self.supposed.trail.len() - before)).map(|()| clash)
    }

    /// Traces a clash back until just one claim since the last choice is to blame. That is denied,
    /// as early on the trail as the other claims to blame allow.
    fn learn(&mut self, sweep: &Sweep, mut cause: Cause) {
        let Self { supposed, choices, blamed, lesson, .. } = self;
        let (known, latest) = (choices[0].0, choices[choices.len() - 1].0);
        let place_of = |claim: &Claim| supposed.origins[claim.cell() as usize].0 as usize;
        let (mut place, mut pending) = (supposed.trail.len(), 0);
        lesson.clear();
        let last = loop {
            let mut blame = |claim: Claim| {
                let is_supposed = supposed.holds(claim) && place_of(&claim) >= known;
                if is_supposed && !mem::replace(&mut blamed[claim.cell() as usize], true) {
                    if place_of(&claim) < latest { lesson.push(claim) } else { pending += 1 }
                }
            };
            match cause {
                Cause::Full(full) => {
                    let cells = sweep.around(full.cell(), unknown_around(sweep.word(full.cell())));
                    cells.for_each(|cell| blame(Claim::new(cell, full.is_mine())));
                    self.weights[full.cell() as usize] += 1;
                }
                Cause::Lesson(index) => self.lessons.claims(index).iter().copied().for_each(blame),
                Cause::None => {}
            }
            place -= 1;
            while !mem::take(&mut blamed[supposed.trail[place].cell() as usize]) {
                place -= 1;
            }
            pending -= 1;
            if pending == 0 {
                break supposed.trail[place];
            }
            cause = supposed.origins[supposed.trail[place].cell() as usize].1;
        };
        lesson.iter().for_each(|claim| blamed[claim.cell() as usize] = false);
        if let Some(newest) = (0..lesson.len()).max_by_key(|&index| place_of(&lesson[index])) {
            lesson.swap(0, newest);
        }
        let kept = lesson
            .first()
            .map_or(0, |newest| choices.partition_point(|it| it.0 <= place_of(newest)));
        lesson.insert(0, last);
        let cause = self.lessons.add(lesson);
        self.back_up(sweep, kept);
        self.supposed.add(sweep, last.denied(), cause);
    }

    /// Takes back all but so many choices.
    fn back_up(&mut self, sweep: &Sweep, kept: usize) {
        if let Some(&(claims, upset)) = self.choices.get(kept) {
            self.supposed.back_up(sweep, claims);
            self.choices.truncate(kept);
            (self.applied, self.supposed.upset.len) = (claims, upset);
        }
    }

    /// A cell that would mend the most pressing clue; `None` if every clue is met.
    fn next_to_turn(&self, sweep: &Sweep) -> Option<u32> {
        let (upset, mut most, mut best) = (&self.supposed.upset, 0, (0, 0));
        for &clue in &upset.slots[..upset.len] {
            let menders = self.supposed.menders(sweep, clue);
            let urgency =
                u64::from(self.weights[clue as usize]) * u64::from(SHARES[menders as usize]);
            (most, best) =
                select_unpredictable(urgency > most, (urgency, (clue, menders)), (most, best));
        }
        sweep.around(best.0, best.1).next()
    }

    /// Marks the cells that differ as loose, and returns how many mines they add.
    fn note_rival(&mut self, sweep: &Sweep) -> i32 {
        let mut more = 0;
        for claim in &self.supposed.trail[self.choices[0].0..] {
            let gain = i32::from(claim.is_mine()) - i32::from(sweep.is_mine(claim.cell()));
            self.loose[claim.cell() as usize] |= gain != 0;
            more += gain;
        }
        more
    }
}

/// By set of directions: 840 over their number, or 0 for none.
static SHARES: [u16; 256] = {
    let (mut shares, mut set) = ([0; 256], 1_usize);
    while set < shares.len() {
        shares[set] = 840 / set.count_ones() as u16;
        set += 1;
    }
    shares
};
