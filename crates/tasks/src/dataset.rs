//! Which puzzles a data set has.

use std::fmt;

use asobi_request::{Host, Options, RequestError, known_key};
use seeded_rng::Xoshiro256StarStar;
use serde_json::Value;

use crate::kind::{Preset, Puzzle, Source};
use crate::{Difficulty, Entry, Result, Sieve, Split, Task, VERSION};

/// In bytes.
const USUAL_STEPS: usize = 1000;

/// A task with its difficulty, split and seed: at first medium, train and 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dataset {
    task: Task,
    difficulty: Difficulty,
    split: Split,
    seed: u32,
}

impl Dataset {
    /// The usual data set of a task.
    pub const fn new(task: Task) -> Self {
        Self { task, difficulty: Difficulty::Medium, split: Split::Train, seed: 1 }
    }

    /// Sets the difficulty.
    #[must_use]
    pub const fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// Sets the split.
    #[must_use]
    pub const fn with_split(self, split: Split) -> Self {
        Self { split, ..self }
    }

    /// Sets the seed. The puzzles' own seeds are drawn from it, so near seeds give unrelated sets.
    #[must_use]
    pub const fn with_seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    /// The fields that the metadata of all its entries share.
    pub fn facts(self) -> [(&'static str, Value); 4] {
        [
            ("task", self.task.name().into()),
            ("version", VERSION.into()),
            ("difficulty", self.difficulty.name().into()),
            ("split", self.split.name().into()),
        ]
    }

    /// Its puzzles. `options` are the puzzle's own, and override those of the difficulty.
    ///
    /// # Errors
    /// If an option is not among the task's [`keys`](Task::keys), or the puzzle refuses it.
    pub fn picks(self, options: &Options, host: &dyn Host) -> Result<Picks> {
        let (kind, mut whole) = (self.task.kind(), options.clone().with("seed", 0));
        let given = Vec::from_iter(kind.table.check(options, host)?.keys().map(|key| key.name));
        let taken = Vec::from_iter(self.task.keys().map(|key| key.name));
        given.iter().try_for_each(|name| known_key(name, &taken).map(drop))?;
        for Preset(key, values, unless) in kind.presets {
            let value = self.difficulty.of(*values);
            if !value.is_empty() && !given.iter().any(|it| it == key || unless.contains(it)) {
                whole.push(key, value);
            }
        }
        Ok(Picks {
            dataset: self,
            source: Some((kind.source)(whole, self.difficulty, host)?),
            seeds: Xoshiro256StarStar::from_text(&format!("{} {}", self.task, self.seed)),
            sieve: Sieve::new(self.split),
        })
    }
}

/// The puzzles of a [`Dataset`], each once. When no more turn up there is an error, and then the end.
pub struct Picks {
    dataset: Dataset,
    /// `None` after an error.
    source: Option<Source>,
    seeds: Xoshiro256StarStar,
    sieve: Sieve,
}

impl Picks {
    fn find(&mut self, source: &mut Source) -> Result<Pick> {
        let mut barren = 0;
        while barren < source.tries {
            let Some(puzzle) = (source.make)(self.seeds.draw() as u32)? else {
                barren += 1;
                continue;
            };
            if self.sieve.keeps(puzzle.fingerprint())? {
                return Ok(Pick { dataset: self.dataset, puzzle });
            }
            barren = 0;
        }
        let Dataset { task, difficulty, .. } = self.dataset;
        let message = format!("{barren} seeds in a row gave no {difficulty} puzzle of {task}");
        Err(RequestError::refused(message).with_advice("change its options or the `difficulty`"))
    }
}

impl Iterator for Picks {
    type Item = Result<Pick>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut source = self.source.take()?;
        Some(self.find(&mut source).inspect(|_| self.source = Some(source)))
    }
}

impl fmt::Debug for Picks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picks").field("dataset", &self.dataset).finish_non_exhaustive()
    }
}

/// A puzzle of a data set, not yet put into words.
pub struct Pick {
    dataset: Dataset,
    puzzle: Box<dyn Puzzle>,
}

impl Pick {
    /// Its entry.
    ///
    /// # Errors
    /// If a solver runs out of its budget.
    pub fn entry(&self) -> Result<Entry> {
        let (answer, steps) = self.solution()?;
        let metadata = self.dataset.facts().into_iter().chain(self.facts()).collect();
        Ok(Entry { question: self.question(), answer, steps, metadata })
    }

    /// The entry's question alone.
    pub fn question(&self) -> String {
        self.puzzle.question().text()
    }

    /// The entry's answer and steps.
    ///
    /// # Errors
    /// As [`entry`](Self::entry).
    pub fn solution(&self) -> Result<(String, String)> {
        let mut steps = String::with_capacity(USUAL_STEPS);
        let answer = self.puzzle.solve(&mut steps)?;
        steps.extend(["Answer: ", &answer]);
        Ok((answer, steps))
    }

    /// The fields of the entry's metadata that tell its puzzle. A task's have the same keys.
    pub fn facts(&self) -> Vec<(&'static str, Value)> {
        self.puzzle.facts()
    }
}

impl fmt::Debug for Pick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pick").field("dataset", &self.dataset).finish_non_exhaustive()
    }
}
