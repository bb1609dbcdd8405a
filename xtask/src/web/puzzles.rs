//! The puzzles of the package, and their WebAssembly modules.

use std::iter;

/// A Cargo feature of `asobi-web`, and its folder under ts/ and tests/.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Puzzle {
    Mines,
    Mazes,
    Cable,
    Charter,
    Print,
}

impl Puzzle {
    pub(super) const ALL: &[Self] =
        &[Self::Mines, Self::Mazes, Self::Cable, Self::Charter, Self::Print];

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Mines => "mines",
            Self::Mazes => "mazes",
            Self::Cable => "cable",
            Self::Charter => "charter",
            Self::Print => "print",
        }
    }

    /// What its entry, its bindings and its WebAssembly module are called.
    pub(super) const fn entry(self) -> &'static str {
        match self {
            Self::Mines => "jirai",
            Self::Mazes => "meikyuu",
            Self::Cable | Self::Charter | Self::Print => self.name(),
        }
    }

    pub(super) fn engines(self) -> impl Iterator<Item = Engine> {
        let extras = Engine { feature: "mines-extras", name: "jirai-extras", is_quick: true };
        iter::once(Engine { feature: self.name(), name: self.entry(), is_quick: false })
            .chain((self == Self::Mines).then_some(extras))
    }
}

/// A WebAssembly module.
#[derive(Clone, Copy, Debug)]
pub(super) struct Engine {
    /// The Cargo feature of `asobi-web` that it is built with.
    pub(super) feature: &'static str,
    /// What it, its bindings and the script that loads it are called.
    pub(super) name: &'static str,
    /// Whether it is optimised for speed and not size: it runs long searches, and is fetched only
    /// when one is asked for.
    pub(super) is_quick: bool,
}

impl Engine {
    /// The first engine of mines, whose page has a limit of size.
    pub(super) fn has_size_limit(self) -> bool {
        self.feature == Puzzle::Mines.name()
    }

    /// The book maker is too large for link-time optimisation and wasm-opt to be worth their time.
    pub(super) fn is_large(self) -> bool {
        self.feature == Puzzle::Print.name()
    }
}
