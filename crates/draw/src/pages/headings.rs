//! Headings and captions.

use super::layout::Caption;
use super::{Figure, Kind};
use crate::{Language, say};

/// A longer recipe, as that of a detailed mask, is one that nobody would type in.
const LONGEST_RECIPE: usize = 400;

impl Kind {
    /// Its name as a heading.
    pub const fn title(self, language: Language) -> &'static str {
        match self {
            Self::Maze => say!(language, MAZES_TITLE),
            Self::Arrows => say!(language, ARROWS_TITLE),
            Self::Mixed => say!(language, MIXED_TITLE),
            Self::Mines => say!(language, MINES_TITLE),
            Self::Cable => say!(language, CABLES_TITLE),
        }
    }
}

pub(super) fn sheet_title(figures: &[Figure<'_>], language: Language) -> &'static str {
    let first = figures.first().map_or(Kind::Maze, |figure| figure.kind());
    let all = |kinds: &[Kind]| figures.iter().all(|figure| kinds.contains(&figure.kind()));
    if all(&[first]) {
        first.title(language)
    } else if all(&[Kind::Maze, Kind::Arrows, Kind::Mixed]) {
        Kind::Mixed.title(language)
    } else {
        say!(language, PUZZLES_TITLE)
    }
}

/// The word for so many stars.
pub fn difficulty(stars: u8, language: Language) -> &'static str {
    say!(language, DIFFICULTIES)[usize::from(stars.clamp(1, 4) - 1)]
}

fn printable_recipe(Figure(puzzle): Figure<'_>) -> String {
    Some(puzzle.recipe()).filter(|recipe| recipe.len() <= LONGEST_RECIPE).unwrap_or_default()
}

impl Caption {
    /// A sheet has no page of rules, so each puzzle says what to do.
    pub(super) fn on_sheet(
        figure: Figure<'_>,
        number: usize,
        answer: bool,
        language: Language,
    ) -> Self {
        let Figure(puzzle) = figure;
        let lead = match figure.kind() {
            _ if !answer => puzzle.task(language),
            Kind::Arrows | Kind::Mixed => say!(language, ARROWS_IN_ORDER).to_owned(),
            _ => String::new(),
        };
        let note = match puzzle.rating() {
            Some(rating) => format!("{} {rating}", say!(language, RATING)),
            None => difficulty(puzzle.stars(), language).to_owned(),
        };
        Self { number, stars: 0, lead, note, recipe: printable_recipe(figure) }
    }

    /// Of a puzzle whose answer is on `page`.
    pub fn in_book(figure: Figure<'_>, number: usize, page: usize, language: Language) -> Self {
        let Figure(puzzle) = figure;
        let (stars, note) = (puzzle.stars(), say!(language, answer_on(page)));
        let mut lead = difficulty(stars, language).to_owned();
        if !puzzle.is_usual() {
            lead = format!("{lead} · {}", puzzle.task(language));
        }
        Self { number, stars, lead, note, recipe: String::new() }
    }

    /// Of an answer whose puzzle is on `page`.
    pub fn of_answer(number: usize, page: usize, language: Language) -> Self {
        let note = say!(language, puzzle_on(page));
        Self { number, note, ..Self::default() }
    }

    /// The same with the figure's recipe.
    #[must_use]
    pub fn with_recipe(self, figure: Figure<'_>) -> Self {
        Self { recipe: printable_recipe(figure), ..self }
    }
}
