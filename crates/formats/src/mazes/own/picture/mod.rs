//! Reads a clean picture of a maze with square cells.
//!
//! [`ink`] finds the pixels of the walls. Their edges repeat, and [`pitch`] finds how. [`sample`] reads
//! walls at that pitch, and refuses one that leaves ink unexplained. [`marks`] reads what is in the
//! cells.

mod ink;
mod marks;
mod pitch;
mod sample;
mod walls;

use meikyuu_core::Limits;

use super::PuzzleError;
use super::map::{Map, Spot, Unit};
use ink::{Colours, Pixels};
use sample::Sampled;
use walls::Walls;

const MOST_PIXELS: usize = 64_000_000;
const LONGEST_SIDE: usize = 32_000;
/// No other reading is tried after one with this [`fit`].
const GOOD_FIT: f64 = 0.9;

pub(super) fn read(width: usize, rgba: &[[u8; 4]], limits: Limits) -> Result<Map, PuzzleError> {
    if width == 0 || rgba.is_empty() || !rgba.len().is_multiple_of(width) {
        return Err(PuzzleError::invalid(
            "the pixels do not fill whole rows of the picture's width",
        ));
    }
    if rgba.len() > MOST_PIXELS || width.max(rgba.len() / width) > LONGEST_SIDE {
        return Err(PuzzleError::invalid(format_args!(
            "the picture is over the limit of {} million pixels, or of {LONGEST_SIDE} to a side",
            MOST_PIXELS / 1_000_000
        )));
    }
    let pixels = Pixels::new(width, rgba);
    let pairs = pixels.colour_pairs().into_iter().flatten();
    // Walls are dark, unless the light parts make a clearly better maze.
    let (mut best, mut best_fit) = (Err(PuzzleError::NoMazeInPicture), f64::MIN);
    for (wall, floor) in pairs.flat_map(|[dark, light]| [(dark, light), (light, dark)]) {
        let colours = Colours::new(wall, floor);
        let sampled = |walls| {
            pitch::candidates(&walls).find_map(|it| sample::read(&walls, it, limits).transpose())
        };
        let Some(sampled) = Walls::find(&pixels, colours).find_map(sampled).transpose()? else {
            continue;
        };
        let fit = fit(&sampled);
        if fit > best_fit + 0.1 {
            (best, best_fit) = (Ok(marks::add(sampled, &pixels, colours)), fit);
        }
        if best_fit > GOOD_FIT {
            break;
        }
    }
    best
}

/// How much a map looks like a maze, up to 1: it has a wall round it, and floor just inside.
fn fit(Sampled { map, step, room, .. }: &Sampled) -> f64 {
    let wall_share = |inset: usize| {
        let (rows, columns) =
            (inset..map.height.saturating_sub(inset), inset..map.width.saturating_sub(inset));
        let is_on_ring = |&(row, column): &(usize, usize)| {
            row == inset || column == inset || row + 1 == rows.end || column + 1 == columns.end
        };
        let ring = rows
            .clone()
            .flat_map(|row| columns.clone().map(move |column| (row, column)))
            .filter(is_on_ring);
        let walls =
            ring.clone().filter(|&(row, column)| map.row(row)[column] == Spot::Wall).count();
        walls as f64 / ring.count().max(1) as f64
    };
    match map.unit {
        Unit::Tiles => wall_share(0) - (2.0 * wall_share(1) - 1.0).max(0.0),
        // Walls that are thicker than their corridors are more likely the corridors.
        Unit::Cells if 2.0 * room < *step => 0.5,
        Unit::Cells => 1.0,
    }
}
