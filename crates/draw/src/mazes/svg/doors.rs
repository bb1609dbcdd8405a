//! All that lies outside a maze's doors: the way to the open air, an arrow and a picture.

use std::fmt::{self, Write};

use meikyuu_core::{Bounds, Contour, Maze, Point, Tiling};

use super::air::{Air, sides};
use super::figure::{RIM, write_picture};
use super::frame::{Settings, with_margin};
use super::glyphs::write_head;
use super::pen::Pen;
use super::walls::bounds_with_walls;
use crate::Theming;
use crate::mazes::route::{Doorway, between, length};
use crate::svg::Number;

const MARGIN: f64 = 0.5;
/// An arrow needs one cell of room, or this share of the maze's longer side.
const ARROW_SHARE: f64 = 1.0 / 32.0;
/// Beside the bold rim of a figure, it needs more.
const ROOM_AT_FIGURE: f64 = 1.7;
const PICTURE_SHARE: f64 = 0.18;
const SMALLEST_PICTURE: f64 = 2.5;
/// How far from the door the tail, the neck and the tip of an arrow are, in its room.
const INWARD: [f64; 3] = [0.82, 0.52, 0.24];
const OUTWARD: [f64; 3] = [0.26, 0.52, 0.8];
/// In cells, or as a share of a vast picture: how closely a way is searched for what is in it.
const STEP: f64 = 0.125;
const MOST_STEPS: f64 = 4000.0;

/// A line without end.
#[derive(Clone, Copy)]
struct Ray {
    from: Point,
    /// One unit long.
    toward: Point,
}

impl Ray {
    /// So far along it, and so far to its right.
    fn at(self, along: f64, aside: f64) -> Point {
        let (Point { x, y }, toward) = (self.from, self.toward);
        Point::new(x + toward.x * along - toward.y * aside, y + toward.y * along + toward.x * aside)
    }

    /// How far it runs before it is past all that lies `within` so much to either side.
    fn passes(self, lines: impl Iterator<Item = (Point, Point)>, within: f64) -> f64 {
        let points = lines.flat_map(|(from, to)| {
            let count = (length(from, to) / MARGIN).min(MOST_STEPS) as u32 + 1;
            (0..count).map(move |at| between(from, to, f64::from(at) / f64::from(count)))
        });
        let Point { x: across, y: down } = self.toward;
        let offsets = points.map(|Point { x, y }| (x - self.from.x, y - self.from.y));
        let beside = offsets.filter(|(x, y)| (y * across - x * down).abs() < within);
        beside.map(|(x, y)| x * across + y * down).fold(0.0, f64::max)
    }

    /// How far it runs before it leaves a rectangle.
    fn leaves(self, Bounds { min, max }: Bounds) -> f64 {
        let along = |from: f64, toward: f64, min: f64, max: f64| {
            (if toward > 0.0 { max - from } else { from - min }) / toward.abs().max(1e-9)
        };
        let across = along(self.from.x, self.toward.x, min.x, max.x);
        across.min(along(self.from.y, self.toward.y, min.y, max.y)).max(0.0)
    }
}

struct Way<'a> {
    door: Doorway,
    ray: Ray,
    arrow: [f64; 3],
    /// With its middle.
    picture: Option<(&'a Contour, Point)>,
}

/// Where a door's lane runs, and its arrow stands.
pub(super) struct Opening<'a> {
    way: &'a Way<'a>,
    /// How far along the way's ray the figure ends.
    mouth: f64,
    room: f64,
}

pub(super) struct Doors<'a> {
    maze: &'a Maze,
    settings: &'a Settings<'a>,
    /// Of the cells and the figure.
    bounds: Bounds,
    room: f64,
    picture_size: f64,
    ways: Vec<Way<'a>>,
}

