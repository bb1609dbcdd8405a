//! Which puzzles a request is about: recipes, levels, or those that its keys describe.

use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;

use meikyuu_core::{Budget, daily_seed};

use super::keys::{FILE, LEVEL, PARTS, RATING, RECIPES, limits, rating};
use super::levels::numbered;
use super::search::{Found, Recipes, Wishes};
use super::{OwnFile, Requested};
use crate::outline::{MASK, TEXT};
use crate::seed::{DAILY, SEED};
use crate::{Given, Host, Options, Printable, Request, RequestError, Result, Series, Table, Value};

const HOLDS_ITS_PUZZLE: &str =
    "a puzzle of your own has no seed, so it takes no `seed`, `daily`, `rating` or `count`";

/// A request for puzzles of one of the three kinds.
#[derive(Clone, Debug)]
pub struct Selection<R> {
    firsts: Vec<R>,
    is_named: bool,
    are_levels: bool,
    wishes: Wishes,
}

impl<R: Requested> Request for Selection<R> {
    const TABLE: &'static Table = R::TABLE;

    fn of(given: &Given<'_>) -> Result<Self> {
        Self::with_levels(given, None)
    }
}

impl<R: Requested> Selection<R> {
    /// With a count, a level stands for so many in a row.
    fn with_levels(given: &Given<'_>, count: Option<u64>) -> Result<Self> {
        let parts = R::TABLE.groups.iter().filter(|group| group.title == PARTS);
        let parts: Vec<_> =
            parts.flat_map(|group| group.keys).copied().chain([MASK, TEXT]).collect();
        given.keep_apart(&[RECIPES, FILE, LEVEL], &parts)?;
        given.keep_apart(&[FILE], &[RECIPES, LEVEL])?;
        given.keep_apart(&[LEVEL], &[RECIPES, SEED, DAILY, RATING])?;
        let (levels, limits) = (numbered::<R>(given, count)?, limits(given));
        let mut wishes = Wishes { rating: rating(given)?, limits, ..Wishes::default() };
        let daily = |date| daily_seed(date, R::KIND);
        if !given.has_any(&[RECIPES, FILE, LEVEL]) {
            let first = R::of_parts(given, given.seed(daily)?, limits)?;
            let is_drawn = given.named_seed(daily)?.is_none();
            wishes.has_far_doors = first.seeks_doors(given, is_drawn)?;
            wishes.tells = wishes.rating.is_none() && !wishes.has_far_doors && !is_drawn;
            wishes.is_complete = first.may_fall_short();
            return Ok(Self {
                firsts: Vec::from([first]),
                is_named: false,
                are_levels: false,
                wishes,
            });
        }
        let given = &given.clone().without_defaults();
        // It refuses `invert` and the like.
        given.outline()?;
        let (seed, are_levels) = (given.named_seed(daily)?, levels.is_some());
        let amended = |recipe: R| seed.into_iter().fold(recipe, R::with_seed).amended(given);
        let named = levels.map_or_else(|| recipes(given), Ok)?;
        let firsts: Vec<R> = named.into_iter().map(amended).collect::<Result<_>>()?;
        if firsts.iter().any(R::is_own) && given.has_any(&[SEED, DAILY, RATING]) {
            return Err(RequestError::clash(HOLDS_ITS_PUZZLE));
        }
        Ok(Self { firsts, is_named: true, are_levels, wishes })
    }

    /// Reads options, and gives each recipe or level that they name. With a count it gives so many
    /// from each: with rising seeds, or levels in a row.
    ///
    /// # Errors
    /// As [`Request::read`], and if the count goes with a range of levels or runs past the last.
    pub fn recipes(options: &Options, count: Option<u64>, host: &dyn Host) -> Result<Recipes<R>> {
        let request = Self::with_levels(&R::TABLE.check(options, host)?, count)?;
        request.at_rising_seeds(count.filter(|_| !request.are_levels))
    }

    fn at_rising_seeds(&self, count: Option<u64>) -> Result<Recipes<R>> {
        if count > Some(1) && self.firsts.iter().any(R::is_own) {
            return Err(RequestError::clash(HOLDS_ITS_PUZZLE));
        }
        Ok(Recipes::new(self.firsts.clone(), count.unwrap_or(1), self.wishes))
    }

    /// Whether it names its puzzles, by recipe, level or file, and does not describe them.
    pub const fn is_named(&self) -> bool {
        self.is_named
    }

    /// The one recipe, for a call that gives one puzzle.
    ///
    /// # Errors
    /// If the request names more than one, or no seed has what it asks for.
    pub fn only(&self) -> Result<Found<R>> {
        self.batch(None)?.next().unwrap_or_else(|| Err(RequestError::clash("`recipes` is empty")))
    }

    /// The first recipe from another seed upward that has what the request asks for.
    ///
    /// # Errors
    /// If no seed has that.
    pub fn at_seed(&self, seed: u32) -> Result<Found<R>> {
        let first = self.firsts.iter().take(1).map(|first| first.clone().with_seed(seed));
        let found = Recipes::new(first.collect(), 1, self.wishes).next();
        found.unwrap_or_else(|| Err(RequestError::clash("`recipes` is empty")))
    }

    /// Recipes that differ only in their seeds, for an array.
    ///
    /// # Errors
    /// If the request names more than one recipe, or a level with a count.
    pub fn batch(&self, count: Option<u64>) -> Result<Recipes<R>> {
        if self.are_levels && count.is_some() {
            return Err(RequestError::clash("levels differ in size, so they make no batch"));
        }
        match self.firsts.len() {
            1 => self.at_rising_seeds(count),
            named => {
                Err(RequestError::clash(format!("name one recipe or level here, not {named}")))
            }
        }
    }
}

fn recipes<R: Requested>(given: &Given<'_>) -> Result<Vec<R>> {
    let listed = |value: &Value| match value {
        Value::Text(text) => Some(Vec::from([text.clone()])),
        Value::List(all) if !all.is_empty() => Some(all.clone()),
        _ => None,
    };
    let texts = match OwnFile::of(R::KIND, given)? {
        Some(file) => given.host.recipes(&file)?,
        None => given.read(RECIPES, listed)?.unwrap_or_default(),
    };
    texts.iter().map(|text| Ok(text.parse()?)).collect()
}

impl<R: Requested> Printable for Selection<R> {
    fn series(options: &Options, count: Option<u64>, host: &dyn Host) -> Result<Series> {
        let recipes = Self::recipes(options, count, host)?;
        let (count, cells) = (recipes.total(), recipes.cells());
        // The host is gone when the puzzles are taken, so those that may warn are made now. No sheet
        // or book holds more cells than this.
        let mut warnings = Vec::new();
        let puzzles: Box<dyn Iterator<Item = _> + Send> =
            if recipes.may_warn() && cells <= Budget::DEFAULT.units() {
                let made = recipes.map(|found| Ok(found?.build(&mut warnings)?.into()));
                Box::new(made.collect::<Vec<_>>().into_iter())
            } else {
                Box::new(recipes.map(|found| Ok(found?.build(&mut Vec::new())?.into())))
            };
        warnings.iter().try_for_each(|warning| host.warn(warning))?;
        Ok(Series::new(count, cells, puzzles))
    }
}
