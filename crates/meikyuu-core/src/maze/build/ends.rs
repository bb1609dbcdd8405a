//! Places the ends that a recipe asks for.

use alloc::vec;
use alloc::vec::Vec;

use seeded_rng::Mulberry32;

use super::{placing, sides};
use crate::maze::built::Tree;
use crate::maze::recipe::Options;
use crate::plane::Ends;
use crate::{BuildError, Cell, Door, End, Grid, MazeRecipe, Mode, Passages, Point};

/// A cell, and the side of its door.
type Spot = (Cell, Option<usize>);

/// Where the start and the goal may be. Whichever start is taken, a goal is left.
pub(super) struct Choices {
    starts: Vec<Spot>,
    goals: Vec<Spot>,
}

impl Choices {
    /// `None` when the recipe leaves the ends to its mode or its paint.
    pub(super) fn of(recipe: &MazeRecipe, grid: &Grid) -> Result<Option<Self>, BuildError> {
        let Some((from, to)) = wanted(recipe, grid)? else { return Ok(None) };
        let boundary: Vec<Cell> = grid.boundary().collect();
        let has_doors = recipe.mode() != Mode::ToGoal;
        let spots = |end: End| match end.outward() {
            Some(outward) => {
                let doors = sides::doors(grid, &boundary, outward).into_iter();
                Ok(doors.map(|door| (door.cell, has_doors.then_some(door.side))).collect())
            }
            None => cell_of(grid, end).map(|cell| vec![(cell, None)]),
        };
        let (mut starts, goals): (Vec<Spot>, Vec<Spot>) = (spots(from)?, spots(to)?);
        starts.retain(|start| goals.iter().any(|goal| goal.0 != start.0));
        if starts.is_empty() { Err(BuildError::EndsMeet) } else { Ok(Some(Self { starts, goals })) }
    }

    /// The ends that are not doors.
    pub(super) fn fixed_cells(&self) -> impl Iterator<Item = Cell> {
        self.starts.iter().chain(&self.goals).filter(|spot| spot.1.is_none()).map(|spot| spot.0)
    }

    /// The ends of a maze, and the maze hung from its start.
    pub(super) fn place(&self, passages: &Passages, stream: &mut Mulberry32) -> (Ends, Tree) {
        let start = placing::pick(self.starts.iter().copied(), stream);
        let tree = Tree::new(passages, start.0);
        let goal = placing::deep(self.goals.iter().copied(), |goal| goal.0, &tree, stream);
        let [entrance, exit] =
            [start, goal].map(|(cell, side)| side.map(|side| Door { cell, side }));
        (Ends { start: start.0, goal: goal.0, entrance, exit }, tree)
    }
}

/// The start and the goal, with what the recipe leaves out filled in.
fn wanted(recipe: &MazeRecipe, grid: &Grid) -> Result<Option<(End, End)>, BuildError> {
    let Options { ref mask, from, to, paint, difficulty, .. } = recipe.options;
    let mode = recipe.mode();
    let is_tall = || grid.bounds().height() > grid.bounds().width();
    Ok(Some(match (from, to) {
        (Some(from), Some(to)) => (from, to),
        (Some(from), None) => (from, opposite(grid, from, End::Right)?),
        (None, Some(to)) if mode == Mode::CentreOut => (End::Centre, to),
        (None, Some(to)) => (opposite(grid, to, End::Left)?, to),
        _ if paint || mode == Mode::ToGoal => return Ok(None),
        // The mode might put its door in a hole.
        _ if mode == Mode::CentreOut && mask.is_some() => {
            (End::Centre, opposite(grid, End::Centre, End::Right)?)
        }
        _ if mode == Mode::CentreOut => return Ok(None),
        _ if mask.is_some() => (End::Left, End::Right),
        _ if difficulty.is_some() && is_tall() => (End::Top, End::Bottom),
        _ if difficulty.is_some() => (End::Left, End::Right),
        _ => return Ok(None),
    }))
}

/// The end across the grid from this one. The middle has none, and gets `side`.
fn opposite(grid: &Grid, end: End, side: End) -> Result<End, BuildError> {
    Ok(match end {
        End::Left => End::Right,
        End::Right => End::Left,
        End::Top => End::Bottom,
        End::Bottom => End::Top,
        End::Centre => side,
        End::Cell(_) => {
            let cell = cell_of(grid, end)?;
            let (at, middle) = (grid.middle(cell).unwrap_or_default(), grid.bounds().middle());
            let far = grid.nearest(Point::new(2.0 * middle.x - at.x, 2.0 * middle.y - at.y));
            let place = grid.place(far).filter(|_| far != cell);
            place.map_or(side, End::Cell)
        }
    })
}

fn cell_of(grid: &Grid, end: End) -> Result<Cell, BuildError> {
    let End::Cell(place) = end else { return Ok(grid.centre()) };
    grid.cell_in(place).ok_or(BuildError::NoSuchEnd { place })
}
