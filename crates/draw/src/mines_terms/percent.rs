use core::fmt;

use crate::prelude::*;

/// A chance as a whole percentage. Only a certainty is written `0%` or `100%`.
///
/// ```
/// use asobi_draw::mines::Percent;
///
/// let written = [0.0, 0.001, 3.0 / 7.0, 0.999, 1.0].map(|chance| Percent::new(chance).to_string());
/// assert_eq!(written, ["0%", "1%", "43%", "99%", "100%"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Percent(u8);

impl Percent {
    /// Rounds a chance between 0 and 1.
    pub fn new(chance: f64) -> Self {
        let rounded = (chance.clamp(0.0, 1.0) * 100.0 + 0.5) as u8;
        Self(if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded })
    }

    pub(crate) const fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}%", self.0))
    }
}
