//! Boards of the caller's own arrows, and the form of recipe that holds one.

mod builder;
mod text;

pub use builder::{ArrowBuilder, ArrowError};
pub(super) use builder::{OwnArrow, arrange};
pub(super) use text::{read, write};
