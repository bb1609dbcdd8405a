//! Mines on a page.

use jirai_core::{Grade, Grid, Paper, Position, Shape};

use super::PaperSvg;
use super::paper::{DIGIT_SIZE, MARGIN, THINNEST_LINE, view_box};
use crate::pages::layout::GRID_LINE;
use crate::pages::{Figure, Kind, Printed, Setting, Words};
use crate::prelude::*;

impl<'a> From<&'a Paper> for Figure<'a> {
    fn from(paper: &'a Paper) -> Self {
        Self(paper)
    }
}

impl<'a> Figure<'a> {
    /// Takes the room of any puzzle on that board, and draws nothing: to lay out a book before its
    /// puzzles are made.
    #[doc(hidden)]
    pub fn standing_for(blank: &'a Position) -> Self {
        Self(blank)
    }
}

/// A puzzle, or a blank board that stands for one.
trait OnPaper {
    fn printed(&self) -> (&Position, Option<&Paper>);
}

impl OnPaper for Paper {
    fn printed(&self) -> (&Position, Option<&Paper>) {
        (self.position(), Some(self))
    }
}

impl OnPaper for Position {
    fn printed(&self) -> (&Position, Option<&Paper>) {
        (self, None)
    }
}

impl<T: OnPaper + core::fmt::Debug + Sync + core::panic::RefUnwindSafe> Printed for T {
    fn kind(&self) -> Kind {
        Kind::Mines
    }

    fn size(&self) -> (f64, f64) {
        let [.., width, height] = view_box(self.printed().0);
        (width, height)
    }

    fn margin(&self) -> f64 {
        MARGIN
    }

    fn svg(&self, answer: bool, cell: f64, setting: &Setting) -> String {
        let Some(paper) = self.printed().1 else { return String::new() };
        let mut svg = PaperSvg::new(paper).with_answer(answer).with_language(setting.language);
        svg.grid_line = THINNEST_LINE.min(GRID_LINE / cell);
        svg.to_string()
    }

    fn thinnest_line(&self, _: bool) -> f64 {
        THINNEST_LINE
    }

    fn text_size(&self, _: bool) -> Option<f64> {
        Some(DIGIT_SIZE)
    }

    fn stars(&self) -> u8 {
        match self.printed().1.map(Paper::grade) {
            Some(Grade::Easy) => 1,
            Some(Grade::Medium) | None => 2,
            Some(Grade::Hard) => 3,
            _ => 4,
        }
    }

    fn task(&self, words: &Words) -> String {
        words.say(&format!("mines-{}", self.printed().0.board().grid())).to_owned()
    }

    fn recipe(&self, words: &Words) -> String {
        let (position, Some(paper)) = self.printed() else { return String::new() };
        let (settings, board) = (paper.settings(), position.board());
        let mut parts = vec![format!("{}x{}/{}", board.width(), board.height(), settings.mines())];
        parts.extend((settings.grid() != Grid::Square).then(|| settings.grid().to_string()));
        parts.extend((settings.shape() != Shape::Rectangle).then(|| settings.shape().to_string()));
        parts.push(words.fill("seed", &[("seed", &settings.seed())]));
        parts.join(", ")
    }

    fn mines_grid(&self) -> Option<Grid> {
        Some(self.printed().0.board().grid())
    }
}
