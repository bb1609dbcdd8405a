use super::{Frame, Slot};

/// A page of puzzles or answers: a heading over a rule, the figures, and a number at the foot.
#[derive(Clone, Debug)]
pub struct Page<'a> {
    /// What lies within the margins.
    pub area: Frame,
    /// One line.
    pub heading: String,
    /// The figures.
    pub slots: Vec<Slot<'a>>,
}

impl Page<'_> {
    /// The size of the heading.
    pub const HEADING_SIZE: f64 = 11.0;
    /// How far below the top of the area the heading's rule is.
    pub const RULE_DROP: f64 = 17.0;
    /// The size of the page number.
    pub const FOOT_SIZE: f64 = 8.0;

    /// The part of the area that figures may take.
    pub fn body(area: Frame) -> Frame {
        area.cut(Self::RULE_DROP + 12.0, Self::FOOT_SIZE + 12.0)
    }
}
