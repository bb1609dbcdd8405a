//! What lies under a maze's walls: the figure that it is carved in, and its floor.
//!
//! Floor and walls are painted over the figure, which so cannot hide a passage or open a wall.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};

use meikyuu_core::{Cell, Contour, Grid, Maze, Point};

use super::air::sides;
use super::frame::Settings;
use super::pen::Pen;
use super::walls::draw_floor;
use crate::svg::Number;

/// The line round the figure, in cells. It covers the corners of cells that stick out a little.
pub(super) const RIM: f64 = 0.26;

pub(super) fn write_figure(
    out: &mut dyn Write,
    maze: &Maze,
    settings: &Settings<'_>,
) -> fmt::Result {
    let Some(figure) = &settings.scenery_of(maze).figure else { return Ok(()) };
    let (paints, wall_width) = (settings.paints(), settings.look.wall_width());
    let (fill, wall, rim) = (paints.figure, paints.wall, Number(RIM.max(wall_width)));
    let attributes = format_args!(
        r#"class="meikyuu-figure" fill="{fill}" fill-rule="evenodd" stroke="{wall}" stroke-width="{rim}" stroke-linejoin="round""#
    );
    Pen::path(out, attributes, &mut |pen| draw_loops(figure, pen))
}

/// In a mask the floor is tinted, so that holes differ from it. A bridge through the air is not,
/// so that it does not join two letters into one.
pub(super) fn write_floor(
    out: &mut dyn Write,
    maze: &Maze,
    settings: &Settings<'_>,
) -> fmt::Result {
    let (paints, grid, figure) =
        (settings.paints(), maze.grid(), &settings.scenery_of(maze).figure);
    let recipe = maze.recipe();
    let is_cut = recipe.mask().is_some() && !recipe.is_painted() && !recipe.is_own();
    let floor: &dyn Display =
        if figure.is_some() || is_cut { &paints.carved } else { &paints.floor };
    Pen::path(out, format_args!(r#"class="meikyuu-floor" fill="{floor}""#), &mut |pen| {
        draw_floor(grid, pen);
    })?;
    let bridges = figure.as_ref().map_or(Vec::new(), |figure| outside_of(figure, grid));
    if bridges.is_empty() {
        return Ok(());
    }
    Pen::path(out, format_args!(r#"class="meikyuu-bridges" fill="{}""#, paints.board), &mut |pen| {
        bridges.iter().flat_map(|&cell| grid.outline(cell)).for_each(|edge| pen.edge(edge));
    })
}

/// The cells whose middles are not in the figure.
fn outside_of(figure: &Contour, grid: &Grid) -> Vec<Cell> {
    let crossings_at = |y: f64| -> Vec<f64> {
        let crossing =
            figure.loops().flat_map(sides).filter(|(from, to)| (from.y > y) != (to.y > y));
        crossing
            .map(|(from, to)| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y))
            .collect()
    };
    let mut rows = BTreeMap::new();
    let is_outside = |cell: &Cell| {
        let Point { x, y } = grid.middle(*cell).unwrap_or_default();
        let crossings = rows.entry(y.to_bits()).or_insert_with(|| crossings_at(y));
        crossings.iter().filter(|&&crossing| crossing < x).count() % 2 == 0
    };
    grid.boundary().filter(is_outside).collect()
}

/// A picture whose longer side is `size`, with its middle at a point.
pub(super) fn write_picture(
    out: &mut dyn Write,
    picture: &Contour,
    at: Point,
    size: f64,
    fill: &dyn Display,
) -> fmt::Result {
    let bounds = picture.bounds();
    let (middle, side) = (bounds.middle(), bounds.width().max(bounds.height()).max(1e-9));
    // Its path is the same wherever it stands, so that a book can store it once.
    let unit = |Point { x, y }| Point::new((x - middle.x) / side, (y - middle.y) / side);
    let [x, y, size] = [at.x, at.y, size].map(Number);
    let attributes = format_args!(
        r#"class="meikyuu-picture" transform="matrix({size} 0 0 {size} {x} {y})" fill="{fill}" fill-rule="evenodd""#
    );
    Pen::path(out, attributes, &mut |pen| draw_loops(&picture.map(&unit), pen))
}

fn draw_loops(contour: &Contour, pen: &mut Pen<'_>) {
    for points in contour.loops() {
        // Going on past the first point joins the line there too.
        sides(points).chain(sides(points).take(1)).for_each(|(from, to)| pen.line(from, to));
    }
}
