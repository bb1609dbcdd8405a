//! Drops the specks of a mask, and joins its other pieces.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use crate::Tiling;
use crate::plane::Sets;

pub(super) const FEWEST_CELLS: usize = 4;
const NONE: u32 = u32::MAX;

pub(super) struct Pieces {
    tiling: Tiling,
    width: u32,
    height: u32,
    /// For each place, the number of its piece.
    owners: Vec<u32>,
    /// The places of all pieces.
    places: Vec<u32>,
    pub(super) count: u32,
    pub(super) specks: u32,
}

impl Pieces {
    /// Finds the pieces, and takes those of under `fewest` cells out of `inside`.
    pub(super) fn find(tiling: Tiling, width: u32, inside: &mut [bool], fewest: usize) -> Self {
        let (height, owners) = (inside.len() as u32 / width, vec![NONE; inside.len()]);
        let mut pieces =
            Self { tiling, width, height, owners, places: Vec::new(), count: 0, specks: 0 };
        for first in 0..inside.len() {
            if !inside[first] || pieces.owners[first] != NONE {
                continue;
            }
            let before = pieces.places.len();
            pieces.owners[first] = pieces.count;
            pieces.places.push(first as u32);
            pieces.spread(before, inside);
            if pieces.places.len() - before >= fewest {
                pieces.count += 1;
                continue;
            }
            pieces.specks += 1;
            for place in pieces.places.drain(before..) {
                (inside[place as usize], pieces.owners[place as usize]) = (false, NONE);
            }
        }
        pieces
    }

    /// Adds the bridges that join all pieces, cheapest first, and the lowest of equal ones. A place
    /// costs its toll, or 1 if there are none.
    pub(super) fn bridge(mut self, inside: &mut [bool], tolls: &[u8]) {
        if self.count < 2 {
            return;
        }
        // Every place goes to the nearest piece, so a shortest bridge crosses a border of these lands.
        let (mut homeward, mut steps) = (vec![NONE; inside.len()], vec![0_u32; inside.len()]);
        let mut fronts = VecDeque::from([core::mem::take(&mut self.places)]);
        while let Some(front) = fronts.pop_front() {
            for from in front.into_iter().map(|from| from as usize) {
                for place in self.around(from) {
                    if self.owners[place] != NONE {
                        continue;
                    }
                    let toll = tolls.get(place).map_or(1, |&toll| usize::from(toll));
                    self.owners[place] = self.owners[from];
                    (homeward[place], steps[place]) = (from as u32, steps[from] + toll as u32);
                    fronts.resize_with(fronts.len().max(toll), Vec::new);
                    fronts[toll - 1].push(place as u32);
                }
            }
        }
        let mut borders = Vec::new();
        for place in (0..inside.len()).rev() {
            let foreign = |&far: &usize| far < place && self.owners[far] != self.owners[place];
            borders.extend(self.around(place).filter(foreign).map(|far| [place, far]));
        }
        borders.sort_by_key(|&[one, other]| steps[one] + steps[other]);
        let mut joined = Sets::new(self.count as usize);
        for border in borders {
            let [one, other] = border.map(|place| self.owners[place]);
            if one == NONE || other == NONE || !joined.merge(one as usize, other as usize) {
                continue;
            }
            for mut place in border {
                while !core::mem::replace(&mut inside[place], true) {
                    place = homeward[place] as usize;
                }
            }
        }
    }

    /// Spreads breadth first from `places[next..]`, to each place inside that has no owner.
    fn spread(&mut self, mut next: usize, inside: &[bool]) {
        while let Some(from) = self.places.get(next).map(|&place| place as usize) {
            next += 1;
            for place in self.around(from) {
                if self.owners[place] == NONE && inside[place] {
                    self.owners[place] = self.owners[from];
                    self.places.push(place as u32);
                }
            }
        }
    }

    fn around(&self, place: usize) -> impl Iterator<Item = usize> + use<> {
        let Self { tiling, width, height, .. } = *self;
        let beside = tiling.beside(place as u32 % width, place as u32 / width);
        let within = beside.filter(move |&(column, row)| column < width && row < height);
        within.map(move |(column, row)| (row * width + column) as usize)
    }
}
