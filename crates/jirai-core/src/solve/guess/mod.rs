//! The best guess, where proof stops. Most of the ideas are those of David Hill's solver.

mod answer;
mod autoplay;
mod best;
mod candidates;
mod census;
mod choice;
mod endgame;
mod features;
#[cfg(test)]
mod fitting;
mod interior;
mod knowledge;
mod layouts;
mod memo;
mod outlook;
mod paths;
mod per_clue;
mod second;
mod swaps;
mod weights;

pub use answer::{Best, BestReason, Effort};
pub use autoplay::Autoplay;
pub(crate) use knowledge::Knowledge;
