//! One section of a plan.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use asobi_draw::Language;
use asobi_draw::pages::{Kind, Sheet};
use asobi_formats::{Document, ReadError, Value};
use meikyuu_core::Mode;

use super::flags::{PUZZLES, Puzzle};
use super::keys;
use super::ramp::{Ramp, numbers};
use crate::common::Common;
use crate::failure::Outcome;
use crate::printable::{Order, Puzzles};

const OWN_KEYS: [&str; 6] = ["title", "puzzle", "count", "per-page", "size", "difficulty"];
/// Each of these names a section's puzzles outright.
const LISTS: [&str; 3] = ["recipes", "level", "daily"];
/// Each of these places a maze's ends, or comes with ends of its own.
const ENDS: [&str; 5] = ["from", "to", "paint", "mask", "text"];
/// Two dots in these are no ramp.
const VERBATIM: [&str; 3] = ["text", "mask", "font"];
const USUAL_CABLE_SIDE: &str = "7";

#[derive(Debug)]
pub(super) struct Section {
    /// Where it is, for errors.
    pub(super) place: String,
    pub(super) count: Option<usize>,
    pub(super) seed: Option<u32>,
    title: Option<String>,
    per_page: Option<usize>,
    puzzle: Puzzle,
    /// That of the plan.
    folder: PathBuf,
    flags: Vec<(String, Flag)>,
}

#[derive(Debug)]
enum Flag {
    Switch,
    Values(Vec<OsString>),
    Changing(Ramp),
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
        let flags: Vec<_> = flags.filter(|(name, _)| !OWN_KEYS.contains(name)).collect();
        let known: Vec<_> =
            OWN_KEYS.into_iter().chain(flags.iter().map(|&(name, _)| name)).collect();
        let (count, seed, title, per_page) = (None, None, None, None);
        let mut section = Self {
            place: place.clone(),
            count,
            seed,
            title,
            per_page,
            puzzle,
            folder: folder.into(),
            flags: Vec::new(),
        };
        for (written, value) in map.iter().filter(|(_, value)| **value != Value::Null) {
            let set = keys::known(written, &known).and_then(|key| {
                let is_switch = flags
                    .iter()
                    .any(|(name, flag)| *name == key && !flag.get_action().takes_values());
                section.set(key, value, is_switch)
            });
            set.map_err(|message| at(written, message))?;
        }
        section.count = section.count.or(Some(section.round()).filter(|&round| round > 1));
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
        self.flags.push((key.to_owned(), flag));
        Ok(())
    }

    pub(super) const fn name(&self) -> &'static str {
        self.puzzle.name
    }

    fn has_any(&self, keys: &[&str]) -> bool {
        self.flags.iter().any(|(key, _)| keys.contains(&key.as_str()))
    }

    /// Whether it names its puzzles, so that no seed or number of pages changes them.
    pub(super) fn is_listed(&self) -> bool {
        self.has_any(&LISTS)
    }

    /// The number of puzzles after which its lists have all come round.
    pub(super) fn round(&self) -> usize {
        let turns = |(_, flag): &(_, Flag)| match flag {
            Flag::Changing(Ramp::Turns(values)) => values.len(),
            _ => 1,
        };
        self.flags.iter().map(turns).max().unwrap_or(1)
    }

    pub(super) fn needs_seed(&self) -> bool {
        self.seed.is_none() && !self.is_listed()
    }

    /// All the puzzles of a section that lists them.
    pub(super) fn order_listed<'a>(&self, common: &'a Common) -> Outcome<Order<'a>> {
        let count = self.count.map(|count| format!("--count={count}").into());
        let seed = self.seed.map(|seed| format!("--seed={seed}").into());
        let arguments = count.into_iter().chain(seed).chain(self.arguments(0, 1));
        (self.puzzle.order)(arguments.collect(), common)
    }

    /// One puzzle of so many, counted from 0.
    pub(super) fn order<'a>(
        &self,
        (index, count): (usize, usize),
        seed: u32,
        common: &'a Common,
    ) -> Outcome<Order<'a>> {
        let mut arguments = self.arguments(index, count);
        arguments.push(format!("--seed={seed}").into());
        match self.puzzle.kind {
            Kind::Maze if !self.has_any(&ENDS) && !arguments.iter().any(starts_inside) => {
                arguments.push("--from=top".into());
            }
            // The packed generator makes the better puzzle on paper.
            Kind::Arrows if !self.has_any(&["difficulty", "longest", "rating"]) => {
                arguments.push("--difficulty=medium".into());
            }
            Kind::Cable if !self.has_any(&["size", "rows", "cols"]) => {
                arguments.extend(self.spelled("size", USUAL_CABLE_SIDE.into()));
            }
            _ => {}
        }
        (self.puzzle.order)(arguments, common)
    }

    fn arguments(&self, index: usize, count: usize) -> Vec<OsString> {
        let arguments = self.flags.iter().flat_map(|(key, flag)| match flag {
            Flag::Switch => vec![format!("--{key}").into()],
            Flag::Values(all) => {
                all.iter().flat_map(|value| self.spelled(key, value.clone())).collect()
            }
            Flag::Changing(ramp) => self.spelled(key, ramp.at(index, count).into()),
        });
        arguments.collect()
    }

    /// `size` and `difficulty` are keys for every puzzle, whatever its command calls them.
    fn spelled(&self, key: &str, value: OsString) -> Vec<OsString> {
        let flag =
            |name: &str, value: OsString| OsString::from_iter([format!("--{name}=").into(), value]);
        let sides = match (key, self.puzzle.kind) {
            ("recipes", _) => return vec![value],
            ("mask" | "font", _) => return vec![flag(key, self.folder.join(value).into())],
            ("difficulty", Kind::Mines) => return vec![flag("grade", value)],
            ("size", Kind::Mines) => ["width", "height"],
            ("size", Kind::Cable) => ["cols", "rows"],
            _ => return vec![flag(key, value)],
        };
        let lengths = match value.to_str().and_then(numbers).as_deref() {
            Some(&[side]) if !self.has_any(&["mask", "text"]) => vec![side, side],
            Some(lengths) => lengths.to_vec(),
            None => return vec![flag(sides[0], value)],
        };
        sides
            .into_iter()
            .zip(lengths)
            .map(|(side, length)| flag(side, length.to_string().into()))
            .collect()
    }

    pub(super) fn with_puzzles<'a>(
        &'a self,
        puzzles: &'a Puzzles,
        language: Language,
    ) -> asobi_print::Section<'a> {
        let title = self.title.as_deref().unwrap_or(self.puzzle.kind.title(language));
        let section =
            asobi_print::Section::new(title, puzzles.iter().map(|puzzle| puzzle.figure()));
        self.per_page.into_iter().fold(section, asobi_print::Section::with_per_page)
    }
}

fn starts_inside(argument: &OsString) -> bool {
    let mode = argument.to_str().and_then(|argument| argument.strip_prefix("--mode="));
    matches!(mode.map(str::parse), Some(Ok(Mode::ToGoal | Mode::CentreOut)))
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
        Value::Float(number) => Ok(number.to_string()),
        _ => Err("expected a word or a number".to_owned()),
    }
}

fn number(value: &Value, least: u32, most: u32) -> Result<u32, String> {
    let written = text(value)?;
    let number = written.trim().parse().ok().filter(|number| (least..=most).contains(number));
    number
        .ok_or_else(|| format!("expected a whole number from {least} to {most}, found {written:?}"))
}
