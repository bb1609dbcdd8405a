use alloc::sync::Arc;

use super::own::OwnMaze;
use crate::mask::Carried;
use crate::maze::grid;
use crate::{Algorithm, Difficulty, End, Mask, Mode, RecipeError, Scenery, Shape, Size};

/// What a recipe may have besides its five parts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Options {
    pub(crate) mask: Option<Mask>,
    pub(crate) from: Option<End>,
    pub(crate) to: Option<End>,
    pub(crate) loops: u32,
    pub(crate) rooms: u32,
    pub(crate) weave: u32,
    pub(crate) paint: bool,
    pub(crate) difficulty: Option<Difficulty>,
    /// The maze itself, which then needs no algorithm and no seed.
    pub(crate) own: Option<Arc<OwnMaze>>,
    pub(crate) scenery: Carried,
}

/// All that decides a [`Maze`](crate::Maze): five parts, and any of the options of
/// [`MazeRecipeBuilder`](crate::MazeRecipeBuilder).
///
/// Its text is one line that is safe in a link, a CSV field and a shell. Without options it is
/// `shape:size:algorithm:mode:seed`. With them it is `shape:size:algorithm:mode:v1:OPTION:…:seed`,
/// where `v1` is the version of the generator and the options are, in this order: `easy`, `medium` or
/// `hard`; `from-END`; `to-END`; `loops-P`; `rooms-N`; `weave-P`; `paint`; and `mask-RUNS`, with the
/// runs of a [`Mask`]. An end that is a cell is `ROW.COL`, counted from 1.
///
/// Reading allows any letter case, spaces around each part, a byte-order mark, leading zeros, `×`
/// for `x`, the spellings that [`Mode`] lists, any order of version, options and seed, and no version
/// for `v1`. Writing gives one form, in lower case. `{:#}` writes `mask-…`, for a heading or a message.
///
/// ```
/// use meikyuu_core::{End, Maze, MazeRecipe, Size};
///
/// let typed: MazeRecipe = " Square : 12×9 : WILSON : keys : 007 ".parse()?;
/// assert_eq!(typed.to_string(), "square:12x9:wilson:keys-1:7");
///
/// let dungeon = MazeRecipe::builder().with_size(Size::Single(30)).with_rooms(6).with_from(End::Top);
/// let recipe = dungeon.with_seed(7).build()?;
/// assert_eq!(recipe.to_string(), "square:30x30:backtracker:enter-leave:v1:from-top:rooms-6:7");
/// assert_eq!(Maze::new(&recipe)?.rooms().len(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The recipe of a maze from [`Maze::builder`](crate::Maze::builder) begins with `own1`, and holds the
/// maze itself. It has no seed and no choices to change.
///
/// A recipe may be of any size: [`Limits`](crate::Limits) are checked when it is built.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MazeRecipe {
    /// With a mask, the shape and size are the mask's.
    shape: Shape,
    size: Size,
    algorithm: Algorithm,
    mode: Mode,
    seed: u32,
    pub(crate) options: Options,
}

impl MazeRecipe {
    /// The recipe of these parts, without options.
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
        Ok(Self {
            shape,
            size,
            algorithm,
            mode: mode.checked()?,
            seed,
            options: Options::default(),
        })
    }

    pub(crate) fn holding(
        shape: Shape,
        size: Size,
        mode: Mode,
        mask: Option<Mask>,
        own: Arc<OwnMaze>,
    ) -> Self {
        let options = Options { mask, own: Some(own), ..Options::default() };
        Self { shape, size, algorithm: Algorithm::default(), mode, seed: 0, options }
    }

    /// What is drawn with the maze. A mask that was cut from a picture brings its figure.
    pub const fn scenery(&self) -> &Scenery {
        &self.options.scenery.0
    }

    /// The same puzzle, drawn with other scenery.
    #[must_use]
    pub fn with_scenery(mut self, scenery: Scenery) -> Self {
        self.options.scenery.0 = scenery;
        self
    }

    /// Whether it holds the maze itself.
    pub const fn is_own(&self) -> bool {
        self.options.own.is_some()
    }

    /// Whether each cell is [one tile of a map](crate::MazeBuilder::with_cells_as_tiles).
    pub fn has_cells_as_tiles(&self) -> bool {
        self.options.own.as_ref().is_some_and(|own| own.is_tiles)
    }

    /// The shape or, with a mask, the shape of a whole rectangle of its cells.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The size of the shape or mask.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The algorithm. One that [holds its maze](Self::is_own) uses none, and gives the default.
    pub const fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The mode.
    pub const fn mode(&self) -> Mode {
        self.mode
    }

    /// The mask that the maze is cut from, or that its solution paints.
    pub const fn mask(&self) -> Option<&Mask> {
        self.options.mask.as_ref()
    }

    /// Whether the solution paints the mask.
    pub const fn is_painted(&self) -> bool {
        self.options.paint
    }

    /// The difficulty.
    pub const fn difficulty(&self) -> Option<Difficulty> {
        self.options.difficulty
    }

    /// The seed.
    pub const fn seed(&self) -> u32 {
        self.seed
    }

    /// The same recipe with another seed. One that [holds its maze](Self::is_own) has none to change.
    #[must_use]
    pub const fn with_seed(mut self, seed: u32) -> Self {
        self.seed = if self.is_own() { 0 } else { seed };
        self
    }

    /// The cells that building lays out: for a cut shape, the whole grid that it is cut from, and for
    /// a painted maze four for each place of its mask. `u64::MAX` stands for that many or more.
    pub fn laid_out_cells(&self) -> u64 {
        let places = grid::laid_out_cells(self.shape, self.size);
        places.saturating_mul(if self.options.paint { 4 } else { 1 })
    }

    pub(crate) fn has_options(&self) -> bool {
        self.options != Options::default()
    }
}

impl OwnMaze {
    pub(crate) fn recipe(self: Arc<Self>) -> MazeRecipe {
        let mode = match (self.keys.len(), self.ends.entrance.or(self.ends.exit)) {
            (0, None) => Mode::ToGoal,
            (0, Some(_)) => Mode::EnterLeave,
            (keys, _) => Mode::Keys(keys.try_into().unwrap_or(u32::MAX)),
        };
        MazeRecipe::holding(self.shape, self.size, mode, self.mask.clone(), self)
    }
}
