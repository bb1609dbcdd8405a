use std::fmt::{self, Write};

use meikyuu_core::{ArrowGame, Bounds, MazeGame, MixedGame, MixedPuzzle, Point};

use super::frame::{Settings, settings};
use super::{ArrowSvg, MazeSvg, glyphs};
use crate::mazes::labels::{arrow_label, maze_label};
use crate::picture::picture;
use crate::say;
use crate::svg::Number;

const GAP: f64 = 0.3;

/// A mixed puzzle, or a game of one, as SVG: the arrows, and beside them the maze, whose goal is a key.
///
/// The halves are drawn as by [`ArrowSvg`] and [`MazeSvg`], the maze scaled to fit.
#[derive(Clone, Debug)]
pub struct MixedSvg<'a> {
    puzzle: &'a MixedPuzzle,
    games: Option<(&'a ArrowGame, &'a MazeGame)>,
    settings: Settings<'a>,
    gone: bool,
}

impl<'a> MixedSvg<'a> {
    /// Both halves, before any move.
    pub fn new(puzzle: &'a MixedPuzzle) -> Self {
        Self { puzzle, games: None, settings: Settings::default(), gone: false }
    }

    /// Both halves, as they stand in the game.
    pub fn of_game(game: &'a MixedGame) -> Self {
        Self { games: Some((game.arrows(), game.maze())), ..Self::new(game.puzzle()) }
    }

    /// Shows the arrows that are gone, faintly.
    #[must_use]
    pub fn with_gone(self, shown: bool) -> Self {
        Self { gone: shown, ..self }
    }

    /// The picture's `viewBox`, in the units of the arrows.
    pub fn view_box(&self) -> Bounds {
        let (arrows, maze) = self.halves();
        let (left, right) = (arrows.view_box(), maze.view_box());
        let width = right.width() * fit(left, right);
        Bounds { min: left.min, max: Point::new(left.max.x + GAP + width, left.max.y) }
    }

    /// The spoken label.
    pub fn label(&self) -> String {
        let language = self.settings.language;
        let (arrows, maze) = self.games.unzip();
        let arrows = arrow_label(self.puzzle.arrows(), arrows, language);
        let maze = maze_label(self.puzzle.maze(), maze, language);
        self.settings.label_or(&[say!(language, mazes::MIXED_TASK), &arrows, &maze])
    }

    fn halves(&self) -> (ArrowSvg<'a>, MazeSvg<'a>) {
        let (mut arrows, mut maze) = match self.games {
            Some((arrows, maze)) => (ArrowSvg::of_game(arrows), MazeSvg::of_game(maze)),
            None => (ArrowSvg::new(self.puzzle.arrows()), MazeSvg::new(self.puzzle.maze())),
        };
        (arrows.settings, arrows.gone) = (self.settings.clone(), self.gone);
        (maze.settings, maze.goal) = (self.settings.clone(), glyphs::KEY);
        (arrows, maze)
    }

    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let (arrows, maze) = self.halves();
        let (left, right) = (arrows.view_box(), maze.view_box());
        let scale = fit(left, right);
        let x = left.max.x + GAP - right.min.x * scale;
        let y = left.middle().y - right.middle().y * scale;
        // Three decimals would be too few for the scale of a large maze.
        let [x, y, thousandths] = [x, y, scale * 1000.0].map(Number);
        self.settings.write_root(out, "meikyuu meikyuu-mixed", self.view_box(), &self.label())?;
        self.settings.write_board(out, self.view_box(), self.puzzle.recipe())?;
        arrows.write_layers(out)?;
        write!(out, r#"<g transform="translate({x} {y}) scale(0.001) scale({thousandths})">"#)?;
        maze.write_layers(out)?;
        out.write_str("</g></svg>")
    }
}

/// The scale that makes the maze as tall as the arrows, unless it would then be far wider than they.
fn fit(arrows: Bounds, maze: Bounds) -> f64 {
    let widest = 1.5 * arrows.width().max(arrows.height());
    (arrows.height() / maze.height()).min(widest / maze.width())
}

settings!(MixedSvg);
picture!(MixedSvg<'_>);
