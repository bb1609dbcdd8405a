//! Splitting the unknown cells into groups, each in an order that keeps few clues half done.

use alloc::vec;
use alloc::vec::Vec;

use super::{Meter, Stop, System};

impl System {
    /// The groups of unsettled cells, smallest first.
    pub(super) fn groups(&self, meter: &mut Meter) -> Result<Vec<Vec<u32>>, Stop> {
        let mut walk = Walk {
            system: self,
            reached: vec![false; self.clues.len()],
            placed: vec![false; self.unknowns.len()],
            left: self.clues.iter().map(|clue| clue.unknowns.len() as u8).collect(),
            clues: Vec::new(),
        };
        let mut groups = Vec::new();
        for clue in 0..self.clues.len() {
            if walk.left[clue] > 0 {
                let end = walk.farthest_from(clue as u32);
                groups.push(walk.order_from(end, meter)?);
            }
        }
        super::sort_by_key(&mut groups, |group| group.len() as u32);
        Ok(groups)
    }
}

struct Walk<'a> {
    system: &'a System,
    reached: Vec<bool>,
    placed: Vec<bool>,
    /// By clue: how many of its cells are not placed.
    left: Vec<u8>,
    clues: Vec<u32>,
}

impl Walk<'_> {
    /// One end of a group: starting in the middle would keep two fronts open.
    fn farthest_from(&mut self, start: u32) -> u32 {
        self.clues.clear();
        self.clues.push(start);
        self.reached[start as usize] = true;
        let mut done = 0;
        while let Some(&clue) = self.clues.get(done) {
            done += 1;
            for &unknown in self.system.clues[clue as usize].unknowns.iter() {
                for &next in self.system.unknowns[unknown as usize].clues.iter() {
                    if !core::mem::replace(&mut self.reached[next as usize], true) {
                        self.clues.push(next);
                    }
                }
            }
        }
        self.clues[done - 1]
    }

    /// Always goes on with the half-done clue that is nearest to done, the oldest among equals.
    fn order_from(&mut self, start: u32, meter: &mut Meter) -> Result<Vec<u32>, Stop> {
        let mut order = Vec::with_capacity(2 * self.clues.len());
        self.clues.clear();
        let mut next = Some(start);
        while let Some(clue) = next {
            let mut cells = self.system.clues[clue as usize].unknowns.iter().copied();
            if let Some(unknown) = cells.find(|&unknown| !self.placed[unknown as usize]) {
                self.place(unknown);
                order.push(unknown);
            }
            meter.spend(self.clues.len())?;
            self.clues.retain(|&clue| self.left[clue as usize] > 0);
            next = self.clues.iter().copied().min_by_key(|&clue| self.left[clue as usize]);
        }
        Ok(order)
    }

    fn place(&mut self, unknown: u32) {
        self.placed[unknown as usize] = true;
        for &clue in self.system.unknowns[unknown as usize].clues.iter() {
            let left = &mut self.left[clue as usize];
            if usize::from(*left) == self.system.clues[clue as usize].unknowns.len() {
                self.clues.push(clue);
            }
            *left -= 1;
        }
    }
}
