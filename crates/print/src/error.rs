use thiserror::Error;

/// The most pixels in a picture that is read or written.
pub const MOST_PIXELS: u64 = 64_000_000;

/// Why a picture cannot be read, or a file cannot be made.
#[derive(Clone, Debug, Error, PartialEq)]
#[non_exhaustive]
pub enum PrintError {
    /// A font file is not one.
    #[error("this is not a TrueType or OpenType font")]
    NotAFont,
    /// No font has a letter of the text.
    #[error("no font here has the letter {letter:?} (U+{:04X})", u32::from(*letter))]
    #[non_exhaustive]
    MissingLetter {
        /// The first such letter.
        letter: char,
    },
    /// The font that was given has a letter only as a picture in colour.
    #[error(
        "the font has {letter:?} as a colour picture, with no outline to print or cut: use a black-and-white font"
    )]
    #[non_exhaustive]
    ColourLetter {
        /// The first such letter.
        letter: char,
    },
    /// The bytes are of no kind that is read.
    #[error("this is not a PNG, JPEG, GIF, WebP, BMP or SVG picture")]
    NotAPicture,
    /// A picture is cut short or breaks its format.
    #[error("this {format} cannot be read: {cause}")]
    #[non_exhaustive]
    Damaged {
        /// Such as `PNG`, `SVG` or `font`.
        format: &'static str,
        /// What its decoder says.
        cause: String,
    },
    /// A picture, read or written, is over [`MOST_PIXELS`].
    #[error("{width}×{height} pixels are more than the limit of {} million", MOST_PIXELS / 1_000_000)]
    #[non_exhaustive]
    TooManyPixels {
        /// Its width.
        width: u64,
        /// Its height.
        height: u64,
    },
    /// Something else is over its limit.
    #[error("{amount} {unit} are more than the limit of {limit}")]
    #[non_exhaustive]
    TooMany {
        /// What is counted, such as `pages`.
        unit: &'static str,
        /// How many there are.
        amount: u64,
        /// How many there may be.
        limit: u64,
    },
    /// A picture or text has nothing to make an outline of.
    #[error("there is nothing to outline: it is blank, or clear all over")]
    Blank,
    /// A picture has no light part to tell its outline by.
    #[error("there is nothing to outline: the picture is dark all over")]
    AllDark,
    /// A sheet, a book or one of its sections is empty.
    #[error("there is no puzzle to print, or a section has none")]
    NoPuzzles,
    /// A text is not a size of page.
    #[error(
        "{text:?} is not a trim: write 6x9 (inches), 170x240mm, a4, a5 or letter, 4 to 17 inches a side"
    )]
    #[non_exhaustive]
    BadTrim {
        /// The start of the text.
        text: String,
    },
    /// A book's pages cannot start at that number.
    #[error(
        "the first page is on the right, so its number is odd, from 1 to 999, and not {number}"
    )]
    #[non_exhaustive]
    BadFirstPage {
        /// The number.
        number: usize,
    },
    /// A book cannot have an odd number of pages.
    #[error("a book has an even number of pages: use {} or {}, not {pages}", pages - 1, pages + 1)]
    #[non_exhaustive]
    OddPages {
        /// The number asked for.
        pages: usize,
    },
    /// A book does not fit the pages asked for.
    #[error("this book needs at least {needed} pages, not {pages}")]
    #[non_exhaustive]
    TooFewPages {
        /// The number asked for.
        pages: usize,
        /// The fewest that would do.
        needed: usize,
    },
    /// A book has a puzzle twice.
    #[error("puzzles {first} and {second} are the same")]
    #[non_exhaustive]
    RepeatedPuzzle {
        /// Its first number.
        first: usize,
        /// Its second.
        second: usize,
    },
    /// A puzzle comes out so small that it breaks the printer's rule for lines and text.
    #[error(
        "{}puzzle {number} gets cells of {cell:.1} mm, and needs {least:.1} mm for lines of 0.75 pt \
         and text of {text} pt: use a smaller size, a larger trim or fewer to a page",
        if *answer { "the answer to " } else { "" }
    )]
    #[non_exhaustive]
    TooFine {
        /// Its number.
        number: usize,
        /// Whether that is true of its answer.
        answer: bool,
        /// The width of its cells, in millimetres.
        cell: f64,
        /// The width that would do.
        least: f64,
        /// The smallest text allowed, in points.
        text: f64,
    },
    /// The page is too small for a puzzle's rules and example.
    #[error("the rules and their example do not fit in text of {text} pt: use a larger trim")]
    #[non_exhaustive]
    NoRoomForRules {
        /// The smallest text allowed, in points.
        text: f64,
    },
    /// A text is too long for its place.
    #[error("the text that starts {start:?} does not fit its place at {text} pt: shorten it")]
    #[non_exhaustive]
    TextTooLong {
        /// Its first letters.
        start: String,
        /// The smallest text allowed, in points.
        text: f64,
    },
    /// A page cannot have that many puzzles or answers.
    #[error("a page holds from 1 to 24 puzzles or answers, not {count}")]
    #[non_exhaustive]
    BadPerPage {
        /// The number asked for.
        count: usize,
    },
    /// The printer that was named does not make such a book.
    #[cfg(feature = "pdf")]
    #[error("{0}")]
    Printer(crate::Warning),
    /// A text names no printer, paper or kind of page.
    #[error("{text:?} is not one of {}", known.join(", "))]
    #[non_exhaustive]
    UnknownName {
        /// The start of the text.
        text: String,
        /// What would do.
        known: Vec<&'static str>,
    },
    /// A colour has no value on paper.
    #[error("only a browser can work out that colour: write it like \"#1560bd\" or teal")]
    BrowserColour,
    /// A page was asked for that the book does not have.
    #[error("the book has pages 1 to {pages}, and no page {page}")]
    #[non_exhaustive]
    NoSuchPage {
        /// The number asked for.
        page: usize,
        /// How many there are.
        pages: usize,
    },
}

impl PrintError {
    pub(crate) fn damaged(format: &'static str, cause: impl std::fmt::Display) -> Self {
        // A parser may quote the file, whose control characters must not reach a terminal.
        let shown = |sign: char| match sign.is_control() {
            true => sign.escape_default().to_string(),
            false => sign.to_string(),
        };
        Self::Damaged { format, cause: cause.to_string().trim().chars().map(shown).collect() }
    }

    pub(crate) fn check_count(unit: &'static str, amount: usize, limit: usize) -> Result<(), Self> {
        if amount > limit {
            return Err(Self::TooMany { unit, amount: amount as u64, limit: limit as u64 });
        }
        Ok(())
    }

    pub(crate) fn check_pixels(width: u64, height: u64) -> Result<(), Self> {
        if width.saturating_mul(height) > MOST_PIXELS {
            return Err(Self::TooManyPixels { width, height });
        }
        Ok(())
    }
}
