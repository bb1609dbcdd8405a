use crate::{Algorithm, Difficulty, End, Mask, MazeRecipe, Mode, Shape, Size};

/// What a design has besides the parts of a recipe.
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
}

/// All that decides a [`Course`](crate::Course): a recipe, and any of the options of
/// [`DesignBuilder`](crate::DesignBuilder).
///
/// Its text is one line that is safe in a link, a CSV field and a shell. Without options it is the
/// recipe; with them it is `shape:size:algorithm:mode:v1:OPTION:…:seed`, where `v1` is the version of
/// the generator and the options are, in this order: `easy`, `medium` or `hard`; `from-END`; `to-END`;
/// `loops-P`; `rooms-N`; `weave-P`; `paint`; and `mask-RUNS`, with the runs of a [`Mask`]. An end that
/// is a cell is `ROW.COL`.
///
/// Reading allows what [`MazeRecipe`] does, any order of version, options and seed, and no version
/// for `v1`. `{:#}` writes `mask-…`, for a heading or a message.
///
/// ```
/// use meikyuu_core::{Course, Design, End, Size};
///
/// let dungeon = Design::builder().with_size(Size::Single(30)).with_rooms(6).with_from(End::Top);
/// let design = dungeon.with_seed(7).build()?;
/// assert_eq!(design.to_string(), "square:30x30:backtracker:enter-leave:v1:from-top:rooms-6:7");
/// assert_eq!(Course::new(&design)?.rooms().len(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Design {
    /// With a mask, its shape and size are the mask's.
    pub(crate) base: MazeRecipe,
    pub(crate) options: Options,
}

impl Design {
    /// The recipe that it is, if it has no option.
    pub fn recipe(&self) -> Option<MazeRecipe> {
        (self.options == Options::default()).then_some(self.base)
    }

    /// The shape or, with a mask, the shape of a whole rectangle of its cells.
    pub const fn shape(&self) -> Shape {
        self.base.shape()
    }

    /// The size of the shape or mask.
    pub const fn size(&self) -> Size {
        self.base.size()
    }

    /// The algorithm.
    pub const fn algorithm(&self) -> Algorithm {
        self.base.algorithm()
    }

    /// The mode.
    pub const fn mode(&self) -> Mode {
        self.base.mode()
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
        self.base.seed()
    }

    /// The same design with another seed.
    #[must_use]
    pub const fn with_seed(mut self, seed: u32) -> Self {
        self.base = self.base.with_seed(seed);
        self
    }

    /// As [`MazeRecipe::laid_out_cells`]. A painted maze has four for each place of its mask.
    pub fn laid_out_cells(&self) -> u64 {
        self.base.laid_out_cells().saturating_mul(if self.options.paint { 4 } else { 1 })
    }
}

impl From<MazeRecipe> for Design {
    fn from(base: MazeRecipe) -> Self {
        Self { base, options: Options::default() }
    }
}
