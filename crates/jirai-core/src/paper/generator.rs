//! The paper generator, version 1, as docs/reference/paper-generator.md defines it.
//! Every choice here is frozen.
//!
//! It asks only what the rules can prove, which is the same in whatever order a solver works.

use alloc::vec;
use alloc::vec::Vec;

use seeded_rng::{Mulberry32, Stream};

use super::PaperOptions;
use crate::field::CellSet;
use crate::solve::{Stop, sort_by_key};
use crate::sweep::{Pencil, Rehearsal, Rules};
use crate::{Budget, Cell, Grade, Layout, Settings};

/// Parts this generator's stream from the dealers'.
const SEED_MASK: u32 = 0x5041_5031;
const MOST_LAYOUTS: u32 = 4096;
/// The generator makes do with what it has after candidates of this many cells in all, and with
/// nothing it goes on to `LAST_PATIENCE`.
const PATIENCE: u32 = 32_768;
const LAST_PATIENCE: u32 = 131_072;
/// It chooses among puzzles of at most this many cells in all. No board has more.
const CHOICE_CELLS: u32 = 3072;
const MOST_CHOICES: u32 = 4;
/// Hard and expert puzzles differ far more.
const MOST_CHOICES_WITH_SEARCH: u32 = 16;
/// A crux makes up for this many blank or deep cells.
const CRUX_WORTH: i64 = 2;

pub(super) struct Candidate {
    pub(super) layout: Layout,
    /// The cells that show their clues.
    pub(super) clues: Vec<u32>,
}

pub(super) struct Generator<'a> {
    settings: &'a Settings,
    wanted: Rules,
    stream: Mulberry32,
    pencil: Pencil,
}

impl<'a> Generator<'a> {
    /// Running out of the budget ends the work, so it changes no puzzle.
    pub(super) fn new(settings: &'a Settings, options: PaperOptions, budget: Budget) -> Self {
        Self {
            settings,
            wanted: Rules { grade: options.grade(), total: options.total() },
            stream: Mulberry32::new(settings.seed() ^ SEED_MASK),
            pencil: Pencil::new(settings.board(), budget),
        }
    }

    /// The best of the first few puzzles of the wanted grade; else the highest grade that was met.
    pub(super) fn find(mut self) -> Result<Result<Candidate, Option<Grade>>, Stop> {
        let cells = self.settings.board().playable_count();
        let searches = self.wanted.grade >= Grade::Hard;
        let most_choices = if searches { MOST_CHOICES_WITH_SEARCH } else { MOST_CHOICES };
        let mut choices_left = (CHOICE_CELLS / cells).min(most_choices);
        let (mut candidates, mut best, mut highest) = (0, None, None);
        for _ in 0..MOST_LAYOUTS {
            let Some(candidate) = self.next_candidate()? else { continue };
            let grade = self.grade_of(&candidate)?;
            highest = highest.max(Some(grade));
            if grade == self.wanted.grade {
                let merit = self.merit(&candidate)?;
                if best.as_ref().is_none_or(|&(most, _)| merit > most) {
                    best = Some((merit, candidate));
                }
                choices_left -= 1;
            }
            candidates += 1;
            let patience = if best.is_some() { PATIENCE } else { LAST_PATIENCE };
            if choices_left == 0 || candidates >= patience / cells {
                break;
            }
        }
        Ok(best.map(|(_, candidate)| candidate).ok_or(highest))
    }

    /// A new layout with no spare clue, unless even all its clues do not decide it.
    fn next_candidate(&mut self) -> Result<Option<Candidate>, Stop> {
        let board = self.settings.board();
        let mut cells: Vec<u32> = board.cells().map(Cell::number).collect();
        self.stream.shuffle(&mut cells);
        let mut clues = cells.split_off(self.settings.mines() as usize);
        self.pencil.lay(&cells);
        if !self.pencil.solves(&clues, Rules { grade: Grade::Easy, ..self.wanted })? {
            return Ok(None);
        }
        let layout = Layout::from_numbers(board.clone(), &cells);
        if self.wanted.grade > Grade::Easy {
            // A 0 gives eight cells away, which only a beginner is glad of.
            sort_by_key(&mut clues, |&clue| u32::from(layout.clue(Cell::new(clue)) != Some(0)));
        }
        for rules in self.stages() {
            self.pencil.thin(&mut clues, rules)?;
        }
        Ok(Some(Candidate { layout, clues }))
    }

    /// Weak rules take away all that they can first. That leaves the search and the total a few
    /// moments of a puzzle each, instead of the whole of it.
    fn stages(&self) -> Vec<Rules> {
        let up_to = |top: Grade, total| Rules { grade: self.wanted.grade.min(top), total };
        let mut stages = vec![
            up_to(Grade::Medium, false),
            up_to(Grade::Hard, false),
            up_to(Grade::Hard, self.wanted.total),
            self.wanted,
        ];
        stages.dedup();
        stages
    }

    fn grade_of(&mut self, candidate: &Candidate) -> Result<Grade, Stop> {
        let mut rules = self.wanted;
        while let Some(grade) = rules.grade.weaker()
            && self.pencil.solves(&candidate.clues, Rules { grade, ..rules })?
        {
            rules.grade = grade;
        }
        Ok(rules.grade)
    }

    /// More for each crux; less for blank cells, which touch no clue, and for long searches.
    fn merit(&mut self, Candidate { layout, clues }: &Candidate) -> Result<i64, Stop> {
        let board = layout.board();
        let mut touched = CellSet::new(board.cell_count());
        for clue in clues.iter().copied().map(Cell::new) {
            board.neighbours(clue).chain([clue]).for_each(|cell| _ = touched.insert(cell));
        }
        let blanks = board.playable_count() - touched.len();
        let Rehearsal { cruxes, deep_cells } = self.pencil.rehearse(clues, self.wanted)?;
        Ok(CRUX_WORTH * i64::from(cruxes) - i64::from(deep_cells + blanks))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_budget_gives_the_same_puzzle_or_none() {
        let (settings, options) =
            (Settings::default(), PaperOptions::new().with_grade(Grade::Expert));
        let clues = |units| {
            let found = Generator::new(&settings, options, Budget::new(units)).find();
            found.ok().map(|found| found.ok().unwrap().clues)
        };
        let mut outcomes: Vec<_> = (0..30).map(|power| clues(1 << power)).collect();
        outcomes.dedup();
        assert_eq!(outcomes, [None, Some(clues(u64::MAX).unwrap())]);
    }
}
