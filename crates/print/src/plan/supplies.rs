//! All that a plan names, fetched and checked before any puzzle is made.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use asobi_draw::PlainText;
use asobi_draw::pages::Words;
use asobi_formats::Table;
use asobi_request::{File, Kind};

use super::exclude::Excluded;
use super::section::{Part, Section};
use super::setting::Setting;
use super::{Files, Plan, PlanError, Workshop};
use crate::{Artwork, Fonts};

const PICTURES: [&str; 8] = ["svg", "svgz", "png", "jpg", "jpeg", "gif", "webp", "bmp"];
const MOST_BYTES_IN_ALL: usize = 1 << 30;

#[derive(Debug)]
pub(super) struct Supplies {
    pub(super) plan: Plan,
    pub(super) words: Words,
    pub(super) fonts: Fonts,
    pub(super) font: Option<File>,
    /// By their paths in the plan.
    pub(super) files: HashMap<String, File>,
    pub(super) artworks: HashMap<String, Artwork>,
    /// Those of puzzles, with their tables and folders written out as lists.
    pub(super) sections: Vec<Supplied>,
    pub(super) excluded: Excluded,
}

#[derive(Debug)]
pub(super) struct Supplied {
    pub(super) section: Section,
    /// The table's number for each puzzle's row.
    pub(super) rows: Vec<usize>,
    /// Whether it has one puzzle for each row, picture or caption, whatever the book's pages.
    pub(super) is_fixed: bool,
}

impl Supplied {
    /// What an error about one of its puzzles starts with.
    pub(super) fn row(&self, index: usize) -> String {
        let row = self.section.table.as_ref().zip(self.rows.get(index));
        row.map(|(table, row)| format!("{table}, row {row}: ")).unwrap_or_default()
    }
}

struct Fetcher<'a> {
    plan: &'a Plan,
    workshop: &'a dyn Workshop,
    files: HashMap<String, File>,
    bytes: usize,
}

impl Supplies {
    pub(super) fn fetch(plan: &Plan, workshop: &dyn Workshop) -> Result<Self, PlanError> {
        let (settings, mut fetcher) =
            (&plan.settings, Fetcher { plan, workshop, files: HashMap::new(), bytes: 0 });
        let own_font = settings.font.as_ref().filter(|_| plan.font.is_none());
        let font = own_font
            .map(|path| fetcher.file("font", path))
            .transpose()?
            .or_else(|| plan.font.clone());
        let fonts = font.iter().try_fold(workshop.fonts(), |fonts, file| {
            fonts
                .with_font(file.bytes.to_vec())
                .map_err(|error| plan.error_at("font", format_args!("{}: {error}", file.name)))
        })?;

        let mut pictures = vec![
            ("picture".to_owned(), &settings.picture),
            ("cover.picture".to_owned(), &settings.cover.picture),
        ];
        let mut sections = Vec::new();
        for part in &plan.parts {
            match part {
                Part::Page(page) => {
                    pictures.push((format!("{}.picture", page.path), &page.picture))
                }
                Part::Puzzles(section) => sections.push(fetcher.section(section.clone())?),
            }
        }
        let mut artworks = HashMap::new();
        for (place, path) in
            pictures.iter().filter_map(|(place, path)| Some((place, path.as_ref()?)))
        {
            if let Entry::Vacant(entry) = artworks.entry(path.clone()) {
                let read = Artwork::new(&fetcher.file(place, path)?.bytes, &fonts);
                entry.insert(
                    read.map_err(|error| plan.error_at(place, format_args!("{path}: {error}")))?,
                );
            }
        }
        let mut excluded = Excluded::default();
        for (index, path) in settings.exclude.iter().enumerate() {
            let place = format!("exclude[{index}]");
            let added = excluded.add(&fetcher.file(&place, path)?.bytes);
            added.map_err(|error| plan.error_at(&place, format_args!("{path}: {error}")))?;
        }
        let (files, words) = (fetcher.files, settings.words());
        let supplies =
            Self { plan: plan.clone(), words, fonts, font, files, artworks, sections, excluded };
        supplies.check_letters().map(|()| supplies)
    }

    /// Finds a letter that no font has while its place in the plan is still known.
    fn check_letters(&self) -> Result<(), PlanError> {
        let (plan, settings) = (&self.plan, &self.plan.settings);
        let check = |place: &str, row: &str, text: &str| {
            let advice = "give the plan a `font` that has it";
            self.fonts
                .check(text)
                .map_err(|error| plan.error_at(place, format_args!("{row}{error}; {advice}")))
        };
        check("title", "", settings.title.as_deref().unwrap_or_default())?;
        let texts =
            [&settings.subtitle, &settings.author, &settings.copyright, &settings.cover.back];
        for (place, text) in
            ["subtitle", "author", "copyright", "cover.back"].into_iter().zip(texts)
        {
            check(place, "", text)?;
        }
        for key in self.words.keys() {
            let is_own = settings.language.line(key) != self.words.line(key);
            check(
                &if is_own { format!("words.{key}") } else { "language".into() },
                "",
                self.words.say(key),
            )?;
        }
        for part in &plan.parts {
            if let Part::Page(page) = part {
                check(&format!("{}.title", page.path), "", &page.title)?;
                check(&format!("{}.text", page.path), "", &page.text)?;
            }
        }
        for supplied in &self.sections {
            let Section { path, title, caption, rules, .. } = &supplied.section;
            for (key, setting) in [("title", title), ("caption", caption), ("rules", rules)] {
                let Some(Setting::Turns(texts)) = setting else { continue };
                let place = format!("{path}.{key}");
                texts
                    .iter()
                    .enumerate()
                    .try_for_each(|(index, text)| check(&place, &supplied.row(index), text))?;
            }
        }
        Ok(())
    }
}

