//! Counting the layouts of a whole field: the groups, tied together by the total.
//!
//! A *spread* lists numbers of ways by how many mines they use, from the fewest possible.

use alloc::vec;
use alloc::vec::Vec;

use super::diagram::Diagram;
use super::layout_count::LayoutCount;
use super::window::Window;
use super::{Meter, Proof, Stop, System};
use crate::Cell;

/// The budget that a stored number takes.
const STORED_COST: usize = 6;

/// In how many layouts a cell is safe, and in how many a mine, up to a common factor.
pub(super) type Split = [LayoutCount; 2];

pub(super) struct Tally {
    /// By unknown cell; zeros for one that is settled.
    pub(super) unknowns: Vec<Split>,
    pub(super) interior: Split,
}

impl System {
    /// The counting rule, for what enumeration has not proved. Without a total it proves nothing.
    pub(crate) fn count_layouts(
        &self,
        diagrams: &[Diagram],
        meter: &mut Meter,
    ) -> Result<Proof, Stop> {
        let Some(total) = self.total else { return Ok(Proof::default()) };
        let groups: Vec<Group> = diagrams.iter().map(Group::new).collect();
        let (fewest, most) = mine_range(&groups);
        if total > most && total - fewest < self.interior.into() {
            // Whatever the groups hold, the interior has a mine and a safe cell to spare.
            return Ok(Proof::default());
        }
        let tally = self.tally_groups(groups, total, meter)?;
        let value =
            |[safe, mine]: Split| (safe.is_zero() != mine.is_zero()).then(|| safe.is_zero());
        let cells = self.unknowns.iter().zip(tally.unknowns);
        let cells = cells.filter_map(|(unknown, split)| Some((unknown.cell, value(split)?)));
        Ok(Proof { cells: cells.collect(), interior: value(tally.interior) })
    }

    pub(super) fn tally(
        &self,
        diagrams: &[Diagram],
        total: i64,
        meter: &mut Meter,
    ) -> Result<Tally, Stop> {
        self.tally_groups(diagrams.iter().map(Group::new).collect(), total, meter)
    }

    /// The fewest and the most mines that the clues allow on the cells that are not settled.
    pub(super) fn room(&self, diagrams: &[Diagram]) -> (i64, i64) {
        let (fewest, most) = mine_range(&diagrams.iter().map(Group::new).collect::<Vec<_>>());
        (fewest, most + i64::from(self.interior))
    }

    /// One layout that fits: its mines by a clue, and how many more lie in the interior.
    pub(super) fn any_layout(
        &self,
        diagrams: &[Diagram],
        meter: &mut Meter,
    ) -> Result<(Vec<Cell>, usize), Stop> {
        let mut groups: Vec<Group> = diagrams.iter().map(Group::new).collect();
        let (fewest, tree) = (mine_range(&groups).0, Tree::new(&mut groups, meter)?);
        let inside = |used: usize| self.total.map_or(0, |total| total - fewest - used as i64);
        let fits = |&used: &usize| {
            !tree.spread[used].is_zero() && (0..=self.interior.into()).contains(&inside(used))
        };
        let used = (0..tree.spread.len()).find(fits).ok_or(Stop::WrongTotal)?;
        let mut mines = Vec::new();
        tree.pick(&groups, used, &mut mines);
        let mines = mines.into_iter().map(|at| self.unknowns[at as usize].cell);
        Ok((mines.collect(), inside(used) as usize))
    }

    fn tally_groups(
        &self,
        mut groups: Vec<Group>,
        total: i64,
        meter: &mut Meter,
    ) -> Result<Tally, Stop> {
        let spare = total - mine_range(&groups).0;
        let tree = Tree::new(&mut groups, meter)?;
        let outside = interior_ways(self.interior, spare, tree.spread.len());
        let (mut all, mut interior) = (LayoutCount::ZERO, Split::default());
        for ((&inside, &outside), used) in tree.spread.iter().zip(&outside).zip(0..) {
            let ways = inside * outside;
            if !ways.is_zero() {
                let mines = (spare - used) as u32;
                all += ways;
                interior[0] += ways * LayoutCount::new(self.interior - mines);
                interior[1] += ways * LayoutCount::new(mines);
            }
        }
        if all.is_zero() {
            return Err(Stop::WrongTotal);
        }
        let mut unknowns = vec![Split::default(); self.unknowns.len()];
        tree.hand_down(&mut groups, &outside, &mut unknowns);
        Ok(Tally { unknowns, interior })
    }
}

fn mine_range(groups: &[Group]) -> (i64, i64) {
    groups.iter().map(Group::end).fold((0, 0), |(fewest, most), end| {
        (fewest + i64::from(end.fewest), most + i64::from(end.past_most) - 1)
    })
}

/// For each `used` below `len`, the ways to put `spare - used` mines on `cells` cells, up to a
/// common factor. Neighbouring binomials differ by a small fraction, so products are enough.
fn interior_ways(cells: u32, spare: i64, len: usize) -> Vec<LayoutCount> {
    let mut ways = vec![LayoutCount::ZERO; len];
    let possible = (spare - i64::from(cells)).max(0)..(spare + 1).min(len as i64);
    let mut product = LayoutCount::ONE;
    for used in possible.clone() {
        ways[used as usize] = product;
        product = product * LayoutCount::new((spare - used) as u32);
    }
    product = LayoutCount::ONE;
    for used in possible.rev() {
        ways[used as usize] = ways[used as usize] * product;
        product = product * LayoutCount::new(cells - (spare - used) as u32);
    }
    ways
}

struct Group<'a> {
    diagram: &'a Diagram,
    windows: Vec<Window>,
    /// The spreads of all nodes, one after another.
    ways: Vec<LayoutCount>,
}

