#![doc = include_str!("../README.md")]

mod arrows;
mod cable;
mod charter;
mod choices;
mod dataset;
mod entry;
mod kind;
mod maze;
mod mines;
mod picture;
mod question;
mod reply;
mod split;
mod task;
mod text;

pub use choices::{Difficulty, Split, Task};
pub use dataset::{Dataset, Pick, Picks};
pub use entry::{Entry, VERSION, picture, score};
pub use mines::Moment;
pub use split::{Content, Sieve};

type Result<T, E = asobi_request::RequestError> = std::result::Result<T, E>;
