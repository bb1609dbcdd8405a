//! The lists of the second edition.

mod rows;

#[rustfmt::skip]
mod arrow_list;
#[rustfmt::skip]
mod maze_list;
#[rustfmt::skip]
mod mixed_list;

pub(super) use arrow_list::ARROWS;
pub(super) use maze_list::MAZES;
pub(super) use mixed_list::MIXED;
