#![doc = include_str!("../README.md")]

#[cfg(feature = "cable")]
pub mod cable;
#[cfg(feature = "charter")]
pub mod charter;
#[cfg(feature = "mazes")]
pub mod mazes;
#[cfg(feature = "mines")]
pub mod mines;
