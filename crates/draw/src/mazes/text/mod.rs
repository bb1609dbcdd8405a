//! Pictures for a terminal.

mod arrows;
mod bands;
mod canvas;
mod maze;
mod mixed;

pub use arrows::ArrowText;
pub use maze::MazeText;
pub use mixed::MixedText;

use crate::Ink;

#[derive(Clone, Copy, Debug)]
struct Settings {
    ink: Ink,
    solution: bool,
    columns: usize,
}

impl Settings {
    const DEFAULT: Self = Self { ink: Ink::Plain, solution: false, columns: 100 };
}

/// Gives a picture with a `settings` field the builder methods that all three have.
macro_rules! settings {
    ($picture:ty) => {
        impl $picture {
            /// Sets whether the picture has colour.
            #[must_use]
            pub const fn with_ink(mut self, ink: $crate::Ink) -> Self {
                self.settings.ink = ink;
                self
            }

            /// Shows the solution: dots along a maze's way and to each key; by each arrow's head, the
            /// round in which it can go.
            #[must_use]
            pub const fn with_solution(mut self, shown: bool) -> Self {
                self.settings.solution = shown;
                self
            }

            /// Sets the width to aim for, 100 by default. Square cells are drawn narrower to fit,
            /// down to 2 columns each; nothing is ever cut off.
            #[must_use]
            pub const fn with_columns(mut self, columns: usize) -> Self {
                self.settings.columns = columns;
                self
            }
        }
    };
}

use settings;
