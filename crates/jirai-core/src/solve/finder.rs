//! The five rules on a player's position. They only ever learn mines: the first safe cell ends
//! the search for a hint.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::diagram::Builder;
use super::system::Clue;
use super::{Meter, Proof, Rule, Step, Stop, System};
use crate::{Cell, Position};

/// More safe cells than this are not compared for the shortest proof.
const MOST_TARGETS: usize = 8;

pub(super) struct Finder<'a> {
    position: &'a Position,
    system: System,
    meter: Meter,
    /// Every clue, and then each again whenever it changes.
    changed: Vec<u32>,
    /// How much of `changed` count and overlap have seen.
    counted: usize,
    compared: usize,
    /// By unknown cell: whether a count step has it.
    claimed: Vec<bool>,
    unsettled: i64,
}

impl<'a> Finder<'a> {
    pub(super) fn new(position: &'a Position, system: System, meter: Meter) -> Self {
        let changed = (0..system.clues.len() as u32).collect();
        let unsettled = system.unknowns.len() as i64 + i64::from(system.interior);
        let claimed = vec![false; system.unknowns.len()];
        Self { position, system, meter, changed, counted: 0, compared: 0, claimed, unsettled }
    }

    /// Uses of the weakest rule that proves anything. Those of enumeration and counting prove one
    /// cell each, and have no sources yet.
    pub(super) fn find(&mut self) -> Result<Vec<Step>, Stop> {
        for &rule in Rule::ALL {
            let steps = match rule {
                Rule::Count => self.by_count(),
                Rule::Total => self.by_total(),
                Rule::Overlap => self.by_overlap(),
                Rule::Enumeration => self.by_enumeration()?,
                Rule::Counting => self.by_counting()?,
            };
            if !steps.is_empty() {
                return Ok(steps);
            }
        }
        Ok(Vec::new())
    }

    /// Notes proved mines, and returns those that are new. Cells that touch no clue are only ever
    /// proved all together.
    pub(super) fn learn(&mut self, mines: &[Cell]) -> Vec<Cell> {
        let mut new = Vec::new();
        let interior_is_new = self.system.interior > 0;
        for &cell in mines {
            match self.system.index_of(cell) {
                Some(index) if self.system.unknowns[index as usize].value.is_none() => {
                    self.changed.extend_from_slice(&self.system.settle(index, true));
                }
                None if interior_is_new => {
                    self.system.interior -= 1;
                    self.system.total = self.system.total.map(|total| total - 1);
                }
                _ => continue,
            }
            self.unsettled -= 1;
            new.push(cell);
        }
        new
    }

    /// Most mines are forced by several clues, and one step for each is enough.
    fn by_count(&mut self) -> Vec<Step> {
        let mut steps = Vec::new();
        for &index in &self.changed[mem::replace(&mut self.counted, self.changed.len())..] {
            let clue = &self.system.clues[index as usize];
            let Some(mine) = clue.forced() else { continue };
            if !mine || clue.unknowns.iter().any(|&unknown| !self.claimed[unknown as usize]) {
                clue.unknowns.iter().for_each(|&unknown| self.claimed[unknown as usize] = true);
                steps.push(uniform(Rule::Count, vec![clue.cell], self.own_cells(clue, &[]), mine));
            }
        }
        steps
    }

    fn by_total(&self) -> Vec<Step> {
        let Some(total) = self.system.total else { return Vec::new() };
        let outside = |clue: Option<&Clue>| {
            let inside = clue.map_or(&[][..], |clue| &clue.unknowns);
            let mines = total - clue.map_or(0, |clue| i64::from(clue.need));
            let size = self.unsettled - inside.len() as i64;
            (size > 0 && (mines == 0 || mines == size)).then(|| {
                let sources = clue.iter().map(|clue| clue.cell).collect();
                uniform(Rule::Total, sources, self.unknown_cells_but(inside), mines > 0)
            })
        };
        if total.min(self.unsettled - total) > 8 {
            return Vec::new();
        }
        let mut clues = self.system.clues.iter().map(Some);
        outside(None).or_else(|| clues.find_map(outside)).into_iter().collect()
    }

