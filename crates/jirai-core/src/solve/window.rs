//! Room for counting a diagram's paths by how many mines they use.

use alloc::vec;
use alloc::vec::Vec;

use super::diagram::Diagram;

/// The mine counts with which a node can be reached, and where its number for each is stored.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) fewest: u32,
    pub(super) past_most: u32,
    pub(super) start: usize,
}

impl Window {
    pub(super) fn len(self) -> usize {
        self.past_most.saturating_sub(self.fewest) as usize
    }

    /// Where this node's numbers land in those of the node that an edge with `mines` leads to.
    pub(super) fn landing(self, mines: usize, to: Self) -> usize {
        to.start + self.fewest as usize + mines - to.fewest as usize
    }
}

impl Diagram {
    /// A window for each node, stored one after another.
    pub(super) fn windows(&self) -> Vec<Window> {
        let unreached = Window { fewest: u32::MAX, past_most: 0, start: 0 };
        let mut windows = vec![unreached; self.node_count()];
        windows[0] = Window { fewest: 0, past_most: 1, start: 0 };
        let mut stored = 0_usize;
        for node in 0..windows.len() {
            windows[node].start = stored;
            let from = windows[node];
            stored = stored.saturating_add(from.len());
            for (mines, to) in self.edges(node) {
                let to = &mut windows[to];
                to.fewest = to.fewest.min(from.fewest + mines as u32);
                to.past_most = to.past_most.max(from.past_most + mines as u32);
            }
        }
        windows
    }
}
