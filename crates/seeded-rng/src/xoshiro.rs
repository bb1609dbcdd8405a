use crate::stream::{Stream, sealed::Sealed};

const GOLDEN_GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;
/// No byte has this value, so no text is absorbed as the start of another.
const END_OF_TEXT: u64 = 256;

/// xoshiro256\*\*, David Blackman and Sebastiano Vigna's generator with 256 bits of state: too many
/// for a player to try them all.
///
/// `below(n)` has no bias. It multiplies `n` by the upper 32 bits of a draw, draws again while the
/// lower 32 bits of the product are less than 2³² mod `n`, and gives the upper 32.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Xoshiro256StarStar {
    state: [u64; 4],
}

impl Xoshiro256StarStar {
    /// The stream of a text. Every byte of it counts, white space and letter case too.
    ///
    /// The state is four 64-bit words, `s0` to `s3`, which start at 0. All arithmetic wraps.
    ///
    /// ```text
    /// for each byte of the text's UTF-8:   s0 = s0 xor byte;  stir
    /// then:                                s0 = s0 xor 256;   stir;  stir
    /// if all four words are now 0:         s0 = 1
    ///
    /// stir:    s0 = mix(s0 + s3);  s1 = mix(s1 + s0);  s2 = mix(s2 + s1);  s3 = mix(s3 + s2)
    ///
    /// mix(z):  z = z + 0x9E3779B97F4A7C15
    ///          z = (z xor z >> 30) * 0xBF58476D1CE4E5B9
    ///          z = (z xor z >> 27) * 0x94D049BB133111EB
    ///          z xor z >> 31
    /// ```
    ///
    /// `mix` is one step of SplitMix64. A stir can be undone, so it loses nothing of the state.
    pub fn from_text(text: &str) -> Self {
        let mut state = [0; 4];
        for symbol in text.bytes().map(u64::from).chain([END_OF_TEXT]) {
            state[0] ^= symbol;
            stir(&mut state);
        }
        stir(&mut state);
        // From the state of all zeros the generator would never move.
        state[0] |= u64::from(state == [0; 4]);
        Self { state }
    }

    /// The next 64 bits.
    #[inline]
    pub const fn draw(&mut self) -> u64 {
        let [a, b, c, d] = self.state;
        self.state = [a ^ b ^ d, a ^ b ^ c, a ^ c ^ (b << 17), (b ^ d).rotate_left(45)];
        b.wrapping_mul(5).rotate_left(7).wrapping_mul(9)
    }
}

fn stir(state: &mut [u64; 4]) {
    let mut previous = state[3];
    for word in state {
        *word = mix(word.wrapping_add(previous));
        previous = *word;
    }
}

fn mix(word: u64) -> u64 {
    let z = word.wrapping_add(GOLDEN_GAMMA);
    let z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}

impl Sealed for Xoshiro256StarStar {}

impl Stream for Xoshiro256StarStar {
    #[inline]
    fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = (self.draw() >> 32) * u64::from(bound);
            let low = product as u32;
            // The remainder is less than `bound`, so most draws need no division.
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The numbers are those of the authors' C programs, as the tests of the crate rand_xoshiro 0.8
    /// record them.
    #[test]
    fn gives_the_reference_numbers() {
        let mut stream = Xoshiro256StarStar { state: [1, 2, 3, 4] };
        let expected = [
            11_520,
            0,
            1_509_978_240,
            1_215_971_899_390_074_240,
            1_216_172_134_540_287_360,
            607_988_272_756_665_600,
            16_172_922_978_634_559_625,
            8_476_171_486_693_032_832,
        ];
        assert_eq!(expected.map(|_| stream.draw()), expected);
        assert_eq!(mix(1_477_776_061_723_855_037), 1_985_237_415_132_408_290);
    }

    /// The numbers come from a Python program written from the documentation alone.
    #[test]
    fn a_text_gives_the_documented_stream() {
        let first = |text| Xoshiro256StarStar::from_text(text).draw();
        assert_eq!(
            ["", "\0", "wreck", "難破船"].map(first),
            [
                12_826_949_629_201_942_188,
                866_054_226_889_082_068,
                18_171_892_431_699_234_335,
                11_359_207_470_668_336_044
            ]
        );
        let mut stream = Xoshiro256StarStar::from_text("wreck");
        assert_eq!(
            [0, 1, 7, 3 << 30, 3 << 30, 3 << 30, 1000].map(|n| stream.below(n)),
            [0, 0, 3, 643_926_250, 753_941_234, 2_447_961_183, 808]
        );
    }

    #[test]
    fn every_bit_of_a_long_text_turns_about_half_of_the_state() {
        let state =
            |bytes: &[u8]| Xoshiro256StarStar::from_text(str::from_utf8(bytes).unwrap()).state;
        let text = [b'a'; 100];
        for (at, bit) in (0..text.len()).flat_map(|at| (0..7).map(move |bit| (at, bit))) {
            let mut changed = text;
            changed[at] ^= 1 << bit;
            for (a, b) in state(&text).into_iter().zip(state(&changed)) {
                assert!((14..=50).contains(&(a ^ b).count_ones()), "byte {at}, bit {bit}");
            }
        }
    }

    #[test]
    fn below_has_no_bias_where_plain_scaling_has_most() {
        // Scaled without redrawing, half of the results would be multiples of 3.
        let mut stream = Xoshiro256StarStar::from_text("bias");
        let multiples = (0..30_000).filter(|_| stream.below(3 << 30).is_multiple_of(3)).count();
        assert!((9_700..10_300).contains(&multiples), "{multiples}");
    }
}
