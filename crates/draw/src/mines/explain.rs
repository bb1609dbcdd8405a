use std::fmt::{self, Write};

use jirai_core::{Cell, Hint, Position, Rule, Step, Tile};

use super::Pieces;
use super::facts::{Clue, Places, Reason};
use crate::picture::picture;
use crate::{Language, say};

/// In a longer proof, routine steps that follow each other are told as one.
const MOST_STEPS_TOLD: usize = 2;

/// A hint in words: a line for the player's wrong flags, if it finds any, then one for each step.
///
/// ```
/// use asobi_draw::mines::HintText;
/// use jirai_core::Position;
///
/// let position: Position = "#F#/121/000".parse()?;
/// let text = HintText::new(&position, position.hint()?.as_ref()).to_string();
/// assert!(text.starts_with("The flag at row 1, column 2 is wrong."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct HintText<'a> {
    position: &'a Position,
    hint: Option<&'a Hint>,
    language: Language,
    pieces: Pieces,
}

picture!(HintText<'_>);

impl<'a> HintText<'a> {
    /// The position's hint in English; for `None`, that nothing can be proved.
    pub fn new(position: &'a Position, hint: Option<&'a Hint>) -> Self {
        Self { position, hint, language: Language::default(), pieces: Pieces::default() }
    }

    /// Sets the language.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Sets what marks and mines are called.
    #[must_use]
    pub fn with_pieces(self, pieces: Pieces) -> Self {
        Self { pieces, ..self }
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let Self { language, pieces, .. } = *self;
        let Some(hint) = self.hint else {
            return out.write_str(&say!(language, mines::nothing_proved(pieces)));
        };
        let board = self.position.board();
        if !hint.wrong_flags().is_empty() {
            let flags = Places::of(board, &mut hint.wrong_flags().iter());
            writeln!(out, "{}", say!(language, mines::wrong_flags(pieces, &flags)))?;
        }
        let mut known = Known::of(self.position);
        let is_long = hint.steps().len() > MOST_STEPS_TOLD;
        let is_routine =
            |step: &Step| is_long && step.rule() == Rule::Count && step.safe().is_empty();
        let mut line_end = "";
        for steps in hint.steps().chunk_by(|a, b| is_routine(a) && is_routine(b)) {
            let places =
                |part: fn(&Step) -> &[Cell]| Places::of(board, &mut steps.iter().flat_map(part));
            let reason = match steps {
                [step] => self.reason(step, &known),
                _ => Reason::EachCrowded { clues: places(Step::sources) },
            };
            let (mines, safe) = (places(Step::mines), places(Step::safe));
            let reason = say!(language, mines::reason(pieces, &reason));
            let conclusion = say!(language, mines::conclusion(pieces, &mines, &safe));
            write!(out, "{line_end}{reason}{conclusion}")?;
            if let Some(pattern) = steps.iter().find_map(Step::pattern) {
                out.write_str(&say!(language, mines::pattern(pattern)))?;
            }
            steps.iter().flat_map(Step::mines).for_each(|&mine| known.add(mine));
            line_end = "\n";
        }
        Ok(())
    }

    fn reason(&self, step: &Step, known: &Known) -> Reason {
        let clues: Vec<_> = step.sources().iter().filter_map(|&at| self.clue(at, known)).collect();
        let left = self.position.total().unwrap_or(0).saturating_sub(known.count);
        match (step.rule(), &clues[..], step.mines().is_empty()) {
            (Rule::Count, &[clue], true) => Reason::Satisfied(clue),
            (Rule::Count, &[clue], false) => Reason::Crowded(clue),
            (Rule::Total, [], true) => Reason::NoneLeft,
            (Rule::Total, [], false) => Reason::AllLeft { left },
            (Rule::Total, &[clue], true) => Reason::ClueTakesAll(clue),
            (Rule::Total, &[clue], false) => Reason::RestFillTheOthers { clue, left },
            (Rule::Overlap, &[more, fewer], _) if more.needs > fewer.needs => {
                Reason::Spills { more, fewer }
            }
            (Rule::Overlap, &[inner, outer], _) => Reason::Within { inner, outer },
            (rule, ..) => Reason::EveryWay {
                clues: Places::of(self.position.board(), &mut step.sources().iter()),
                left: (rule != Rule::Enumeration).then_some(left),
            },
        }
    }

    fn clue(&self, cell: Cell, known: &Known) -> Option<Clue> {
        let Tile::Open(shows) = self.position.tile(cell)? else { return None };
        let (row, col) = self.position.board().row_col(cell)?;
        let found =
            self.position.board().neighbours(cell).filter(|next| known.by_cell[next.index()]);
        Some(Clue { row, col, shows, needs: shows.saturating_sub(found.count() as u8) })
    }
}

/// The mines that are known at a point in a proof.
struct Known {
    by_cell: Vec<bool>,
    count: u32,
}

impl Known {
    fn of(position: &Position) -> Self {
        let by_cell = vec![false; position.board().cell_count() as usize];
        let mut known = Self { by_cell, count: 0 };
        position.tiles().filter(|&(_, tile)| tile == Tile::Mine).for_each(|(at, _)| known.add(at));
        known
    }

    fn add(&mut self, mine: Cell) {
        if let Some(is_known @ false) = self.by_cell.get_mut(mine.index()) {
            *is_known = true;
            self.count += 1;
        }
    }
}
