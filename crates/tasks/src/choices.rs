//! What a data set is chosen by.

use std::fmt;
use std::str::FromStr;

use asobi_request::{RequestError, known_key};

use crate::Result;

macro_rules! choice {
    ($(#[$about:meta])* $choice:ident $what:literal { $($(#[$doc:meta])* $variant:ident $name:literal,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $choice {
            $($(#[$doc])* $variant,)*
        }

        impl $choice {
            /// Every one.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// Its name in options and in metadata.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }

        impl fmt::Display for $choice {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }

        impl FromStr for $choice {
            type Err = RequestError;

            fn from_str(text: &str) -> Result<Self> {
                let (names, name) = ([$($name),*], known_key(text, &[$($name),*]).ok());
                Self::ALL.iter().copied().find(|it| Some(it.name()) == name).ok_or_else(|| {
                    let (text, names) = (&text[..text.floor_char_boundary(40)], names.join(", "));
                    RequestError::refused(format_args!("unknown {} {text:?}: use {names}", $what))
                })
            }
        }
    };
}

choice! {
    /// A kind of question.
    Task "task" {
        /// Every cell of a position that is certainly safe, and every certain mine.
        MinesCertain "mines-certain",
        /// The layout of a pencil puzzle.
        MinesPaper "mines-paper",
        /// One cell's exact chance of a mine.
        MinesOdds "mines-odds",
        /// A shortest way.
        Maze "maze",
        /// An order that clears the board.
        Arrows "arrows",
        /// The turns that connect both cables.
        Cable "cable",
        /// An accord with the highest sum of scores.
        Charter "charter",
    }
}

choice! {
    /// How hard a task's puzzles are. It supplies the options that are not given.
    Difficulty "difficulty" {
        /// The first of four.
        Easy "easy",
        /// The second.
        Medium "medium",
        /// The third.
        Hard "hard",
        /// The last.
        Expert "expert",
    }
}

choice! {
    /// A share of all puzzles. A puzzle's [`Content`](crate::Content) decides which it is in.
    Split "split" {
        /// Eight in ten.
        Train "train",
        /// One in ten.
        Validation "validation",
        /// One in ten.
        Test "test",
    }
}

impl Difficulty {
    /// Its own of four values, from easy to expert.
    pub(crate) const fn of<T: Copy>(self, values: [T; 4]) -> T {
        values[self as usize]
    }
}
