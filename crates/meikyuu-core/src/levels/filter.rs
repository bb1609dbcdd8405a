use crate::{Edition, Level, MazeRecipe, Mode, RatingRange, Shape, SizeClass};

/// Chooses among the maze levels. Arrow and mixed levels are chosen by rating alone, with
/// [`RatingRange::contains`].
///
/// ```
/// use meikyuu_core::{Edition, MazeFilter, Shape};
///
/// let hearts = MazeFilter::new().with_shape(Shape::Heart).with_rating("40-60".parse()?);
/// assert!(hearts.levels(Edition::First).count() >= 10);
/// # Ok::<(), meikyuu_core::RecipeError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MazeFilter {
    rating: Option<RatingRange>,
    shape: Option<Shape>,
    mode: Option<Mode>,
    size: Option<SizeClass>,
}

impl MazeFilter {
    /// A filter that keeps every level.
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps only these ratings.
    #[must_use]
    pub const fn with_rating(self, rating: RatingRange) -> Self {
        Self { rating: Some(rating), ..self }
    }

    /// Keeps only this shape.
    #[must_use]
    pub const fn with_shape(self, shape: Shape) -> Self {
        Self { shape: Some(shape), ..self }
    }

    /// Keeps only this mode. [`Mode::Keys`] keeps the levels with that many keys or more.
    #[must_use]
    pub const fn with_mode(self, mode: Mode) -> Self {
        Self { mode: Some(mode), ..self }
    }

    /// Keeps only this class of size.
    #[must_use]
    pub const fn with_size(self, size: SizeClass) -> Self {
        Self { size: Some(size), ..self }
    }

    /// The levels of an edition that it keeps, in order.
    pub fn levels(
        self,
        edition: Edition,
    ) -> impl DoubleEndedIterator<Item = Level<MazeRecipe>> + Clone {
        edition.levels::<MazeRecipe>().filter(move |level| {
            let (shape, mode) = (level.recipe().shape(), level.recipe().mode());
            self.rating.is_none_or(|wanted| wanted.contains(level.rating()))
                && self.shape.is_none_or(|wanted| wanted == shape)
                && self.mode.is_none_or(|wanted| wanted.name() == mode.name() && wanted <= mode)
                && self.size.is_none_or(|wanted| wanted == level.size())
        })
    }
}
