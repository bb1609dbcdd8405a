//! The best guess, where proof stops. Many of the ideas are those of David Hill's solver.

mod answer;
mod autoplay;
mod best;
mod candidates;
mod census;
mod choice;
mod deeper;
mod endgame;
mod features;
#[cfg(test)]
mod fitting;
mod interior;
mod knowledge;
mod layouts;
mod memo;
mod network;
mod outlook;
mod paths;
mod per_clue;
mod style;
mod swaps;
#[cfg(test)]
mod tests;

pub use answer::{Best, BestReason, Effort};
pub use autoplay::Autoplay;
pub(crate) use knowledge::Knowledge;
