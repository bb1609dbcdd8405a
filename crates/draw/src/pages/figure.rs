//! What a page needs to know of a puzzle.

use core::fmt::Debug;
use core::hash::Hasher;
use core::panic::RefUnwindSafe;

use super::Words;
use crate::prelude::*;

/// The kinds of puzzle that can be solved on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A maze.
    Maze,
    /// Arrows.
    Arrows,
    /// Arrows with a maze.
    Mixed,
    /// Mines on paper.
    Mines,
    /// Cable.
    Cable,
}

/// A puzzle to put on a page, with its answer.
///
/// It is made `From` a reference to a maze, arrows or a mixed puzzle, to mines on paper, or to the
/// routing of a cable level.
#[derive(Clone, Copy, Debug)]
pub struct Figure<'a>(pub(crate) &'a dyn Printed);

impl Figure<'_> {
    /// Which puzzle it is.
    pub fn kind(self) -> Kind {
        self.0.kind()
    }

    /// From 1, easy, to 4, expert.
    pub fn stars(self) -> u8 {
        self.0.stars()
    }

    /// Equal for puzzles that look the same on paper, whatever their seeds.
    #[doc(hidden)]
    pub fn fingerprint(self, mut hasher: impl Hasher) -> u64 {
        let svg = self.0.svg(false, 1.0, &Setting::ink(false));
        // The label and the recipe end with the first shape, which is the ground.
        let drawing = svg.split_once("/>").map_or(svg.as_str(), |(_, drawing)| drawing);
        hasher.write(drawing.as_bytes());
        hasher.finish()
    }
}

/// What books need, which is not a stable interface.
#[doc(hidden)]
impl Figure<'_> {
    /// The width and height of its picture, in cells.
    pub fn size(self) -> (f64, f64) {
        self.0.size()
    }

    /// What to do, in a sentence.
    pub fn task(self, words: &Words) -> String {
        self.0.task(words)
    }

    /// The paragraphs of its page of rules.
    pub fn rules(self, words: &Words) -> String {
        let task = if self.kind() == Kind::Mines { self.task(words) } else { String::new() };
        words.fill(&format!("{}-rules", self.kind().name()), &[("task", &task)])
    }

    /// Whether those say all that its task does.
    pub fn is_usual(self) -> bool {
        self.0.is_usual()
    }

    /// Rules that are true of this very puzzle.
    pub(super) fn own_rules(self, words: &Words) -> String {
        if self.is_usual() { self.rules(words) } else { self.task(words) }
    }

    /// What is drawn with it, if it is a maze.
    #[cfg(feature = "mazes")]
    pub fn scenery(self) -> Option<meikyuu_core::Scenery> {
        self.0.scenery()
    }

    /// The grid, if it is mines.
    #[cfg(feature = "mines")]
    pub fn mines_grid(self) -> Option<jirai_core::Grid> {
        self.0.mines_grid()
    }
}

/// How the pictures of a sheet or book are drawn.
#[derive(Clone, Debug, Default)]
pub struct Setting {
    pub(crate) language: crate::Language,
    #[cfg(feature = "mazes")]
    pub(crate) look: crate::maze_look::Look,
}

impl Setting {
    /// For a press. With `colour`, a maze's way and figure, and the arrows, have some.
    #[cfg_attr(not(feature = "mazes"), allow(unused_variables))]
    pub fn ink(colour: bool) -> Self {
        Self {
            language: crate::Language::default(),
            #[cfg(feature = "mazes")]
            look: crate::maze_look::Look::ink(colour),
        }
    }
}

pub(crate) trait Printed: Debug + Sync + RefUnwindSafe {
    fn kind(&self) -> Kind;

    /// The width and height of its picture, in cells.
    fn size(&self) -> (f64, f64);

    /// How many cells lie between the left of its picture and the drawing proper.
    fn margin(&self) -> f64;

    /// The picture, for cells that are `cell` points wide.
    fn svg(&self, answer: bool, cell: f64, setting: &Setting) -> String;

    /// The thinnest line in ink, in cells, when it is drawn as boldly as it can be.
    fn thinnest_line(&self, answer: bool) -> f64;

    /// The size of its digits as type, in cells, if it has any.
    fn text_size(&self, _answer: bool) -> Option<f64> {
        None
    }

    /// From 1, easy, to 4, expert.
    fn stars(&self) -> u8;

    /// What to do, in a sentence.
    fn task(&self, words: &Words) -> String;

    /// Whether the usual rules of its kind say all that the task does.
    fn is_usual(&self) -> bool {
        true
    }

    /// What makes it again.
    fn recipe(&self, words: &Words) -> String;

    fn rating(&self) -> Option<String> {
        None
    }

    #[cfg(feature = "mazes")]
    fn scenery(&self) -> Option<meikyuu_core::Scenery> {
        None
    }

    #[cfg(feature = "mines")]
    fn mines_grid(&self) -> Option<jirai_core::Grid> {
        None
    }
}
