//! The seeds that a request takes: those of its rating, with all their keys and locks, and good doors.

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::{fmt, iter};

use meikyuu_core::{Budget, Kind, Limits, RatingRange, RatingSearch};

use super::refusal::{not_found, unbuilt};
use super::{Requested, doors};
use crate::Result;

/// The most work in one stretch of seeds.
const STRETCH: Budget = Budget::new(2_000_000);
/// A tiny maze never has far doors, and then gets the best of so many.
const DOOR_TRIES: usize = 100;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wishes {
    pub(super) rating: Option<RatingRange>,
    /// Whether seeds with too few keys or locks are passed over. A rating does that too.
    pub(super) is_complete: bool,
    pub(super) has_far_doors: bool,
    /// Whether passing over a seed would be news to the user.
    pub(super) tells: bool,
    pub(super) limits: Limits,
}

/// Keeps those of some recipes that pass a test, in their order. It may test them on several threads.
pub type Filter<R> = Box<dyn Fn(Vec<R>, &(dyn Fn(&R) -> bool + Sync)) -> Vec<R> + Send>;

/// The recipes of a request, each found as it is taken. They end after an error.
pub struct Recipes<R> {
    firsts: VecDeque<R>,
    each: u64,
    wishes: Wishes,
    /// The next to try, and how many are still to come from its first recipe.
    run: Option<(R, u64)>,
    ahead: VecDeque<R>,
    filter: Filter<R>,
}

/// A recipe that a request has chosen.
#[derive(Clone, Debug)]
pub struct Found<R> {
    /// The recipe.
    pub recipe: R,
    /// The first seed of the request that was passed over, unasked, to reach it.
    passed: Option<u32>,
    limits: Limits,
}

impl<R: Requested> Found<R> {
    /// The warning that seeds were passed over to reach it. A request gives it once.
    pub fn passed_over(&self) -> Option<String> {
        let places = if R::KIND == Kind::Maze {
            "dead ends for its keys"
        } else {
            "arrows that can take a lock"
        };
        let seed = self.passed?;
        Some(format!("seed {seed} has too few {places}; it and any others like it are passed over"))
    }

    /// Builds its puzzle, and adds what the user must be told to `warnings`.
    ///
    /// # Errors
    /// If it is past the request's limits, or cannot have what the recipe asks for.
    pub fn build(&self, warnings: &mut Vec<String>) -> Result<R::Puzzle> {
        let Self { recipe, limits, .. } = self;
        let puzzle = recipe.build(*limits).map_err(|error| unbuilt(recipe, error))?;
        let short = R::maze_of(&puzzle).and_then(|maze| maze.check_keys().err());
        warnings.extend(self.passed_over());
        warnings.extend(short.map(|short| format!("{recipe:#}: {short}")));
        Ok(puzzle)
    }
}

impl<R: Requested> Recipes<R> {
    pub(super) fn new(firsts: Vec<R>, each: u64, wishes: Wishes) -> Self {
        let filter: Filter<R> = Box::new(|all, test| all.into_iter().filter(test).collect());
        Self { firsts: firsts.into(), each, wishes, run: None, ahead: VecDeque::new(), filter }
    }

    /// Lets a search try its seeds on several threads. The recipes are the same.
    #[must_use]
    pub fn with_filter(self, filter: Filter<R>) -> Self {
        Self { filter, ..self }
    }

    /// How many there are, before any is taken.
    pub fn total(&self) -> u64 {
        (self.firsts.len() as u64).saturating_mul(self.each)
    }

    /// The cells that they lay out in all, before any is taken.
    pub fn cells(&self) -> u64 {
        let first_cells = self.firsts.iter().map(R::laid_out_cells).fold(0, u64::saturating_add);
        first_cells.saturating_mul(self.each)
    }

    /// Whether they pass over seeds for their doors.
    pub const fn has_far_doors(&self) -> bool {
        self.wishes.has_far_doors
    }

