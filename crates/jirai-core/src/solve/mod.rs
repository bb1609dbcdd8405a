//! Reasoning about what a player sees: hints, odds, and whole pencil puzzles.

mod arguer;
mod argument;
mod budget;
mod diagram;
mod error;
mod evident;
mod finder;
mod groups;
mod guess;
mod hint;
mod layout_count;
mod odds;
mod parts;
mod pattern;
mod prover;
mod rule;
mod sketch;
mod solution;
mod step;
mod support;
mod system;
mod tally;
mod window;

use alloc::vec::Vec;

pub use argument::{Claim, Inference, Share};
pub use budget::Budget;
pub(crate) use budget::{Meter, Stop};
pub use error::{GradeError, SolveError};
pub(crate) use guess::Knowledge;
pub use guess::{Autoplay, Best, BestReason, Effort};
pub use hint::Hint;
pub use odds::Odds;
pub use pattern::Pattern;
pub use rule::{Grade, Rule};
pub use solution::{Solution, SolutionStep};
pub use step::Step;
pub(crate) use system::{Proof, System};

use crate::{Cell, Position, Tile};

fn is_flagged(position: &Position, cell: Cell) -> bool {
    position.tile(cell) == Some(Tile::Flag)
}

fn ascending(mut cells: Vec<Cell>) -> Vec<Cell> {
    sort_by_key(&mut cells, |cell| cell.number());
    cells.dedup();
    cells
}

/// A stable sort. Every use shares one copy of the sorting code, which a browser has to download.
pub(crate) fn sort_by_key<T>(items: &mut Vec<T>, key: impl Fn(&T) -> u32) {
    let keyed = items.iter().zip(0..).map(|(item, place)| u64::from(key(item)) << 32 | place);
    let mut order: Vec<u64> = keyed.collect();
    if cfg!(target_family = "wasm") {
        // Far less code than the faster sort.
        order = alloc::collections::BinaryHeap::from(order).into_sorted_vec();
    } else {
        order.sort_unstable();
    }
    let mut unsorted: Vec<Option<T>> = items.drain(..).map(Some).collect();
    items.extend(order.into_iter().filter_map(|keyed| unsorted[keyed as u32 as usize].take()));
}
