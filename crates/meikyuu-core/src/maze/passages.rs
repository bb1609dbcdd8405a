use alloc::collections::VecDeque;
use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::grid::links::{Link, Wiring, each_side};
use crate::{Cell, Edge, Grid};

/// A place where a tunnel passes under a straight passage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Crossing {
    /// The cell above the tunnel.
    pub over: Cell,
    /// The cells that the tunnel joins, on opposite sides of `over`, the lower first.
    pub ends: [Cell; 2],
}

struct Weave {
    /// The grid's wiring, but with each mouth of a tunnel led to the other.
    wiring: Wiring,
    /// Ascending by `over`.
    crossings: Vec<Crossing>,
}

/// Which cells of a grid are joined: neighbours, and in a woven maze the ends of each tunnel.
///
/// [`Grid::carve`] gives a perfect maze. [`set_joined`](Self::set_joined) changes it, for example
/// to add loops, and [`Maze::builder`](crate::Maze::builder) makes it playable.
#[derive(Clone)]
pub struct Passages {
    grid: Grid,
    /// For each cell, the set of its sides that are passages.
    open: Vec<u8>,
    weave: Option<Arc<Weave>>,
    /// When it is false, the passages may be perfect all the same.
    is_known_perfect: bool,
}

impl Passages {
    /// A grid in which every wall stands.
    pub fn new(grid: &Grid) -> Self {
        let open = vec![0; grid.cell_count() as usize];
        Self { grid: grid.clone(), open, weave: None, is_known_perfect: false }
    }

    /// A grid in which no wall stands between two cells.
    pub fn all_open(grid: &Grid) -> Self {
        Self { open: grid.inner_sides().to_vec(), ..Self::new(grid) }
    }

    /// The passages for which `is_open(cell, side)` is true. It is asked once for each wall between
    /// two cells, from the lower of them, in ascending order.
    pub fn from_fn(grid: &Grid, mut is_open: impl FnMut(Cell, usize) -> bool) -> Self {
        let mut passages = Self::new(grid);
        grid.for_each_inner_wall(|near, far| {
            let is_open = u8::from(is_open(Cell::at(near.cell()), near.side()));
            passages.open[near.cell()] |= is_open << near.side();
            passages.open[far.cell()] |= is_open << far.side();
        });
        passages
    }

    pub(crate) fn perfect(grid: Grid, open: Vec<u8>) -> Self {
        Self { grid, open, weave: None, is_known_perfect: true }
    }

    pub(crate) const fn is_known_perfect(&self) -> bool {
        self.is_known_perfect
    }

    /// Takes note that every cell can be reached.
    pub(crate) fn note_connected(&mut self) {
        self.is_known_perfect = self.count() == self.open.len() - 1;
    }

    fn count(&self) -> usize {
        self.open.iter().map(|open| open.count_ones() as usize).sum::<usize>() / 2
    }

    #[inline]
    pub(crate) fn wiring(&self) -> &Wiring {
        self.weave.as_ref().map_or(self.grid.wiring(), |weave| &weave.wiring)
    }

    /// Opens a side that leads to a cell, and gives that.
    #[inline]
    pub(crate) fn open(&mut self, step: Link) -> usize {
        self.open_all(&[step]);
        self.wiring().across(step.cell(), step.side()).0
    }

    /// Opens sides that lead to cells.
    #[inline]
    pub(crate) fn open_all(&mut self, steps: &[Link]) {
        let wiring = self.weave.as_ref().map_or(self.grid.wiring(), |weave| &weave.wiring);
        for step in steps {
            let (far, back) = wiring.across(step.cell(), step.side());
            self.open[step.cell()] |= 1 << step.side();
            self.open[far] |= 1 << back;
        }
        self.is_known_perfect = false;
    }

    /// The cells on either side of a passage, the lower first.
    pub(crate) fn pair(&self, step: Link) -> (Cell, Cell) {
        let (far, _) = self.wiring().across(step.cell(), step.side());
        (Cell::at(far.min(step.cell())), Cell::at(far.max(step.cell())))
    }

    /// Just these of the passages.
    pub(crate) fn only(&self, steps: &[Link]) -> Self {
        let mut only = Self { weave: self.weave.clone(), ..Self::new(&self.grid) };
        only.open_all(steps);
        only
    }

    /// Digs a tunnel under each of these square cells, from the side given to the opposite one.
    pub(crate) fn dig(&mut self, mut tunnels: Vec<Link>) {
        tunnels.sort_unstable_by_key(|tunnel| tunnel.cell());
        let mut table = self.grid.wiring().to_table();
        let dig = |tunnel: Link| {
            let (over, side) = (tunnel.cell(), tunnel.side());
            let [one, other] = [side, side ^ 2].map(|side| {
                core::mem::replace(table.link_mut(Link::new(over, side)), Link::OUTSIDE)
            });
            for (mouth, far) in [(one, other), (other, one)] {
                *table.link_mut(mouth) = far;
                self.open[mouth.cell()] |= 1 << mouth.side();
            }
            let (one, other) = (Cell::at(one.cell()), Cell::at(other.cell()));
            Crossing { over: Cell::at(over), ends: [one.min(other), one.max(other)] }
        };
        let crossings = tunnels.into_iter().map(dig).collect();
        self.weave = Some(Arc::new(Weave { wiring: Wiring::Table(table), crossings }));
    }

    /// For each cell, a bit for each of its [sides](Grid::sides) that is open, the first lowest.
    #[inline]
    pub fn open_sides(&self) -> &[u8] {
        &self.open
    }

    /// The grid.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells that a passage joins to this one, in the order of its sides.
    pub fn joined(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.wiring().across_each(cell, &self.open)
    }

