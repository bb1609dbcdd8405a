//! Reading a book's plan.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use asobi_draw::Language;
use asobi_draw::pages::Words;
use asobi_formats::{Document, MAX_FILE_BYTES, ReadError, Syntax, Value};
use asobi_print::{Book, Trim};
use serde::Deserialize;

use super::keys;
use super::section::Section;
use crate::failure::{Failure, Outcome};
use crate::input;
use crate::printable::Puzzles;

const KEYS: &[&str] = &[
    "title",
    "subtitle",
    "author",
    "copyright",
    "trim",
    "pages",
    "seed",
    "language",
    "colour",
    "color",
    "bleed",
    "first-page",
    "show-recipes",
    "font",
    "sections",
];

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Written {
    title: Option<String>,
    subtitle: Option<String>,
    author: Option<String>,
    copyright: Option<String>,
    trim: Option<String>,
    pages: Option<usize>,
    seed: Option<u32>,
    language: Option<String>,
    #[serde(alias = "color")]
    colour: bool,
    bleed: bool,
    first_page: Option<usize>,
    show_recipes: bool,
    font: Option<PathBuf>,
}

#[derive(Debug)]
pub(crate) struct Plan {
    pub(super) title: Option<String>,
    pub(super) trim: Trim,
    pub(super) pages: Option<usize>,
    pub(super) seed: Option<u32>,
    pub(super) language: Language,
    pub(super) words: Words,
    pub(super) font: Option<PathBuf>,
    pub(super) sections: Vec<Section>,
    written: Written,
}

impl Plan {
    pub(super) fn load(path: &Path) -> Outcome<Self> {
        let file = input::read(path, MAX_FILE_BYTES)?;
        Self::read(&file, Some(path)).map_err(|error| Failure::from(error).at(input::name_of(path)))
    }

    pub(crate) fn read(file: &[u8], path: Option<&Path>) -> Result<Self, ReadError> {
        let document = Document::parse(file, path.and_then(Syntax::from_path))?;
        let folder = path.and_then(Path::parent).unwrap_or(Path::new(""));
        if let Value::Map(map) = document.root() {
            for (key, _) in map.iter() {
                keys::known(key, KEYS).map_err(|message| document.error_at(key, message))?;
            }
        }
        let mut written: Written = document.read()?;
        let pages = written.pages.map_or(Ok(()), |pages| Book::new("").check_pages(pages));
        pages.map_err(|error| document.error_at("pages", error))?;
        let sections = match document.root().get("sections") {
            Some(Value::List(sections)) if !sections.is_empty() => sections,
            _ => {
                return Err(document
                    .error_at("sections", "list at least one, such as {puzzle: maze, count: 20}"));
            }
        };
        if sections.len() > Book::MOST_SECTIONS {
            return Err(document
                .error_at("sections", format_args!("a book has at most {}", Book::MOST_SECTIONS)));
        }
        let section = |(index, value)| Section::read(&document, index, value, folder);
        Ok(Self {
            title: written.title.take(),
            trim: parsed(&document, "trim", written.trim.as_deref())?,
            pages: written.pages,
            seed: written.seed,
            language: parsed(&document, "language", written.language.as_deref())?,
            words: Words::default(),
            font: written.font.as_ref().map(|font| folder.join(font)),
            sections: sections.iter().enumerate().map(section).collect::<Result<_, _>>()?,
            written,
        })
    }

    /// The book of these puzzles, a list for each section.
    pub(super) fn book<'a>(&'a self, puzzles: &'a [Puzzles]) -> Book<'a> {
        let Written { subtitle, author, copyright, .. } = &self.written;
        let [subtitle, author, copyright] =
            [subtitle, author, copyright].map(|text| text.as_deref().unwrap_or_default());
        let book = Book::new(self.title.as_deref().unwrap_or(self.words.say("title")))
            .with_subtitle(subtitle)
            .with_author(author)
            .with_copyright(copyright)
            .with_trim(self.trim)
            .with_language(self.language)
            .with_colour(self.written.colour)
            .with_bleed(self.written.bleed)
            .with_recipes(self.written.show_recipes)
            .with_first_page(self.written.first_page.unwrap_or(1));
        let sections = self.sections.iter().zip(puzzles);
        let sections =
            sections.map(|(section, puzzles)| section.with_puzzles(puzzles, &self.words));
        sections.fold(self.pages.into_iter().fold(book, Book::with_pages), Book::with_section)
    }
}

fn parsed<T: FromStr<Err: Display> + Default>(
    document: &Document,
    key: &str,
    text: Option<&str>,
) -> Result<T, ReadError> {
    text.map_or_else(|| Ok(T::default()), str::parse).map_err(|error| document.error_at(key, error))
}
