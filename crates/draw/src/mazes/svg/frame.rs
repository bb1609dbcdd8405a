//! What the three pictures share: their settings, colours, and the board around them.

use std::fmt::{self, Write};

use meikyuu_core::{Bounds, Maze, Point, Scenery};

use crate::colour::Flattened;
use crate::mazes::Look;
use crate::mazes::labels::joined;
use crate::svg::{Number, Paint, Root};
use crate::{Language, Theming, say};

const PIXELS_PER_CELL: f64 = 28.0;
const FEWEST_PIXELS: f64 = 320.0;
/// Past this a picture shrinks its cells, as viewers refuse much larger bitmaps.
const MOST_PIXELS: f64 = 4000.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Settings<'a> {
    pub(super) look: Look,
    pub(super) theming: Theming,
    pub(super) language: Language,
    pub(super) label: Option<&'a str>,
    pub(super) solution: bool,
    pub(super) hint: bool,
    pub(super) scenery: Option<&'a Scenery>,
}

pub(super) struct Paints<'a> {
    pub(super) board: Paint<Flattened<'a>>,
    pub(super) floor: Paint<Paint<Flattened<'a>>>,
    pub(super) figure: Paint<Flattened<'a>>,
    pub(super) carved: Paint<Flattened<'a>>,
    pub(super) wall: Paint<Flattened<'a>>,
    pub(super) trail: Paint<Flattened<'a>>,
    pub(super) goal: Paint<&'a str>,
    pub(super) key: Paint<&'a str>,
    pub(super) hint: Paint<&'a str>,
    pub(super) locked: Paint<&'a str>,
}

impl Settings<'_> {
    pub(super) fn scenery_of<'a>(&'a self, maze: &'a Maze) -> &'a Scenery {
        self.scenery.unwrap_or(maze.recipe().scenery())
    }

    pub(super) fn paints(&self) -> Paints<'_> {
        let (theming, shades) = (self.theming, self.look.shades());
        Paints {
            board: theming.paint("meikyuu-board", self.flattened(shades.board, "white")),
            // A page that sets only the board must not keep a floor of another look.
            floor: theming.paint(
                "meikyuu-floor",
                theming.paint("meikyuu-board", self.flattened(shades.floor, "white")),
            ),
            figure: theming.paint("meikyuu-figure", self.flattened(shades.figure, shades.floor)),
            carved: theming.paint("meikyuu-floor", self.flattened(shades.carved, shades.floor)),
            wall: theming.paint("meikyuu-wall", self.flattened(shades.wall, shades.floor)),
            trail: theming.paint("meikyuu-trail", self.flattened(shades.trail, shades.floor)),
            goal: theming.paint("meikyuu-goal", shades.goal),
            key: theming.paint("meikyuu-key", shades.key),
            hint: theming.paint("meikyuu-hint", shades.hint),
            locked: theming.paint("meikyuu-locked", shades.locked),
        }
    }

    fn flattened<'a>(&self, css: &'a str, ground: &'a str) -> Flattened<'a> {
        Flattened { css, ground: (self.theming == Theming::Standalone).then_some(ground) }
    }

    pub(super) fn arrow_paints(&self) -> Vec<String> {
        let shades = self.look.shades();
        let paint = |(number, colour): (u32, &str)| match self.theming {
            Theming::Standalone => self.flattened(colour, shades.floor).to_string(),
            Theming::Css => format!("var(--meikyuu-arrow-{number},{colour})"),
        };
        (1..).zip(shades.arrows.iter().copied()).map(paint).collect()
    }

    /// The caller's label, or else these sentences.
    pub(super) fn label_or(&self, sentences: &[&str]) -> String {
        let note = if self.solution { say!(self.language, mazes::SOLUTION_SHOWN) } else { "" };
        self.label.map_or_else(|| joined(&[sentences, &[note]].concat(), self.language), Into::into)
    }

    /// The caller writes `</svg>`.
    pub(super) fn write_root(
        &self,
        out: &mut dyn Write,
        class: &str,
        view: Bounds,
        label: &str,
    ) -> fmt::Result {
        let view_box = [view.min.x, view.min.y, view.width(), view.height()];
        let (shorter, longer) = (view.width().min(view.height()), view.width().max(view.height()));
        let pixels_per_cell = PIXELS_PER_CELL
            .max(FEWEST_PIXELS / longer)
            .min(MOST_PIXELS / longer)
            .max(1.0 / shorter);
        let (language, theming) = (self.language, self.theming);
        write!(out, "{}", Root { class, view_box, pixels_per_cell, label, language, theming })
    }

    /// Writes the board, and the recipe, so that a file always says how to make it again.
    pub(super) fn write_board(
        &self,
        out: &mut dyn Write,
        view: Bounds,
        recipe: &dyn fmt::Display,
    ) -> fmt::Result {
        let [x, y, width, height] =
            [view.min.x, view.min.y, view.width(), view.height()].map(Number);
        let board = self.paints().board;
        write!(
            out,
            r#"<rect class="meikyuu-board" data-recipe="{recipe}" x="{x}" y="{y}" width="{width}" height="{height}" fill="{board}"/>"#
        )
    }
}

pub(super) fn with_margin(bounds: Bounds, margin: f64) -> Bounds {
    let Bounds { min, max } = bounds;
    Bounds {
        min: Point::new(min.x - margin, min.y - margin),
        max: Point::new(max.x + margin, max.y + margin),
    }
}

/// Gives a picture with a `settings` field the builder methods that all three have.
macro_rules! settings {
    ($picture:ident) => {
        impl<'a> $picture<'a> {
            /// Sets the colours and widths.
            #[must_use]
            pub fn with_look(mut self, look: $crate::mazes::Look) -> Self {
                self.settings.look = look;
                self
            }

            /// Sets where the colours come from. The custom properties are `--meikyuu-board`,
            /// `-floor`, `-figure`, `-wall`, `-trail`, `-goal`, `-key`, `-hint`, `-locked`, and `-arrow-1` upward.
            #[must_use]
            pub fn with_theming(mut self, theming: $crate::Theming) -> Self {
                self.settings.theming = theming;
                self
            }

            /// Sets the language of the spoken label.
            #[must_use]
            pub fn with_language(mut self, language: $crate::Language) -> Self {
                self.settings.language = language;
                self
            }

            /// Replaces the spoken label. Whatever it holds stays text.
            #[must_use]
            pub fn with_label(mut self, label: &'a str) -> Self {
                self.settings.label = Some(label);
                self
            }

            /// Shows the solution: a maze's way and the detour to each key; on each arrow, the round
            /// in which it can go.
            #[must_use]
            pub fn with_solution(mut self, shown: bool) -> Self {
                self.settings.solution = shown;
                self
            }

            /// Shows the game's hint. A picture that is not of a game has none.
            #[must_use]
            pub fn with_hint(mut self, shown: bool) -> Self {
                self.settings.hint = shown;
                self
            }
        }
    };
}

pub(super) use settings;
