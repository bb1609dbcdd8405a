use super::Options;
use super::own::OwnMaze;
use crate::{
    Algorithm, Difficulty, End, Mask, MazeRecipe, Mode, RecipeError, Shape, Size, Stencil, Tiling,
    parse,
};

/// The choices for a [`MazeRecipe`], named as the flags of `asobi maze new` are. Each has a default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct MazeRecipeBuilder {
    shape: Option<Shape>,
    size: Option<Size>,
    algorithm: Algorithm,
    mode: Mode,
    seed: u32,
    options: Options,
}

impl MazeRecipe {
    /// Begins a recipe: squares, about as wide as a terminal, carved by the backtracker from seed 0.
    pub fn builder() -> MazeRecipeBuilder {
        MazeRecipeBuilder::default()
    }

    /// The choices of this recipe, to change some of them.
    pub fn to_builder(&self) -> MazeRecipeBuilder {
        let unmasked = self.mask().is_none();
        MazeRecipeBuilder {
            shape: unmasked.then_some(self.shape()),
            size: unmasked.then_some(self.size()),
            algorithm: self.algorithm(),
            mode: self.mode(),
            seed: self.seed(),
            options: self.options.clone(),
        }
    }
}

impl MazeRecipeBuilder {
    /// Sets the shape. With a mask it is that of its cells: square, hex or triangle.
    pub fn with_shape(self, shape: Shape) -> Self {
        Self { shape: Some(shape), ..self }
    }

    /// Sets the size. For a rectangle one number is both sides; with a mask it is the columns.
    pub fn with_size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Sets the algorithm.
    pub fn with_algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Sets the mode, which gives the keys, and the ends unless they are chosen.
    pub fn with_mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// Sets the seed.
    pub fn with_seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    /// Cuts the maze from a mask. It goes from left to right, unless the ends or mode say otherwise.
    pub fn with_mask(mut self, mask: Mask) -> Self {
        self.options.scenery.0.figure = mask.figure().cloned();
        self.options.mask = Some(mask);
        self
    }

    /// Sets the start. Alone, it puts the goal opposite.
    pub const fn with_from(mut self, end: End) -> Self {
        self.options.from = Some(end);
        self
    }

    /// Sets the goal. Alone, it puts the start opposite.
    pub const fn with_to(mut self, end: End) -> Self {
        self.options.to = Some(end);
        self
    }

    /// Joins this percentage of the dead ends to a second neighbour.
    pub const fn with_loops(mut self, percent: u32) -> Self {
        self.options.loops = percent;
        self
    }

    /// Opens this many rectangles, of at least 3 × 3 cells, that do not touch.
    pub const fn with_rooms(mut self, rooms: u32) -> Self {
        self.options.rooms = rooms;
        self
    }

    /// Leads a passage under another at this percentage of the places that can have a crossing.
    pub const fn with_weave(mut self, percent: u32) -> Self {
        self.options.weave = percent;
        self
    }

    /// Makes a rectangle of twice the mask's width and height, whose solution fills the mask.
    pub const fn with_paint(mut self, paint: bool) -> Self {
        self.options.paint = paint;
        self
    }

    /// Keeps, of 15 mazes that the seed gives, one that misleads little, middling or most. It goes
    /// from one side to the other, unless the ends or mode say otherwise.
    pub const fn with_difficulty(mut self, difficulty: Difficulty) -> Self {
        self.options.difficulty = Some(difficulty);
        self
    }

    /// The stencil that makes a mask for these choices: of the shape's cells, and as many columns as
    /// the size. Without a size, a picture is made large enough for a maze to run in its strokes.
    ///
    /// # Errors
    /// When the shape has an outline of its own, or the size has a height.
    pub fn stencil(&self) -> Result<Stencil, RecipeError> {
        let stencil = Stencil::new(tiling_of(self.shape.unwrap_or_default())?);
        let letter_size = match self.options.difficulty {
            Some(Difficulty::Easy) => (2, 450),
            Some(Difficulty::Hard) => (4, 2000),
            _ => (3, 1000),
        };
        let stencil = if self.options.paint { stencil } else { stencil.carving(letter_size) };
        match self.size {
            Some(Size::Rectangle { .. }) => Err(MASK_AND_SIZE),
            Some(Size::Single(columns)) => {
                parse::at_least("size", columns, 2).map(|()| stencil.with_columns(columns))
            }
            // Paint makes four cells of each.
            None if self.options.paint => Ok(stencil.with_usual_size(900, u32::MAX).with_stroke(2)),
            None => Ok(stencil.with_stroke(4)),
        }
    }

