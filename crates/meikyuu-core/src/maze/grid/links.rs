//! Which cell lies across which side: all that carving and walking know of a grid.

use alloc::vec::Vec;
use core::{array, iter};

use crate::Cell;
use crate::maze::draws::below;
use crate::plane::Sets;

/// The most sides that a cell has. A set of sides is a byte with a bit for each.
pub(crate) const MOST_SIDES: usize = 6;

/// One side of one cell, in 32 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Link(u32);

impl Link {
    /// Fills the table for a side that leads outside. Its cell is past the end of every grid.
    pub(crate) const OUTSIDE: Self = Self(u32::MAX << 3);

    #[inline]
    pub(crate) const fn new(cell: usize, side: usize) -> Self {
        Self((cell as u32) << 3 | side as u32)
    }

    #[inline]
    pub(crate) const fn cell(self) -> usize {
        (self.0 >> 3) as usize
    }

    #[inline]
    pub(crate) const fn side(self) -> usize {
        (self.0 & 7) as usize
    }

    /// The same side, so many cells further on. Numbers wrap round, so either may stand for a step back.
    #[inline]
    pub(crate) const fn moved(self, cells: usize) -> Self {
        Self(self.0.wrapping_add(Self::new(cells, 0).0))
    }
}

/// The sides in a set, in order.
#[inline]
pub(crate) fn each_side(mut sides: u8) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let side = (sides != 0).then(|| sides.trailing_zeros() as usize);
        sides &= sides.wrapping_sub(1);
        side
    })
}

pub(crate) trait Links: Copy {
    /// The most sides that a cell of this grid has.
    fn sides(self) -> usize;

    /// The cell across a side, and which of its sides that is. For a side that leads outside, it
    /// is a cell past the end of the grid, or a cell whose own side leads outside.
    fn across(self, cell: usize, side: usize) -> (usize, usize);

    /// Visits each side in turn, with what is [`across`](Self::across) it.
    #[inline(always)]
    fn around(self, cell: usize, mut visit: impl FnMut(usize, (usize, usize))) {
        for side in 0..self.sides() {
            visit(side, self.across(cell, side));
        }
    }

    /// Writes the far ends of a set of sides to the start of `room`, and counts them. It has no
    /// branch, and so needs room for every side.
    #[inline(always)]
    fn list(self, cell: usize, sides: u8, room: &mut [Link]) -> usize {
        let (room, mut count) = (&mut room[..self.sides()], 0);
        self.around(cell, |side, (far, back)| {
            room[count] = Link::new(far, back);
            count += usize::from(sides >> side & 1);
        });
        count
    }

    /// Hears of each side that carving opens.
    #[inline(always)]
    fn opened(self, _: Link) {}

    /// What `pick` makes of a draw, among a set of sides that is not empty.
    #[inline]
    fn pick(self, sides: u8, draw: u32) -> usize {
        usize::from(PICKS[below(draw, SHARES as usize)][usize::from(sides) % (1 << MOST_SIDES)])
    }

    /// [`pick`](Self::pick) among all sides.
    #[inline(always)]
    fn pick_any(self, draw: u32) -> usize {
        below(draw, self.sides())
    }
}

/// Every count of sides divides this, so `below(SHARES)` decides `below(count)`. The draw then
/// does not wait for the count.
const SHARES: u32 = 60;

static PICKS: [[u8; 1 << MOST_SIDES]; SHARES as usize] = {
    let mut picks = [[0; _]; _];
    let mut entry = 0;
    while entry < (SHARES as usize) << MOST_SIDES {
        let (share, sides) = (entry >> MOST_SIDES, entry % (1 << MOST_SIDES));
        picks[share][sides] = picked(sides as u32, share as u32, SHARES) as u8;
        entry += 1;
    }
    picks
};

const SQUARE_SHARES: u32 = 12;

