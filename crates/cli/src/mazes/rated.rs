//! Finding the seeds whose puzzles have a wanted rating.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use meikyuu_core::{
    Budget, BuildError, Limits, Rating, RatingRange, RatingSearch, Recipe, SearchError, Size,
};

use super::puzzle::{Puzzle, unbuildable};
use crate::failure::{Failure, Outcome};
use crate::parallel::map_in_order;
use crate::seed;

/// The work of one stretch of seeds.
const STRETCH: Budget = Budget::new(2_000_000);
const LARGEST_ADVISED_SIDE: u32 = 200;

/// The recipe itself, whose halves may have different seeds, and then those of the next seeds.
pub(super) fn upward<R: Recipe>(first: R, count: u64) -> impl Iterator<Item = R> + Send {
    let later = seed::upward(first.seed(), count).skip(1);
    std::iter::once(first.clone()).chain(later.map(move |seed| first.clone().with_seed(seed)))
}

fn rating_of<R: Recipe>(recipe: &R, limits: Limits) -> Result<Rating, BuildError> {
    Ok(Rating::of(R::KIND, recipe.effort_within(limits)?))
}

/// The finds of a [`RatingSearch`], but made on all threads while they are common. The search itself
/// takes over after a barren stretch, since it knows when to give up.
pub(super) struct Rated<P: Puzzle> {
    next: P::Recipe,
    wanted: RatingRange,
    left: u64,
    found: VecDeque<P::Recipe>,
    limits: Limits,
    threads: usize,
}

impl<P: Puzzle> Rated<P> {
    pub(super) fn new(
        first: P::Recipe,
        wanted: RatingRange,
        count: u64,
        limits: Limits,
        threads: usize,
    ) -> Self {
        Self { next: first, wanted, left: count, found: VecDeque::new(), limits, threads }
    }

    /// Stops before a seed that cannot be built, and leaves it to the search to say so.
    fn scan_stretch(&mut self) {
        let Self { wanted, limits, left, .. } = *self;
        let seeds = STRETCH.seeds(&self.next);
        if seeds == 1 {
            return;
        }
        let rate = |(): &mut (), recipe: P::Recipe| (rating_of(&recipe, limits), recipe);
        let found = &mut self.found;
        let keep = |chunk: Vec<_>| {
            for (rating, recipe) in chunk {
                match rating {
                    Ok(rating) if wanted.contains(rating) => found.push_back(recipe),
                    Ok(_) | Err(BuildError::TooFewLockable { .. }) => {}
                    Err(_) => return ControlFlow::Break(()),
                }
            }
            if found.len() as u64 >= left {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let _ = map_in_order(self.threads, upward(self.next.clone(), seeds), || (), rate, keep);
    }

    fn search(&self) -> Option<Outcome<P::Recipe>> {
        let found =
            RatingSearch::new(self.next.clone(), self.wanted).with_limits(self.limits).next()?;
        Some(found.map_err(|error| {
            match error {
                // The advice for one seed is to search, which has just failed.
                SearchError::Build(error @ BuildError::TooFewLockable { .. }) => {
                    Failure::from(error)
                        .at(format_args!("{:#}", self.next))
                        .with_advice("no later seed that was tried has enough either")
                }
                SearchError::Build(error) => unbuildable(error).at(format_args!("{:#}", self.next)),
                error => {
                    let failure = Failure::from(error);
                    match self.better_size() {
                        Some(size) => failure.with_advice(format_args!("try the size {size}")),
                        None => failure,
                    }
                }
            }
        }))
    }

    /// A size whose puzzles usually have the wanted rating, found by halving.
    fn better_size(&self) -> Option<Size> {
        let usual_rating = |side: u32| {
            let recipe = P::resized(&self.next, side)?.0;
            let mut ratings: Vec<_> =
                upward(recipe, 5).filter_map(|it| rating_of(&it, Limits::DEFAULT).ok()).collect();
            ratings.sort_unstable();
            ratings.get(ratings.len() / 2).map(|rating| rating.get())
        };
        let (least, most) = (self.wanted.least().get(), self.wanted.most().get());
        let sides: Vec<u32> = (2..=LARGEST_ADVISED_SIDE).collect();
        // What cannot be built is too small for its shape, or else too large for the limits.
        let too_easy =
            |&side: &u32| usual_rating(side).map_or(side < 10, |it| it < least.midpoint(most));
        let side = *sides.get(sides.partition_point(too_easy))?;
        let side = [side, side - 1].into_iter().find(|&side| {
            usual_rating(side)
                .is_some_and(|rating| (least.saturating_sub(2)..=most + 2).contains(&rating))
        })?;
        P::resized(&self.next, side)
            .filter(|(recipe, _)| *recipe != self.next)
            .map(|(_, size)| size)
    }
}

impl<P: Puzzle> Iterator for Rated<P> {
    type Item = Outcome<P::Recipe>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.left == 0 {
            return None;
        }
        if self.found.is_empty() && self.left > 1 {
            self.scan_stretch();
        }
        let found = self.found.pop_front().map(Ok).or_else(|| self.search())?;
        match &found {
            Ok(recipe) => {
                self.next = recipe.clone().with_seed(recipe.seed().wrapping_add(1));
                self.left -= 1;
            }
            Err(_) => self.left = 0,
        }
        Some(found)
    }
}
