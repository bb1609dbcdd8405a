//! An outline of the caller's own: how it is made, tidied and written.

mod cutting;
mod error;
mod figure;
mod fitting;
mod pieces;
mod runs;
mod scenery;
mod signs;
mod sizing;
mod stencil;

pub use error::MaskError;
pub use figure::{Contour, Cutout, Inside, Pixels, wrap_name};
pub use runs::Mask;
pub(crate) use scenery::Carried;
pub use scenery::Scenery;
pub use signs::Legend;
pub use stencil::Stencil;
