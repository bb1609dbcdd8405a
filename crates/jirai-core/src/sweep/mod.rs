//! Solving a field whose answer is at hand, as the dealers and the grader do.
//!
//! The answer only saves arithmetic. A clue's set holds no mine exactly when the clue, less its
//! proved mines, is 0, so a sweep proves just what a player could, by testing bits.

mod assignments;
mod change;
mod close;
mod coin_toss;
mod count;
mod cruxes;
mod grade;
mod groups;
mod ladder;
mod lessons;
mod overlap;
mod pencil;
mod queue;
mod reach;
mod rivals;
mod small;
mod state;
mod supposition;
mod word;

pub use grade::Grading;
pub(crate) use overlap::Overlap;
pub(crate) use pencil::{Pencil, Rehearsal, Rules};
pub(crate) use small::SmallSweep;
pub(crate) use state::Sweep;