    /// Whether building them may give warnings, before any is taken.
    pub(super) fn may_warn(&self) -> bool {
        self.wishes.rating.is_none() && self.firsts.iter().any(R::may_fall_short)
    }

    fn search(&self, first: &R) -> Option<(RatingSearch<R>, RatingRange)> {
        let Wishes { rating, is_complete, limits, .. } = self.wishes;
        let wanted = rating.or(is_complete.then_some(RatingRange::FULL))?;
        Some((RatingSearch::new(first.clone(), wanted).with_limits(limits), wanted))
    }

    /// Finds those in a stretch of seeds at once. It keeps one that cannot be built, whose building
    /// will say why.
    fn scan(&mut self, next: &R, left: u64) {
        let seeds = STRETCH
            .seeds(next)
            .min(left.saturating_mul(1 + u64::from(self.wishes.rating.is_some())));
        let (search, wishes) = (self.search(next), self.wishes);
        let test = |recipe: &R| {
            search.as_ref().is_none_or(|(search, _)| search.accepts(recipe) != Ok(false))
                && merit(recipe, wishes) >= 1.0
        };
        let later = |recipe: &R| Some(following(recipe.clone()));
        let stretch = iter::successors(Some(next.clone()), later).take(seeds as usize);
        self.ahead = (self.filter)(stretch.collect(), &test).into();
    }

    /// Tries one seed after another, and knows when to give up.
    fn seek(&self, mut next: R) -> Result<R> {
        let mut best = (f64::MIN, next.clone());
        for _ in 0..DOOR_TRIES {
            if let Some((mut search, wanted)) = self.search(&next)
                && let Some(found) = search.next()
            {
                next = found.map_err(|error| not_found(&next, wanted, error))?;
            }
            match merit(&next, self.wishes) {
                1.0.. => return Ok(next),
                merit if merit > best.0 => best = (merit, next.clone()),
                _ => {}
            }
            next = following(next);
        }
        Ok(best.1)
    }
}

/// That of its doors, or 1 if they do not matter or it cannot be built.
fn merit<R: Requested>(recipe: &R, wishes: Wishes) -> f64 {
    let puzzle = wishes.has_far_doors.then(|| recipe.build(wishes.limits).ok()).flatten();
    puzzle.as_ref().and_then(R::maze_of).map_or(1.0, doors::merit)
}

fn following<R: Requested>(recipe: R) -> R {
    let seed = recipe.seed().wrapping_add(1);
    recipe.with_seed(seed)
}

impl<R: Requested> Iterator for Recipes<R> {
    type Item = Result<Found<R>>;

    fn next(&mut self) -> Option<Self::Item> {
        let (next, left) = match self.run.take() {
            Some(run @ (_, 1..)) => run,
            _ => {
                self.ahead.clear();
                (self.firsts.pop_front().filter(|_| self.each > 0)?, self.each)
            }
        };
        let Wishes { rating, is_complete, has_far_doors, limits, .. } = self.wishes;
        let (seed, is_choosy) = (next.seed(), rating.is_some() || is_complete || has_far_doors);
        if is_choosy && left > 1 && self.ahead.is_empty() {
            self.scan(&next, left);
        }
        let found = self.ahead.pop_front().map_or_else(|| self.seek(next), Ok);
        Some(found.inspect_err(|_| self.firsts.clear()).map(|recipe| {
            self.run = Some((following(recipe.clone()), left - 1));
            let passed =
                (recipe.seed() != seed && core::mem::take(&mut self.wishes.tells)).then_some(seed);
            Found { recipe, passed, limits }
        }))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.total().saturating_add(self.run.as_ref().map_or(0, |run| run.1));
        (0, left.try_into().ok())
    }
}

impl<R: fmt::Debug> fmt::Debug for Recipes<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recipes").field("firsts", &self.firsts).finish_non_exhaustive()
    }
}
