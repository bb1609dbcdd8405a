//! The best guess and the review of a game, in words.

use core::fmt::{self, Write};

use jirai_core::{Best, Board, Cell, Game, Review, Risk};

use super::{Percent, Pieces};
use crate::mines_terms::facts::{Bet, Objection};
use crate::picture::picture;
use crate::{Language, say};

fn bet(board: &Board, cell: Cell, safety: f64, language: Language) -> Bet {
    let (row, col) = board.row_col(cell).unwrap_or_default();
    Bet { place: say!(language, place(row + 1, col + 1)), safety: Percent::new(safety) }
}

/// The cell to open and why, on one line. For a guess, it first says that no cell is safe, or that
/// the search ran out of its budget.
///
/// ```
/// use asobi_draw::mines::BestText;
/// use jirai_core::{Effort, Position};
///
/// let position = "##/11".parse::<Position>()?.with_total(1);
/// let text = BestText::new(position.board(), position.best(Effort::Normal)?).to_string();
/// assert!(text.starts_with("No cell can be proved safe. The best guess is row 1, column 1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct BestText<'a> {
    board: &'a Board,
    best: Option<Best>,
    language: Language,
}

picture!(BestText<'_>);

impl<'a> BestText<'a> {
    /// In English; for `None`, that no cell is left to open.
    pub fn new(board: &'a Board, best: Option<Best>) -> Self {
        Self { board, best, language: Language::default() }
    }

    /// Sets the language.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let language = self.language;
        let Some(best) = self.best else {
            return out.write_str(say!(language, mines::NO_CELL_LEFT));
        };
        let bet = bet(self.board, best.cell(), best.safety(), language);
        out.write_str(&match best.is_out_of_budget() {
            true => say!(language, mines::best_found(&bet, best.reason())),
            false => say!(language, mines::best(&bet, best.reason())),
        })?;
        let win = best.win().map(Percent::new);
        win.map_or(Ok(()), |win| out.write_str(&say!(language, mines::to_win(win))))
    }
}

/// A game's review: a line for the verdict, then one for each chance that was taken.
#[derive(Clone, Copy, Debug)]
pub struct ReviewText<'a> {
    game: &'a Game,
    review: &'a Review,
    language: Language,
    pieces: Pieces,
}

picture!(ReviewText<'_>);

impl<'a> ReviewText<'a> {
    /// The review of this game, in English.
    pub fn new(game: &'a Game, review: &'a Review) -> Self {
        Self { game, review, language: Language::default(), pieces: Pieces::default() }
    }

    /// Sets the language.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Sets what mines are called.
    #[must_use]
    pub fn with_pieces(self, pieces: Pieces) -> Self {
        Self { pieces, ..self }
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let (board, risks) = (self.game.view().board(), self.review.risks());
        let Self { language, pieces, .. } = *self;
        out.write_str(&match self.review.mistake() {
            Some(mistake) => {
                let fatal = self.game.view().exploded().unwrap_or(Cell::new(0));
                say!(
                    language,
                    coach::mistake(pieces, mistake, &bet(board, fatal, 0.0, language).place)
                )
            }
            None => say!(language, mines::verdict(self.review.verdict(), risks.len())),
        })?;
        if self.review.mines_may_move() {
            out.write_str(say!(language, coach::MINES_MAY_MOVE))?;
        }
        risks.iter().try_for_each(|risk| {
            let taken = bet(board, risk.cell(), risk.safety(), language);
            let taken =
                say!(language, mines::risk(pieces, risk.move_number(), risk.is_chord(), &taken));
            let objection = self.objection(risk);
            write!(out, "\n{taken}{}", say!(language, mines::objection(&objection)))
        })
    }

    fn objection(&self, risk: &Risk) -> Objection {
        let best = bet(self.game.view().board(), risk.best(), risk.best_safety(), self.language);
        match risk.best_safety() {
            1.0 => Objection::SafeCell(best),
            _ if risk.best() == risk.cell() => Objection::WasBest,
            _ if Percent::new(risk.safety()).number() >= best.safety.number() => {
                Objection::AsSafe(best)
            }
            _ => Objection::BestGuess(best),
        }
    }
}
