#![doc = include_str!("../README.md")]
#![no_std]

mod date;
mod fnv;
mod mulberry;
mod stream;
mod xoshiro;

pub use date::{Date, DateError};
pub use fnv::fnv1a;
pub use mulberry::{Chance, Mulberry32};
pub use stream::Stream;
pub use xoshiro::Xoshiro256StarStar;
