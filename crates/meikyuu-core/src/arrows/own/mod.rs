//! Boards of the caller's own arrows, and the form of recipe that holds one.

mod arrow;
mod text;

pub(super) use arrow::{OwnArrow, arrange};
pub(super) use text::{read, write};
