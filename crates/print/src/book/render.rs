//! A book's pages as PDF.

use asobi_draw::pages::Kind;
use asobi_draw::pages::layout::Setting;
use krilla::metadata::{Metadata, PageLayout};

use super::layout::{Layout, Leaf};
use super::{contents, front, rules};
use crate::pdf::{BLACK, Canvas, Pages, Shade, draw_page};
use crate::{Fonts, PrintError};

impl Layout<'_> {
    /// Writes the book. The same book and fonts give the same bytes.
    ///
    /// # Errors
    /// If a text has a letter that the fonts lack, or does not fit its page.
    pub fn pdf(&self, fonts: &Fonts) -> Result<Vec<u8>, PrintError> {
        self.pdf_with_progress(fonts, || ())
    }

    /// As [`pdf`](Self::pdf), calling `progress` after each page.
    ///
    /// # Errors
    /// As [`pdf`](Self::pdf).
    pub fn pdf_with_progress(
        &self,
        fonts: &Fonts,
        mut progress: impl FnMut(),
    ) -> Result<Vec<u8>, PrintError> {
        let book = &self.book;
        let authors = Some(book.author.to_owned()).filter(|author| !author.is_empty());
        let metadata = Metadata::new()
            .title(book.title.to_owned())
            .authors(authors.into_iter().collect())
            .language(book.language.to_string())
            .page_layout(PageLayout::TwoPageRight);
        let setting = Setting::ink(book.language, book.colour);
        let mut file = Pages::new(metadata, fonts, &setting);
        for (leaf, page) in self.leaves.iter().zip(1..) {
            let (paper, trim) = book.trim.on_paper(book.bleed, page % 2 == 1);
            file.add(paper, trim, |canvas| self.draw(canvas, leaf, page))?;
            progress();
        }
        file.finish()
    }

    fn draw(
        &self,
        canvas: &mut Canvas<'_, '_>,
        leaf: &Leaf<'_>,
        page: usize,
    ) -> Result<(), PrintError> {
        let (book, area, language) = (&self.book, self.area(page), self.book.language);
        match leaf {
            Leaf::Title => return front::title(canvas, area, book, self.accent(Kind::Maze)),
            Leaf::Copyright => return front::copyright(canvas, area, book.copyright),
            Leaf::Contents(entries) => {
                let most_stars = self.slots().map(|slot| slot.caption.stars).max();
                contents::draw(canvas, area, entries, most_stars.unwrap_or(0), language)
            }
            &Leaf::Rules { kind, title } => {
                rules::draw(canvas, area, (kind, title), self.accent(kind), language)
            }
            Leaf::Figures(kind, page) => draw_page(canvas, page, self.accent(*kind)),
            Leaf::Notes => front::notes(canvas, area, language),
        }?;
        front::foot(canvas, area, self.folio(page), book.title)
    }

    const fn accent(&self, kind: Kind) -> Shade {
        match kind {
            _ if !self.book.colour => BLACK,
            Kind::Maze => [0x17, 0x6b, 0x3f],
            Kind::Mines => [0xb3, 0x2d, 0x1f],
            Kind::Cable => [0x6d, 0x35, 0xa6],
            _ => [0x1a, 0x55, 0xa8],
        }
    }
}
