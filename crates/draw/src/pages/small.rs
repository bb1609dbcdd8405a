use core::fmt;

use super::layout::{MM, Slot};
use crate::prelude::*;

const PENCIL_MILLIMETRES: f64 = 3.0;

/// Puzzles whose cells come out under 3 mm, which is too small for a pencil. It displays as a warning.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SmallCells {
    /// How many puzzles have them.
    pub puzzles: usize,
    /// The number of the puzzle with the smallest.
    pub number: usize,
    /// The width of its cells.
    pub millimetres: f64,
}

impl SmallCells {
    #[doc(hidden)]
    pub fn among<'a>(slots: impl Iterator<Item = &'a Slot<'a>>) -> Option<Self> {
        let cells =
            slots.filter(|slot| !slot.answer).map(|slot| (slot.caption.number, slot.cell() / MM));
        let small: Vec<_> = cells.filter(|&(_, width)| width < PENCIL_MILLIMETRES).collect();
        let &(number, millimetres) = small.iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(Self { puzzles: small.len(), number, millimetres })
    }
}

impl fmt::Display for SmallCells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, width) = (self.number, libm::floor(self.millimetres * 10.0) / 10.0);
        write!(
            f,
            "puzzle {number} has cells of {width:.1} mm, under the 3 mm that a pencil needs"
        )?;
        if self.puzzles > 1 {
            write!(f, " ({} puzzles are under it)", self.puzzles)?;
        }
        f.write_str(": use a smaller size, larger pages or fewer to a page")
    }
}