    fn by_overlap(&mut self) -> Vec<Step> {
        let (mut steps, mut partners) = (Vec::new(), Vec::new());
        for &index in &self.changed[mem::replace(&mut self.compared, self.changed.len())..] {
            let clue = &self.system.clues[index as usize];
            partners.clear();
            for &unknown in clue.unknowns.iter() {
                for &other in self.system.unknowns[unknown as usize].clues.iter() {
                    if other != index && !partners.contains(&other) {
                        partners.push(other);
                        let other = &self.system.clues[other as usize];
                        steps.extend(
                            self.overlap(clue, other).or_else(|| self.overlap(other, clue)),
                        );
                    }
                }
            }
        }
        steps
    }

    fn overlap(&self, fuller: &Clue, emptier: &Clue) -> Option<Step> {
        let own = fuller.unknowns.iter().filter(|cell| !emptier.unknowns.contains(cell)).count();
        let differ = own > 0 || emptier.unknowns.len() > fuller.unknowns.len();
        (differ && fuller.need - emptier.need == own as i32).then(|| Step {
            rule: Rule::Overlap,
            sources: vec![fuller.cell, emptier.cell],
            safe: self.own_cells(emptier, &fuller.unknowns),
            mines: self.own_cells(fuller, &emptier.unknowns),
            pattern: None,
        })
    }

    /// Stops at the first group with a safe cell, so that a huge one elsewhere does no harm.
    fn by_enumeration(&mut self) -> Result<Vec<Step>, Stop> {
        let (mut builder, mut steps) = (Builder::new(&self.system), Vec::new());
        for order in self.system.groups(&mut self.meter)? {
            let proof = self.system.enumerate(&[builder.build(order, &mut self.meter)?]);
            let found = self.cell_by_cell(Rule::Enumeration, proof);
            if found.iter().any(|step| !step.safe.is_empty()) {
                return Ok(found);
            }
            steps.extend(found);
        }
        Ok(steps)
    }

    fn by_counting(&mut self) -> Result<Vec<Step>, Stop> {
        if self.system.total.is_none() {
            return Ok(Vec::new());
        }
        let diagrams = self.system.diagrams(&mut self.meter)?;
        let proof = self.system.count_layouts(&diagrams, &mut self.meter)?;
        Ok(self.cell_by_cell(Rule::Counting, proof))
    }

    /// A step for each cell by a clue, and one for the whole interior; for safe cells if any.
    fn cell_by_cell(&self, rule: Rule, proof: Proof) -> Vec<Step> {
        let mine = proof.interior != Some(false) && proof.cells.iter().all(|&(_, mine)| mine);
        let mut cells: Vec<Cell> =
            proof.cells.iter().filter(|proved| proved.1 == mine).map(|proved| proved.0).collect();
        if !mine {
            super::sort_by_key(&mut cells, |&cell| {
                (!super::is_flagged(self.position, cell)).into()
            });
            cells.truncate(MOST_TARGETS);
        }
        let mut lots: Vec<Vec<Cell>> = cells.into_iter().map(|cell| vec![cell]).collect();
        if proof.interior == Some(mine) {
            let mut interior = self.unknown_cells_but(&[]);
            interior.retain(|&cell| !self.system.holds(cell));
            lots.push(interior);
        }
        lots.into_iter().map(|cells| uniform(rule, Vec::new(), cells, mine)).collect()
    }

    /// A clue's unknown cells that are not among `others`, ascending.
    fn own_cells(&self, clue: &Clue, others: &[u32]) -> Vec<Cell> {
        let own = |index: &u32| clue.unknowns.contains(index) && !others.contains(index);
        let neighbours = self.position.board().neighbours(clue.cell);
        neighbours.filter(|&cell| self.system.index_of(cell).as_ref().is_some_and(own)).collect()
    }

    fn unknown_cells_but(&self, spared: &[u32]) -> Vec<Cell> {
        let wanted = |&cell: &Cell| match self.system.index_of(cell) {
            Some(index) => {
                self.system.unknowns[index as usize].value.is_none() && !spared.contains(&index)
            }
            None => self.system.interior > 0,
        };
        let covered = self.position.tiles().filter(|(_, tile)| tile.is_covered());
        covered.map(|(cell, _)| cell).filter(wanted).collect()
    }
}

/// A step that proves cells all safe, or all mines.
fn uniform(rule: Rule, sources: Vec<Cell>, cells: Vec<Cell>, mine: bool) -> Step {
    let (safe, mines) = if mine { (Vec::new(), cells) } else { (cells, Vec::new()) };
    Step { rule, sources, safe, mines, pattern: None }
}
