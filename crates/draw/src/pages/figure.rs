//! What a page needs to know of a puzzle.

use std::fmt::Debug;
use std::hash::{DefaultHasher, Hasher};
use std::panic::RefUnwindSafe;

use crate::Language;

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

    /// Equal, within one run, for puzzles that look the same on paper, whatever their seeds.
    #[doc(hidden)]
    pub fn fingerprint(self) -> u64 {
        let svg = self.0.svg(false, 1.0, &Setting::ink(Language::English, false));
        // The label and the recipe end with the first shape, which is the ground.
        let drawing = svg.split_once("/>").map_or(svg.as_str(), |(_, drawing)| drawing);
        let mut hasher = DefaultHasher::new();
        hasher.write(drawing.as_bytes());
        hasher.finish()
    }
}

/// How the pictures of a sheet or book are drawn.
#[derive(Clone, Debug, Default)]
pub struct Setting {
    pub(crate) language: Language,
    #[cfg(feature = "mazes")]
    pub(crate) look: crate::mazes::Look,
}

impl Setting {
    /// For a press. With `colour`, a maze's way and the arrows have some.
    #[cfg_attr(not(feature = "mazes"), allow(unused_variables))]
    pub fn ink(language: Language, colour: bool) -> Self {
        Self {
            language,
            #[cfg(feature = "mazes")]
            look: crate::mazes::Look::ink(colour),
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

    /// The thinnest line in ink, in cells, when it is drawn as boldly as it can be. No text is
    /// under 9⅓ times that, so where lines reach 0.75 points, text reaches 7.
    fn thinnest_line(&self, answer: bool) -> f64;

    /// From 1, easy, to 4, expert.
    fn stars(&self) -> u8;

    /// What to do, in a sentence.
    fn task(&self, language: Language) -> String;

    /// Whether the usual rules of its kind say all that the task does.
    fn is_usual(&self) -> bool {
        true
    }

    /// What makes it again.
    fn recipe(&self) -> String;

    fn rating(&self) -> Option<String> {
        None
    }
}
