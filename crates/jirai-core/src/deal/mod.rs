//! Dealing: the classic dealer, and the repair dealer that takes over from it.

mod dealer;
mod deck;
mod error;
mod kind;
mod options;
mod pockets;
mod repair;
mod table;
#[cfg(feature = "serde")]
mod wire;

pub use dealer::{Deal, Dealer};
pub use error::DealError;
pub use kind::DealerKind;
pub use options::DealOptions;
