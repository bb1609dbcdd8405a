//! Where things go on a page, in points from its top left corner.
//!
//! This is how `asobi-print` shares the layout of sheets. It is not a stable interface.

mod caption;
mod frame;
mod grid;
mod page;
mod parts;
mod prose;
mod scale;

pub use super::figure::Setting;
pub use caption::Caption;
pub(crate) use frame::GRID_LINE;
pub use frame::{Frame, HAIRLINE, MM, THINNEST_LINE};
pub use grid::{Grid, Series, Slot};
pub use page::Page;
pub(crate) use parts::view_box;
pub use parts::without_end_pictures;
pub use prose::Prose;
pub use scale::Scale;
