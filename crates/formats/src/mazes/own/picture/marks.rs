//! The start, goal and keys of a picture: our own ring, star, keys and arrows, and others' spots of
//! green and red.

use std::f64::consts::TAU;

use super::ink::{Colour, Colours, Pixels, distance};
use super::sample::Sampled;
use crate::mazes::own::map::{Map, Spot, Unit};

/// A mark differs from the floor by this share of the walls' contrast. A halo differs by less.
const MARKED: f32 = 0.45;
/// More marks of one kind than this are a solution, or labels.
const MOST_MARKS: usize = 4;
/// A cell is looked at in so many rows and columns each way from its middle.
const SAMPLES: i32 = 7;
/// The step across each side.
const OUTWARD: [(f64, f64); 4] = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];

pub(super) fn add(sampled: Sampled, pixels: &Pixels<'_>, colours: Colours) -> Map {
    let view = View { sampled: &sampled, pixels, colours };
    let map = &sampled.map;
    let places = (0..map.spots.len()).filter(|&spot| map.spots[spot] == Spot::Blank);
    let places = places.filter(|&spot| map.unit == Unit::Tiles || map.is_cell(spot));
    let mut marks: Vec<(usize, Spot)> =
        places.filter_map(|spot| Some((spot, view.mark_in(spot)?))).collect();
    for kind in [Spot::Start, Spot::Goal] {
        if marks.iter().filter(|mark| mark.1 == kind).count() > MOST_MARKS {
            marks.retain(|mark| mark.1 != kind);
        }
    }
    // Of two marks that look alike, the first is the start.
    if let [(first, one), (second, other)] = marks[..]
        && one == other
        && one != Spot::Key
    {
        marks = vec![(first, Spot::Start), (second, Spot::Goal)];
    }
    if map.unit == Unit::Cells && marks.iter().all(|mark| mark.1 != Spot::Start) {
        marks.extend(view.entrance().map(|door| (door, Spot::Start)));
    }
    let mut map = sampled.map;
    marks.into_iter().for_each(|(spot, mark)| map.spots[spot] = mark);
    map
}

fn by_hue([red, green, blue]: Colour) -> Spot {
    if green > 1.2 * red && green > blue { Spot::Start } else { Spot::Goal }
}

struct View<'a> {
    sampled: &'a Sampled,
    pixels: &'a Pixels<'a>,
    colours: Colours,
}

