//! Dealing: the classic dealer, and the repair dealer that takes over from it.

mod classic;
mod dealer;
mod dealing;
mod deck;
mod error;
mod filter;
mod kind;
mod options;
mod pockets;
mod repair;
#[cfg(feature = "serde")]
mod wire;

pub use dealer::{Deal, Dealer};
pub use error::DealError;
pub use filter::{Filter, SeekError};
pub use kind::DealerKind;
pub use options::DealOptions;
