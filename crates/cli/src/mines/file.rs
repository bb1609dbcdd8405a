//! A FILE argument: a save, a replay, a layout or a position.

use std::path::{Path, PathBuf};

use asobi_formats::mines::{Contents, Entry, FileError, Legend, Reader};
use clap::Args;
use jirai_core::{
    Budget, Cell, FieldError, Game, Grid, Layout, Move, Position, Record, ReplayError,
    ReplayOptions, SolveError,
};

use super::moment::{AtFlag, Moment};
use super::refusal::unsolved;
use super::settings::{BudgetFlag, limits, one_of};
use super::show::{PICTURE_FORMATS, SvgFlags};
use crate::batch::Batch;
use crate::common::{Common, Format};
use crate::failure::{Failure, Outcome};
use crate::input;
use crate::output::Look;

const BLANKS: &str = "or add --legend .=covered; mines solve takes a pencil puzzle as it is";
const OTHER_SIGNS: &str = "--legend names what other signs mean";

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
    Puzzle,
}

impl Wanted {
    const fn advice(self) -> &'static str {
        match self {
            Self::Save => "give a replay, or a saved game: the JSON that mines play --save writes",
            Self::Layout => "give a layout, with * for a mine and . for a safe cell",
            Self::Position => "give a position, with # for a covered cell and digits for open ones",
            Self::Puzzle => "give a puzzle, with digits for its clues and . - # ? or _ for a blank",
        }
    }
}

impl File<'_> {
    /// The one field or game of the file.
    pub(super) fn read(self, wanted: Wanted, grid: Option<Grid>) -> Outcome<Contents> {
        let reader = self.reader(grid);
        let bytes = self.bytes(&reader)?;
        reader.read(&bytes).map_err(|error| self.misread(error, wanted.advice()))
    }

    fn bytes(self, reader: &Reader) -> Outcome<Vec<u8>> {
        let is_typed = !self.path.exists() && self.path.to_string_lossy().contains(['#', '*', '?']);
        input::read(self.path, reader.most_bytes()).map_err(|failure| match is_typed {
            true => {
                failure.with_advice("to type a field or a link, pipe it in and give - as the file")
            }
            false => failure,
        })
    }

    pub(super) fn read_save(self, grid: Option<Grid>) -> Outcome<Record> {
        match self.read(Wanted::Save, grid)? {
            Contents::Save(record) | Contents::Replay { record, .. } => Ok(record),
            other => Err(self.unwanted(&other, Wanted::Save)),
        }
    }

    fn reader(self, grid: Option<Grid>) -> Reader {
        let reader = Reader::new().with_limits(limits(self.common));
        grid.into_iter().fold(reader.with_name(&self.path.to_string_lossy()), Reader::with_grid)
    }

    fn misread(self, error: FileError, advice: &str) -> Failure {
        match error {
            // The reader could only guess which kind of file was meant.
            FileError::Field(FieldError::Character { .. }) => self.blame(error).with_advice(advice),
            FileError::Field(FieldError::NoMines) => self.blame(error).with_advice(BLANKS),
            FileError::OtherTotal { .. } => self.blame(error).with_advice("leave out --mines"),
            FileError::Limit(_) | FileError::TooLong { .. } => self.past_limit(error),
            _ => self.blame(error),
        }
    }

    /// The file was read, but holds something else.
    pub(super) fn unwanted(self, found: &Contents, wanted: Wanted) -> Failure {
        let problem = match (found, wanted) {
            (_, Wanted::Save) => "this is a field, not a saved game",
            (_, Wanted::Puzzle) => "this is an answer or a game, not a pencil puzzle",
            (Contents::Layout { .. }, _) => "this is a layout with nothing open, not a position",
            _ => "this is a position, which does not say where the mines are",
        };
        self.refuse(problem).with_advice(wanted.advice())
    }

    pub(super) fn replay(self, record: &Record, expected: ReplayOptions) -> Outcome<Game> {
        Game::replay_with(record, &expected.with_limits(limits(self.common))).map_err(|error| {
            match error {
                ReplayError::Limit(_) => self.past_limit(error),
                _ => self.blame(error),
            }
        })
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

    pub(super) fn blame(self, error: impl Into<Failure>) -> Failure {
        error.into().at(input::name_of(self.path))
    }

    fn past_limit(self, error: impl Into<Failure>) -> Failure {
        let failure = self.blame(error);
        if self.common.large { failure } else { failure.with_advice("--large raises the limits") }
    }

    pub(super) fn refuse(self, problem: &str) -> Failure {
        self.blame(Failure::refused(problem))
    }
}

