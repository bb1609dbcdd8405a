#![cfg_attr(feature = "mines", doc = include_str!("../README.md"))]
#![cfg_attr(not(feature = "mines"), doc = "One reader of options for all the Asobi puzzles.")]
// Each puzzle uses only some of the shared helpers, so only the full build can tell what is dead.
#![cfg_attr(
    not(all(feature = "mines", feature = "cable", feature = "charter", feature = "mazes")),
    allow(dead_code, unused_imports)
)]
#![no_std]

extern crate alloc;

#[cfg(feature = "cable")]
pub mod cable;
#[cfg(feature = "charter")]
pub mod charter;
mod defaults;
mod error;
mod front;
mod given;
mod key;
#[cfg(feature = "mazes")]
pub mod mazes;
#[cfg(feature = "mines")]
pub mod mines;
mod options;
mod outline;
mod seed;
mod series;
mod table;

pub use defaults::{DEFAULTS, FrontDefault};
pub use error::{Problem, RequestError};
pub use front::{Front, Host};
pub use given::Given;
pub use key::{Key, Kind};
pub use options::{File, Options, Value};
#[cfg(feature = "masks")]
pub use outline::Decoded;
pub(crate) use outline::Outline;
pub use outline::Source;
pub use series::{Maker, Puzzle, Series};
pub use table::{Group, Request, TABLES, Table, known_key};

type Result<T, E = RequestError> = core::result::Result<T, E>;
