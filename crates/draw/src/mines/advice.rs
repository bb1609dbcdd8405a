use std::collections::BTreeMap;

use jirai_core::{Cell, Hint, Odds};

/// A cell's part in a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Proved safe.
    Safe,
    /// Proved a mine, at the end or on the way.
    Mine,
    /// A clue that the proof rests on.
    Clue,
}

/// The hint and the odds that are laid over a picture.
#[derive(Clone, Debug, Default)]
pub(super) struct Advice<'a> {
    roles: BTreeMap<Cell, Role>,
    pub(super) odds: Option<&'a Odds>,
}

impl Advice<'_> {
    pub(super) fn set_hint(&mut self, hint: &Hint) {
        let parts =
            [(hint.safe(), Role::Safe), (hint.mines(), Role::Mine), (hint.sources(), Role::Clue)];
        let mut roles = BTreeMap::new();
        for (cells, role) in parts {
            roles.extend(cells.iter().map(|&cell| (cell, role)));
        }
        self.roles = roles;
    }

    pub(super) fn role(&self, cell: Cell) -> Option<Role> {
        self.roles.get(&cell).copied()
    }

    pub(super) fn chance(&self, cell: Cell) -> Option<f64> {
        self.odds?.chance(cell)
    }
}
