//! Headings and captions.

use super::layout::Caption;
use super::{Figure, Kind, Words};
use crate::prelude::*;

/// A longer recipe, as that of a detailed mask, is one that nobody would type in.
const LONGEST_RECIPE: usize = 400;
/// A sheet prints recipes unasked, so it keeps to those that fit a line.
const LONGEST_ON_SHEET: usize = 120;

impl Kind {
    /// What a plan calls it, and the key of its heading in [`Words`].
    pub const fn name(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Arrows => "arrows",
            Self::Mixed => "mixed",
            Self::Mines => "mines",
            Self::Cable => "cable",
        }
    }
}

pub(super) fn sheet_title<'a>(figures: &[Figure<'_>], words: &'a Words) -> &'a str {
    let first = figures.first().map_or(Kind::Maze, |figure| figure.kind());
    let all = |kinds: &[Kind]| figures.iter().all(|figure| kinds.contains(&figure.kind()));
    words.say(if all(&[first]) {
        first.name()
    } else if all(&[Kind::Maze, Kind::Arrows, Kind::Mixed]) {
        Kind::Mixed.name()
    } else {
        "puzzles"
    })
}

impl Caption {
    /// A sheet has no page of rules, so each puzzle says what to do.
    pub(super) fn on_sheet(figure: Figure<'_>, number: usize, answer: bool, words: &Words) -> Self {
        let Figure(puzzle) = figure;
        let lead = match figure.kind() {
            _ if !answer => puzzle.task(words),
            Kind::Arrows | Kind::Mixed => words.say("arrows-order").to_owned(),
            _ => String::new(),
        };
        let grade = words.grade(puzzle.stars());
        let note = match puzzle.rating() {
            Some(rating) => format!("{grade} · {}", words.fill("rating", &[("rating", &rating)])),
            None => grade.to_owned(),
        };
        let recipe = Some(puzzle.recipe(words)).filter(|recipe| recipe.len() <= LONGEST_ON_SHEET);
        Self { number, lead, note, recipe: recipe.unwrap_or_default(), ..Self::default() }
    }

    /// Of a puzzle whose answer is on `page`, with what to do if no page of rules says it.
    pub fn in_book(
        figure: Figure<'_>,
        (number, page): (usize, usize),
        task: Option<&str>,
        words: &Words,
    ) -> Self {
        let (stars, note) = (figure.stars(), words.fill("answer-on", &[("page", &page)]));
        let grade = words.grade(stars);
        let lead = task.map_or_else(|| grade.to_owned(), |task| format!("{grade} · {task}"));
        Self { number, stars, lead, note, ..Self::default() }
    }

    /// Of an answer whose puzzle is on `page`.
    pub fn of_answer((number, page): (usize, usize), words: &Words) -> Self {
        Self { number, note: words.fill("puzzle-on", &[("page", &page)]), ..Self::default() }
    }

    /// The same with the figure's recipe.
    #[must_use]
    pub fn with_recipe(self, Figure(puzzle): Figure<'_>, words: &Words) -> Self {
        let recipe = Some(puzzle.recipe(words)).filter(|recipe| recipe.len() <= LONGEST_RECIPE);
        Self { recipe: recipe.unwrap_or_default(), ..self }
    }
}