impl Fetcher<'_> {
    fn file(&mut self, place: &str, path: &str) -> Result<File, PlanError> {
        self.fetched(path).map_err(|message| self.plan.error_at(place, message))
    }

    fn fetched(&mut self, path: &str) -> Result<File, String> {
        if let Some(file) = self.files.get(path) {
            return Ok(file.clone());
        }
        let bytes = self.plan.settings.files.read(path).or_else(|_| self.workshop.read(path))?;
        self.bytes += bytes.len();
        if bytes.len() > Files::MOST_BYTES {
            return Err(format!("{path} is over the limit of {} MiB", Files::MOST_BYTES >> 20));
        } else if self.bytes > MOST_BYTES_IN_ALL {
            return Err(format!(
                "with {path}, the plan's files are over the limit of {} GiB",
                MOST_BYTES_IN_ALL >> 30
            ));
        }
        let file = File::new(&PlainText::new(path).to_string(), bytes);
        self.files.insert(path.to_owned(), file.clone());
        Ok(file)
    }

    fn section(&mut self, mut section: Section) -> Result<Supplied, PlanError> {
        let (plan, path) = (self.plan, section.path.clone());
        let place = |key: &str| format!("{path}.{key}");
        let mut has_folder = false;
        for choice in
            section.options.iter_mut().filter(|choice| matches!(choice.key.kind, Kind::Picture))
        {
            let Setting::Turns(paths) = &mut choice.setting else { continue };
            let mut all = Vec::new();
            for one in paths.drain(..) {
                let inside = self
                    .pictures_in(&one)
                    .map_err(|message| plan.error_at(&place(choice.name), message))?;
                has_folder |= inside.is_some();
                all.extend(inside.unwrap_or_else(|| vec![one]));
            }
            *paths = all;
        }
        let is_fixed = section.count.is_none()
            && (has_folder || section.caption.as_ref().is_some_and(|it| it.round() > 1));
        let mut supplied = Supplied { section, rows: Vec::new(), is_fixed };
        if let Some(name) = supplied.section.table.clone() {
            let column = supplied.section.column();
            let table = Table::read(&self.file(&place("table"), &name)?.bytes, column.as_deref());
            let table = table
                .map_err(|error| plan.error_at(&place("table"), format_args!("{name}: {error}")))?;
            supplied.take_rows(&table).map_err(|(key, message)| {
                plan.error_at(&place(key), format_args!("{name}: {message}"))
            })?;
        }
        for choice in supplied
            .section
            .options
            .iter()
            .filter(|it| matches!(it.key.kind, Kind::Picture | Kind::File))
        {
            let Setting::Turns(paths) = &choice.setting else { continue };
            for (index, one) in paths.iter().enumerate() {
                let fetched = self.fetched(one);
                fetched.map_err(|message| {
                    plan.error_at(&place(choice.name), supplied.row(index) + &message)
                })?;
            }
        }
        Ok(supplied)
    }

    /// The pictures of a folder, by name, with 2 before 10.
    fn pictures_in(&self, path: &str) -> Result<Option<Vec<String>>, String> {
        let Some(mut names) =
            self.plan.settings.files.list(path).or_else(|| self.workshop.list(path))
        else {
            return if path.ends_with('/') {
                Err(format!("there is no folder {path}"))
            } else {
                Ok(None)
            };
        };
        names.retain(|name| !name.starts_with('.') && is_picture(name));
        names.sort_by_cached_key(|name| (in_order(name), name.clone()));
        if names.is_empty() {
            return Err(format!("the folder {path} has no picture: {}", PICTURES.join(", ")));
        }
        Ok(Some(
            names.iter().map(|name| format!("{}/{name}", path.trim_end_matches('/'))).collect(),
        ))
    }
}

impl Supplied {
    /// An error has its key.
    fn take_rows(&mut self, table: &Table) -> Result<(), (&'static str, String)> {
        self.rows = table.rows().iter().map(|row| row.number()).collect();
        self.is_fixed = true;
        let Section { title, seed, caption, rules, options, .. } = &mut self.section;
        let own = [("title", title), ("seed", seed), ("caption", caption), ("rules", rules)];
        let own = own.into_iter().filter_map(|(name, setting)| Some((name, setting.as_mut()?)));
        for (name, setting) in own.chain(options.iter_mut().map(|it| (it.name, &mut it.setting))) {
            // One seed or title for all rows stays one.
            if !matches!(name, "seed" | "title") || setting.at((0, 1)).contains(['{', '}']) {
                *setting = setting
                    .for_rows(table, matches!(name, "caption" | "rules"))
                    .map_err(|message| (name, message))?;
            }
        }
        Ok(())
    }
}

pub(super) fn is_picture(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| PICTURES.contains(&&*ending.to_lowercase()))
}

/// The name without its ending, in lower case, and with each number padded to one length.
fn in_order(name: &str) -> String {
    let letters =
        Vec::from_iter(name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_lowercase().chars());
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padded = |run: &[char]| match (run[0].is_ascii_digit(), String::from_iter(run)) {
        (true, number) => format!("{number:0>20}"),
        (false, text) => text,
    };
    runs.map(padded).collect()
}