/// The flags that tell how to read the fields of a file, to search them, and to draw them.
#[derive(Debug, Args)]
pub(super) struct FieldFlags {
    /// The grid of a text field [default: square]
    #[arg(long, ignore_case = true, value_parser = one_of(Grid::ALL, Grid::name))]
    grid: Option<Grid>,

    /// What a text field's signs mean, as in 'x=covered,*=flag': covered, flag, question, mine,
    /// safe, outside or 0 to 8
    #[arg(long, value_name = "SIGN=MEANING,…", allow_hyphen_values = true)]
    legend: Option<Legend>,

    #[command(flatten)]
    pub(super) search: BudgetFlag,
    #[command(flatten)]
    pub(super) looks: SvgFlags,
}

impl FieldFlags {
    /// Writes what `answer` gives for each field of the file, in order, up to the first failure.
    pub(super) fn answer_each(
        &self,
        file: File<'_>,
        wanted: Wanted,
        total: Option<u32>,
        formats: &[Format],
        answer: impl Fn(Entry, Look, &mut Vec<u8>) -> Outcome + Sync,
    ) -> Outcome {
        let batch = Batch::open(file.common, formats, "mines")?;
        let (reader, legend) = (file.reader(self.grid), self.legend.clone().unwrap_or_default());
        let reader = if matches!(wanted, Wanted::Puzzle) { reader.for_pencil() } else { reader };
        let reader = total.into_iter().fold(reader, Reader::with_total);
        let bytes = file.bytes(&reader)?;
        let (look, advice) = (batch.look, format!("{}; {OTHER_SIGNS}", wanted.advice()));
        let misread = |error| file.misread(error, &advice);
        let entries = reader.read_all(&bytes, &legend).map_err(misread)?;
        batch.answer_each("field", entries, |entry, out| answer(entry.map_err(misread)?, look, out))
    }
}

/// The arguments that give positions to reason about.
#[derive(Debug, Args)]
pub(super) struct PositionFlags {
    /// A saved game, a replay, a text position, a .mine file or a Tatham game ID, or many of one kind; - is
    /// standard input
    file: PathBuf,

    /// The mines on the whole board, for a file that does not say
    #[arg(long, value_name = "N")]
    mines: Option<u32>,

    #[command(flatten)]
    at: AtFlag,
    #[command(flatten)]
    pub(super) field: FieldFlags,
}

impl PositionFlags {
    /// Runs `solve` on each position, and writes what `write` makes of its result.
    pub(super) fn answer_each<Found>(
        &self,
        common: &Common,
        solve: impl Fn(&Position, Budget) -> Result<Found, SolveError> + Sync,
        write: impl Fn(&Moment, Found, Look, &mut Vec<u8>) -> Outcome + Sync,
    ) -> Outcome {
        let file = File { path: &self.file, common };
        let answer = |Entry { contents, assumed, .. }, look, out: &mut Vec<u8>| {
            let moment = self.moment(file, contents)?;
            let found = solve(&moment.position, self.field.search.budget()).map_err(|error| {
                let may_be_signs = matches!(error, SolveError::Contradiction { room: None, .. });
                let failure = unsolved(error, moment.position.board());
                if !may_be_signs || assumed.is_empty() {
                    return failure;
                }
                failure.and(format_args!("the signs were taken as '{assumed}'; {OTHER_SIGNS}"))
            })?;
            write(&moment, found, look, out)
        };
        self.field.answer_each(file, Wanted::Position, self.mines, PICTURE_FORMATS, answer)
    }

    fn moment(&self, file: File<'_>, contents: Contents) -> Outcome<Moment> {
        match contents {
            Contents::Save(record) | Contents::Replay { record, .. } => {
                Ok(Moment::of(&self.at.of(file.replay(&record, ReplayOptions::new())?)?))
            }
            other if self.at.at.is_some() => Err(file.unwanted(&other, Wanted::Save)),
            Contents::Position(position) => Ok(Moment { position, fatal_move: None }),
            Contents::Layout { layout, first: first @ Some(_), .. } => {
                Ok(Moment::of(&file.start(layout, first)?))
            }
            other => Err(file.unwanted(&other, Wanted::Position)),
        }
    }
}
