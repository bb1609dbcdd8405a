//! Quick answers to "what if?" about one position: the chance that some cells are so, what a cell
//! may show, and every cell's odds after that.
//!
//! A question counts again only the groups that it touches, and for all clues at once. The numbers
//! are floats, so they rank guesses and prove nothing.

use alloc::vec;
use alloc::vec::Vec;
use core::{array, mem};

use super::interior::{Interior, Named};
use super::knowledge::Frontier;
use super::paths::{Paths, Role};
use super::per_clue::{CLUES, CLUES_AT_ONCE, PerClue};
use crate::Cell;
use crate::solve::{Meter, Stop, System};

/// The layouts of some groups together: where they are stored, by watched mines and then by mines.
#[derive(Clone, Copy)]
struct Table {
    start: usize,
    planes: usize,
    len: usize,
}

/// The chance of a mine in each cell.
#[derive(Clone)]
pub(super) struct Chances {
    /// By unknown.
    pub(super) frontier: Vec<PerClue>,
    /// In the interior: a cell that is watched, and any other.
    pub(super) near: PerClue,
    pub(super) far: PerClue,
}

impl Chances {
    /// That of a doubtful cell that is not named, in the first slot.
    #[inline]
    pub(super) fn of(&self, cell: Cell, system: &System) -> f64 {
        system.index_of(cell).map_or(self.far, |unknown| self.frontier[unknown as usize]).0[0]
    }
}

pub(super) struct Census<'a> {
    pub(super) system: &'a System,
    pub(super) groups: Vec<Paths>,
    pub(super) interior: Interior,
    /// How many layouts fit, and their weight.
    pub(super) layouts: f64,
    weight: f64,
    /// The position's own chances, the same in every slot.
    now: Chances,
    /// The chances that `follow` found.
    pub(super) after: Chances,
    /// By unknown.
    group_of: Vec<u32>,
    roles: Vec<Role>,
    /// By group: whether the last question names a cell of it.
    touched: Vec<bool>,
    /// The groups that it can change, and the layouts of those before each, then of them all.
    chain: Vec<usize>,
    tables: Vec<Table>,
    shares: Vec<f64>,
    /// The interior cells that it names.
    named: Named,
    /// By frontier mines and then by watched interior mines: the weight of the interior.
    tails: Vec<[f64; CLUES]>,
    scratch: [Vec<PerClue>; 4],
}

impl<'a> Census<'a> {
    /// Stops, as if out of budget, where the numbers are too large for a float.
    pub(super) fn new(frontier: &'a Frontier, meter: &mut Meter) -> Result<Self, Stop> {
        let Frontier { system, diagrams } = frontier;
        let groups = diagrams.iter().map(|diagram| Paths::new(diagram, meter));
        let groups = groups.collect::<Result<Vec<_>, _>>()?;
        let mut group_of = vec![0; system.unknowns.len()];
        for (group, index) in groups.iter().zip(0..) {
            group.order.iter().for_each(|&unknown| group_of[unknown as usize] = index);
        }
        let fewest: i64 = groups.iter().map(|group| i64::from(group.fewest)).sum();
        let counts = 1 + groups.iter().map(|group| group.ends - 1).sum::<usize>();
        let spare = system.total.ok_or(Stop::WrongTotal)? - fewest;
        let frontier = vec![PerClue::ZERO; group_of.len()];
        let chances = Chances { frontier, near: PerClue::ZERO, far: PerClue::ZERO };
        let mut census = Self {
            system,
            interior: Interior::new(system.interior, spare, counts),
            layouts: 0.0,
            weight: 1.0,
            now: chances.clone(),
            after: chances,
            roles: vec![Role::Free; group_of.len()],
            group_of,
            touched: vec![true; groups.len()],
            groups,
            chain: Vec::new(),
            tables: Vec::new(),
            shares: Vec::new(),
            named: Named::default(),
            tails: Vec::new(),
            scratch: Default::default(),
        };
        census.weight = census.combine(meter)?[0];
        if !census.weight.is_normal() {
            return Err(Stop::OutOfBudget);
        }
        census.follow([0; CLUES_AT_ONCE], meter)?;
        census.now = census.after.clone();
        census.touched.fill(false);
        let layouts = census.weight * census.interior.layouts_of_unit();
        census.layouts = census.groups.iter().fold(layouts, |layouts, group| layouts / group.unit);
        Ok(census)
    }

    /// The chance of a mine in a doubtful cell.
    #[inline]
    pub(super) fn risk(&self, cell: Cell) -> f64 {
        self.now.of(cell, self.system)
    }

    /// For each number of mines among the `watched` cells: the chance of it, together with the
    /// `given` cells being mines or not as they say. All are doubtful, and none is named twice.
    pub(super) fn ask(
        &mut self,
        given: &[(Cell, bool)],
        watched: &[u32],
        meter: &mut Meter,
    ) -> Result<[f64; CLUES], Stop> {
        self.roles.fill(Role::Free);
        self.named = Named::default();
        let given =
            given.iter().map(|&(cell, mine)| (cell, [Role::Safe, Role::Mine][usize::from(mine)]));
        for (cell, role) in
            given.chain(watched.iter().map(|&cell| (Cell::new(cell), Role::Watched)))
        {
            match self.system.index_of(cell) {
                Some(unknown) => self.roles[unknown as usize] = role,
                None => self.named.add(role),
            }
        }
        let role = |unknown: u32| self.roles[unknown as usize];
        for (group, touched) in self.groups.iter_mut().zip(&mut self.touched) {
            let is_touched = group.order.iter().any(|&unknown| role(unknown) != Role::Free);
            if mem::replace(touched, is_touched) || is_touched {
                meter.spend(group.cost())?;
                group.count_forward(role);
            }
        }
        Ok(self.combine(meter)?.map(|weight| weight / self.weight))
    }

