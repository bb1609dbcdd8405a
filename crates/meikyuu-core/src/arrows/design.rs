use core::fmt;
use core::str::FromStr;

use super::ArrowRecipe;
use super::picture::Picture;
use crate::{BuildError, Difficulty, Limits, Mask, RecipeError, Shape, Size, Tiling, parse};

/// The packed generator and its version.
const PACKED: &str = "packed1";
const FORM: &str = "packed1:shape:size:difficulty:seed[:locks], like packed1:heart:20:hard:77";

/// All that decides an arrow puzzle: an [`ArrowRecipe`], or a picture for the packed generator,
/// which covers every cell and leaves only so many arrows free at a time.
///
/// Its text is the recipe's, or `packed1:shape:size:difficulty:seed[:locks]`. A mask has the shape
/// `mask`, and as its size the rest of the [`Mask`]'s text, after `square-`. It is read in any letter
/// case, with spaces around it and its parts. `{:#}` leaves a mask's cells out, for a heading or a
/// message.
///
/// ```
/// use meikyuu_core::{ArrowCourse, ArrowDesign, Difficulty, Shape, Size};
///
/// let design = ArrowDesign::packed(Shape::Heart, Size::Single(20), Difficulty::Hard, 77)?;
/// assert_eq!(design.to_string(), "packed1:heart:20:hard:77");
/// let course = ArrowCourse::new(&design)?;
/// assert!(course.picture().all(|cell| course.arrow_on(cell).is_some()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ArrowDesign {
    pub(super) picture: Picture,
    pub(super) generator: Generator,
    seed: u32,
    locks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Generator {
    Meikyuu { longest: u32 },
    Packed(Difficulty),
}

impl ArrowDesign {
    /// Packed arrows in a rectangle or an outline, without locks.
    ///
    /// # Errors
    ///
    /// If the shape is neither the square nor an [`Outline`](crate::Outline), or the size does not
    /// suit it.
    pub fn packed(
        shape: Shape,
        size: Size,
        difficulty: Difficulty,
        seed: u32,
    ) -> Result<Self, RecipeError> {
        let recipe = ArrowRecipe::new(shape, size, 1, seed)?;
        Ok(Self { generator: Generator::Packed(difficulty), ..recipe.into() })
    }

    /// Packed arrows on the cells of a mask, without locks. Its pieces need not be joined.
    ///
    /// # Errors
    ///
    /// If the mask's cells are not square.
    pub fn packed_in(mask: Mask, difficulty: Difficulty, seed: u32) -> Result<Self, RecipeError> {
        if mask.tiling() != Tiling::Square {
            return Err(RecipeError::NotAnArrowShape { shape: mask.tiling().shape() });
        }
        let (picture, generator) = (Picture::Mask(mask), Generator::Packed(difficulty));
        Ok(Self { picture, generator, seed, locks: 0 })
    }

    /// The same design with this many arrows locked.
    #[must_use]
    pub fn with_locks(self, locks: u32) -> Self {
        Self { locks, ..self }
    }

    /// The same design with another seed.
    #[must_use]
    pub fn with_seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    /// The recipe that it is, unless it is packed.
    pub fn recipe(&self) -> Option<ArrowRecipe> {
        let Generator::Meikyuu { longest } = self.generator else { return None };
        let recipe = ArrowRecipe::new(self.shape()?, self.size(), longest, self.seed).ok()?;
        Some(recipe.with_locks(self.locks))
    }

    /// The shape of the picture, unless that is a mask.
    pub const fn shape(&self) -> Option<Shape> {
        match self.picture {
            Picture::Shape(shape, _) => Some(shape),
            Picture::Mask(_) => None,
        }
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.picture.size()
    }

    /// The difficulty, if it is packed.
    pub const fn difficulty(&self) -> Option<Difficulty> {
        match self.generator {
            Generator::Meikyuu { .. } => None,
            Generator::Packed(difficulty) => Some(difficulty),
        }
    }

    /// The seed.
    pub const fn seed(&self) -> u32 {
        self.seed
    }

    /// How many arrows are locked.
    pub const fn locks(&self) -> u32 {
        self.locks
    }

    /// The cells of the whole board, width × height: what [`Limits`] bounds.
    pub const fn laid_out_cells(&self) -> u64 {
        let (width, height) = self.size().sides();
        width as u64 * height as u64
    }

    pub(crate) fn check_size(&self, limits: Limits) -> Result<(), BuildError> {
        let (cells, limit) = (self.laid_out_cells(), limits.arrow_cells());
        if cells > u64::from(limit) {
            return Err(BuildError::TooManyArrowCells { cells, limit });
        }
        Ok(())
    }
}

impl From<ArrowRecipe> for ArrowDesign {
    fn from(recipe: ArrowRecipe) -> Self {
        Self {
            picture: Picture::Shape(recipe.shape(), recipe.size()),
            generator: Generator::Meikyuu { longest: recipe.longest() },
            seed: recipe.seed(),
            locks: recipe.locks(),
        }
    }
}

impl fmt::Display for ArrowDesign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(recipe) = self.recipe() {
            return recipe.fmt(f);
        }
        let Self { picture, seed, locks, .. } = self;
        write!(f, "{PACKED}:")?;
        picture.fmt(f)?;
        self.difficulty().iter().try_for_each(|difficulty| write!(f, ":{difficulty}:{seed}"))?;
        if *locks > 0 { write!(f, ":{locks}") } else { Ok(()) }
    }
}

impl FromStr for ArrowDesign {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let start = parse::trim(text).get(..PACKED.len() - 1);
        if !start.is_some_and(|start| start.eq_ignore_ascii_case("packed")) {
            return text.parse::<ArrowRecipe>().map(Self::from);
        }
        let parts = parse::parts(text, ':', 5..=6, FORM)?;
        parse::named("generator", parts[0], &[PACKED], |name| name)?;
        let (difficulty, seed) = (parts[3].parse()?, parse::number("seed", parts[4])?);
        let locks = parts.get(5).map_or(Ok(0), |locks| parse::number("locks", locks))?;
        let design = match Picture::read(parts[1], parts[2])? {
            Picture::Shape(shape, size) => Self::packed(shape, size, difficulty, seed),
            Picture::Mask(mask) => Self::packed_in(mask, difficulty, seed),
        };
        Ok(design?.with_locks(locks))
    }
}

parse::serde_as_text!(ArrowDesign);
