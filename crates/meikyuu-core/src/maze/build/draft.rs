use alloc::vec::Vec;

use seeded_rng::{Mulberry32, Stream};

use crate::maze::grid::links::{Link, Links, Wiring, each_side};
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
        let cells = self.passages.open_sides().len();
        for &step in steps {
            let (far, _) = self.passages.wiring().across(step.cell(), step.side());
            if far < cells && self.sets.merge(step.cell(), far) {
                self.passages.open(step);
                self.parts -= 1;
                self.steps.push(step);
            }
        }
    }

    /// Joins the parts that are left, at random walls between cells that `within` accepts.
    pub(super) fn mend(&mut self, within: impl Fn(usize) -> bool, stream: &mut Mulberry32) {
        if self.parts == 1 {
            return;
        }
        let (inner, open) = (self.passages.grid().inner_sides(), self.passages.open_sides());
        let mut parts: Vec<u32> = (0..inner.len() as u32).collect();
        self.sets.climb(&mut parts);
        parts.iter_mut().for_each(|part| *part = self.sets.root(*part as usize) as u32);
        let (mut walls, wiring) = (Vec::new(), self.passages.wiring());
        for cell in 0..inner.len() {
            let borders = match wiring {
                Wiring::Squares(links) => borders(links, &parts, cell),
                Wiring::Table(links) => borders(links, &parts, cell),
            };
            let sides = each_side(borders & inner[cell] & !open[cell]);
            let sides = sides.filter(|&side| within(cell) && within(wiring.across(cell, side).0));
            walls.extend(sides.map(|side| Link::new(cell, side)));
        }
        stream.shuffle(&mut walls);
        self.join_all(&walls);
    }

    /// The passages, which must reach every cell by now, and their order.
    pub(super) fn finish(mut self) -> (Passages, Vec<Link>) {
        self.passages.note_connected();
        (self.passages, self.steps)
    }
}

/// The sides of a cell that lead to a higher one of another part.
#[inline(always)]
fn borders(links: impl Links, parts: &[u32], cell: usize) -> u8 {
    let own = parts[cell];
    links.around(cell).enumerate().fold(0, |sides, (side, (far, _))| {
        let differs = parts.get(far).copied().unwrap_or(own) != own;
        sides | u8::from(differs & (far > cell)) << side
    })
}