    /// Ties the groups and the interior together by the total.
    fn combine(&mut self, meter: &mut Meter) -> Result<[f64; CLUES], Stop> {
        let Self { groups, touched, chain, tables, shares, .. } = self;
        chain.clear();
        // Touched groups go last, as each table after one has more planes.
        chain.extend((0..groups.len()).filter(|&group| !touched[group] && groups[group].ends > 1));
        chain.extend((0..groups.len()).filter(|&group| touched[group]));
        let mut before = Table { start: 0, planes: 1, len: 1 };
        tables.clear();
        shares.clear();
        shares.push(1.0);
        for group in chain.iter().map(|&group| &groups[group]) {
            let (planes, len) = (before.planes + group.planes - 1, before.len + group.ends - 1);
            meter.spend_each(planes * len, 2 * CLUES_AT_ONCE * group.ends)?;
            let next = Table { start: shares.len(), planes, len };
            shares.resize(next.start + planes * len, 0.0);
            let (known, sums) = shares.split_at_mut(next.start);
            for (plane, row) in known[before.start..].chunks(before.len).enumerate() {
                for own_plane in 0..group.planes {
                    let sums = &mut sums[(plane + own_plane) * len..];
                    for (mines, &own) in group.spread(own_plane).iter().enumerate() {
                        sums[mines..].iter_mut().zip(row).for_each(|(sum, &by)| *sum += own * by);
                    }
                }
            }
            tables.push(mem::replace(&mut before, next));
        }
        tables.push(before);

        self.tails.clear();
        self.tails.extend((0..before.len).map(|mines| self.interior.tail(mines, self.named)));
        let mut weights = [0.0; CLUES];
        for (plane, row) in shares[before.start..].chunks(before.len).enumerate() {
            for (&share, tail) in row.iter().zip(&self.tails) {
                weights[plane..].iter_mut().zip(tail).for_each(|(sum, &by)| *sum += share * by);
            }
        }
        Ok(weights)
    }

    /// Finds the chances `after` the last question, with each slot's number of watched mines.
    pub(super) fn follow(
        &mut self,
        clues: [usize; CLUES_AT_ONCE],
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let Self { after, scratch: [rest, earlier, outside, finishing], .. } = self;
        after.frontier.copy_from_slice(&self.now.frontier);
        let mut table = self.tables[self.chain.len()];
        let [mut near, mut far] = [[PerClue::ZERO; 2]; 2];
        rest.clear();
        for (plane, row) in self.shares[table.start..].chunks(table.len).enumerate() {
            let inside = clues.map(|clue| clue.saturating_sub(plane));
            for (mines, (&share, tail)) in row.iter().zip(&self.tails).enumerate() {
                let weight =
                    |slot: usize| if clues[slot] < plane { 0.0 } else { tail[inside[slot]] };
                rest.push(PerClue(array::from_fn(weight)));
                for slot in 0..CLUES_AT_ONCE {
                    let (weight, inside) = (share * weight(slot), inside[slot]);
                    let [own, others] = self.interior.split(mines, self.named, inside);
                    for mine in 0..2 {
                        near[mine].0[slot] += weight * own[mine];
                        far[mine].0[slot] += weight * others[mine];
                    }
                }
            }
        }
        (after.near, after.far) = (near[1].share(near[0]), far[1].share(far[0]));

        for (&group, &before) in self.chain.iter().zip(&self.tables).rev() {
            let group = &self.groups[group];
            meter.spend_each(group.cost(), CLUES_AT_ONCE)?;
            earlier.clear();
            earlier.resize(before.planes * before.len, PerClue::ZERO);
            outside.clear();
            for own_plane in 0..group.planes {
                for (mines, &own) in group.spread(own_plane).iter().enumerate() {
                    let mut sum = PerClue::ZERO;
                    for (plane, sums) in earlier.chunks_mut(before.len).enumerate() {
                        let shares = &self.shares[before.start + plane * before.len..];
                        let rest = &rest[(plane + own_plane) * table.len + mines..];
                        for ((earlier, &share), &rest) in sums.iter_mut().zip(shares).zip(rest) {
                            sum += rest * share;
                            *earlier += rest * own;
                        }
                    }
                    outside.push(sum);
                }
            }
            let role = |unknown: u32| self.roles[unknown as usize];
            group.count_back(role, outside, finishing, &mut after.frontier);
            mem::swap(rest, earlier);
            table = before;
        }
        Ok(())
    }

    /// The index of the group that holds a cell, unless it is in the interior.
    pub(super) fn group_of(&self, cell: Cell) -> Option<usize> {
        self.system.index_of(cell).map(|unknown| self.group_of[unknown as usize] as usize)
    }
}
