use meikyuu_core::Algorithm;
use seeded_rng::{Mulberry32, Stream};

use super::grid::Grid;
use super::{Joins, below, pick};

pub(crate) fn carve(grid: &Grid, algorithm: Algorithm, stream: &mut Mulberry32) -> Joins {
    let cells = grid.sides.len();
    let (joins, reached) = (vec![Vec::new(); cells], vec![false; cells]);
    let mut work = Work { neighbours: grid.neighbours(), joins, reached, stream };
    match algorithm {
        Algorithm::Backtracker => work.backtracker(),
        Algorithm::Hunt => work.hunt(),
        Algorithm::Growing => work.growing(),
        Algorithm::Prim => work.prim(),
        Algorithm::Kruskal => work.kruskal(),
        Algorithm::Wilson => work.wilson(),
        _ => work.eller(grid.sides[0][2].unwrap_or(cells)),
    }
    work.joins
}

struct Work<'a> {
    neighbours: Joins,
    joins: Joins,
    reached: Vec<bool>,
    stream: &'a mut Mulberry32,
}

impl Work<'_> {
    fn begin(&mut self) -> usize {
        let first = below(self.stream, self.reached.len());
        self.reached[first] = true;
        first
    }

    fn join(&mut self, one: usize, other: usize) {
        for (one, other) in [(one, other), (other, one)] {
            self.joins[one].push(other);
            self.reached[one] = true;
        }
    }

    fn beside(&self, cell: usize, reached: bool) -> Vec<usize> {
        self.neighbours[cell].iter().copied().filter(|&far| self.reached[far] == reached).collect()
    }

    fn join_any(&mut self, cell: usize, reached: bool) -> Option<usize> {
        let far = *self.stream.pick(&self.beside(cell, reached))?;
        self.join(cell, far);
        Some(far)
    }

    fn backtracker(&mut self) {
        let mut stack = vec![self.begin()];
        while let Some(&top) = stack.last() {
            match self.join_any(top, false) {
                Some(next) => stack.push(next),
                None => _ = stack.pop(),
            }
        }
    }

    fn hunt(&mut self) {
        let mut cell = self.begin();
        loop {
            while let Some(next) = self.join_any(cell, false) {
                cell = next;
            }
            let is_prey =
                |&cell: &usize| !self.reached[cell] && !self.beside(cell, true).is_empty();
            let Some(prey) = (0..self.reached.len()).find(is_prey) else { return };
            cell = prey;
            self.join_any(cell, true);
        }
    }

    fn growing(&mut self) {
        let mut list = vec![self.begin()];
        while !list.is_empty() {
            let index = if self.stream.unit() < 0.5 {
                list.len() - 1
            } else {
                below(self.stream, list.len())
            };
            match self.join_any(list[index], false) {
                Some(next) => list.push(next),
                None => _ = list.swap_remove(index),
            }
        }
    }

    fn prim(&mut self) {
        let first = self.begin();
        let edges_of =
            |work: &Self, cell| work.beside(cell, false).into_iter().map(move |far| (cell, far));
        let mut edges: Vec<_> = edges_of(self, first).collect();
        while !edges.is_empty() {
            let (near, far) = edges.swap_remove(below(self.stream, edges.len()));
            if !self.reached[far] {
                self.join(near, far);
                edges.extend(edges_of(self, far));
            }
        }
    }

    fn merge(&mut self, sets: &mut [usize], one: usize, other: usize) {
        let (kept, gone) = (sets[one], sets[other]);
        sets.iter_mut().filter(|set| **set == gone).for_each(|set| *set = kept);
        self.join(one, other);
    }

    fn kruskal(&mut self) {
        let mut edges = Vec::new();
        for (cell, neighbours) in self.neighbours.iter().enumerate() {
            edges.extend(neighbours.iter().filter(|&&far| far > cell).map(|&far| (cell, far)));
        }
        self.stream.shuffle(&mut edges);
        let mut sets: Vec<_> = (0..self.reached.len()).collect();
        for (one, other) in edges {
            if sets[one] != sets[other] {
                self.merge(&mut sets, one, other);
            }
        }
    }

    fn wilson(&mut self) {
        self.begin();
        let mut cells: Vec<_> = (0..self.reached.len()).collect();
        self.stream.shuffle(&mut cells);
        for mut cell in cells {
            let mut walk = vec![cell];
            while !self.reached[cell] {
                cell = pick(self.stream, &self.neighbours[cell]);
                match walk.iter().position(|&seen| seen == cell) {
                    Some(index) => walk.truncate(index + 1),
                    None => walk.push(cell),
                }
            }
            walk.windows(2).for_each(|step| self.join(step[0], step[1]));
        }
    }

    fn eller(&mut self, width: usize) {
        let mut sets: Vec<_> = (0..self.reached.len()).collect();
        for first in (0..sets.len()).step_by(width) {
            let is_last = first + width == sets.len();
            for cell in first..first + width - 1 {
                if sets[cell] != sets[cell + 1] && (is_last || self.stream.unit() < 0.5) {
                    self.merge(&mut sets, cell, cell + 1);
                }
            }
            for leftmost in (first..first + width).filter(|_| !is_last) {
                let set: Vec<_> =
                    (first..first + width).filter(|&cell| sets[cell] == sets[leftmost]).collect();
                if set[0] != leftmost {
                    continue;
                }
                let sure = pick(self.stream, &set);
                for cell in set {
                    if cell == sure || self.stream.unit() < 0.35 {
                        self.merge(&mut sets, cell, cell + width);
                    }
                }
            }
        }
    }
}
