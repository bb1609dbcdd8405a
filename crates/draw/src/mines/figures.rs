use core::fmt::{self, Write};

use jirai_core::{Board, Figures, LayoutFigures};

use super::Percent;
use crate::picture::picture;
use crate::prelude::*;
use crate::{Language, say};

/// The figures of a game or of a field, in a few lines. A game's tell where its wasted clicks and, with
/// a clock, its time went.
#[derive(Clone, Copy, Debug)]
pub struct FiguresText<'a> {
    layout: LayoutFigures,
    game: Option<(&'a Board, &'a Figures)>,
    language: Language,
}

picture!(FiguresText<'_>);

impl<'a> FiguresText<'a> {
    /// Those of a game on this board, in English.
    pub fn new(board: &'a Board, figures: &'a Figures) -> Self {
        Self { game: Some((board, figures)), ..Self::of_layout(figures.layout) }
    }

    /// Those of a field alone, in English.
    pub fn of_layout(layout: LayoutFigures) -> Self {
        Self { layout, game: None, language: Language::default() }
    }

    /// Sets the language.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let language = self.language;
        out.write_str(&say!(language, coach::field(self.layout)))?;
        let Some((board, figures)) = self.game else { return Ok(()) };
        let [correctness, throughput, path] = say!(language, coach::RATIO_NAMES);
        let number = |name, value: Option<f64>, digits| Some(format!("{name} {:.digits$}", value?));
        let ratios = [
            number("3BV/s", figures.bbbv_per_second, 2),
            number("IOE", figures.ioe, 2),
            figures.correctness.map(|share| format!("{correctness} {}", Percent::new(share))),
            number(throughput, figures.throughput, 2),
            number("RQP", figures.rqp, 2),
            number("QG", figures.qg, 2),
            number("STNB", figures.stnb.filter(|&score| score > 0.0), 1),
            number(path, figures.path, 0),
        ];
        let ratios = ratios.into_iter().flatten().collect::<Vec<_>>().join(say!(language, COMMA));
        write!(out, "\n{}", say!(language, coach::game(figures, &ratios)))?;
        write!(out, "\n{}", say!(language, coach::clicks(figures)))?;
        let Some(before) = figures.seconds_before.filter(|_| !figures.pauses.is_empty()) else {
            return Ok(());
        };
        let pauses = figures.pauses.iter().map(|pause| {
            let (row, col) = board.row_col(pause.cell).unwrap_or_default();
            say!(language, coach::pause(pause, &say!(language, place(row + 1, col + 1))))
        });
        write!(out, "\n{}", say!(language, coach::time(before, &pauses.collect::<Vec<_>>())))
    }
}
