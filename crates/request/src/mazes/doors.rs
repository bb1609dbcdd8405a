//! Whether the doors that a maze's mode has placed make a good puzzle.

use meikyuu_core::{Door, Grid, Maze, MazeRecipe, Mode, Point};

use crate::{Given, Key, Kind, Result};

/// The share of the longer side that the doors should be apart, as in the second edition's levels.
const FAR: f64 = 0.65;

pub(super) const PAINT: &Key =
    &Key::new("paint", Kind::Switch, "Hide `mask` or `text` in a rectangle, as its solution");
pub(super) const FROM: &Key = &Key::new(
    "from",
    Kind::Text("END"),
    "The start: a door at the left, right, top or bottom; centre; or ROW,COL from 1",
);
pub(super) const TO: &Key =
    &Key::new("to", Kind::Text("END"), "The goal, likewise").with_default("opposite the start");
pub(super) const FAR_DOORS: &Key = &Key::new(
    "far-doors",
    Kind::Switch,
    "Pass over seeds whose doors are near each other, or in a hole",
)
.with_default("on if the seed is drawn");

/// Whether seeds are to be chosen by their doors. Chosen ends, a mask and a difficulty place their own.
pub(super) fn are_sought(given: &Given<'_>, maze: &MazeRecipe, is_drawn: bool) -> Result<bool> {
    if given.is_on(FAR_DOORS) {
        given.keep_apart(&[FAR_DOORS], &[FROM, TO, PAINT])?;
    }
    let is_by_mode = match maze.mode() {
        _ if maze.mask().is_some() || given.has_any(&[FROM, TO]) => false,
        Mode::ToGoal => false,
        Mode::CentreOut => true,
        _ => maze.difficulty().is_none() && given.text(FROM)?.is_none(),
    };
    Ok(is_by_mode && given.switch(FAR_DOORS).unwrap_or(is_drawn))
}

/// 1 if the doors are outside and far apart, less if they are near, and 0 if one is in a hole.
pub(super) fn merit(maze: &Maze) -> f64 {
    let grid = maze.grid();
    if ![maze.entrance(), maze.exit()].into_iter().flatten().all(|door| faces_out(grid, door)) {
        return 0.0;
    }
    let [start, goal] = [maze.start(), maze.goal()].map(|end| grid.middle(end).unwrap_or_default());
    let (across, down) = (start.x - goal.x, start.y - goal.y);
    let far = FAR * grid.bounds().width().max(grid.bounds().height());
    if maze.entrance().is_some() {
        ((across * across + down * down) / (far * far)).min(1.0)
    } else {
        1.0
    }
}

/// From a door in a hole, the way straight out meets the maze again.
fn faces_out(grid: &Grid, Door { cell, side }: Door) -> bool {
    let Some((from, edge)) = grid.middle(cell).zip(grid.edge(cell, side)) else { return false };
    let (sill, bounds) = (edge.middle(), grid.bounds());
    let out = |steps: u32| {
        let steps = f64::from(steps);
        Point::new(sill.x + (sill.x - from.x) * steps, sill.y + (sill.y - from.y) * steps)
    };
    let is_within = |at: &Point| {
        (bounds.min.x..bounds.max.x).contains(&at.x) && (bounds.min.y..bounds.max.y).contains(&at.y)
    };
    (1..).map(out).take_while(is_within).all(|at| grid.cell_at(at).is_none())
}
