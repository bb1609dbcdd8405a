//! Books from plans.
//!
//! A plan is read and checked (`read`, `section`), its files are fetched (`supplies`), and its
//! puzzles are made (`fill`). The result is a [`MadeBook`].

mod example;
mod exclude;
mod field;
mod fill;
mod made_book;
mod puzzle;
mod read;
mod section;
mod setting;
mod supplies;
mod workshop;

use std::fmt::Display;

use asobi_draw::pages::Words;
use asobi_formats::{Document, ReadError};
use asobi_request::File;
use thiserror::Error;

pub use self::made_book::{Listing, MadeBook};
pub use self::puzzle::figure_of;
use self::read::Settings;
use self::section::Part;
pub use self::workshop::{Files, Stage, Workshop};
use crate::{PrintError, Trim};

/// What a book is to hold, as read from YAML, JSON or TOON.
#[derive(Clone, Debug)]
pub struct Plan {
    document: Document,
    settings: Settings,
    parts: Vec<Part>,
    /// In place of the plan's own.
    font: Option<File>,
    large: bool,
    is_example: bool,
}

/// Why a plan gives no book.
#[derive(Clone, Debug, Error, PartialEq)]
#[non_exhaustive]
pub enum PlanError {
    /// Something is wrong at one place of the plan, or in the file that it names there.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// Something is wrong with the book as a whole.
    #[error(transparent)]
    Print(#[from] PrintError),
    /// The [`Workshop`] left a job undone.
    #[error("the book was cancelled")]
    Cancelled,
}

impl Plan {
    /// Replaces the title.
    #[must_use]
    pub fn with_title(mut self, title: &str) -> Self {
        self.settings.title = Some(title.to_owned());
        self
    }

    /// Replaces the trim.
    #[must_use]
    pub fn with_trim(mut self, trim: Trim) -> Self {
        self.settings.trim = Some(trim);
        self
    }

    /// Replaces the number of pages.
    #[must_use]
    pub fn with_pages(mut self, pages: usize) -> Self {
        self.settings.pages = Some(pages);
        self
    }

    /// Replaces the book's seed.
    #[must_use]
    pub fn with_seed(mut self, seed: u32) -> Self {
        self.settings.seed = Some(seed);
        self
    }

    /// Replaces the language. The plan's own `words` still hold.
    #[must_use]
    pub fn with_language(mut self, language: impl Into<Words>) -> Self {
        self.settings.language = language.into();
        self
    }

    /// Replaces the font with a TrueType or OpenType file. Errors call it `name`.
    #[must_use]
    pub fn with_font(self, name: &str, file: Vec<u8>) -> Self {
        Self { font: Some(File::new(name, file)), ..self }
    }

    /// Raises the limits on the size of each puzzle.
    #[must_use]
    pub fn with_large(self, large: bool) -> Self {
        Self { large, ..self }
    }

    /// Whether it must be [given a seed](Self::with_seed) before it is made.
    pub fn needs_seed(&self) -> bool {
        self.settings.seed.is_none() && self.sections().any(|section| section.needs_seed())
    }

    fn sections(&self) -> impl Iterator<Item = &section::Section> {
        self.parts.iter().filter_map(Part::section)
    }

    fn error_at(&self, path: &str, message: impl Display) -> PlanError {
        self.document.error_at(path, message).into()
    }
}
