//! Puzzles of any kind on pages: a [`Sheet`] to print, and the layout that books share with it.

mod card;
mod figure;
mod headings;
mod html;
#[doc(hidden)]
pub mod layout;
mod paper;
mod sheet;
mod small;

pub use crate::words::printed::Words;
pub use card::Card;
pub use figure::{Figure, Kind};
pub(crate) use figure::{Printed, Setting};
pub use paper::Paper;
pub use sheet::Sheet;
pub use small::SmallCells;
