//! The best guess, where proof stops. Most of the ideas are those of David Hill's solver.

mod answer;
mod autoplay;
mod best;
mod candidates;
mod census;
mod choice;
mod endgame;
#[cfg(test)]
mod fitting;
mod interior;
mod knowledge;
mod lanes;
mod layouts;
mod memo;
mod outlook;
mod paths;
mod second;
mod swaps;
mod traits;
mod weights;

pub use answer::{Best, BestReason, Effort};
pub use autoplay::Autoplay;
pub(crate) use knowledge::Knowledge;
