use alloc::format;
use alloc::string::ToString;
use core::fmt;
use core::str::FromStr;

use jirai_core::{Board, Cell};

use super::keys::FIRST;
use crate::given::{one_or_two, text};
use crate::{Kind, Problem, RequestError, Result, Value};

/// A cell as people type and read it: its number from 0, or `ROW,COL` from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedCell(Form);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Number(u32),
    /// The row, the column, and what both count from.
    Place(u32, u32, u32),
    Centre,
}

impl TypedCell {
    /// The cell as the rulers of a picture label it.
    pub fn of(board: &Board, cell: Cell) -> Self {
        let (row, col) = (cell.number() / board.width(), cell.number() % board.width());
        Self(Form::Place(row.saturating_add(1), col + 1, 1))
    }

    pub(super) fn read(value: &Value) -> Option<Self> {
        let Some(text) = text(value).map(|text| text.trim().trim_matches(['(', ')'])) else {
            let (row, col) = one_or_two(value, &[])?;
            return Some(Self(Form::Place(row, col?, 0)));
        };
        if ["centre", "center"].iter().any(|word| word.eq_ignore_ascii_case(text)) {
            return Some(Self(Form::Centre));
        }
        let (first, col) = one_or_two(&text.into(), &[','])?;
        Some(Self(col.map_or(Form::Number(first), |col| Form::Place(first, col, 1))))
    }

    /// The cell of a board. `centre` is the one that the word stands for.
    ///
    /// # Errors
    /// If it is off the board, or outside the shape.
    pub fn on(self, board: &Board, centre: Cell) -> Result<Cell> {
        let (width, height, last) = (board.width(), board.height(), board.cell_count() - 1);
        let refused = |why| {
            RequestError::refused(format_args!("cell {self} is {why}"))
                .of_key(FIRST, Problem::Refused)
        };
        let from = if let Form::Place(.., from) = self.0 { from } else { 1 };
        let cell = match self.0 {
            Form::Centre => centre,
            Form::Number(number) if number <= last => Cell::new(number),
            Form::Place(row, col, _)
                if (from..height + from).contains(&row) && (from..width + from).contains(&col) =>
            {
                Cell::new((row - from) * width + col - from)
            }
            _ => {
                let corner = Self(Form::Place(height - 1 + from, width - 1 + from, from));
                let advice = format!("give 0 to {last}, or {from},{from} to {corner}");
                return Err(refused("off the board").with_advice(advice));
            }
        };
        if board.contains(cell) {
            return Ok(cell);
        }
        let example = board.cells().nth(board.playable_count() as usize / 2).unwrap_or(centre);
        let example = match self.0 {
            Form::Place(.., 1) => Self::of(board, example).to_string(),
            _ => example.to_string(),
        };
        Err(refused("outside the shape")
            .with_advice(format!("pick a playable cell, such as {example}")))
    }
}

impl fmt::Display for TypedCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Form::Number(number) => write!(f, "{number}"),
            Form::Place(row, col, _) => write!(f, "{row},{col}"),
            Form::Centre => f.write_str("centre"),
        }
    }
}

impl FromStr for TypedCell {
    type Err = RequestError;

    fn from_str(text: &str) -> Result<Self> {
        let wrong = || RequestError::new(Problem::Value, "give ").then(Kind::Cell.wanted());
        Self::read(&text.into()).ok_or_else(|| wrong().of_key(FIRST, Problem::Value))
    }
}
