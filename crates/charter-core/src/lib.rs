#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod accord;
mod analysis;
mod charge;
mod clause;
mod deal;
mod dealer;
mod error;
mod guarantees;
mod limits;
mod pool;
mod scoreboard;
mod seat;
#[cfg(feature = "serde")]
mod wire;
mod wreck;

pub use accord::Accord;
pub use analysis::{Analysis, Opposition, Outcome};
pub use charge::{Aim, Charge, score};
pub use clause::{Charter, Clause, Setting};
pub use deal::{Deal, SeatView};
pub use dealer::deal;
pub use error::{AccordError, DealError, PoolError};
pub use pool::Pool;
pub use seat::{Seat, SeatError};
