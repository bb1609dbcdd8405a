//! Cable levels and games. A level is a game before its first turn.

use asobi_draw::cable::{CableInkSvg, CableSvg, CableText};
use asobi_formats::cable::Level;
use asobi_formats::{Document, Syntax};
use asobi_request::cable::LevelRequest;
use cable_core::{
    Board, Cable, Cell, End, Game, Move, Record, Rotation, Routing, Settings, Side, Turn,
};
use pyo3::prelude::*;

use crate::array::{Array, written};
use crate::batch::Batch;
use crate::flags::{Flags, Options, cell_number};
use crate::refusal::{OrRefuse, json, refused};

pub(crate) const PLANES: usize = 10;
/// The first of the planes of what each cable reaches.
pub(crate) const REACH: usize = 8;

pub(crate) const fn code(cable: Cable) -> i8 {
    cable as i8 + 1
}

fn number(board: &Board, cell: Cell) -> u32 {
    (cell.row() - 1) * board.cols() + cell.col() - 1
}

/// A turn as its cell and its degrees clockwise.
fn pair(board: &Board, turn: Turn) -> (u32, u32) {
    (number(board, turn.cell()), turn.by().degrees().into())
}

fn routing(board: &Board) -> PyResult<Routing> {
    board.routing().or_refuse()?.ok_or_else(|| refused(cable_core::HintError::NoRouting))
}

/// Four planes of the cable on each side, four of the endpoints, and two of what each cable reaches.
pub(crate) fn write_planes(board: &Board, out: &mut [i8]) {
    let cells = out.len() / PLANES;
    let mut put =
        |plane: usize, cell, code| out[plane * cells + number(board, cell) as usize] = code;
    for (index, &cable) in Cable::ALL.iter().enumerate() {
        let code = code(cable);
        for (plane, &side) in Side::ALL.iter().enumerate() {
            let ports = board.tiles().filter(|(_, tile)| tile.cable_at(side) == Some(cable));
            ports.for_each(|(cell, _)| put(plane, cell, code));
            let ends = End::ALL.iter().map(|&end| board.endpoint(cable, end));
            ends.filter(|end| end.side() == side).for_each(|end| put(4 + plane, end.cell(), code));
        }
        board.reachable(cable).cells().for_each(|cell| put(REACH + index, cell, 1));
    }
}

#[pyfunction]
pub(crate) fn cable_boards<'py>(options: &Options<'py>) -> PyResult<Array<'py, i8>> {
    let (batch, request): (_, LevelRequest) =
        Flags::read(options, |it| Ok((Batch::take_with_split(it)?, it.request()?)))?;
    let shape = [PLANES, request.settings().rows() as usize, request.settings().cols() as usize];
    let make = |settings: Settings| Ok(settings.generate());
    batch.run_puzzles(options.py(), &shape, request.upward(), make, |board, out| {
        write_planes(&board, out);
        Ok(())
    })
}

#[pyclass(module = "asobi._asobi")]
pub(crate) struct CableGame {
    pub(crate) game: Game,
    /// What it began from, with any keys of the file's own.
    pub(crate) level: Level,
}

impl From<Level> for CableGame {
    fn from(level: Level) -> Self {
        Self { game: Game::new(level.board().clone()), level }
    }
}

#[pymethods]
impl CableGame {
    #[new]
    fn new(options: &Options<'_>) -> PyResult<Self> {
        let settings = Flags::read(options, Flags::request::<LevelRequest>)?.settings();
        Ok(Level::new(options.py().detach(|| settings.generate())).into())
    }

    #[staticmethod]
    fn read(py: Python<'_>, file: &[u8]) -> PyResult<Self> {
        let record: Record = Document::parse(file, None).and_then(|it| it.read()).or_refuse()?;
        let game = py.detach(|| Game::replay(&record)).or_refuse()?;
        Ok(Self { game, level: Level::new(record.level) })
    }

    fn write(&self) -> PyResult<String> {
        json(&self.game.record())
    }

    #[staticmethod]
    fn read_level(file: &[u8], name: &str) -> PyResult<Self> {
        Level::read(file, Syntax::from_path(name)).or_refuse().map(Self::from)
    }

    fn write_level(&self, syntax: &str) -> PyResult<String> {
        self.level.write_pretty(syntax.parse().or_refuse()?).or_refuse()
    }

    fn copy(&self) -> Self {
        Self { game: self.game.clone(), level: self.level.clone() }
    }

    fn turn(&mut self, cell: &Bound<'_, PyAny>, by: i64) -> PyResult<()> {
        let (rows, cols) = (self.game.board().rows(), self.game.board().cols());
        let number = cell_number(cell, rows, cols)?;
        let by = Rotation::from_degrees(by).or_refuse()?;
        let turn = Turn::new(Cell::new(number / cols + 1, number % cols + 1), by);
        self.game.play(Move::Turn(turn)).map(drop).or_refuse()
    }

    fn undo(&mut self) -> PyResult<()> {
        self.game.play(Move::Undo).map(drop).or_refuse()
    }

    fn reset(&mut self) -> PyResult<()> {
        self.game.play(Move::Reset).map(drop).or_refuse()
    }

    fn hint(&self, py: Python<'_>) -> PyResult<Option<(u32, u32)>> {
        Ok(py.detach(|| self.game.hint()).or_refuse()?.map(|turn| pair(self.game.board(), turn)))
    }

    fn solution(&self, py: Python<'_>) -> PyResult<Vec<(u32, u32)>> {
        let routing = py.detach(|| routing(self.game.board()))?;
        Ok(routing.turns().iter().map(|&turn| pair(self.game.board(), turn)).collect())
    }

    fn measure(&self, py: Python<'_>) -> PyResult<String> {
        json(&py.detach(|| routing(self.game.board()))?.measure())
    }

    fn status(&self) -> &'static str {
        self.game.status().name()
    }

    fn seed(&self) -> Option<u32> {
        self.game.board().origin().map(|origin| origin.seed())
    }

    fn array<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i8>> {
        let board = self.game.board();
        let shape = [PLANES, board.rows() as usize, board.cols() as usize];
        written(py, &shape, |out| write_planes(board, out))
    }

    fn svg(&self, options: &Options<'_>) -> PyResult<String> {
        let (look, solution, language) = Flags::read(options, |flags| {
            let look = flags.typed::<String>("board", "a str")?;
            Ok((look, flags.switch("solution")?, flags.parsed("lang")?.unwrap_or_default()))
        })?;
        let board = self.game.board();
        let solved = solution.then(|| options.py().detach(|| routing(board))).transpose()?;
        match look.as_deref() {
            None | Some("paper") => {
                let svg = solved.as_ref().map_or(CableSvg::new(board), CableSvg::of_routing);
                Ok(svg.with_language(language).to_string())
            }
            Some("ink") => {
                let svg = solved.as_ref().map_or(CableInkSvg::new(board), CableInkSvg::of_routing);
                Ok(svg.with_language(language).to_string())
            }
            Some(other) => Err(refused(format_args!("board is {other:?}: use paper or ink"))),
        }
    }

    fn text(&self) -> String {
        CableText::new(self.game.board()).to_string()
    }
}
