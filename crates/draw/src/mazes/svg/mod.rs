//! SVG pictures, one unit to a cell.

mod air;
mod arrow;
mod arrows;
mod doors;
mod figure;
mod frame;
mod glyphs;
mod maze;
mod mixed;
mod overlay;
mod pen;
mod walls;
mod weave;

pub use arrows::ArrowSvg;
pub use maze::{MazeLayer, MazeSvg};
pub use mixed::MixedSvg;