    /// Checks the choices. [`Limits`](crate::Limits) are checked when the maze is built.
    ///
    /// # Errors
    /// Those of [`MazeRecipe::new`]; a percentage over 100; and two choices that cannot go together,
    /// with the reason.
    pub fn build(self) -> Result<MazeRecipe, RecipeError> {
        if let Some(recipe) = self.options.own.clone().map(OwnMaze::recipe) {
            return if recipe.to_builder() == self {
                Ok(recipe.with_scenery(self.options.scenery.0))
            } else {
                Err(OWN_AND_CHOICES)
            };
        }
        let (shape, size) = match &self.options.mask {
            Some(mask) => self.frame_of(mask)?,
            None => {
                let shape = self.shape.unwrap_or_default();
                (shape, self.size.map_or(usual_size(shape), |size| size.fitted_to(shape)))
            }
        };
        let mut recipe = MazeRecipe::new(shape, size, self.algorithm, self.mode, self.seed)?;
        recipe.options = self.options;
        if recipe.options.paint {
            recipe.options.scenery.0.figure = None;
        }
        check_numbers(&recipe.options)?;
        clash(&recipe).map_or(Ok(recipe), Err)
    }

    fn frame_of(&self, mask: &Mask) -> Result<(Shape, Size), RecipeError> {
        let (shape, width, height) = (mask.tiling().shape(), mask.width(), mask.height());
        let size = Size::Rectangle { width, height };
        if self.shape.is_some_and(|asked| asked != shape) {
            return Err(MASK_AND_OUTLINE);
        }
        let fits = self.size.is_none_or(|asked| asked == size || asked == Size::Single(width));
        if fits { Ok((shape, size)) } else { Err(MASK_AND_SIZE) }
    }
}

/// The cells of a mask that goes with this shape.
pub(super) fn tiling_of(shape: Shape) -> Result<Tiling, RecipeError> {
    shape.tiling().ok_or(MASK_AND_OUTLINE)
}

const MASK_AND_OUTLINE: RecipeError = RecipeError::Clash {
    one: "a mask",
    other: "this shape",
    reason: "the mask is the outline, and the shape is that of its cells: square, hex or triangle",
};

const OWN_AND_CHOICES: RecipeError = RecipeError::Clash {
    one: "a recipe that holds its maze",
    other: "other choices",
    reason: "its passages and ends are fixed",
};

const MASK_AND_SIZE: RecipeError = RecipeError::Clash {
    one: "a mask",
    other: "this size",
    reason: "a mask keeps its proportions, so its size is one number, its columns",
};

/// Each is about as wide as a terminal.
const fn usual_size(shape: Shape) -> Size {
    match shape {
        Shape::Square | Shape::Hex => Size::Rectangle { width: 16, height: 12 },
        Shape::Triangle => Size::Rectangle { width: 23, height: 10 },
        Shape::Circle => Size::Single(9),
        Shape::Hexagon => Size::Single(7),
        Shape::Pyramid => Size::Single(13),
        _ => Size::Single(25),
    }
}

fn check_numbers(options: &Options) -> Result<(), RecipeError> {
    for (what, value) in [("loops", options.loops), ("weave", options.weave)] {
        if value > 100 {
            return Err(RecipeError::NotAPercentage { what, value });
        }
    }
    Ok(())
}

/// The first two choices that cannot go together.
fn clash(recipe: &MazeRecipe) -> Option<RecipeError> {
    let Options { ref mask, from, to, loops, rooms, weave, paint, .. } = recipe.options;
    let (shape, mode) = (recipe.shape(), recipe.mode());
    let is_cut = mask.as_ref().is_some_and(|mask| mask.cell_count() < mask.width() * mask.height());
    let has_door = [from, to].into_iter().flatten().any(|end| end.outward().is_some());
    let are_square = shape == Shape::Square || shape.outline().is_some();
    let (one, other, reason) = match () {
        () if paint && mask.is_none() => {
            ("paint", "a plain shape", "it needs a mask or text to paint")
        }
        () if paint && !are_square => ("paint", "this shape", "only square cells split into four"),
        () if paint && (from.is_some() || to.is_some()) => {
            ("paint", "from or to", "the doors of a painted maze are side by side")
        }
        () if paint && matches!(mode, Mode::ToGoal | Mode::CentreOut) => {
            ("paint", "this mode", "a painted maze has two doors, so use enter-leave or keys-N")
        }
        () if paint && loops > 0 => {
            ("paint", "loops", "a short cut would skip part of the picture")
        }
        () if paint && rooms > 0 => {
            ("paint", "rooms", "a short cut would skip part of the picture")
        }
        () if paint && weave > 0 => ("paint", "weave", "a tunnel would leave a gap in the picture"),
        () if weave > 0 && !are_square => ("weave", "this shape", "a crossing needs square cells"),
        () if rooms > 0 && shape == Shape::Circle => {
            ("rooms", "a circle", "a room is a rectangle of rows and columns")
        }
        () if recipe.algorithm() == Algorithm::Eller && is_cut && !paint => {
            ("algorithm eller", "a mask", "it needs whole rows, so use any other algorithm")
        }
        () if mode == Mode::ToGoal && has_door => {
            ("mode to-goal", "a side as an end", "it has no doors, so use centre or ROW,COL")
        }
        () if mode == Mode::CentreOut && from.is_some_and(|end| end != End::Centre) => {
            ("mode centre-out", "another start", "it starts at the centre")
        }
        () => return None,
    };
    Some(RecipeError::Clash { one, other, reason })
}
