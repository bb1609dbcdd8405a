use super::{Frame, Prose, Scale, Slot};
use crate::prelude::*;

/// A page of puzzles or answers: a heading over a rule, the figures, and a number at the foot.
#[derive(Clone, Debug, Default)]
pub struct Page<'a> {
    /// What lies within the margins.
    pub area: Frame,
    /// The size of its text.
    pub scale: Scale,
    /// One line.
    pub heading: String,
    /// At the heading's right.
    pub date: &'a str,
    /// Over the figures.
    pub rules: Prose,
    /// The figures.
    pub slots: Vec<Slot<'a>>,
}

impl Page<'_> {
    /// The part of the area that figures may take.
    pub fn body(area: Frame, scale: Scale) -> Frame {
        area.cut(scale.rule_drop() + 12.0, scale.foot() + 12.0)
    }
}
