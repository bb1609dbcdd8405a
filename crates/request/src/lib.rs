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
mod host;
mod key;
mod maker;
#[cfg(feature = "mazes")]
pub mod mazes;
#[cfg(feature = "mines")]
pub mod mines;
mod options;
mod outline;
#[cfg(feature = "mazes")]
mod own_file;
mod request;
mod seed;
mod series;
mod source;
mod table;
mod tables;

pub use defaults::{DEFAULTS, FrontDefault};
pub use error::{Problem, RequestError};
pub use front::Front;
pub use given::Given;
pub use host::Host;
pub use key::{Key, Kind};
pub use maker::Maker;
pub use options::{File, Options, Value};
pub(crate) use outline::Outline;
pub use request::Request;
pub use series::{Printable, Puzzle, Series};
#[cfg(feature = "masks")]
pub use source::Decoded;
pub use source::Source;
pub use table::{Group, Table, known_key};
pub use tables::TABLES;

type Result<T, E = RequestError> = core::result::Result<T, E>;