impl View<'_> {
    /// So many pixels from the middle of a spot.
    fn colour(&self, spot: usize, right: f64, down: f64) -> Option<Colour> {
        let Sampled { map, origin, step, .. } = self.sampled;
        let (row, column) = map.position(spot);
        self.pixels
            .at(origin[0] + column as f64 * step + right, origin[1] + row as f64 * step + down)
    }

    /// The same, unless it is floor.
    fn mark(&self, spot: usize, right: f64, down: f64) -> Option<Colour> {
        let is_marked = |colour: &Colour| {
            distance(*colour, self.colours.floor) > MARKED * self.colours.contrast
        };
        self.colour(spot, right, down).filter(is_marked)
    }

    fn mark_in(&self, cell: usize) -> Option<Spot> {
        let (map, room) = (&self.sampled.map, self.sampled.room);
        // A tile of a few pixels has no shape, and the blur of a wall is no mark.
        if room < 2.0 {
            return self
                .mark(cell, 0.0, 0.0)
                .filter(|&it| self.colours.locate(it).1 > 0.2)
                .map(by_hue);
        }
        let turns = (0..16).map(|turn| (f64::from(turn) * TAU / 16.0).sin_cos());
        let on_ring =
            turns.filter(|(y, x)| self.mark(cell, 0.56 * room * x, 0.56 * room * y).is_some());
        if self.mark(cell, 0.0, 0.0).is_none() && on_ring.count() >= 13 {
            return Some(Spot::Start);
        }
        let middle =
            [0.0, 0.25, -0.25].into_iter().find_map(|it| self.mark(cell, it * room, it * room))?;
        // What leaves the cell is a solution, and no mark.
        let past_side = self.sampled.step * if map.unit == Unit::Tiles { 0.55 } else { 1.0 };
        let open = map
            .around(cell)
            .into_iter()
            .zip(OUTWARD)
            .filter(|&(side, _)| map.spots[side] == Spot::Blank);
        let trail =
            open.filter_map(|(_, (x, y))| self.mark(cell, x * past_side, y * past_side)).next();
        let strength = |colour: Colour| {
            [self.colours.floor]
                .into_iter()
                .chain(trail)
                .map(|it| distance(it, colour))
                .fold(f32::MAX, f32::min)
        };
        if strength(middle) < 0.3 * self.colours.contrast {
            return None;
        }
        let sample = |(x, y): (i32, i32)| {
            let [right, down] = [x, y].map(|it| f64::from(it) * 0.85 * room / f64::from(SAMPLES));
            ((x, y), self.colour(cell, right, down).map_or(0.0, strength))
        };
        let samples: Vec<_> = (-SAMPLES..=SAMPLES)
            .flat_map(|y| (-SAMPLES..=SAMPLES).map(move |x| (x, y)))
            .map(sample)
            .collect();
        // Under a halo, the mark is what stands out from that.
        let ground =
            samples.iter().map(|it| it.1).fold(f32::MAX, f32::min).min(0.7 * strength(middle));
        let points: Vec<(i32, i32)> = samples
            .iter()
            .filter(|it| it.1 > ground.midpoint(strength(middle)))
            .map(|it| it.0)
            .collect();
        let moment = |of: fn(&(i32, i32)) -> i32| f64::from(points.iter().map(of).sum::<i32>());
        // A key lies along the diagonal, and a star or a spot does not.
        let slant =
            moment(|(x, y)| x * y) / (moment(|(x, _)| x * x) * moment(|(_, y)| y * y)).sqrt();
        match () {
            () if points.len() < 12 => None,
            () if slant > 0.45 => Some(Spot::Key),
            () => (slant.abs() < 0.3).then(|| by_hue(middle)),
        }
    }

    /// The gap in the outer wall at which an arrow points in. Its head is wider than its shaft.
    fn entrance(&self) -> Option<usize> {
        let (map, cell) = (&self.sampled.map, 2.0 * self.sampled.step);
        let points_in = |&gap: &usize| {
            let side = map.around(gap).iter().position(|&it| map.spots[it] == Spot::Outside);
            let Some((x, y)) = side.map(|side| OUTWARD[side]) else {
                return false;
            };
            let width_at = |out: f64| -> f32 {
                let across = (-15..=15).map(|it| f64::from(it) * cell / 30.0);
                let colours =
                    across.filter_map(|by| self.colour(gap, x * out - y * by, y * out + x * by));
                colours
                    .map(|it| {
                        (distance(it, self.colours.floor) / self.colours.contrast - 0.15).max(0.0)
                    })
                    .sum()
            };
            let past_wall = (self.sampled.step - self.sampled.room).min(0.1 * cell) + 1.0;
            let widths = (0..60).map(|it| width_at(past_wall + f64::from(it) * cell / 24.0));
            let widths: Vec<f32> =
                widths.skip_while(|&it| it < 0.3).take_while(|&it| it >= 0.3).collect();
            let (near, far) = widths.split_at(widths.len() / 2);
            near.len() > 1 && near.iter().sum::<f32>() > far[far.len() - near.len()..].iter().sum()
        };
        let gaps =
            map.lattice(0, 1).chain(map.lattice(1, 0)).filter(|&gap| map.spots[gap] == Spot::Blank);
        match gaps.filter(points_in).collect::<Vec<_>>()[..] {
            [gap] => Some(gap),
            _ => None,
        }
    }
}
