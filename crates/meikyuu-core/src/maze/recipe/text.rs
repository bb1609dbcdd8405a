//! The one line of a recipe.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::Options;
use super::builder::tiling_of;
use super::own::OwnMaze;
use crate::{Mask, MazeRecipe, RecipeError, parse};

const VERSION: &str = "v1";
const FORM: &str = "shape:size:algorithm:mode:seed, like square:12x9:wilson:to-goal:48213, with any \
    options once each before the seed";
const OPTIONS: [&str; 11] = [
    VERSION,
    "easy",
    "medium",
    "hard",
    "from-END",
    "to-END",
    "loops-P",
    "rooms-N",
    "weave-P",
    "paint",
    "mask-RUNS",
];
const RECIPE_PARTS: usize = 5;

impl fmt::Display for MazeRecipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Options { ref mask, from, to, loops, rooms, weave, paint, difficulty, ref own, .. } =
            self.options;
        if let Some(own) = own {
            return own.fmt(f);
        }
        let (shape, size) = (self.shape(), self.size());
        write!(f, "{shape}:{size}:{}:{}", self.algorithm(), self.mode())?;
        if self.has_options() {
            write!(f, ":{VERSION}")?;
        }
        difficulty.iter().try_for_each(|difficulty| write!(f, ":{difficulty}"))?;
        for (name, end) in [("from", from), ("to", to)] {
            end.iter().try_for_each(|end| write!(f, ":{name}-{}", end.parted_by('.')))?;
        }
        let numbers = [("loops", loops), ("rooms", rooms), ("weave", weave)];
        let mut numbers = numbers.iter().filter(|(_, number)| *number > 0);
        numbers.try_for_each(|(name, number)| write!(f, ":{name}-{number}"))?;
        if paint {
            f.write_str(":paint")?;
        }
        match mask {
            Some(_) if f.alternate() => f.write_str(":mask-…")?,
            Some(mask) => write!(f, ":mask-{}", mask.runs())?,
            None => {}
        }
        write!(f, ":{}", self.seed())
    }
}

impl FromStr for MazeRecipe {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        if parse::is_own(text) {
            return text.parse().map(|own: OwnMaze| Arc::new(own).recipe());
        }
        let parts = parse::parts(text, ':', RECIPE_PARTS..=RECIPE_PARTS + OPTIONS.len(), FORM)?;
        let (shape, size) = (parts[0].parse()?, parts[1].parse()?);
        let (algorithm, mode) = (parts[2].parse()?, parts[3].parse()?);
        if parts.len() == RECIPE_PARTS {
            return Self::new(shape, size, algorithm, mode, parse::number("seed", parts[4])?);
        }
        let mut builder = Self::builder().with_shape(shape).with_size(size);
        builder = builder.with_algorithm(algorithm).with_mode(mode);
        shape.check_size(size)?;
        let wrong_form = || RecipeError::WrongForm { found: parse::excerpt(text), form: FORM };
        let mut given = Vec::new();
        for part in &parts[RECIPE_PARTS - 1..] {
            let (name, value) = part.split_once('-').unwrap_or((part, ""));
            let name = name.trim_end().to_ascii_lowercase();
            let what;
            (what, builder) = match (&*name, value) {
                (VERSION, "") => (VERSION, builder),
                ("easy" | "medium" | "hard", "") => {
                    ("difficulty", builder.with_difficulty(name.parse()?))
                }
                ("from", _) => ("from", builder.with_from(value.parse()?)),
                ("to", _) => ("to", builder.with_to(value.parse()?)),
                ("loops", _) => ("loops", builder.with_loops(parse::number("loops", value)?)),
                ("rooms", _) => ("rooms", builder.with_rooms(parse::number("rooms", value)?)),
                ("weave", _) => ("weave", builder.with_weave(parse::number("weave", value)?)),
                ("paint", "") => ("paint", builder.with_paint(true)),
                ("mask", _) => {
                    ("mask", builder.with_mask(Mask::from_runs(tiling_of(shape)?, size, value)?))
                }
                _ if part.starts_with(|first: char| first.is_ascii_digit()) => {
                    ("seed", builder.with_seed(parse::number("seed", part)?))
                }
                _ => {
                    let (found, known) = (parse::excerpt(part), OPTIONS.into());
                    return Err(RecipeError::UnknownName { what: "option", found, known });
                }
            };
            if given.contains(&what) {
                return Err(wrong_form());
            }
            given.push(what);
        }
        if given.contains(&"seed") { builder.build() } else { Err(wrong_form()) }
    }
}

parse::serde_as_text!(MazeRecipe);
