use core::fmt;
use core::str::FromStr;

use super::grid;
use crate::{Algorithm, Costed, Mode, Private, RecipeError, Shape, Size, parse};

const FORM: &str = "shape:size:algorithm:mode:seed, like square:12x9:wilson:to-goal:48213";

/// All that decides a maze. Its text is `shape:size:algorithm:mode:seed`.
///
/// Reading allows any letter case, spaces around each part, a byte-order mark, leading zeros, `×`
/// for `x`, and the spellings that [`Mode`] lists. Writing gives one form, in lower case:
///
/// ```
/// let recipe: meikyuu_core::MazeRecipe = " Square : 12×9 : WILSON : keys : 007 ".parse()?;
/// assert_eq!(recipe.to_string(), "square:12x9:wilson:keys-1:7");
/// # Ok::<(), meikyuu_core::RecipeError>(())
/// ```
///
/// A recipe may be of any size: [`Limits`](crate::Limits) are checked when it is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MazeRecipe {
    shape: Shape,
    size: Size,
    algorithm: Algorithm,
    mode: Mode,
    seed: u32,
}

impl MazeRecipe {
    /// The recipe of these parts.
    ///
    /// # Errors
    /// When the size does not suit the shape or is under 2, the algorithm does not suit the shape,
    /// or the mode is 0 keys.
    pub fn new(
        shape: Shape,
        size: Size,
        algorithm: Algorithm,
        mode: Mode,
        seed: u32,
    ) -> Result<Self, RecipeError> {
        shape.check_size(size)?;
        if algorithm == Algorithm::Eller && shape != Shape::Square {
            return Err(RecipeError::EllerNeedsSquare { shape });
        }
        Ok(Self { shape, size, algorithm, mode: mode.checked()?, seed })
    }

    /// The shape.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The algorithm.
    pub const fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The mode.
    pub const fn mode(&self) -> Mode {
        self.mode
    }

    /// The seed.
    pub const fn seed(&self) -> u32 {
        self.seed
    }

    /// The same recipe with another seed.
    #[must_use]
    pub const fn with_seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    /// The cells that building lays out: for a cut shape, the whole grid that it is cut from.
    /// `u64::MAX` stands for that many or more.
    pub fn laid_out_cells(&self) -> u64 {
        grid::laid_out_cells(self.shape, self.size)
    }
}

impl fmt::Display for MazeRecipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { shape, size, algorithm, mode, seed } = self;
        write!(f, "{shape}:{size}:{algorithm}:{mode}:{seed}")
    }
}

impl FromStr for MazeRecipe {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let parts = parse::parts(text, ':', 5..=5, FORM)?;
        let (shape, size) = (parts[0].parse()?, parts[1].parse()?);
        let (algorithm, mode) = (parts[2].parse()?, parts[3].parse()?);
        Self::new(shape, size, algorithm, mode, parse::number("seed", parts[4])?)
    }
}

parse::serde_as_text!(MazeRecipe);

impl Costed for MazeRecipe {
    fn cost(&self, _: Private) -> u64 {
        // A random walk takes the square of a grid's length to cross it.
        let (width, height) = self.size().sides();
        let walks = u64::from(width.max(height)).pow(2) / 4;
        let extra = if self.algorithm() == Algorithm::Wilson { walks } else { 0 };
        self.laid_out_cells().saturating_add(extra)
    }
}
