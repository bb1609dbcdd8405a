use core::iter::FusedIterator;

use super::recipe::sealed::Private;
use crate::{BuildError, Limits, Rating, RatingRange, Recipe};

/// What trying any seed costs, however small the puzzle.
const COST_OF_A_TRY: u64 = 50;

/// How much work a [`RatingSearch`] may spend on each puzzle that it finds. The unit, about one
/// cell built, may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Budget(u64);

impl Budget {
    /// Spent in about a second.
    pub const DEFAULT: Self = Self(20_000_000);

    /// A budget of so many units. One seed is tried however small it is.
    pub const fn new(units: u64) -> Self {
        Self(units)
    }

    /// How many units it has.
    pub const fn units(self) -> u64 {
        self.0
    }

    /// How many seeds of a recipe it pays for: at least 1.
    pub fn seeds(self, recipe: &impl Recipe) -> u64 {
        (self.0 / recipe.cost(Private).saturating_add(COST_OF_A_TRY)).max(1)
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// Why a [`RatingSearch`] ended.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The budget was spent on seeds with other ratings.
    #[error(
        "no puzzle of rating {wanted} turned up in {seeds} seeds: this size reaches {reached}, so \
         use {}",
        if wanted.least() > reached.most() {
            "a larger size"
        } else if wanted.most() < reached.least() {
            "a smaller size"
        } else {
            "a wider range"
        }
    )]
    #[non_exhaustive]
    OutOfReach {
        /// The ratings asked for.
        wanted: RatingRange,
        /// The lowest and highest ratings that the search met.
        reached: RatingRange,
        /// The seeds tried since the last find.
        seeds: u64,
    },
    /// The recipe cannot be built.
    #[error(transparent)]
    Build(#[from] BuildError),
}

/// The recipes whose rating is in a range, trying seeds upward from a recipe's own (and from 0
/// after the last). It passes over seeds with too few keys or locks, and ends after an error.
///
/// ```
/// use meikyuu_core::{Maze, MazeRecipe, RatingSearch};
///
/// let first: MazeRecipe = "square:12x12:wilson:enter-leave:1".parse()?;
/// for recipe in RatingSearch::new(first, "45-47".parse()?).take(30) {
///     let rating = Maze::new(&recipe?)?.measure().rating;
///     assert!((45..=47).contains(&rating.get()));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct RatingSearch<R> {
    next: Option<R>,
    first_seed: u32,
    wanted: RatingRange,
    reached: Option<RatingRange>,
    limits: Limits,
    budget: Budget,
}

impl<R: Recipe> RatingSearch<R> {
    /// A search that tries `first` first, within the default limits and budget.
    pub fn new(first: R, wanted: RatingRange) -> Self {
        let (limits, budget) = (Limits::DEFAULT, Budget::DEFAULT);
        Self { first_seed: first.seed(), next: Some(first), wanted, reached: None, limits, budget }
    }

    /// Sets the limits for building.
    #[must_use]
    pub const fn with_limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// Sets the budget for each find.
    #[must_use]
    pub const fn with_budget(mut self, budget: Budget) -> Self {
        self.budget = budget;
        self
    }

    /// Whether the search would give this recipe. With it, several threads can try seeds at once.
    ///
    /// # Errors
    /// When no seed of the recipe can be built.
    pub fn accepts(&self, recipe: &R) -> Result<bool, BuildError> {
        match recipe.full_effort(self.limits, Private) {
            Err(error) if is_of_the_seed(&error) => Ok(false),
            effort => Ok(self.wanted.contains(Rating::of(R::KIND, effort?))),
        }
    }

    /// Whether the recipe's rating is wanted.
    fn fits(&mut self, recipe: &R) -> Result<bool, BuildError> {
        let rating = Rating::of(R::KIND, recipe.full_effort(self.limits, Private)?);
        let so_far = self.reached.unwrap_or(RatingRange::new(rating, rating));
        self.reached =
            Some(RatingRange::new(so_far.least().min(rating), so_far.most().max(rating)));
        Ok(self.wanted.contains(rating))
    }

    fn seek(&mut self, allowed: u64) -> Result<R, SearchError> {
        let (mut seeds, mut unlucky) = (0, None);
        while let Some(recipe) = self.next.take_if(|_| seeds < allowed) {
            let seed = recipe.seed().wrapping_add(1);
            self.next = (seed != self.first_seed && !recipe.is_own())
                .then(|| recipe.clone().with_seed(seed));
            seeds += 1;
            match self.fits(&recipe) {
                Ok(true) => return Ok(recipe),
                Ok(false) => {}
                Err(error) if is_of_the_seed(&error) => unlucky = Some(error),
                Err(error) => return Err(error.into()),
            }
        }
        Err(match (self.reached, unlucky) {
            (None, Some(error)) => error.into(),
            (reached, _) => {
                let reached = reached.unwrap_or(RatingRange::FULL);
                SearchError::OutOfReach { wanted: self.wanted, reached, seeds }
            }
        })
    }
}

const fn is_of_the_seed(error: &BuildError) -> bool {
    matches!(error, BuildError::TooFewLockable { .. } | BuildError::TooFewKeys { .. })
}

impl<R: Recipe> Iterator for RatingSearch<R> {
    type Item = Result<R, SearchError>;

    fn next(&mut self) -> Option<Self::Item> {
        let allowed = self.budget.seeds(self.next.as_ref()?);
        Some(self.seek(allowed).inspect_err(|_| self.next = None))
    }
}

impl<R: Recipe> FusedIterator for RatingSearch<R> {}
