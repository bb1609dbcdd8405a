#![doc = include_str!("../README.md")]

mod document;
mod error;
mod json;
#[cfg(any(feature = "mines", feature = "mazes"))]
mod legend;
mod lenient;
mod mismatch;
mod pasted;
mod path;
#[cfg(any(feature = "mines", feature = "mazes"))]
mod plain;
mod quoting;
mod several;
mod syntax;
#[cfg(feature = "tables")]
mod table;
mod text;
#[cfg(feature = "toon")]
mod toon;
mod tree;
mod value;
#[cfg(feature = "whole-file")]
mod whole_file;
mod write;
#[cfg(feature = "yaml")]
mod yaml;

pub use document::Document;
pub use error::{Place, ReadError, WriteError};
#[cfg(any(feature = "mines", feature = "mazes"))]
pub use legend::LegendError;
#[cfg(any(feature = "mines", feature = "mazes"))]
pub use plain::clean_pasted;
pub use several::read_each;
pub use syntax::{Syntax, SyntaxError};
#[cfg(feature = "tables")]
pub use table::{Row, Table};
pub use text::{Input, MAX_FILE_BYTES, decode_text, decode_text_within};
pub use value::{Map, Value};
#[cfg(feature = "whole-file")]
pub use whole_file::WholeFile;

#[cfg(feature = "cable")]
pub mod cable;
#[cfg(feature = "charter")]
pub mod charter;
#[cfg(feature = "mazes")]
pub mod mazes;
#[cfg(feature = "mines")]
pub mod mines;
