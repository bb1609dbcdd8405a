use std::fmt::{self, Write};

use jirai_core::{Board, Cell, Hint, Pattern, Position, Rule, Step, Tile};

use super::Pieces;
use super::english::English;
use super::japanese::Japanese;
use crate::Language;
use crate::picture::picture;

/// A longer list of cells is cut short.
const MOST_CELLS_NAMED: usize = 8;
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
    fn pattern(&self, pattern: Pattern) -> String;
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
        let board = self.position.board();
        if !hint.wrong_flags().is_empty() {
            let flags = Places::of(board, &mut hint.wrong_flags().iter());
            writeln!(out, "{}", wording.wrong_flags(&flags))?;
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
            let conclusion = wording.conclusion(&places(Step::mines), &places(Step::safe));
            write!(out, "{line_end}{}{conclusion}", wording.reason(&reason))?;
            if let Some(pattern) = steps.iter().find_map(Step::pattern) {
                out.write_str(&wording.pattern(pattern))?;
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

impl Places {
    fn of(board: &Board, cells: &mut dyn Iterator<Item = &Cell>) -> Self {
        let mut named = Vec::new();
        for &cell in cells.take(MOST_CELLS_NAMED) {
            named.insert(named.partition_point(|&before| before < cell), cell);
        }
        let mut rows: Vec<(u32, Vec<u32>)> = Vec::new();
        for (row, col) in named.iter().filter_map(|&cell| board.row_col(cell)) {
            match rows.last_mut() {
                Some((last, cols)) if *last == row + 1 => cols.push(col + 1),
                _ => rows.push((row + 1, vec![col + 1])),
            }
        }
        let unnamed = cells.count();
        Self { rows, count: named.len() + unnamed, unnamed }
    }
}
