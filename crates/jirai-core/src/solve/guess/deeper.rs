//! Looking further ahead, in rounds that follow fewer and fewer guesses down longer lines.

use alloc::vec::Vec;

use super::choice::{Options, options};
use super::knowledge::Knowledge;
use super::outlook::{Outlook, rank};
use super::style::{Round, Style};
use crate::solve::{Budget, Meter, Stop};

/// One round, with the style and the budget of the moves along its lines.
pub(super) struct Follower<'a> {
    pub(super) round: Round,
    pub(super) style: Style<'a>,
    pub(super) budget: Budget,
    pub(super) meter: &'a mut Meter,
}

impl Follower<'_> {
    /// Keeps the finalists, and ranks them anew if the budget allows.
    pub(super) fn deepen(&mut self, outlooks: &mut Vec<Outlook>, knowledge: &Knowledge) {
        let lowest = outlooks.first().map_or(0.0, |best| best.win() * self.round.share);
        outlooks.retain(|outlook| outlook.win() >= lowest);
        // Guesses with the very same outlook are nearly always mirror images.
        outlooks.dedup_by(|one, other| (one.win() / other.win() - 1.0).abs() < 2e-6);
        outlooks.truncate(self.round.finalists);
        let follow = |outlook: &Outlook| self.follow(outlook.clone(), knowledge, 1.0);
        if outlooks.len() > 1
            && let Ok(deeper) = outlooks.iter().map(follow).collect()
        {
            *outlooks = deeper;
            rank(outlooks);
        }
    }

    /// Judges the likelier sequels by the best move in each. `reach` is the line's chance so far.
    fn follow(
        &mut self,
        mut outlook: Outlook,
        knowledge: &Knowledge,
        reach: f64,
    ) -> Result<Outlook, Stop> {
        for sequel in &mut outlook.sequels {
            let reach = reach * sequel.chance;
            if reach >= self.round.likely && sequel.safe < self.round.plenty {
                self.meter.spend(knowledge.board().cell_count() as usize)?;
                let mut next = knowledge.clone();
                next.open(outlook.cell, sequel.mines + knowledge.mines_around(outlook.cell));
                sequel.win = self.win(next, reach * self.round.fading)?;
            }
        }
        Ok(outlook)
    }

    fn win(&mut self, mut knowledge: Knowledge, reach: f64) -> Result<f64, Stop> {
        let frontier = knowledge.prove_all(self.meter)?;
        if knowledge.doubtful_count() == 0 {
            return Ok(1.0);
        }
        match options(&knowledge, &frontier, &self.style, self.budget, self.meter)? {
            Options::Searched(_, win) => Ok(win),
            Options::Open(_, outlooks) => {
                let best = outlooks.into_iter().next().ok_or(Stop::OutOfBudget)?;
                Ok(self.follow(best, &knowledge, reach)?.win())
            }
        }
    }
}
