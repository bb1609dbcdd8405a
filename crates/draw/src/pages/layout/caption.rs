use super::Scale;
use crate::prelude::*;

/// What stands over a picture: a large number and, beside it, a lead and a smaller note.
#[derive(Clone, Debug, Default)]
pub struct Caption {
    /// The puzzle's.
    pub number: usize,
    /// Difficulty marks, which open the lead.
    pub stars: u8,
    /// The difficulty, or what to do.
    pub lead: String,
    /// The rating, or the page to turn to.
    pub note: String,
    /// It follows the note.
    pub recipe: String,
    /// The maker's own words, which stand under the rest.
    pub story: String,
    /// The size of its text.
    pub scale: Scale,
}

impl Caption {
    /// The size of the number, which is as tall as the first two lines, or as the only one.
    pub fn number_size(&self) -> f64 {
        self.scale.number(self.has_two_lines())
    }

    /// Whether it has a lead over its note.
    pub fn has_two_lines(&self) -> bool {
        !self.lead.is_empty()
    }

    /// How far from the left the lead and the note start.
    pub fn indent(&self) -> f64 {
        let digits = self.number.checked_ilog10().unwrap_or(0) + 1;
        (f64::from(digits) * 0.6 + 0.36) * self.number_size()
    }

    /// The note with the recipe.
    pub fn small_print(&self) -> String {
        let dot = if self.recipe.is_empty() { "" } else { " · " };
        format!("{}{dot}{}", self.note, self.recipe)
    }

    /// Enough for its lines in a common font. A browser and a PDF each break them for themselves.
    pub(super) fn height(&self, width: f64) -> f64 {
        let room = (width - self.indent()).max(2.0 * self.scale.lead());
        let lines = |text: &str, size: f64, room: f64| {
            let ems: f64 = text.chars().map(|letter| if letter < '⺀' { 0.54 } else { 1.05 }).sum();
            // Past the first, lines end ragged.
            libm::ceil(if ems * size <= room { ems.min(1.0) } else { 1.15 * ems * size / room })
        };
        let beside_stars = (room - f64::from(self.stars) * self.scale.star_step()).max(room / 3.0);
        let lines = lines(&self.lead, self.scale.lead(), beside_stars)
            + lines(&self.small_print(), self.scale.note(), room);
        lines * self.scale.leading() + if self.has_two_lines() { 0.0 } else { 2.0 }
    }
}
