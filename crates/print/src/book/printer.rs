//! Each printer's rules. Lengths are in inches here, as the printers give them.

use std::ops::RangeInclusive;
use std::str::FromStr;

use asobi_draw::pages::layout::{Frame, MM};

use super::trim::{INCH, Trim};
use crate::PrintError;
use crate::pdf::Paper;

pub(super) const BLEED: f64 = 0.125 * INCH;
/// The printer's inner margin keeps ink out of the glue. A pencil needs this much more.
const PENCIL_ROOM: f64 = 0.25;
/// The most pages for each inner margin.
const KDP_GUTTERS: [(usize, f64); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];
const LULU_GUTTERS: [(usize, f64); 5] =
    [(60, 0.5), (150, 0.625), (400, 1.0), (600, 1.125), (usize::MAX, 1.25)];
/// The trims at which KDP binds fewer pages: in white, in cream and in premium colour.
const KDP_THINNER: [((f64, f64), [usize; 3]); 5] = [
    ((8.25, 6.0), [800, 750, 800]),
    ((8.25, 8.25), [800, 750, 800]),
    ((8.27, 11.69), [780, 730, 590]),
    ((8.5, 8.5), [590, 550, 590]),
    ((8.5, 11.0), [590, 550, 590]),
];
#[rustfmt::skip]
const LULU_TRIMS: [(f64, f64); 16] = [
    (4.25, 6.875), (5.0, 8.0), (5.5, 8.5), (5.83, 8.27), (6.0, 9.0), (6.14, 9.21), (6.625, 10.25),
    (7.0, 10.0), (7.44, 9.68), (7.5, 7.5), (8.5, 8.5), (8.27, 11.69), (8.5, 11.0), (9.0, 7.0),
    (11.0, 8.5), (11.69, 8.27),
];

/// Who prints a book. It reads from its name in any letter case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Printer {
    /// `kdp`: a paperback of Amazon's Kindle Direct Publishing.
    #[default]
    Kdp,
    /// `lulu`: a perfect-bound paperback of Lulu.
    Lulu,
    /// `home`: loose sheets.
    Home,
}

/// The paper and ink of a book's inside. It reads from its name, in either spelling of colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stock {
    /// `white`, with black ink.
    #[default]
    White,
    /// `cream`, with black ink.
    Cream,
    /// `standard-colour`
    StandardColour,
    /// `premium-colour`
    PremiumColour,
}

/// A printer's rules for a cover, in points.
pub(super) struct CoverRules {
    /// From the cut to any text.
    pub(super) margin: f64,
    /// The width and height to keep clear, within those margins.
    pub(super) barcode: (f64, f64),
    /// From each fold to the spine's text.
    pub(super) spine_margin: f64,
    pub(super) fewest_pages_for_spine_text: usize,
}

impl Trim {
    /// That which is asked for, or else the printer's usual one.
    pub(crate) fn chosen(asked: Option<Self>, printer: Option<Printer>) -> Self {
        let a4 = Self { width: 210.0 * MM, height: 297.0 * MM };
        asked.unwrap_or(if printer == Some(Printer::Home) { a4 } else { Self::default() })
    }

    /// How many cells of a maze, wide enough for a pencil, fit across a page.
    pub(crate) fn maze_columns(self) -> u32 {
        let area = Printer::Kdp.area(self, Printer::Kdp.gutter(300), true);
        // The arrows at the doors take a cell on each side.
        (area.width / (3.05 * MM)) as u32 - 2
    }
}

impl Printer {
    /// Every printer.
    pub const ALL: &'static [Self] = &[Self::Kdp, Self::Lulu, Self::Home];

