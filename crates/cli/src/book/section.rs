//! One section of a plan.

use std::path::Path;

use asobi_draw::pages::{Sheet, Words};
use asobi_formats::{Document, ReadError, Value};

use super::choice::{Choice, Flag, LISTS};
use super::flags::{PUZZLES, Puzzle};
use super::keys;
use super::ramp::Ramp;
use crate::printable::Puzzles;

const OWN_KEYS: [&str; 6] = ["title", "puzzle", "count", "per-page", "size", "difficulty"];
const MOST_TURNS: usize = 500;
/// Two dots in these are no ramp.
const VERBATIM: [&str; 3] = ["text", "mask", "font"];

#[derive(Debug)]
pub(super) struct Section {
    /// Where it is, for errors.
    pub(super) place: String,
    pub(super) count: Option<usize>,
    pub(super) seed: Option<u32>,
    title: Option<String>,
    per_page: Option<usize>,
    pub(super) choice: Choice,
}

impl Section {
    pub(super) fn read(
        document: &Document,
        index: usize,
        value: &Value,
        folder: &Path,
    ) -> Result<Self, ReadError> {
        let place = format!("sections[{index}]");
        let Value::Map(map) = value else {
            return Err(
                document.error_at(&place, "expected keys with values, such as {puzzle: maze}")
            );
        };
        let at = |key: &str, message| document.error_at(&format!("{place}.{key}"), message);
        let puzzle = match map.iter().find(|(key, _)| keys::known(key, &["puzzle"]).is_ok()) {
            Some((key, name)) => puzzle_named(name).map_err(|message| at(key, message))?,
            None => {
                return Err(
                    document.error_at(&place, format_args!("add the key \"puzzle\": {}", names()))
                );
            }
        };
        let command = (puzzle.command)();
        let flags =
            command.get_arguments().map(|flag| (flag.get_long().unwrap_or("recipes"), flag));
        // The same plan must give the same book on any day.
        let flags: Vec<_> =
            flags.filter(|&(name, _)| !OWN_KEYS.contains(&name) && name != "daily").collect();
        let known: Vec<_> =
            OWN_KEYS.into_iter().chain(flags.iter().map(|&(name, _)| name)).collect();
        let (count, seed, title, per_page) = (None, None, None, None);
        let choice = Choice { puzzle, folder: folder.into(), flags: Vec::new() };
        let mut section = Self { place: place.clone(), count, seed, title, per_page, choice };
        for (written, value) in map.iter().filter(|(_, value)| **value != Value::Null) {
            let set = keys::known(written, &known).and_then(|key| {
                let is_switch = flags
                    .iter()
                    .any(|(name, flag)| *name == key && !flag.get_action().takes_values());
                section.set(key, value, is_switch)
            });
            set.map_err(|message| at(written, message))?;
        }
        section.count = section.count.or(Some(section.choice.round()).filter(|&round| round > 1));
        Ok(section)
    }

    fn set(&mut self, key: &str, value: &Value, is_switch: bool) -> Result<(), String> {
        let flag = match (key, value) {
            ("puzzle", _) => return Ok(()),
            ("title", _) => return text(value).map(|title| self.title = Some(title)),
            ("count", _) => {
                return number(value, 1, 100_000).map(|count| self.count = Some(count as usize));
            }
            ("seed", _) => return number(value, 0, u32::MAX).map(|seed| self.seed = Some(seed)),
            ("per-page", _) => {
                let most = Sheet::MOST_PER_PAGE as u32;
                return number(value, 1, most).map(|count| self.per_page = Some(count as usize));
            }
            _ if is_switch => match text(value)?.to_lowercase().as_str() {
                "true" | "yes" => Flag::Switch,
                "false" | "no" => return Ok(()),
                other => return Err(format!("expected true or false, found {other:?}")),
            },
            ("recipes", Value::List(all)) if !all.is_empty() => Flag::Values(
                all.iter().map(|one| text(one).map(Into::into)).collect::<Result<_, _>>()?,
            ),
            ("recipes", _) => {
                Flag::Values(text(value)?.split_whitespace().map(Into::into).collect())
            }
            (_, Value::List(all)) if all.len() > MOST_TURNS => {
                return Err(format!("a list has at most {MOST_TURNS} values"));
            }
            (_, Value::List(all)) if !all.is_empty() && !LISTS.contains(&key) => {
                Flag::Changing(Ramp::Turns(all.iter().map(text).collect::<Result<_, _>>()?))
            }
            _ => match text(value)?.split_once("..").filter(|_| !VERBATIM.contains(&key)) {
                Some((first, last)) if key == "level" => {
                    Flag::Values(vec![format!("{first}-{last}").into()])
                }
                Some((first, last)) => Flag::Changing(Ramp::read(first, last)?),
                None => Flag::Values(vec![text(value)?.into()]),
            },
        };
        self.choice.flags.push((key.to_owned(), flag));
        Ok(())
    }

    pub(super) const fn name(&self) -> &'static str {
        self.choice.puzzle.name
    }

    pub(super) fn needs_seed(&self) -> bool {
        self.seed.is_none() && !self.choice.is_listed()
    }

    pub(super) fn with_puzzles<'a>(
        &'a self,
        puzzles: &'a Puzzles,
        words: &'a Words,
    ) -> asobi_print::Section<'a> {
        let title = self.title.as_deref().unwrap_or(words.say(self.name()));
        let section =
            asobi_print::Section::new(title, puzzles.iter().map(|puzzle| puzzle.figure()));
        self.per_page.into_iter().fold(section, asobi_print::Section::with_per_page)
    }
}

fn names() -> String {
    format!("one of {}", PUZZLES.map(|puzzle| puzzle.name).join(", "))
}

/// In the singular or the plural.
fn puzzle_named(name: &Value) -> Result<Puzzle, String> {
    let written = text(name)?;
    let stem = |name: &str| name.trim().to_lowercase().trim_end_matches('s').to_owned();
    let puzzle = PUZZLES.into_iter().find(|puzzle| stem(puzzle.name) == stem(&written));
    puzzle.ok_or_else(|| format!("{written:?} is not {}", names()))
}

fn text(value: &Value) -> Result<String, String> {
    match value {
        Value::Text(text) => Ok(text.clone()),
        Value::Bool(flag) => Ok(flag.to_string()),
        Value::Unsigned(number) => Ok(number.to_string()),
        Value::Negative(number) => Ok(number.to_string()),
        Value::Float(_) => Err("expected a whole number, or text in quotes".to_owned()),
        _ => Err("expected a word or a number".to_owned()),
    }
}

fn number(value: &Value, least: u32, most: u32) -> Result<u32, String> {
    let written = if let Value::Float(number) = value { number.to_string() } else { text(value)? };
    let number = written.trim().parse().ok().filter(|number| (least..=most).contains(number));
    number
        .ok_or_else(|| format!("expected a whole number from {least} to {most}, found {written:?}"))
}
