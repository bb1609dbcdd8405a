//! Which puzzles a request is about: recipes, levels, or those that its keys describe.

use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;

use meikyuu_core::{Budget, Limits, daily_seed};

use super::OwnFile;
use super::Requested;
use super::keys::{FILE, LEVEL, PARTS, RATING, RECIPES, limits, rating};
use super::levels::Numbers;
use super::search::{Found, Recipes, Wishes};
use crate::outline::{MASK, TEXT};
use crate::seed::{DAILY, SEED};
use crate::series::Printed;
use crate::{Front, Given, Options, Request, RequestError, Result, Series, Table, Value};

const HOLDS_ITS_PUZZLE: &str =
    "a puzzle of your own has no seed, so it takes no `seed`, `daily`, `rating` or `count`";

/// A request for puzzles of one of the three kinds.
#[derive(Clone, Debug)]
pub struct Selection<R> {
    firsts: Vec<R>,
    /// With the options that amend them, since a count may take the levels that follow.
    levels: Option<(Numbers, Options)>,
    wishes: Wishes,
}

impl<R: Requested> Request for Selection<R> {
    const TABLE: &'static Table = R::TABLE;

    fn of(given: &Given<'_>) -> Result<Self> {
        let parts = R::TABLE.groups.iter().filter(|group| group.title == PARTS);
        let parts: Vec<_> =
            parts.flat_map(|group| group.keys).copied().chain([MASK, TEXT]).collect();
        given.keep_apart(&[RECIPES, FILE, LEVEL], &parts)?;
        given.keep_apart(&[FILE], &[RECIPES, LEVEL])?;
        given.keep_apart(&[LEVEL], &[RECIPES, SEED, DAILY, RATING])?;
        let (levels, limits) = (Numbers::of::<R>(given)?, limits(given));
        let mut wishes = Wishes { rating: rating(given)?, limits, ..Wishes::default() };
        let daily = |date| daily_seed(date, R::KIND);
        if !given.has_any(&[RECIPES, FILE, LEVEL]) {
            let first = R::of_parts(given, given.seed(daily)?, limits)?;
            wishes.is_drawn = given.named_seed(daily)?.is_none();
            wishes.has_far_doors = first.seeks_doors(given, wishes.is_drawn)?;
            wishes.is_complete = first.may_fall_short();
            return Ok(Self { firsts: Vec::from([first]), levels: None, wishes });
        }
        let given = &given.without_defaults();
        // It refuses `invert` and the like.
        given.outline()?;
        let seed = given.named_seed(daily)?;
        let named = levels.map_or_else(|| recipes(given), |it| it.recipes(None))?.into_iter();
        let firsts =
            named.map(|recipe: R| seed.into_iter().fold(recipe, R::with_seed).amended(given));
        let levels = levels.map(|levels| (levels, given.options()));
        let firsts: Vec<R> = firsts.collect::<Result<_>>()?;
        if firsts.iter().any(R::is_own) && given.has_any(&[SEED, DAILY, RATING]) {
            return Err(RequestError::clash(HOLDS_ITS_PUZZLE));
        }
        Ok(Self { firsts, levels, wishes })
    }
}

impl<R: Requested> Selection<R> {
    /// Each recipe or level, or with a count so many from each: with rising seeds, or levels in a row.
    ///
    /// # Errors
    /// If the count goes with a range of levels, or runs past the last level.
    pub fn recipes(&self, count: Option<u64>) -> Result<Recipes<R>> {
        if count > Some(1) && self.firsts.iter().any(R::is_own) {
            return Err(RequestError::clash(HOLDS_ITS_PUZZLE));
        }
        let (firsts, each) = match &self.levels {
            Some((levels, options)) if count.is_some() => {
                let given = R::TABLE.check(options, &Front::Program)?;
                let amended = levels.recipes::<R>(count)?.into_iter().map(|it| it.amended(&given));
                (amended.collect::<Result<_>>()?, 1)
            }
            _ => (self.firsts.clone(), count.unwrap_or(1)),
        };
        Ok(Recipes::new(firsts, each, self.wishes))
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
        if self.levels.is_some() && count.is_some() {
            return Err(RequestError::clash("levels differ in size, so they make no batch"));
        }
        match self.firsts.len() {
            1 => self.recipes(count),
            named => {
                Err(RequestError::clash(format!("name one recipe or level here, not {named}")))
            }
        }
    }

    /// Those of size.
    pub const fn limits(&self) -> Limits {
        self.wishes.limits
    }

    /// Whether the seed was drawn, and so should be shown.
    pub const fn is_drawn(&self) -> bool {
        self.wishes.is_drawn
    }

    /// Whether it passes over seeds for their doors.
    pub const fn has_far_doors(&self) -> bool {
        self.wishes.has_far_doors
    }
}

fn recipes<R: Requested>(given: &Given<'_>) -> Result<Vec<R>> {
    if let Some(file) = OwnFile::of(R::KIND, given)? {
        return Ok(given
            .host
            .recipes(&file)?
            .iter()
            .map(|text| text.parse())
            .collect::<Result<_, _>>()?);
    }
    let texts = given.read(RECIPES, |value| match value {
        Value::Text(text) => Some(core::slice::from_ref(text)),
        Value::List(all) => Some(&all[..]).filter(|all| !all.is_empty()),
        _ => None,
    })?;
    Ok(texts.unwrap_or_default().iter().map(|text| text.parse()).collect::<Result<_, _>>()?)
}

impl<R: Requested> Printed for Selection<R> {
    fn series(given: &Given<'_>, count: Option<u64>) -> Result<Series> {
        let request = Self::of(given)?;
        let recipes = request.recipes(count)?;
        let (count, cells) = (recipes.total(), recipes.cells());
        // The host is gone when the puzzles are taken, so those that may warn are made now. No sheet
        // or book holds more cells than this.
        let may_warn =
            request.wishes.rating.is_none() && request.firsts.iter().any(R::may_fall_short);
        let mut warnings = Vec::new();
        let puzzles: Box<dyn Iterator<Item = _> + Send> =
            if may_warn && cells <= Budget::DEFAULT.units() {
                let made = recipes.map(|found| Ok(found?.build(&mut warnings)?.into()));
                Box::new(made.collect::<Vec<_>>().into_iter())
            } else {
                Box::new(recipes.map(|found| Ok(found?.build(&mut Vec::new())?.into())))
            };
        warnings.iter().try_for_each(|warning| given.host.warn(warning))?;
        Ok(Series::new(count, cells, puzzles))
    }
}
