//! Turning what the rules find into a short proof: one conclusion, and only the steps it needs.

use alloc::vec;
use alloc::vec::Vec;

use super::finder::Finder;
use super::support::{Evidence, Given};
use super::{Budget, Meter, Rule, SolveError, Step, Stop, System, is_flagged, sort_by_key};
use crate::field::CellSet;
use crate::{Cell, Position};

pub(super) struct Prover<'a> {
    position: &'a Position,
    finder: Finder<'a>,
    evidence: Evidence<'a>,
    /// The steps that proved mines, in order.
    lemmas: Vec<Lemma>,
    /// By cell number: 1 more than the index of the lemma that proved it a mine, or 0.
    proved_by: Vec<u32>,
}

#[derive(Clone)]
struct Lemma {
    step: Step,
    /// How many lemmas there were when the step was found: it rests on no later one.
    after: u32,
}

impl<'a> Prover<'a> {
    /// Fails if no layout fits, since anything at all would follow from such clues.
    pub(super) fn new(position: &'a Position, budget: Budget) -> Result<Self, SolveError> {
        let system = System::of(position);
        let mut evidence = Evidence::new(position, &system, budget);
        match system.clone().solve(&mut Meter::new(budget)) {
            // A proof that needs no search is still a proof where searching is too hard.
            Ok(_) | Err(Stop::OutOfBudget) => {}
            Err(stop) => return Err(evidence.explain(stop)),
        }
        let finder = Finder::new(position, system, Meter::new(budget));
        let proved_by = vec![0; position.board().cell_count() as usize];
        Ok(Self { position, finder, evidence, lemmas: Vec::new(), proved_by })
    }

    pub(super) fn prove_anything(&mut self) -> Result<Option<Step>, SolveError> {
        let found = self.find()?;
        let any = found.first().cloned();
        Ok(self.best_safe(found).or_else(|| Some(self.finish(any?))).map(|lemma| lemma.step))
    }

    /// The steps of a hint; none if nothing can be proved.
    pub(super) fn prove_safe(&mut self) -> Result<Vec<Step>, SolveError> {
        loop {
            let found = self.find()?;
            if found.is_empty() {
                return Ok(self.best_mine().map_or(Vec::new(), |last| self.proof_of(last)));
            }
            if found.iter().any(|lemma| !lemma.step.safe.is_empty()) {
                return Ok(self.best_safe(found).map_or(Vec::new(), |last| self.proof_of(last)));
            }
            found.into_iter().for_each(|lemma| self.learn(lemma));
        }
    }

    fn find(&mut self) -> Result<Vec<Lemma>, SolveError> {
        let steps = self.finder.find().map_err(|stop| self.evidence.explain(stop))?;
        let after = self.lemmas.len() as u32;
        Ok(steps.into_iter().map(|step| Lemma { step, after }).collect())
    }

    fn learn(&mut self, mut lemma: Lemma) {
        let new = self.finder.learn(&lemma.step.mines);
        if new.is_empty() {
            return;
        }
        for mine in &new {
            self.proved_by[mine.index()] = self.lemmas.len() as u32 + 1;
        }
        if lemma.step.rule == Rule::Count {
            // A clue that needs all its covered neighbours does so whatever else is known.
            let covered = |&cell: &Cell| self.proved_by[cell.index()] != 0;
            let neighbours = self.position.board().neighbours(lemma.step.sources[0]);
            (lemma.step.mines, lemma.after) = (neighbours.filter(covered).collect(), 0);
        }
        self.lemmas.push(lemma);
    }

    /// Of the steps that prove a safe cell: one that shows a wrong flag, then the one with the
    /// least to read, then the one that opens most.
    fn best_safe(&mut self, found: Vec<Lemma>) -> Option<Lemma> {
        let mut best = None;
        for lemma in found.into_iter().filter(|lemma| !lemma.step.safe.is_empty()) {
            let lemma = self.finish(lemma);
            let Step { safe, sources, .. } = &lemma.step;
            let shows_flag = safe.iter().any(|&cell| is_flagged(self.position, cell));
            let reading = sources.len() + self.mines_used(&lemma).len();
            let rank = (!shows_flag, reading, usize::MAX - safe.len());
            if best.as_ref().is_none_or(|(best, _)| rank < *best) {
                best = Some((rank, lemma));
            }
        }
        best.map(|(_, lemma)| lemma)
    }

    /// The first step that proved a mine without a flag, or else the very first.
    fn best_mine(&mut self) -> Option<Lemma> {
        let unflagged = |&cell: &Cell| !is_flagged(self.position, cell);
        let useful = self.lemmas.iter().find(|lemma| lemma.step.mines.iter().any(unflagged));
        Some(self.finish(useful.or(self.lemmas.first())?.clone()))
    }

    /// Finds the sources of a step that a search proved, and all else that they prove.
    fn finish(&mut self, lemma: Lemma) -> Lemma {
        let Lemma { step: Step { rule, safe, mines, .. }, after } = &lemma;
        if *rule < Rule::Enumeration {
            return lemma;
        }
        let target = safe.first().map_or_else(|| (mines[0], true), |&cell| (cell, false));
        let known = self.mines_before(*after);
        let given = Given { mines: &known, total: *rule == Rule::Counting };
        let (sources, mut proved) = self.evidence.support(target, given);
        proved.extend(mines.iter().map(|&cell| (cell, true)));
        let cells = |wanted: bool| {
            let mut cells: Vec<Cell> =
                proved.iter().filter(|proved| proved.1 == wanted).map(|proved| proved.0).collect();
            sort_by_key(&mut cells, |cell| cell.number());
            cells.dedup();
            cells
        };
        let (safe, mines) = (cells(false), cells(true));
        Lemma { step: Step { rule: *rule, sources, safe, mines, pattern: None }, ..lemma }
    }

    /// The mines that the first `count` lemmas proved, ascending.
    pub(super) fn mines_before(&self, count: u32) -> Vec<Cell> {
        let cells = self.position.board().cells();
        cells.filter(|cell| (1..=count).contains(&self.proved_by[cell.index()])).collect()
    }

    /// The proved mines that a step takes off its clues or the total.
    fn mines_used(&self, lemma: &Lemma) -> Vec<Cell> {
        if matches!(lemma.step.rule, Rule::Total | Rule::Counting) {
            return self.mines_before(lemma.after);
        }
        let board = self.position.board();
        let near = lemma.step.sources.iter().flat_map(|&clue| board.neighbours(clue));
        near.filter(|cell| (1..=lemma.after).contains(&self.proved_by[cell.index()])).collect()
    }

    /// The lemmas that `last` needs, and then itself.
    fn proof_of(&mut self, last: Lemma) -> Vec<Step> {
        let mut needed = vec![false; last.after as usize];
        let mut steps = Vec::new();
        let mut next = Some(last);
        while let Some(lemma) = next {
            for mine in self.mines_used(&lemma) {
                needed[self.proved_by[mine.index()] as usize - 1] = true;
            }
            steps.push(lemma.step);
            while needed.pop_if(|needed| !*needed).is_some() {}
            next = needed.pop().map(|_| self.finish(self.lemmas[needed.len()].clone()));
        }
        steps.reverse();

        let mut stated = CellSet::new(self.position.board().cell_count());
        steps.retain_mut(|step| {
            step.mines.retain(|&mine| stated.insert(mine));
            !(step.mines.is_empty() && step.safe.is_empty())
        });
        steps
    }
}
