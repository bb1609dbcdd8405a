//! The options that say which maze or arrows: a recipe, a level, or a design's parts.

use meikyuu_core::{Edition, Kind, Limits, RatingRange, RatingSearch, Recipe, daily_seed};
use pyo3::prelude::*;

use crate::batch::upward;
use crate::flags::{Flags, Options};
use crate::refusal::{OrRefuse, refused};

pub(super) fn limits(flags: &mut Flags<'_>) -> PyResult<Limits> {
    Ok(if flags.switch("large")? { Limits::LARGE } else { Limits::DEFAULT })
}

#[pyfunction]
pub(crate) fn level_count(kind: &str, options: &Options<'_>) -> PyResult<u32> {
    let edition: Edition = Flags::read(options, |it| it.parsed("edition"))?.unwrap_or_default();
    Ok(edition.level_count(kind.parse::<Kind>().or_refuse()?))
}

pub(super) struct Order<D> {
    pub(super) first: D,
    is_level: bool,
    pub(super) rating: Option<RatingRange>,
    pub(super) limits: Limits,
}

impl<D: Recipe> Order<D> {
    /// Without a recipe or a level, `design` takes the options named in `parts`.
    pub(super) fn take(
        flags: &mut Flags<'_>,
        parts: &[&str],
        design: fn(&mut Flags<'_>, u32, Limits) -> PyResult<D>,
    ) -> PyResult<Self> {
        if flags.has_any(&["recipe", "level"]) && flags.has_any(parts) {
            return Err(refused(format_args!("a recipe or level takes no {}", parts.join(", "))));
        }
        if flags.has_any(&["level"]) && flags.has_any(&["recipe", "seed", "daily", "rating"]) {
            return Err(refused("a level takes no recipe, seed, daily or rating"));
        }
        let level = match (flags.parsed::<Edition>("edition")?, flags.number("level")?) {
            (Some(_), None) => return Err(refused("edition is that of a level: give level too")),
            (edition, number) => number.map(|number| (edition.unwrap_or_default(), number)),
        };
        let rating = flags.span("rating")?.map(|(least, most)| format!("{least}-{most}").parse());
        let (rating, limits) = (rating.transpose().or_refuse()?, limits(flags)?);
        let daily = |date| daily_seed(date, D::KIND);
        let first = match (level, flags.parsed::<D>("recipe")?) {
            (Some((edition, number)), _) => level_of(edition, number)?,
            (None, Some(recipe)) => flags.given_seed(daily)?.into_iter().fold(recipe, D::with_seed),
            (None, None) => flags.seed(daily).and_then(|seed| design(flags, seed, limits))?,
        };
        Ok(Self { first, is_level: level.is_some(), rating, limits })
    }

    /// The design of a single puzzle.
    pub(super) fn only(&self) -> PyResult<D> {
        let found = self.rating.and_then(|wanted| self.search(wanted).next());
        found.map_or_else(|| Ok(self.first.clone()), OrRefuse::or_refuse)
    }

    /// The designs of a batch, from the first seed upward.
    pub(super) fn all(&self) -> PyResult<Box<dyn Iterator<Item = PyResult<D>> + Send>> {
        if self.is_level {
            return Err(refused("levels differ in size, so they make no batch"));
        }
        let first = self.first.clone();
        Ok(match self.rating {
            Some(wanted) => Box::new(self.search(wanted).map(OrRefuse::or_refuse)),
            None => {
                Box::new(upward(first.seed()).map(move |seed| Ok(first.clone().with_seed(seed))))
            }
        })
    }

    fn search(&self, wanted: RatingRange) -> RatingSearch<D> {
        RatingSearch::new(self.first.clone(), wanted).with_limits(self.limits)
    }
}

fn level_of<D: Recipe>(edition: Edition, number: u32) -> PyResult<D> {
    let (kind, last) = (D::KIND, edition.level_count(D::KIND));
    let level = edition.level::<D>(number).map(|level| level.recipe().clone());
    level.ok_or_else(|| refused(format_args!("there is no {kind} level {number}: use 1 to {last}")))
}
