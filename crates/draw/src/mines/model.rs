use jirai_core::{Bounds, Cell, Face, Hint, Odds, Point};

use super::advice::{Advice, Marks};
use super::{Named, Percent, Pieces, Role, Scene};
use crate::prelude::*;
use crate::{Language, say};

/// A board as a renderer or a screen reader needs it: where each cell is, what it shows, and what
/// to say of it.
///
/// ```
/// use asobi_draw::mines::BoardModel;
/// use jirai_core::{Cell, Position};
///
/// let position: Position = "#F#/121/000".parse()?;
/// let cell = BoardModel::new(&position).cell(Cell::new(4)).unwrap();
/// assert_eq!(cell.label, "row 2, column 2: 2 mines nearby");
/// # Ok::<(), jirai_core::FieldError>(())
/// ```
#[derive(Clone, Debug)]
pub struct BoardModel<'a> {
    pub(super) scene: Scene<'a>,
    pub(super) language: Language,
    pub(super) pieces: Pieces,
    pub(super) advice: Advice<'a>,
}

/// One cell of a [`BoardModel`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CellModel {
    /// The cell.
    pub cell: Cell,
    /// Its row, from 0.
    pub row: u32,
    /// Its column, from 0.
    pub col: u32,
    /// Its middle, within the model's bounds.
    pub middle: Point,
    /// What it shows.
    pub face: Face,
    /// Its part in the hint.
    pub role: Option<Role>,
    /// The letter by which the hint names it.
    pub letter: Option<char>,
    /// Its chance of a mine, if it is covered and odds are given.
    pub chance: Option<f64>,
    /// All of this in words, with rows and columns counted from 1.
    pub label: String,
}

impl<'a> BoardModel<'a> {
    /// The model in English, with flags and mines.
    pub fn new(scene: impl Into<Scene<'a>>) -> Self {
        let (language, pieces, advice) = Default::default();
        Self { scene: scene.into(), language, pieces, advice }
    }

    /// Sets the language of the labels.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Sets what the labels call marks and mines.
    #[must_use]
    pub fn with_pieces(self, pieces: Pieces) -> Self {
        Self { pieces, ..self }
    }

    /// Gives the cells their roles in a hint.
    #[must_use]
    pub fn with_hint(self, hint: &'a Hint) -> Self {
        self.with_marks(hint.into())
    }

    /// The same, from the hint's parts.
    #[doc(hidden)]
    #[must_use]
    pub fn with_marks(mut self, marks: Marks<'a>) -> Self {
        self.advice.hint = Some(marks);
        self
    }

    /// Gives a cell the role of the one to open.
    #[must_use]
    pub fn with_best(mut self, cell: Cell) -> Self {
        self.advice.best = Some(cell);
        self
    }

    /// Gives the covered cells their chances.
    #[must_use]
    pub fn with_odds(mut self, odds: &'a Odds) -> Self {
        self.advice.odds = Some(odds);
        self
    }

    /// The rectangle around the cells, one unit to a cell.
    pub fn bounds(&self) -> Bounds {
        self.scene.board().bounds()
    }

    /// What to say of the whole board.
    pub fn label(&self) -> String {
        let (board, language) = (self.scene.board(), self.language);
        let (rows, cols, grid) = (board.height(), board.width(), board.grid().word(language));
        let total = self.scene.total();
        say!(language, mines::board(self.pieces, rows, cols, grid, total))
    }

    /// One playable cell.
    pub fn cell(&self, cell: Cell) -> Option<CellModel> {
        let (board, language) = (self.scene.board(), self.language);
        let ((row, col), middle) = (board.row_col(cell)?, board.middle(cell)?);
        let face = self.scene.face(cell)?;
        let (role, chance) = (self.advice.role(cell), self.advice.chance(cell));
        let mut label = say!(language, place(row + 1, col + 1)) + say!(language, COLON);
        let letter = self.advice.letter(cell);
        label.extend(letter.map(|letter| format!("{letter}{}", say!(language, COMMA))));
        label += &match self.scene.is_written_zero(cell) {
            true => "0".to_owned(),
            false => say!(language, mines::face(self.pieces, face)),
        };
        label += role.map_or("", |role| say!(language, mines::role(role)));
        if let Some(chance) = chance {
            label += &format!("{}{}", say!(language, mines::RISK_OF_CELL), Percent::new(chance));
        }
        Some(CellModel { cell, row, col, middle, face, role, letter, chance, label })
    }

    /// Every playable cell, ascending.
    pub fn cells(&self) -> impl Iterator<Item = CellModel> {
        self.scene.board().cells().filter_map(|cell| self.cell(cell))
    }
}
