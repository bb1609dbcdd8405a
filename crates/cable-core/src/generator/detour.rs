//! Plans a false route: it leaves its cable, takes a side that the other cable needs, and returns.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::mem::replace;

use seeded_rng::{Mulberry32, Stream};

use super::arrival::{Arrival, Onward};
use super::draft::Draft;
use super::draws::weighted;
use crate::board::{Cable, Shape, Side, Sides};

/// The most cells that the search for one detour takes in.
const MOST_TWIGS: usize = 200;
/// The fewest tiles that a detour has, and the fewest of the true cable that it leaves out.
const FEWEST_TILES: usize = 3;
const SHORTCUT: u32 = 8;
const WITHOUT_TEE: u32 = 3;

/// Each twig has three buds at most.
const MOST_BUDS: usize = 3 * MOST_TWIGS + 4;

#[derive(Default)]
pub(super) struct Detour {
    /// The shapes to give to cells in the cable's colour.
    pub(super) shapes: Vec<(usize, Shape)>,
    /// Whether it has fewer cells than those that it leaves out.
    pub(super) is_shortcut: bool,
}

/// A step of one of the two trees that grow from either cell of the contested side.
#[derive(Clone, Copy, Default)]
struct Twig {
    /// Its tag is the index of its parent.
    arrival: Arrival,
    tree: u8,
    /// The number of twigs from the root to it, both included.
    depth: u8,
}

/// What becomes of a bud. It is looked up, since the next draw has to wait for it.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct Fate {
    /// None unless it joins its tree.
    exits: Sides,
    buds: u8,
    lands: bool,
}

impl Fate {
    /// By room and side entered, off the cable.
    const OFF_CABLE: [[Self; 4]; 4] = {
        let shapes = [Shape::Absent, Shape::Straight, Shape::Corner, Shape::Tee];
        let (mut fates, mut index) = ([[Self::DROPPED; 4]; 4], 0);
        while index < 16 {
            let exits = shapes[index / 4].exits(Side::ALL[index % 4]);
            fates[index / 4][index % 4] = Self { exits, buds: exits.len() as u8, lands: false };
            index += 1;
        }
        fates
    };
    const DROPPED: Self = Self { exits: Sides::NONE, buds: 0, lands: false };
    const LANDS: Self = Self { lands: true, ..Self::DROPPED };
}

/// Where a tree meets the true cable.
#[derive(Clone, Copy)]
struct Landing {
    arrival: Arrival,
    depth: usize,
    place: usize,
    /// Whether its tile must become a T to lead towards the entry, and towards the exit.
    needs_tee: [bool; 2],
    is_shared: bool,
}

/// Scratch space for the thousands of plans that a small level takes.
pub(super) struct Planner {
    /// The fewest tiles between the contested side and either end of a detour.
    shortest_half: usize,
    onward: Onward,
    /// By cable: the sides on the other one between two cells that can take its colour.
    contested: [Vec<(usize, Side)>; 2],
    twigs: [Twig; MOST_TWIGS],
    buds: [Arrival; MOST_BUDS],
    /// The buds that were on the cable.
    landed: [Arrival; MOST_BUDS],
    /// By cable, cell and side entered.
    fates: [Vec<[Fate; 4]>; 2],
    /// Those of a draft with nothing on it.
    blank: Vec<[Fate; 4]>,
    plans: u64,
    /// By cell: the last plan in which a bud came to it.
    met_in: Vec<u64>,
    landings: [Vec<Landing>; 2],
    weights: Vec<u32>,
    detour: Detour,
}

impl Planner {
    pub(super) fn new(draft: &Draft, shortest_half: usize) -> Self {
        let blank = |at| if draft.is_rim(at) { Shape::Absent } else { Shape::Tee };
        Self {
            shortest_half,
            onward: Onward::new(draft),
            contested: Default::default(),
            twigs: [Twig::default(); _],
            buds: [Arrival::default(); _],
            landed: [Arrival::default(); _],
            fates: Default::default(),
            blank: (0..draft.size()).map(|at| Fate::OFF_CABLE[blank(at) as usize]).collect(),
            plans: 0,
            met_in: vec![0; draft.size()],
            landings: Default::default(),
            weights: Vec::new(),
            detour: Detour::default(),
        }
    }

    /// Takes note of a draft that has only its settled cables.
    pub(super) fn restart(&mut self, draft: &Draft) {
        for (&cable, fates) in Cable::ALL.iter().zip(&mut self.fates) {
            fates.clone_from(&self.blank);
            for &at in &draft.paths[cable.other() as usize] {
                fates[at] = Fate::OFF_CABLE[room(draft, at, cable) as usize];
            }
            draft.paths[cable as usize].iter().for_each(|&at| fates[at] = [Fate::LANDS; 4]);
        }
        self.list_contested(draft);
    }

    /// Takes note that the draft has kept the last detour.
    pub(super) fn keep(&mut self, draft: &Draft) {
        for (&cable, fates) in Cable::ALL.iter().zip(&mut self.fates) {
            for &(at, _) in &self.detour.shapes {
                if !fates[at][0].lands {
                    fates[at] = Fate::OFF_CABLE[room(draft, at, cable) as usize];
                }
            }
        }
        self.list_contested(draft);
    }

    fn list_contested(&mut self, draft: &Draft) {
        for (&cable, contested) in Cable::ALL.iter().zip(&mut self.contested) {
            let is_open = |at: usize| self.fates[cable as usize][at][0].buds > 0;
            contested.clear();
            for (place, cells) in draft.paths[cable.other() as usize].windows(2).enumerate() {
                if is_open(cells[0]) & is_open(cells[1]) {
                    contested.push((cells[0], draft.true_sides(cable.other(), place)[1]));
                }
            }
        }
    }

