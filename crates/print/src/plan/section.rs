//! One entry of a plan's `sections`: puzzles, or a page of the maker's own.

use asobi_formats::{ReadError, Value};
use asobi_request::{Key, Kind, Maker};

use super::field::Field;
use super::setting::Setting;
use crate::book::named;

const OWN_KEYS: [&str; 8] =
    ["title", "puzzle", "count", "per-page", "seed", "caption", "rules", "table"];
/// Each of these names a section's puzzles outright. A plan has no clock, so `daily` needs a date.
const LISTS: [&str; 4] = ["recipes", "file", "level", "daily"];
const MOST_COUNT: u32 = 100_000;

#[derive(Clone, Debug)]
pub(super) enum Part {
    Puzzles(Section),
    Page(Page),
}

#[derive(Clone, Debug)]
pub(super) struct Section {
    /// Where it is, for errors.
    pub(super) path: String,
    pub(super) maker: Maker,
    pub(super) count: Option<usize>,
    pub(super) per_page: Option<usize>,
    pub(super) table: Option<String>,
    pub(super) title: Option<Setting>,
    pub(super) seed: Option<Setting>,
    pub(super) caption: Option<Setting>,
    pub(super) rules: Option<Setting>,
    /// The keys of its puzzle's table.
    pub(super) options: Vec<Choice>,
}

#[derive(Clone, Debug)]
pub(super) struct Choice {
    pub(super) key: &'static Key,
    /// Which of the key's names is used: one may mean the reverse.
    pub(super) name: &'static str,
    pub(super) setting: Setting,
}

#[derive(Clone, Debug)]
pub(super) struct Page {
    pub(super) path: String,
    pub(super) form: Form,
    pub(super) title: String,
    pub(super) text: String,
    pub(super) picture: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Form {
    Text,
    BelongsTo,
    Notes,
}

impl Part {
    pub(super) fn read(field: &Field<'_>) -> Result<Self, ReadError> {
        let names = || Vec::from_iter(Maker::ALL.iter().map(|maker| maker.name)).join(", ");
        match (field.get("puzzle"), field.get("page")) {
            (Some(puzzle), _) => {
                let name = puzzle.word()?;
                let maker = Maker::named(&name);
                let maker = maker.ok_or_else(|| {
                    puzzle.error(format_args!("{name:?} is not one of {}", names()))
                })?;
                Section::read(field, maker).map(Self::Puzzles)
            }
            (None, Some(form)) => Page::read(field, &form).map(Self::Page),
            _ if matches!(field.value, Value::Map(_)) => Err(field.error(format_args!(
                "add the key \"puzzle\": one of {}; or the key \"page\"",
                names()
            ))),
            _ => Err(field.error("expected keys with values, such as {puzzle: maze}")),
        }
    }

    pub(super) const fn section(&self) -> Option<&Section> {
        if let Self::Puzzles(section) = self { Some(section) } else { None }
    }
}

impl Section {
    fn read(section: &Field<'_>, maker: Maker) -> Result<Self, ReadError> {
        let theirs = maker.table.keys().flat_map(Key::names);
        let theirs = theirs.filter(|name| !OWN_KEYS.contains(name));
        let mut read = Self {
            path: section.path.clone(),
            maker,
            count: None,
            per_page: None,
            table: None,
            title: None,
            seed: None,
            caption: None,
            rules: None,
            options: Vec::new(),
        };
        let has_table = section.get("table").is_some();
        for (name, field) in section.entries(&Vec::from_iter(OWN_KEYS.into_iter().chain(theirs)))? {
            let one = |text: String| Some(Setting::Turns(vec![text]));
            match name {
                "puzzle" => {}
                "count" if has_table => {
                    return Err(
                        field.error("a table gives one puzzle for each row; leave the count out")
                    );
                }
                "count" => read.count = Some(field.number(1, MOST_COUNT)? as usize),
                "per-page" => read.per_page = Some(field.per_page()?),
                "table" => read.table = Some(field.text()?),
                "title" => read.title = one(field.text()?),
                "seed" if has_table && field.word()?.contains('{') => {
                    read.seed = one(field.word()?)
                }
                "seed" => read.seed = one(field.number(0, u32::MAX)?.to_string()),
                "caption" => read.caption = Some(turns(&field, Field::text)?),
                "rules" => read.rules = Some(turns(&field, Field::text)?),
                _ => {
                    let key = maker.table.key(name).map_err(|error| field.error(error))?;
                    read.options.push(Choice { key, name, setting: setting(key, &field)? });
                }
            }
        }
        Ok(read)
    }

