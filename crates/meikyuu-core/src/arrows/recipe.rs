use core::fmt;
use core::str::FromStr;

use crate::{Costed, Private, RecipeError, Shape, Size, parse};

/// All that decides an arrow puzzle. Its text is `shape:size:longest:seed[:locks]`.
///
/// It is read in any letter case, with spaces around it and its parts, and written in lower case
/// without spaces, and without locks of 0.
///
/// ```
/// use meikyuu_core::ArrowRecipe;
///
/// let recipe: ArrowRecipe = " Heart:15:6:77:0 ".parse()?;
/// assert_eq!(recipe.to_string(), "heart:15:6:77");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ArrowRecipe {
    shape: Shape,
    size: Size,
    longest: u32,
    seed: u32,
    locks: u32,
}

impl ArrowRecipe {
    /// A recipe without locks, whose arrows have at most `longest` cells.
    ///
    /// # Errors
    ///
    /// If the shape is neither the square nor an [`Outline`](crate::Outline), the size does not
    /// suit it, or `longest` is 0.
    pub fn new(shape: Shape, size: Size, longest: u32, seed: u32) -> Result<Self, RecipeError> {
        if shape != Shape::Square && shape.outline().is_none() {
            return Err(RecipeError::NotAnArrowShape { shape });
        }
        shape.check_size(size)?;
        parse::at_least("longest", longest, 1)?;
        Ok(Self { shape, size, longest, seed, locks: 0 })
    }

    /// The same recipe with this many arrows locked.
    #[must_use]
    pub const fn with_locks(self, locks: u32) -> Self {
        Self { locks, ..self }
    }

    /// The same recipe with another seed.
    #[must_use]
    pub const fn with_seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    /// The shape of the picture.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The most cells that an arrow may have.
    pub const fn longest(&self) -> u32 {
        self.longest
    }

    /// The seed.
    pub const fn seed(&self) -> u32 {
        self.seed
    }

    /// How many arrows are locked.
    pub const fn locks(&self) -> u32 {
        self.locks
    }

    /// The cells of the whole board, width × height: what [`Limits`](crate::Limits) bounds.
    pub const fn laid_out_cells(&self) -> u64 {
        let (width, height) = self.size.sides();
        width as u64 * height as u64
    }
}

impl fmt::Display for ArrowRecipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { shape, size, longest, seed, locks } = self;
        write!(f, "{shape}:{size}:{longest}:{seed}")?;
        if *locks > 0 { write!(f, ":{locks}") } else { Ok(()) }
    }
}

impl FromStr for ArrowRecipe {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let form = "shape:size:longest:seed[:locks], like heart:15:6:77";
        let parts = parse::parts(text, ':', 4..=5, form)?;
        let shape = read_shape(parts[0])?;
        let (size, longest) = (parts[1].parse()?, parse::number("longest", parts[2])?);
        let seed = parse::number("seed", parts[3])?;
        let locks = parts.get(4).map_or(Ok(0), |locks| parse::number("locks", locks))?;
        Ok(Self::new(shape, size, longest, seed)?.with_locks(locks))
    }
}

parse::serde_as_text!(ArrowRecipe);

/// Reads any shape, but an error lists only those that arrows can have.
pub(super) fn read_shape(text: &str) -> Result<Shape, RecipeError> {
    text.parse().map_err(|error| match error {
        RecipeError::UnknownName { what, found, .. } => {
            let outlines = crate::Outline::ALL.iter().map(|outline| outline.name());
            let known = core::iter::once(Shape::Square.name()).chain(outlines).collect();
            RecipeError::UnknownName { what, found, known }
        }
        other => other,
    })
}

/// Building a cell of an arrow board takes about as long as this many cells of a maze.
const ARROW_CELL_COST: u64 = 5;

impl Costed for ArrowRecipe {
    fn cost(&self, _: Private) -> u64 {
        self.laid_out_cells().saturating_mul(ARROW_CELL_COST)
    }
}
