//! What the reader of a hint knows so far, and so what to call each cell.

use jirai_core::{Cell, Grid, Hint, Position, Tile};

use crate::mines_terms::facts::{Clue, Places, Site};
use crate::prelude::*;

pub(super) struct Teller<'a> {
    position: &'a Position,
    hint: &'a Hint,
    /// By cell number.
    is_known_mine: Vec<bool>,
    known_mines: u32,
    mentioned: Vec<Cell>,
}

impl<'a> Teller<'a> {
    pub(super) fn new(position: &'a Position, hint: &'a Hint) -> Self {
        let is_known_mine = vec![false; position.board().cell_count() as usize];
        let mut teller =
            Self { position, hint, is_known_mine, known_mines: 0, mentioned: Vec::new() };
        position
            .tiles()
            .filter(|&(_, tile)| tile == Tile::Mine)
            .for_each(|(at, _)| teller.learn(at));
        teller
    }

    pub(super) fn learn(&mut self, mine: Cell) {
        if let Some(is_known @ false) = self.is_known_mine.get_mut(mine.index()) {
            *is_known = true;
            self.known_mines += 1;
        }
    }

    pub(super) fn mines_left(&self) -> u32 {
        self.position.total().unwrap_or(0).saturating_sub(self.known_mines)
    }

    pub(super) fn places<'c>(&self, cells: impl IntoIterator<Item = &'c Cell>) -> Places {
        let (mut letters, mut others) = (Vec::new(), Vec::new());
        for cell in cells {
            match self.hint.letters().iter().find(|named| named.1 == *cell) {
                Some(&(letter, _)) => {
                    letters.insert(letters.partition_point(|&it| it < letter), letter)
                }
                None => others.push(cell),
            }
        }
        let places = Places::of(self.position.board(), &mut others.into_iter());
        Places { count: places.count + letters.len(), letters, ..places }
    }

    /// What a clue shows, and what it needs besides the known mines.
    pub(super) fn numbers(&self, clue: Cell) -> Option<(u8, u8)> {
        let Tile::Open(shows) = self.position.tile(clue)? else { return None };
        let found =
            self.position.board().neighbours(clue).filter(|at| self.is_known_mine[at.index()]);
        Some((shows, shows.saturating_sub(found.count() as u8)))
    }

    /// A clue that is about to be named.
    pub(super) fn clue(&mut self, cell: Cell) -> Option<Clue> {
        let ((shows, needs), (row, col)) =
            (self.numbers(cell)?, self.position.board().row_col(cell)?);
        let is_alike =
            |&other: &Cell| other != cell && self.position.tile(other) == Some(Tile::Open(shows));
        let site = match self.beside(row, col) {
            Some(_)
                if self.mentioned.contains(&cell) && !self.hint.marked().iter().any(is_alike) =>
            {
                Site::Known
            }
            beside => beside.unwrap_or(Site::At(row + 1, col + 1)),
        };
        self.mentioned.push(cell);
        Some(Clue { site, shows, needs })
    }

    /// By the first letter that lies straight beside it, or else across a corner.
    fn beside(&self, row: u32, col: u32) -> Option<Site> {
        let board = self.position.board();
        let steps = self.hint.letters().iter().filter_map(|&(letter, cell)| {
            let from = board.row_col(cell)?;
            let (down, right) = (row as i32 - from.0 as i32, col as i32 - from.1 as i32);
            // In half cells, as each row of hexagons lies half a cell right of the one above.
            let across = 2 * right + if board.grid() == Grid::Hex { down } else { 0 };
            (down.abs() <= 1 && across.abs() <= 2).then_some((letter, down, across.signum()))
        });
        let (letter, down, right) =
            steps.min_by_key(|&(_, down, right)| down.abs() + right.abs())?;
        Some(Site::Beside(letter, down, right))
    }
}
