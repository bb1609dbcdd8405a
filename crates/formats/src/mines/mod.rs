//! Saved games of mines, text fields, pencil puzzles, and the fields and replays of other programs.
//!
//! A [`Reader`] takes any of them, and tells which it was.
//!
//! ```
//! use asobi_formats::mines::{Contents, Reader, write_mbf};
//!
//! let id = "9x9:7,8,mc0d6254bc6da9d1f40490";
//! let Contents::Layout { layout, .. } = Reader::new().read(id.as_bytes())? else { panic!() };
//! assert_eq!(write_mbf(&layout)?[..6], [9, 9, 0, 10, 2, 0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contents;
mod dot_mine;
mod error;
mod legend;
mod links;
mod mbf;
mod piece;
mod pttacg;
mod puzz_link;
mod reader;
#[cfg(feature = "replays")]
mod replay;
mod save;
mod tatham;
mod text;

pub use contents::{Contents, Entry};
pub use dot_mine::write_dot_mine;
pub use error::{ExportError, FileError};
pub use legend::Legend;
pub use mbf::write_mbf;
pub use reader::Reader;
pub use save::{read_save, read_save_within, write_save, write_save_within};
pub use tatham::write_tatham;
