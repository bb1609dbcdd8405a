//! The rules of arrows, written the slow and obvious way: every ray is walked, every list searched.

use meikyuu_core::{ArrowPuzzle, ArrowRecipe, Mulberry32, Size};
use seeded_rng::Stream;

const STEPS: [(i64, i64); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlainArrow {
    pub(crate) cells: Vec<u32>,
    pub(crate) direction: usize,
    pub(crate) locked: bool,
}

pub(crate) struct Oracle {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) picture: Vec<u32>,
    pub(crate) arrows: Vec<PlainArrow>,
}

impl Oracle {
    /// `None` if the picture is too small or too few arrows can be locked.
    pub(crate) fn build(recipe: &ArrowRecipe) -> Option<Self> {
        let (width, height) = match recipe.size() {
            Size::Rectangle { width, height } => (width, height),
            Size::Single(size) => (size, size),
        };
        let outline = recipe.shape()?.outline();
        let picture: Vec<u32> = (0..width * height)
            .filter(|cell| {
                outline.is_none_or(|it| {
                    it.contains(
                        width,
                        meikyuu_core::Place { row: cell / width, column: cell % width },
                    )
                })
            })
            .collect();
        if picture.len() < 2 {
            return None;
        }
        let mut oracle = Self { width, height, picture, arrows: Vec::new() };
        let stream = &mut Mulberry32::new(recipe.seed());
        let order = oracle.sorted_cells(stream);
        for pass in 1..=4 {
            for &cell in &order {
                if oracle.is_free(cell) {
                    let most = recipe.longest()?.div_ceil(pass);
                    let arrow = (0..5).find_map(|_| oracle.attempt(cell, most, stream));
                    oracle.arrows.extend(arrow);
                }
            }
        }
        (recipe.locks() == 0 || oracle.lock(recipe.locks() as usize, stream)).then_some(oracle)
    }

    /// The arrows of a puzzle, as they lie.
    pub(crate) fn of(puzzle: &ArrowPuzzle) -> Self {
        let arrows = puzzle.arrows().map(|arrow| PlainArrow {
            cells: arrow.cells().map(|cell| cell.number()).collect(),
            direction: arrow.direction() as usize,
            locked: arrow.is_locked(),
        });
        let picture = puzzle.picture().map(|cell| cell.number()).collect();
        Self { width: puzzle.width(), height: puzzle.height(), picture, arrows: arrows.collect() }
    }

    fn sorted_cells(&self, stream: &mut Mulberry32) -> Vec<u32> {
        let (fx, fy) = (stream.below(self.width) as f64, stream.below(self.height) as f64);
        let mut keyed = Vec::new();
        for &cell in &self.picture {
            let (dx, dy) = ((cell % self.width) as f64 - fx, (cell / self.width) as f64 - fy);
            let far = (dx * dx + dy * dy).sqrt() / self.width.max(self.height) as f64;
            keyed.push((0.9 * far + (1.0 - 0.9) * stream.unit(), cell));
        }
        keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
        keyed.iter().map(|pair| pair.1).collect()
    }

    fn attempt(&self, cell: u32, most: u32, stream: &mut Mulberry32) -> Option<PlainArrow> {
        let length = 1 + stream.below(most) as usize;
        let mut chain = vec![cell];
        while chain.len() < length {
            let around = (0..4).filter_map(|direction| self.step(*chain.last()?, direction));
            let open: Vec<u32> =
                around.filter(|next| self.is_free(*next) && !chain.contains(next)).collect();
            let Some(&next) = stream.pick(&open) else { break };
            chain.push(next);
        }
        let mut candidates = Vec::new();
        let reversed = chain.iter().rev().copied().collect();
        for cells in if chain.len() == 1 { vec![chain] } else { vec![chain, reversed] } {
            for direction in 0..4 {
                let along = match cells[..] {
                    [.., neck, head] => self.step(neck, direction) == Some(head),
                    _ => true,
                };
                let arrow = PlainArrow { cells: cells.clone(), direction, locked: false };
                let empty = |cell: &u32| self.owner(*cell).is_none() && !cells.contains(cell);
                if along && self.ray(&arrow).iter().all(empty) {
                    candidates.push(arrow);
                }
            }
        }
        stream.pick(&candidates).cloned()
    }

    fn lock(&mut self, locks: usize, stream: &mut Mulberry32) -> bool {
        let all: Vec<usize> = (0..self.arrows.len()).collect();
        let mut list = all.clone();
        list.retain(|&id| self.blockers(id).is_empty() && self.blocked_by(id, &all) > 0);
        stream.shuffle(&mut list);
        list.sort_by_key(|&id| -(self.blocked_by(id, &all) as i64));
        list.truncate(locks.max(list.len().div_ceil(2)));
        stream.shuffle(&mut list);
        list.iter().take(locks).for_each(|&id| self.arrows[id].locked = true);
        list.len() >= locks
    }

    pub(crate) fn step(&self, cell: u32, direction: usize) -> Option<u32> {
        let (width, height) = (self.width as i64, self.height as i64);
        let col = cell as i64 % width + STEPS[direction].0;
        let row = cell as i64 / width + STEPS[direction].1;
        ((0..width).contains(&col) && (0..height).contains(&row))
            .then(|| (row * width + col) as u32)
    }

    pub(crate) fn owner(&self, cell: u32) -> Option<usize> {
        self.arrows.iter().position(|arrow| arrow.cells.contains(&cell))
    }

    pub(crate) fn is_free(&self, cell: u32) -> bool {
        self.picture.contains(&cell) && self.owner(cell).is_none()
    }

    pub(crate) fn ray(&self, arrow: &PlainArrow) -> Vec<u32> {
        let head = arrow.cells.last().copied();
        std::iter::successors(head, |&cell| self.step(cell, arrow.direction)).skip(1).collect()
    }

    pub(crate) fn blockers(&self, id: usize) -> Vec<usize> {
        let mut blockers = Vec::new();
        for owner in self.ray(&self.arrows[id]).into_iter().filter_map(|cell| self.owner(cell)) {
            if !blockers.contains(&owner) {
                blockers.push(owner);
            }
        }
        blockers
    }

    /// How many of the `present` arrows have this one on their ray.
    pub(crate) fn blocked_by(&self, id: usize, present: &[usize]) -> usize {
        let cells = &self.arrows[id].cells;
        let crosses =
            |other: usize| self.ray(&self.arrows[other]).iter().any(|c| cells.contains(c));
        present.iter().filter(|&&other| crosses(other)).count()
    }

    pub(crate) fn rounds(&self) -> Vec<Vec<usize>> {
        let mut present: Vec<usize> = (0..self.arrows.len()).collect();
        let mut rounds = Vec::new();
        while !present.is_empty() {
            let (stay, go): (Vec<usize>, Vec<usize>) = present
                .iter()
                .partition(|&&id| self.blockers(id).iter().any(|other| present.contains(other)));
            assert!(!go.is_empty(), "the arrows are stuck");
            rounds.push(go);
            present = stay;
        }
        rounds
    }
}