    pub(super) fn has_any(&self, keys: &[&str]) -> bool {
        self.options.iter().any(|choice| keys.contains(&choice.key.name))
    }

    /// Whether it names its puzzles, so that no seed or number of pages changes them.
    pub(super) fn is_listed(&self) -> bool {
        self.has_any(&LISTS)
    }

    pub(super) fn needs_seed(&self) -> bool {
        self.seed.is_none() && !self.is_listed()
    }

    /// The number of puzzles after which its lists have all come round.
    pub(super) fn round(&self) -> usize {
        self.settings().map(Setting::round).max().unwrap_or(1)
    }

    /// One of the columns that its table must have.
    pub(super) fn column(&self) -> Option<String> {
        self.settings().chain(&self.title).chain(&self.seed).find_map(Setting::column)
    }

    fn settings(&self) -> impl Iterator<Item = &Setting> {
        self.options.iter().map(|choice| &choice.setting).chain(&self.caption).chain(&self.rules)
    }
}

fn setting(key: &Key, field: &Field<'_>) -> Result<Setting, ReadError> {
    match (key.kind, field.value) {
        (Kind::List(_), Value::List(_)) => Ok(Setting::List(field.texts()?)),
        (Kind::List(_), _) => Ok(Setting::List(vec![field.word()?])),
        // Two dots in these are no ramp.
        (Kind::Words | Kind::File | Kind::Picture, _) => turns(field, Field::text),
        (_, Value::List(_)) if !LISTS.contains(&key.name) => turns(field, Field::word),
        _ => {
            let text = field.word()?;
            match text.split_once("..") {
                Some((first, last)) if key.name == "level" => {
                    Ok(Setting::Turns(vec![format!("{first}-{last}")]))
                }
                Some((first, last)) => {
                    Setting::rising(first, last).map_err(|message| field.error(message))
                }
                None => Ok(Setting::Turns(vec![text])),
            }
        }
    }
}

fn turns<'a>(
    field: &Field<'a>,
    read: fn(&Field<'a>) -> Result<String, ReadError>,
) -> Result<Setting, ReadError> {
    let values: Vec<_> =
        field.items(Field::MOST_VALUES)?.iter().map(read).collect::<Result<_, _>>()?;
    if values.is_empty() {
        Err(field.error("the list is empty"))
    } else {
        Ok(Setting::Turns(values))
    }
}

impl Page {
    fn read(page: &Field<'_>, form: &Field<'_>) -> Result<Self, ReadError> {
        let forms: [(&str, Form, &[&str]); 3] = [
            ("text", Form::Text, &["page", "title", "text", "picture"]),
            ("belongs-to", Form::BelongsTo, &["page", "picture"]),
            ("notes", Form::Notes, &["page"]),
        ];
        let (_, form, keys) =
            named(&forms, |it| it.0, &form.word()?).map_err(|error| form.error(error))?;
        let (path, title, text) = (page.path.clone(), String::new(), String::new());
        let mut read = Self { path, form, title, text, picture: None };
        for (key, field) in page.entries(keys)? {
            match key {
                "title" => read.title = field.text()?,
                "text" => read.text = field.text()?,
                "picture" => read.picture = Some(field.text()?),
                _ => {}
            }
        }
        Ok(read)
    }
}
