use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use seeded_rng::Mulberry32;

use super::climb::{Ladder, PACKED, Packed};
use crate::{ArrowPuzzle, ArrowRecipe, BuildError, Kind, Level};

const MOST_LEVELS: u32 = 10_000;

impl ArrowRecipe {
    /// So many levels of packed arrows, from easy to hard: in assorted shapes, no two alike, and each
    /// with at least the effort of the one before.
    ///
    /// A length and a seed give the same ladder in every release. It spans the efforts of the second
    /// edition, so a longer one has finer steps.
    ///
    /// ```
    /// use meikyuu_core::ArrowRecipe;
    ///
    /// let levels = ArrowRecipe::ladder(30, 7)?;
    /// assert!(levels.len() == 30 && levels.is_sorted_by_key(|level| level.effort()));
    /// # Ok::<(), meikyuu_core::BuildError>(())
    /// ```
    ///
    /// # Errors
    /// Unless it has 1 to 10,000 levels.
    pub fn ladder(levels: u32, seed: u32) -> Result<Vec<Level<Self>>, BuildError> {
        let refusal = BuildError::LadderLength { levels, limit: MOST_LEVELS };
        if !(1..=MOST_LEVELS).contains(&levels) {
            return Err(refusal);
        }
        let (ladder, mut seeds, mut boards) =
            (Ladder { levels, ..PACKED }, Mulberry32::new(seed), BTreeSet::new());
        // Two seeds of a small size may give one board.
        let mut is_new = |packed: &Packed| {
            let puzzle = packed.design().and_then(|recipe| ArrowPuzzle::new(&recipe).ok());
            let heads = |puzzle: ArrowPuzzle| {
                let heads = puzzle.arrows().map(|it| (it.head(), it.direction(), it.cells().len()));
                (puzzle.width(), Vec::from_iter(BTreeSet::from_iter(heads)))
            };
            puzzle.is_some_and(|puzzle| boards.insert(heads(puzzle)))
        };
        let mut level = |index| {
            let (packed, effort) = ladder.level(index, seeds.draw(), &mut is_new)?;
            Some((packed.design()?, effort as u16))
        };
        let mut found: Vec<_> =
            (0..levels).map(&mut level).collect::<Option<_>>().ok_or(refusal)?;
        found.sort_by_key(|&(_, effort)| effort);
        let numbered =
            |(index, (recipe, effort))| Level::new(Kind::Arrows, index, recipe, effort, None);
        Ok(found.into_iter().enumerate().map(numbered).collect())
    }
}
