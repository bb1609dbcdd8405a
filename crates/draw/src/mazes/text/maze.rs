use std::fmt::{self, Write};

use anstyle::{AnsiColor, Style};
use meikyuu_core::{Cell, Door, Edge, Maze, MazeGame, Point, Tiling};

use super::bands::Bands;
use super::canvas::{Canvas, Spot, span, with_arms, with_dots, write};
use super::{Settings, settings};
use crate::mazes::route::{self, Answer, Doorway, between, length};
use crate::picture::picture;

const WALLS: [char; 16] =
    [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];

/// The sign on a spot is its place here, from 1. The first three give way to walls.
const SIGNS: [(char, AnsiColor); 13] = [
    ('·', AnsiColor::Yellow),
    ('•', AnsiColor::Green),
    ('o', AnsiColor::Cyan),
    ('S', AnsiColor::Green),
    ('G', AnsiColor::Red),
    ('K', AnsiColor::Yellow),
    ('k', AnsiColor::BrightBlack),
    ('↑', AnsiColor::Magenta),
    ('→', AnsiColor::Magenta),
    ('↓', AnsiColor::Magenta),
    ('←', AnsiColor::Magenta),
    ('╌', AnsiColor::Blue),
    ('╎', AnsiColor::Blue),
];
const DETOUR: u8 = 1;
const WAY: u8 = 2;
const LINE: u8 = 3;
const START: u8 = 4;
const GOAL: u8 = 5;
const KEY: u8 = 6;
const COLLECTED: u8 = 7;
const DOOR: u8 = 8;
const MOUTH: u8 = 12;

/// Walls are drawn for stretches of so many cells, in each band that a stretch comes near.
const STRETCH: u32 = 16;
/// No wall of a cell is this far from its middle.
const REACH: f64 = 1.5;

/// A maze, or a game of one, for a terminal: box drawing for square cells, Braille for the others.
///
/// `S` is the start, `G` the goal, `K` a key (`k` once collected), an arrow a door, and `o` the line.
/// A tunnel passes under the broken walls `╌` and `╎`.
#[derive(Clone, Copy, Debug)]
pub struct MazeText<'a> {
    maze: &'a Maze,
    game: Option<&'a MazeGame>,
    pub(super) settings: Settings,
}

impl<'a> MazeText<'a> {
    /// The walls, doors, start, goal and keys.
    pub const fn new(maze: &'a Maze) -> Self {
        Self { maze, game: None, settings: Settings::DEFAULT }
    }

    /// The game's maze, with its line and its collected keys.
    pub fn of_game(game: &'a MazeGame) -> Self {
        Self { game: Some(game), ..Self::new(game.maze()) }
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        self.draw_in_bands(out, Bands::usual_rows)
    }

    fn draw_in_bands(&self, out: &mut dyn Write, rows_each: fn(usize) -> usize) -> fmt::Result {
        let (maze, scale) = (self.maze, Scale::of(self.maze, self.settings.columns));
        let (grid, cells) = (maze.grid(), maze.grid().cell_count());
        let (columns, rows) = scale.spot(grid.bounds().max);
        let mut bands = Bands::new((columns + 1, rows + 1), rows_each(columns + 1));
        let stretch = |first: u32| (first..cells.min(first + STRETCH)).map(Cell::new);
        for first in (0..cells).step_by(STRETCH as usize) {
            let heights = stretch(first).filter_map(|cell| grid.middle(cell)).map(|it| it.y);
            let (top, foot) = heights.fold((f64::MAX, f64::MIN), |(a, b), y| (a.min(y), b.max(y)));
            let row_at = |y: f64| scale.spot(Point::new(0.0, y)).1;
            bands.add_part(first, row_at(top - REACH)..=row_at(foot + REACH));
        }
        if self.settings.solution {
            let answer = Answer::of(maze);
            answer.trace_detours(&mut |edge| scale.draw_way(&mut bands, edge, DETOUR));
            route::trace(maze, &answer.way, &mut |edge| scale.draw_way(&mut bands, edge, WAY));
        }
        let line = self.game.map_or(&[][..], MazeGame::line);
        route::trace(maze, line, &mut |edge| scale.draw_way(&mut bands, edge, LINE));
        self.draw_tunnels(&mut bands, scale);
        self.draw_signs(&mut bands, scale);
        let canvases = bands.canvases(|canvas, first| {
            let walls = stretch(first).flat_map(|cell| walls_of(maze, cell));
            walls.for_each(|wall| scale.draw_wall(canvas, wall));
        });
        write(canvases, out, self.settings.ink, &|strokes, sign| match sign
            .checked_sub(1)
            .filter(|_| sign > LINE || strokes == 0)
        {
            Some(index) => {
                let (character, colour) = SIGNS[usize::from(index)];
                (character, colour.on_default().bold())
            }
            None if scale.is_braille => (with_dots(strokes), Style::new()),
            None => (with_arms(&WALLS, strokes), Style::new()),
        })
    }

