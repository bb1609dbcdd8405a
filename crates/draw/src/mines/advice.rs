use jirai_core::{Cell, Hint, Odds};

use super::Role;

/// The parts of a [`Hint`] that a picture shows, for one that was found elsewhere. Lists ascend.
// It is for the browser, whose hints come from a second module.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Marks<'a> {
    /// As [`Hint::marked`].
    pub marked: &'a [Cell],
    /// As [`Hint::safe`].
    pub safe: &'a [Cell],
    /// As [`Hint::mines`].
    pub mines: &'a [Cell],
    /// As [`Hint::sources`].
    pub sources: &'a [Cell],
    /// As [`Hint::letters`].
    pub letters: &'a [(char, Cell)],
}

impl<'a> From<&'a Hint> for Marks<'a> {
    fn from(hint: &'a Hint) -> Self {
        let (safe, mines, sources) = (hint.safe(), hint.mines(), hint.sources());
        Self { marked: hint.marked(), safe, mines, sources, letters: hint.letters() }
    }
}

/// The hint, the best guess and the odds that are laid over a picture.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Advice<'a> {
    pub(super) hint: Option<Marks<'a>>,
    pub(super) best: Option<Cell>,
    pub(super) odds: Option<&'a Odds>,
}

impl Advice<'_> {
    pub(super) fn role(&self, cell: Cell) -> Option<Role> {
        if self.best == Some(cell) {
            return Some(Role::Best);
        }
        let hint = self.hint.filter(|hint| hint.marked.binary_search(&cell).is_ok())?;
        let parts = [(hint.safe, Role::Safe), (hint.mines, Role::Mine), (hint.sources, Role::Clue)];
        let part = parts.iter().find(|(cells, _)| cells.binary_search(&cell).is_ok());
        Some(part.map_or(Role::Named, |&(_, role)| role))
    }

    pub(super) fn letter(&self, cell: Cell) -> Option<char> {
        self.hint?.letters.iter().find(|named| named.1 == cell).map(|named| named.0)
    }

    pub(super) fn chance(&self, cell: Cell) -> Option<f64> {
        self.odds?.chance(cell)
    }
}
