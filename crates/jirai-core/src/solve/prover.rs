//! Turning what the rules find into a short proof: one conclusion, and only the steps it needs.

use alloc::vec;
use alloc::vec::Vec;

use super::arguer::{LONGEST_ARGUMENT, length};
use super::finder::Finder;
use super::sketch::Sketch;
use super::support::{Evidence, Given};
use super::{Budget, Meter, Pattern, Rule, SolveError, Step, Stop, System, ascending, is_flagged};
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
    /// Whether the budget ran out before it was certain that some layout fits.
    pub(super) is_unchecked: bool,
}

#[derive(Clone)]
struct Lemma {
    step: Step,
    /// How many lemmas there were when the step was found: it rests on no later one.
    after: u32,
    /// The cell that a search proved, once the step has its sources.
    goal: Option<Cell>,
}

impl<'a> Prover<'a> {
    /// Fails if no layout fits, since anything at all would follow from such clues.
    pub(super) fn new(position: &'a Position, budget: Budget) -> Result<Self, SolveError> {
        let system = System::of(position);
        let check = system.clone().solve(&mut Meter::new(budget));
        let mut prover = Self::of(position, system, budget);
        match check {
            Ok(_) => {}
            // A proof that needs no search is still a proof where searching is too hard.
            Err(Stop::OutOfBudget) => prover.is_unchecked = true,
            Err(stop) => return Err(prover.evidence.explain(stop)),
        }
        Ok(prover)
    }

    /// For a position that some layout is known to fit.
    pub(super) fn trusting(position: &'a Position, budget: Budget) -> Self {
        Self::of(position, System::of(position), budget)
    }

    fn of(position: &'a Position, system: System, budget: Budget) -> Self {
        let evidence = Evidence::new(position, &system, budget);
        let finder = Finder::new(position, system, Meter::new(budget));
        let proved_by = vec![0; position.board().cell_count() as usize];
        Self { position, finder, evidence, lemmas: Vec::new(), proved_by, is_unchecked: false }
    }

    pub(super) fn prove_anything(&mut self) -> Result<Option<Step>, SolveError> {
        let found = self.find()?;
        let any = found.first().cloned();
        let lemma = self.best_safe(found).or_else(|| Some(self.finish(any?)));
        Ok(lemma.and_then(|lemma| self.proof_of(lemma).pop()))
    }

    /// The steps that decide one covered cell; none if it is in doubt.
    pub(super) fn prove_cell(&mut self, cell: Cell) -> Result<Vec<Step>, SolveError> {
        loop {
            let (steps, after) = (self.finder.find_by_clues(), self.lemmas.len() as u32);
            let lemma = |step| Lemma { step, after, goal: None };
            match steps.iter().find(|step| step.safe.contains(&cell) || step.mines.contains(&cell))
            {
                Some(step) => return Ok(self.proof_of(lemma(step.clone()))),
                None if steps.is_empty() => break,
                None => {
                    let for_mines = |step| lemma(Step { safe: Vec::new(), ..step });
                    steps.into_iter().for_each(|step| self.learn(for_mines(step)));
                }
            }
        }
        let (known, after) = (self.mines_before(u32::MAX), self.lemmas.len() as u32);
        for rule in [Rule::Enumeration, Rule::Counting] {
            let given = Given { mines: &known, total: rule == Rule::Counting };
            if let Some(mine) = self.evidence.value(cell, given)? {
                let step = Step::uniform(rule, Vec::new(), vec![cell], mine);
                let last = self.finish(Lemma { step, after, goal: None });
                return Ok(self.proof_of(last));
            }
        }
        Ok(Vec::new())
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
        let lemma =
            |step| Lemma { step: self.whole_pattern(&step).unwrap_or(step), after, goal: None };
        Ok(steps.into_iter().map(lemma).collect())
    }

    /// All of the 1-2-1 or 1-2-2-1 that a step is half of.
    fn whole_pattern(&self, half: &Step) -> Option<Step> {
        let known = |cell: Cell| self.proved_by[cell.index()] != 0;
        let (pattern, further) = self.pattern(half, &known).filter(|found| found.1[0].is_some())?;
        let mut step = Step { pattern: Some(pattern), ..half.clone() };
        step.sources.extend(further.into_iter().flatten());
        let sketch = Sketch::of(self.position, &step, &known)?;
        sketch.argued(&step, &sketch.consequences())
    }

