//! Reads the walls at a pitch, as blocks or as lines. A reading must explain all the ink.

use std::ops::Range;

use meikyuu_core::Limits;

use super::pitch::Pitch;
use super::walls::Walls;
use crate::mazes::own::PuzzleError;
use crate::mazes::own::map::{Map, Spot, Unit};

/// In a woven maze each cell has walls of its own, this far from the line that it shares.
const WOVEN_INSET: f64 = 0.14;
/// A side is looked at in no more places than this.
const MOST_PROBES: usize = 16;

/// A map, and where its spots are in the picture.
pub(super) struct Sampled {
    pub(super) map: Map,
    /// The middle of the first spot.
    pub(super) origin: [f64; 2],
    /// From a spot to the next.
    pub(super) step: f64,
    /// From the middle of a cell or tile to its walls.
    pub(super) room: f64,
}

/// Spots that cover the ink and may reach past it.
struct Spots {
    spots: Vec<Spot>,
    width: usize,
    origin: [f64; 2],
    step: f64,
    room: f64,
}

pub(super) fn read(
    walls: &Walls,
    pitch: Pitch,
    limits: Limits,
) -> Result<Option<Sampled>, PuzzleError> {
    let Pitch { length, agreement, edges } = pitch;
    let thickness = edges.map(|[begin, end]| (end - begin).rem_euclid(length));
    // Blocks begin and end on the same lines. Lines as thick as their corridors are blocks too.
    let is_blocks = agreement > 0.7
        && thickness.iter().all(|&it| it.min(length - it) <= (0.1 * length).max(0.5));
    let is_lines = thickness
        .iter()
        .all(|&it| it < 0.44 * length || (0.56 * length..0.8 * length).contains(&it));
    if is_blocks && let Some(spots) = blocks(walls, pitch) {
        return spots.cropped(Unit::Tiles, walls, limits);
    }
    let half_thickness = (thickness[0] + thickness[1]) / 4.0;
    let posts = [0, 1].map(|axis| edges[axis][0] + thickness[axis] / 2.0);
    let plain = || Lines::new(walls, length, posts, half_thickness, 0.0).read();
    let woven = || Lines::woven(walls, length)?.read();
    let spots = (is_lines && length >= 2.9).then(plain).flatten().or_else(woven);
    spots.map_or(Ok(None), |spots| spots.cropped(Unit::Cells, walls, limits))
}

/// The pixels whose middles are within `reach` of a place: at least one.
fn pixels(middle: f64, reach: f64) -> Range<i64> {
    let (first, end) = ((middle - reach).round() as i64, (middle + reach).round() as i64);
    if first < end { first..end } else { middle.floor() as i64..middle.floor() as i64 + 1 }
}

fn inked_share(walls: &Walls, middle: [f64; 2], reach: f64) -> f64 {
    let [xs, ys] = middle.map(|middle| pixels(middle, reach));
    let all = (xs.end - xs.start) * (ys.end - ys.start);
    let inked = ys.map(|y| xs.clone().filter(|&x| walls.is_inked(x, y)).count());
    inked.sum::<usize>() as f64 / all as f64
}

