use crate::{Front, RequestError, Result};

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
        Err(crate::source::cannot_cut())
    }

    /// The recipes of the puzzles in a file.
    ///
    /// # Errors
    /// If it holds none of that kind, or one that cannot be solved.
    #[cfg(feature = "mazes")]
    fn recipes(
        &self,
        _: &crate::own_file::OwnFile,
    ) -> Result<alloc::vec::Vec<alloc::string::String>> {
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
