//! The seven algorithms. The order of their draws is part of what a recipe means.

mod algorithm;
mod digger;
mod growth;
mod hunt;
mod kruskal;
mod plot;
mod rectangle;
mod steps;
mod wilson;

use alloc::vec;

use seeded_rng::Mulberry32;

pub use algorithm::Algorithm;
use plot::Plot;

use crate::maze::grid::links::{Links, Wiring};
use crate::{BuildError, Grid, Limits, Passages};

impl Grid {
    /// Carves a perfect maze: one with exactly one path between any two cells.
    ///
    /// # Errors
    /// When [`Algorithm::Eller`] is not given a whole rectangle of squares, or the walks of
    /// [`Algorithm::Wilson`] pass [`Limits::wilson_draws`], as they do on long, thin grids.
    pub fn carve(
        &self,
        algorithm: Algorithm,
        stream: &mut Mulberry32,
    ) -> Result<Passages, BuildError> {
        self.carve_within(algorithm, stream, Limits::DEFAULT)
    }

    /// [`carve`](Self::carve) with other limits.
    ///
    /// # Errors
    /// As `carve`.
    pub fn carve_within(
        &self,
        algorithm: Algorithm,
        stream: &mut Mulberry32,
        limits: Limits,
    ) -> Result<Passages, BuildError> {
        let inner = self.inner_sides();
        let mut open = vec![0; inner.len()];
        match self.wiring() {
            Wiring::Squares(links) => {
                let plot = Plot { links, inner, open: &mut open };
                match algorithm {
                    Algorithm::Eller => rectangle::eller(links.width(), plot.open, stream),
                    Algorithm::Growing => rectangle::growing(plot, stream),
                    Algorithm::Prim => rectangle::prim(plot, stream),
                    Algorithm::Kruskal => rectangle::kruskal(plot, stream),
                    _ => run(algorithm, plot, stream, limits)?,
                }
            }
            Wiring::Table(links) => {
                run(algorithm, Plot { links, inner, open: &mut open }, stream, limits)?
            }
        }
        Ok(Passages::perfect(self.clone(), open))
    }
}

fn run<L: Links>(
    algorithm: Algorithm,
    plot: Plot<'_, L>,
    stream: &mut Mulberry32,
    limits: Limits,
) -> Result<(), BuildError> {
    match algorithm {
        Algorithm::Backtracker => growth::backtracker(plot, stream),
        Algorithm::Hunt => hunt::carve(plot, stream),
        Algorithm::Growing => growth::growing(plot, stream),
        Algorithm::Prim => growth::prim(plot, stream),
        Algorithm::Kruskal => kruskal::carve(plot, stream),
        Algorithm::Wilson => wilson::carve(plot, stream, limits)?,
        Algorithm::Eller => return Err(BuildError::EllerNeedsSquare),
    }
    Ok(())
}
