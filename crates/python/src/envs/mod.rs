//! The episodes of the environments: one game that Python holds, or many that are stepped together.

mod arrows;
mod cable;
mod frame;
mod maze;
mod mines;
mod table;

use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::array::Array;
use crate::flags::{Flags, Options};
use crate::refusal::refused;
use frame::{Frame, Seen};
use table::{AnyTable, Table};

type Column<'py, T> = Bound<'py, PyArray1<T>>;
/// Observations, and the masks of actions.
type Looks<'py> = (Array<'py, i8>, Array<'py, i8>);

/// What makes a puzzle an environment. A value holds the puzzle's options, and each thread has one.
trait Rules: Clone + Send + Sync + 'static {
    type Game: Clone + Send + Sync;

    /// What a padded observation has beyond the board.
    const OUTSIDE: i8 = 0;

    fn read(flags: &mut Flags<'_>) -> PyResult<Self>;

    fn start(&self, seed: u32) -> PyResult<Self::Game>;

    /// The frame that just fits the game.
    fn frame(game: &Self::Game) -> PyResult<Frame>;

    /// The frame for any game of up to so many rows and columns of cells.
    fn padded(rows: usize, columns: usize) -> Frame;

    /// Writes the observation, in the game's own frame.
    fn observe(game: &Self::Game, out: &mut [i8]);

    /// Writes 1 for each action that can be played, and 0 for the others.
    fn allow(game: &Self::Game, seen: &Seen, mask: &mut [i8]);

    /// Plays an allowed action, brings the observation up to date, and gives the reward.
    fn play(&mut self, game: &mut Self::Game, action: usize, seen: &mut Seen) -> PyResult<f64>;

    fn is_over(game: &Self::Game) -> bool;

    /// What the step limit is a multiple of.
    fn cells_to_visit(game: &Self::Game) -> usize;

    /// The expert's action.
    fn best(game: &Self::Game, frame: Frame) -> PyResult<Option<usize>>;

    /// The game as an object of this module.
    fn wrap(game: Self::Game, py: Python<'_>) -> PyResult<Py<PyAny>>;

    /// Lends the game of such an object.
    fn with<T>(
        object: &Bound<'_, PyAny>,
        work: impl FnOnce(&mut Self::Game) -> PyResult<T>,
    ) -> PyResult<T>;
}

#[pyclass(module = "asobi._asobi")]
pub(crate) struct Episodes(Box<dyn AnyTable>);

#[pymethods]
impl Episodes {
    /// Besides the puzzle's, the options are `num_envs`, `threads` and `pad_to`.
    #[new]
    fn new(puzzle: &str, options: &Options<'_>) -> PyResult<Self> {
        Ok(Self(match puzzle {
            "mines" => Box::new(Table::<mines::Mines>::new(options)?),
            "maze" => Box::new(Table::<maze::Mazes>::new(options)?),
            "arrows" => Box::new(Table::<arrows::Arrows>::new(options)?),
            "cable" => Box::new(Table::<cable::Cables>::new(options)?),
            other => return Err(refused(format_args!("{other:?} has no environment"))),
        }))
    }

    /// Sets the puzzle's options for the games that start from now on.
    fn change(&mut self, options: &Options<'_>) -> PyResult<()> {
        self.0.change(options)
    }

    /// The shape of an observation, the number of actions, and the cells to visit in a new game.
    fn sizes(&self) -> (Vec<usize>, usize, usize) {
        self.0.sizes()
    }

    fn start(&self, py: Python<'_>, seed: u32) -> PyResult<Py<PyAny>> {
        self.0.start(py, seed)
    }

    /// Plays any action in one game. Gives what is then seen, the reward, and whether it is over.
    fn play<'py>(
        &mut self,
        game: &Bound<'py, PyAny>,
        action: Option<usize>,
    ) -> PyResult<(Looks<'py>, f64, bool)> {
        self.0.play(game, action)
    }

    fn best(&self, game: &Bound<'_, PyAny>) -> PyResult<usize> {
        self.0.best(game)
    }

    /// In each place, starts the game of its seed or else plays its action; a negative one is none.
    /// Gives the rewards, and which games are over.
    fn advance<'py>(
        &mut self,
        seeds: PyReadonlyArray1<'py, i64>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<(Column<'py, f64>, Column<'py, bool>)> {
        let py = seeds.py();
        let (seeds, actions) = (seeds.as_array(), actions.as_array());
        let orders = Vec::from_iter(seeds.iter().copied().zip(actions.iter().copied()));
        let (rewards, over) = py.detach(|| self.0.advance(&orders))?;
        Ok((PyArray1::from_vec(py, rewards), PyArray1::from_vec(py, over)))
    }

    fn look<'py>(&self, py: Python<'py>) -> PyResult<Looks<'py>> {
        self.0.look(py)
    }

    fn best_of_each(&self, py: Python<'_>) -> PyResult<Vec<usize>> {
        py.detach(|| self.0.best_of_each())
    }

    /// A copy of each game.
    fn games(&self, py: Python<'_>) -> PyResult<Vec<Py<PyAny>>> {
        self.0.games(py)
    }

    /// Puts copies of these in their places.
    fn restore(&mut self, games: Vec<Bound<'_, PyAny>>) -> PyResult<()> {
        self.0.restore(&games)
    }
}
