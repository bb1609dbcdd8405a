//! Looking one move ahead: what a guess leaves the player with, for each clue that it may show.

use alloc::vec::Vec;
use core::array;

use super::census::Census;
use super::features::{Feature, Features};
use super::knowledge::{Knowledge, Known};
use super::per_clue::{CLUES, CLUES_AT_ONCE};
use super::swaps::{self, Swap};
use super::weights::ONE_MOVE;
use crate::Cell;
use crate::solve::system::Few;
use crate::solve::{Meter, Stop, sort_by_key};

/// Once the clues that are left are this unlikely together, they are passed over.
const UNLIKELY: f64 = 0.02;
/// So many safe cells are as good as any more.
const PLENTY: usize = 5;
/// The budget that looking over one cell takes.
const CELL_COST: usize = 2;

#[derive(Clone)]
pub(super) struct Outlook {
    pub(super) cell: Cell,
    pub(super) safety: f64,
    /// By mines among its doubtful neighbours: the chance of that, if it is safe.
    pub(super) clues: [f64; CLUES],
    pub(super) features: Features,
    /// The logarithm of the chance to win, up to a constant of the position.
    pub(super) score: f64,
}

pub(super) struct Lookout<'a, 'b> {
    knowledge: &'a Knowledge,
    census: &'a mut Census<'b>,
    swaps: &'a [Swap],
    weights: Features,
    /// By unknown: its doubtful neighbours.
    around: Vec<Few>,
    doubt: f64,
}

/// Puts the best first. Scores that differ only by rounding keep their order.
pub(super) fn rank(outlooks: &mut Vec<Outlook>) {
    sort_by_key(outlooks, |outlook| ((4.0 - outlook.score) * 1e8) as u32);
}

/// 0 with a whole large field to go, and 1 at the end.
pub(super) fn lateness(knowledge: &Knowledge) -> f64 {
    60.0 / (60.0 + f64::from(knowledge.doubtful_count()))
}

impl<'a, 'b> Lookout<'a, 'b> {
    pub(super) fn new(
        knowledge: &'a Knowledge,
        census: &'a mut Census<'b>,
        swaps: &'a [Swap],
    ) -> Self {
        let cells = census.system.unknowns.iter().map(|unknown| unknown.cell);
        let around = cells.clone().map(|cell| knowledge.doubtful_around(cell)).collect();
        let doubt = cells.map(|cell| census.risk(cell)).map(|risk| risk * (1.0 - risk)).sum();
        Self {
            knowledge,
            census,
            swaps,
            weights: Features::weights(&ONE_MOVE, lateness(knowledge)),
            around,
            doubt,
        }
    }

    /// The outlooks of as many of the cells as the budget allows, best first.
    pub(super) fn look_at(&mut self, cells: &[Cell], meter: &mut Meter) -> Vec<Outlook> {
        let looked = cells.iter().map_while(|&cell| self.look(cell, meter).ok());
        let mut outlooks = looked.filter(|outlook| outlook.score.is_finite()).collect();
        rank(&mut outlooks);
        outlooks
    }

    /// The cell is doubtful, or proved safe and still covered.
    fn look(&mut self, cell: Cell, meter: &mut Meter) -> Result<Outlook, Stop> {
        let watched = self.knowledge.doubtful_around(cell);
        let given = [(cell, false)];
        let is_doubtful = self.knowledge.known(cell) == Known::Nothing;
        let joint = self.census.ask(&given[..is_doubtful.into()], &watched, meter)?;
        let safety: f64 = joint.iter().sum();
        let clues = joint.map(|chance| chance / safety);
        let mut order: [usize; CLUES] = array::from_fn(|clue| clue);
        order.sort_unstable_by_key(|&clue| (!clues[clue].to_bits(), clue));

        let (mut features, mut covered) = (Features::default(), 0.0);
        for some in order.chunks(CLUES_AT_ONCE) {
            if covered > 1.0 - UNLIKELY {
                break;
            }
            self.census.follow(array::from_fn(|slot| some[slot % some.len()]), meter)?;
            meter.spend_each(self.around.len(), CLUES_AT_ONCE * CELL_COST)?;
            for (slot, &clue) in some.iter().enumerate().filter(|&(_, &clue)| clues[clue] > 0.0) {
                Sequel { lookout: self, opened: cell, watched: &watched, slot }
                    .measure(clues[clue], &mut features);
                features[Feature::Surprise] -= clues[clue] * libm::log(clues[clue]);
                covered += clues[clue];
            }
        }
        features.0.iter_mut().for_each(|measure| *measure /= covered);

        let system = self.census.system;
        let relief = swaps::relief(self.swaps, cell);
        let unclued = watched.iter().filter(|&&next| !system.holds(Cell::new(next))).count();
        features[Feature::Risk] = 1.0 - safety;
        features[Feature::Relief] = relief.inside / safety;
        features[Feature::WitnessRelief] = relief.as_witness / safety;
        features[Feature::Dead] = f64::from(u8::from(clues[order[1]] == 0.0));
        features[Feature::Interior] = f64::from(u8::from(is_doubtful && !system.holds(cell)));
        features[Feature::Unclued] = unclued as f64 / 8.0;
        features[Feature::Neighbours] = watched.len() as f64 / 8.0;
        let score = libm::log(safety) + features.worth(&self.weights);
        Ok(Outlook { cell, safety, clues, features, score })
    }
}

/// The position after one cell has shown one clue.
struct Sequel<'a, 'b> {
    lookout: &'a Lookout<'a, 'b>,
    opened: Cell,
    watched: &'a [u32],
    slot: usize,
}

