//! An outline of the caller's own: how it is made, tidied and written.

mod error;
mod pieces;
mod runs;
mod signs;
mod stencil;
mod threshold;

pub use error::MaskError;
pub use runs::Mask;
pub use stencil::Stencil;
pub use threshold::inside_pixels;