/// The same for four sides, as two bits for each set: a shift is quicker than a load.
const SQUARE_PICKS: [u32; SQUARE_SHARES as usize] = {
    let mut picks = [0; _];
    let mut entry = 0;
    while entry < SQUARE_SHARES * 16 {
        let (share, sides) = (entry / 16, entry % 16);
        picks[share as usize] |= picked(sides, share, SQUARE_SHARES) << (2 * sides);
        entry += 1;
    }
    picks
};

const fn picked(mut sides: u32, share: u32, shares: u32) -> u32 {
    let mut skipped = share * sides.count_ones() / shares;
    while skipped > 0 {
        sides &= sides - 1;
        skipped -= 1;
    }
    sides.trailing_zeros() % u32::BITS
}

/// A whole rectangle of squares, whose neighbours are a matter of arithmetic.
#[derive(Clone, Debug)]
pub(crate) struct Squares {
    steps: [usize; 4],
    height: usize,
    /// For each set of sides, their far ends as seen from cell 0.
    lists: [[Link; 4]; 16],
}

impl Squares {
    pub(crate) const UP: u8 = 1;
    pub(crate) const RIGHT: u8 = 2;
    pub(crate) const DOWN: u8 = 4;
    pub(crate) const LEFT: u8 = 8;

    pub(crate) fn new(width: usize, height: usize) -> Self {
        let (steps, mut lists) = ([width.wrapping_neg(), 1, width, usize::MAX], [[Link(0); 4]; 16]);
        for (sides, list) in (0..).zip(&mut lists) {
            for (entry, side) in list.iter_mut().zip(each_side(sides)) {
                *entry = Link::new(steps[side], side ^ 2);
            }
        }
        Self { steps, height, lists }
    }

    pub(crate) const fn width(&self) -> usize {
        self.steps[2]
    }

    /// For each of the [`SQUARE_SHARES`] of a draw and each set of sides, the far end of the side that
    /// is picked, as seen from cell 0. The empty set leads nowhere.
    pub(crate) fn far_ends_of_picks(&self) -> [[Link; 16]; SQUARE_SHARES as usize] {
        let far_ends = self.lists[15];
        SQUARE_PICKS.map(|picks| {
            let far_end = |sides| far_ends[picks as usize >> (2 * sides) & 3];
            array::from_fn(|sides| if sides == 0 { Link(0) } else { far_end(sides) })
        })
    }

    fn inner_sides(&self) -> Vec<u8> {
        let (width, height) = (self.width(), self.height);
        let mut row = alloc::vec![Self::UP | Self::RIGHT | Self::DOWN | Self::LEFT; width];
        row[0] &= !Self::LEFT;
        row[width - 1] &= !Self::RIGHT;
        let mut inner = row.repeat(height);
        inner[..width].iter_mut().for_each(|sides| *sides &= !Self::UP);
        inner[width * (height - 1)..].iter_mut().for_each(|sides| *sides &= !Self::DOWN);
        inner
    }
}

impl Links for &Squares {
    #[inline]
    fn sides(self) -> usize {
        4
    }

    #[inline]
    fn across(self, cell: usize, side: usize) -> (usize, usize) {
        (cell.wrapping_add(self.steps[side % 4]), side ^ 2)
    }

    #[inline(always)]
    fn list(self, cell: usize, sides: u8, room: &mut [Link]) -> usize {
        /// How many sides each set has, as four bits.
        const COUNTS: u64 = 0x4332_3221_3221_2110;
        room[..4].copy_from_slice(&self.lists[usize::from(sides % 16)].map(|far| far.moved(cell)));
        (COUNTS.wrapping_shr(4 * u32::from(sides)) & 7) as usize
    }

    #[inline]
    fn pick(self, sides: u8, draw: u32) -> usize {
        let picks = SQUARE_PICKS[below(draw, SQUARE_SHARES as usize)];
        (picks.wrapping_shr(2 * u32::from(sides)) & 3) as usize
    }
}

/// Any other grid: the far end of every side, `sides` to a cell.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub(crate) sides: usize,
    pub(crate) links: Vec<Link>,
}

