//! Carving that notes its order. It is compiled apart, so plain carving pays nothing for it.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::RefCell;

use seeded_rng::Mulberry32;

use super::{Algorithm, Plot, run};
use crate::maze::grid::links::{Link, Links, Wiring};
use crate::{BuildError, Grid, Limits, Passages};

#[derive(Clone, Copy)]
struct Noted<'a, L> {
    links: L,
    steps: &'a RefCell<Vec<Link>>,
}

impl<L: Links> Links for Noted<'_, L> {
    #[inline(always)]
    fn sides(self) -> usize {
        self.links.sides()
    }

    #[inline(always)]
    fn across(self, cell: usize, side: usize) -> (usize, usize) {
        self.links.across(cell, side)
    }

    #[inline(always)]
    fn around(self, cell: usize, visit: impl FnMut(usize, (usize, usize))) {
        self.links.around(cell, visit);
    }

    #[inline(always)]
    fn pick(self, sides: u8, draw: u32) -> usize {
        self.links.pick(sides, draw)
    }

    #[inline(always)]
    fn opened(self, step: Link) {
        self.steps.borrow_mut().push(step);
    }
}

impl Grid {
    /// [`carve_within`](Self::carve_within), and the passages in the order in which they opened.
    pub(crate) fn carve_in_steps(
        &self,
        algorithm: Algorithm,
        stream: &mut Mulberry32,
        limits: Limits,
    ) -> Result<(Passages, Vec<Link>), BuildError> {
        let inner = self.inner_sides();
        let (mut sides, noted) =
            (vec![0; inner.len()], RefCell::new(Vec::with_capacity(inner.len())));
        let (open, steps) = (&mut sides[..], &noted);
        match self.wiring() {
            Wiring::Squares(squares) if algorithm == Algorithm::Eller => {
                let passages = self.carve_within(algorithm, stream, limits)?;
                let steps = row_by_row(passages.open_sides(), squares.width());
                return Ok((passages, steps));
            }
            Wiring::Squares(links) => {
                run(
                    algorithm,
                    Plot { links: Noted { links, steps }, inner, open },
                    stream,
                    limits,
                )?;
            }
            Wiring::Table(links) => {
                run(
                    algorithm,
                    Plot { links: Noted { links, steps }, inner, open },
                    stream,
                    limits,
                )?;
            }
        }
        Ok((Passages::perfect(self.clone(), sides), noted.into_inner()))
    }
}

/// Eller's order: in each row the passages to the right, and then those downward.
fn row_by_row(open: &[u8], width: usize) -> Vec<Link> {
    let (mut steps, mut count) = (vec![Link::default(); open.len()], 0);
    for first in (0..open.len()).step_by(width) {
        for side in [1, 2] {
            for (cell, open) in (first..).zip(&open[first..][..width]) {
                steps[count] = Link::new(cell, side);
                count += usize::from(open >> side & 1);
            }
        }
    }
    steps.truncate(count);
    steps
}
