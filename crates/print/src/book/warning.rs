use std::fmt;

use asobi_draw::pages::SmallCells;
use asobi_draw::pages::layout::Frame;

use super::{Book, Printer, Trim};
use crate::Artwork;

const LEAST_DPI: f64 = 300.0;

/// Something that a printer or a solver may not like.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Warning {
    /// The printer does not bind so few pages, or so many.
    #[non_exhaustive]
    PageCount {
        /// How many there are.
        pages: usize,
        /// The fewest that it binds.
        fewest: usize,
        /// The most, at this trim and on this paper.
        most: usize,
    },
    /// The printer does not make books of this size.
    #[non_exhaustive]
    Trim {
        /// The size.
        trim: Trim,
        /// The printer.
        printer: Printer,
    },
    /// A picture has under 300 pixels to the inch.
    #[non_exhaustive]
    CoarsePicture {
        /// The number of its page, unless it is on the cover.
        page: Option<usize>,
        /// What it has.
        dpi: u32,
        /// The width in pixels that would do.
        pixels: u32,
    },
    /// Recipes were asked for, and some are too long for anyone to type in.
    #[non_exhaustive]
    LongRecipes {
        /// How many puzzles are printed without one.
        puzzles: usize,
    },
    /// Some puzzles have no room for a pencil.
    SmallCells(SmallCells),
}

impl Warning {
    pub(super) fn if_coarse(picture: &Artwork, frame: Frame, page: Option<usize>) -> Option<Self> {
        let dpi =
            picture.dpi(frame.holding(picture.size())).filter(|dpi| dpi.round() < LEAST_DPI)?;
        let pixels = (picture.size().0 * LEAST_DPI / dpi).ceil() as u32;
        Some(Self::CoarsePicture { page, dpi: dpi.round() as u32, pixels })
    }
}

impl Book<'_> {
    pub(super) fn unmade_trim(&self) -> Option<Warning> {
        let (printer, trim) = (self.printer(), self.trim());
        printer.other_trims(trim).map(|_| Warning::Trim { trim, printer })
    }

    pub(super) fn unbound_pages(&self, pages: usize) -> Option<Warning> {
        let (pages, range) = (self.bound(pages), self.printer().pages(self.trim(), self.stock));
        let (fewest, most) = (*range.start(), *range.end());
        (!range.contains(&pages)).then_some(Warning::PageCount { pages, fewest, most })
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::PageCount { pages, fewest, most } => {
                write!(f, "the book has {pages} pages, and the printer binds {fewest} to {most}")
            }
            Self::Trim { trim, printer } => {
                let (name, trims) = (printer.name(), printer.other_trims(trim).unwrap_or_default());
                write!(
                    f,
                    "the printer {name} does not make a book of {trim} in; its trims are {trims}"
                )
            }
            Self::CoarsePicture { page, dpi, pixels } => {
                let place =
                    page.map_or_else(|| "the cover".to_owned(), |page| format!("page {page}"));
                write!(
                    f,
                    "the picture on {place} has {dpi} dpi, under the {LEAST_DPI} that print needs"
                )?;
                write!(f, ": use one that is {pixels} pixels wide")
            }
            Self::LongRecipes { puzzles } => {
                write!(
                    f,
                    "{puzzles} of the recipes are too long to print; the manifest has them all"
                )
            }
            Self::SmallCells(cells) => cells.fmt(f),
        }
    }
}
