//! The keys that the three puzzles share.

use meikyuu_core::{Edition, Limits, Mask, MazeRecipe, RatingRange, Size, Stencil};

use crate::given::text;
use crate::key::{LARGE, names};
use crate::seed::{DAILY, SEED};
use crate::{Given, Group, Key, Kind, RequestError, Result, Source, Value};

pub(super) const RECIPES: &Key =
    &Key::new("recipes", Kind::List("RECIPE"), "Recipes; `seed` or `daily` replaces their seeds")
        .with_alias("recipe");
pub(super) const FILE: &Key = &Key::new(
    "file",
    Kind::File,
    "A puzzle of your own: our JSON, or a maze as tiles, a drawing, a Tiled map or a picture",
);
pub(super) const LEVEL: &Key =
    &Key::new("level", Kind::Span, "A numbered level, or a range of them like 1-30");
pub(super) const EDITION: &Key = &Key::new(
    "edition",
    Kind::Name(|| names(Edition::ALL, Edition::name)),
    "The edition of levels: the second has mazes that mislead, and packed arrows",
)
.with_default("1");
pub(super) const RATING: &Key =
    &Key::new("rating", Kind::Span, "Keep only the puzzles rated from A to B, of 1 to 100");

pub(super) const CHOICE: Group = Group {
    title: Some("Which puzzles"),
    keys: &[RECIPES, FILE, LEVEL, EDITION, SEED, DAILY, RATING, LARGE],
};

/// The title of the keys that describe a puzzle, and so cannot go with a recipe or a level.
pub(super) const PARTS: Option<&str> = Some("Settings");
pub(super) const DIFFICULTIES: Kind = Kind::Text("easy|medium|hard");

pub(super) fn limits(given: &Given<'_>) -> Limits {
    if given.is_on(LARGE) { Limits::LARGE } else { Limits::DEFAULT }
}

pub(super) fn rating(given: &Given<'_>) -> Result<Option<RatingRange>> {
    let written = given.read(RATING, |value| match value {
        Value::List(both) => Some(both.join("-")),
        _ => text(value).map(Into::into),
    })?;
    Ok(written.map(|text| text.parse()).transpose()?)
}

/// The mask that the keys name, if they name one. Without one, the size need not suit a stencil.
pub(super) fn mask(
    given: &Given<'_>,
    size: Option<Size>,
    stencil: impl FnOnce() -> Result<Stencil>,
) -> Result<Option<Mask>> {
    let Some(outline) = given.outline()? else { return Ok(None) };
    let maze = match outline.source {
        Source::Signs(text) if text.contains(':') && !text.contains('#') => {
            text.parse::<MazeRecipe>()?
        }
        _ => return given.cut(&outline, stencil()?).map(Some),
    };
    let mask = maze.mask().ok_or_else(|| RequestError::refused("that maze has no mask to take"))?;
    if given.cuts_anew()
        || size.is_some_and(|size| size != maze.size() && size != Size::Single(mask.width()))
    {
        return Err(RequestError::clash(
            "the `mask` of a maze is taken as it is, with no `size`, `cells` or `invert`",
        ));
    }
    Ok(Some(mask.clone()))
}
