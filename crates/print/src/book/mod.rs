//! Puzzle books.

mod contents;
mod cover;
mod design;
mod examples;
mod extras;
mod fit;
mod front;
mod insert;
mod layout;
mod legend;
mod measure;
mod printer;
mod render;
mod rules;
mod section;
mod trim;
mod warning;

pub use design::{Book, FrontMatter};
pub use extras::{Cover, Insert};
pub use layout::{Layout, Place};
pub(crate) use printer::named;
pub use printer::{Printer, Stock};
pub use section::Section;
pub use trim::Trim;
pub use warning::Warning;
