use std::fmt::{self, Write};

use meikyuu_core::{Bounds, Maze, MazeGame, MixedGame, Tiling};

use super::frame::{Settings, settings, with_margin};
use super::glyphs::{self, Glyph, write_head};
use super::overlay::Overlay;
use super::pen::Pen;
use super::walls::{draw_floor, draw_walls};
use crate::mazes::labels::maze_label;
use crate::mazes::route::Doorway;
use crate::picture::picture;
use crate::svg::Number;

const MARGIN: f64 = 0.5;
/// Room for the arrows outside the doors.
const DOOR_MARGIN: f64 = 1.0;

/// Which part of a [`MazeSvg`] is drawn. The parts have the same `viewBox`, so a page can lay one
/// over the other, and redraw only the upper one after a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MazeLayer {
    /// The whole picture.
    #[default]
    All,
    /// Board, floor, walls and doors: what no move changes.
    Walls,
    /// All the rest, on a clear ground. It costs as much as the line and hint, not the cells.
    Play,
}

/// A maze, or a game of one, as SVG.
///
/// Its parts have the classes `meikyuu-board`, `-floor`, `-walls`, `-door`, `-solution`, `-line`,
/// `-end` (the dot that ends the line), `-start`, `-goal`, `-key` (with `data-cell` and
/// `data-collected`) and `-hint`. The group `meikyuu-play` has `data-solved`. It uses no `id`.
#[derive(Clone, Debug)]
pub struct MazeSvg<'a> {
    maze: &'a Maze,
    game: Option<&'a MazeGame>,
    pub(super) settings: Settings<'a>,
    pub(super) goal: Glyph,
    layer: MazeLayer,
}

impl<'a> MazeSvg<'a> {
    /// The walls, doors, start, goal and keys. A woven maze has a gap between its passages, to
    /// show which is above.
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            maze,
            game: None,
            settings: Settings::default(),
            goal: glyphs::STAR,
            layer: MazeLayer::All,
        }
    }

    /// The game's maze, with its line, its collected keys and whether it is solved.
    pub fn of_game(game: &'a MazeGame) -> Self {
        Self { game: Some(game), ..Self::new(game.maze()) }
    }

    /// The maze of a mixed game, whose goal is a key.
    pub fn of_mixed(game: &'a MixedGame) -> Self {
        Self { goal: glyphs::KEY, ..Self::of_game(game.maze()) }
    }

    /// Draws only one layer.
    #[must_use]
    pub fn with_layer(self, layer: MazeLayer) -> Self {
        Self { layer, ..self }
    }

    /// The picture's `viewBox`: the grid's own coordinates, with a margin. No overlay changes it.
    pub fn view_box(&self) -> Bounds {
        let has_door = self.maze.entrance().or(self.maze.exit()).is_some();
        let margin = if has_door { DOOR_MARGIN } else { MARGIN };
        with_margin(self.maze.grid().bounds(), margin)
    }

    /// The spoken label.
    pub fn label(&self) -> String {
        self.settings.label_or(&[&maze_label(self.maze, self.game, self.settings.language)])
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        self.settings.write_root(out, "meikyuu meikyuu-maze", self.view_box(), &self.label())?;
        if self.layer != MazeLayer::Play {
            self.settings.write_board(out, self.view_box(), self.maze.recipe())?;
        }
        self.write_layers(out)?;
        out.write_str("</svg>")
    }

    pub(super) fn write_layers(&self, out: &mut dyn Write) -> fmt::Result {
        if self.layer != MazeLayer::Play {
            self.write_walls(out)?;
        }
        if self.layer != MazeLayer::Walls {
            Overlay::new(self.maze, self.game, &self.settings, self.goal).write(out)?;
        }
        Ok(())
    }

    fn write_walls(&self, out: &mut dyn Write) -> fmt::Result {
        let paints = self.settings.paints();
        let (floor, wall, width) =
            (paints.floor, paints.wall, Number(self.settings.look.wall_width()));
        let has_right_angles = self.maze.grid().tiling() == Some(Tiling::Square);
        let (cap, join) = if has_right_angles { ("square", "miter") } else { ("round", "round") };
        Pen::path(out, format_args!(r#"class="meikyuu-floor" fill="{floor}""#), &mut |pen| {
            draw_floor(self.maze.grid(), pen);
        })?;
        let stroke = format_args!(
            r#"class="meikyuu-walls" fill="none" stroke="{wall}" stroke-width="{width}" stroke-linecap="{cap}" stroke-linejoin="{join}""#
        );
        Pen::path(out, stroke, &mut |pen| draw_walls(self.maze, pen))?;
        let doors =
            [(self.maze.entrance(), [0.82, 0.52, 0.24]), (self.maze.exit(), [0.26, 0.52, 0.8])];
        for (door, distances) in doors {
            let Some(door) = Doorway::of(self.maze.grid(), door) else { continue };
            let [tail, neck, tip] = distances.map(|distance| door.outside(distance));
            write!(
                out,
                r#"<g class="meikyuu-door" fill="{wall}" stroke="{wall}" stroke-linejoin="round">"#
            )?;
            // In ink no line is thinner than the walls, which a page keeps wide enough to print.
            let ink = self.settings.look.is_ink();
            let (shaft, rim) = if ink { (width, r#" stroke="none""#) } else { (Number(0.11), "") };
            Pen::path(out, format_args!(r#"stroke-width="{shaft}""#), &mut |pen| {
                pen.line(tail, neck)
            })?;
            let spread = if ink { 0.8 } else { 0.62 };
            write_head(out, (neck, tip), spread, format_args!(r#"class="meikyuu-head"{rim}"#))?;
            out.write_str("</g>")?;
        }
        Ok(())
    }
}

settings!(MazeSvg);
picture!(MazeSvg<'_>);
