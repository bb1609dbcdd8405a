//! Mazes, arrows and mixed puzzles on a page.

use meikyuu_core::{ArrowPuzzle, Bounds, Difficulty, Maze, MixedPuzzle, Mode, Rating, Scenery};

use super::{ArrowSvg, Look, MazeSvg, MixedSvg};
use crate::pages::layout::HAIRLINE;
use crate::pages::{Figure, Kind, Printed, Setting, Sheet, Words};

/// In cells. Past it the passages would close up.
const WIDEST_WALL: f64 = 0.4;
/// In cells: the rim of an arrow's head.
const THINNEST_ARROW_LINE: f64 = 0.06;
/// In cells: the size of the number in an arrow's ring.
const RING_TEXT: f64 = 0.575;

/// In points.
const BOLDEST_WALL: f64 = 2.2;
const BOLDEST_ARROW: f64 = 3.2;
const FAINTEST_WAY: f64 = 3.2;

impl<'a> Sheet<'a> {
    /// Sets the colours and widths of mazes and arrows.
    #[must_use]
    pub fn with_look(mut self, look: Look) -> Self {
        self.setting.look = look;
        self
    }
}

impl<'a> From<&'a Maze> for Figure<'a> {
    fn from(maze: &'a Maze) -> Self {
        Self(maze)
    }
}

impl<'a> From<&'a ArrowPuzzle> for Figure<'a> {
    fn from(arrows: &'a ArrowPuzzle) -> Self {
        Self(arrows)
    }
}

impl<'a> From<&'a MixedPuzzle> for Figure<'a> {
    fn from(mixed: &'a MixedPuzzle) -> Self {
        Self(mixed)
    }
}

/// In ink, on cells of so many points, keeps the usual walls between a hairline and a bold pen, and
/// the usual line fit for a maze's way or, if there are any, for `arrows`.
fn fitted(look: &Look, cell: f64, arrows: bool) -> Look {
    let widths = |look: &Look| (look.wall_width(), look.line_width());
    let (wall, line) = widths(&Look::new());
    if !look.is_ink() || widths(look) != (wall, line) {
        return look.clone();
    }
    let line = match arrows {
        true => line.min(2.0 * BOLDEST_ARROW / cell),
        false => (FAINTEST_WAY / cell).clamp(line, 0.55),
    };
    let wall = (wall * cell).clamp(HAIRLINE, BOLDEST_WALL) / cell;
    look.clone().with_wall_width(wall).with_line_width(line)
}

fn size(view: Bounds) -> (f64, f64) {
    (view.width(), view.height())
}

/// By the difficulty that was asked for, or else by the thirds of the rating.
fn stars(asked: Option<Difficulty>, rating: impl FnOnce() -> Rating) -> u8 {
    match asked {
        Some(Difficulty::Easy) => 1,
        Some(Difficulty::Medium) => 2,
        Some(_) => 3,
        None => u32::from(rating().get()).div_ceil(34) as u8,
    }
}

impl Printed for Maze {
    fn kind(&self) -> Kind {
        Kind::Maze
    }

    fn size(&self) -> (f64, f64) {
        size(MazeSvg::new(self).view_box())
    }

    fn margin(&self) -> f64 {
        self.grid().bounds().min.x - MazeSvg::new(self).view_box().min.x
    }

    fn svg(&self, answer: bool, cell: f64, setting: &Setting) -> String {
        let look = fitted(&setting.look, cell, false).tinted_by(Maze::recipe(self).seed());
        let svg = MazeSvg::new(self).with_look(look);
        svg.with_language(setting.language).with_solution(answer).to_string()
    }

    fn thinnest_line(&self, _: bool) -> f64 {
        WIDEST_WALL
    }

    fn stars(&self) -> u8 {
        stars(Maze::recipe(self).difficulty(), || self.measure().rating)
    }

