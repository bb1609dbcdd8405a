//! Requests for cable levels.

use cable_core::{Difficulty, HintError, Settings, daily_seed};

use crate::key::names;
use crate::seed::{SEEDS, upward};
use crate::{
    Given, Group, Host, Key, Kind, Options, Printable, Puzzle, Request, RequestError, Result,
    Series, Table,
};

const SIZE: &Key = &Key::new("size", Kind::Size, "Columns x rows, or one number for a square");
const ROWS: &Key =
    &Key::new("rows", Kind::Number, "The number of rows, 2 to 100").with_default("as `cols`");
const COLS: &Key =
    &Key::new("cols", Kind::Number, "The number of columns, 2 to 100").with_default("as `rows`");
const DIFFICULTY: &Key = &Key::new(
    "difficulty",
    Kind::Name(|| names(Difficulty::ALL, Difficulty::name)),
    "How far false trails lead; on expert, from 6×6 up, they reach the exits",
)
.with_default("medium");

/// A level to generate.
#[derive(Clone, Copy, Debug)]
pub struct LevelRequest(Settings);

impl Request for LevelRequest {
    const TABLE: &'static Table = &Table {
        name: "cable",
        groups: &[Group { title: Some("Settings"), keys: &[SIZE, ROWS, COLS, DIFFICULTY] }, SEEDS],
    };

    fn of(given: &Given<'_>) -> Result<Self> {
        given.keep_apart(&[SIZE], &[ROWS, COLS])?;
        let (cols, rows) = match given.size(SIZE)? {
            Some((cols, rows)) => (Some(cols), rows),
            None => (given.number(COLS)?, given.number(ROWS)?),
        };
        let sides = rows.or(cols).zip(cols.or(rows));
        let (rows, cols) =
            sides.ok_or_else(|| RequestError::clash("give a `size`, or `rows` and `cols`"))?;
        let difficulty = given.parsed(DIFFICULTY)?.unwrap_or_default();
        let settings = Settings::new(rows, cols).and_then(|it| it.with_difficulty(difficulty));
        Ok(Self(settings.map_err(RequestError::caused_by)?.with_seed(given.seed(daily_seed)?)))
    }
}

impl LevelRequest {
    /// The settings of the first level.
    pub const fn settings(&self) -> Settings {
        self.0
    }

    /// Those of each level from the seed upward, without end.
    pub fn upward(&self) -> impl Iterator<Item = Settings> + Send + use<> {
        let first = self.0;
        upward(first.seed()).map(move |seed| first.with_seed(seed))
    }
}

impl Printable for LevelRequest {
    fn series(options: &Options, count: Option<u64>, host: &dyn Host) -> Result<Series> {
        let request = Self::read(options, host)?;
        let solved = |settings: Settings| {
            let level = settings.generate();
            let routing = level.routing().map_err(RequestError::caused_by)?;
            let routing = routing.ok_or_else(|| RequestError::caused_by(HintError::NoRouting))?;
            Ok(Puzzle::Cable(level, routing))
        };
        let size = (request.0.cols(), request.0.rows());
        Ok(Series::of_seeds(count, size, request.upward().map(solved)))
    }
}
