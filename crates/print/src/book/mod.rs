//! Puzzle books.

mod contents;
mod design;
mod examples;
mod front;
mod layout;
mod measure;
mod render;
mod rules;
mod trim;
mod warning;

pub use design::{Book, Section};
pub use layout::{Layout, Place};
pub use trim::Trim;
pub use warning::Warning;
