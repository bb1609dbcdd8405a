//! A FILE argument: a save, a layout or a position.

use std::path::{Path, PathBuf};

use asobi_formats::mines::{Contents, FileError, Reader};
use clap::Args;
use jirai_core::{Cell, FieldError, Game, Grid, Layout, Move, Position, Record, ReplayOptions};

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

/// What a verb hopes to find in its file.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Save,
    Layout,
    Position,
}

impl Wanted {
    const fn advice(self) -> &'static str {
        match self {
            Self::Save => "give a saved game, the JSON that mines play --save writes",
            Self::Layout => "give a layout, with * for a mine and . for a safe cell",
            Self::Position => "give a position, with # for a covered cell and digits for open ones",
        }
    }
}

impl File<'_> {
    pub(super) fn read(self, wanted: Wanted, grid: Option<Grid>) -> Outcome<Contents> {
        let reader = Reader::new().with_limits(limits(self.common));
        let reader = reader.with_name(&self.path.to_string_lossy());
        let reader = grid.into_iter().fold(reader, Reader::with_grid);
        let bytes = input::read(self.path, reader.most_bytes())?;
        reader.read(&bytes).map_err(|error| match error {
            // The reader could only guess which kind of file was meant.
            FileError::Field(FieldError::Character { .. }) => {
                self.blame(error).with_advice(wanted.advice())
            }
            _ => self.blame(error),
        })
    }

    /// The file was read, but holds something else.
    pub(super) fn unwanted(self, found: &Contents, wanted: Wanted) -> Failure {
        let problem = match (found, wanted) {
            (_, Wanted::Save) => "this is a field, not a saved game",
            (Contents::Layout { .. }, _) => "this is a layout with nothing open, not a position",
            _ => "this is a position, which does not say where the mines are",
        };
        self.refuse(problem).with_advice(wanted.advice())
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
        let position = match file.read(Wanted::Position, self.grid)? {
            Contents::Position(position) => position,
            Contents::Save(record) => {
                file.replay(&record, ReplayOptions::new())?.view().position().clone()
            }
            Contents::Layout { layout, first: first @ Some(_), .. } => {
                file.start(layout, first)?.view().position().clone()
            }
            other => return Err(file.unwanted(&other, Wanted::Position)),
        };
        match self.mines.zip(position.total()) {
            Some((given, total)) if given != total => {
                let problem =
                    file.refuse(&format!("the file's mine total is {total}, not {given}"));
                Err(problem.with_advice("leave out --mines"))
            }
            _ => Ok(self.mines.into_iter().fold(position, Position::with_total)),
        }
    }
}
