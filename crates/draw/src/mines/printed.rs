//! Mines on a page.

use jirai_core::{Grade, Grid, Paper, Shape};

use super::PaperSvg;
use super::paper::{MARGIN, THINNEST_LINE, view_box};
use crate::pages::layout::GRID_LINE;
use crate::pages::{Figure, Kind, Printed, Setting};
use crate::{Language, say};

impl<'a> From<&'a Paper> for Figure<'a> {
    fn from(paper: &'a Paper) -> Self {
        Self(paper)
    }
}

impl Printed for Paper {
    fn kind(&self) -> Kind {
        Kind::Mines
    }

    fn size(&self) -> (f64, f64) {
        let [.., width, height] = view_box(self);
        (width, height)
    }

    fn margin(&self) -> f64 {
        MARGIN
    }

    fn svg(&self, answer: bool, cell: f64, setting: &Setting) -> String {
        let mut svg = PaperSvg::new(self).with_answer(answer).with_language(setting.language);
        svg.grid_line = THINNEST_LINE.min(GRID_LINE / cell);
        svg.to_string()
    }

    fn thinnest_line(&self, _: bool) -> f64 {
        THINNEST_LINE
    }

    fn stars(&self) -> u8 {
        match self.grade() {
            Grade::Easy => 1,
            Grade::Medium => 2,
            Grade::Hard => 3,
            _ => 4,
        }
    }

    fn task(&self, language: Language) -> String {
        say!(language, mines::task(self.settings().grid())).to_owned()
    }

    fn is_usual(&self) -> bool {
        !matches!(self.settings().grid(), Grid::Orthogonal | Grid::Wrap)
    }

    fn recipe(&self) -> String {
        let (settings, board) = (self.settings(), self.position().board());
        let mut parts = vec![format!("{}x{}/{}", board.width(), board.height(), settings.mines())];
        parts.extend((settings.grid() != Grid::Square).then(|| settings.grid().to_string()));
        parts.extend((settings.shape() != Shape::Rectangle).then(|| settings.shape().to_string()));
        parts.push(format!("seed {}", settings.seed()));
        parts.join(", ")
    }
}
