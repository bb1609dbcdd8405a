//! Stepping the games of any puzzle.

use std::thread;

use asobi_request::Front;
use pyo3::prelude::*;

use super::{Frame, Looks, Rules, Seen};
use crate::array::written;
use crate::batch::check_memory;
use crate::flags::{Flags, Options};
use crate::refusal::refused;

/// About what a game holds for each value of its observation.
const BYTES_PER_VALUE: usize = 20;
const LONGEST_PADDING: usize = 4096;

/// A [`Table`] of any rules. [`Episodes`](super::Episodes) says what the calls do.
pub(super) trait AnyTable: Send + Sync {
    fn change(&mut self, options: &Options<'_>) -> PyResult<()>;
    fn sizes(&self) -> (Vec<usize>, usize, usize);
    fn start(&self, py: Python<'_>, seed: u32) -> PyResult<Py<PyAny>>;
    fn play<'py>(
        &mut self,
        game: &Bound<'py, PyAny>,
        action: Option<usize>,
    ) -> PyResult<(Looks<'py>, f64, bool)>;
    fn best(&self, game: &Bound<'_, PyAny>) -> PyResult<usize>;
    fn advance(&mut self, orders: &[(i64, i64)]) -> PyResult<(Vec<f64>, Vec<bool>)>;
    fn look<'py>(&self, py: Python<'py>) -> PyResult<Looks<'py>>;
    fn best_of_each(&self) -> PyResult<Vec<usize>>;
    fn games(&self, py: Python<'_>) -> PyResult<Vec<Py<PyAny>>>;
    fn restore(&mut self, games: &[Bound<'_, PyAny>]) -> PyResult<()>;
}

/// What is shown of a game.
#[derive(Clone)]
struct Shown {
    seen: Seen,
    mask: Vec<i8>,
    /// That of the last step.
    reward: f64,
}

impl Shown {
    fn of<R: Rules>(game: &R::Game, frame: Frame) -> PyResult<Self> {
        let own = R::frame(game)?;
        if !frame.holds(own) {
            return Err(misfit::<R>(own, frame));
        }
        let seen = Seen::new(frame, own, R::OUTSIDE, |out| R::observe(game, out));
        let mut shown = Self { seen, mask: vec![0; frame.actions], reward: 0.0 };
        shown.allow::<R>(game);
        Ok(shown)
    }

    fn allow<R: Rules>(&mut self, game: &R::Game) {
        if R::is_over(game) {
            self.mask.fill(0)
        } else {
            R::allow(game, &self.seen, &mut self.mask)
        }
    }

    /// An action that is ruled out changes nothing.
    fn play<R: Rules>(
        &mut self,
        rules: &mut R,
        game: &mut R::Game,
        action: Option<usize>,
    ) -> PyResult<()> {
        self.reward = 0.0;
        if let Some(action) = action.filter(|&action| self.mask.get(action) == Some(&1)) {
            self.reward = rules.play(game, action, &mut self.seen)?;
            self.allow::<R>(game);
        }
        Ok(())
    }
}

fn misfit<R: Rules>(own: Frame, frame: Frame) -> PyErr {
    let rows = (0..own.rows).find(|&it| R::padded(it, 1).rows >= own.rows).unwrap_or(own.rows);
    let columns = (0..own.columns).find(|&it| R::padded(1, it).columns >= own.columns);
    let told = |it: Frame| format!("the shape {:?} and {} actions", it.shape(), it.actions);
    refused(format_args!(
        "this puzzle needs {}, and the environment has {}: make it with pad_to=({rows}, {}) or more",
        told(own),
        told(frame),
        columns.unwrap_or(own.columns)
    ))
}

pub(super) struct Table<R: Rules> {
    /// One for each thread.
    rules: Vec<R>,
    frame: Frame,
    is_padded: bool,
    cells_to_visit: usize,
    slots: Vec<(R::Game, Shown)>,
}

impl<R: Rules> Table<R> {
    pub(super) fn new(options: &Options<'_>) -> PyResult<Self> {
        let (count, threads, padding, rules) = Flags::read(options, |flags| {
            let (count, threads) = (flags.number("num_envs")?.unwrap_or(0), flags.threads()?);
            let padding = flags.typed::<[usize; 2]>("pad_to", "(rows, columns)")?;
            Ok((count as usize, threads, padding, Self::rules(flags)?))
        })?;
        let game = rules.start(0)?;
        let frame = match padding {
            None => R::frame(&game)?,
            Some([rows @ 1..=LONGEST_PADDING, columns @ 1..=LONGEST_PADDING]) => {
                R::padded(rows, columns)
            }
            Some(_) => {
                return Err(refused(format_args!("pad_to must be 1 to {LONGEST_PADDING} a side")));
            }
        };
        let each = size_of::<(R::Game, Shown)>() + frame.planes * frame.cells() * BYTES_PER_VALUE;
        check_memory(count as u128 * each as u128)?;
        let (cells_to_visit, shown) = (R::cells_to_visit(&game), Shown::of::<R>(&game, frame)?);
        let (rules, slots) = (vec![rules; threads], vec![(game, shown); count]);
        Ok(Self { rules, frame, is_padded: padding.is_some(), cells_to_visit, slots })
    }

    fn rules(flags: &mut Flags<'_>) -> PyResult<R> {
        flags.front = Front::Environment;
        R::read(flags)
    }

    fn best_in(&self, game: &R::Game) -> PyResult<usize> {
        Ok(if R::is_over(game) { None } else { R::best(game, self.frame)? }.unwrap_or(0))
    }

    /// `lead` is the arrays' first dimensions.
    fn arrays<'py, 'a>(
        &self,
        py: Python<'py>,
        lead: &[usize],
        all: impl Iterator<Item = &'a Shown> + Clone,
    ) -> PyResult<Looks<'py>> {
        let array = |shape: &[usize], part: fn(&Shown) -> &[i8]| {
            written(py, &[lead, shape].concat(), |out: &mut [i8]| {
                let outs = out.chunks_mut(shape.iter().product());
                outs.zip(all.clone()).for_each(|(out, shown)| out.copy_from_slice(part(shown)));
            })
        };
        Ok((
            array(&self.frame.shape(), |it| &it.seen.values)?,
            array(&[self.frame.actions], |it| &it.mask)?,
        ))
    }
}

fn advance<R: Rules>(
    rules: &mut R,
    slots: &mut [(R::Game, Shown)],
    orders: &[(i64, i64)],
) -> PyResult<()> {
    for ((game, shown), &(seed, action)) in slots.iter_mut().zip(orders) {
        if let Ok(seed) = seed.try_into() {
            let next = rules.start(seed)?;
            (*shown, *game) = (Shown::of::<R>(&next, shown.seen.frame)?, next);
        } else {
            shown.play(rules, game, action.try_into().ok())?;
        }
    }
    Ok(())
}

impl<R: Rules> AnyTable for Table<R> {
    fn change(&mut self, options: &Options<'_>) -> PyResult<()> {
        let rules = Flags::read(options, Self::rules)?;
        let game = rules.start(0)?;
        let own = R::frame(&game)?;
        if !self.frame.holds(own) || !self.is_padded && own.shape() != self.frame.shape() {
            return Err(misfit::<R>(own, self.frame));
        }
        self.rules.fill(rules);
        self.cells_to_visit = R::cells_to_visit(&game);
        Ok(())
    }

    fn sizes(&self) -> (Vec<usize>, usize, usize) {
        (self.frame.shape(), self.frame.actions, self.cells_to_visit)
    }

    fn start(&self, py: Python<'_>, seed: u32) -> PyResult<Py<PyAny>> {
        R::wrap(py.detach(|| self.rules[0].start(seed))?, py)
    }

    fn play<'py>(
        &mut self,
        game: &Bound<'py, PyAny>,
        action: Option<usize>,
    ) -> PyResult<(Looks<'py>, f64, bool)> {
        let py = game.py();
        R::with(game, |game| {
            // Its owner may have played in it since the last step.
            let mut shown = Shown::of::<R>(game, self.frame)?;
            shown.play(&mut self.rules[0], game, action)?;
            Ok((self.arrays(py, &[], [&shown].into_iter())?, shown.reward, R::is_over(game)))
        })
    }

    fn best(&self, game: &Bound<'_, PyAny>) -> PyResult<usize> {
        R::with(game, |game| self.best_in(game))
    }

    fn advance(&mut self, orders: &[(i64, i64)]) -> PyResult<(Vec<f64>, Vec<bool>)> {
        let each = self.slots.len().div_ceil(self.rules.len()).max(1);
        let mut shares = self.slots.chunks_mut(each).zip(orders.chunks(each)).zip(&mut self.rules);
        thread::scope(|scope| {
            let own = shares.next();
            let others = shares.map(|((slots, orders), rules)| {
                thread::Builder::new().spawn_scoped(scope, move || advance(rules, slots, orders))
            });
            let others: Vec<_> = others.collect::<Result<_, _>>()?;
            own.map_or(Ok(()), |((slots, orders), rules)| advance(rules, slots, orders))?;
            others
                .into_iter()
                .try_for_each(|it| it.join().unwrap_or_else(|why| std::panic::resume_unwind(why)))
        })?;
        Ok(self.slots.iter().map(|(game, shown)| (shown.reward, R::is_over(game))).unzip())
    }

    fn look<'py>(&self, py: Python<'py>) -> PyResult<Looks<'py>> {
        self.arrays(py, &[self.slots.len()], self.slots.iter().map(|(_, shown)| shown))
    }

    fn best_of_each(&self) -> PyResult<Vec<usize>> {
        self.slots.iter().map(|(game, _)| self.best_in(game)).collect()
    }

    fn games(&self, py: Python<'_>) -> PyResult<Vec<Py<PyAny>>> {
        self.slots.iter().map(|(game, _)| R::wrap(game.clone(), py)).collect()
    }

    fn restore(&mut self, games: &[Bound<'_, PyAny>]) -> PyResult<()> {
        for (slot, game) in self.slots.iter_mut().zip(games) {
            *slot = R::with(game, |game| Ok((game.clone(), Shown::of::<R>(game, self.frame)?)))?;
        }
        Ok(())
    }
}
