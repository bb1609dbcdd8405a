//! The stream, for loops that take a draw every few instructions.

use seeded_rng::Mulberry32;

/// `unit() < 0.5` is `draw < HALF`.
pub(crate) const HALF: u32 = 1 << 31;

const BLOCK: usize = 128;

/// What `below(bound)` makes of a draw.
#[inline]
pub(crate) const fn below(draw: u32, bound: usize) -> usize {
    ((draw as u64 * bound as u64) >> 32) as usize
}

/// The next draws of a stream, which does not move. The compiler makes several at a time.
#[inline(never)]
pub(crate) fn look_ahead(stream: &Mulberry32, draws: &mut [u32]) {
    let mut ahead = stream.clone();
    draws.iter_mut().for_each(|draw| *draw = ahead.draw());
}

/// What `Stream::shuffle` does, for lists that outgrow the cache: a block's items are fetched
/// together before they are swapped one by one.
pub(crate) fn shuffle<T: Copy>(stream: &mut Mulberry32, list: &mut [T]) {
    let (mut block, mut length) = ([0; BLOCK], list.len());
    while length > 1 {
        let picks = &mut block[..BLOCK.min(length - 1)];
        look_ahead(stream, picks);
        stream.skip(picks.len() as u32);
        for (step, pick) in picks.iter_mut().enumerate() {
            *pick = below(*pick, length - step) as u32;
            core::hint::black_box(list[*pick as usize]);
        }
        for &pick in &*picks {
            length -= 1;
            list.swap(length, pick as usize);
        }
    }
}

/// For each item of a list as long as `places`, where [`shuffle`] would put it. The same swaps in
/// the opposite order undo a shuffle, and so turn the places of items into the items of places.
pub(crate) fn places_after_shuffle(stream: &mut Mulberry32, places: &mut [i32]) {
    let (mut block, swaps) = ([0; BLOCK], places.len().saturating_sub(1));
    places.iter_mut().take(1).for_each(|first| *first = 0);
    for done in (0..swaps).step_by(BLOCK) {
        let draws = &mut block[..BLOCK.min(swaps - done)];
        let mut ahead = stream.clone();
        ahead.skip((swaps - done - draws.len()) as u32);
        look_ahead(&ahead, draws);
        for (last, &draw) in (done + 1..).zip(draws.iter().rev()) {
            let pick = below(draw, last + 1);
            places[last] = places[pick];
            places[pick] = last as i32;
        }
    }
    stream.skip(swaps as u32);
}

/// A stream that is computed a block ahead. After a mispredicted branch, which carving has about
/// once a cell, the next draw is then a load away and not a chain of multiplications.
pub(crate) struct Draws<'a> {
    /// It stands at the start of the block.
    stream: &'a mut Mulberry32,
    block: &'a mut [u32; BLOCK],
    taken: usize,
}

impl Draws<'_> {
    /// Runs `work`, and leaves the stream after the draws that it took.
    #[inline(always)]
    pub(crate) fn with<T>(stream: &mut Mulberry32, work: impl FnOnce(&mut Draws<'_>) -> T) -> T {
        let block = &mut [0; BLOCK];
        look_ahead(stream, block);
        let mut draws = Draws { stream, block, taken: 0 };
        let result = work(&mut draws);
        draws.stream.skip(draws.taken as u32);
        result
    }

    #[inline(always)]
    pub(crate) fn peek<const N: usize>(&mut self) -> [u32; N] {
        if self.taken > BLOCK - N {
            core::hint::cold_path();
            self.stream.skip(self.taken as u32);
            look_ahead(self.stream, self.block);
            self.taken = 0;
        }
        core::array::from_fn(|ahead| self.block[self.taken + ahead])
    }

    /// Takes draws that have been peeked at.
    #[inline(always)]
    pub(crate) const fn skip(&mut self, draws: usize) {
        self.taken += draws;
    }

    #[inline(always)]
    pub(crate) fn take(&mut self) -> u32 {
        let [draw] = self.peek();
        self.skip(1);
        draw
    }
}
