use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::own::{self, OwnArrow};
use super::picture::{Picture, read_shape};
use super::rectangle::Rectangle;
use crate::{BuildError, Difficulty, Limits, Mask, RecipeError, Shape, Size, Tiling, parse};

/// The packed generator and its version.
const PACKED: &str = "packed1";
const FORM: &str = "shape:size:longest:seed[:locks], like heart:15:6:77";
const PACKED_FORM: &str =
    "packed1:shape:size:difficulty:seed[:locks], like packed1:heart:20:hard:77";

/// Building a cell takes about as long as this many cells of a maze: with gaps, and packed.
const CELL_COSTS: (u64, u64) = (5, 25);

/// All that decides an arrow puzzle: a picture, and one of two generators. Meikyuu's leaves gaps. The
/// packed one covers every cell, and leaves only so many arrows free at a time.
///
/// Its text is `shape:size:longest:seed[:locks]` for the first, and
/// `packed1:shape:size:difficulty:seed[:locks]` for the second. A mask has the shape
/// `mask`, and as its size the rest of the [`Mask`]'s text, after `square-`. It is read in any letter
/// case, with spaces around it and its parts. `{:#}` leaves a mask's cells out, for a heading or a
/// message.
///
/// The recipe of a board from [`ArrowPuzzle::builder`](crate::ArrowPuzzle::builder) begins with `own1`,
/// and holds the arrows themselves. It has no seed, and no locks to change.
///
/// ```
/// use meikyuu_core::{ArrowPuzzle, ArrowRecipe, Difficulty, Shape, Size};
///
/// let recipe = ArrowRecipe::packed(Shape::Heart, Size::Single(20), Difficulty::Hard, 77)?;
/// assert_eq!(recipe.to_string(), "packed1:heart:20:hard:77");
/// let puzzle = ArrowPuzzle::new(&recipe)?;
/// assert!(puzzle.picture().all(|cell| puzzle.arrow_on(cell).is_some()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ArrowRecipe {
    pub(super) picture: Picture,
    pub(super) generator: Generator,
    seed: u32,
    locks: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Generator {
    Meikyuu { longest: u32 },
    Packed(Difficulty),
    Own(Arc<[OwnArrow]>),
}

impl ArrowRecipe {
    /// Arrows of at most `longest` cells, with gaps between them, and without locks.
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
        let (picture, generator) = (Picture::Shape(shape, size), Generator::Meikyuu { longest });
        Ok(Self { picture, generator, seed, locks: 0 })
    }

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
        Ok(Self { generator: Generator::Packed(difficulty), ..recipe })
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

    pub(super) fn holding(Rectangle { width, height }: Rectangle, arrows: Vec<OwnArrow>) -> Self {
        let picture = Picture::Shape(Shape::Square, Size::Rectangle { width, height });
        let locks = arrows.iter().filter(|arrow| arrow.is_locked).count() as u32;
        Self { picture, generator: Generator::Own(arrows.into()), seed: 0, locks }
    }

    /// Whether it holds the arrows themselves.
    pub const fn is_own(&self) -> bool {
        matches!(self.generator, Generator::Own(_))
    }

    /// The same recipe with this many arrows locked, unless it [holds its arrows](Self::is_own).
    #[must_use]
    pub fn with_locks(self, locks: u32) -> Self {
        if self.is_own() { self } else { Self { locks, ..self } }
    }

    /// The same recipe with another seed, unless it [holds its arrows](Self::is_own).
    #[must_use]
    pub fn with_seed(self, seed: u32) -> Self {
        if self.is_own() { self } else { Self { seed, ..self } }
    }

    /// The shape of the picture, unless that is a mask.
    pub const fn shape(&self) -> Option<Shape> {
        match self.picture {
            Picture::Shape(shape, _) => Some(shape),
            Picture::Mask(_) => None,
        }
    }

    /// The mask that the arrows are packed in.
    pub const fn mask(&self) -> Option<&Mask> {
        if let Picture::Mask(mask) = &self.picture { Some(mask) } else { None }
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.picture.size()
    }

    /// The most cells that an arrow may have, if they are laid with gaps.
    pub const fn longest(&self) -> Option<u32> {
        match self.generator {
            Generator::Meikyuu { longest } => Some(longest),
            _ => None,
        }
    }

    /// The difficulty, if it is packed.
    pub const fn difficulty(&self) -> Option<Difficulty> {
        match self.generator {
            Generator::Packed(difficulty) => Some(difficulty),
            _ => None,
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

    pub(crate) const fn cost(&self) -> u64 {
        let each = if self.longest().is_some() { CELL_COSTS.0 } else { CELL_COSTS.1 };
        self.laid_out_cells().saturating_mul(each)
    }

    pub(crate) fn check_size(&self, limits: Limits) -> Result<(), BuildError> {
        let (cells, limit) = (self.laid_out_cells(), limits.arrow_cells());
        if cells > u64::from(limit) {
            return Err(BuildError::TooManyArrowCells { cells, limit });
        }
        Ok(())
    }
}

impl fmt::Display for ArrowRecipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { picture, generator, seed, locks } = self;
        match generator {
            Generator::Own(arrows) => return own::write(f, picture.board(), arrows),
            Generator::Meikyuu { longest } => write!(f, "{picture}:{longest}:{seed}")?,
            Generator::Packed(difficulty) => {
                write!(f, "{PACKED}:")?;
                picture.fmt(f)?;
                write!(f, ":{difficulty}:{seed}")?;
            }
        }
        if *locks > 0 { write!(f, ":{locks}") } else { Ok(()) }
    }
}

impl FromStr for ArrowRecipe {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        if parse::is_own(text) {
            return own::read(text).map(|(board, arrows)| Self::holding(board, arrows));
        }
        let locks = |part: Option<&&str>| part.map_or(Ok(0), |locks| parse::number("locks", locks));
        let start = parse::trim(text).get(..PACKED.len() - 1);
        if !start.is_some_and(|start| start.eq_ignore_ascii_case("packed")) {
            let parts = parse::parts(text, ':', 4..=5, FORM)?;
            let (shape, size) = (read_shape(parts[0])?, parts[1].parse()?);
            let (longest, seed) =
                (parse::number("longest", parts[2])?, parse::number("seed", parts[3])?);
            return Ok(Self::new(shape, size, longest, seed)?.with_locks(locks(parts.get(4))?));
        }
        let parts = parse::parts(text, ':', 5..=6, PACKED_FORM)?;
        parse::named("generator", parts[0], &[PACKED], |name| name)?;
        let (difficulty, seed) = (parts[3].parse()?, parse::number("seed", parts[4])?);
        let recipe = match Picture::read(parts[1], parts[2])? {
            Picture::Shape(shape, size) => Self::packed(shape, size, difficulty, seed),
            Picture::Mask(mask) => Self::packed_in(mask, difficulty, seed),
        };
        Ok(recipe?.with_locks(locks(parts.get(5))?))
    }
}

parse::serde_as_text!(ArrowRecipe);