    fn task(&self, words: &Words) -> String {
        let (keys, has_exit) = (self.keys().len(), self.exit().is_some());
        let is_centre_out = self.recipe().mode() == Mode::CentreOut;
        let key = match (keys, has_exit) {
            (1, true) => "maze-key-exit",
            (1, false) => "maze-key-goal",
            (2.., true) => "maze-keys-exit",
            (2.., false) => "maze-keys-goal",
            (_, true) if self.entrance().is_some() => "maze-doors",
            (_, true) if is_centre_out => "maze-centre",
            _ => "maze-goal",
        };
        let task = words.fill(key, &[("count", &keys)]);
        let is_woven = self.passages().crossings().len() > 0;
        if is_woven { words.fill("maze-woven", &[("task", &task)]) } else { task }
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(self.recipe().scenery().clone())
    }

    fn is_usual(&self) -> bool {
        let has_doors = self.entrance().is_some() && self.exit().is_some();
        has_doors && self.keys().is_empty() && self.passages().crossings().len() == 0
    }

    fn recipe(&self, _: &Words) -> String {
        self.recipe().to_string()
    }

    fn rating(&self) -> Option<String> {
        Some(self.measure().rating.to_string())
    }
}

impl Printed for ArrowPuzzle {
    fn kind(&self) -> Kind {
        Kind::Arrows
    }

    fn size(&self) -> (f64, f64) {
        size(ArrowSvg::new(self).view_box())
    }

    fn margin(&self) -> f64 {
        self.bounds().min.x - ArrowSvg::new(self).view_box().min.x
    }

    fn svg(&self, answer: bool, cell: f64, setting: &Setting) -> String {
        let svg = ArrowSvg::new(self).with_look(fitted(&setting.look, cell, true));
        svg.with_language(setting.language).with_solution(answer).to_string()
    }

    fn thinnest_line(&self, _: bool) -> f64 {
        THINNEST_ARROW_LINE
    }

    fn stars(&self) -> u8 {
        stars(self.recipe().difficulty(), || self.measure().rating)
    }

    fn text_size(&self, answer: bool) -> Option<f64> {
        answer.then_some(RING_TEXT)
    }

    fn task(&self, words: &Words) -> String {
        words.say("arrows-task").to_owned()
    }

    fn recipe(&self, _: &Words) -> String {
        self.recipe().to_string()
    }

    fn rating(&self) -> Option<String> {
        Some(self.measure().rating.to_string())
    }
}

/// How many of the arrows' cells a cell of the maze is wide, at least.
fn maze_scale(mixed: &MixedPuzzle) -> f64 {
    let (arrows, maze) = (mixed.arrows().size().0, mixed.maze().size().0);
    (mixed.size().0 - arrows - 0.5) / maze
}

impl Printed for MixedPuzzle {
    fn kind(&self) -> Kind {
        Kind::Mixed
    }

    fn size(&self) -> (f64, f64) {
        size(MixedSvg::new(self).view_box())
    }

    fn margin(&self) -> f64 {
        self.arrows().margin()
    }

    fn svg(&self, answer: bool, cell: f64, setting: &Setting) -> String {
        let look = fitted(&setting.look, cell * maze_scale(self).min(1.0), true);
        let svg = MixedSvg::new(self).with_look(look);
        svg.with_language(setting.language).with_solution(answer).to_string()
    }

    fn thinnest_line(&self, _: bool) -> f64 {
        THINNEST_ARROW_LINE.min(WIDEST_WALL * maze_scale(self))
    }

    fn stars(&self) -> u8 {
        stars(self.recipe().arrows().difficulty(), || self.measure().rating)
    }

    fn text_size(&self, answer: bool) -> Option<f64> {
        answer.then_some(RING_TEXT)
    }

    fn task(&self, words: &Words) -> String {
        words.say("mixed-task").to_owned()
    }

    fn recipe(&self, _: &Words) -> String {
        self.recipe().to_string()
    }

    fn rating(&self) -> Option<String> {
        Some(self.measure().rating.to_string())
    }
}
