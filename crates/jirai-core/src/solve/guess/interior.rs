//! The cells that touch no clue, where any choice of the mines that are left is a layout.

use alloc::vec;
use alloc::vec::Vec;

use super::paths::Role;
use super::per_clue::CLUES;

/// How many interior cells a question names.
#[derive(Clone, Copy, Default)]
pub(super) struct Named {
    watched: usize,
    safe: usize,
    mines: usize,
}

impl Named {
    pub(super) fn add(&mut self, role: Role) {
        self.watched += usize::from(role == Role::Watched);
        self.safe += usize::from(role == Role::Safe);
        self.mines += usize::from(role == Role::Mine);
    }
}

/// The frontier's mines are counted from the fewest that it can hold.
pub(super) struct Interior {
    cells: f64,
    /// The mines that are left when the frontier has its fewest.
    spare: i64,
    /// By the frontier's mines: the ways to place the others, as a share of the most.
    weights: Vec<f64>,
    /// The interior's mines where the weight is 1.
    likeliest: i64,
}

impl Interior {
    pub(super) fn new(cells: u32, spare: i64, counts: usize) -> Self {
        let size = i64::from(cells);
        let possible = (spare + 1 - counts as i64).max(0)..=spare.min(size);
        let likeliest = (size / 2).max(*possible.start()).min(*possible.end());
        let mut weights = vec![0.0; counts];
        let mut weight = 1.0;
        for mines in likeliest..=*possible.end() {
            weights[(spare - mines) as usize] = weight;
            weight *= (size - mines) as f64 / (mines + 1) as f64;
        }
        weight = 1.0;
        for mines in (*possible.start()..likeliest).rev() {
            weight *= (mines + 1) as f64 / (size - mines) as f64;
            weights[(spare - mines) as usize] = weight;
        }
        Self { cells: cells.into(), spare, weights, likeliest }
    }

    /// The interior's mines, if it has room for those that the frontier leaves.
    pub(super) fn mines(&self, frontier: usize) -> Option<usize> {
        usize::try_from(self.spare - frontier as i64).ok().filter(|&left| left as f64 <= self.cells)
    }

    /// How many layouts a weight of 1 stands for; infinite if a float cannot say.
    pub(super) fn layouts_of_unit(&self) -> f64 {
        let chosen = self.likeliest.min(self.cells as i64 - self.likeliest).min(1100);
        (0..chosen).fold(1.0, |ways, done| ways * ((self.cells - done as f64) / (done + 1) as f64))
    }

    /// The weight with the named cells as they are said to be, by mines among the watched ones.
    #[inline]
    pub(super) fn tail(&self, frontier: usize, named: Named) -> [f64; CLUES] {
        let mines = (self.spare - frontier as i64) as f64;
        let (safe, watched) = (self.cells - mines, named.watched);
        let ordered = |from: f64, count: usize| -> f64 {
            (0..count).map(|drawn| from - drawn as f64).product()
        };
        let mut weight =
            self.weights[frontier] * ordered(mines, named.mines) * ordered(safe, named.safe)
                / ordered(self.cells, watched + named.mines + named.safe);
        let mut tail = [0.0; CLUES];
        for (inside, tail) in tail.iter_mut().enumerate().take(watched + 1) {
            *tail = weight * CHOICES[watched][inside];
            weight *= mines - (named.mines + inside) as f64;
        }
        let mut safe_ways = 1.0;
        for (clear, tail) in tail[..=watched].iter_mut().rev().enumerate() {
            *tail *= safe_ways;
            safe_ways *= safe - (named.safe + clear) as f64;
        }
        tail
    }

    /// The safe cells and the mines among the watched cells, and among those not named.
    #[inline]
    pub(super) fn split(&self, frontier: usize, named: Named, inside: usize) -> [[f64; 2]; 2] {
        let (inside, watched) = (inside as f64, named.watched as f64);
        let mines = (self.spare - (frontier + named.mines) as i64) as f64 - inside;
        let others = self.cells - watched - (named.mines + named.safe) as f64;
        [[watched - inside, inside], [others - mines, mines]]
    }
}

/// Pascal's triangle.
const CHOICES: [[f64; CLUES]; CLUES] = {
    let mut rows = [[0.0; CLUES]; CLUES];
    let mut entry = 0;
    while entry < CLUES * CLUES {
        let (row, chosen) = (entry / CLUES, entry % CLUES);
        if chosen == 0 {
            rows[row][0] = 1.0;
        } else if row > 0 {
            rows[row][chosen] = rows[row - 1][chosen - 1] + rows[row - 1][chosen];
        }
        entry += 1;
    }
    rows
};
