use alloc::vec::Vec;

use seeded_rng::{Mulberry32, Stream};

use crate::maze::grid::links::{Link, Links, MOST_SIDES, Wiring};
use crate::plane::Sets;
use crate::{Grid, Passages};

/// Passages that begin with what a design fixes, such as rooms. Those of a plain maze are then added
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
            count += usize::from(far < cells && self.sets.merge(step.cell(), far));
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
        let mut parts: Vec<u32> = (0..self.passages.grid().cell_count()).collect();
        self.sets.climb(&mut parts);
        parts.iter_mut().for_each(|part| *part = self.sets.root(*part as usize) as u32);
        let (inner, wiring) = (self.passages.grid().inner_sides(), self.passages.wiring());
        let mut walls = match wiring {
            Wiring::Squares(links) => borders(links, inner, &parts),
            Wiring::Table(links) => borders(links, inner, &parts),
        };
        walls.retain(|wall| {
            within(wall.cell()) && within(wiring.across(wall.cell(), wall.side()).0)
        });
        stream.shuffle(&mut walls);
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
fn borders(links: impl Links, inner: &[u8], parts: &[u32]) -> Vec<Link> {
    let (mut walls, mut count) = (Vec::new(), 0);
    for (cell, (&inner, &own)) in inner.iter().zip(parts).enumerate() {
        if walls.len() < count + MOST_SIDES {
            walls.resize(2 * (count + MOST_SIDES), Link::OUTSIDE);
        }
        for (side, (far, _)) in links.around(cell).enumerate() {
            let differs = parts.get(far).copied().unwrap_or(own) != own;
            walls[count] = Link::new(cell, side);
            count += usize::from(inner >> side & u8::from(differs & (far > cell)));
        }
    }
    walls.truncate(count);
    walls
}
