//! Going through seeds for a field with a wanted 3BV or number of cruxes.

use core::fmt;
use core::ops::RangeInclusive;

use super::{Deal, DealError, Dealer, DealerKind};
use crate::{Cell, Grade};

/// A search gives up after candidates of about this many cells, which takes a second or two.
const PATIENCE: u64 = 160_000_000;
/// What a candidate costs besides its cells.
const CANDIDATE_OVERHEAD: u64 = 40;
/// Repairing a candidate, measuring a field and grading one, each as a number of candidates.
const REPAIR_COST: u64 = 8;
const MEASURE_COST: u64 = 2;
const GRADING_COST: u64 = 10;
/// This many seeds that even repair cannot deal take as long as a whole search.
const FAILED_REPAIRS: u64 = 8;

/// Which fields [`Dealer::seek`] takes. The default takes any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Filter {
    least_bbbv: u32,
    most_bbbv: u32,
    cruxes: u32,
}

impl Filter {
    /// A filter that takes any field.
    pub const fn new() -> Self {
        Self { least_bbbv: 0, most_bbbv: u32::MAX, cruxes: 0 }
    }

    /// Asks for a [3BV](crate::Layout::bbbv) in this range.
    #[must_use]
    pub const fn with_bbbv(self, bbbv: RangeInclusive<u32>) -> Self {
        Self { least_bbbv: *bbbv.start(), most_bbbv: *bbbv.end(), ..self }
    }

    /// Asks for at least this many [cruxes](crate::Grading::cruxes).
    #[must_use]
    pub const fn with_cruxes(self, cruxes: u32) -> Self {
        Self { cruxes, ..self }
    }
}

impl Default for Filter {
    fn default() -> Self {
        Self::new()
    }
}

impl Dealer {
    /// The field of the first seed, from `seed` upward, that passes the filter. Its seed is in
    /// [`Deal::settings`]. How long a search goes on may change between releases.
    ///
    /// ```
    /// use jirai_core::{Dealer, Filter, Settings};
    ///
    /// let settings = Settings::default();
    /// let filter = Filter::new().with_bbbv(30..=35).with_cruxes(2);
    /// let deal = Dealer::new(&settings).seek(1, settings.usual_first(), filter)?;
    /// assert!(deal.layout().bbbv() >= 30);
    /// # Ok::<(), jirai_core::SeekError>(())
    /// ```
    ///
    /// # Errors
    /// A [`SeekError`] that tells what the seeds did have.
    pub fn seek(&mut self, seed: u32, first: Cell, filter: Filter) -> Result<Deal, SeekError> {
        if let (Some(grade @ (Grade::Easy | Grade::Guess)), 1..) =
            (self.options.grade(), filter.cruxes)
        {
            return Err(SeekError::NoCruxes { grade });
        }
        let cells = u64::from(self.settings.board().playable_count());
        let patience = PATIENCE / (cells + CANDIDATE_OVERHEAD);
        let (mut seeds, mut spent, mut failure) = (0_u32, 0, None);
        let (mut least, mut most, mut most_cruxes) = (u32::MAX, 0, None);
        while spent <= patience {
            let dealt = self.deal(seed.wrapping_add(seeds), first);
            seeds += 1;
            let deal = match dealt {
                Ok(deal) => deal,
                Err(error) => {
                    spent += self.cost_of(&error, patience);
                    failure = Some(error);
                    continue;
                }
            };
            spent += candidates_behind(&deal) + MEASURE_COST;
            let bbbv = deal.layout.bbbv();
            (least, most) = (least.min(bbbv), most.max(bbbv));
            if !(filter.least_bbbv..=filter.most_bbbv).contains(&bbbv) {
                continue;
            }
            if filter.cruxes == 0 {
                return Ok(deal);
            }
            spent += GRADING_COST;
            let cruxes = deal.layout.grading(first).map_or(0, |grading| grading.cruxes);
            if cruxes >= filter.cruxes {
                return Ok(deal);
            }
            most_cruxes = most_cruxes.max(Some(cruxes));
        }
        Err(match (most_cruxes, failure) {
            (Some(most), _) => SeekError::Cruxes { seeds, wanted: filter.cruxes, most },
            (None, Some(error)) if least > most => error.into(),
            (None, _) => SeekError::Bbbv { seeds, found: least..=most },
        })
    }

    fn cost_of(&self, failure: &DealError, patience: u64) -> u64 {
        match failure {
            DealError::Exhausted { repaired, .. } | DealError::GradeNotFound { repaired, .. } => {
                if *repaired {
                    patience / FAILED_REPAIRS + 1
                } else {
                    self.options.attempts().into()
                }
            }
            // No other seed would fare better.
            _ => patience + 1,
        }
    }
}

fn candidates_behind(deal: &Deal) -> u64 {
    let tried = u64::from(deal.attempt) + 1;
    match deal.dealer {
        DealerKind::Classic => tried,
        DealerKind::Repair => u64::from(deal.options.attempts()) + tried * REPAIR_COST,
    }
}

/// Why [`Dealer::seek`] found no field.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeekError {
    /// No seed that was tried gave a field at all.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// Cruxes were asked of a grade that has none.
    #[error("{grade} fields have no cruxes: ask for medium, hard or expert")]
    #[non_exhaustive]
    NoCruxes {
        /// The grade asked for.
        grade: Grade,
    },
    /// No field had a 3BV in the range.
    #[error(
        "no field in {} had that 3BV: theirs ran from {} to {}",
        counted(*seeds),
        found.start(),
        found.end()
    )]
    #[non_exhaustive]
    Bbbv {
        /// How many seeds were tried.
        seeds: u32,
        /// The least and the most that their fields had.
        found: RangeInclusive<u32>,
    },
    /// No field with a 3BV in the range had enough cruxes.
    #[error("no field in {} had {wanted} or more cruxes: the most was {most}", counted(*seeds))]
    #[non_exhaustive]
    Cruxes {
        /// How many seeds were tried.
        seeds: u32,
        /// The number asked for.
        wanted: u32,
        /// The most that one of those fields had.
        most: u32,
    },
}

fn counted(seeds: u32) -> impl fmt::Display {
    fmt::from_fn(move |f| write!(f, "{seeds} seed{}", if seeds == 1 { "" } else { "s" }))
}
