use alloc::vec::Vec;

use super::pattern::Pattern;
use super::prover::Prover;
use super::{Budget, Rule, SolveError, Step, is_flagged, sort_by_key};
use crate::{Cell, Position, Tile};

/// Cells that are certain, with a proof that a player can follow from the open clues alone.
///
/// Which hint a position gets is not part of the stable interface.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
pub struct Hint {
    rule: Rule,
    safe: Vec<Cell>,
    mines: Vec<Cell>,
    sources: Vec<Cell>,
    wrong_flags: Vec<Cell>,
    steps: Vec<Step>,
    pattern: Option<Pattern>,
}

impl Hint {
    fn new(position: &Position, mut steps: Vec<Step>) -> Self {
        name_patterns(position, &mut steps);
        let gather = |cells: fn(&Step) -> &[Cell]| {
            let mut all: Vec<Cell> = steps.iter().flat_map(cells).copied().collect();
            sort_by_key(&mut all, |cell| cell.number());
            all.dedup();
            all
        };
        let (safe, mines, sources) =
            (gather(Step::safe), gather(Step::mines), gather(Step::sources));
        let flagged = |&cell: &Cell| is_flagged(position, cell);
        let wrong_flags = safe.iter().copied().filter(flagged).collect();
        let rule = steps.iter().map(Step::rule).fold(Rule::Count, Rule::max);
        let pattern =
            steps.iter().filter_map(Step::pattern).max_by_key(|&it| (it.name().len(), it as u8));
        Self { rule, safe, mines, sources, wrong_flags, steps, pattern }
    }

    /// The strongest rule among the steps. The rules below it cannot prove as much.
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// The cells that are safe, ascending. It is empty only if no cell can be proved safe.
    pub fn safe(&self) -> &[Cell] {
        &self.safe
    }

    /// The mines that the steps prove, ascending: those needed on the way, and any of the last.
    pub fn mines(&self) -> &[Cell] {
        &self.mines
    }

    /// The open cells whose clues the steps rest on, ascending.
    pub fn sources(&self) -> &[Cell] {
        &self.sources
    }

    /// The safe cells that the player has flagged, ascending.
    pub fn wrong_flags(&self) -> &[Cell] {
        &self.wrong_flags
    }

    /// The largest pattern among the steps.
    pub const fn pattern(&self) -> Option<Pattern> {
        self.pattern
    }

    /// The proof, in order. The last step is the conclusion; each one before it proves mines that
    /// a later one needs. There is at least one.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

fn name_patterns(position: &Position, steps: &mut [Step]) {
    if steps.iter().all(|step| step.rule != Rule::Overlap) {
        return;
    }
    let mut position = position.clone();
    for step in steps {
        if let (Rule::Overlap, &[fuller, emptier]) = (step.rule, &step.sources[..]) {
            step.pattern = Pattern::of(&position, fuller, emptier);
        }
        step.mines.iter().for_each(|&mine| position.put(mine, Tile::Mine));
    }
}

impl Position {
    /// Safe cells by the weakest rules that prove any; failing that, mines; failing that, `None`.
    ///
    /// Flags prove nothing. They only steer the choice among equally weak proofs, towards a flag
    /// that is wrong or a mine that has none. Without a total, the rules that need one are left out.
    ///
    /// # Errors
    /// [`SolveError`] if no layout fits the position, or [`Budget::DEFAULT`] runs out before
    /// anything is proved safe.
    pub fn hint(&self) -> Result<Option<Hint>, SolveError> {
        self.hint_within(Budget::DEFAULT)
    }

    /// [`hint`](Self::hint) with a budget of your own.
    ///
    /// # Errors
    /// As [`hint`](Self::hint).
    pub fn hint_within(&self, budget: Budget) -> Result<Option<Hint>, SolveError> {
        let steps = Prover::new(self, budget)?.prove_safe()?;
        Ok((!steps.is_empty()).then(|| Hint::new(self, steps)))
    }

    /// One use of the weakest rule that proves anything new, with `known_mines` taken on trust.
    ///
    /// # Errors
    /// As [`hint`](Self::hint), and [`SolveError::NotCovered`] for a mine that cannot be one.
    pub fn deduce(&self, known_mines: &[Cell]) -> Result<Option<Step>, SolveError> {
        self.deduce_within(known_mines, Budget::DEFAULT)
    }

    /// [`deduce`](Self::deduce) with a budget of your own.
    ///
    /// # Errors
    /// As [`deduce`](Self::deduce).
    pub fn deduce_within(
        &self,
        known_mines: &[Cell],
        budget: Budget,
    ) -> Result<Option<Step>, SolveError> {
        let mut position = self.clone();
        for &cell in known_mines {
            match position.tile(cell) {
                Some(Tile::Open(_)) | None => return Err(SolveError::NotCovered { cell }),
                Some(_) => position.put(cell, Tile::Mine),
            }
        }
        let mut step = Prover::new(&position, budget)?.prove_anything()?;
        name_patterns(&position, step.as_mut_slice());
        Ok(step)
    }
}
