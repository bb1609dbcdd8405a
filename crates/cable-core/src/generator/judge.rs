//! What a level from 5×5 up must have, and which of two levels is the better puzzle.

use alloc::vec;

use super::draft::{Draft, PIECES};
use super::style::Style;
use crate::board::{Cable, Shape, Side};

/// How many tiles of a false trail count: about as far as a player sees at a glance.
const GLANCE: u32 = 5;

/// Whether the cables cross, and each winds: it has at least half the detour that it aimed for.
pub(super) fn cables_will_do(draft: &Draft, style: &Style) -> bool {
    let shortest = (draft.rows + style.cable_length(draft.rows, draft.cols)).div_ceil(2);
    let crosses =
        |&at: &usize| Shape::joining(draft.strand(at, Cable::Blue).planted) == Shape::Straight;
    draft.paths.iter().all(|path| path.len() as u32 >= shortest)
        && draft.paths[Cable::Red as usize].iter().any(crosses)
}

/// Whether each cable turns in at least half of its cells. A straight offers no wrong turn, so
/// straight cables take detours most easily, and would be picked for it.
pub(super) fn cables_bend(draft: &Draft) -> bool {
    Cable::ALL.iter().all(|&cable| {
        let path = &draft.paths[cable as usize];
        let turns =
            |&&at: &&usize| Shape::joining(draft.strand(at, cable).planted) == Shape::Corner;
        2 * path.iter().filter(turns).count() >= path.len()
    })
}

/// Whether all eight pieces are used, and the colours mislead if the style asks for it.
pub(super) fn tiles_will_do(draft: &Draft, style: &Style) -> bool {
    let used = draft.cells().filter_map(|at| draft.piece(at));
    let kinds = used.fold(0u32, |set, piece| set | 1 << piece as u8).count_ones();
    kinds as usize == PIECES.len()
        && (!style.misleads || Cable::ALL.iter().all(|&cable| seems_shorter(draft, cable)))
}

/// Whether tiles of the cable's colour, whatever their shapes, link its ends in fewer cells than it has.
fn seems_shorter(draft: &Draft, cable: Cable) -> bool {
    let path = &draft.paths[cable as usize];
    let mut cells_to = vec![0; draft.size()];
    cells_to[path[0]] = 1;
    let (mut queue, mut next) = (vec![path[0]], 0);
    while let Some(&at) = queue.get(next) {
        next += 1;
        for neighbour in Side::ALL.iter().map(|&side| draft.beside(at, side)) {
            if cells_to[neighbour] == 0 && draft.strand(neighbour, cable).shape != Shape::Absent {
                cells_to[neighbour] = cells_to[at] + 1;
                queue.push(neighbour);
            }
        }
    }
    cells_to[path[path.len() - 1]] < path.len()
}

/// How far the wrong turns lead, for a player who starts from the end of each cable that gives less
/// trouble. Each wrong turn counts the square of its length, so one long trail beats many stubs.
pub(super) fn temptation(draft: &Draft) -> u32 {
    let of_cable = |&cable: &Cable| {
        let path = &draft.paths[cable as usize];
        let upwards = wrong_turns(draft, cable, Side::Bottom, path.iter());
        upwards.min(wrong_turns(draft, cable, Side::Top, path.iter().rev()))
    };
    Cable::ALL.iter().map(of_cable).map(|sum| sum.saturating_add(1)).fold(1, u32::saturating_mul)
}

fn wrong_turns<'a>(
    draft: &Draft,
    cable: Cable,
    mut entered: Side,
    path: impl Iterator<Item = &'a usize>,
) -> u32 {
    let mut sum = 0;
    for &at in path {
        let strand = draft.strand(at, cable);
        for out in strand.shape.exits(entered).minus(strand.planted).iter() {
            sum += trail_length(draft, cable, at, out, GLANCE).pow(2);
        }
        entered = strand.planted.without(entered).iter().next().map_or(entered, Side::opposite);
    }
    sum
}

/// The most tiles, up to `most`, that a trail leaving by `out` passes before it must touch the cable.
fn trail_length(draft: &Draft, cable: Cable, from: usize, out: Side, most: u32) -> u32 {
    let at = draft.beside(from, out);
    let strand = draft.strand(at, cable);
    if most == 0 || strand.shape == Shape::Absent || !strand.planted.is_empty() {
        return 0;
    }
    let onwards = strand.shape.exits(out.opposite()).iter();
    1 + onwards.map(|out| trail_length(draft, cable, at, out, most - 1)).max().unwrap_or(0)
}
