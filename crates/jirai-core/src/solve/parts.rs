//! The enumeration rule where a group is too wide to take whole, as on a large pencil puzzle.

use alloc::vec;
use alloc::vec::Vec;

use super::diagram::Builder;
use super::{Meter, Proof, Stop, System, sort_by_key};

/// The budget within which a group or a part counts as easy. No position of a preset needs more.
const EASY: u64 = 1 << 20;
/// The clues in a part, from the first try to the last.
const PART_SIZES: [usize; 4] = [10, 20, 40, 80];

impl System {
    /// Some of what enumeration proves, and nothing only if it proves nothing. It stops after a group
    /// whose proof is `enough`, so that a huge one elsewhere does no harm.
    pub(super) fn enumerate_some(
        &self,
        enough: fn(&Proof) -> bool,
        meter: &mut Meter,
    ) -> Result<Proof, Stop> {
        let (mut builder, mut proof, mut wide) = (Builder::new(self), Proof::default(), Vec::new());
        for order in self.groups(meter)? {
            match meter.attempt(EASY, |meter| builder.build(order.clone(), meter))? {
                Some(diagram) => proof.cells.extend(self.enumerate(&[diagram]).cells),
                None => wide.push(order),
            }
            if enough(&proof) {
                return Ok(proof);
            }
        }
        for size in PART_SIZES {
            if proof.is_empty() && !wide.is_empty() {
                proof = self.enumerate_parts(&wide.concat(), size, meter)?;
            }
        }
        for order in wide {
            if proof.is_empty() {
                proof = self.enumerate(&[Builder::new(self).build(order, meter)?]);
            }
        }
        Ok(proof)
    }

    /// Takes so many clues at a time, until each clue of the `unknowns` was near the middle of a part.
    fn enumerate_parts(
        &self,
        unknowns: &[u32],
        size: usize,
        meter: &mut Meter,
    ) -> Result<Proof, Stop> {
        let (mut was_central, mut proof) = (vec![false; self.clues.len()], Proof::default());
        for &middle in unknowns.iter().flat_map(|&at| self.unknowns[at as usize].clues.iter()) {
            if was_central[middle as usize] {
                continue;
            }
            let clues = self.clues_around(middle, size);
            clues.iter().take(size / 3).for_each(|&clue| was_central[clue as usize] = true);
            meter.spend(size * size + self.cell_count() / 64)?;
            let part = self.part(&clues);
            let diagrams = meter.attempt(EASY, |meter| part.diagrams(meter))?;
            proof.cells.extend(part.enumerate(&diagrams.unwrap_or_default()).cells);
        }
        sort_by_key(&mut proof.cells, |(cell, _)| cell.number());
        proof.cells.dedup();
        Ok(proof)
    }

    /// The nearest first, going by shared cells.
    fn clues_around(&self, middle: u32, size: usize) -> Vec<u32> {
        let (mut clues, mut done) = (vec![middle], 0);
        while let Some(&clue) = clues.get(done).filter(|_| clues.len() < size) {
            done += 1;
            let unknowns = self.clues[clue as usize].unknowns.iter();
            for next in unknowns.flat_map(|&at| self.unknowns[at as usize].clues.iter()) {
                if !clues.contains(next) {
                    clues.push(*next);
                }
            }
        }
        clues.truncate(size);
        clues
    }

    fn part(&self, clues: &[u32]) -> Self {
        let mut part = Self::new(self.cell_count(), self.unknowns.len() as u32, None);
        for clue in clues.iter().map(|&clue| &self.clues[clue as usize]) {
            let cells = clue.unknowns.iter().map(|&at| self.unknowns[at as usize].cell);
            part.add_clue(clue.cell, clue.need, cells);
        }
        part
    }
}
