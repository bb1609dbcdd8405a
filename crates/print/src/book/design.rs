//! What a book is made of.

use asobi_draw::Language;
use asobi_draw::pages::{Figure, Sheet};

use super::Trim;

/// The inside of a puzzle book: title page, contents, rules, numbered puzzles, and answers.
///
/// [`lay_out`](Self::lay_out) puts it on pages.
#[derive(Clone, Debug)]
pub struct Book<'a> {
    pub(super) title: &'a str,
    pub(super) subtitle: &'a str,
    pub(super) author: &'a str,
    pub(super) copyright: &'a str,
    pub(super) trim: Trim,
    pub(super) language: Language,
    pub(super) colour: bool,
    pub(super) bleed: bool,
    pub(super) recipes: bool,
    pub(super) first_page: usize,
    pub(super) pages: Option<usize>,
    pub(super) sections: Vec<Section<'a>>,
}

/// Puzzles under one heading.
#[derive(Clone, Debug)]
pub struct Section<'a> {
    pub(super) title: &'a str,
    pub(super) figures: Vec<Figure<'a>>,
    pub(super) per_page: Option<usize>,
}

impl<'a> Section<'a> {
    /// These puzzles, in order.
    pub fn new(title: &'a str, puzzles: impl IntoIterator<Item: Into<Figure<'a>>>) -> Self {
        Self { title, figures: puzzles.into_iter().map(Into::into).collect(), per_page: None }
    }

    /// Puts from 1 to 24 puzzles on a page. Without it a page has as many as leave room for a pencil.
    #[must_use]
    pub fn with_per_page(self, puzzles: usize) -> Self {
        Self { per_page: Some(puzzles.clamp(1, Sheet::MOST_PER_PAGE)), ..self }
    }
}

impl<'a> Book<'a> {
    /// The most pages in a book.
    pub const MOST_PAGES: usize = 1000;
    /// The most sections.
    pub const MOST_SECTIONS: usize = 100;

    /// A 6×9 inch book in black and white, with no section yet. Whatever a text holds stays text.
    pub fn new(title: &'a str) -> Self {
        Self {
            title,
            subtitle: "",
            author: "",
            copyright: "",
            trim: Trim::default(),
            language: Language::default(),
            colour: false,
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

    /// Sets the size of the pages.
    #[must_use]
    pub fn with_trim(self, trim: Trim) -> Self {
        Self { trim, ..self }
    }

    /// Sets the language of rules, headings and captions.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Sets whether headings, arrows and the ways through mazes are in colour.
    #[must_use]
    pub fn with_colour(self, colour: bool) -> Self {
        Self { colour, ..self }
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

    /// Ends the book with pages for notes, up to this even number.
    #[must_use]
    pub fn with_pages(self, pages: usize) -> Self {
        Self { pages: Some(pages), ..self }
    }

    pub(super) fn counts(&self) -> Vec<usize> {
        self.sections.iter().map(|section| section.figures.len()).collect()
    }

    pub(super) fn has_copyright(&self) -> bool {
        !self.copyright.trim().is_empty()
    }
}
