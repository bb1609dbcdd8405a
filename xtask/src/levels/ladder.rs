//! Finds a recipe for each rung of a smooth climb in effort, taking turns among the styles.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use meikyuu_core::{Limits, Recipe};
use rayon::prelude::*;
use seeded_rng::{Mulberry32, Stream};

use super::climb::Ladder;

const SAMPLES: usize = 5;
const SEEDS_PER_STYLE: u32 = 256;
const SEEDS_AT_ONCE: usize = 16;
/// The lists hold a seed in 16 bits.
const FIRST_SEEDS: u32 = (1 << 16) - SEEDS_PER_STYLE;
/// The very easiest puzzles are this much easier than a few samples of any size.
const SLACK: u64 = 4;

/// A kind of puzzle in all of its sizes.
pub(super) struct Style<R> {
    /// What sets it apart, such as shape, algorithm and mode.
    traits: [&'static str; 3],
    sizes: Box<dyn Fn() -> Vec<R>>,
}

impl<R> Style<R> {
    /// The style of the recipes at each scale from `smallest` up, until there is none.
    pub(super) fn new(
        traits: [&'static str; 3],
        smallest: u32,
        recipe: impl Fn(u32) -> Option<R> + 'static,
    ) -> Self {
        Self { traits, sizes: Box::new(move || (smallest..).map_while(&recipe).collect()) }
    }
}

impl Ladder {
    /// Each level's recipe and effort. `styles` gives the choices at an effort.
    pub(super) fn climb<R: Recipe>(
        &self,
        styles: fn(u64, &mut Mulberry32) -> Vec<Style<R>>,
        is_sound: fn(&R) -> bool,
    ) -> Result<Vec<(R, u64)>> {
        let mut climb = Climb {
            found: Vec::new(),
            samples: HashMap::new(),
            stream: Mulberry32::new(self.levels),
            is_sound,
        };
        let mut turns = Turns::default();
        for index in 0..self.levels {
            // Those of the next level are no lower.
            let efforts = self.rung(index)..=self.rung(index).max(self.rung(index + 1) - 1);
            let mut choices = styles(*efforts.start(), &mut climb.stream);
            choices.retain(|style| style.traits != turns.last);
            choices
                .sort_by_cached_key(|style| Reverse(turns.claim(style.traits, &mut climb.stream)));
            let (traits, level) = choices
                .iter()
                .find_map(|style| Some((style.traits, climb.attempt(style, &efforts)?)))
                .with_context(|| format!("no {} level has an effort in {efforts:?}", R::KIND))?;
            turns.take(traits);
            climb.found.push(level);
        }
        Ok(climb.found)
    }
}

/// Whose turn it is.
#[derive(Default)]
struct Turns {
    taken: u32,
    last: [&'static str; 3],
    last_turns: [HashMap<&'static str, u32>; 3],
}

impl Turns {
    /// The style with the greatest claim repeats least of the level before, and then has waited
    /// longest. Some chance keeps the traits from marching in step.
    fn claim(&self, traits: [&'static str; 3], stream: &mut Mulberry32) -> (usize, u32) {
        let changes = traits.iter().zip(self.last).filter(|&(&new, old)| new != old).count();
        let waits = traits.iter().zip(&self.last_turns);
        let waited: u32 =
            waits.map(|(name, turns)| self.taken - turns.get(name).unwrap_or(&0)).sum();
        (changes, waited + stream.below(8))
    }

    fn take(&mut self, traits: [&'static str; 3]) {
        self.taken += 1;
        self.last = traits;
        for (name, turns) in traits.into_iter().zip(&mut self.last_turns) {
            turns.insert(name, self.taken);
        }
    }
}

struct Climb<R> {
    found: Vec<(R, u64)>,
    samples: HashMap<R, [u64; SAMPLES]>,
    stream: Mulberry32,
    is_sound: fn(&R) -> bool,
}

impl<R: Recipe> Climb<R> {
    fn attempt(&mut self, style: &Style<R>, efforts: &RangeInclusive<u64>) -> Option<(R, u64)> {
        let recipe = self.size_for(&(style.sizes)(), *efforts.start())?;
        let first = self.stream.below(FIRST_SEEDS);
        let seeds =
            (first..first + SEEDS_PER_STYLE).into_par_iter().by_uniform_blocks(SEEDS_AT_ONCE);
        seeds.find_map_first(|seed| {
            let recipe = recipe.clone().with_seed(seed);
            let level = (recipe.clone(), recipe.effort_within(Limits::DEFAULT).ok()?);
            let fits = efforts.contains(&level.1) && !self.found.contains(&level);
            (fits && (self.is_sound)(&recipe)).then_some(level)
        })
    }

    /// The first size found whose samples lie on both sides of `target`, so that a level is not a
    /// freak. It closes in from below, as large puzzles are dear to sample.
    fn size_for(&mut self, sizes: &[R], target: u64) -> Option<R> {
        let mut index = 0;
        loop {
            let recipe = sizes.get(index)?;
            let [least, .., high, most] = self.samples(recipe);
            if high >= target {
                return (least <= target + SLACK).then(|| recipe.clone());
            }
            // Effort grows at most with the square of the scale.
            let growth = (target as f64 / most.max(SLACK) as f64).sqrt();
            let jump = ((index as f64 * growth) as usize).min(sizes.len() - 1);
            index = jump.max(index + 1 + index / 32);
        }
    }

    /// The efforts of a few seeds, ascending; 0 for one that cannot be built.
    fn samples(&mut self, recipe: &R) -> [u64; SAMPLES] {
        *self.samples.entry(recipe.clone()).or_insert_with(|| {
            let effort =
                |seed| recipe.clone().with_seed(seed as u32).effort_within(Limits::DEFAULT);
            let mut efforts = std::array::from_fn(|seed| effort(seed).unwrap_or(0));
            efforts.sort_unstable();
            efforts
        })
    }
}
