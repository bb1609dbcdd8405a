//! An action reveals a cell.

use asobi_request::mines::GameRequest;
use jirai_core::{Cell, Dealer, Effort, Game, Move, Status};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use super::{Frame, Rules, Seen};
use crate::flags::Flags;
use crate::mines::{COVERED, MinesGame, OUTSIDE, code, write_position};
use crate::refusal::OrRefuse;

#[derive(Clone)]
pub(super) struct Mines {
    request: GameRequest,
    dealer: Dealer,
}

impl Mines {
    /// The game's seed, if it waits for a field that the dealer can give without making new tables.
    fn seed_to_deal(&self, game: &Game) -> Option<u32> {
        let settings = game.settings().filter(|_| game.layout().is_none())?;
        let is_ours = *settings == self.request.settings().clone().with_seed(settings.seed());
        (is_ours && game.deal_options() == self.request.options()).then_some(settings.seed())
    }
}

impl Rules for Mines {
    type Game = Game;

    const OUTSIDE: i8 = OUTSIDE;

    fn read(flags: &mut Flags<'_>) -> PyResult<Self> {
        flags.request().map(|request: GameRequest| Self { dealer: request.dealer(), request })
    }

    fn start(&self, seed: u32) -> PyResult<Game> {
        Ok(self.request.game(seed))
    }

    fn frame(game: &Game) -> PyResult<Frame> {
        let board = game.view().board();
        Ok(Self::padded(board.height() as usize, board.width() as usize))
    }

    fn padded(rows: usize, columns: usize) -> Frame {
        Frame::of_cells(1, rows, columns)
    }

    fn observe(game: &Game, out: &mut [i8]) {
        write_position(game.view().position(), out);
    }

    fn allow(_: &Game, seen: &Seen, mask: &mut [i8]) {
        mask.iter_mut()
            .zip(&seen.values)
            .for_each(|(mask, &tile)| *mask = (tile == COVERED).into());
    }

    fn play(&mut self, game: &mut Game, action: usize, seen: &mut Seen) -> PyResult<f64> {
        let (width, before) = (game.view().board().width(), game.view().safe_left());
        let cell = Cell::new(seen.frame.cell(action, width));
        let change = match self.seed_to_deal(game) {
            Some(seed) => {
                game.attach(&self.dealer.deal(seed, cell).or_refuse_seed(seed)?).or_refuse()?
            }
            None => game.play(Move::Reveal(cell)).or_refuse()?,
        };
        let view = game.view();
        for &cell in change.cells() {
            seen.set(0, seen.frame.place(cell.number(), width), code(view.position().tile(cell)));
        }
        let safe_cells = view.board().playable_count() - view.mine_count();
        let share = f64::from(before - view.safe_left()) / f64::from(safe_cells);
        Ok(if game.status() == Status::Lost { -1.0 } else { share })
    }

    fn is_over(game: &Game) -> bool {
        game.status().is_over()
    }

    fn cells_to_visit(game: &Game) -> usize {
        game.view().board().cell_count() as usize
    }

    fn best(game: &Game, frame: Frame) -> PyResult<Option<usize>> {
        let cell = match game.settings().filter(|_| game.status() == Status::Ready) {
            Some(settings) => Some(settings.usual_first()),
            None => {
                game.view().position().best(Effort::Normal).or_refuse()?.map(|best| best.cell())
            }
        };
        Ok(cell.map(|cell| frame.place(cell.number(), game.view().board().width())))
    }

    fn wrap(game: Game, py: Python<'_>) -> PyResult<Py<PyAny>> {
        MinesGame::from(game).into_py_any(py)
    }

    fn with<T>(
        object: &Bound<'_, PyAny>,
        work: impl FnOnce(&mut Game) -> PyResult<T>,
    ) -> PyResult<T> {
        work(&mut object.cast::<MinesGame>()?.try_borrow_mut()?.0)
    }
}
