//! What a section says of its puzzles, turned into arguments for each one.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use asobi_draw::pages::Kind;
use meikyuu_core::Mode;

use super::flags::Puzzle;
use super::ramp::{Ramp, numbers};
use crate::common::Common;
use crate::failure::Outcome;
use crate::printable::Order;

/// Each of these names a section's puzzles outright.
pub(super) const LISTS: [&str; 2] = ["recipes", "level"];
/// Each of these places a maze's ends, or comes with ends of its own.
const ENDS: [&str; 5] = ["from", "to", "paint", "mask", "text"];
const COLUMNS_PER_LETTER: u32 = 11;
/// A mask of `#` signs has a size of its own.
const PICTURES: [&str; 4] = [".png", ".jpg", ".jpeg", ".svg"];
const USUAL_CABLE_SIDE: &str = "7";

#[derive(Debug)]
pub(super) struct Choice {
    pub(super) puzzle: Puzzle,
    /// That of the plan.
    pub(super) folder: PathBuf,
    pub(super) flags: Vec<(String, Flag)>,
}

#[derive(Debug)]
pub(super) enum Flag {
    Switch,
    Values(Vec<OsString>),
    Changing(Ramp),
}

impl Choice {
    /// Cuts its `text` from the book's font, unless it names its own.
    pub(super) fn offer_font(&mut self, absolute: &Path) {
        if self.has_any(&["text"]) && !self.has_any(&["font"]) {
            self.flags.push(("font".to_owned(), Flag::Values(vec![absolute.into()])));
        }
    }

    /// Sizes a maze of text or of a picture for a page of so many cells, unless it has a size.
    pub(super) fn offer_size(&mut self, (across, down): (u32, u32)) {
        let values = |wanted: &str| match self.flags.iter().find(|(key, _)| key == wanted) {
            Some((_, Flag::Values(all))) => {
                all.iter().map(|one| one.to_string_lossy().into()).collect()
            }
            Some((_, Flag::Changing(Ramp::Turns(all)))) => all.clone(),
            _ => Vec::<String>::new(),
        };
        let for_text = |text: String| {
            let text = text.replace("\\n", "\n");
            let letters = text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
            // A long line is turned to lie along the page, and stays legible even if cells get small.
            let room = if letters > 2 * text.lines().count() { down } else { across };
            room.max(COLUMNS_PER_LETTER * letters.min(100) as u32)
        };
        let is_picture =
            |name: &String| PICTURES.iter().any(|end| name.to_lowercase().ends_with(end));
        let for_picture = values("mask").iter().any(is_picture).then_some(across);
        let columns = values("text").into_iter().map(for_text).max().or(for_picture);
        if let Some(columns) =
            columns.filter(|_| self.puzzle.kind == Kind::Maze && !self.has_any(&["size"]))
        {
            let columns = if self.has_any(&["paint"]) { columns / 2 } else { columns };
            self.flags.push(("size".to_owned(), Flag::Values(vec![columns.to_string().into()])));
        }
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

    /// All the puzzles of a section that lists them.
    pub(super) fn order_listed<'a>(
        &self,
        count: Option<usize>,
        seed: Option<u32>,
        common: &'a Common,
    ) -> Outcome<Order<'a>> {
        let count = count.map(|count| format!("--count={count}").into());
        let seed = seed.map(|seed| format!("--seed={seed}").into());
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
}

fn starts_inside(argument: &OsString) -> bool {
    let mode = argument.to_str().and_then(|argument| argument.strip_prefix("--mode="));
    matches!(mode.map(str::parse), Some(Ok(Mode::ToGoal | Mode::CentreOut)))
}
