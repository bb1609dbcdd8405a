use std::fmt::{self, Write};

use meikyuu_core::{Bounds, Maze, MazeGame, MixedGame, Scenery, Tiling};

use super::doors::Doors;
use super::figure::{write_figure, write_floor};
use super::frame::{Settings, settings};
use super::glyphs::{self, Glyph};
use super::overlay::Overlay;
use super::pen::Pen;
use super::walls::{draw_blocks, draw_walls};
use crate::mazes::labels::maze_label;
use crate::picture::picture;
use crate::svg::Number;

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

/// A maze, or a game of one, as SVG, with the [scenery](meikyuu_core::MazeRecipe::scenery) of its recipe.
///
/// Its parts have the classes `meikyuu-board`, `-figure`, `-floor`, `-bridges`, `-walls`, `-door`, `-picture`, `-solution`, `-line`,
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

    /// Draws this in place of the recipe's scenery: for a maze that was read from a line or a save.
    #[must_use]
    pub fn with_scenery(mut self, scenery: &'a Scenery) -> Self {
        self.settings.scenery = Some(scenery);
        self
    }

    /// Draws only one layer.
    #[must_use]
    pub fn with_layer(self, layer: MazeLayer) -> Self {
        Self { layer, ..self }
    }

    /// The picture's `viewBox`: the grid's own coordinates, with a margin. No overlay changes it.
    pub fn view_box(&self) -> Bounds {
        self.doors().view_box()
    }

    fn doors(&self) -> Doors<'_> {
        Doors::new(self.maze, &self.settings)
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
        let (wall, width) = (paints.wall, Number(self.settings.look.wall_width()));
        let has_right_angles = self.maze.grid().tiling() == Some(Tiling::Square);
        let (cap, join) = if has_right_angles { ("square", "miter") } else { ("round", "round") };
        let doors = self.doors();
        let openings = doors.openings();
        write_figure(out, self.maze, &self.settings)?;
        doors.write_lanes(out, &openings)?;
        write_floor(out, self.maze, &self.settings)?;
        Overlay::new(self.maze, self.game, &self.settings, self.goal).write_inked_halos(out)?;
        if self.maze.recipe().has_cells_as_tiles() {
            let fill = format_args!(r#"class="meikyuu-walls" fill="{wall}" fill-rule="evenodd""#);
            return Pen::path(out, fill, &mut |pen| draw_blocks(self.maze, pen));
        }
        let stroke = format_args!(
            r#"class="meikyuu-walls" fill="none" stroke="{wall}" stroke-width="{width}" stroke-linecap="{cap}" stroke-linejoin="{join}""#
        );
        Pen::path(out, stroke, &mut |pen| draw_walls(self.maze, pen))?;
        doors.write_signs(out, &openings)
    }
}

settings!(MazeSvg);
picture!(MazeSvg<'_>);