impl<'a> Group<'a> {
    fn new(diagram: &'a Diagram) -> Self {
        Self { diagram, windows: diagram.windows(), ways: Vec::new() }
    }

    fn end(&self) -> Window {
        self.windows[self.windows.len() - 1]
    }

    /// Counts the paths to each node, and returns the spread of the whole group.
    fn count_forward(&mut self, meter: &mut Meter) -> Result<Vec<LayoutCount>, Stop> {
        let stored = self.end().start.saturating_add(self.end().len());
        meter.spend_each(stored, STORED_COST)?;
        self.ways = vec![LayoutCount::ZERO; stored];
        self.ways[0] = LayoutCount::ONE;
        for (node, &from) in self.windows.iter().enumerate() {
            for (mines, to) in self.diagram.edges(node) {
                let (before, after) = self.ways.split_at_mut(from.landing(mines, self.windows[to]));
                for (sum, &ways) in after.iter_mut().zip(&before[from.start..][..from.len()]) {
                    *sum += ways;
                }
            }
        }
        Ok(self.ways[self.end().start..].to_vec())
    }

    /// Adds the mines of one path that has `used` more than the fewest, once the paths are counted.
    fn pick(&self, used: usize, mines: &mut Vec<u32>) {
        let (mut to, mut left) = (self.windows.len() - 1, self.end().fewest as usize + used);
        for (place, &unknown) in self.diagram.order.iter().enumerate().rev() {
            let leads_here = |&(node, mine): &(usize, usize)| {
                let from = self.windows[node];
                let offset = left.wrapping_sub(mine).wrapping_sub(from.fewest as usize);
                self.diagram.edge(node, mine) == Some(to)
                    && offset < from.len()
                    && !self.ways[from.start + offset].is_zero()
            };
            let mut edges = self.diagram.layer(place).flat_map(|node| [(node, 0), (node, 1)]);
            let Some((node, mine)) = edges.find(leads_here) else { return };
            mines.extend((mine == 1).then_some(unknown));
            (to, left) = (node, left - mine);
        }
    }

    /// Goes back from the end, replacing the ways to reach each node by the ways to finish the
    /// field from it. Their products are the layouts that pass along each edge.
    fn count_back(&mut self, outside: &[LayoutCount], splits: &mut [Split]) {
        let end = self.end().start;
        self.ways[end..].copy_from_slice(outside);
        for (place, &unknown) in self.diagram.order.iter().enumerate().rev() {
            let split = &mut splits[unknown as usize];
            for node in self.diagram.layer(place) {
                let from = self.windows[node];
                for offset in 0..from.len() {
                    let (reaching, mut finishing) =
                        (self.ways[from.start + offset], LayoutCount::ZERO);
                    for (mines, to) in self.diagram.edges(node) {
                        let onward = self.ways[from.landing(mines, self.windows[to]) + offset];
                        split[mines] += reaching * onward;
                        finishing += onward;
                    }
                    self.ways[from.start + offset] = finishing;
                }
            }
        }
    }
}

/// The spread of some groups together, and of each half of them.
struct Tree {
    spread: Vec<LayoutCount>,
    halves: Vec<Tree>,
}

impl Tree {
    fn new(groups: &mut [Group], meter: &mut Meter) -> Result<Self, Stop> {
        let (left, right) = match groups {
            [] => return Ok(Self { spread: vec![LayoutCount::ONE], halves: Vec::new() }),
            [only] => return Ok(Self { spread: only.count_forward(meter)?, halves: Vec::new() }),
            _ => groups.split_at_mut(groups.len() / 2),
        };
        let (left, right) = (Self::new(left, meter)?, Self::new(right, meter)?);
        meter.spend_each(left.spread.len() + STORED_COST, 2 * right.spread.len() + STORED_COST)?;
        let mut spread = vec![LayoutCount::ZERO; left.spread.len() + right.spread.len() - 1];
        for (used, &ways) in left.spread.iter().enumerate() {
            for (sum, &other) in spread[used..].iter_mut().zip(&right.spread) {
                *sum += ways * other;
            }
        }
        Ok(Self { spread, halves: vec![left, right] })
    }

    /// Adds the mines of one way of this entry of the spread.
    fn pick(&self, groups: &[Group], used: usize, mines: &mut Vec<u32>) {
        let [left, right] = &self.halves[..] else {
            return groups.iter().for_each(|only| only.pick(used, mines));
        };
        let has =
            |half: &Self, used: usize| half.spread.get(used).is_some_and(|ways| !ways.is_zero());
        let share = (0..=used).find(|&share| has(left, share) && has(right, used - share));
        let (share, (left_groups, right_groups)) =
            (share.unwrap_or(0), groups.split_at(groups.len() / 2));
        left.pick(left_groups, share, mines);
        right.pick(right_groups, used - share, mines);
    }

    /// `outside` is the ways to fill the rest of the field, for each entry of the spread.
    fn hand_down(&self, groups: &mut [Group], outside: &[LayoutCount], splits: &mut [Split]) {
        let [left, right] = &self.halves[..] else {
            return groups.iter_mut().for_each(|only| only.count_back(outside, splits));
        };
        let (left_groups, right_groups) = groups.split_at_mut(groups.len() / 2);
        for (half, groups, other) in [(left, left_groups, right), (right, right_groups, left)] {
            let with_other = |outside: &[LayoutCount]| {
                let pairs = outside.iter().zip(&other.spread);
                pairs.fold(LayoutCount::ZERO, |sum, (&outside, &ways)| sum + outside * ways)
            };
            let outside: Vec<LayoutCount> =
                outside.windows(other.spread.len()).map(with_other).collect();
            half.hand_down(groups, &outside, splits);
        }
    }
}
