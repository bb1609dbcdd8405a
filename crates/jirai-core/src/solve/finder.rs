//! The five rules on a player's position. For a hint they only ever learn mines, as the first
//! safe cell ends the search.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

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
        let mut steps = self.find_without_search();
        if steps.is_empty() {
            let has_safe = |proof: &Proof| proof.cells.iter().any(|&(_, mine)| !mine);
            let (rule, proof) = self.search(has_safe)?;
            steps = self.cell_by_cell(rule, proof);
        }
        Ok(steps)
    }

    fn find_without_search(&mut self) -> Vec<Step> {
        let rules = [Self::by_count, |finder: &mut Self| finder.by_total(), Self::by_overlap];
        rules.into_iter().map(|rule| rule(self)).find(|steps| !steps.is_empty()).unwrap_or_default()
    }

    /// Uses of count or else overlap, each of which is found only once. An overlap with a full clue is
    /// left out, as an argument puts that more plainly.
    pub(super) fn find_by_clues(&mut self) -> Vec<Step> {
        let mut steps = self.by_count();
        if steps.is_empty() {
            steps = self.by_overlap();
            let clues = &self.system.clues;
            let is_full = |cell: &Cell| {
                clues.binary_search_by_key(cell, |it| it.cell).is_ok_and(|at| clues[at].need == 0)
            };
            steps.retain(|step| !step.sources.iter().any(is_full));
        }
        steps
    }

    fn search(&mut self, enough: fn(&Proof) -> bool) -> Result<(Rule, Proof), Stop> {
        let proof = self.system.enumerate_some(enough, &mut self.meter)?;
        if !proof.is_empty() || self.system.total.is_none() {
            return Ok((Rule::Enumeration, proof));
        }
        let diagrams = self.system.diagrams(&mut self.meter)?;
        Ok((Rule::Counting, self.system.count_layouts(&diagrams, &mut self.meter)?))
    }

    /// Learns what the weakest rule that proves anything does, safe cells too, as on paper. Gives that
    /// rule and the new mines.
    pub(super) fn advance(&mut self) -> Result<Option<(Rule, Vec<Cell>)>, Stop> {
        let changed = self.changed[self.counted..].iter();
        changed.map(|&clue| &self.system.clues[clue as usize]).try_for_each(Clue::check)?;
        if self.system.total.is_some_and(|total| !(0..=self.unsettled).contains(&total)) {
            return Err(Stop::WrongTotal);
        }
        let mut steps = self.find_without_search();
        if steps.is_empty() {
            let (rule, Proof { cells, interior }) = self.search(|_| false)?;
            let lots = cells.into_iter().map(|(cell, mine)| (vec![cell], mine));
            let lots = lots.chain(interior.map(|mine| (self.interior(), mine)));
            steps.extend(lots.map(|(cells, mine)| Step::uniform(rule, Vec::new(), cells, mine)));
        }
        let mut mines = Vec::new();
        for step in &steps {
            self.learn(&step.safe, false);
            mines.extend(self.learn(&step.mines, true));
        }
        Ok(steps.first().map(|step| (step.rule, mines)))
    }

    /// The cells that are still unknown, and the mines among them in one of the layouts that fit.
    pub(super) fn rest(&mut self) -> Result<(Vec<Cell>, Vec<Cell>), Stop> {
        let diagrams = self.system.diagrams(&mut self.meter)?;
        let (mut mines, inside) = self.system.any_layout(&diagrams, &mut self.meter)?;
        mines.extend(self.interior().into_iter().take(inside));
        Ok((self.unknown_cells_but(&[]), mines))
    }

    /// Notes proved cells, and returns those that are new. Cells that touch no clue are only ever
    /// proved all together.
    pub(super) fn learn(&mut self, cells: &[Cell], mine: bool) -> Vec<Cell> {
        let mut new = Vec::new();
        let interior_is_new = self.system.interior > 0;
        for &cell in cells {
            match self.system.index_of(cell) {
                Some(index) if self.system.unknowns[index as usize].value.is_none() => {
                    self.changed.extend_from_slice(&self.system.settle(index, mine));
                }
                None if interior_is_new => {
                    self.system.interior -= 1;
                    self.system.total = self.system.total.map(|total| total - i64::from(mine));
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
                steps.push(Step::uniform(
                    Rule::Count,
                    vec![clue.cell],
                    self.own_cells(clue, &[]),
                    mine,
                ));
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
                Step::uniform(Rule::Total, sources, self.unknown_cells_but(inside), mines > 0)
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
        (differ && fuller.need - emptier.need == own as i32).then(|| {
            let safe = self.own_cells(emptier, &fuller.unknowns);
            let mines = self.own_cells(fuller, &emptier.unknowns);
            Step::new(Rule::Overlap, vec![fuller.cell, emptier.cell], safe, mines)
        })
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
            lots.push(self.interior());
        }
        lots.into_iter().map(|cells| Step::uniform(rule, Vec::new(), cells, mine)).collect()
    }

    fn interior(&self) -> Vec<Cell> {
        let mut cells = self.unknown_cells_but(&[]);
        cells.retain(|&cell| !self.system.holds(cell));
        cells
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