    /// Its name in a plan.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Kdp => "kdp",
            Self::Lulu => "lulu",
            Self::Home => "home",
        }
    }

    pub(super) fn binds(self) -> bool {
        self != Self::Home
    }

    /// The trims that it makes, in words, if this is not one of them.
    pub(super) fn other_trims(self, trim: Trim) -> Option<String> {
        let (width, height) = (trim.width / INCH, trim.height / INCH);
        match self {
            Self::Kdp if width > 8.505 || !(5.995..11.7).contains(&height) => {
                Some("4 to 8.5 in wide and 6 to 11.69 in high".to_owned())
            }
            Self::Lulu if !LULU_TRIMS.iter().any(|&sides| trim.is(sides)) => {
                Some(LULU_TRIMS.map(|(width, height)| format!("{width}x{height}")).join(", "))
            }
            _ => None,
        }
    }

    pub(super) fn pages(self, trim: Trim, stock: Stock) -> RangeInclusive<usize> {
        // A trim of one's own counts as the listed one that it is at least as large as.
        let holds = |(width, height): (f64, f64)| {
            trim.width > (width - 0.01) * INCH && trim.height > (height - 0.01) * INCH
        };
        let kdp = |column: usize, usual: usize| {
            let limits = KDP_THINNER.iter().filter(|(sides, _)| holds(*sides));
            24..=limits.map(|(_, most)| most[column]).min().unwrap_or(usual)
        };
        match (self, stock) {
            (Self::Home, _) => 1..=usize::MAX,
            (Self::Lulu, _) => 32..=800,
            (Self::Kdp, Stock::White) => kdp(0, 828),
            (Self::Kdp, Stock::Cream) => kdp(1, 776),
            (Self::Kdp, Stock::PremiumColour) => kdp(2, 828),
            (Self::Kdp, Stock::StandardColour) => 72..=600,
        }
    }

    pub(super) fn spine_inches(self, pages: usize, stock: Stock) -> f64 {
        let pages = pages as f64;
        match (self, stock) {
            (Self::Home, _) => 0.0,
            (Self::Lulu, _) => pages / 444.0 + 0.06,
            (Self::Kdp, Stock::White | Stock::StandardColour) => pages * 0.002252,
            (Self::Kdp, Stock::Cream) => pages * 0.0025,
            (Self::Kdp, Stock::PremiumColour) => pages * 0.002347,
        }
    }

    /// The inner margin of a book of so many pages, in points.
    pub(super) fn gutter(self, pages: usize) -> f64 {
        let step = |steps: [(usize, f64); 5]| steps.into_iter().find(|&(most, _)| pages <= most);
        let inches = match self {
            Self::Kdp => step(KDP_GUTTERS).map(|(_, gutter)| gutter + PENCIL_ROOM),
            // Lulu's figures are for a reader, and have that room from 151 pages.
            Self::Lulu => {
                step(LULU_GUTTERS).map(|(_, gutter)| (gutter + 0.02).max(0.5 + PENCIL_ROOM))
            }
            Self::Home => None,
        };
        inches.unwrap_or(0.0) * INCH
    }

    /// What lies within the margins of a left or right page.
    pub(super) fn area(self, trim: Trim, gutter: f64, is_right: bool) -> Frame {
        // Round letters reach a hair past their line, so each is a little over the printer's.
        let least = if self == Self::Lulu { 0.54 } else { 0.4 };
        let outer = (trim.width.min(trim.height) / 12.0).clamp(least * INCH, 0.7 * INCH);
        let inner = gutter.max(outer);
        let left = if is_right { inner } else { outer };
        Frame { left, top: 0.0, width: trim.width - inner - outer, height: trim.height }
            .cut(outer, outer)
    }

    /// KDP has no bleed at the bound edge. Lulu has it all round, asked for or not.
    pub(super) fn paper(self, Trim { width, height }: Trim, bleed: bool, is_right: bool) -> Paper {
        let outer = if bleed || self == Self::Lulu { BLEED } else { 0.0 };
        let inner = if self == Self::Kdp { 0.0 } else { outer };
        let left = if is_right { inner } else { outer };
        ((width + inner + outer, height + 2.0 * outer), Frame { left, top: outer, width, height })
    }

    pub(super) fn cover(self) -> CoverRules {
        let (margin, (width, height), spine_margin, fewest_pages_for_spine_text) = match self {
            Self::Lulu => (0.5, (3.625, 1.25), 0.125, 81),
            _ => (0.25, (2.0, 1.2), 0.0625, 80),
        };
        CoverRules {
            margin: margin * INCH,
            barcode: (width * INCH, height * INCH),
            spine_margin: spine_margin * INCH,
            fewest_pages_for_spine_text,
        }
    }
}

impl Stock {
    /// Every stock.
    pub const ALL: &'static [Self] =
        &[Self::White, Self::Cream, Self::StandardColour, Self::PremiumColour];

    /// Its name in a plan.
    pub const fn name(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Cream => "cream",
            Self::StandardColour => "standard-colour",
            Self::PremiumColour => "premium-colour",
        }
    }

    pub(super) const fn has_colour(self) -> bool {
        matches!(self, Self::StandardColour | Self::PremiumColour)
    }
}

impl FromStr for Printer {
    type Err = PrintError;

    fn from_str(text: &str) -> Result<Self, PrintError> {
        named(Self::ALL, Self::name, text)
    }
}

impl FromStr for Stock {
    type Err = PrintError;

    fn from_str(text: &str) -> Result<Self, PrintError> {
        named(Self::ALL, Self::name, text)
    }
}

pub(crate) fn named<T: Copy>(
    all: &[T],
    name: fn(T) -> &'static str,
    text: &str,
) -> Result<T, PrintError> {
    let plain = text.trim().to_lowercase().replace([' ', '_'], "-").replace("color", "colour");
    all.iter().copied().find(|&one| name(one) == plain).ok_or_else(|| PrintError::UnknownName {
        text: text.chars().take(40).collect(),
        known: all.iter().copied().map(name).collect(),
    })
}
