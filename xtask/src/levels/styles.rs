//! The kinds of puzzle that the lists of the first edition are made of.

use meikyuu_core::{Algorithm, ArrowRecipe, Limits, MazeRecipe, MixedRecipe, Mode, Shape, Size};
use seeded_rng::{Mulberry32, Stream};

use super::climb::{size, smallest};
use super::first_release::{ALGORITHMS, OUTLINES, SHAPES};
use super::ladder::Style;

/// The lists hold a side in 8 bits.
const LONGEST_SIDE: u32 = 255;
/// The names of the longest arrows, as traits.
const LENGTHS: [&str; 8] = ["3", "4", "5", "6", "7", "8", "9", "10"];

pub(super) fn maze(
    shape: Shape,
    size: Size,
    algorithm: Algorithm,
    mode: Mode,
) -> Option<MazeRecipe> {
    let recipe = MazeRecipe::new(shape, size, algorithm, mode, 0).ok()?;
    let too_wide = matches!(size, Size::Rectangle { width, .. } if width > LONGEST_SIDE);
    (!too_wide && recipe.laid_out_cells() <= Limits::DEFAULT.maze_cells().into()).then_some(recipe)
}

fn shapes_and_algorithms() -> impl Iterator<Item = (Shape, Algorithm)> {
    SHAPES.iter().flat_map(|&shape| ALGORITHMS.iter().map(move |&algorithm| (shape, algorithm)))
}

fn arrow_shapes() -> impl Iterator<Item = Shape> {
    [Shape::Square].into_iter().chain(OUTLINES.iter().copied())
}

pub(super) fn mazes(effort: u64, stream: &mut Mulberry32) -> Vec<Style<MazeRecipe>> {
    let most_keys = (effort / 20).max(2).ilog2().min(6);
    let (keys, wider) = (1 + stream.below(most_keys), stream.below(3));
    let modes = [Mode::EnterLeave, Mode::ToGoal, Mode::CentreOut, Mode::Keys(keys)];
    // The easiest rungs are reached only by 3 × 3.
    let wider = if effort > 15 { wider } else { 0 };
    let style = |(shape, algorithm): (Shape, Algorithm), mode: Mode| {
        let recipe = move |scale| maze(shape, size(shape, scale, wider), algorithm, mode);
        Style::new([shape.name(), algorithm.name(), mode.name()], smallest(shape), recipe)
    };
    shapes_and_algorithms().flat_map(|kind| modes.map(|mode| style(kind, mode))).collect()
}

/// The longest arrow of a middling puzzle: 4 at first, and 9 at the top.
fn usual_longest(effort: u64) -> u32 {
    (effort.ilog2() + 1).min(9)
}

fn arrow_recipe(shape: Shape, size: Size, longest: u32, locks: u32) -> Option<ArrowRecipe> {
    let recipe = ArrowRecipe::new(shape, size, longest, 0).ok()?.with_locks(locks);
    (recipe.laid_out_cells() <= Limits::DEFAULT.arrow_cells().into()).then_some(recipe)
}

pub(super) fn arrows(effort: u64, _: &mut Mulberry32) -> Vec<Style<ArrowRecipe>> {
    let usual = usual_longest(effort);
    let lengths = [usual + 1, usual, usual - 1];
    let style = |(shape, wider): (Shape, u32), longest: u32| {
        let recipe = move |scale| arrow_recipe(shape, size(shape, scale, wider), longest, 0);
        Style::new([shape.name(), LENGTHS[longest as usize - 3], ""], smallest(shape), recipe)
    };
    let boards = arrow_shapes().map(|shape| (shape, 0)).chain([(Shape::Square, 2)]);
    boards.flat_map(|board| lengths.map(|length| style(board, length))).collect()
}

pub(super) fn mixed(effort: u64, stream: &mut Mulberry32) -> Vec<Style<MixedRecipe>> {
    let locks = 1 + stream.below((effort / 20).ilog2());
    let longest = usual_longest(effort / 2);
    let style = |picture: Shape, (shape, algorithm): (Shape, Algorithm)| {
        Style::new([picture.name(), shape.name(), algorithm.name()], 4, move |side| {
            let arrows = arrow_recipe(picture, size_like(picture, side), longest, locks)?;
            let maze = maze(shape, size_like(shape, side), algorithm, Mode::ToGoal)?;
            MixedRecipe::new(arrows, maze).ok()
        })
    };
    let with_mazes = |picture| shapes_and_algorithms().map(move |kind| style(picture, kind));
    arrow_shapes().flat_map(with_mazes).collect()
}

/// The size at which a shape has about the cells of a square with this side.
pub(super) fn size_like(shape: Shape, side: u32) -> Size {
    let scale = match shape {
        Shape::Square | Shape::Hex | Shape::Pyramid => side,
        Shape::Triangle => side * 4 / 5,
        Shape::Circle | Shape::Hexagon => side * 4 / 7,
        _ => side * 4 / 3,
    };
    size(shape, scale.max(smallest(shape)), 0)
}
