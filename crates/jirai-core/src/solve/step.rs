use alloc::vec::Vec;

use super::{Inference, Pattern, Rule};
use crate::Cell;

/// One use of one rule, or one whole 1-2-1 or 1-2-2-1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Step {
    pub(super) rule: Rule,
    pub(super) sources: Vec<Cell>,
    pub(super) safe: Vec<Cell>,
    pub(super) mines: Vec<Cell>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub(super) pattern: Option<Pattern>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub(super) argument: Vec<Inference>,
    pub(super) told: bool,
}

impl Step {
    pub(super) const fn new(
        rule: Rule,
        sources: Vec<Cell>,
        safe: Vec<Cell>,
        mines: Vec<Cell>,
    ) -> Self {
        Self { rule, sources, safe, mines, pattern: None, argument: Vec::new(), told: true }
    }

    /// A step that proves cells all safe, or all mines.
    pub(super) fn uniform(rule: Rule, sources: Vec<Cell>, cells: Vec<Cell>, mine: bool) -> Self {
        let (safe, mines) = if mine { (Vec::new(), cells) } else { (cells, Vec::new()) };
        Self::new(rule, sources, safe, mines)
    }

    /// The rule.
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// The open cells whose clues the rule was used on.
    ///
    /// Count has one, and total one or none. Overlap has two: first the clue whose own cells are
    /// mines, then the one whose own cells are safe; a longer pattern has its other clues after
    /// those. The other rules list theirs ascending.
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

    /// How a person would reach just these safe cells and mines. It is empty for a step that is
    /// plain from its rule, and where no short argument was found.
    pub fn argument(&self) -> &[Inference] {
        &self.argument
    }

    /// False if it only proves flags right, which needs no words.
    pub const fn is_told(&self) -> bool {
        self.told
    }
}
