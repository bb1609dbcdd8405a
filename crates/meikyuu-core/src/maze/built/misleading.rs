use alloc::vec;

use super::maze::Maze;
use crate::Cell;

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
        let way = self.solution().iter().copied();
        let (forward, backward) = (self.stray(way.clone()), self.stray(way.rev()));
        Misleading {
            misled: forward.misled.min(backward.misled),
            traps: forward.traps.min(backward.traps),
        }
    }

    fn stray(&self, mut way: impl Iterator<Item = Cell>) -> Misleading {
        let (grid, mut figures) = (self.grid(), Misleading::default());
        let Some(first) = way.next() else { return figures };
        let mut onward = vec![None; grid.cell_count() as usize];
        let last = way.fold(first, |cell, next| *onward[cell.index()].insert(next));
        let target = grid.middle(last).unwrap_or_default();
        let nearness = |cell: &Cell| {
            let squared = grid.middle(*cell).unwrap_or_default().squared_distance(target);
            ((libm::sqrt(squared) * PARTS + 0.5) as u64, *cell)
        };
        let (mut visited, mut forks) = (vec![false; onward.len()], vec![]);
        let mut cell = first;
        while cell != last {
            let is_new = !core::mem::replace(&mut visited[cell.index()], true);
            let right = onward[cell.index()];
            figures.misled += u32::from(is_new && right.is_none());
            let mut choices = self.passages().joined(cell).filter(|far| !visited[far.index()]);
            cell = match (choices.next(), choices.next()) {
                (Some(one), Some(other)) => {
                    let all = [one, other].into_iter().chain(choices);
                    let chosen = all.min_by_key(nearness).unwrap_or(one);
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
