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
mod explain;
mod figures;
mod guess;
mod material;
mod model;
mod named;
mod palette;
mod paper;
mod printed;
mod scene;
mod solution;
mod sprites;
mod svg;
mod teller;
mod text;
mod viewport;

pub use crate::mines_terms::{Percent, Pieces, Role};
pub use advice::Marks;
pub use explain::HintText;
pub use figures::FiguresText;
pub use guess::{BestText, ReviewText};
pub use material::Material;
pub use model::{BoardModel, CellModel};
pub use named::Named;
pub use paper::PaperSvg;
pub use scene::Scene;
pub use solution::SolutionText;
pub use svg::MinesSvg;
pub use text::MinesText;
pub use viewport::Viewport;
