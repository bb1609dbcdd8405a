#![doc = include_str!("../README.md")]
// Each puzzle uses only some of the shared helpers, so only the full build can tell what is dead.
#![cfg_attr(
    not(all(feature = "mines", feature = "mazes", feature = "cable", feature = "charter")),
    allow(dead_code, unused_imports, unused_macros)
)]
// Mines alone need no `std`, so that a web page can leave out its panics.
#![cfg_attr(not(any(test, feature = "mazes", feature = "cable", feature = "charter")), no_std)]

extern crate alloc;

mod colour;
mod ink;
mod language;
#[cfg(feature = "mazes")]
mod maze_look;
#[cfg(feature = "mines")]
mod mines_terms;
mod name;
mod picture;
mod plain;
mod prelude;
mod svg;

#[cfg(feature = "cable")]
pub mod cable;
#[cfg(feature = "charter")]
pub mod charter;
#[cfg(feature = "mazes")]
pub mod mazes;
#[cfg(feature = "mines")]
pub mod mines;
pub mod pages;
#[doc(hidden)]
pub mod words;

pub use colour::{Colour, ColourError};
pub use ink::Ink;
pub use language::Language;
pub use name::NameError;
pub use plain::PlainText;
pub use svg::Theming;
