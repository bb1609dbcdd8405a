use core::fmt::{self, Write};

use jirai_core::{Position, Solution};

use super::Named;
use crate::mines_terms::facts::Places;
use crate::picture::picture;
use crate::{Language, say};

/// How many solutions a pencil puzzle has, on one line: with its grade, the cells in doubt, the
/// clues that clash, or the totals that would fit.
#[derive(Clone, Copy, Debug)]
pub struct SolutionText<'a> {
    puzzle: &'a Position,
    solution: &'a Solution,
    language: Language,
}

picture!(SolutionText<'_>);

impl<'a> SolutionText<'a> {
    /// The solution of this puzzle, in English.
    pub fn new(puzzle: &'a Position, solution: &'a Solution) -> Self {
        Self { puzzle, solution, language: Language::default() }
    }

    /// Sets the language.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let Self { puzzle, solution, language } = *self;
        let places = |cells: &[_]| Places::of(puzzle.board(), &mut cells.iter());
        if let (Some(total), Some(room)) = (puzzle.total(), solution.room()) {
            return out.write_str(&say!(language, coach::wrong_total(total, room)));
        }
        out.write_str(&match (solution.grade(), solution.layout()) {
            (Some(grade), Some(layout)) => {
                say!(language, coach::one_solution(layout.mine_count(), grade.word(language)))
            }
            (_, Some(_)) => {
                say!(language, coach::several_solutions(&places(solution.doubt()), puzzle.total()))
            }
            _ => say!(language, coach::no_solution(&places(solution.clash()), puzzle.total())),
        })
    }
}
