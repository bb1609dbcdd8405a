//! What the tasks of mines share: a position in words, in metadata and in a picture.

use asobi_draw::mines::HintText;
use asobi_request::RequestError;
use jirai_core::{Board, Cell, Grid, Limits, Position, Tile};
use serde_json::Value;

use super::Moment;
use crate::Result;
use crate::kind::{Facts, bad_fact, fact, parsed_fact};
use crate::picture::Drawing;
use crate::question::Question;
use crate::text::{CELL_NAMES, Spot, counted, listed, put, ruled};

impl Moment {
    pub(super) fn read(metadata: &Value) -> Result<Self> {
        let rows = fact::<Vec<&str>>(metadata, "position")?.join("\n");
        let position = Position::parse(&rows, parsed_fact(metadata, "grid")?);
        let position = position.map_err(|error| bad_fact("position", error))?;
        let fits = Limits::DEFAULT.check_size(position.board().width(), position.board().height());
        fits.map_err(|error| bad_fact("position", error))?;
        Self::of(
            fact::<Option<u32>>(metadata, "total")?
                .into_iter()
                .fold(position, Position::with_total),
        )
    }

    pub(super) fn facts(&self) -> Facts {
        let rows = self.position.to_string();
        vec![
            ("position", rows.lines().collect()),
            ("total", self.position.total().into()),
            ("grid", self.board().grid().name().into()),
            ("grade", self.grade.name().into()),
            ("safe", self.safe.iter().map(|cell| cell.number()).collect()),
            ("mines", self.mines.iter().map(|cell| cell.number()).collect()),
        ]
    }

    pub(super) fn board(&self) -> &Board {
        self.position.board()
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        Spot::of(cell.number(), self.board().width())
    }

    pub(super) fn names(&self, cells: &[Cell]) -> String {
        listed(cells.iter().map(|&cell| self.spot(cell)), " ")
    }

    /// For claims that cells are mines or safe: 0 if one is not certain, 1 if they are all `wanted`
    /// that there are, and else half of their share.
    pub(super) fn credit(&self, claims: &[(Spot, bool)], wanted: usize) -> f64 {
        let proved = |&(Spot(row, column), is_mine): &(Spot, bool)| {
            let cell = self.board().cell(row.checked_sub(1)?, column.checked_sub(1)?)?;
            if is_mine { &self.mines } else { &self.safe }.binary_search(&cell).ok().map(|_| cell)
        };
        let mut found = claims.iter().map(proved).collect::<Option<Vec<_>>>().unwrap_or_default();
        found.sort_unstable();
        found.dedup();
        if found.len() == wanted { 1.0 } else { 0.5 * found.len() as f64 / wanted as f64 }
    }

    pub(super) fn question(&self, ask: String, example: &'static str) -> Question {
        let (board, rows) = (self.board(), self.position.to_string());
        let neighbours = match board.grid() {
            Grid::Orthogonal => "the up to 4 cells straight above, below, left and right of it",
            Grid::Hex => {
                "the up to 6 cells around it. Cells are hexagons, and each row lies half a cell \
                 further right than the one above, so r3c3 touches r2c3, r2c4, r3c2, r3c4, r4c2 and r4c3. \
                 The columns slant with the rows, and their numbers stand over row 1"
            }
            Grid::Wrap => {
                "the 8 cells around it, diagonals included. The board wraps: the last row touches \
                 the first, and so does the last column"
            }
            _ => "the up to 8 cells around it, diagonals included",
        };
        let total = match self.position.total() {
            Some(total) => {
                format!("The board has exactly {} in all.", counted(total as usize, "mine"))
            }
            None => "The number of mines in all is not given.".into(),
        };
        let signs = rows.lines().flat_map(str::bytes).map(|sign| [sign]);
        Question {
            rules: format!(
                "This is a Minesweeper board. Each covered cell either holds one mine or is safe. A \
                 cell with a number holds no mine, and counts the mines among {neighbours}. {total} \
                 A layout is a placing of mines that fits all of this. You cannot uncover any cell. \
                 {CELL_NAMES}"
            ),
            legend: match board.is_rectangle() {
                true => "In the grid, # is a covered cell.",
                false => "In the grid, # is a covered cell, and - is no part of the board.",
            },
            board: ruled(&Vec::from_iter(signs), board.width() as usize, board.grid() == Grid::Hex),
            ask,
            example,
        }
    }

    /// Proves all that is certain, by the game's hints.
    pub(super) fn prove(&self, steps: &mut String) -> Result<()> {
        for step in self.position.solution_steps().map_err(RequestError::caused_by)? {
            let letters = step.hint().letters();
            if !letters.is_empty() {
                let named =
                    letters.iter().map(|&(it, cell)| format!("{it} be {}", self.spot(cell)));
                put!(steps, "Let {}. ", listed(named, ", "));
            }
            put!(steps, "{}\n", HintText::new(step.position(), Some(step.hint())));
        }
        Ok(())
    }

    pub(super) fn drawing(&self) -> Option<Drawing> {
        let (board, size) = (self.board(), (self.board().height(), self.board().width()));
        let whole = Board::new(size.1, size.0, board.grid()).ok()?;
        let mut drawing = Drawing::ruled("Grey cells are covered.", size, |row, column| {
            let middle = whole.cell(row, column).and_then(|cell| whole.middle(cell));
            middle.map_or((0.0, 0.0), |it| (it.x, it.y))
        });
        for (cell, tile) in self.position.tiles() {
            let corners = listed(board.outline(cell).map(|it| format!("{},{}", it.x, it.y)), " ");
            let fill = if tile.is_covered() { "#bbb" } else { "#fff" };
            drawing.add(format_args!(
                r##"<polygon points="{corners}" fill="{fill}" stroke="#444" stroke-width=".04"/>"##
            ));
            if let (Tile::Open(clue), Some(middle)) = (tile, board.middle(cell)) {
                drawing.label((middle.x, middle.y), 0.6, "#000", clue);
            }
        }
        Some(drawing)
    }
}
