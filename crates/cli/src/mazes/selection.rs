//! Which puzzles a command is about: recipes, a list, levels or flags; how many; how hard.

use std::path::Path;

use asobi_formats::mazes::{MAX_LIST_BYTES, kind_of, read_recipes};
use clap::Args;
use meikyuu_core::{Edition, Limits, RatingRange, Recipe, daily_seed};

use super::puzzle::{Puzzle, limits};
use super::rated::{Rated, upward};
use crate::batch::CountFlag;
use crate::common::Common;
use crate::failure::{Failure, Outcome, warn};
use crate::input;
use crate::seed::{self, SeedFlags};

#[derive(Debug, Args)]
pub(crate) struct Selection<P: Puzzle> {
    /// Recipes, or - to read them from standard input, one to a line
    #[arg(value_name = "RECIPE")]
    recipes: Vec<String>,

    /// A numbered level, or a range of them like 1-30
    #[arg(long, value_name = "N", conflicts_with_all = ["recipes", "seed", "daily", "rating"])]
    level: Option<String>,

    /// The edition of --level: the second has mazes that mislead, and packed arrows [default: 1]
    #[arg(long, value_name = "1|2")]
    edition: Option<Edition>,

    #[command(flatten)]
    parts: P::Parts,

    #[command(flatten)]
    seeds: SeedFlags,

    #[command(flatten)]
    count: CountFlag,

    /// Try seeds upward and keep the puzzles rated from A to B, of 1 to 100
    #[arg(long, value_name = "A-B")]
    rating: Option<String>,
}

/// The puzzles to make: from each first recipe, so many with rising seeds.
pub(super) struct Chosen<P: Puzzle> {
    firsts: Vec<P::Recipe>,
    each: u64,
    rating: Option<RatingRange>,
    /// A batch by flags names no seed but its first, so it may pass over those that do not build.
    passes_over: bool,
    pub(super) limits: Limits,
    threads: usize,
}

impl<P: Puzzle> Selection<P> {
    pub(super) fn choose(&self, common: &Common) -> Outcome<Chosen<P>> {
        let rating = self.rating.as_deref().map(str::parse).transpose()?;
        let count = self.count.count;
        let given = self.seeds.given(|date| daily_seed(date, P::Recipe::KIND))?;
        let (limits, threads) = (limits(common), common.threads());
        let (firsts, each) = if let Some(levels) = &self.level {
            (levels_of(self.edition.unwrap_or_default(), levels, count)?, None)
        } else if self.edition.is_some() {
            return Err(Failure::usage("--edition is that of a level").with_advice("add --level N"));
        } else if self.recipes.is_empty() {
            let seed = given.map_or_else(seed::drawn, Ok)?;
            (vec![P::recipe_of(&self.parts, seed, limits)?], count)
        } else {
            let reseeded = |recipe: P::Recipe| given.into_iter().fold(recipe, Recipe::with_seed);
            (recipes_of(&self.recipes)?.into_iter().map(reseeded).collect(), count)
        };
        let firsts = firsts.into_iter().map(|first| P::amended(&self.parts, first));
        let firsts: Vec<_> = firsts.collect::<Outcome<_>>()?;
        let passes_over =
            self.recipes.is_empty() && each > Some(1) && firsts.iter().any(P::may_lack_locks);
        Ok(Chosen { firsts, each: each.unwrap_or(1), rating, passes_over, limits, threads })
    }
}

impl<P: Puzzle> Chosen<P> {
    pub(super) fn count(&self) -> u64 {
        (self.firsts.len() as u64).saturating_mul(self.each)
    }

    pub(super) fn laid_out_cells(&self) -> u64 {
        self.firsts
            .iter()
            .map(Recipe::laid_out_cells)
            .fold(0, u64::saturating_add)
            .saturating_mul(self.each)
    }

    pub(super) fn recipes(&self) -> Box<dyn Iterator<Item = Outcome<P::Recipe>> + Send + '_> {
        let Self { each, limits, threads, .. } = *self;
        let firsts = self.firsts.iter().cloned();
        match self.rating {
            None if self.passes_over => Box::new(firsts.flat_map(move |first| {
                let mut expected = Some(first.seed());
                Rated::<P>::new(first, RatingRange::FULL, each, limits, threads).inspect(
                    move |found| {
                        let Some((seed, recipe)) = expected.take().zip(found.as_ref().ok()) else {
                            return;
                        };
                        if recipe.seed() == seed {
                            expected = Some(seed.wrapping_add(1));
                        } else {
                            warn(format_args!(
                                "seed {seed} has too few arrows that can take a lock; it and any \
                             others like it are passed over"
                            ));
                        }
                    },
                )
            })),
            None => Box::new(firsts.flat_map(move |first| upward(first, each)).map(Ok)),
            Some(wanted) => Box::new(
                firsts.flat_map(move |first| Rated::<P>::new(first, wanted, each, limits, threads)),
            ),
        }
    }
}

fn recipes_of<R: Recipe>(arguments: &[String]) -> Outcome<Vec<R>> {
    let mut recipes = Vec::new();
    for argument in arguments {
        let path = Path::new(argument);
        if input::is_standard_stream(path) {
            let list = read_recipes::<R>(&input::read(path, MAX_LIST_BYTES)?);
            recipes.extend(list.map_err(|error| Failure::from(error).at(input::name_of(path)))?);
        } else {
            recipes.push(argument.parse().map_err(|error| misread::<R>(argument, error))?);
        }
    }
    Ok(recipes)
}

fn misread<R: Recipe>(argument: &str, error: R::Err) -> Failure {
    let failure = Failure::from(error);
    match kind_of(argument) {
        Some(kind) => failure.with_advice(format_args!("this recipe is one for asobi {kind}")),
        None if Path::new(argument).is_file() => {
            failure.with_advice("to read recipes from a file, write - < FILE")
        }
        None => failure,
    }
}

/// The levels `N` or `A-B`; a count makes that many from `N`.
fn levels_of<R: Recipe>(edition: Edition, text: &str, count: Option<u64>) -> Outcome<Vec<R>> {
    let (kind, levels) = (R::KIND, edition.level_count(R::KIND));
    let number = |text: &str| text.trim().parse::<u64>().ok();
    let range = match (text.split_once('-'), count) {
        (Some(_), Some(_)) => {
            return Err(Failure::usage("give --count with one level, not a range"));
        }
        (Some((first, last)), None) => number(first).zip(number(last)),
        (None, count) => {
            number(text).map(|first| (first, first.saturating_add(count.unwrap_or(1) - 1)))
        }
    };
    let Some((first, last)) = range.filter(|(first, last)| first <= last) else {
        let message =
            format!("--level takes a number from 1 to {levels}, or a rising range like 1-30");
        return Err(Failure::refused(message));
    };
    let level = |number: u64| {
        let level = u32::try_from(number).ok().and_then(|number| edition.level::<R>(number));
        let missing = format_args!("there is no {kind} level {number}: use 1 to {levels}");
        level.map(|level| level.recipe().clone()).ok_or_else(|| Failure::refused(missing))
    };
    (first..=last).map(level).collect()
}
