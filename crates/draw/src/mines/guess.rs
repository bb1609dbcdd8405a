//! The best guess and the review of a game, in words.

use std::fmt::{self, Write};

use jirai_core::{Best, Board, Cell, Game, Review, Risk};

use super::english::English;
use super::japanese::Japanese;
use super::wording::{Bet, GuessWording, Objection};
use super::words::place;
use super::{Percent, Pieces};
use crate::Language;
use crate::picture::picture;

fn speak<T>(language: Language, pieces: Pieces, say: impl FnOnce(&dyn GuessWording) -> T) -> T {
    let (flag, mine) = pieces.nouns(language);
    match language {
        Language::English => say(&English { flag, mine }),
        Language::Japanese => say(&Japanese { flag, mine }),
    }
}

fn bet(board: &Board, cell: Cell, safety: f64, language: Language) -> Bet {
    let (row, col) = board.row_col(cell).unwrap_or_default();
    Bet { place: place(row, col, language), safety: Percent::new(safety) }
}

/// The cell to open and why, on one line. For a guess, it first says that no cell is safe.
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
        speak(self.language, Pieces::default(), |wording| {
            let Some(best) = self.best else { return out.write_str(wording.no_cell_left()) };
            let bet = bet(self.board, best.cell(), best.safety(), self.language);
            out.write_str(&wording.best(&bet, best.reason()))?;
            best.win().map_or(Ok(()), |win| out.write_str(&wording.to_win(Percent::new(win))))
        })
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
        speak(self.language, self.pieces, |wording| {
            out.write_str(&wording.verdict(self.review.verdict(), risks.len()))?;
            risks.iter().try_for_each(|risk| {
                let taken = bet(board, risk.cell(), risk.safety(), self.language);
                let taken = wording.risk(risk.number(), risk.is_chord(), &taken);
                write!(out, "\n{taken}{}", wording.objection(&self.objection(risk)))
            })
        })
    }

    fn objection(&self, risk: &Risk) -> Objection {
        let best = bet(self.game.view().board(), risk.best(), risk.best_safety(), self.language);
        match risk.best_safety() {
            1.0 => Objection::SafeCell(best),
            _ if risk.best() == risk.cell() => Objection::WasBest,
            _ => Objection::BestGuess(best),
        }
    }
}
