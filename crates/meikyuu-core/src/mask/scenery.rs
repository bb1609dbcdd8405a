use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use crate::{Contour, MaskError};

/// What is drawn with a maze, and is no part of the puzzle.
///
/// A [`MazeRecipe`](crate::MazeRecipe) carries it, but leaves it out of its line and of comparing.
/// Its own text is its three parts with `|` between them.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Scenery {
    /// The smooth figure that the maze is carved in, in the units of its grid.
    pub figure: Option<Contour>,
    /// The ink of a picture at the start, in any unit: see [`Contour::sketch`].
    pub start: Option<Contour>,
    /// The same for the goal.
    pub goal: Option<Contour>,
}

impl fmt::Display for Scenery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (before, part) in [("", &self.figure), ("|", &self.start), ("|", &self.goal)] {
            f.write_str(before)?;
            part.iter().try_for_each(|contour| contour.fmt(f))?;
        }
        Ok(())
    }
}

impl FromStr for Scenery {
    type Err = MaskError;

    fn from_str(text: &str) -> Result<Self, MaskError> {
        let mut parts = text.splitn(3, '|');
        let mut next = || parts.next().filter(|part| !part.is_empty()).map(str::parse).transpose();
        Ok(Self { figure: next()?, start: next()?, goal: next()? })
    }
}

/// Scenery in a value that is compared without it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Carried(pub(crate) Scenery);

impl PartialEq for Carried {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Carried {}

impl Hash for Carried {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