impl Table {
    /// Whether every cell can be reached from every other.
    pub(crate) fn is_connected(&self) -> bool {
        // Cells that follow each other in a row are a run, so few links need a look at the sets.
        let (mut sets, mut runs) = (Sets::new(self.links.len() / self.sides), Vec::new());
        let (mut parts, mut run, mut last_merged) = (0, 0, (0, 0));
        for (cell, links) in self.links.chunks_exact(self.sides).enumerate() {
            if !links.iter().any(|link| link.cell() + 1 == cell) {
                (run, parts) = (cell, parts + 1);
            }
            runs.push(run as u32);
            for link in links.iter().filter(|link| link.cell() < run) {
                let pair = (runs[link.cell()] as usize, run);
                if core::mem::replace(&mut last_merged, pair) != pair {
                    parts -= usize::from(sets.merge(pair.0, pair.1));
                }
            }
        }
        parts == 1
    }

    /// The far end of a side.
    pub(crate) fn link_mut(&mut self, side: Link) -> &mut Link {
        &mut self.links[side.cell() * self.sides + side.side()]
    }

    fn inner_sides(&self) -> Vec<u8> {
        let add = |sides: u8, link: &Link| sides << 1 | u8::from(*link != Link::OUTSIDE);
        self.links.chunks_exact(self.sides).map(|links| links.iter().rfold(0, add)).collect()
    }
}

impl Links for &Table {
    #[inline]
    fn sides(self) -> usize {
        self.sides
    }

    #[inline]
    fn across(self, cell: usize, side: usize) -> (usize, usize) {
        let link = self.links[cell * self.sides + side];
        (link.cell(), link.side())
    }

    #[inline(always)]
    fn around(self, cell: usize, mut visit: impl FnMut(usize, (usize, usize))) {
        let links = &self.links[cell * self.sides..][..self.sides];
        // The same loop twice: masks and weave have four sides, and the first is unrolled for them.
        if let Some(links) = links.as_array::<4>() {
            for (side, link) in links.iter().enumerate() {
                visit(side, (link.cell(), link.side()));
            }
        } else {
            for (side, link) in links.iter().enumerate() {
                visit(side, (link.cell(), link.side()));
            }
        }
    }
}

/// Either kind. Hot loops match on it once and run on what is inside.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a grid has one, behind a pointer already")]
pub(crate) enum Wiring {
    Squares(Squares),
    Table(Table),
}

impl Wiring {
    /// For each cell, the sides that lead to another.
    pub(crate) fn inner_sides(&self) -> Vec<u8> {
        match self {
            Self::Squares(squares) => squares.inner_sides(),
            Self::Table(table) => table.inner_sides(),
        }
    }

    pub(crate) fn to_table(&self) -> Table {
        let squares = match self {
            Self::Squares(squares) => squares,
            Self::Table(table) => return table.clone(),
        };
        let inner = squares.inner_sides();
        let mut links = alloc::vec![[Link::OUTSIDE; 4]; inner.len()];
        for (cell, (links, inner)) in links.iter_mut().zip(inner).enumerate() {
            for (side, link) in links.iter_mut().enumerate() {
                let (far, back) = squares.across(cell, side);
                *link = if inner >> side & 1 == 1 { Link::new(far, back) } else { Link::OUTSIDE };
            }
        }
        Table { sides: 4, links: links.into_flattened() }
    }

    /// The cells across those sides of `cell` that its entry in `sets` holds.
    pub(crate) fn across_each<'a>(
        &'a self,
        cell: Cell,
        sets: &[u8],
    ) -> impl Iterator<Item = Cell> + Clone + use<'a> {
        let sides = sets.get(cell.index()).copied().unwrap_or(0);
        each_side(sides).map(move |side| Cell::at(self.across(cell.index(), side).0))
    }

    /// The cell across a side that leads to one, and which of its sides that is.
    #[inline]
    pub(crate) fn across(&self, cell: usize, side: usize) -> (usize, usize) {
        match self {
            Self::Squares(squares) => squares.across(cell, side),
            Self::Table(table) => table.across(cell, side),
        }
    }
}