impl<'a> Doors<'a> {
    pub(super) fn new(maze: &'a Maze, settings: &'a Settings<'a>) -> Self {
        let (grid, scenery) = (maze.grid(), settings.scenery_of(maze));
        let figure = scenery.figure.iter().map(|figure| with_margin(figure.bounds(), RIM / 2.0));
        let bounds = figure.fold(bounds_with_walls(maze), Bounds::union);
        let longer = bounds.width().max(bounds.height());
        // A board in a page is zoomed, and paper is not.
        let room =
            if settings.theming == Theming::Css { 1.0 } else { (longer * ARROW_SHARE).max(1.0) };
        let room = if scenery.figure.is_some() { room.max(ROOM_AT_FIGURE) } else { room };
        let picture_size =
            (libm::sqrt(bounds.width() * bounds.height()) * PICTURE_SHARE).max(SMALLEST_PICTURE);
        let mut doors = Self { maze, settings, bounds, room, picture_size, ways: Vec::new() };
        let ends =
            [(maze.entrance(), INWARD, &scenery.start), (maze.exit(), OUTWARD, &scenery.goal)];
        for (door, arrow, picture) in ends {
            let Some(door) = Doorway::of(grid, door) else { continue };
            let ray = doors.ray_from(door, scenery.figure.is_some() || picture.is_some());
            let clear = with_margin(bounds, room + picture_size / 2.0);
            let picture = picture.as_ref().map(|picture| (picture, ray.at(ray.leaves(clear), 0.0)));
            doors.ways.push(Way { door, ray, arrow, picture });
        }
        doors.part_pictures();
        doors.draw_pictures_in();
        doors
    }

    /// The ray straight out of a door. If it `must_be_free` of cells, it may turn just outside.
    fn ray_from(&self, door: Doorway, must_be_free: bool) -> Ray {
        let (sill, beyond) = (door.sill, door.outside(1.0));
        let straight = Ray { from: sill, toward: Point::new(beyond.x - sill.x, beyond.y - sill.y) };
        let is_free = |ray: &Ray| {
            let mut points =
                self.steps(*ray).flat_map(|at| [-0.2, 0.2].map(|aside| ray.at(at, aside)));
            points.all(|point| self.maze.grid().cell_at(point).is_none())
        };
        let porch = door.outside(length(door.inside, sill));
        let (x, y) = (straight.toward.x.signum(), straight.toward.y.signum());
        let turns = [(0.0, y), (x, 0.0), (-x, 0.0), (0.0, -y)].map(|(x, y)| Point::new(x, y));
        let turned = [0.0, 0.25, -0.25].into_iter().flat_map(|aside| {
            turns.map(|toward| Ray { from: Ray { from: porch, toward }.at(0.0, aside), toward })
        });
        let free = || [straight].into_iter().chain(turned).find(is_free);
        must_be_free.then(free).flatten().unwrap_or(straight)
    }

    /// Distances along a ray, to just outside the figure.
    fn steps(&self, ray: Ray) -> impl Iterator<Item = f64> + use<> {
        let far = ray.leaves(self.bounds);
        let step = STEP.max(far / MOST_STEPS);
        (1..=(far / step) as u32 + 1).map(move |count| f64::from(count) * step)
    }

    /// Moves the pictures of two doors that lie side by side apart.
    fn part_pictures(&mut self) {
        let [Way { picture: Some((_, one)), ray, .. }, Way { picture: Some((_, other)), .. }] =
            &mut self.ways[..]
        else {
            return;
        };
        let (across, down, size) = (other.x - one.x, other.y - one.y, 1.1 * self.picture_size);
        if across.abs().max(down.abs()) < size {
            let (one, other) = match ray.toward.x.abs() > ray.toward.y.abs() {
                true => (&mut one.y, &mut other.y),
                false => (&mut one.x, &mut other.x),
            };
            let push = (size - (*other - *one).abs()).copysign(*other - *one) / 2.0;
            (*one, *other) = (*one - push, *other + push);
        }
    }

    /// Moves the pictures of doors that face apart as near to them as the figure lets them be.
    fn draw_pictures_in(&mut self) {
        let (grid, half) = (self.maze.grid(), self.picture_size / 2.0);
        let Some(figure) = &self.settings.scenery_of(self.maze).figure else { return };
        if let [one, other] = &self.ways[..]
            && length(one.ray.toward, other.ray.toward) < 1.7
        {
            return;
        }
        for Way { ray, picture, .. } in &mut self.ways {
            let Some((_, at)) = picture else { continue };
            let rim = grid.boundary().flat_map(|cell| grid.outline(cell));
            let lines = rim.map(|it| (it.start(), it.end())).chain(figure.loops().flat_map(sides));
            let reach = half * (ray.toward.x.abs() + ray.toward.y.abs());
            let along = ray.passes(lines, reach + MARGIN) + self.room + reach;
            *at = ray.at(along.min(length(ray.from, *at)), 0.0);
        }
    }

