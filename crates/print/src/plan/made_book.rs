//! A plan's puzzles as a book.

use std::fmt;
use std::hash::DefaultHasher;

use asobi_draw::pages::Figure;
use asobi_request::Puzzle;
use serde::Serialize;

use super::PlanError;
use super::puzzle::{data_of, figure_of};
use super::section::{Form, Part};
use super::setting::{Place, Setting};
use super::supplies::Supplies;
use crate::{Book, Cover, Fonts, Insert, Layout, PrintError, Section};

#[derive(Debug)]
pub(super) struct Contents {
    pub(super) supplies: Supplies,
    /// A list for each section.
    pub(super) puzzles: Vec<Vec<Made>>,
    pub(super) warnings: Vec<String>,
}

#[derive(Debug)]
pub(super) struct Made {
    puzzle: Puzzle,
    place: Place,
    pub(super) fingerprint: u64,
}

self_cell::self_cell!(
    struct LaidOut {
        owner: Contents,
        #[covariant]
        dependent: Layout,
    }
);

/// The book that a [`Plan`](crate::Plan) made: its puzzles, on their pages.
pub struct MadeBook(LaidOut);

/// One line of a book's manifest, which it serializes to.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Listing<'a> {
    /// The puzzle's, from 1.
    pub number: usize,
    /// Its kind, as a plan names it.
    pub puzzle: &'static str,
    /// Its page of the PDF, from 1.
    pub page: usize,
    /// Its answer's.
    pub answer_page: usize,
    /// The maker's line over it.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub caption: &'a str,
    /// The puzzle as JSON.
    pub data: serde_json::Value,
}

impl MadeBook {
    pub(super) fn new(contents: Contents) -> Result<Self, PlanError> {
        let laid_out = LaidOut::try_new(contents, |Contents { supplies, puzzles, .. }| {
            let counts = Vec::from_iter(puzzles.iter().map(Vec::len));
            supplies
                .book(&Made::figures(puzzles))?
                .lay_out()
                .map_err(|error| supplies.placed(None, &counts, error))
        });
        laid_out.map(Self)
    }

    /// Its pages and its cover, to write with [its fonts](Self::fonts).
    pub fn layout(&self) -> &Layout<'_> {
        self.0.borrow_dependent()
    }

    /// The plan's font, before those of the workshop.
    pub fn fonts(&self) -> &Fonts {
        &self.0.borrow_owner().supplies.fonts
    }

    /// All that its maker should know: of its sections, and then of its layout.
    pub fn warnings(&self) -> Vec<String> {
        let own = self.0.borrow_owner().warnings.iter().cloned();
        own.chain(self.layout().warnings().iter().map(ToString::to_string)).collect()
    }

    /// Each puzzle, with its pages.
    pub fn manifest(&self) -> impl Iterator<Item = Listing<'_>> {
        let Contents { supplies, puzzles, .. } = self.0.borrow_owner();
        let sections = supplies.sections.iter().zip(puzzles);
        let all = sections
            .flat_map(|(supplied, puzzles)| puzzles.iter().map(|made| (&supplied.section, made)));
        all.zip(self.layout().places()).zip(1..).map(|(((section, made), place), number)| Listing {
            number,
            puzzle: section.maker.name,
            page: place.page,
            answer_page: place.answer_page,
            caption: line(section.caption.as_ref(), made.place),
            data: made.data(),
        })
    }
}

impl fmt::Debug for MadeBook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MadeBook").field("pages", &self.layout().pages()).finish_non_exhaustive()
    }
}

impl Made {
    pub(super) fn new(puzzle: Puzzle, place: Place) -> Self {
        Self { fingerprint: figure_of(&puzzle).fingerprint(DefaultHasher::new()), puzzle, place }
    }

    pub(super) fn data(&self) -> serde_json::Value {
        data_of(&self.puzzle)
    }

    pub(super) fn mines_seed(&self) -> Option<u32> {
        if let Puzzle::Mines(paper) = &self.puzzle { Some(paper.settings().seed()) } else { None }
    }

    pub(super) fn figures(sections: &[Vec<Self>]) -> Vec<Vec<(Figure<'_>, Place)>> {
        sections
            .iter()
            .map(|it| it.iter().map(|made| (figure_of(&made.puzzle), made.place)).collect())
            .collect()
    }
}

