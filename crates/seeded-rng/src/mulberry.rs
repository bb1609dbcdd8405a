use crate::stream::{Stream, sealed::Sealed};

const STEP: u32 = 0x6D2B_79F5;
const DRAW_RANGE: f64 = 4_294_967_296.0;

/// Mulberry32, Tommy Ettinger's generator with 32 bits of state.
///
/// The state is a plain counter, so [`peek`](Self::peek) and [`skip`](Self::skip) cost the same
/// for any distance. `below(n)` is `(draw × n) >> 32`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mulberry32 {
    state: u32,
}

impl Mulberry32 {
    /// The stream of `seed`.
    #[inline]
    pub const fn new(seed: u32) -> Self {
        Self { state: seed }
    }

    /// The next 32 bits.
    #[inline]
    pub const fn draw(&mut self) -> u32 {
        let draw = self.peek(0);
        self.skip(1);
        draw
    }

    /// What [`draw`](Self::draw) would give after `ahead` other draws.
    #[inline]
    pub const fn peek(&self, ahead: u32) -> u32 {
        let state = self.state.wrapping_add(STEP.wrapping_mul(ahead.wrapping_add(1)));
        let a = (state ^ (state >> 15)).wrapping_mul(state | 1);
        let b = a ^ a.wrapping_add((a ^ (a >> 7)).wrapping_mul(a | 61));
        b ^ (b >> 14)
    }

    /// Passes over `draws` draws.
    #[inline]
    pub const fn skip(&mut self, draws: u32) {
        self.state = self.state.wrapping_add(STEP.wrapping_mul(draws));
    }

    /// The next draw divided by 2³²: at least 0 and less than 1.
    #[inline]
    pub const fn unit(&mut self) -> f64 {
        self.draw() as f64 / DRAW_RANGE
    }

    /// Whether `unit()` is below the chance, decided without floats. One draw.
    #[inline]
    pub const fn hits(&mut self, chance: Chance) -> bool {
        (self.draw() as u64) < chance.threshold
    }
}

impl Sealed for Mulberry32 {}

impl Stream for Mulberry32 {
    #[inline]
    fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.draw()) * u64::from(bound)) >> 32) as u32
    }
}

/// A probability, prepared for [`Mulberry32::hits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chance {
    threshold: u64,
}

impl Chance {
    /// Never hits for 0 or less (or NaN), and always for 1 or more.
    pub const fn new(probability: f64) -> Self {
        let scaled = probability.clamp(0.0, 1.0) * DRAW_RANGE;
        let floor = scaled as u64;
        Self { threshold: floor + ((floor as f64) < scaled) as u64 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_1_gives_the_numbers_of_the_javascript_original() {
        let mut stream = Mulberry32::new(1);
        assert_eq!([(); 3].map(|()| stream.draw()), [2_693_262_067, 11_749_833, 2_265_367_787]);
    }

    #[test]
    fn peek_and_skip_agree_with_drawing() {
        let start = Mulberry32::new(u32::MAX);
        let mut drawn = start.clone();
        for ahead in 0..1000 {
            let mut skipped = start.clone();
            skipped.skip(ahead);
            assert_eq!(skipped, drawn);
            assert_eq!(start.peek(ahead), drawn.draw());
        }
    }

    #[test]
    fn hits_is_the_float_comparison_even_on_the_edge() {
        for seed in 0..2000 {
            let unit = Mulberry32::new(seed).unit();
            for p in [unit, unit.next_up(), unit.next_down(), 0.35, 0.0, 1.0, -1.0, 7.0, f64::NAN] {
                assert_eq!(Mulberry32::new(seed).hits(Chance::new(p)), unit < p, "{seed} {p}");
            }
        }
    }

    #[test]
    fn each_helper_takes_its_stated_number_of_draws() {
        let draws_taken = |act: fn(&mut Mulberry32)| {
            let mut stream = Mulberry32::new(9);
            act(&mut stream);
            (0..10).find(|&count| Mulberry32::new(9).peek(count) == stream.peek(0))
        };
        assert_eq!(draws_taken(|stream| assert_eq!(stream.below(1), 0)), Some(1));
        assert_eq!(draws_taken(|stream| assert_eq!(stream.pick(&[7]), Some(&7))), Some(1));
        assert_eq!(draws_taken(|stream| assert_eq!(stream.pick::<u8>(&[]), None)), Some(0));
        assert_eq!(draws_taken(|stream| stream.shuffle(&mut [0; 5])), Some(4));
        assert_eq!(draws_taken(|stream| stream.shuffle::<u8>(&mut [])), Some(0));
    }
}
