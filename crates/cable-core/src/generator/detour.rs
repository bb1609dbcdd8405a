//! Plans a false route: it leaves its cable, takes a side that the other cable needs, and returns.

use alloc::vec;
use alloc::vec::Vec;

use seeded_rng::{Mulberry32, Stream};

use super::draft::Draft;
use super::draws::{take, weighted};
use crate::board::{Cable, Shape, Side, Sides};

/// The most cells that the search for one detour takes in.
const MOST_TWIGS: usize = 200;
/// The fewest tiles that a detour has, and the fewest of the true cable that it leaves out.
const FEWEST_TILES: usize = 3;
const SHORTCUT: u32 = 8;
const WITHOUT_TEE: u32 = 3;

pub(super) struct Detour {
    /// The shapes to give to cells in the cable's colour.
    pub(super) shapes: Vec<(usize, Shape)>,
    /// Whether it has fewer cells than those that it leaves out.
    pub(super) is_shortcut: bool,
}

/// A step of one of the two trees that grow from either cell of the contested side.
#[derive(Clone, Copy)]
struct Twig {
    at: usize,
    entered: Side,
    tree: usize,
    parent: Option<usize>,
    /// The number of twigs before it.
    depth: usize,
}

/// Where a tree meets the true cable.
struct Landing {
    twig: Twig,
    place: usize,
    /// Whether its tile must become a T to lead towards the entry, and towards the exit.
    needs_tee: [bool; 2],
}

/// A detour with at least `shortest_half` tiles between the contested side and either of its ends.
pub(super) fn plan(
    draft: &Draft,
    cable: Cable,
    shortest_half: usize,
    random: &mut Mulberry32,
) -> Option<Detour> {
    let (twigs, landings) = grow(draft, cable, contested_side(draft, cable, random)?, random);
    let pairs = landings[0].iter().flat_map(|one| {
        landings[1]
            .iter()
            .map(move |other| if one.place < other.place { [one, other] } else { [other, one] })
    });
    let weights: Vec<_> =
        pairs.clone().map(|ends| weight(draft, cable, shortest_half, ends)).collect();
    let ends = pairs.clone().nth(weighted(random, &weights)?)?;

    let mut shapes = Vec::new();
    for (towards, end) in ends.into_iter().enumerate() {
        let mut child = end.twig;
        while let Some(twig) = child.parent.map(|parent| twigs[parent]) {
            if draft.strand(twig.at, cable).shape == Shape::Absent {
                let sides = Sides::pair(twig.entered, child.entered.opposite());
                shapes.push((twig.at, Shape::joining(sides)));
            }
            child = twig;
        }
        if end.needs_tee[towards] {
            shapes.push((end.twig.at, Shape::Tee));
        }
    }
    (!shapes.is_empty()).then(|| Detour { shapes, is_shortcut: tiles(ends) < skipped(ends) })
}

/// A side on the other cable, between two cells off this one that can take its colour.
fn contested_side(draft: &Draft, cable: Cable, random: &mut Mulberry32) -> Option<(usize, Side)> {
    let is_open =
        |&at: &usize| draft.place(at, cable).is_none() && room(draft, at, cable) != Shape::Absent;
    let steps = draft.paths[cable.other() as usize].windows(2).enumerate();
    let sides: Vec<_> = steps
        .filter(|(_, cells)| cells.iter().all(is_open))
        .map(|(place, cells)| (cells[0], draft.true_sides(cable.other(), place)[1]))
        .collect();
    random.pick(&sides).copied()
}

/// The shape that the cable has at the cell or could be given there. An empty cell allows any turn.
fn room(draft: &Draft, at: usize, cable: Cable) -> Shape {
    match [cable, cable.other()].map(|cable| draft.strand(at, cable).shape) {
        _ if draft.is_rim(at) => Shape::Absent,
        [Shape::Absent, Shape::Absent] => Shape::Tee,
        [Shape::Absent, Shape::Tee] => Shape::Absent,
        [Shape::Absent, shape] | [shape, _] => shape,
    }
}

fn grow(
    draft: &Draft,
    cable: Cable,
    (at, side): (usize, Side),
    random: &mut Mulberry32,
) -> (Vec<Twig>, [Vec<Landing>; 2]) {
    let root = |tree, at, entered| Twig { at, entered, tree, parent: None, depth: 0 };
    let roots = [root(0, at, side), root(1, draft.beside(at, side), side.opposite())];
    let (mut twigs, mut buds, mut landings) = (Vec::new(), Vec::new(), [Vec::new(), Vec::new()]);
    let mut is_taken = vec![false; draft.size()];
    let mut roots = roots.into_iter();
    while twigs.len() < MOST_TWIGS
        && let Some(twig) = roots.next().or_else(|| take(random, &mut buds))
    {
        let exits = room(draft, twig.at, cable).exits(twig.entered);
        if let Some(place) = draft.place(twig.at, cable) {
            let needs_tee = draft.true_sides(cable, place).map(|side| !exits.contains(side));
            landings[twig.tree].push(Landing { twig, place, needs_tee });
        } else if !exits.is_empty() && !core::mem::replace(&mut is_taken[twig.at], true) {
            buds.extend(exits.iter().map(|out| Twig {
                at: draft.beside(twig.at, out),
                entered: out.opposite(),
                parent: Some(twigs.len()),
                depth: twig.depth + 1,
                ..twig
            }));
            twigs.push(twig);
        }
    }
    (twigs, landings)
}

fn tiles([first, last]: [&Landing; 2]) -> usize {
    first.twig.depth + last.twig.depth
}

fn skipped([first, last]: [&Landing; 2]) -> usize {
    (last.place - first.place).saturating_sub(1)
}

/// How likely the detour between two landings is: 0 if it is too slight, or cannot be made.
fn weight(draft: &Draft, cable: Cable, shortest_half: usize, ends: [&Landing; 2]) -> u32 {
    let of_end = |towards: usize| match ends[towards] {
        end if end.twig.depth < shortest_half => 0,
        end if !end.needs_tee[towards] => WITHOUT_TEE,
        end => u32::from(draft.strand(end.twig.at, cable.other()).shape == Shape::Absent),
    };
    let of_length = match skipped(ends) {
        skipped if skipped.min(tiles(ends)) < FEWEST_TILES => 0,
        skipped if tiles(ends) < skipped => SHORTCUT,
        _ => 1,
    };
    of_end(0) * of_end(1) * of_length * tiles(ends) as u32
}
