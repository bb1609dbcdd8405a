//! The keys of a plan as a whole.

use asobi_draw::Colour;
use asobi_draw::pages::Words;
use asobi_formats::{Document, ReadError, Syntax, Value};
use base64::prelude::{BASE64_STANDARD, Engine};

use super::field::Field;
use super::section::Part;
use super::{Files, Plan, PlanError};
use crate::book::named;
use crate::{Book, FrontMatter, Printer, Stock, Trim};

#[rustfmt::skip]
const KEYS: &[&str] = &[
    "title", "subtitle", "author", "copyright", "picture", "cover", "printer", "paper", "trim", "pages",
    "seed", "language", "words", "large-print", "colour", "color", "bleed", "front-matter", "first-page",
    "answers-per-page", "show-recipes", "font", "exclude", "sections", "files",
];
const COVER_KEYS: &[&str] = &["picture", "colour", "color", "back", "title"];

#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    pub(super) title: Option<String>,
    pub(super) subtitle: String,
    pub(super) author: String,
    pub(super) copyright: String,
    pub(super) picture: Option<String>,
    pub(super) cover: CoverSettings,
    pub(super) printer: Option<Printer>,
    pub(super) stock: Stock,
    pub(super) trim: Option<Trim>,
    pub(super) pages: Option<usize>,
    pub(super) seed: Option<u32>,
    pub(super) language: Words,
    words: Vec<(&'static str, String)>,
    pub(super) large_print: bool,
    pub(super) colour: Option<bool>,
    pub(super) bleed: bool,
    pub(super) front_matter: Option<Vec<FrontMatter>>,
    pub(super) first_page: Option<usize>,
    pub(super) answers_per_page: Option<usize>,
    pub(super) show_recipes: bool,
    pub(super) font: Option<String>,
    pub(super) exclude: Vec<String>,
    /// Those that the plan holds itself.
    pub(super) files: Files,
}

#[derive(Clone, Debug, Default)]
pub(super) struct CoverSettings {
    pub(super) picture: Option<String>,
    pub(super) colour: Option<Colour>,
    pub(super) back: String,
    pub(super) hides_title: bool,
}

impl Plan {
    /// Reads a plan. With no syntax given, its content decides. The files that it names are read
    /// when it is [made](Self::make).
    ///
    /// # Errors
    /// If it breaks its syntax, or a key is unknown or has a value of the wrong kind.
    pub fn read(file: &[u8], syntax: Option<Syntax>) -> Result<Self, PlanError> {
        let document = Document::parse(file, syntax)?;
        let (mut settings, mut parts) = (Settings::default(), Vec::new());
        for (key, field) in Field::root(&document).entries(KEYS)? {
            match key {
                "sections" if matches!(field.value, Value::List(_)) => {
                    parts = field
                        .items(Book::MOST_SECTIONS)?
                        .iter()
                        .map(Part::read)
                        .collect::<Result<_, _>>()?;
                }
                _ => settings.set(key, &field)?,
            }
        }
        if parts.iter().all(|part| part.section().is_none()) {
            let advice = "list at least one, such as {puzzle: maze, count: 20}";
            return Err(document.error_at("sections", advice).into());
        }
        Ok(Self { document, settings, parts, font: None, large: false, is_example: false })
    }
}

impl Settings {
    fn set(&mut self, key: &str, field: &Field<'_>) -> Result<(), ReadError> {
        match key {
            "title" => self.title = Some(field.text()?),
            "subtitle" => self.subtitle = field.text()?,
            "author" => self.author = field.text()?,
            "copyright" => self.copyright = field.text()?,
            "picture" => self.picture = Some(field.text()?),
            "cover" => self.cover = CoverSettings::read(field)?,
            "printer" => self.printer = Some(field.parsed()?),
            "paper" => self.stock = field.parsed()?,
            "trim" => self.trim = Some(field.parsed()?),
            "pages" => self.pages = Some(field.number(1, Book::MOST_PAGES as u32)? as usize),
            "seed" => self.seed = Some(field.number(0, u32::MAX)?),
            "language" => self.language = field.parsed()?,
            "words" => {
                let lines = field.entries(&Vec::from_iter(self.language.keys()))?;
                self.words = lines
                    .iter()
                    .map(|(key, it)| Ok((*key, it.text()?)))
                    .collect::<Result<_, ReadError>>()?;
            }
            "large-print" => self.large_print = field.switch()?,
            "colour" | "color" => self.colour = Some(field.switch()?),
            "bleed" => self.bleed = field.switch()?,
            "front-matter" => self.front_matter = Some(front_matter(field)?),
            "first-page" => self.first_page = Some(field.number(0, u32::MAX)? as usize),
            "answers-per-page" => self.answers_per_page = Some(field.per_page()?),
            "show-recipes" => self.show_recipes = field.switch()?,
            "font" => self.font = Some(field.text()?),
            "exclude" => self.exclude = field.texts()?,
            "files" => self.files = held_files(field)?,
            // Sections that are no list are told as missing.
            _ => {}
        }
        Ok(())
    }

    /// The language's words, with the plan's own.
    pub(super) fn words(&self) -> Words {
        let replace = |words: Words, (key, text): &(&str, String)| {
            words.clone().with_line(key, text).unwrap_or(words)
        };
        self.words.iter().fold(self.language.clone(), replace)
    }
}

impl CoverSettings {
    fn read(cover: &Field<'_>) -> Result<Self, ReadError> {
        let mut read = Self::default();
        for (key, field) in cover.entries(COVER_KEYS)? {
            match key {
                "picture" => read.picture = Some(field.text()?),
                "back" => read.back = field.text()?,
                "title" => read.hides_title = !field.switch()?,
                _ => read.colour = Some(field.parsed()?),
            }
        }
        Ok(read)
    }
}

/// Each is its text, or a `data:` URL in base 64.
fn held_files(field: &Field<'_>) -> Result<Files, ReadError> {
    let Value::Map(map) = field.value else {
        return Err(field.error("expected the name of each file, with its content"));
    };
    map.iter().try_fold(Files::new(), |files, (path, content)| {
        let wrong =
            || field.error(format_args!("{path:?} must be text, or a data: URL in base 64"));
        let text = content.as_str().ok_or_else(wrong)?;
        Ok(match text.strip_prefix("data:").and_then(|url| url.split_once(";base64,")) {
            Some((_, packed)) => {
                files.with(path, BASE64_STANDARD.decode(packed.trim()).map_err(|_| wrong())?)
            }
            None => files.with(path, text),
        })
    })
}

fn front_matter(field: &Field<'_>) -> Result<Vec<FrontMatter>, ReadError> {
    if let Ok(all) = field.switch() {
        return Ok(if all { FrontMatter::ALL.to_vec() } else { Vec::new() });
    }
    let part = |name: &String| {
        named(FrontMatter::ALL, FrontMatter::name, name).map_err(|error| field.error(error))
    };
    field.texts()?.iter().map(part).collect()
}