/// What a look over a sequel's cells finds.
struct Survey {
    safe: usize,
    mines: usize,
    no_zero: f64,
    leads_inward: bool,
    /// The two safest living cells that are not proved: their risks, and the first one's `no_zero`.
    risks: [f64; 2],
    next_no_zero: f64,
    doubt: f64,
}

impl Sequel<'_, '_> {
    #[inline]
    fn risk(&self, cell: u32) -> f64 {
        let Census { system, after, .. } = &*self.lookout.census;
        match system.index_of(Cell::new(cell)) {
            Some(unknown) => after.frontier[unknown as usize].0[self.slot],
            None if cell == self.opened.number() => 0.0,
            None if self.watched.contains(&cell) => after.near.0[self.slot],
            None => after.far.0[self.slot],
        }
    }

    fn is_doubtful(&self, cell: u32) -> bool {
        let risk = self.risk(cell);
        risk > 0.0 && risk < 1.0
    }

    /// If a cell is living: the chance that its doubtful neighbours are all safe, and whether one
    /// is in the interior. It is dead if there is none, or if some clue counts just the same ones.
    fn prospects(&self, cell: Cell) -> Option<(f64, bool)> {
        let system = self.lookout.census.system;
        let unknown = system.index_of(cell).map(|unknown| unknown as usize);
        let around = unknown.map_or_else(
            || self.lookout.knowledge.doubtful_around(cell),
            |unknown| self.lookout.around[unknown],
        );
        let (mut doubtful, mut zero, mut inward) = (Few::default(), 1.0, false);
        for &next in around.iter() {
            let risk = self.risk(next);
            if risk > 0.0 && risk < 1.0 {
                doubtful.push(next);
                zero *= 1.0 - risk;
                inward |= !system.holds(Cell::new(next)) && !self.watched.contains(&next);
            }
        }
        if inward {
            return Some((zero, true));
        }
        let counts_the_same = |cells: &mut dyn Iterator<Item = u32>| {
            let others = cells.filter(|&other| other != cell.number() && self.is_doubtful(other));
            others.eq(doubtful.iter().copied())
        };
        let clues = unknown.map(|unknown| system.unknowns[unknown].clues).unwrap_or_default();
        let is_dead = doubtful.is_empty()
            || counts_the_same(&mut self.watched.iter().copied())
            || clues.iter().any(|&clue| {
                let cells = system.clues[clue as usize].unknowns.iter();
                counts_the_same(&mut cells.map(|&at| system.unknowns[at as usize].cell.number()))
            });
        (!is_dead).then_some((zero, false))
    }

    #[inline]
    fn note(&self, survey: &mut Survey, cell: Cell, risk: f64) {
        survey.doubt += risk * (1.0 - risk);
        survey.mines += usize::from(risk == 1.0);
        if risk >= survey.risks[1] || survey.safe >= PLENTY || cell == self.opened {
            return;
        }
        let Some((zero, inward)) = self.prospects(cell) else { return };
        if risk == 0.0 {
            survey.safe += 1;
            survey.no_zero *= 1.0 - zero;
            survey.leads_inward |= inward;
        } else {
            survey.rank(risk, zero);
        }
    }

    fn survey(&self) -> Survey {
        let Census { system, after, .. } = &*self.lookout.census;
        let mut survey = Survey {
            safe: 0,
            mines: 0,
            no_zero: 1.0,
            leads_inward: false,
            risks: [0.5; 2],
            next_no_zero: 1.0,
            doubt: -self.lookout.doubt,
        };
        let near = self.watched.iter().copied().map(Cell::new).filter(|&cell| !system.holds(cell));
        let opened_inside = self.lookout.knowledge.known(self.opened) == Known::Nothing
            && !system.holds(self.opened);
        let far = system.interior as usize - near.clone().count() - usize::from(opened_inside);
        let far_risk = after.far.0[self.slot];
        if far > 0 && far_risk == 0.0 {
            survey.safe = far;
        } else {
            (0..far.min(2))
                .for_each(|_| survey.rank(far_risk, [1.0 - far_risk; 4].iter().product()));
        }
        for cell in self.lookout.knowledge.safe_cells() {
            self.note(&mut survey, cell, 0.0);
        }
        near.for_each(|cell| self.note(&mut survey, cell, after.near.0[self.slot]));
        for (unknown, risk) in system.unknowns.iter().zip(&after.frontier) {
            self.note(&mut survey, unknown.cell, risk.0[self.slot]);
        }
        survey
    }

    /// Adds its features, weighed by its chance.
    fn measure(&self, chance: f64, features: &mut Features) {
        let survey = self.survey();
        let mut add = |name, measure: f64| features[name] += chance * measure;
        add(Feature::Mines, survey.mines.min(3) as f64);
        add(Feature::Doubt, survey.doubt);
        let [risk, second_risk] = survey.risks;
        match survey.safe {
            0 => {
                add(Feature::Stuck, 1.0);
                add(Feature::StuckRisk, risk);
                add(Feature::StuckSecondRisk, second_risk);
                return add(Feature::StuckNoZero, survey.next_no_zero);
            }
            1 => {
                add(Feature::OneSafe, 1.0);
                add(Feature::OneSafeRisk, risk);
            }
            2 => {
                add(Feature::TwoSafe, 1.0);
                add(Feature::TwoSafeRisk, risk);
            }
            PLENTY.. => return,
            _ => add(Feature::FewSafe, 1.0),
        }
        add(Feature::NoZero, survey.no_zero);
        add(Feature::Enclosed, f64::from(u8::from(!survey.leads_inward)));
    }
}

impl Survey {
    fn rank(&mut self, risk: f64, zero: f64) {
        if risk < self.risks[0] {
            (self.risks, self.next_no_zero) = ([risk, self.risks[0]], 1.0 - zero);
        } else {
            self.risks[1] = self.risks[1].min(risk);
        }
    }
}
