//! What a book is made of.

use asobi_draw::pages::Words;
use asobi_draw::pages::layout::Scale;

use super::section::Item;
use super::{Cover, Insert, Printer, Section, Stock, Trim};
use crate::Artwork;

/// A puzzle book: title page, contents, rules, numbered puzzles, answers, and a cover.
///
/// [`lay_out`](Self::lay_out) puts it on pages.
#[derive(Clone, Debug)]
pub struct Book<'a> {
    pub(super) title: &'a str,
    pub(super) subtitle: &'a str,
    pub(super) author: &'a str,
    pub(super) copyright: &'a str,
    pub(super) picture: Option<&'a Artwork>,
    pub(super) cover: Cover<'a>,
    pub(super) printer: Option<Printer>,
    pub(super) stock: Stock,
    trim: Option<Trim>,
    pub(super) words: Words,
    pub(super) scale: Scale,
    colour: Option<bool>,
    pub(super) bleed: bool,
    pub(super) recipes: bool,
    front_matter: Option<&'a [FrontMatter]>,
    pub(super) first_page: usize,
    pub(super) pages: Option<usize>,
    pub(super) answers_per_page: Option<usize>,
    pub(super) sections: Vec<Section<'a>>,
    /// Each with the number of sections before it.
    pub(super) inserts: Vec<(usize, Insert<'a>)>,
}

/// The pages that a bound book has unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FrontMatter {
    /// The title page.
    Title,
    /// The table of contents.
    Contents,
    /// A page of rules before the first puzzle of each kind.
    Rules,
}

impl FrontMatter {
    /// All of it.
    pub const ALL: &'static [Self] = &[Self::Title, Self::Contents, Self::Rules];

    /// Its name in a plan.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Contents => "contents",
            Self::Rules => "rules",
        }
    }
}

impl<'a> Book<'a> {
    /// The most pages in a book.
    pub const MOST_PAGES: usize = 1000;
    /// The most sections and inserts.
    pub const MOST_SECTIONS: usize = 100;

    /// A 6×9 inch book in black and white, with no section yet. Whatever a text holds stays text.
    pub fn new(title: &'a str) -> Self {
        Self {
            title,
            subtitle: "",
            author: "",
            copyright: "",
            picture: None,
            cover: Cover::new(),
            printer: None,
            stock: Stock::default(),
            trim: None,
            words: Words::default(),
            scale: Scale::Usual,
            colour: None,
            front_matter: None,
            answers_per_page: None,
            inserts: Vec::new(),
            bleed: false,
            recipes: false,
            first_page: 1,
            pages: None,
            sections: Vec::new(),
        }
    }

    /// Adds a section. The first of each kind of puzzle opens with a page of rules.
    #[must_use]
    pub fn with_section(mut self, section: Section<'a>) -> Self {
        self.sections.push(section);
        self
    }

    /// Adds a page of your own after the sections so far.
    #[must_use]
    pub fn with_insert(mut self, insert: Insert<'a>) -> Self {
        self.inserts.push((self.sections.len(), insert));
        self
    }

    /// Shows a picture on the title page, in place of a puzzle.
    #[must_use]
    pub fn with_picture(self, picture: &'a Artwork) -> Self {
        Self { picture: Some(picture), ..self }
    }

    /// Sets what is chosen of the cover.
    #[must_use]
    pub fn with_cover(self, cover: Cover<'a>) -> Self {
        Self { cover, ..self }
    }

    /// Sets who prints it. A trim that this printer does not make is then an error, as are too many
    /// pages. A book that names none follows KDP's rules, and gets warnings for those two.
    #[must_use]
    pub fn with_printer(self, printer: Printer) -> Self {
        Self { printer: Some(printer), ..self }
    }

    /// Sets the paper and ink, and so the width of the spine. Colour ink turns colour on.
    #[must_use]
    pub fn with_stock(self, stock: Stock) -> Self {
        Self { stock, ..self }
    }

    /// Sets whether all text, and every digit in a puzzle, is at least 16 points.
    #[must_use]
    pub fn with_large_print(self, large: bool) -> Self {
        Self { scale: if large { Scale::Large } else { Scale::Usual }, ..self }
    }