fn blocks(walls: &Walls, Pitch { length, edges, .. }: Pitch) -> Option<Spots> {
    let origin = edges.map(|[begin, _]| begin.rem_euclid(length) - length / 2.0);
    let [width, height] = walls.size.map(|size| (size as f64 / length) as usize + 2);
    let (mut spots, reach) = (Vec::new(), (0.38 * length).min(length / 2.0 - 1.1));
    for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
        let share = inked_share(
            walls,
            [origin[0] + column as f64 * length, origin[1] + row as f64 * length],
            reach,
        );
        if (0.15..0.85).contains(&share) {
            return None;
        }
        spots.push(if share > 0.5 { Spot::Wall } else { Spot::Blank });
    }
    let ink: f64 = walls.ink.iter().map(|&ink| f64::from(ink) / 255.0).sum();
    let blocks = spots.iter().filter(|&&spot| spot == Spot::Wall).count() as f64;
    let fits = (0.8..1.25).contains(&(blocks * length * length / ink));
    // Any picture at all is blocks of a pixel or so. A maze of those is sharp, and has narrow parts.
    let is_maze = || {
        let grey = walls.ink.iter().filter(|ink| (40..215).contains(*ink)).count();
        let narrow = spots.windows(3).filter(|it| it[0] != it[1] && it[1] != it[2]).count();
        let changes = spots.windows(2).filter(|it| it[0] != it[1]).count();
        (length > 1.9 || 50 * grey < walls.ink.len())
            && 5 * narrow > changes
            && (0.25..0.8).contains(&(ink / walls.ink.len() as f64))
    };
    (fits && (length > 5.0 || is_maze())).then_some(Spots {
        spots,
        width,
        origin,
        step: length,
        room: 0.44 * length,
    })
}

struct Lines<'a> {
    walls: &'a Walls,
    length: f64,
    /// The middle of the first post.
    origin: [f64; 2],
    half_thickness: f64,
    inset: f64,
    room: f64,
}

impl<'a> Lines<'a> {
    fn new(
        walls: &'a Walls,
        length: f64,
        posts: [f64; 2],
        half_thickness: f64,
        inset: f64,
    ) -> Self {
        let (origin, inset) = (posts.map(|post| post.rem_euclid(length) - length), inset * length);
        Self {
            walls,
            length,
            origin,
            half_thickness,
            inset,
            room: length / 2.0 - inset - half_thickness,
        }
    }

    /// Double walls blur the pitch, so it is taken anew from the outer walls of a rectangle.
    fn woven(walls: &'a Walls, rough_length: f64) -> Option<Self> {
        let [across, down] = [walls.outer_lines(0)?, walls.outer_lines(1)?];
        let [(first, thickness), (last, _)] =
            if walls.size[0] > walls.size[1] { across } else { down };
        let cells = ((last - first) / rough_length + WOVEN_INSET).round();
        let length = (last - first) / (cells - 2.0 * WOVEN_INSET);
        let posts = [across, down].map(|[(first, _), _]| first - WOVEN_INSET * length);
        (length > 6.0 && thickness < 0.25 * length)
            .then(|| Self::new(walls, length, posts, thickness / 2.0, WOVEN_INSET))
    }

    /// How thick a line is along a side, in pixels: where it is thin, and where it is thick. Only what
    /// stands out from the floor beside it counts, so a solution that crosses the side does not.
    fn thickness(&self, axis: usize, along: f64, across: f64) -> [f32; 2] {
        let band = pixels(across, self.half_thickness + 0.4);
        let at = |along: i64| {
            let shade = |across| self.walls.shade(axis, along, across);
            let floor = shade(band.start - 1).min(shade(band.end)).min(0.7);
            band.clone().map(|across| shade(across) - floor).sum::<f32>() / (1.0 - floor)
        };
        let side = pixels(along, self.room - 0.6);
        let step = (side.end - side.start) as usize / MOST_PROBES + 1;
        let mut all: Vec<f32> = side.step_by(step).map(at).collect();
        all.sort_unstable_by(f32::total_cmp);
        [all[all.len() / 6], all[all.len() / 2]]
    }