impl Supplies {
    /// The book of these puzzles, a list for each section.
    pub(super) fn book<'a>(
        &'a self,
        figures: &[Vec<(Figure<'a>, Place)>],
    ) -> Result<Book<'a>, PlanError> {
        let settings = &self.plan.settings;
        let artwork =
            |path: &Option<String>| path.as_ref().and_then(|path| self.artworks.get(path));
        let mut cover =
            Cover::new().with_back(&settings.cover.back).with_title(!settings.cover.hides_title);
        cover = artwork(&settings.cover.picture).into_iter().fold(cover, Cover::with_picture);
        let cover = settings.cover.colour.iter().try_fold(cover, Cover::with_colour);
        let mut book = Book::new(settings.title.as_deref().unwrap_or(self.words.say("title")))
            .with_subtitle(&settings.subtitle)
            .with_author(&settings.author)
            .with_copyright(&settings.copyright)
            .with_cover(cover.map_err(|error| self.plan.error_at("cover.colour", error))?)
            .with_stock(settings.stock)
            .with_language(self.words.clone())
            .with_large_print(settings.large_print)
            .with_bleed(settings.bleed)
            .with_recipes(settings.show_recipes);
        book = artwork(&settings.picture).into_iter().fold(book, Book::with_picture);
        book = settings.printer.into_iter().fold(book, Book::with_printer);
        book = settings.trim.into_iter().fold(book, Book::with_trim);
        book = settings.pages.into_iter().fold(book, Book::with_pages);
        book = settings.colour.into_iter().fold(book, Book::with_colour);
        book = settings.front_matter.as_deref().into_iter().fold(book, Book::with_front_matter);
        book = settings.first_page.into_iter().fold(book, Book::with_first_page);
        book = settings.answers_per_page.into_iter().fold(book, Book::with_answers_per_page);
        let mut sections = self
            .sections
            .iter()
            .zip(figures)
            .map(|(it, figures)| self.section(&it.section, figures));
        Ok(self.plan.parts.iter().fold(book, |book, part| match part {
            Part::Puzzles(_) => sections.next().into_iter().fold(book, Book::with_section),
            Part::Page(page) => {
                let insert = match page.form {
                    Form::Text => Insert::text(&page.title, &page.text),
                    Form::BelongsTo => Insert::belongs_to(),
                    Form::Notes => Insert::notes(),
                };
                book.with_insert(
                    artwork(&page.picture).into_iter().fold(insert, Insert::with_picture),
                )
            }
        }))
    }

    fn section<'a>(
        &'a self,
        planned: &'a super::section::Section,
        figures: &[(Figure<'a>, Place)],
    ) -> Section<'a> {
        let lines = |setting: &'a Option<Setting>| {
            figures.iter().map(move |&(_, place)| line(setting.as_ref(), place))
        };
        let title = match &planned.title {
            Some(title) if title.round() == 1 => line(Some(title), (0, 1)),
            _ => self.words.say(planned.maker.name),
        };
        let section = Section::new(title, figures.iter().map(|&(figure, _)| figure))
            .with_headings(lines(&planned.title))
            .with_captions(lines(&planned.caption))
            .with_rules(lines(&planned.rules));
        // A line of story, or a child's name, wants a page to itself.
        let alone = (planned.caption.is_some() || planned.table.is_some()).then_some(1);
        planned.per_page.or(alone).into_iter().fold(section, Section::with_per_page)
    }

    /// An error of the book, at its place in the plan if it has one.
    pub(super) fn placed(
        &self,
        section: Option<usize>,
        counts: &[usize],
        error: PrintError,
    ) -> PlanError {
        let key = match error {
            PrintError::TooFine { number, .. }
            | PrintError::RepeatedPuzzle { second: number, .. } => {
                let before = |section: usize| counts[..section].iter().sum::<usize>();
                let section = section
                    .or_else(|| (0..counts.len()).rfind(|&it| before(it) < number))
                    .unwrap_or(0);
                let supplied = &self.sections[section];
                let row = supplied.row((number - 1).saturating_sub(before(section)));
                return self.plan.error_at(&supplied.section.path, format_args!("{row}{error}"));
            }
            PrintError::OddPages { .. } | PrintError::TooFewPages { .. } => "pages",
            PrintError::BadFirstPage { .. } => "first-page",
            PrintError::Printer(crate::Warning::Trim { .. }) => "trim",
            _ => return error.into(),
        };
        // The value may be the front end's, and not the plan's.
        if self.plan.document.root().get(key).is_some() && !self.plan.is_example {
            self.plan.error_at(key, error)
        } else {
            error.into()
        }
    }
}

fn line(setting: Option<&Setting>, (index, _): Place) -> &str {
    match setting {
        Some(Setting::Turns(lines)) => &lines[index % lines.len()],
        _ => "",
    }
}
