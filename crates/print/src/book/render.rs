//! A book's pages and cover as PDF or PNG.

use asobi_draw::pages::Kind;
use asobi_draw::pages::layout::Setting;
use krilla::metadata::{Metadata, PageLayout};
use resvg::tiny_skia::Pixmap;

use super::cover::colour_of;
use super::extras::Form;
use super::layout::{Layout, Leaf};
use super::{Book, contents, front};
use crate::pdf::{BLACK, Canvas, Pages, Paper, Shade, draw_page, preview};
use crate::{Fonts, PrintError};

impl Layout<'_> {
    /// Writes the inside of the book. The same book and fonts give the same bytes.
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
        let spread = if self.book.printer().binds() {
            PageLayout::TwoPageRight
        } else {
            PageLayout::OneColumn
        };
        let mut file = Pages::new(self.metadata().page_layout(spread), fonts, &self.book.setting());
        for (leaf, page) in self.leaves.iter().zip(1..) {
            file.add(self.paper(leaf, page), |canvas| self.draw(canvas, leaf, page))?;
            progress();
        }
        file.finish()
    }

    /// Writes back, spine and front as one page. Loose sheets get the front alone.
    ///
    /// # Errors
    /// As [`pdf`](Self::pdf).
    pub fn cover_pdf(&self, fonts: &Fonts) -> Result<Vec<u8>, PrintError> {
        let mut file = Pages::new(self.metadata(), fonts, &Setting::ink(true));
        file.add(self.cover_paper(), |canvas| self.draw_cover(canvas))?;
        file.finish()
    }

    /// Paints one page, counted from 1, as a PNG file that is `width` pixels wide.
    ///
    /// # Errors
    /// As [`pdf`](Self::pdf), or if there is no such page, or it would be over
    /// [`MOST_PIXELS`](crate::MOST_PIXELS).
    pub fn page_png(&self, page: usize, width: u32, fonts: &Fonts) -> Result<Vec<u8>, PrintError> {
        let leaf = self.leaves.get(page.wrapping_sub(1));
        let leaf = leaf.ok_or(PrintError::NoSuchPage { page, pages: self.pages() })?;
        let draw = |canvas: &mut Canvas<'_, '_>| self.draw(canvas, leaf, page);
        png(&preview(self.paper(leaf, page), width, (fonts, &self.book.setting()), draw)?)
    }

    /// Paints the cover as it is once cut, as a PNG file that is `width` pixels wide.
    ///
    /// # Errors
    /// As [`page_png`](Self::page_png).
    pub fn cover_png(&self, width: u32, fonts: &Fonts) -> Result<Vec<u8>, PrintError> {
        let draw = |canvas: &mut Canvas<'_, '_>| self.draw_cover(canvas);
        png(&preview(self.cover_paper(), width, (fonts, &Setting::ink(true)), draw)?)
    }

    fn metadata(&self) -> Metadata {
        let book = &self.book;
        let authors = Some(book.author.to_owned()).filter(|author| !author.is_empty());
        let metadata = Metadata::new().title(book.title.to_owned());
        metadata.authors(authors.into_iter().collect()).language(book.words.to_string())
    }

    fn paper(&self, leaf: &Leaf<'_>, page: usize) -> Paper {
        let landscape = matches!(leaf, Leaf::Figures { landscape: true, .. });
        self.book.printer().paper(self.trim(landscape), self.book.bleed, page % 2 == 1)
    }

    fn draw(
        &self,
        canvas: &mut Canvas<'_, '_>,
        leaf: &Leaf<'_>,
        page: usize,
    ) -> Result<(), PrintError> {
        let (book, mut area) = (&self.book, self.area(page, false));
        match leaf {
            Leaf::Title => return front::title(canvas, area, book),
            Leaf::Copyright => return front::copyright(canvas, area, book),
            Leaf::Contents(entries) => contents::draw(canvas, area, entries, book),
            Leaf::Rules(rules, part) => rules.draw(canvas, area, *part, book),
            Leaf::Figures { kind, page, .. } => {
                area = page.area;
                draw_page(canvas, page, book.accent(*kind))
            }
            Leaf::Insert(insert) if insert.form == Form::BelongsTo => {
                return insert.draw(canvas, area, book, book.own_accent());
            }
            Leaf::Insert(insert) => insert.draw(canvas, area, book, book.own_accent()),
        }?;
        front::foot(canvas, area, self.folio(page), book)
    }
}

impl Book<'_> {
    /// Tries the pages whose text may not fit, which needs only a sample of the puzzles. An error
    /// has the index of its insert, if it is about one.
    pub(crate) fn proof(&self, fonts: &Fonts) -> Result<(), (Option<usize>, PrintError)> {
        let gutter = self.gutter(self.pages.unwrap_or(0));
        let (area, setting) = (self.printer().area(self.trim(), gutter, true), self.setting());
        let paper = self.printer().paper(self.trim(), false, true);
        let tried = |draw: &dyn Fn(&mut Canvas<'_, '_>) -> Result<(), PrintError>| {
            preview(paper, 1, (fonts, &setting), draw).map(drop)
        };
        for (index, (_, insert)) in self.inserts.iter().enumerate() {
            tried(&|canvas| insert.draw(canvas, area, self, BLACK))
                .map_err(|error| (Some(index), error))?;
        }
        let rules = self.measure(gutter).map_err(|error| (None, error))?.sections;
        let all = tried(&|canvas| {
            let mut rules = rules.iter().flat_map(|grids| &grids.rules);
            rules.try_for_each(|rules| rules.draw(canvas, area, 0, self))?;
            front::copyright(canvas, area, self)
        });
        all.map_err(|error| (None, error))
    }

    fn setting(&self) -> Setting {
        Setting::ink(self.has_colour())
    }

    pub(super) fn accent(&self, kind: Kind) -> Shade {
        if self.has_colour() { colour_of(kind) } else { BLACK }
    }

    /// Of the pages that are about no one kind of puzzle.
    pub(super) fn own_accent(&self) -> Shade {
        self.items().next().map_or(BLACK, |item| self.accent(item.figure.kind()))
    }
}

fn png(pixels: &Pixmap) -> Result<Vec<u8>, PrintError> {
    pixels.encode_png().map_err(|error| PrintError::damaged("PNG", error))
}
