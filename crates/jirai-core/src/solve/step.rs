use alloc::vec::Vec;

use super::{Pattern, Rule};
use crate::Cell;

/// One use of one rule.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Step {
    pub(super) rule: Rule,
    pub(super) sources: Vec<Cell>,
    pub(super) safe: Vec<Cell>,
    pub(super) mines: Vec<Cell>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub(super) pattern: Option<Pattern>,
}

impl Step {
    /// The rule.
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// The open cells whose clues the rule was used on.
    ///
    /// Count has one, and total one or none. Overlap has two: first the clue whose own cells are
    /// mines, then the one whose own cells are safe. The other rules list theirs ascending.
    pub fn sources(&self) -> &[Cell] {
        &self.sources
    }

    /// The cells that it proves safe, ascending.
    pub fn safe(&self) -> &[Cell] {
        &self.safe
    }

    /// The cells that it proves to be mines, ascending.
    pub fn mines(&self) -> &[Cell] {
        &self.mines
    }

    /// The pattern that its clues are part of, if players have a name for it.
    pub const fn pattern(&self) -> Option<Pattern> {
        self.pattern
    }
}
