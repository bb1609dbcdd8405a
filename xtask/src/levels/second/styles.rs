//! The kinds of puzzle that the second edition is made of. Their traits take turns, in cycles whose
//! lengths share no factor, so that neighbours differ and every pairing comes up.

use meikyuu_core::{End, Maze, MixedPuzzle, MixedRecipe, Mode, Shape};

use super::candidates::{MazeChoices, Mixed};
use crate::levels::climb::{
    Candidate, Packed, difficulty, has_no_stub, in_turn, picture, size, smallest,
};
use crate::levels::first_release::{ALGORITHMS, OUTLINES, SHAPES};
use crate::levels::styles::{maze, size_like};

/// A style that needs more rows than this to be hard enough is passed over.
const MOST_ROWS: u32 = 90;
/// The ends lie at least this share of a maze's longer side apart.
const APART: f64 = 0.65;

impl Candidate for MazeChoices {
    // A maze that misleads well for its size, not a large one that does not.
    const USUAL: f64 = 0.75;

    fn new(turn: u32, rung: u64, scale: u32, seed: u32) -> Option<Self> {
        let (shape, round) = (in_turn(SHAPES, turn), turn / 6);
        let side = Some(in_turn(&[End::Left, End::Top, End::Right, End::Bottom], round));
        let keys = 1 + round % (rung / 20).max(2).ilog2();
        let (mode, side, loops, weave) = match turn % 6 {
            1 if rung >= 20 => (Mode::ToGoal, None, 0, 0),
            2 if rung >= 36 => (Mode::EnterLeave, side, 10 + round % 3 * 5, 0),
            4 if rung >= 26 => (Mode::Keys(keys), side, 0, 0),
            0 | 5 if rung >= 50 && takes_weave(shape) && !turn.is_multiple_of(12) => {
                (Mode::EnterLeave, side, 0, 20 + round % 5 * 10)
            }
            1 | 3 | 5 => (Mode::EnterLeave, Some(End::Top), 0, 0),
            _ => (Mode::EnterLeave, Some(End::Left), 0, 0),
        };
        let wider = if matches!(side, Some(End::Top | End::Bottom)) { 0 } else { round % 3 };
        let size = size(shape, scale.max(smallest(shape)), wider);
        let recipe = maze(shape, size, in_turn(ALGORITHMS, turn), mode)?.with_seed(seed);
        (scale <= MOST_ROWS).then_some(Self { recipe, side, loops, weave })
    }

    fn judge(&self) -> Option<(u64, bool)> {
        let maze = self.maze()?;
        let has_its_keys = maze.keys().len() as u32 == self.recipe.mode().keys();
        judge_maze(&maze).map(|(figure, is_sound)| (figure, is_sound && has_its_keys))
    }
}

fn takes_weave(shape: Shape) -> bool {
    shape == Shape::Square || OUTLINES.contains(&shape)
}

/// What climbs is `misled` + `solution`. Neither may be over twice the other, so that both climb.
fn judge_maze(maze: &Maze) -> Option<(u64, bool)> {
    let (figures, way, grid) = (maze.misleading(), maze.measure().solution, maze.grid());
    let (from, to) = (grid.middle(maze.start())?, grid.middle(maze.goal())?);
    let span = grid.bounds().width().max(grid.bounds().height());
    let is_sound = figures.traps >= 2 + way / 80
        && (way.div_ceil(2).max(4)..=2 * way).contains(&figures.misled)
        && libm::hypot(to.x - from.x, to.y - from.y) >= APART * span;
    Some(((figures.misled + way).into(), is_sound))
}

impl Candidate for Mixed {
    const USUAL: f64 = 0.95;

    fn new(turn: u32, rung: u64, scale: u32, seed: u32) -> Option<Self> {
        let (picture, shape) = (picture(turn).0, in_turn(SHAPES, turn));
        let (difficulty, locks) = (difficulty(rung / 2, turn), 1 + turn / 2 % (rung / 20).ilog2());
        let arrows =
            Packed { shape: picture, size: size_like(picture, scale), difficulty, locks, seed };
        let recipe = maze(shape, size_like(shape, scale), in_turn(ALGORITHMS, turn), Mode::ToGoal)?;
        let (loops, weave) = match turn % 5 {
            1 if rung >= 120 => (15, 0),
            3 if rung >= 120 && takes_weave(shape) => (0, 40),
            _ => (0, 0),
        };
        Some(Self {
            arrows,
            maze: MazeChoices { recipe: recipe.with_seed(seed), side: None, loops, weave },
        })
    }

    fn judge(&self) -> Option<(u64, bool)> {
        let design = MixedRecipe::new(self.arrows.design()?, self.maze.design()?).ok()?;
        let maze = MixedPuzzle::new(&design).ok()?;
        Some((maze.measure().effort, judge_maze(maze.maze())?.1 && has_no_stub(maze.arrows())))
    }
}
