use std::fmt::{self, Write};

use meikyuu_core::{Bounds, MixedGame, MixedPuzzle, Point};

use super::frame::{Settings, settings};
use super::{ArrowSvg, MazeSvg, glyphs};
use crate::mazes::words::{arrow_label, maze_label, mixed_task};
use crate::picture::picture;
use crate::svg::Number;

const GAP: f64 = 0.3;

/// A mixed puzzle, or a game of one, as SVG: the arrows, and beside them the maze, whose goal is a key.
///
/// The halves are drawn as by [`ArrowSvg`] and [`MazeSvg`], the maze scaled to fit.
#[derive(Clone, Debug)]
pub struct MixedSvg<'a> {
    puzzle: &'a MixedPuzzle,
    game: Option<&'a MixedGame>,
    settings: Settings<'a>,
    gone: bool,
}

impl<'a> MixedSvg<'a> {
    /// Both halves, before any move.
    pub fn new(puzzle: &'a MixedPuzzle) -> Self {
        Self { puzzle, game: None, settings: Settings::default(), gone: false }
    }

    /// Both halves, as they stand in the game.
    pub fn of_game(game: &'a MixedGame) -> Self {
        Self { game: Some(game), ..Self::new(game.puzzle()) }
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
        let game = self.game.map(|game| game.arrows().course_game());
        let arrows = arrow_label(self.puzzle.arrows().course(), game, language);
        let maze = maze_label(
            self.puzzle.maze().course(),
            self.game.map(|it| it.maze().course_game()),
            language,
        );
        self.settings.label_or(&[mixed_task(language), &arrows, &maze])
    }

    fn halves(&self) -> (ArrowSvg<'a>, MazeSvg<'a>) {
        let (mut arrows, mut maze) = match self.game {
            Some(game) => (ArrowSvg::of_game(game.arrows()), MazeSvg::of_game(game.maze())),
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
        self.settings.write_board(out, self.view_box(), &self.puzzle.recipe())?;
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
