use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::ops::Range;

use seeded_rng::Mulberry32;

use crate::maze::draws::shuffle;
use crate::maze::grid::links::{Link, Links, MOST_SIDES, Wiring};
use crate::plane::Sets;
use crate::{Grid, Passages, Tiling};

/// The sides of a square that lead to higher cells.
const ONWARD: Range<usize> = 1..3;

/// Passages that begin with what a recipe fixes, such as rooms. Those of a plain maze are then added
/// unless they close a loop, so every algorithm keeps its texture round them.
pub(super) struct Draft {
    pub(super) passages: Passages,
    sets: Sets,
    /// How many parts are not joined to each other yet.
    pub(super) parts: usize,
    steps: Vec<Link>,
}

impl Draft {
    pub(super) fn new(grid: &Grid) -> Self {
        let parts = grid.cell_count() as usize;
        let (sets, steps) = (Sets::new(parts), Vec::with_capacity(parts));
        Self { passages: Passages::new(grid), sets, parts, steps }
    }

    /// Notes a passage from a side of one cell to `far`, and leaves opening it to the caller.
    pub(super) fn note(&mut self, step: Link, far: usize) {
        self.parts -= usize::from(self.sets.merge(step.cell(), far));
        self.steps.push(step);
    }

    /// Opens a side, even if that closes a loop.
    pub(super) fn open(&mut self, step: Link) {
        let far = self.passages.open(step);
        self.note(step, far);
    }

    /// Opens each side that leads to another part.
    pub(super) fn join_all(&mut self, steps: &[Link]) {
        let (cells, before) = (self.passages.open_sides().len(), self.steps.len());
        self.steps.extend_from_slice(steps);
        let (wiring, steps, mut count) = (self.passages.wiring(), &mut self.steps[before..], 0);
        for index in 0..steps.len() {
            let step = steps[index];
            let (far, _) = wiring.across(step.cell(), step.side());
            steps[count] = step;
            // A side of a crossing may lead nowhere.
            let far = select_unpredictable(far < cells, far, step.cell());
            count += usize::from(self.sets.merge(step.cell(), far));
        }
        self.passages.open_all(&steps[..count]);
        self.steps.truncate(before + count);
        self.parts -= count;
    }

    /// Joins the parts that are left, at random walls between cells that `within` accepts.
    pub(super) fn mend(&mut self, within: impl Fn(usize) -> bool, stream: &mut Mulberry32) {
        if self.parts == 1 {
            return;
        }
        let (grid, wiring) = (self.passages.grid(), self.passages.wiring());
        let inner = grid.inner_sides();
        let parts: Vec<u32> = (0..inner.len()).map(|cell| self.sets.root(cell) as u32).collect();
        let mut walls = match wiring {
            Wiring::Squares(links) => borders(links, ONWARD, inner, &parts),
            Wiring::Table(links) if grid.tiling() == Some(Tiling::Square) => {
                borders(links, ONWARD, inner, &parts)
            }
            Wiring::Table(links) => borders(links, 0..links.sides(), inner, &parts),
        };
        walls.retain(|wall| {
            within(wall.cell()) && within(wiring.across(wall.cell(), wall.side()).0)
        });
        shuffle(stream, &mut walls);
        self.join_all(&walls);
    }

    /// The passages, which must reach every cell by now, and their order.
    pub(super) fn finish(mut self) -> (Passages, Vec<Link>) {
        self.passages.note_connected();
        (self.passages, self.steps)
    }
}

/// Each side that leads to a higher cell of another part. It is a toss which do, so this is written
/// without a branch.
#[inline(always)]
fn borders(links: impl Links, sides: Range<usize>, inner: &[u8], parts: &[u32]) -> Vec<Link> {
    let (mut walls, mut count) = (Vec::new(), 0);
    for (cell, (&inner, &own)) in inner.iter().zip(parts).enumerate() {
        if walls.len() < count + MOST_SIDES {
            walls.resize(2 * (count + MOST_SIDES), Link::OUTSIDE);
        }
        for side in sides.clone() {
            let (far, _) = links.across(cell, side);
            let differs = parts[select_unpredictable(far < parts.len(), far, cell)] != own;
            walls[count] = Link::new(cell, side);
            count += usize::from(inner >> side & u8::from(differs & (far > cell)));
        }
    }
    walls.truncate(count);
    walls
}