    /// Sets the front matter. Without it a bound book has all, and loose sheets have none.
    #[must_use]
    pub fn with_front_matter(self, pages: &'a [FrontMatter]) -> Self {
        Self { front_matter: Some(pages), ..self }
    }

    /// Puts from 1 to 24 answers on a page. Without it a page has as many as are easy to read.
    #[must_use]
    pub fn with_answers_per_page(self, answers: usize) -> Self {
        Self { answers_per_page: Some(answers), ..self }
    }

    /// Sets the line under the title.
    #[must_use]
    pub fn with_subtitle(self, subtitle: &'a str) -> Self {
        Self { subtitle, ..self }
    }

    /// Sets the name on the title page.
    #[must_use]
    pub fn with_author(self, author: &'a str) -> Self {
        Self { author, ..self }
    }

    /// Adds a page behind the title page, with this text at its foot.
    #[must_use]
    pub fn with_copyright(self, copyright: &'a str) -> Self {
        Self { copyright, ..self }
    }

    /// Sets the size of the pages. Without it they are 6×9 inches, or A4 at home.
    #[must_use]
    pub fn with_trim(self, trim: Trim) -> Self {
        Self { trim: Some(trim), ..self }
    }

    /// Sets the language of rules, headings and captions.
    #[must_use]
    pub fn with_language(self, language: impl Into<Words>) -> Self {
        Self { words: language.into(), ..self }
    }

    /// Sets whether headings, arrows, and the figures and ways of mazes are in colour.
    #[must_use]
    pub fn with_colour(self, colour: bool) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// Sets whether the paper reaches 0.125 inches past the three edges that are cut.
    #[must_use]
    pub fn with_bleed(self, bleed: bool) -> Self {
        Self { bleed, ..self }
    }

    /// Sets whether each puzzle's recipe is printed over it.
    #[must_use]
    pub fn with_recipes(self, recipes: bool) -> Self {
        Self { recipes, ..self }
    }

    /// Sets the number of the title page, which is odd: for a book that follows other pages.
    #[must_use]
    pub fn with_first_page(self, first_page: usize) -> Self {
        Self { first_page, ..self }
    }

    /// Ends the book with pages for notes, up to this number, which is even if it is bound.
    #[must_use]
    pub fn with_pages(self, pages: usize) -> Self {
        Self { pages: Some(pages), ..self }
    }

    pub(super) fn counts(&self) -> Vec<usize> {
        self.sections.iter().map(|section| section.items.len()).collect()
    }

    pub(super) fn items(&self) -> impl Iterator<Item = Item<'a>> {
        self.sections.iter().flat_map(|section| section.items.iter().copied())
    }

    pub(super) fn printer(&self) -> Printer {
        self.printer.unwrap_or_default()
    }

    pub(super) fn trim(&self) -> Trim {
        Trim::chosen(self.trim, self.printer)
    }

    pub(super) fn has_colour(&self) -> bool {
        self.colour.unwrap_or(self.stock.has_colour())
    }

    pub(super) fn has(&self, part: FrontMatter) -> bool {
        self.front_matter.map_or(self.printer().binds(), |parts| parts.contains(&part))
    }

    /// How many puzzles it has, in words.
    pub(super) fn count_line(&self) -> String {
        let count = self.items().count();
        self.words
            .fill(if count == 1 { "one-puzzle" } else { "puzzle-count" }, &[("count", &count)])
    }

    /// From its easiest puzzle to its hardest, in words.
    pub(super) fn grades(&self) -> String {
        let stars = || self.items().map(|item| item.figure.stars());
        let [first, last] =
            [stars().min(), stars().max()].map(|it| self.words.grade(it.unwrap_or(1)));
        match first == last {
            true => first.to_owned(),
            false => self.words.fill("grades", &[("first", &first), ("last", &last)]),
        }
    }

    pub(super) fn has_copyright(&self) -> bool {
        !self.copyright.trim().is_empty()
    }
}