    fn draw_tunnels(&self, bands: &mut Bands, scale: Scale) {
        let grid = self.maze.grid();
        for crossing in self.maze.passages().crossings() {
            let sides = grid.sides(crossing.over).enumerate();
            let mouths = sides.filter(|(_, far)| far.is_some_and(|it| crossing.ends.contains(&it)));
            for wall in mouths.filter_map(|(side, _)| grid.edge(crossing.over, side)) {
                let (from, to) = (scale.spot(wall.start()), scale.spot(wall.end()));
                let within = span(from, to).filter(|&spot| spot != from && spot != to);
                within.for_each(|spot| bands.sign(spot, MOUTH + u8::from(from.0 == to.0)));
            }
        }
    }

    fn draw_signs(&self, bands: &mut Bands, scale: Scale) {
        let (maze, grid) = (self.maze, self.maze.grid());
        for (door, way) in [(maze.entrance(), -1.0), (maze.exit(), 1.0)] {
            let Some(Doorway { inside, sill }) = Doorway::of(grid, door) else { continue };
            let (x, y) = ((sill.x - inside.x) * way, (sill.y - inside.y) * way);
            let turns =
                if y.abs() > x.abs() { 2 * u8::from(y > 0.0) } else { 1 + 2 * u8::from(x < 0.0) };
            bands.sign(scale.spot(sill), DOOR + turns);
        }
        let collected = self.game.map_or(&[][..], MazeGame::collected);
        let groups = [
            (&[maze.start()][..], START),
            (&[maze.goal()], GOAL),
            (maze.keys(), KEY),
            (collected, COLLECTED),
        ];
        for (cells, sign) in groups {
            let middles = cells.iter().filter_map(|&cell| grid.middle(cell));
            middles.for_each(|middle| bands.sign(scale.spot(middle), sign));
        }
    }
}

