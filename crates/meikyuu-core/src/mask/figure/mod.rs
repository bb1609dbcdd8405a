//! From the pixels of a picture or of letters to the figure that a person would cut out.

mod bits;
mod contour;
mod cutout;
mod ground;
mod hinting;
mod letters;
mod lines;
mod marks;
mod pixels;
mod sketch;

pub use contour::Contour;
pub use cutout::{Cutout, Inside};
pub use letters::wrap_name;
pub use pixels::Pixels;
