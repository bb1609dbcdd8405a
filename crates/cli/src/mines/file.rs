//! A FILE argument: a save, a layout or a position.

use std::path::{Path, PathBuf};

use asobi_formats::mines::{Contents, Reader};
use clap::Args;
use jirai_core::{Cell, Game, Grid, Layout, Move, Position, Record, ReplayOptions};

use super::refusal::Refusal;
use super::settings::{limits, one_of};
use crate::common::Common;
use crate::failure::{Failure, Outcome};
use crate::input;

#[derive(Clone, Copy)]
pub(super) struct File<'a> {
    pub(super) path: &'a Path,
    pub(super) common: &'a Common,
}

impl File<'_> {
    pub(super) fn read(self, grid: Option<Grid>) -> Outcome<Contents> {
        let reader = Reader::new().with_limits(limits(self.common));
        let reader = reader.with_name(&self.path.to_string_lossy());
        let reader = grid.into_iter().fold(reader, Reader::with_grid);
        let bytes = input::read(self.path, reader.most_bytes())?;
        reader.read(&bytes).map_err(|error| self.blame(error))
    }

    pub(super) fn replay(self, record: &Record, expected: ReplayOptions) -> Outcome<Game> {
        Game::replay_with(record, &expected.with_limits(limits(self.common)))
            .map_err(|error| self.blame(error))
    }

    /// A game on an imported layout, opened at `first` if there is one.
    pub(super) fn start(self, layout: Layout, first: Option<Cell>) -> Outcome<Game> {
        if let Some(mine) = first.filter(|&first| layout.is_mine(first)) {
            return Err(self.refuse(&format!("the first cell, {mine}, holds a mine")));
        }
        let mut game = Game::from_layout(layout);
        first.map(|first| game.play(Move::Reveal(first))).transpose().map_err(|e| self.blame(e))?;
        Ok(game)
    }

    pub(super) fn blame(self, error: impl Refusal) -> Failure {
        error.advised(self.common).at(input::name_of(self.path))
    }

    pub(super) fn refuse(self, problem: &str) -> Failure {
        Failure::refused(problem).at(input::name_of(self.path))
    }
}

/// The arguments that give a position to reason about.
#[derive(Debug, Args)]
pub(super) struct PositionFlags {
    /// A saved game, a text position, a .mine file or a Tatham game ID; - is standard input
    file: PathBuf,

    /// The mines on the whole board, for a file that does not say
    #[arg(long, value_name = "N")]
    mines: Option<u32>,

    /// The grid of a text position [default: square]
    #[arg(long, ignore_case = true, value_parser = one_of(Grid::ALL, Grid::name))]
    grid: Option<Grid>,
}

impl PositionFlags {
    pub(super) fn read(&self, common: &Common) -> Outcome<Position> {
        let file = File { path: &self.file, common };
        let game = match file.read(self.grid)? {
            Contents::Position(position) => {
                return Ok(self.mines.into_iter().fold(position, Position::with_total));
            }
            Contents::Save(record) => file.replay(&record, ReplayOptions::new())?,
            Contents::Layout { first: None, .. } => {
                let problem = file.refuse("this is a layout with nothing open, not a position");
                return Err(problem.with_advice("write covered cells as #, or use mines check"));
            }
            Contents::Layout { layout, first } => file.start(layout, first)?,
        };
        let position = game.view().position();
        match self.mines.zip(position.total()) {
            Some((given, total)) if given != total => {
                let problem = file.refuse(&format!("the field has {total} mines, not {given}"));
                Err(problem.with_advice("leave out --mines"))
            }
            _ => Ok(position.clone()),
        }
    }
}