settings!(MazeText<'_>);
picture!(MazeText<'_>);

/// Those of [`Maze::walls`] that lie between a cell and a later one, or the outside.
fn walls_of(maze: &Maze, cell: Cell) -> impl Iterator<Item = Edge> {
    let walls = maze.grid().sides(cell).enumerate().filter(move |&(side, far)| match far {
        Some(far) => far > cell && !maze.passages().are_joined(cell, far),
        None => ![maze.entrance(), maze.exit()].contains(&Some(Door { cell, side })),
    });
    walls.filter_map(move |(side, _)| maze.grid().edge(cell, side))
}

/// From a grid's units to characters, or to Braille dots.
#[derive(Clone, Copy)]
struct Scale {
    origin: Point,
    per_unit: Point,
    is_braille: bool,
}

impl Scale {
    fn of(maze: &Maze, columns: usize) -> Self {
        const ROW_HEIGHT: f64 = 0.866_025_403_784_438_6;
        let (bounds, tiling) = (maze.grid().bounds(), maze.grid().tiling());
        // Rows of cells are a whole number of characters apart, so that each looks like the last.
        let (x, y) = match tiling {
            Some(Tiling::Square) => {
                let widest = columns.saturating_sub(1) / bounds.width() as usize;
                (widest.clamp(2, 4) as f64, 2.0)
            }
            Some(Tiling::Triangle) => (12.0, 12.0 / ROW_HEIGHT),
            Some(_) => (8.0, 8.0 / ROW_HEIGHT),
            None => (8.0, 8.0),
        };
        let is_braille = tiling != Some(Tiling::Square);
        Self { origin: bounds.min, per_unit: Point::new(x, y), is_braille }
    }

    fn scaled(self, point: Point, rounding: f64) -> Spot {
        let x = (point.x - self.origin.x) * self.per_unit.x + rounding;
        let y = (point.y - self.origin.y) * self.per_unit.y + rounding;
        (x as usize, y as usize)
    }

    fn dot(self, point: Point) -> Spot {
        self.scaled(point, 0.501)
    }

    fn spot(self, point: Point) -> Spot {
        let (x, y) = self.dot(point);
        if self.is_braille { (x / 2, y / 4) } else { self.scaled(point, 0.001) }
    }

    fn draw_wall(self, canvas: &mut Canvas, wall: Edge) {
        if self.is_braille {
            self.points_of(wall).for_each(|point| canvas.dot(self.dot(point)));
        } else {
            canvas.rule(self.spot(wall.start()), self.spot(wall.end()));
        }
    }

    fn draw_way(self, bands: &mut Bands, edge: Edge, sign: u8) {
        let (from, to) = (self.spot(edge.start()), self.spot(edge.end()));
        if self.is_braille {
            self.points_of(edge).for_each(|point| bands.sign(self.spot(point), sign));
        } else {
            // A character is twice as tall as it is wide, so every second one makes an even line.
            let step = if from.1 == to.1 && self.per_unit.x == 4.0 { 2 } else { 1 };
            span(from, to).step_by(step).for_each(|spot| bands.sign(spot, sign));
        }
    }

    /// Points along an edge, a dot apart.
    fn points_of(self, edge: Edge) -> impl Iterator<Item = Point> {
        let (from, to) = (edge.start(), edge.end());
        let ((from_x, from_y), (to_x, to_y)) = (self.dot(from), self.dot(to));
        let steps = match edge {
            Edge::Line { .. } => from_x.abs_diff(to_x).max(from_y.abs_diff(to_y)),
            Edge::Arc { .. } => (length(from, to) * self.per_unit.x * 1.2) as usize,
        }
        .max(1);
        (0..=steps).map(move |step| {
            let point = between(from, to, step as f64 / steps as f64);
            match edge {
                Edge::Line { .. } => point,
                Edge::Arc { radius, .. } => route::at_radius(point, radius),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thin_bands_give_the_picture_that_one_band_does() {
        for recipe in [
            "square:40x9:prim:keys-2:weave-80:loops-20:1",
            "hex:33x7:wilson:enter-leave:2",
            "triangle:40x8:hunt:keys-1:3",
            "circle:24:kruskal:keys-3:4",
            "star:30:growing:centre-out:5",
        ] {
            let maze = Maze::new(&recipe.parse().unwrap()).unwrap();
            let walls = maze.grid().cells().flat_map(|cell| walls_of(&maze, cell));
            assert!(walls.eq(maze.walls()), "{recipe}");
            let drawn = |rows_each| {
                let (picture, mut text) = (MazeText::new(&maze), String::new());
                picture.with_solution(true).draw_in_bands(&mut text, rows_each).unwrap();
                text
            };
            let whole = drawn(|_| 1000);
            assert!(whole.contains('S') && whole.contains('•'), "{recipe}");
            assert_eq!([drawn(|_| 1), drawn(|_| 5)], [whole.clone(), whole], "{recipe}");
        }
    }
}