    fn pattern(
        &self,
        step: &Step,
        known: &dyn Fn(Cell) -> bool,
    ) -> Option<(Pattern, [Option<Cell>; 2])> {
        let (Rule::Overlap, &[fuller, emptier]) = (step.rule, &step.sources[..]) else {
            return None;
        };
        Pattern::of(self.position, known, fuller, emptier)
    }

    /// A searched step with a short argument for its goal, and how long that is.
    fn argued(&self, lemma: &Lemma, known: &dyn Fn(Cell) -> bool) -> Option<(Step, usize)> {
        let (goal, sketch) = (lemma.goal?, Sketch::of(self.position, &lemma.step, known)?);
        let lines = sketch.argue(goal)?;
        Some((sketch.argued(&lemma.step, &lines)?, length(&lines)))
    }

    fn learn(&mut self, mut lemma: Lemma) {
        let new = self.finder.learn(&lemma.step.mines, true);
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
            let argued = self.argued(&lemma, &|cell| self.proved_by[cell.index()] != 0);
            let unargued = lemma.goal.map_or(0, |_| LONGEST_ARGUMENT) + lemma.step.sources.len();
            let (safe, words) =
                argued.as_ref().map_or((&lemma.step.safe, unargued), |it| (&it.0.safe, it.1));
            let is_flagged = |cell: &Cell| is_flagged(self.position, *cell);
            let mines_to_tell =
                self.mines_used(&lemma).into_iter().filter(|mine| !is_flagged(mine));
            let reading = words + mines_to_tell.count();
            let rank = (!safe.iter().any(is_flagged), reading, usize::MAX - safe.len());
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
        let Lemma { step: Step { rule, safe, mines, .. }, after, .. } = &lemma;
        if *rule < Rule::Enumeration {
            return lemma;
        }
        let target = safe.first().map_or_else(|| (mines[0], true), |&cell| (cell, false));
        let known = self.mines_before(*after);
        let given = Given { mines: &known, total: *rule == Rule::Counting };
        let (sources, mut proved) = self.evidence.support(target, given);
        proved.extend(mines.iter().map(|&cell| (cell, true)));
        let cells = |wanted: bool| {
            ascending(proved.iter().filter(|it| it.1 == wanted).map(|it| it.0).collect())
        };
        let (safe, mines) = (cells(false), cells(true));
        Lemma { step: Step::new(*rule, sources, safe, mines), goal: Some(target.0), ..lemma }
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
        let mut lemmas = Vec::new();
        let mut next = Some(last);
        while let Some(lemma) = next {
            for mine in self.mines_used(&lemma) {
                needed[self.proved_by[mine.index()] as usize - 1] = true;
            }
            lemmas.push(lemma);
            while needed.pop_if(|needed| !*needed).is_some() {}
            next = needed.pop().map(|_| self.finish(self.lemmas[needed.len()].clone()));
        }
        self.in_turn(lemmas.into_iter().rev())
    }

    /// Each step as it is put to a reader who knows the mines of those before it.
    fn in_turn(&self, lemmas: impl Iterator<Item = Lemma>) -> Vec<Step> {
        let (mut stated, mut steps) =
            (CellSet::new(self.position.board().cell_count()), Vec::new());
        for lemma in lemmas {
            let known = |cell| stated.contains(cell);
            if lemma.goal.is_some_and(known) {
                continue;
            }
            let mut step = self.argued(&lemma, &known).map_or(lemma.step, |argued| argued.0);
            // A longer pattern is named only where it is told whole.
            let short = |found| if found == Pattern::OneOne { found } else { Pattern::OneTwo };
            step.pattern = step.pattern.or_else(|| Some(short(self.pattern(&step, &known)?.0)));
            step.mines.retain(|&mine| stated.insert(mine));
            steps.extend((!step.mines.is_empty() || !step.safe.is_empty()).then_some(step));
        }
        steps
    }
}
