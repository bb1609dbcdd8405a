use alloc::vec;
use alloc::vec::Vec;

use super::maze::Maze;
use super::tree::Tree;
use crate::{Cell, Grid, Passages, Point};

/// Distances are compared in these parts of a unit, so that rounding cannot break a tie.
const PARTS: f64 = 1e9;

/// How far a maze leads astray a *walker*, who always goes to the joined, unvisited cell whose middle
/// is nearest to the far end (of equals, the lowest), and backs up when stuck.
///
/// People also solve from the goal, so each figure is the lesser of the two directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Misleading {
    /// The cells off the solution that the walker enters.
    pub misled: u32,
    /// The forks on the solution at which the walker's first choice is wrong.
    pub traps: u32,
}

impl Maze {
    /// How much the maze misleads. Unlike the [`measure`](Self::measure), it is worked out on each
    /// call, in time that is linear in the cells.
    pub fn misleading(&self) -> Misleading {
        Misleading::of(self.passages(), &Tree::new(self.passages(), self.start()), self.goal())
    }
}

impl Misleading {
    /// That of passages which are hung from their start.
    pub(crate) fn of(passages: &Passages, tree: &Tree, goal: Cell) -> Self {
        let [one, other] = if passages.is_known_perfect() {
            Self::by_branches(passages, tree, goal)
        } else {
            let way: Vec<Cell> = tree.ascent(goal).map(|rank| tree.cell(rank)).collect();
            [
                Self::stray(passages, way.iter().copied()),
                Self::stray(passages, way.into_iter().rev()),
            ]
        };
        Self { misled: one.misled.min(other.misled), traps: one.traps.min(other.traps) }
    }

    /// Both directions of a perfect maze, in which a walker who enters a branch sees all of it.
    fn by_branches(passages: &Passages, tree: &Tree, goal: Cell) -> [Self; 2] {
        let mut sizes = vec![1; tree.len()];
        tree.descent().rev().for_each(|(rank, parent)| sizes[parent] += sizes[rank]);
        let targets = [goal, tree.cell(0)].map(|end| Target::new(passages.grid(), end));
        let (mut figures, mut next) = ([Self::default(); 2], None);
        for rank in tree.ascent(goal) {
            let onward = next.replace(rank);
            if sizes[rank] == 1 + onward.map_or(0, |next| sizes[next]) {
                continue;
            }
            let back = (rank > 0).then(|| tree.parent(rank));
            let rights = [onward, back].map(|right| right.map(|rank| tree.cell(rank)));
            let mut is_trap = [false; 2];
            for wrong in
                passages.joined(tree.cell(rank)).filter(|&far| !rights.contains(&Some(far)))
            {
                for way in 0..2 {
                    let lures =
                        rights[way].is_some_and(|right| targets[way].is_nearer(wrong, right));
                    figures[way].misled += u32::from(lures) * sizes[tree.rank(wrong)];
                    is_trap[way] |= lures;
                }
            }
            (0..2).for_each(|way| figures[way].traps += u32::from(is_trap[way]));
        }
        figures
    }

    fn stray(passages: &Passages, mut way: impl Iterator<Item = Cell>) -> Self {
        let (grid, mut figures) = (passages.grid(), Self::default());
        let Some(first) = way.next() else { return figures };
        let mut onward = vec![None; grid.cell_count() as usize];
        let last = way.fold(first, |cell, next| *onward[cell.index()].insert(next));
        let target = Target::new(grid, last);
        let nearer = |one, other| if target.is_nearer(other, one) { other } else { one };
        let (mut visited, mut forks) = (vec![false; onward.len()], vec![]);
        let mut cell = first;
        while cell != last {
            let is_new = !core::mem::replace(&mut visited[cell.index()], true);
            let right = onward[cell.index()];
            figures.misled += u32::from(is_new && right.is_none());
            let mut choices = passages.joined(cell).filter(|far| !visited[far.index()]);
            cell = match (choices.next(), choices.next()) {
                (Some(one), Some(other)) => {
                    let chosen = choices.fold(nearer(one, other), nearer);
                    figures.traps += u32::from(is_new && right.is_some_and(|it| it != chosen));
                    forks.push(cell);
                    chosen
                }
                // Every cell can be reached, so there is a fork to go back to.
                (only, _) => only.or_else(|| forks.pop()).unwrap_or(last),
            };
        }
        figures
    }
}

/// The end that a walker makes for.
struct Target<'a> {
    grid: &'a Grid,
    middle: Point,
}

impl<'a> Target<'a> {
    fn new(grid: &'a Grid, end: Cell) -> Self {
        Self { grid, middle: grid.middle(end).unwrap_or_default() }
    }

    fn is_nearer(&self, one: Cell, other: Cell) -> bool {
        let squared =
            |cell| self.grid.middle(cell).unwrap_or_default().squared_distance(self.middle);
        let (of_one, of_other) = (squared(one), squared(other));
        // Roots are slow, and these would be a thousand parts apart.
        if (of_one - of_other).abs() > 1e-6 * (1.0 + of_one + of_other) {
            return of_one < of_other;
        }
        let parts = |squared| (libm::sqrt(squared) * PARTS + 0.5) as u64;
        (parts(of_one), one) < (parts(of_other), other)
    }
}
