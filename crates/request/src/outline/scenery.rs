//! The keys that change how a maze is drawn, and leave the puzzle as it is.

use meikyuu_core::{Contour, MazeRecipe};

use crate::{Decoded, Given, Group, Key, Kind, RequestError, Result, Source};

const NO_OUTLINE: &Key =
    &Key::new("no-outline", Kind::Switch, "Draw the cells alone, without their smooth figure");
const START_PICTURE: &Key =
    &Key::new("start-picture", Kind::Picture, "A picture to draw at the start, in ink");
const GOAL_PICTURE: &Key = &Key::new("goal-picture", Kind::Picture, "The same for the goal");

pub(crate) const SCENERY: Group =
    Group { title: Some("Drawn with the maze"), keys: &[NO_OUTLINE, START_PICTURE, GOAL_PICTURE] };

impl Given<'_> {
    pub(crate) fn illustrated(&self, recipe: MazeRecipe) -> Result<MazeRecipe> {
        let mut scenery = recipe.scenery().clone();
        scenery.figure = scenery.figure.filter(|_| !self.is_on(NO_OUTLINE));
        (scenery.start, scenery.goal) = (self.sketch(START_PICTURE)?, self.sketch(GOAL_PICTURE)?);
        Ok(recipe.with_scenery(scenery))
    }

    fn sketch(&self, key: &'static Key) -> Result<Option<Contour>> {
        let Some(source) = self.source(key)? else { return Ok(None) };
        let draw = || {
            self.decoded(source, None).and_then(|decoded| match decoded {
                Decoded::Pixels(pixels) => Ok(Contour::sketch(&pixels)?),
                Decoded::Signs(_) => Err(RequestError::refused("this is text, and no picture")),
            })
        };
        let sketch =
            if let Source::File(file) = source { self.host.sketch(file, &draw) } else { draw() };
        sketch.map(Some).map_err(|error| source.named_in(error).at_key(key))
    }
}
