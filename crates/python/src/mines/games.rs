//! Many games of mines, stepped together.

use std::thread;

use asobi_request::mines::GameRequest;
use jirai_core::{Cell, DealOptions, Dealer, Game, Move, Settings, Status};
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

use super::cells::{code, shape, write_position};
use super::game::MinesGame;
use crate::array::{Array, written};
use crate::batch::check_memory;
use crate::flags::{Flags, Options};
use crate::refusal::{OrRefuse, refused};

/// About what a game holds for each cell, with its moves and two observations.
const BYTES_PER_CELL: usize = 20;

type Column<'py, T> = Bound<'py, PyArray1<T>>;
/// For each game: the safe cells opened, and whether it is won, and lost.
type Stepped<'py> = (Column<'py, u32>, Column<'py, bool>, Column<'py, bool>);

struct Slot {
    game: Game,
    seed: u32,
    /// The game's position, kept up from what each move changed.
    seen: Vec<i8>,
    /// The safe cells that the last step opened.
    opened: u32,
}

#[pyclass(module = "asobi._asobi")]
pub(crate) struct MinesGames {
    table: Table,
    /// One for each thread.
    dealers: Vec<Dealer>,
    slots: Vec<Slot>,
}

/// What the games share.
struct Table {
    settings: Settings,
    dealing: DealOptions,
    blank: Vec<i8>,
}

impl Table {
    fn slot(&self, seed: u32) -> Slot {
        let game = Game::new(self.settings.clone().with_seed(seed)).with_deal_options(self.dealing);
        Slot { game, seed, seen: self.blank.clone(), opened: 0 }
    }
}

/// A negative action is no move.
fn step(slots: &mut [Slot], actions: &[i64], dealer: &mut Dealer) -> PyResult<()> {
    for (slot, &action) in slots.iter_mut().zip(actions) {
        if let Ok(number) = u32::try_from(action) {
            slot.reveal(Cell::new(number), dealer)?;
        }
    }
    Ok(())
}

impl Slot {
    /// A cell that cannot be revealed changes nothing.
    fn reveal(&mut self, cell: Cell, dealer: &mut Dealer) -> PyResult<()> {
        let before = self.game.view().safe_left();
        let change =
            if self.game.status() == Status::Ready && self.game.view().board().contains(cell) {
                Some(
                    self.game
                        .attach(&dealer.deal(self.seed, cell).or_refuse_seed(self.seed)?)
                        .or_refuse()?,
                )
            } else {
                self.game.play(Move::Reveal(cell)).ok()
            };
        let view = self.game.view();
        for &cell in change.iter().flat_map(|change| change.cells()) {
            self.seen[cell.index()] = code(view.position().tile(cell));
        }
        self.opened = before - view.safe_left();
        Ok(())
    }
}

impl MinesGames {
    fn column<'py, T: numpy::Element>(
        &self,
        py: Python<'py>,
        of: fn(&Slot) -> T,
    ) -> Column<'py, T> {
        PyArray1::from_iter(py, self.slots.iter().map(of))
    }
}

#[pymethods]
impl MinesGames {
    #[new]
    fn new(options: &Options<'_>) -> PyResult<Self> {
        let (count, threads, request): (_, _, GameRequest) = Flags::read(options, |flags| {
            Ok((flags.number("num_envs")?, flags.threads()?, flags.request()?))
        })?;
        let count = count.filter(|&count| count > 0);
        let count = count.ok_or_else(|| refused("num_envs must be 1 or more"))?;
        let (settings, dealing) = (request.settings().clone(), request.options());
        let mut blank = vec![0; settings.board().cell_count() as usize];
        check_memory(
            u128::from(count) * (size_of::<Slot>() + blank.len() * BYTES_PER_CELL) as u128,
        )?;
        write_position(Game::new(settings.clone()).view().position(), &mut blank);
        let dealers = vec![request.dealer(); threads];
        let table = Table { settings, dealing, blank };
        let slots = (0..count).map(|seed| table.slot(seed)).collect();
        Ok(Self { table, dealers, slots })
    }

    /// Starts a new game in each of the places.
    fn restart(&mut self, places: Vec<usize>, seeds: Vec<u32>) {
        for (place, seed) in places.into_iter().zip(seeds) {
            if let Some(slot) = self.slots.get_mut(place) {
                *slot = self.table.slot(seed);
            }
        }
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<Stepped<'py>> {
        let (actions, Self { dealers, slots, .. }) = (actions.as_array().to_vec(), &mut *self);
        let each = slots.len().div_ceil(dealers.len());
        let mut shares = slots.chunks_mut(each).zip(actions.chunks(each)).zip(dealers);
        py.detach(|| {
            thread::scope(|scope| {
                let own = shares.next();
                let others = shares.map(|((slots, actions), dealer)| {
                    thread::Builder::new().spawn_scoped(scope, move || step(slots, actions, dealer))
                });
                let others: Vec<_> = others.collect::<Result<_, _>>()?;
                own.map_or(Ok(()), |((slots, actions), dealer)| step(slots, actions, dealer))?;
                others.into_iter().try_for_each(|it| {
                    it.join().unwrap_or_else(|why| std::panic::resume_unwind(why))
                })
            })
        })?;
        Ok((
            self.column(py, |slot| slot.opened),
            self.column(py, |slot| slot.game.status() == Status::Won),
            self.column(py, |slot| slot.game.status() == Status::Lost),
        ))
    }

    fn array<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, i8>> {
        let [rows, columns] = shape(self.table.settings.board());
        written(py, &[self.slots.len(), rows, columns], |out| {
            for (out, slot) in out.chunks_mut(rows * columns).zip(&self.slots) {
                out.copy_from_slice(&slot.seen);
            }
        })
    }

    fn seeds<'py>(&self, py: Python<'py>) -> Column<'py, i64> {
        self.column(py, |slot| slot.seed.into())
    }

    /// A copy of each game.
    fn games(&self) -> Vec<MinesGame> {
        self.slots.iter().map(|slot| slot.game.clone().into()).collect()
    }
}
