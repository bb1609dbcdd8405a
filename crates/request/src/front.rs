use alloc::format;
use alloc::string::String;

use crate::{RequestError, Result};

/// Where a request comes from. That decides how keys are spelt, and a few [defaults](crate::DEFAULTS).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Front {
    /// The command line: `--no-total`.
    Program,
    /// A section of a book's plan: `no-total`.
    Plan,
    /// Python, for one puzzle: `no_total`.
    Python,
    /// Python, for an array of puzzles.
    PythonBatch,
    /// Python, for a Gymnasium environment.
    Environment,
    /// JavaScript: `noTotal`.
    JavaScript,
}

impl Front {
    /// A key's name as users write it here.
    pub fn spell(self, name: &str) -> String {
        match self {
            Self::Program => format!("--{name}"),
            Self::Plan => name.into(),
            Self::Python | Self::PythonBatch | Self::Environment if name == "from" => {
                "from_".into()
            }
            Self::Python | Self::PythonBatch | Self::Environment => name.replace('-', "_"),
            Self::JavaScript => {
                let mut words = name.split('-');
                let mut spelt = String::from(words.next().unwrap_or_default());
                for mut letters in words.map(str::chars) {
                    spelt.extend(letters.next().map(|first| first.to_ascii_uppercase()));
                    spelt.extend(letters);
                }
                spelt
            }
        }
    }

    /// The text, with each key that it has in backticks spelt so.
    pub fn spell_in(self, text: &str) -> String {
        let parts = text.split('`').zip([false, true].into_iter().cycle());
        parts.map(|(part, is_key)| if is_key { self.spell(part) } else { part.into() }).collect()
    }
}

/// What a front end supplies while a request is read. What it lacks is an error when it is needed.
pub trait Host {
    /// Which front end this is.
    fn front(&self) -> Front;

    /// Fills the bytes at random, for a seed. Four are a `u32`, with its lowest byte first.
    ///
    /// # Errors
    /// If there are none.
    fn random(&self, _bytes: &mut [u8]) -> Result<()> {
        Err(RequestError::clash("`seed` must be given"))
    }

    /// The seconds since 1970 began in UTC.
    fn now(&self) -> Option<u64> {
        None
    }

    /// Decodes a picture's file, or draws lines of words as [`Cutout::of_letters`] wants them.
    /// `font` is the one to try first.
    ///
    /// # Errors
    /// If it cannot be read.
    ///
    /// [`Cutout::of_letters`]: meikyuu_core::Cutout::of_letters
    #[cfg(feature = "masks")]
    fn decode(&self, _: crate::Source<'_>, _font: Option<&crate::File>) -> Result<crate::Decoded> {
        Err(crate::outline::cannot_cut())
    }

    /// The recipes of the puzzles in a file.
    ///
    /// # Errors
    /// If it holds none of that kind, or one that cannot be solved.
    #[cfg(feature = "mazes")]
    fn recipes(&self, _: &crate::mazes::OwnFile) -> Result<alloc::vec::Vec<String>> {
        Err(RequestError::refused("a puzzle's file cannot be read here"))
    }

    /// Reads the file of a Charter pool.
    ///
    /// # Errors
    /// If it is no pool.
    #[cfg(feature = "charter")]
    fn pool(&self, _: &crate::File) -> Result<charter_core::Pool> {
        Err(RequestError::refused("a pool's file cannot be read here"))
    }

    /// The ink of a picture's file, which `draw` works out. A host that reads many requests may keep it.
    ///
    /// # Errors
    /// Those of `draw`.
    #[cfg(feature = "mazes")]
    fn sketch(
        &self,
        _: &crate::File,
        draw: &dyn Fn() -> Result<meikyuu_core::Contour>,
    ) -> Result<meikyuu_core::Contour> {
        draw()
    }

    /// Tells the user of something that does not stop the request.
    ///
    /// # Errors
    /// If the user has asked that warnings be errors.
    fn warn(&self, _message: &str) -> Result<()> {
        Ok(())
    }
}

/// A host with no seeds, clock or fonts, which drops warnings.
impl Host for Front {
    fn front(&self) -> Front {
        *self
    }
}