    pub(super) fn plan(
        &mut self,
        draft: &Draft,
        cable: Cable,
        random: &mut Mulberry32,
    ) -> Option<&mut Detour> {
        let contested = *random.pick(&self.contested[cable as usize])?;
        let landed = self.grow(draft, cable, contested, random);
        self.sort_landings(draft, cable, landed);
        let Self { landings: [ones, others], weights, .. } = self;
        weights.clear();
        for one in &*ones {
            others.iter().for_each(|other| weights.push(weight(in_order(one, other))));
        }
        let drawn = weighted(random, weights)?;
        let ends = in_order(&ones[drawn / others.len()], &others[drawn % others.len()]);

        let Detour { shapes, is_shortcut } = &mut self.detour;
        shapes.clear();
        for (towards, end) in ends.into_iter().enumerate() {
            let mut child = end.arrival;
            for _ in 0..end.depth {
                let twig = self.twigs[child.tag()].arrival;
                if draft.strand(twig.at(), cable).shape == Shape::Absent {
                    let sides = Sides::pair(twig.entered(), child.entered().opposite());
                    shapes.push((twig.at(), Shape::joining(sides)));
                }
                child = twig;
            }
            if end.needs_tee[towards] {
                shapes.push((end.arrival.at(), Shape::Tee));
            }
        }
        *is_shortcut = tiles(ends) < skipped(ends);
        (!shapes.is_empty()).then_some(&mut self.detour)
    }

    /// Grows both trees, and counts the buds that land. It is a toss what becomes of a bud, so each
    /// is written to both lists, and counted where it belongs.
    fn grow(
        &mut self,
        draft: &Draft,
        cable: Cable,
        (at, side): (usize, Side),
        random: &mut Mulberry32,
    ) -> usize {
        self.plans += 1;
        let (fates, met_in) = (self.fates[cable as usize].as_flattened(), &mut self.met_in[..]);
        let (mut twigs, mut buds, mut landed, mut draws) = (0, 0, 0, random.clone());
        for (at, entered) in [(at, side), (draft.beside(at, side), side.opposite())] {
            let arrival = Arrival::new(at, entered);
            buds +=
                self.onward.list(at, fates[arrival.index()].exits, twigs, &mut self.buds[buds..]);
            self.twigs[twigs] = Twig { arrival, tree: twigs as u8, depth: 1 };
            (met_in[at], twigs) = (self.plans, twigs + 1);
        }
        while twigs < MOST_TWIGS && buds > 0 {
            let drawn = draws.below(buds as u32) as usize;
            buds -= 1;
            let (arrival, last) = (self.buds[drawn], self.buds[buds]);
            self.buds[drawn] = last;
            let (at, fate, parent) =
                (arrival.at(), fates[arrival.index()], self.twigs[arrival.tag()]);
            let is_new = replace(&mut met_in[at], self.plans) != self.plans;
            let sprouted = select_unpredictable(is_new, usize::from(fate.buds), 0);
            self.onward.list(at, fate.exits, twigs, &mut self.buds[buds..]);
            self.twigs[twigs] = Twig { arrival, depth: parent.depth + 1, ..parent };
            self.landed[landed] = arrival;
            buds += sprouted;
            twigs += usize::from(sprouted > 0);
            landed += usize::from(fate.lands);
        }
        *random = draws;
        landed
    }

    /// Lists by tree the landings that are deep enough.
    fn sort_landings(&mut self, draft: &Draft, cable: Cable, landed: usize) {
        self.landings.iter_mut().for_each(Vec::clear);
        for &arrival in &self.landed[..landed] {
            let (parent, strand) = (self.twigs[arrival.tag()], draft.strand(arrival.at(), cable));
            let (depth, place) = (parent.depth.into(), strand.place.into());
            let exits = strand.shape.exits(arrival.entered());
            let needs_tee = draft.true_sides(cable, place).map(|side| !exits.contains(side));
            let is_shared = draft.strand(arrival.at(), cable.other()).shape != Shape::Absent;
            if depth >= self.shortest_half {
                let landing = Landing { arrival, depth, place, needs_tee, is_shared };
                self.landings[usize::from(parent.tree)].push(landing);
            }
        }
    }
}

/// The shape that the cable has at the cell or could be given there. An empty cell allows any turn.
fn room(draft: &Draft, at: usize, cable: Cable) -> Shape {
    use Shape::{Absent, Corner, Straight, Tee};
    let [own, other] = [cable, cable.other()].map(|cable| draft.strand(at, cable).shape);
    select_unpredictable(own == Absent, [Tee, Straight, Corner, Absent][other as usize], own)
}

fn in_order<'a>(one: &'a Landing, other: &'a Landing) -> [&'a Landing; 2] {
    select_unpredictable(one.place < other.place, [one, other], [other, one])
}

fn tiles([first, last]: [&Landing; 2]) -> usize {
    first.depth + last.depth
}

fn skipped([first, last]: [&Landing; 2]) -> usize {
    (last.place - first.place).saturating_sub(1)
}

/// How likely the detour between two landings is: 0 if it is too slight, or cannot be made.
fn weight(ends: [&Landing; 2]) -> u32 {
    let of_end = |towards: usize| {
        let Landing { needs_tee, is_shared, .. } = *ends[towards];
        select_unpredictable(needs_tee[towards], u32::from(!is_shared), WITHOUT_TEE)
    };
    let (tiles, skipped) = (tiles(ends), skipped(ends));
    let of_length = u32::from(skipped.min(tiles) >= FEWEST_TILES)
        * select_unpredictable(tiles < skipped, SHORTCUT, 1);
    of_end(0) * of_end(1) * of_length * tiles as u32
}
