//! Finds the start and the goal of a map: as they were asked for, else marked, else its openings.

use meikyuu_core::{End, Place};

use super::PuzzleError;
use super::error::spoken;
use super::map::{Map, Spot, Unit};

const MOST_LISTED: usize = 6;

/// The spot of the start, and those of the goal, of which the nearest counts.
pub(super) fn find(
    map: &Map,
    from: Option<End>,
    to: Option<End>,
) -> Result<(usize, Vec<usize>), PuzzleError> {
    let end = |asked: Option<End>, mark: Spot, name: &str| match asked {
        Some(end) => chosen(map, end).map(|spot| vec![spot]),
        None => marked(map, mark, name),
    };
    let mut ends = [end(from, Spot::Start, "start")?, end(to, Spot::Goal, "goal")?];
    let missing = ends.iter().filter(|end| end.is_empty()).count();
    if missing > 0 {
        let known = ends.concat();
        let openings = free_openings(map, &known);
        if openings.len() != missing {
            return Err(unclear(map, &ends, &openings));
        }
        let unknown = ends.iter_mut().filter(|end| end.is_empty());
        unknown.zip(openings).for_each(|(end, opening)| end.push(opening));
    }
    let [starts, goals] = ends;
    if goals.contains(&starts[0]) {
        return Err(meikyuu_core::BuildError::EndsMeet.into());
    }
    Ok((starts[0], goals))
}

/// Marks that fill a rectangle are one end, as the four middle cells of a micromouse maze are.
fn marked(map: &Map, mark: Spot, name: &str) -> Result<Vec<usize>, PuzzleError> {
    let spots: Vec<usize> = map.all(mark).collect();
    let places: Vec<Place> = spots.iter().map(|&spot| map.place(spot)).collect();
    let extent = |of: fn(&Place) -> u32| {
        let (least, most) = (places.iter().map(of).min(), places.iter().map(of).max());
        most.zip(least).map_or(0, |(most, least)| (most - least) as usize + 1)
    };
    if extent(|it| it.row) * extent(|it| it.column) > spots.len() {
        let (count, list) = (spots.len(), listed(map, &spots));
        return Err(PuzzleError::ends(format_args!(
            "the maze marks {count} {name}s, at {list}: keep one"
        )));
    }
    Ok(spots)
}

fn chosen(map: &Map, end: End) -> Result<usize, PuzzleError> {
    let is_place =
        |&spot: &usize| map.spots[spot].is_open() && (map.unit == Unit::Tiles || map.is_cell(spot));
    let side = match end {
        End::Top => 0,
        End::Right => 1,
        End::Bottom => 2,
        End::Left => 3,
        End::Cell(place) => {
            let (scale, what) = if map.unit == Unit::Tiles { (1, "tiles") } else { (2, "cells") };
            let [row, column] =
                [place.row, place.column].map(|it| u64::from(it) * scale + scale - 1);
            let (rows, columns) = (map.height as u64 / scale, map.width as u64 / scale);
            let is_within = row < map.height as u64 && column < map.width as u64;
            let spot = is_within.then(|| map.index(row as usize, column as usize));
            return spot.filter(is_place).ok_or_else(|| {
                PuzzleError::ends(format_args!(
                    "{} is not floor, so it cannot be an end: the maze has {rows} rows and \
                     {columns} columns of {what}, counted from 1",
                    spoken(place)
                ))
            });
        }
        _ => {
            let off_centre = |&spot: &usize| {
                let (row, column) = map.position(spot);
                let squared = |at: usize, all: usize| ((2 * at + 1).abs_diff(all) as u64).pow(2);
                squared(row, map.height) + squared(column, map.width)
            };
            let centre = (0..map.spots.len()).filter(is_place).min_by_key(off_centre);
            return centre.ok_or_else(|| PuzzleError::ends("the map has no floor"));
        }
    };
    let middles = map.openings().into_iter().map(|opening| middle(map, &opening));
    let facing: Vec<usize> =
        middles.filter(|&it| map.spots[map.around(it)[side]] == Spot::Outside).collect();
    match facing[..] {
        [opening] => Ok(opening),
        _ => Err(PuzzleError::ends(format_args!(
            "the {end} side has {}: give that end as ROW,COL",
            counted(map, &facing)
        ))),
    }
}

fn middle(map: &Map, opening: &[usize]) -> usize {
    let is_post = |&spot: &usize| {
        let (row, column) = map.position(spot);
        map.unit == Unit::Cells && row % 2 == 0 && column % 2 == 0
    };
    let spots: Vec<usize> = opening.iter().copied().filter(|spot| !is_post(spot)).collect();
    spots.get(spots.len().saturating_sub(1) / 2).copied().unwrap_or(opening[0])
}

/// The middle of each opening that is not the door of a known end.
fn free_openings(map: &Map, known: &[usize]) -> Vec<usize> {
    let mut is_taken = vec![false; map.spots.len()];
    for spot in known.iter().flat_map(|&end| map.around(end).into_iter().chain([end])) {
        is_taken[spot] = true;
    }
    let mut openings = map.openings();
    openings.retain(|opening| !opening.iter().any(|&spot| is_taken[spot]));
    let mut middles: Vec<usize> = openings.iter().map(|opening| middle(map, opening)).collect();
    if middles.len() + known.len().min(1) > 2 {
        // A notch in the outline looks like an opening too, but leads to no other.
        let (mut areas, mut ends_in) = (vec![usize::MAX; map.spots.len()], Vec::new());
        for &first in middles.iter().chain(known.first()) {
            if areas[first] == usize::MAX {
                areas[first] = ends_in.len();
                map.spread(vec![first], |spot| {
                    let is_new = map.spots[spot].is_open() && areas[spot] == usize::MAX;
                    areas[spot] = if is_new { ends_in.len() } else { areas[spot] };
                    is_new
                });
                ends_in.push(0);
            }
            ends_in[areas[first]] += 1;
        }
        if ends_in.iter().any(|&ends| ends > 1) {
            middles.retain(|&opening| ends_in[areas[opening]] > 1);
        }
    }
    middles
}

fn unclear(map: &Map, [start, goal]: &[Vec<usize>; 2], openings: &[usize]) -> PuzzleError {
    let (marks, other, cure) = match (start.is_empty(), goal.is_empty()) {
        (true, true) => ("no start or goal", "", "mark them S and G, or give from and to"),
        (true, false) => ("a goal but no start", "besides that ", "mark it S, or give from"),
        _ => ("a start but no goal", "besides that ", "mark it G, or give to"),
    };
    let openings = counted(map, openings);
    PuzzleError::ends(format_args!(
        "the maze has {marks}, and {other}its outer wall has {openings}: {cure}"
    ))
}

fn counted(map: &Map, openings: &[usize]) -> String {
    match openings.len() {
        0 => "no opening".to_owned(),
        1 => format!("1 opening, at {}", listed(map, openings)),
        count => format!("{count} openings, at {}", listed(map, openings)),
    }
}

/// As `from` and `to` take them.
fn listed(map: &Map, spots: &[usize]) -> String {
    let places = spots.iter().take(MOST_LISTED).map(|&spot| End::Cell(map.place(spot)).to_string());
    let more = (spots.len() > MOST_LISTED).then(|| "more".to_owned());
    places.chain(more).collect::<Vec<_>>().join(" and ")
}
