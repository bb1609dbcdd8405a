//! Pictures and wording of the cable puzzle.
//!
//! ```
//! use asobi_draw::cable::{CableSvg, CableText, TextStyle};
//! use cable_core::Board;
//!
//! let board = Board::demo();
//! assert!(CableText::new(&board).with_style(TextStyle::Ascii).to_string().is_ascii());
//! assert!(CableSvg::new(&board).to_string().starts_with("<svg"));
//! ```

mod canvas;
mod layout;
mod scene;
mod sprites;
mod svg;
mod text;
mod words;

pub use svg::CableSvg;
pub use text::{CableText, TextStyle};
pub use words::CableWords;
