use alloc::string::String;

use meikyuu_core::{End, Limits};

use crate::Value;

/// A file of puzzles, and how to read it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OwnFile {
    /// What it should hold.
    pub kind: meikyuu_core::Kind,
    /// A file, its text, or pixels.
    pub content: Value,
    /// What its signs mean.
    pub legend: Option<String>,
    /// The start of a maze.
    pub from: Option<End>,
    /// Its goal.
    pub to: Option<End>,
    /// Those of size.
    pub limits: Limits,
}
