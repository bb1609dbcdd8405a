//! All the assignments of a group as paths through a layered graph, built along the frontier.
//!
//! Layer `i` has a node for each thing that the first `i` cells can leave the half-done clues
//! needing. Assignments that leave the same needs share a node, so they are never listed.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use super::{Meter, Proof, Stop, System};

const NOWHERE: u32 = u32::MAX;
/// The budget that a node takes, besides its needs.
const NODE_COST: usize = 16;
const SLOTS_A_WORD: usize = 16;

pub(crate) struct Diagram {
    /// The group's cells, as indexes of unknowns.
    pub(super) order: Vec<u32>,
    /// Where each layer starts in `nodes`. The last layer is the one node where all paths end.
    starts: Vec<u32>,
    /// Where a safe cell leads, and where a mine does.
    nodes: Vec<[u32; 2]>,
}

impl Diagram {
    pub(super) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The nodes at which the cell at this place in the order is decided.
    pub(super) fn layer(&self, place: usize) -> Range<usize> {
        self.starts[place] as usize..self.starts[place + 1] as usize
    }

    /// The node's edges that lie on a whole path: the mines that each adds, and where it leads.
    #[inline]
    pub(super) fn edges(&self, node: usize) -> impl Iterator<Item = (usize, usize)> {
        let edges = self.nodes[node].into_iter().enumerate();
        edges.filter(|&(_, to)| to != NOWHERE).map(|(mines, to)| (mines, to as usize))
    }

    /// Where a safe cell (0) or a mine (1) leads from a node.
    #[inline]
    pub(super) fn edge(&self, node: usize, mine: usize) -> Option<usize> {
        Some(self.nodes[node][mine]).filter(|&to| to != NOWHERE).map(|to| to as usize)
    }

    /// Cuts the edges from which the end cannot be reached.
    fn prune(&mut self) {
        let end = self.nodes.len() - 1;
        for node in (0..end).rev() {
            self.nodes[node] = self.nodes[node].map(|to| {
                let goes_on = |to: usize| to == end || self.nodes[to] != [NOWHERE; 2];
                if to != NOWHERE && goes_on(to as usize) { to } else { NOWHERE }
            });
        }
    }

    /// Whether the cell at this place is a mine, if all assignments agree.
    fn value(&self, place: usize) -> Option<bool> {
        let can_be = |mine: usize| self.layer(place).any(|node| self.nodes[node][mine] != NOWHERE);
        let (safe, mine) = (can_be(0), can_be(1));
        (safe != mine).then_some(mine)
    }
}

impl System {
    /// A diagram for each group. Every clue must need between none and all of its cells.
    pub(crate) fn diagrams(&self, meter: &mut Meter) -> Result<Vec<Diagram>, Stop> {
        let mut builder = Builder::new(self);
        self.groups(meter)?.into_iter().map(|order| builder.build(order, meter)).collect()
    }

    /// The enumeration rule.
    pub(crate) fn enumerate(&self, diagrams: &[Diagram]) -> Proof {
        let mut proof = Proof::default();
        for diagram in diagrams {
            for (place, &unknown) in diagram.order.iter().enumerate() {
                let cell = self.unknowns[unknown as usize].cell;
                proof.cells.extend(diagram.value(place).map(|mine| (cell, mine)));
            }
        }
        proof
    }
}

/// What deciding a cell does to one of its clues.
struct Touch {
    /// Where the clue's need is kept: four bits of a node's needs.
    slot: usize,
    /// The clue's whole need at its first cell, and 0 after.
    opening_need: u64,
    cells_after: u64,
}

