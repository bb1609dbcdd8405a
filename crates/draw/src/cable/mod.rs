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
mod ink;
mod outlines;
mod printed;
mod scene;
mod sprites;
mod style;
mod svg;
mod text;
mod tile_grid;
mod words;

pub use ink::{CableInkSvg, piece_svg};
pub use style::TextStyle;
pub use svg::CableSvg;
pub use text::CableText;
pub use words::CableWords;
