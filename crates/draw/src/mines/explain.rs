use std::collections::BTreeSet;
use std::fmt::{self, Write};

use jirai_core::{Board, Cell, Hint, Position, Rule, Step, Tile};

use super::Pieces;
use super::english::English;
use super::japanese::Japanese;
use crate::Language;
use crate::picture::picture;

/// A longer list of cells is cut short.
const MOST_CELLS_NAMED: usize = 8;
/// In a longer proof, routine steps that follow each other are told as one.
const MOST_STEPS_TOLD: usize = 4;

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

/// An open cell, and how many mines it needs besides those already known.
#[derive(Clone, Copy)]
pub(super) struct Clue {
    pub(super) row: u32,
    pub(super) col: u32,
    pub(super) shows: u8,
    pub(super) needs: u8,
}

/// The first few of some cells by row, all counted from 1.
pub(super) struct Places {
    pub(super) rows: Vec<(u32, Vec<u32>)>,
    pub(super) count: usize,
    pub(super) unnamed: usize,
}

/// Why a step holds. `left` is the total less the mines already known.
pub(super) enum Reason {
    Satisfied(Clue),
    Crowded(Clue),
    EachCrowded { clues: Places },
    NoneLeft,
    AllLeft { left: u32 },
    ClueTakesAll(Clue),
    RestFillTheOthers { clue: Clue, left: u32 },
    Within { inner: Clue, outer: Clue },
    Spills { more: Clue, fewer: Clue },
    EveryWay { clues: Places, left: Option<u32> },
}

/// One language's sentences.
pub(super) trait Wording {
    fn nothing_proved(&self) -> String;
    fn wrong_flags(&self, flags: &Places) -> String;
    fn reason(&self, reason: &Reason) -> String;
    fn conclusion(&self, mines: &Places, safe: &Places) -> String;
}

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
        let (flag, mine) = self.pieces.nouns(self.language);
        let wording: &dyn Wording = match self.language {
            Language::English => &English { flag, mine },
            Language::Japanese => &Japanese { flag, mine },
        };
        let Some(hint) = self.hint else { return out.write_str(&wording.nothing_proved()) };
        let places = |cells: &[Cell]| Places::of(self.position.board(), cells);
        if !hint.wrong_flags().is_empty() {
            writeln!(out, "{}", wording.wrong_flags(&places(hint.wrong_flags())))?;
        }
        let given = self.position.tiles().filter(|&(_, tile)| tile == Tile::Mine);
        let mut known = BTreeSet::new();
        known.extend(given.map(|(cell, _)| cell));
        let is_routine = |step: &Step| {
            hint.steps().len() > MOST_STEPS_TOLD
                && step.rule() == Rule::Count
                && step.safe().is_empty()
        };
        for (index, steps) in
            hint.steps().chunk_by(|a, b| is_routine(a) && is_routine(b)).enumerate()
        {
            let (mines, safe) = (gather(steps, Step::mines), gather(steps, Step::safe));
            let reason = match steps {
                [step] => self.reason(step, &known),
                _ => Reason::EachCrowded { clues: places(&gather(steps, Step::sources)) },
            };
            out.write_str(if index == 0 { "" } else { "\n" })?;
            out.write_str(&wording.reason(&reason))?;
            out.write_str(&wording.conclusion(&places(&mines), &places(&safe)))?;
            known.extend(mines);
        }
        Ok(())
    }

    fn reason(&self, step: &Step, known: &BTreeSet<Cell>) -> Reason {
        let clues: Vec<_> = step.sources().iter().filter_map(|&at| self.clue(at, known)).collect();
        let left = self.position.total().unwrap_or(0).saturating_sub(known.len() as u32);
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
                clues: Places::of(self.position.board(), step.sources()),
                left: (rule != Rule::Enumeration).then_some(left),
            },
        }
    }

    fn clue(&self, cell: Cell, known: &BTreeSet<Cell>) -> Option<Clue> {
        let Tile::Open(shows) = self.position.tile(cell)? else { return None };
        let (row, col) = self.position.board().row_col(cell)?;
        let found = self.position.board().neighbours(cell).filter(|next| known.contains(next));
        Some(Clue { row, col, shows, needs: shows.saturating_sub(found.count() as u8) })
    }
}

/// Some cells of each step, ascending.
fn gather(steps: &[Step], part: fn(&Step) -> &[Cell]) -> Vec<Cell> {
    let mut cells = BTreeSet::<Cell>::new();
    cells.extend(steps.iter().flat_map(part).copied());
    cells.into_iter().collect()
}

impl Places {
    fn of(board: &Board, cells: &[Cell]) -> Self {
        let mut rows: Vec<(u32, Vec<u32>)> = Vec::new();
        for (row, col) in cells.iter().take(MOST_CELLS_NAMED).filter_map(|&at| board.row_col(at)) {
            match rows.last_mut() {
                Some((last, cols)) if *last == row + 1 => cols.push(col + 1),
                _ => rows.push((row + 1, vec![col + 1])),
            }
        }
        Self { rows, count: cells.len(), unnamed: cells.len().saturating_sub(MOST_CELLS_NAMED) }
    }
}
