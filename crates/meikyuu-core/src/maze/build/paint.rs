//! A maze whose solution fills a picture, after Okamoto and Uehara (2009): each place of the mask is
//! a block of four cells, and the way walks round a spanning tree of the picture's blocks.
//!
//! The background is the walk round the rest of one tree of all blocks, cut once in each branch. It
//! has the texture of the picture, and so does not give it away.

use alloc::vec;
use alloc::vec::Vec;

use seeded_rng::{Mulberry32, Stream};

use super::draft::Draft;
use crate::maze::draws::shuffle;
use crate::maze::grid::links::Link;
use crate::plane::Ends;
use crate::{Algorithm, BuildError, Cell, Door, Grid, Limits, Mask, Passages};

pub(super) fn carve(
    grid: &Grid,
    mask: &Mask,
    algorithm: Algorithm,
    stream: &mut Mulberry32,
    limits: Limits,
) -> Result<(Draft, Ends), BuildError> {
    let (width, blocks) = (mask.width() as usize, Grid::squares(mask.width(), mask.height()));
    let mut painted = vec![false; blocks.cell_count() as usize];
    mask.places().for_each(|place| painted[place as usize] = true);
    let gate = stalk(mask, &blocks, &mut painted, stream);
    let (_, steps) = blocks.carve_in_steps(algorithm, stream, limits)?;
    let tree = span(&blocks, &painted, &steps, stream)?;
    // A block's cells, clockwise from the top left: side `n` runs from cell `n` to the next.
    let cells_of = |block: usize| {
        let first = block / width * 4 * width + block % width * 2;
        [first, first + 1, first + 2 * width + 1, first + 2 * width]
    };
    let (mut draft, mut background) = (Draft::new(grid), Vec::new());
    for (block, &open) in tree.open_sides().iter().enumerate() {
        let cells = cells_of(block);
        for side in 0..4 {
            let next = (side + 1) % 4;
            let leads_on = open >> side & 1 == 1;
            let is_way =
                painted[block] && leads_on && painted[blocks.wiring().across(block, side).0];
            if painted[block] && !is_way && Link::new(block, side) != gate {
                draft.open(Link::new(cells[side], next));
            } else if !painted[block] && !leads_on {
                background.push(Link::new(cells[side], next));
            }
            if leads_on && matches!(side, 1 | 2) {
                let across = [cells[side], cells[next]].map(|cell| Link::new(cell, side));
                if is_way {
                    across.into_iter().for_each(|step| draft.open(step));
                } else {
                    background.extend(across);
                }
            }
        }
    }
    shuffle(stream, &mut background);
    draft.join_all(&background);
    let (cells, side) = (cells_of(gate.cell()), gate.side());
    let [one, other] = [cells[side], cells[(side + 1) % 4]].map(Cell::at);
    let (start, goal) = (one.min(other), one.max(other));
    let [entrance, exit] = [start, goal].map(|cell| Some(Door { cell, side }));
    Ok((draft, Ends { start, goal, entrance, exit }))
}

/// Paints a shortest straight line from the picture to the rim, and gives the side at which it ends.
fn stalk(mask: &Mask, blocks: &Grid, painted: &mut [bool], stream: &mut Mulberry32) -> Link {
    let (width, height) = (mask.width(), mask.height());
    let (mut shortest, mut roots) = (u32::MAX, Vec::new());
    for place in mask.places() {
        let (column, row) = (place % width, place / width);
        let lengths = [row, width - 1 - column, height - 1 - row, column];
        for (side, length) in lengths.into_iter().enumerate() {
            if length < shortest {
                shortest = length;
                roots.clear();
            }
            roots.extend((length == shortest).then(|| Link::new(place as usize, side)));
        }
    }
    let root = stream.pick(&roots).copied().unwrap_or_default();
    (0..shortest).fold(root, |end, _| {
        let (block, _) = blocks.wiring().across(end.cell(), end.side());
        painted[block] = true;
        Link::new(block, end.side())
    })
}

/// A tree of all blocks, as near to the carved one as can be, in which the picture hangs together.
fn span(
    blocks: &Grid,
    painted: &[bool],
    steps: &[Link],
    stream: &mut Mulberry32,
) -> Result<Passages, BuildError> {
    let is_painted = |step: &&Link| {
        painted[step.cell()] && painted[blocks.wiring().across(step.cell(), step.side()).0]
    };
    let (within, rest): (Vec<Link>, Vec<Link>) = steps.iter().partition(is_painted);
    let mut draft = Draft::new(blocks);
    draft.join_all(&within);
    draft.mend(|block| painted[block], stream);
    if draft.parts != 1 + painted.iter().filter(|&&painted| !painted).count() {
        return Err(BuildError::MaskInPieces);
    }
    draft.join_all(&rest);
    Ok(draft.passages)
}