pub(super) struct Builder<'a> {
    system: &'a System,
    /// By clue: its slot, and how many of its cells are decided.
    progress: Vec<(usize, usize)>,
    touches: Vec<Touch>,
    /// The needs of the nodes of this layer and the next, `width` words a node.
    needs: Vec<u64>,
    next_needs: Vec<u64>,
    width: usize,
    /// The next layer's nodes, by the hash of their needs.
    table: Vec<u32>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(system: &'a System) -> Self {
        Self {
            system,
            progress: vec![(0, 0); system.clues.len()],
            touches: Vec::new(),
            needs: Vec::new(),
            next_needs: Vec::new(),
            width: 0,
            table: Vec::new(),
        }
    }

    pub(super) fn build(&mut self, order: Vec<u32>, meter: &mut Meter) -> Result<Diagram, Stop> {
        self.plan(&order);
        self.needs.clear();
        self.needs.resize(self.width, 0);
        let mut starts = Vec::with_capacity(order.len() + 1);
        let mut nodes = Vec::with_capacity(4 * order.len());
        let mut touched = 0;
        for &unknown in &order {
            let unknown = &self.system.unknowns[unknown as usize];
            meter.spend_each(self.needs.len(), NODE_COST)?;
            if nodes.len() + 3 * self.needs.len() >= NOWHERE as usize {
                return Err(Stop::OutOfBudget);
            }
            starts.push(nodes.len() as u32);
            self.advance(touched..touched + unknown.clues.len(), &mut nodes);
            touched += unknown.clues.len();
            if self.needs.is_empty() {
                return Err(Stop::Clash(unknown.cell));
            }
        }
        starts.push(nodes.len() as u32);
        nodes.push([NOWHERE; 2]);
        let mut diagram = Diagram { order, starts, nodes };
        diagram.prune();
        Ok(diagram)
    }

    /// Gives each clue a slot for as long as it is half done.
    fn plan(&mut self, order: &[u32]) {
        self.touches.clear();
        let (mut free, mut slots) = (Vec::new(), 0);
        for &unknown in order {
            let first_touch = self.touches.len();
            for &index in self.system.unknowns[unknown as usize].clues.iter() {
                let clue = &self.system.clues[index as usize];
                let (slot, decided) = &mut self.progress[index as usize];
                let mut opening_need = 0;
                if *decided == 0 {
                    *slot = free.pop().unwrap_or(slots);
                    slots = slots.max(*slot + 1);
                    opening_need = clue.need as u64;
                }
                *decided += 1;
                let cells_after = (clue.unknowns.len() - *decided) as u64;
                self.touches.push(Touch { slot: *slot, opening_need, cells_after });
            }
            let done = self.touches[first_touch..].iter().filter(|touch| touch.cells_after == 0);
            free.extend(done.map(|touch| touch.slot));
        }
        self.width = slots.div_ceil(SLOTS_A_WORD);
    }

    /// Decides one more cell: adds this layer's nodes, and makes the next layer the current one.
    fn advance(&mut self, touches: Range<usize>, nodes: &mut Vec<[u32; 2]>) {
        let Self { needs, next_needs, table, width, .. } = self;
        let count = needs.len() / *width;
        let next_start = (nodes.len() + count) as u32;
        next_needs.clear();
        table.clear();
        table.resize((4 * count).next_power_of_two(), NOWHERE);
        let mut next_count = 0;
        for before in needs.chunks_exact(*width) {
            let mut edges = [NOWHERE; 2];
            for (mine, edge) in edges.iter_mut().enumerate() {
                let start = next_needs.len();
                next_needs.extend(before.iter().copied());
                if decide(&mut next_needs[start..], &self.touches[touches.clone()], mine as u64) {
                    let node = find_or_add(table, next_needs, *width, next_count);
                    next_count += u32::from(node == next_count);
                    *edge = next_start + node;
                }
                next_needs.truncate(next_count as usize * *width);
            }
            nodes.push(edges);
        }
        mem::swap(needs, next_needs);
    }
}

/// Takes a cell's mine, 0 or 1, off its clues, and tells whether they can all still be met.
#[inline]
fn decide(needs: &mut [u64], touches: &[Touch], mine: u64) -> bool {
    touches.iter().all(|touch| {
        let word = &mut needs[touch.slot / SLOTS_A_WORD];
        let shift = touch.slot % SLOTS_A_WORD * 4;
        let change = touch.opening_need.wrapping_sub(mine);
        let need = (*word >> shift & 0xF).wrapping_add(change);
        *word = word.wrapping_add(change << shift);
        need <= touch.cells_after
    })
}

/// The first node with the same needs as `newest`, which may be itself.
#[inline]
fn find_or_add(table: &mut [u32], needs: &[u64], width: usize, newest: u32) -> u32 {
    let needs_of = |node: u32| &needs[node as usize * width..][..width];
    let mix =
        |hash: u64, word: &u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let hash = needs_of(newest).iter().fold(0, mix);
    let mut place = (hash >> (64 - table.len().trailing_zeros())) as usize;
    loop {
        match table[place] {
            NOWHERE => {
                table[place] = newest;
                return newest;
            }
            node if needs_of(node).iter().eq(needs_of(newest)) => return node,
            _ => place = (place + 1) & (table.len() - 1),
        }
    }
}