    fn read(&self) -> Option<Spots> {
        let [width, height] =
            self.walls.size.map(|size| 2 * ((size as f64 / self.length) as usize + 2) + 1);
        let step = self.length / 2.0;
        let middle = |index: usize| {
            [(0, index % width), (1, index / width)]
                .map(|(axis, at)| self.origin[axis] + at as f64 * step)
        };
        let cells = (self.walls.size[0] * self.walls.size[1]) as f64 / self.length.powi(2);
        // A smudge or two may be a mark that touches a wall.
        let most_blots = if self.half_thickness > 0.15 * self.length {
            0
        } else {
            (cells / 12.0).min(4.0 + cells / 500.0) as usize
        };
        let is_cell = |index: &usize| index % width % 2 == 1 && index / width % 2 == 1;
        let has_blot = |&cell: &usize| {
            inked_share(self.walls, middle(cell), self.room - (0.06 * self.length).max(0.8)) > 0.01
        };
        if (0..width * height).filter(is_cell).filter(has_blot).nth(most_blots).is_some() {
            return None;
        }
        // The width is odd, so every second spot is a side. In a woven maze it has two lines.
        let lines = |side: usize| {
            let (axis, middle) = (side / width % 2, middle(side));
            [-self.inset, self.inset]
                .map(|inset| self.thickness(axis, middle[axis], middle[1 - axis] + inset))
        };
        let sides: Vec<[[f32; 2]; 2]> = (1..width * height).step_by(2).map(lines).collect();
        let mut walls: Vec<f32> = sides
            .iter()
            .flatten()
            .map(|line| line[0])
            .filter(|&it| f64::from(it) > 0.8 * self.half_thickness)
            .collect();
        walls.sort_unstable_by(f32::total_cmp);
        let usual = *walls.get(walls.len() / 2).filter(|_| walls.len() >= 8)?;
        let is_wall = |line: [f32; 2]| line[0] > 0.6 * usual;
        let doubts =
            sides.iter().flatten().filter(|&&line| !is_wall(line) && line[1] > 0.4 * usual).count();
        let mut spots = vec![Spot::Blank; width * height];
        for (spot, lines) in spots.iter_mut().skip(1).step_by(2).zip(&sides) {
            *spot = match lines.map(is_wall) {
                [true, true] => Spot::Wall,
                [false, false] => Spot::Blank,
                _ => Spot::Mouth,
            };
        }
        // Ink between the lines would be of a finer maze. Those that are not woven were counted twice.
        let ink: f64 = self.walls.ink.iter().map(|&ink| f64::from(ink) / 255.0).sum();
        let lines = walls.len() as f64 / if self.inset > 0.0 { 1.0 } else { 2.0 };
        let is_explained = ink < 1.6 * lines * self.length * 2.0 * self.half_thickness;
        (doubts == 0 && is_explained).then_some(Spots {
            spots,
            width,
            origin: self.origin,
            step,
            room: self.room,
        })
    }
}

impl Spots {
    /// The map without the blank rows and columns round its walls.
    fn cropped(
        self,
        unit: Unit,
        walls: &Walls,
        limits: Limits,
    ) -> Result<Option<Sampled>, PuzzleError> {
        let found = (0..self.spots.len()).filter(|&index| self.spots[index] != Spot::Blank);
        let extent = |of: &dyn Fn(usize) -> usize| {
            let (least, most) = found.clone().map(of).min().zip(found.clone().map(of).max())?;
            Some(if unit == Unit::Cells {
                least & !1..most.next_multiple_of(2) + 1
            } else {
                least..most + 1
            })
        };
        let extents = extent(&|index| index % self.width).zip(extent(&|index| index / self.width));
        let Some((columns, rows)) =
            extents.filter(|(columns, rows)| columns.len().min(rows.len()) >= 3)
        else {
            return Ok(None);
        };
        let mut map = Map::new(unit, columns.len() as u64, rows.len() as u64, limits)?;
        for (row, from) in rows.clone().enumerate() {
            map.row_mut(row).copy_from_slice(&self.spots[from * self.width..][columns.clone()]);
        }
        if unit == Unit::Cells {
            map.find_crossings();
        }
        let origin = [(0, columns.start), (1, rows.start)].map(|(axis, first)| {
            walls.origin[axis] as f64 + self.origin[axis] + first as f64 * self.step
        });
        Ok(Some(Sampled { map, origin, step: self.step, room: self.room }))
    }
}
