//! The walk that fetches every key.

use alloc::vec;
use alloc::vec::Vec;

use crate::{Cell, Maze};

/// The search for the best order takes twice as long with each key.
const MOST_ORDERED_KEYS: usize = 10;

impl Maze {
    /// A shortest walk from the start to the goal that visits every key, a passage at each step.
    /// With loops or rooms and more than 10 keys, it is the solution with each detour, there and back.
    pub fn walk(&self) -> Vec<Cell> {
        if self.detours().len() == 0 {
            return self.solution().to_vec();
        }
        let has_loops = !self.passages().is_known_perfect();
        let Some(order) = has_loops.then(|| self.key_order(self.start(), self.keys())).flatten()
        else {
            return self.solution_with_detours();
        };
        let mut walk = vec![self.start()];
        for stop in order.into_iter().chain([self.goal()]) {
            walk.extend(self.passages().shortest(walk[walk.len() - 1], |cell| cell == stop).0);
        }
        walk
    }

    /// The order in which a shortest walk from a cell to the goal fetches these keys, unless they
    /// are too many. Of equal orders it takes the nearer key first, so no key is passed on the way.
    pub(crate) fn key_order(&self, from: Cell, keys: &[Cell]) -> Option<Vec<Cell>> {
        let count = Some(keys.len()).filter(|&count| count <= MOST_ORDERED_KEYS)?;
        let (outset, goal) = (count, count + 1);
        let stops: Vec<Cell> = keys.iter().copied().chain([from, self.goal()]).collect();
        let to_stops = |&key: &Cell| -> Vec<u64> {
            let distances = self.passages().distances(key);
            stops.iter().map(|stop| distances[stop.index()].unwrap_or_default().into()).collect()
        };
        let steps: Vec<Vec<u64>> = keys.iter().map(to_stops).collect();

        // Held and Karp (1962). By set of keys left, and the key stood on: the steps still to go.
        let mut rest = vec![0; count << count];
        let best_next = |rest: &[u64], left: usize, stop: usize| {
            let choices = (0..count).filter(|key| left >> key & 1 == 1);
            let total = |key: usize| steps[key][stop] + rest[(left ^ 1 << key) * count + key];
            choices.map(|key| (total(key), steps[key][stop], key)).min()
        };
        for (left, key) in (0..1 << count).flat_map(|left| (0..count).map(move |key| (left, key))) {
            rest[left * count + key] =
                best_next(&rest, left, key).map_or(steps[key][goal], |best| best.0);
        }
        let (mut order, mut left, mut stop) = (Vec::new(), (1 << count) - 1, outset);
        while let Some((.., key)) = best_next(&rest, left, stop) {
            order.push(keys[key]);
            (left, stop) = (left ^ 1 << key, key);
        }
        Some(order)
    }

    fn solution_with_detours(&self) -> Vec<Cell> {
        let mut unvisited = vec![false; self.grid().cell_count() as usize];
        self.detours().for_each(|(_, cell)| unvisited[cell.index()] = true);
        let mut walk = Vec::with_capacity(self.solution().len() + 2 * self.detours().len());
        let mut stack = Vec::new();
        for &on_way in self.solution() {
            stack.push(on_way);
            while let Some(&cell) = stack.last() {
                walk.push(cell);
                let mut joined = self.passages().joined(cell);
                match joined.find(|far| core::mem::take(&mut unvisited[far.index()])) {
                    Some(far) => stack.push(far),
                    None => _ = stack.pop(),
                }
            }
        }
        walk
    }
}
