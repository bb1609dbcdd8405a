//! Mazes, arrows and mixed puzzles on a page.

use meikyuu_core::{
    ArrowCourse, ArrowPuzzle, Bounds, Course, Design, Difficulty, Maze, MixedCourse, MixedPuzzle,
    Rating,
};

use super::labels::{joined, maze_task};
use super::{ArrowSvg, Look, MazeSvg, MixedSvg};
use crate::pages::layout::HAIRLINE;
use crate::pages::{Figure, Kind, Printed, Setting, Sheet};
use crate::{Language, say};

/// In cells. Past it the passages would close up.
const WIDEST_WALL: f64 = 0.4;
/// In cells: the rim of an arrow's head.
const THINNEST_ARROW_LINE: f64 = 0.06;

/// In points.
const BOLDEST_WALL: f64 = 2.2;
const BOLDEST_ARROW: f64 = 3.2;
const FAINTEST_WAY: f64 = 3.2;

impl<'a> Sheet<'a> {
    /// Adds a maze.
    #[must_use]
    pub fn with_maze(self, maze: &'a Maze) -> Self {
        self.with_figure(maze)
    }

    /// Adds an arrow puzzle.
    #[must_use]
    pub fn with_arrows(self, arrows: &'a ArrowPuzzle) -> Self {
        self.with_figure(arrows)
    }

    /// Adds a mixed puzzle.
    #[must_use]
    pub fn with_mixed(self, mixed: &'a MixedPuzzle) -> Self {
        self.with_figure(mixed)
    }

    /// Sets the colours and widths of mazes and arrows.
    #[must_use]
    pub fn with_look(mut self, look: Look) -> Self {
        self.setting.look = look;
        self
    }
}

impl<'a> From<&'a Course> for Figure<'a> {
    fn from(maze: &'a Course) -> Self {
        Self(maze)
    }
}

impl<'a> From<&'a Maze> for Figure<'a> {
    fn from(maze: &'a Maze) -> Self {
        Self(maze.course())
    }
}

impl<'a> From<&'a ArrowCourse> for Figure<'a> {
    fn from(arrows: &'a ArrowCourse) -> Self {
        Self(arrows)
    }
}

impl<'a> From<&'a ArrowPuzzle> for Figure<'a> {
    fn from(arrows: &'a ArrowPuzzle) -> Self {
        Self(arrows.course())
    }
}

impl<'a> From<&'a MixedPuzzle> for Figure<'a> {
    fn from(mixed: &'a MixedPuzzle) -> Self {
        Self(mixed.course())
    }
}

impl<'a> From<&'a MixedCourse> for Figure<'a> {
    fn from(mixed: &'a MixedCourse) -> Self {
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

impl Printed for Course {
    fn kind(&self) -> Kind {
        Kind::Maze
    }

    fn size(&self) -> (f64, f64) {
        size(MazeSvg::of_course(self).view_box())
    }

    fn margin(&self) -> f64 {
        self.grid().bounds().min.x - MazeSvg::of_course(self).view_box().min.x
    }

    fn svg(&self, answer: bool, cell: f64, setting: &Setting) -> String {
        let svg = MazeSvg::of_course(self).with_look(fitted(&setting.look, cell, false));
        svg.with_language(setting.language).with_solution(answer).to_string()
    }

    fn thinnest_line(&self, _: bool) -> f64 {
        WIDEST_WALL
    }

    fn stars(&self) -> u8 {
        stars(self.design().and_then(Design::difficulty), || self.measure().rating)
    }

    fn task(&self, language: Language) -> String {
        let tunnels = say!(language, mazes::WOVEN_BRIEFLY);
        let tunnels = self.passages().crossings().next().map_or("", |_| tunnels);
        joined(&[&maze_task(self, language), tunnels], language)
    }

    fn is_usual(&self) -> bool {
        let has_doors = self.entrance().is_some() && self.exit().is_some();
        has_doors && self.keys().is_empty() && self.passages().crossings().len() == 0
    }

    fn recipe(&self) -> String {
        self.design().map(ToString::to_string).unwrap_or_default()
    }

    fn rating(&self) -> Option<String> {
        Some(self.measure().rating.to_string())
    }
}

impl Printed for ArrowCourse {
    fn kind(&self) -> Kind {
        Kind::Arrows
    }

    fn size(&self) -> (f64, f64) {
        size(ArrowSvg::of_course(self).view_box())
    }

    fn margin(&self) -> f64 {
        self.bounds().min.x - ArrowSvg::of_course(self).view_box().min.x
    }

    fn svg(&self, answer: bool, cell: f64, setting: &Setting) -> String {
        let svg = ArrowSvg::of_course(self).with_look(fitted(&setting.look, cell, true));
        svg.with_language(setting.language).with_solution(answer).to_string()
    }

    fn thinnest_line(&self, _: bool) -> f64 {
        THINNEST_ARROW_LINE
    }

    fn stars(&self) -> u8 {
        stars(self.design().difficulty(), || self.measure().rating)
    }

    fn task(&self, language: Language) -> String {
        say!(language, mazes::ARROW_TASK).to_owned()
    }

    fn recipe(&self) -> String {
        self.design().to_string()
    }

    fn rating(&self) -> Option<String> {
        Some(self.measure().rating.to_string())
    }
}

/// How many of the arrows' cells a cell of the maze is wide, at least.
fn maze_scale(mixed: &MixedCourse) -> f64 {
    let (arrows, maze) = (mixed.arrows().size().0, mixed.maze().size().0);
    (mixed.size().0 - arrows - 0.5) / maze
}

impl Printed for MixedCourse {
    fn kind(&self) -> Kind {
        Kind::Mixed
    }

    fn size(&self) -> (f64, f64) {
        size(MixedSvg::of_course(self).view_box())
    }

    fn margin(&self) -> f64 {
        self.arrows().margin()
    }

    fn svg(&self, answer: bool, cell: f64, setting: &Setting) -> String {
        let look = fitted(&setting.look, cell * maze_scale(self).min(1.0), true);
        let svg = MixedSvg::of_course(self).with_look(look);
        svg.with_language(setting.language).with_solution(answer).to_string()
    }

    fn thinnest_line(&self, _: bool) -> f64 {
        THINNEST_ARROW_LINE.min(WIDEST_WALL * maze_scale(self))
    }

    fn stars(&self) -> u8 {
        stars(self.design().arrows().difficulty(), || self.measure().rating)
    }

    fn task(&self, language: Language) -> String {
        say!(language, mazes::MIXED_TASK).to_owned()
    }

    fn recipe(&self) -> String {
        self.design().to_string()
    }

    fn rating(&self) -> Option<String> {
        Some(self.measure().rating.to_string())
    }
}
