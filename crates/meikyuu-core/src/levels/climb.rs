//! Finds a level near each rung of a smooth climb. The rungs do not depend on each other, and a
//! level need not meet its own exactly, since they are sorted afterward: so a few dozen seeds do.
//!
//! `cargo xtask levels` compiles this file too, for the numbered levels. What it finds must never
//! change.

use seeded_rng::{Mulberry32, Stream};

use super::Shape::{Cross, Diamond, Heart, Leaf, Moon, Ring, Star};
use super::{ArrowPuzzle, ArrowRecipe, Difficulty, Shape, Size};

const STYLES_PER_RUNG: u32 = 200;
const SEEDS_PER_STYLE: u32 = 50;
/// A level lies within this part of its rung.
const TOLERANCE: u64 = 20;

/// Those of the first release. The crate's own list may grow, and this must not.
pub(crate) const OUTLINES: &[Shape] = &[Heart, Leaf, Star, Ring, Diamond, Cross, Moon];

/// The packed arrows of the second edition.
pub(crate) const PACKED: Ladder =
    Ladder { levels: 200, easiest: 14, hardest: 720, head_start: 60.0 };

pub(crate) struct Ladder {
    pub(crate) levels: u32,
    pub(crate) easiest: u64,
    pub(crate) hardest: u64,
    /// Effort plus this grows by a fixed ratio, so that the climb does not linger on tiny puzzles.
    pub(crate) head_start: f64,
}

/// What a level is chosen among.
pub(crate) trait Candidate: Sized + Send {
    /// What the others of a level's size usually reach, as a share of its own figure.
    const USUAL: f64;

    /// The one of this style and size, if there is any. `turn` rises from level to level.
    fn new(turn: u32, rung: u64, scale: u32, seed: u32) -> Option<Self>;

    /// The figure that climbs, and whether it is fit to be a level.
    fn judge(&self) -> Option<(u64, bool)>;
}

impl Ladder {
    /// The effort that a level aims for.
    pub(crate) fn rung(&self, index: u32) -> u64 {
        let (low, high) =
            (self.easiest as f64 + self.head_start, self.hardest as f64 + self.head_start);
        let climbed = f64::from(index) / f64::from((self.levels - 1).max(1));
        libm::round(low * libm::pow(high / low, climbed) - self.head_start) as u64
    }

    /// The first fit candidate that is `wanted`, with its figure.
    pub(crate) fn level<C: Candidate>(
        &self,
        index: u32,
        seed: u32,
        mut wanted: impl FnMut(&C) -> bool,
    ) -> Option<(C, u64)> {
        let (rung, mut stream) = (self.rung(index), Mulberry32::new(seed));
        // Steps of 13 keep the shape of a maze, while its other traits move on.
        let mut turns = (0..STYLES_PER_RUNG).map(|tried| index + 13 * tried + tried / 3);
        turns.find_map(|turn| {
            let mut scale = libm::sqrt(rung as f64);
            for tried in 0..SEEDS_PER_STYLE {
                // The lists hold a seed in 16 bits.
                let candidate =
                    C::new(turn, rung, libm::round(scale) as u32, stream.below(1 << 16))?;
                let (figure, is_sound) = candidate.judge()?;
                if is_sound
                    && figure.abs_diff(rung) <= (rung / TOLERANCE).max(1)
                    && wanted(&candidate)
                {
                    return Some((candidate, figure));
                }
                // Each miss nudges the size, less and less.
                let miss = C::USUAL * rung as f64 / figure as f64;
                scale *= libm::pow(miss, 1.0 / f64::from(2 + tried.min(12)));
            }
            None
        })
    }
}

pub(crate) fn in_turn<T: Copy>(list: &[T], turn: u32) -> T {
    list[turn as usize % list.len()]
}

/// The smallest size at which a shape can be told for what it is.
pub(crate) fn smallest(shape: Shape) -> u32 {
    match shape {
        Shape::Hexagon => 2,
        Shape::Pyramid => 4,
        Shape::Diamond | Shape::Cross => 7,
        Shape::Heart | Shape::Ring => 11,
        Shape::Moon => 13,
        Shape::Leaf => 19,
        Shape::Star => 17,
        _ => 3,
    }
}

/// The size of a shape that is `scale` high and, if it can be, `wider` eighths more across.
pub(crate) fn size(shape: Shape, scale: u32, wider: u32) -> Size {
    let width = (scale * (8 + wider)).div_ceil(8);
    match shape {
        // Triangles overlap by half, so a row needs more of them to be as long.
        Shape::Triangle => Size::Rectangle { width: (width * 3 / 2) | 1, height: scale },
        Shape::Square | Shape::Hex => Size::Rectangle { width, height: scale },
        _ => Size::Single(scale),
    }
}

pub(crate) struct Packed {
    pub(crate) shape: Shape,
    pub(crate) size: Size,
    pub(crate) difficulty: Difficulty,
    pub(crate) locks: u32,
    pub(crate) seed: u32,
}

impl Packed {
    pub(crate) fn design(&self) -> Option<ArrowRecipe> {
        let design = ArrowRecipe::packed(self.shape, self.size, self.difficulty, self.seed);
        Some(design.ok()?.with_locks(self.locks))
    }
}

/// Easy ones give way to hard ones, and each lies among the next for a while.
pub(crate) fn difficulty(effort: u64, turn: u32) -> Difficulty {
    let [easy, medium, hard] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
    let choices = match effort {
        ..30 => [easy, easy],
        30..70 => [easy, medium],
        70..100 => [medium, medium],
        100..260 => [medium, hard],
        _ => [hard, hard],
    };
    in_turn(&choices, turn)
}

/// Of every nine, a square, a wider one and each outline.
pub(crate) fn picture(turn: u32) -> (Shape, u32) {
    match turn % 9 {
        0 => (Shape::Square, 0),
        5 => (Shape::Square, 2),
        place => (in_turn(OUTLINES, place - 1 - place / 5), 0),
    }
}

impl Candidate for Packed {
    const USUAL: f64 = 1.0;

    fn new(turn: u32, rung: u64, scale: u32, seed: u32) -> Option<Self> {
        let (shape, wider) = picture(turn);
        let size = size(shape, scale.max(smallest(shape)), wider);
        Some(Self { shape, size, difficulty: difficulty(rung, turn), locks: 0, seed })
    }

    fn judge(&self) -> Option<(u64, bool)> {
        let maze = ArrowPuzzle::new(&self.design()?).ok()?;
        Some((maze.measure().effort, has_no_stub(&maze)))
    }
}

pub(crate) fn has_no_stub(maze: &ArrowPuzzle) -> bool {
    maze.arrows().all(|arrow| arrow.cells().len() > 1)
}
