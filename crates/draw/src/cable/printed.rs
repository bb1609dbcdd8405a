//! Cable on a page.

use cable_core::{Difficulty, Routing};

use super::CableInkSvg;
use super::ink::{ANSWER_LINE, MARGIN, PUZZLE_LINE};
use crate::pages::layout::GRID_LINE;
use crate::pages::{Figure, Kind, Printed, Setting, Words};

impl<'a> From<&'a Routing> for Figure<'a> {
    fn from(routing: &'a Routing) -> Self {
        Self(routing)
    }
}

/// On paper the pieces are shown unturned, so the solved board serves as the puzzle too.
impl Printed for Routing {
    fn kind(&self) -> Kind {
        Kind::Cable
    }

    fn size(&self) -> (f64, f64) {
        let board = self.solved();
        [board.cols(), board.rows()].map(|side| f64::from(side) + 2.0 * MARGIN).into()
    }

    fn margin(&self) -> f64 {
        MARGIN
    }

    fn svg(&self, answer: bool, cell: f64, setting: &Setting) -> String {
        let mut svg =
            if answer { CableInkSvg::of_routing(self) } else { CableInkSvg::new(self.solved()) };
        svg.grid_line = svg.grid_line.min(GRID_LINE / cell);
        svg.with_language(setting.language).to_string()
    }

    fn thinnest_line(&self, answer: bool) -> f64 {
        if answer { ANSWER_LINE } else { PUZZLE_LINE }
    }

    fn stars(&self) -> u8 {
        match self.solved().origin().map(|origin| origin.difficulty()) {
            Some(Difficulty::Easy) => 1,
            Some(Difficulty::Medium) | None => 2,
            Some(Difficulty::Hard) => 3,
            Some(_) => 4,
        }
    }

    fn task(&self, words: &Words) -> String {
        words.say("cable-task").to_owned()
    }

    fn recipe(&self, words: &Words) -> String {
        let board = self.solved();
        let seed = board.origin().map(|origin| words.fill("seed", &[("seed", &origin.seed())]));
        let seed = seed.map(|seed| format!(", {seed}")).unwrap_or_default();
        format!("{}x{}{seed}", board.cols(), board.rows())
    }
}