    pub(super) fn view_box(&self) -> Bounds {
        let margin = if self.ways.is_empty() { MARGIN } else { self.room };
        let middles = self
            .ways
            .iter()
            .filter_map(|way| way.picture)
            .map(|(_, at)| Bounds { min: at, max: at });
        let pictures = middles.map(|middle| with_margin(middle, self.picture_size / 2.0 + MARGIN));
        pictures.fold(with_margin(self.bounds, margin), Bounds::union)
    }

    pub(super) fn openings(&self) -> Vec<Opening<'_>> {
        let (grid, figure) =
            (self.maze.grid(), self.settings.scenery_of(self.maze).figure.as_ref());
        let air = figure.map(|figure| Air::new(grid, figure, self.bounds));
        let opening = |way| {
            let &Way { ray, .. } = way;
            // The arrow stands in the first bay that has room for it.
            let has_room = |air: &Air, mouth: f64| {
                let mut points = [0.5, 0.7, 0.9].into_iter().flat_map(|along| {
                    [-0.2, 0.2].map(|aside| ray.at(mouth + along * self.room, aside * self.room))
                });
                air.contains(ray.at(mouth + 0.5, 0.0)) && points.all(|point| air.contains(point))
            };
            let mouth = air.as_ref().map_or(0.0, |air| {
                self.steps(ray)
                    .find(|&mouth| has_room(air, mouth))
                    .unwrap_or(ray.leaves(self.bounds))
            });
            let is_clear = |room: &f64| {
                let mut points = (1..=9).map(|tenths| f64::from(tenths) / 10.0).flat_map(|along| {
                    [-0.3, 0.0, 0.3].map(|aside| {
                        ray.at(mouth + along * room, aside * room * along.min(0.5) * 2.0)
                    })
                });
                points.all(|point| grid.cell_at(point).is_none())
            };
            let rooms = std::iter::successors(Some(self.room), |room| Some(room * 0.7));
            let room = rooms.take_while(|&room| room > 1.0).find(is_clear).unwrap_or(1.0);
            Opening { way, mouth, room }
        };
        self.ways.iter().map(opening).collect()
    }

    /// A lane through the figure from each door.
    pub(super) fn write_lanes(&self, out: &mut dyn Write, openings: &[Opening<'_>]) -> fmt::Result {
        if self.settings.scenery_of(self.maze).figure.is_none() {
            return Ok(());
        }
        let paints = self.settings.paints();
        let width =
            Number(if self.maze.grid().tiling() == Some(Tiling::Square) { 0.9 } else { 0.6 });
        for &Opening { way: Way { door, ray, .. }, mouth, .. } in openings {
            // The tint ends with the figure, whose rim may slant on beyond that.
            for (end, paint) in [(mouth + 0.6, paints.board), (mouth, paints.carved)] {
                let attributes = format_args!(
                    r#"class="meikyuu-lane" fill="none" stroke="{paint}" stroke-width="{width}" stroke-linejoin="round""#
                );
                Pen::path(out, attributes, &mut |pen| {
                    pen.line(door.inside, ray.from);
                    pen.line(ray.from, ray.at(end, 0.0));
                })?;
            }
        }
        Ok(())
    }

    /// The arrows and the pictures.
    pub(super) fn write_signs(&self, out: &mut dyn Write, openings: &[Opening<'_>]) -> fmt::Result {
        let (wall, look) = (self.settings.paints().wall, &self.settings.look);
        for &Opening { way, mouth, room } in openings {
            let [tail, neck, tip] = way.arrow.map(|along| way.ray.at(mouth + along * room, 0.0));
            write!(
                out,
                r#"<g class="meikyuu-door" fill="{wall}" stroke="{wall}" stroke-linejoin="round">"#
            )?;
            // In ink no line is thinner than the walls, which a page keeps wide enough to print.
            let (shaft, spread, rim) = match look.is_ink() {
                true => (look.wall_width().max(0.11 * (room - 1.0)), 0.8, r#" stroke="none""#),
                false => (0.11 * room, 0.62, ""),
            };
            Pen::path(out, format_args!(r#"stroke-width="{}""#, Number(shaft)), &mut |pen| {
                pen.line(tail, neck);
            })?;
            write_head(out, (neck, tip), spread, format_args!(r#"class="meikyuu-head"{rim}"#))?;
            out.write_str("</g>")?;
            if let Some((picture, at)) = way.picture {
                write_picture(out, picture, at, self.picture_size, &wall)?;
            }
        }
        Ok(())
    }
}
