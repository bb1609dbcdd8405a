//! Headings and captions, in English and Japanese.

use super::layout::Caption;
use super::{Figure, Kind};
use crate::Language;

/// A longer recipe, as that of a detailed mask, is one that nobody would type in.
const LONGEST_RECIPE: usize = 400;

impl Kind {
    /// Its name as a heading.
    pub const fn title(self, language: Language) -> &'static str {
        match self {
            Self::Maze => language.choose("Mazes", "迷路"),
            Self::Arrows => language.choose("Arrows", "矢印パズル"),
            Self::Mixed => language.choose("Arrows and mazes", "矢印と迷路"),
            Self::Mines => language.choose("Mines", "マインスイーパ"),
            Self::Cable => language.choose("Cables", "ケーブルパズル"),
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
        language.choose("Puzzles", "パズル")
    }
}

/// The heading of the answers to what has this title.
pub(super) fn answers_title(title: &str, language: Language) -> String {
    format!("{title}{}", language.choose(": answers", "：答え"))
}

/// The word for so many stars.
pub fn difficulty(stars: u8, language: Language) -> &'static str {
    match stars {
        0 | 1 => language.choose("Easy", "やさしい"),
        2 => language.choose("Medium", "ふつう"),
        3 => language.choose("Hard", "むずかしい"),
        _ => language.choose("Expert", "超難問"),
    }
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
            Kind::Arrows | Kind::Mixed => language
                .choose("Remove them in the order of their numbers.", "番号の順に取り除きます。")
                .to_owned(),
            _ => String::new(),
        };
        let note = match puzzle.rating() {
            Some(rating) => format!("{} {rating}", language.choose("Rating", "難易度")),
            None => difficulty(puzzle.stars(), language).to_owned(),
        };
        Self { number, stars: 0, lead, note, recipe: printable_recipe(figure) }
    }

    /// Of a puzzle whose answer is on `page`.
    pub fn in_book(figure: Figure<'_>, number: usize, page: usize, language: Language) -> Self {
        let Figure(puzzle) = figure;
        let (stars, note) = match language {
            Language::English => (puzzle.stars(), format!("Answer on page {page}")),
            Language::Japanese => (puzzle.stars(), format!("答えは{page}ページ")),
        };
        let mut lead = difficulty(stars, language).to_owned();
        if !puzzle.is_usual() {
            lead = format!("{lead} · {}", puzzle.task(language));
        }
        Self { number, stars, lead, note, recipe: String::new() }
    }

    /// Of an answer whose puzzle is on `page`.
    pub fn of_answer(number: usize, page: usize, language: Language) -> Self {
        let note = match language {
            Language::English => format!("Puzzle on page {page}"),
            Language::Japanese => format!("問題は{page}ページ"),
        };
        Self { number, note, ..Self::default() }
    }

    /// The same with the figure's recipe.
    #[must_use]
    pub fn with_recipe(self, figure: Figure<'_>) -> Self {
        Self { recipe: printable_recipe(figure), ..self }
    }
}
