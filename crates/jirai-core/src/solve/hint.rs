use alloc::vec::Vec;

use super::pattern::Pattern;
use super::prover::Prover;
use super::{Budget, Rule, SolveError, Step, ascending, is_flagged};
use crate::{Cell, Position, Tile};

/// Without those that pictures use for something else, or that look like digits.
const LETTERS: &str = "ABCDEGHJKLMNPQRSTUVYZ";
/// A longer list of cells is spoken of as a whole.
const MOST_LETTERS_AT_ONCE: usize = 8;
const MOST_STEPS_LETTERED: usize = 5;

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
    #[cfg_attr(feature = "serde", serde(serialize_with = "serialize_letters"))]
    letters: Vec<(char, Cell)>,
    marked: Vec<Cell>,
    out_of_budget: bool,
}

#[cfg(feature = "serde")]
fn serialize_letters<S: serde::Serializer>(all: &[(char, Cell)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(all.iter().copied())
}

/// A letter for each cell that is named, in the order of the telling, if any step is argued.
fn letters(steps: &[Step], is_news: &dyn Fn(&Cell) -> bool) -> Vec<(char, Cell)> {
    let is_argued =
        |step: &Step| step.told && step.rule >= Rule::Enumeration && !step.argument.is_empty();
    let mut cells: Vec<Cell> = Vec::new();
    let mut name = |some: &[Cell]| {
        for &cell in some.iter().filter(|_| some.len() <= MOST_LETTERS_AT_ONCE) {
            cells.extend((!cells.contains(&cell)).then_some(cell));
        }
    };
    let told = steps.iter().filter(|step| step.told);
    let letters_all = steps.iter().any(is_argued) && told.clone().count() <= MOST_STEPS_LETTERED;
    for step in told {
        if is_argued(step) {
            for inference in &step.argument {
                inference.groups.iter().for_each(|group| name(&group.cells));
                name(&inference.cells);
            }
        } else if letters_all {
            let mut proved = step.mines.clone();
            proved.retain(is_news);
            proved.extend(&step.safe);
            name(&proved);
        }
    }
    LETTERS.chars().zip(cells).collect()
}

impl Hint {
    /// The cell that was `asked` about is told of even if it has its flag.
    pub(super) fn new(
        position: &Position,
        mut steps: Vec<Step>,
        asked: Option<Cell>,
        out_of_budget: bool,
    ) -> Self {
        let is_news = |&cell: &Cell| !is_flagged(position, cell) || asked == Some(cell);
        let [mut safe, mut mines, mut sources, mut marked] = [const { Vec::new() }; 4];
        for step in &mut steps {
            step.told = !step.safe.is_empty() || step.mines.iter().any(is_news);
            safe.extend(&step.safe);
            mines.extend(&step.mines);
            sources.extend(&step.sources);
            if step.told {
                marked.extend(&step.sources);
            }
        }
        let (safe, mines, sources) = (ascending(safe), ascending(mines), ascending(sources));
        let wrong_flags = safe.iter().copied().filter(|&cell| is_flagged(position, cell)).collect();
        let rule = steps.iter().map(Step::rule).fold(Rule::Count, Rule::max);
        let pattern =
            steps.iter().filter_map(Step::pattern).max_by_key(|&it| (it.name().len(), it as u8));
        let letters = letters(&steps, &is_news);
        marked.extend(&safe);
        marked.extend(mines.iter().copied().filter(is_news));
        marked.extend(letters.iter().map(|it| it.1));
        let marked = ascending(marked);
        Self {
            rule,
            safe,
            mines,
            sources,
            wrong_flags,
            steps,
            pattern,
            letters,
            marked,
            out_of_budget,
        }
    }

    /// The strongest rule among the steps. The rules below it cannot prove as much.
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// The cells that are safe, ascending. In [`Position::hint`] it is empty only if no cell can be
    /// proved safe.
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

    /// The letters by which the words and the picture name cells. Only a hint with an
    /// [argument](Step::argument) for a search has any.
    pub fn letters(&self) -> &[(char, Cell)] {
        &self.letters
    }

    /// The cells that a picture marks, ascending. Flags that are proved right are left out, with
    /// the clues that only prove that.
    pub fn marked(&self) -> &[Cell] {
        &self.marked
    }

    /// Whether the budget ran out while checking that some layout fits all the clues. The proof
    /// holds if one does.
    pub const fn is_out_of_budget(&self) -> bool {
        self.out_of_budget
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
        let mut prover = Prover::new(self, budget)?;
        let steps = prover.prove_safe()?;
        Ok((!steps.is_empty()).then(|| Hint::new(self, steps, None, prover.is_unchecked)))
    }

    /// Why one covered cell is safe, or a mine; `None` if it is in doubt.
    ///
    /// # Errors
    /// As [`hint`](Self::hint), and [`SolveError::NotCovered`] for any other cell.
    pub fn hint_for(&self, cell: Cell) -> Result<Option<Hint>, SolveError> {
        self.hint_for_within(cell, Budget::DEFAULT)
    }

    /// [`hint_for`](Self::hint_for) with a budget of your own.
    ///
    /// # Errors
    /// As [`hint_for`](Self::hint_for).
    pub fn hint_for_within(&self, cell: Cell, budget: Budget) -> Result<Option<Hint>, SolveError> {
        self.tile(cell).filter(|tile| tile.is_covered()).ok_or(SolveError::NotCovered { cell })?;
        let mut prover = Prover::new(self, budget)?;
        let steps = prover.prove_cell(cell)?;
        Ok((!steps.is_empty()).then(|| Hint::new(self, steps, Some(cell), prover.is_unchecked)))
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
        Prover::new(&position, budget)?.prove_anything()
    }
}
