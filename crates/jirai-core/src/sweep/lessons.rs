//! What a search has learned from its dead ends: sets of claims that cannot all hold.
//!
//! A lesson is looked at only when one of its first two claims comes to hold (Moskewicz and others, 2001).

use alloc::vec::Vec;
use core::mem;

use super::Sweep;
use super::supposition::{Cause, Claim, Supposition};

#[derive(Default)]
pub(super) struct Lessons {
    claims: Vec<Claim>,
    /// Where each lesson starts and ends in `claims`.
    spans: Vec<(usize, usize)>,
    /// By claim: the lessons that have it among their first two.
    watchers: Vec<Vec<u32>>,
}

impl Lessons {
    pub(super) fn restart(&mut self, cell_count: usize) {
        self.watchers.resize(2 * cell_count, Vec::new());
        self.claims.drain(..).for_each(|claim| self.watchers[claim.index()].clear());
        self.spans.clear();
    }

    pub(super) fn claims(&self, lesson: u32) -> &[Claim] {
        let (start, end) = self.spans[lesson as usize];
        &self.claims[start..end]
    }

    /// The first two claims must be those that are taken back first.
    pub(super) fn add(&mut self, claims: &[Claim]) -> Cause {
        let lesson = self.spans.len() as u32;
        self.spans.push((self.claims.len(), self.claims.len() + claims.len()));
        self.claims.extend_from_slice(claims);
        if let [first, second, ..] = claims {
            [first, second].iter().for_each(|claim| self.watchers[claim.index()].push(lesson));
        }
        Cause::Lesson(lesson)
    }

    /// Denies the last claim of each lesson whose others hold now that `new` does, and gives one
    /// whose claims all hold. `work` counts the lessons that were looked at.
    pub(super) fn apply(
        &mut self,
        sweep: &Sweep,
        supposed: &mut Supposition,
        new: Claim,
        work: &mut usize,
    ) -> Option<Cause> {
        if self.watchers[new.index()].is_empty() {
            return None;
        }
        let (mut watchers, mut clash) = (mem::take(&mut self.watchers[new.index()]), None);
        *work += watchers.len();
        watchers.retain(|&lesson| {
            let (start, end) = self.spans[lesson as usize];
            let claims = &mut self.claims[start..end];
            if claims[0] == new {
                claims.swap(0, 1);
            }
            if clash.is_some() || supposed.holds(claims[0].denied()) {
                return true;
            }
            if let Some(place) = claims[2..].iter().position(|&claim| !supposed.holds(claim)) {
                claims.swap(1, 2 + place);
                self.watchers[claims[1].index()].push(lesson);
                return false;
            }
            if supposed.holds(claims[0]) {
                clash = Some(Cause::Lesson(lesson));
            } else {
                supposed.add(sweep, claims[0].denied(), Cause::Lesson(lesson));
            }
            true
        });
        self.watchers[new.index()] = watchers;
        clash
    }
}
