//! The three lists of levels, in two editions.

mod edition;
mod filter;
mod level;
mod recipe;
mod rows;
mod second;

#[rustfmt::skip]
mod arrow_list;
#[rustfmt::skip]
mod maze_list;
#[rustfmt::skip]
mod mixed_list;

pub use edition::{Edition, Levelled};
pub use filter::MazeFilter;
pub use level::Level;
pub use recipe::Recipe;