    /// Every place where a passage leads under another, ascending.
    pub fn crossings(&self) -> impl ExactSizeIterator<Item = Crossing> + Clone {
        self.weave.as_ref().map_or(&[][..], |weave| &weave.crossings).iter().copied()
    }

    /// Whether a tunnel passes under a cell.
    pub fn is_crossing(&self, cell: Cell) -> bool {
        let is_among = |weave: &Arc<Weave>| {
            weave.crossings.binary_search_by_key(&cell, |crossing| crossing.over).is_ok()
        };
        self.weave.as_ref().is_some_and(is_among)
    }

    /// Whether a passage joins two cells.
    pub fn are_joined(&self, one: Cell, other: Cell) -> bool {
        self.joined(one).any(|cell| cell == other)
    }

    /// Opens or closes the wall between two cells. It gives `false`, and changes nothing, if they
    /// are not neighbours, or one is a crossing.
    pub fn set_joined(&mut self, one: Cell, other: Cell, joined: bool) -> bool {
        let found = self.grid.sides(one).position(|cell| cell == Some(other));
        let Some(side) = found.filter(|_| !self.is_crossing(one) && !self.is_crossing(other))
        else {
            return false;
        };
        self.is_known_perfect = false;
        for (cell, side) in [(one.index(), side), self.grid.wiring().across(one.index(), side)] {
            self.open[cell] = self.open[cell] & !(1 << side) | u8::from(joined) << side;
        }
        true
    }

    /// Every passage once, its lower cell first, in ascending order.
    pub fn pairs(&self) -> impl Iterator<Item = (Cell, Cell)> + Clone {
        let (width, squares, others) = match self.wiring() {
            Wiring::Squares(squares) => (squares.width(), &self.open[..], 0),
            Wiring::Table(_) => (0, &[][..], self.open.len()),
        };
        let of_others = self.grid.cells().take(others).flat_map(move |cell| {
            let next_above = move |&last: &Cell| self.joined(cell).filter(|&far| far > last).min();
            core::iter::successors(next_above(&cell), next_above).map(move |far| (cell, far))
        });
        square_pairs(squares, width).chain(of_others)
    }

    /// Every wall that stands, once, those to the outside included. Tunnels pass under walls.
    pub fn walls(&self) -> impl Iterator<Item = Edge> + Clone {
        self.closed_sides().filter_map(|(cell, side)| self.grid.edge(cell, side))
    }

    /// Each wall as a side of the lower of its cells.
    pub(crate) fn closed_sides(&self) -> impl Iterator<Item = (Cell, usize)> + Clone {
        self.grid.cells().zip(&self.open).flat_map(move |(cell, &open)| {
            self.grid.sides(cell).enumerate().filter_map(move |(side, far)| {
                let is_mouth = || {
                    self.weave.as_ref().is_some_and(|weave| {
                        Some(Cell::at(weave.wiring.across(cell.index(), side).0)) != far
                    })
                };
                let is_wall =
                    far.is_none_or(|far| far > cell) && (open >> side & 1 == 0 || is_mouth());
                is_wall.then_some((cell, side))
            })
        })
    }

    /// For each cell, the fewest steps to it from `from`, or `None` if there is no path.
    pub fn distances(&self, from: Cell) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.open.len()];
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((cell, steps)) = queue.pop_front() {
            if let Some(distance @ None) = distances.get_mut(cell.index()) {
                *distance = Some(steps);
                queue.extend(self.joined(cell).map(|far| (far, steps + 1)));
            }
        }
        distances
    }

    /// The cells after `from` on a shortest way to the nearest other cell that is a target, and how
    /// many cells the search met.
    pub(crate) fn shortest(
        &self,
        from: Cell,
        is_target: impl Fn(Cell) -> bool,
    ) -> (Vec<Cell>, usize) {
        // For each cell that was met, the side that leads back, counted from 1.
        let mut backs = vec![0_u8; self.open.len()];
        backs[from.index()] = u8::MAX;
        let (wiring, mut queue, mut next) = (self.wiring(), vec![from], 0);
        while let Some(&cell) = queue.get(next).filter(|&&cell| cell == from || !is_target(cell)) {
            next += 1;
            for side in each_side(self.open[cell.index()]) {
                let (far, back) = wiring.across(cell.index(), side);
                if backs[far] == 0 {
                    backs[far] = back as u8 + 1;
                    queue.push(Cell::at(far));
                }
            }
        }
        let before = |cell: &Cell| {
            let (far, _) = wiring.across(cell.index(), usize::from(backs[cell.index()] - 1));
            Some(Cell::at(far)).filter(|&far| far != from)
        };
        let mut way: Vec<Cell> = core::iter::successors(queue.get(next).copied(), before).collect();
        way.reverse();
        (way, queue.len())
    }

    /// Whether there is exactly one path between any two cells.
    pub fn is_perfect(&self) -> bool {
        self.count() == self.open.len() - 1 && self.distances(Cell(0)).iter().all(Option::is_some)
    }
}

/// The passages to the right and downward. They are gathered as the bits of a word, since a test of
/// each would be mispredicted half of the time.
#[inline]
fn square_pairs(open: &[u8], width: usize) -> impl Iterator<Item = (Cell, Cell)> + Clone {
    const CELLS: usize = 32;
    open.chunks(CELLS).enumerate().flat_map(move |(chunk, open)| {
        let mut bits = open.iter().rfold(0, |bits, open| bits << 2 | u64::from(open >> 1 & 3));
        core::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            let cell = chunk * CELLS + bit / 2;
            Some((Cell::at(cell), Cell::at(cell + [1, width][bit % 2])))
        })
    })
}

impl fmt::Debug for Passages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Passages").field("grid", &self.grid).finish_non_exhaustive()
    }
}
