//! Reading and checking the shape and size of a recipe.

use core::str::FromStr;

use crate::{Outline, RecipeError, Shape, Size, Tiling, parse};

impl Shape {
    /// Checks that `size` has the form that this shape takes, and no number under 2.
    pub(crate) fn check_size(self, size: Size) -> Result<(), RecipeError> {
        if self.is_rectangular() != matches!(size, Size::Rectangle { .. }) {
            return Err(RecipeError::WrongSize { shape: self, size });
        }
        let (width, height) = size.sides();
        parse::at_least("size", width.min(height), 2)
    }
}

impl FromStr for Shape {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        parse::named("shape", text, Self::ALL, Self::name)
    }
}

impl FromStr for Size {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let size = match text.split_once(['x', 'X', '×']) {
            Some((width, height)) => parse::digits(width)
                .zip(parse::digits(height))
                .map(|(width, height)| Self::Rectangle { width, height }),
            None => parse::digits(text).map(Self::Single),
        };
        size.ok_or_else(|| RecipeError::NotASize { found: parse::excerpt(text) })
    }
}

impl FromStr for Outline {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        parse::named("outline", text, Self::ALL, Self::name)
    }
}

impl FromStr for Tiling {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        parse::named("tiling", text, Self::ALL, Self::name)
    }
}
