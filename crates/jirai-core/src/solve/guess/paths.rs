//! One group's assignments as paths that know their mines, counted in floats for speed.
//!
//! A *state* is a node of the group's diagram with the mines used to reach it. Each count is also
//! kept apart by how many *watched* cells hold a mine: the neighbours of a cell about to be opened.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::per_clue::PerClue;
use crate::solve::diagram::Diagram;
use crate::solve::{Meter, Stop};

/// The budget that a state takes: it may be stored for nine counts of watched mines.
const STATE_COST: usize = 64;

/// What a question says of one cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Free,
    Watched,
    Safe,
    Mine,
}

impl Role {
    /// The mines that the cell may hold.
    #[inline]
    fn mines(self) -> Range<usize> {
        usize::from(self == Self::Mine)..2 - usize::from(self == Self::Safe)
    }
}

pub(super) struct Paths {
    /// The group's cells, as indexes of unknowns.
    pub(super) order: Vec<u32>,
    /// From state to state: for each cell, the edges on which it is safe, then a mine.
    edges: Vec<[u32; 2]>,
    edge_starts: Vec<usize>,
    states: usize,
    /// The mines of the first end state, and how many end states follow on from there.
    pub(super) fewest: u32,
    pub(super) ends: usize,
    /// 1 over the number of assignments, so that the counts are shares.
    pub(super) unit: f64,
    /// How many counts of watched mines there are: 1 more than the watched cells.
    pub(super) planes: usize,
    /// By plane and state: the share of paths that reach it.
    reaching: Vec<f64>,
}

impl Paths {
    pub(super) fn new(diagram: &Diagram, meter: &mut Meter) -> Result<Self, Stop> {
        let windows = diagram.windows();
        let end = windows[windows.len() - 1];
        let states = end.start.saturating_add(end.len());
        meter.spend_each(states, STATE_COST)?;
        u32::try_from(states).map_err(|_| Stop::OutOfBudget)?;
        let mut edges = Vec::with_capacity(2 * states);
        let mut edge_starts = Vec::with_capacity(2 * diagram.order.len() + 1);
        for place in 0..diagram.order.len() {
            for mine in 0..2 {
                edge_starts.push(edges.len());
                for node in diagram.layer(place) {
                    let Some(to) = diagram.edge(node, mine) else { continue };
                    let (from, landing) = (windows[node], windows[node].landing(mine, windows[to]));
                    let edge = |offset| [(from.start + offset) as u32, (landing + offset) as u32];
                    edges.extend((0..from.len()).map(edge));
                }
            }
        }
        edge_starts.push(edges.len());
        let mut paths = Self {
            order: diagram.order.clone(),
            edges,
            edge_starts,
            states,
            fewest: end.fewest,
            ends: end.len(),
            unit: 1.0,
            planes: 1,
            reaching: Vec::new(),
        };
        paths.count_forward(|_| Role::Free);
        paths.unit /= paths.spread(0).iter().sum::<f64>();
        paths.reaching.iter_mut().for_each(|count| *count *= paths.unit);
        Ok(paths)
    }

    /// The work of one count.
    pub(super) fn cost(&self) -> usize {
        self.edges.len() * self.planes
    }

    #[inline]
    fn edges(&self, place: usize, mine: usize) -> &[[u32; 2]] {
        &self.edges[self.edge_starts[2 * place + mine]..self.edge_starts[2 * place + mine + 1]]
    }

    /// The share of assignments with this many watched mines, by their mines from the fewest.
    #[inline]
    pub(super) fn spread(&self, plane: usize) -> &[f64] {
        &self.reaching[(plane + 1) * self.states - self.ends..][..self.ends]
    }

    pub(super) fn count_forward(&mut self, role: impl Fn(u32) -> Role) {
        let (mut reaching, states) = (core::mem::take(&mut self.reaching), self.states);
        reaching.clear();
        reaching.resize(states, 0.0);
        reaching[0] = self.unit;
        let mut planes = 1;
        for (place, &unknown) in self.order.iter().enumerate() {
            let role = role(unknown);
            let watched = usize::from(role == Role::Watched);
            reaching.resize((planes + watched) * states, 0.0);
            for mine in role.mines() {
                let (edges, rise) = (self.edges(place, mine), mine * watched * states);
                for base in (0..planes).map(|plane| plane * states) {
                    for &[from, to] in edges {
                        reaching[base + rise + to as usize] += reaching[base + from as usize];
                    }
                }
            }
            planes += watched;
        }
        (self.reaching, self.planes) = (reaching, planes);
    }

    /// Sets each cell's chance of a mine. `outside` weighs the rest of the field for each plane's
    /// spread, and `role` is as it was for the last forward count.
    pub(super) fn count_back(
        &self,
        role: impl Fn(u32) -> Role,
        outside: &[PerClue],
        finishing: &mut Vec<PerClue>,
        chances: &mut [PerClue],
    ) {
        let (mut planes, states) = (self.planes, self.states);
        finishing.clear();
        finishing.resize(planes * states, PerClue::ZERO);
        for (plane, weights) in finishing.chunks_mut(states).zip(outside.chunks(self.ends)) {
            plane[states - self.ends..].copy_from_slice(weights);
        }
        for (place, &unknown) in self.order.iter().enumerate().rev() {
            let role = role(unknown);
            let watched = usize::from(role == Role::Watched);
            planes -= watched;
            let mut split = [PerClue::ZERO; 2];
            for mine in role.mines() {
                let (edges, rise) = (self.edges(place, mine), mine * watched * states);
                let mut sum = PerClue::ZERO;
                for base in (0..planes).map(|plane| plane * states) {
                    for &[from, to] in edges {
                        let onward = finishing[base + rise + to as usize];
                        finishing[base + from as usize] += onward;
                        sum += onward * self.reaching[base + from as usize];
                    }
                }
                split[mine] = sum;
            }
            chances[unknown as usize] = split[1].share(split[0]);
        }
    }

    /// The assignments whose mines, counted from the fewest, are `wanted`: each as the unknowns
    /// that hold them.
    pub(super) fn assignments(&self, wanted: impl Fn(usize) -> bool) -> Vec<Vec<u32>> {
        let mut onward = vec![[None; 2]; self.states];
        let first_end = self.states - self.ends;
        for place in (0..self.order.len()).rev() {
            for mine in 0..2 {
                for &[from, to] in self.edges(place, mine) {
                    let end = (to as usize).checked_sub(first_end);
                    if end.map_or_else(|| onward[to as usize] != [None; 2], &wanted) {
                        onward[from as usize][mine] = Some(to);
                    }
                }
            }
        }
        let (mut found, mut forks) = (Vec::new(), vec![(0, 0, Vec::new())]);
        while let Some((start, mut state, mut mines)) = forks.pop() {
            for (place, &unknown) in self.order.iter().enumerate().skip(start) {
                let [safe, mine] = onward[state as usize];
                if let (Some(safe), Some(_)) = (safe, mine) {
                    forks.push((place + 1, safe, mines.clone()));
                }
                mines.extend(mine.map(|_| unknown));
                state = mine.or(safe).unwrap_or(state);
            }
            found.push(mines);
        }
        found
    }
}
