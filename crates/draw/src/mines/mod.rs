//! Pictures and words for mines.
//!
//! Each picture is of a [`Scene`]: a game's view, a position, or a layout as an answer sheet.
//!
//! ```
//! use asobi_draw::mines::{Material, MinesSvg, MinesText};
//! use jirai_core::Position;
//!
//! let position: Position = "#F#/121/000".parse()?;
//! let svg = MinesSvg::new(&position).with_material(Material::Wood).to_string();
//! assert!(svg.starts_with("<svg"));
//! assert!(MinesText::new(&position).to_string().contains("2 | 1 2 1"));
//! # Ok::<(), jirai_core::FieldError>(())
//! ```

mod advice;
mod english;
mod explain;
mod guess;
mod japanese;
mod looks;
mod model;
mod palette;
mod paper;
mod printed;
mod scene;
mod sprites;
mod svg;
mod text;
mod viewport;
mod wording;
mod words;

pub use advice::Role;
pub use explain::HintText;
pub use guess::{BestText, ReviewText};
pub use looks::{Material, Pieces};
pub use model::{BoardModel, CellModel};
pub use paper::PaperSvg;
pub use scene::Scene;
pub use svg::MinesSvg;
pub use text::MinesText;
pub use viewport::Viewport;
pub use words::{Named, Percent};
