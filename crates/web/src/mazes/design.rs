//! The one line of a design, from parts that are named as the command line's flags are.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

use std::str::FromStr;

use meikyuu_core::{
    ArrowRecipe, Cutout, Difficulty, Inside, Kind, Mask, MazeRecipe, MazeRecipeBuilder,
    MixedRecipe, Mode, Pixels, RecipeError, Shape, Size, Stencil, Tiling,
};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::faults::{parse, parse_given, refused, uncut};
use super::{Result, excerpt};
use crate::number::whole_number;

const USUAL_ARROW_SIDE: u32 = 20;
const USUAL_MIXED_MAZE_SIDE: u32 = 9;

/// A design's `recipe`, and the `specks` that its mask dropped, as JSON.
///
/// `given` has keys and values in turn. A mask is typed in `signs`, or is that of the design in
/// `maskOf`, or is `pixels` as a canvas gives them, `width` to a row.
#[wasm_bindgen(js_name = mazeDesign)]
pub fn design(given: Vec<String>, pixels: Option<Vec<u8>>, width: u32) -> Result<String> {
    let mut parts = Parts { given, picture: pixels.map(|pixels| (pixels, width)), specks: 0 };
    let kind = parts.parsed("kind")?.unwrap_or(Kind::Maze);
    let (seed, difficulty) = (parts.number("seed")?.unwrap_or(0), parts.parsed("difficulty")?);
    let packing = difficulty.unwrap_or(Difficulty::Medium);
    let recipe = match kind {
        Kind::Maze => parts.maze(difficulty, seed)?.to_string(),
        Kind::Arrows => parts.arrows(packing, seed, 0)?.to_string(),
        Kind::Mixed => parts.mixed(packing, seed)?.to_string(),
    };
    if let Some(key) = parts.given.first() {
        return Err(JsError::new(&format!("this {kind} design cannot use {:?}", excerpt(key))));
    }
    Ok(json!({ "recipe": recipe, "specks": parts.specks }).to_string())
}

/// Each part is taken out as it is used, so what is left over has no meaning.
struct Parts {
    given: Vec<String>,
    picture: Option<(Vec<u8>, u32)>,
    specks: u32,
}

impl Parts {
    fn maze(&mut self, difficulty: Option<Difficulty>, seed: u32) -> Result<MazeRecipe> {
        let mut builder = MazeRecipe::builder().with_seed(seed);
        builder = difficulty.into_iter().fold(builder, MazeRecipeBuilder::with_difficulty);
        builder = self.set(builder, "shape", MazeRecipeBuilder::with_shape)?;
        builder = self.set(builder, "size", MazeRecipeBuilder::with_size)?;
        builder = self.set(builder, "algorithm", MazeRecipeBuilder::with_algorithm)?;
        builder = self.set(builder, "mode", MazeRecipeBuilder::with_mode)?;
        builder = self.set(builder, "from", MazeRecipeBuilder::with_from)?;
        builder = self.set(builder, "to", MazeRecipeBuilder::with_to)?;
        builder = self.number("loops")?.into_iter().fold(builder, MazeRecipeBuilder::with_loops);
        builder = self.number("rooms")?.into_iter().fold(builder, MazeRecipeBuilder::with_rooms);
        builder = self.number("weave")?.into_iter().fold(builder, MazeRecipeBuilder::with_weave);
        builder = builder.with_paint(self.switch("paint")?);
        let mask = self.mask(|| builder.stencil())?;
        mask.into_iter().fold(builder, MazeRecipeBuilder::with_mask).build().map_err(refused)
    }

    fn arrows(&mut self, difficulty: Difficulty, seed: u32, locks: u32) -> Result<ArrowRecipe> {
        let shape: Shape = self.parsed("shape")?.unwrap_or_default();
        let size: Option<Size> = self.parsed("size")?;
        let frame = size
            .into_iter()
            .fold(MazeRecipe::builder().with_shape(shape), MazeRecipeBuilder::with_size);
        // Arrows need no wide strokes, as a maze does; and their rays cross gaps, so no bridges.
        let mask = self.mask(|| {
            let stencil = frame.stencil()?;
            let is_open = size.is_none() && shape == Shape::Square;
            Ok(if is_open { Stencil::new(Tiling::Square) } else { stencil }.with_bridges(false))
        })?;
        let size = size.unwrap_or(Size::Single(USUAL_ARROW_SIDE)).fitted_to(shape);
        let design = match mask {
            Some(mask) => ArrowRecipe::packed_in(mask, difficulty, seed),
            None => ArrowRecipe::packed(shape, size, difficulty, seed),
        };
        Ok(design.map_err(refused)?.with_locks(self.number("locks")?.unwrap_or(locks)))
    }

    fn mixed(&mut self, difficulty: Difficulty, seed: u32) -> Result<MixedRecipe> {
        let mut maze = MazeRecipe::builder().with_size(Size::Single(USUAL_MIXED_MAZE_SIDE));
        maze = self.set(maze, "mazeShape", MazeRecipeBuilder::with_shape)?;
        maze = self.set(maze, "mazeSize", MazeRecipeBuilder::with_size)?;
        maze = self.set(maze, "algorithm", MazeRecipeBuilder::with_algorithm)?;
        let maze = maze.with_mode(Mode::ToGoal).with_difficulty(difficulty).with_seed(seed).build();
        MixedRecipe::new(self.arrows(difficulty, seed, 1)?, maze.map_err(refused)?).map_err(refused)
    }

    /// The mask, if one is given. Without one, a shape or size need not suit a stencil.
    fn mask(
        &mut self,
        stencil: impl FnOnce() -> std::result::Result<Stencil, RecipeError>,
    ) -> Result<Option<Mask>> {
        if let Some(recipe) = self.take("maskOf") {
            let mask = parse::<MazeRecipe>(&recipe)?.mask().cloned();
            return mask.map(Some).ok_or_else(|| JsError::new("that maze has no mask to take"));
        }
        let (signs, picture) = (self.take("signs"), self.picture.take());
        if signs.is_none() && picture.is_none() {
            return Ok(None);
        }
        let stencil = stencil().map_err(refused)?.with_invert(self.switch("invert")?);
        let mask = match picture {
            Some((pixels, width)) => cut_picture(stencil, pixels, width as usize)?,
            None => stencil.text(&signs.unwrap_or_default()).map_err(|error| uncut(&error))?,
        };
        self.specks = mask.specks();
        Ok(Some(mask))
    }

    fn take(&mut self, key: &str) -> Option<String> {
        let pair = self.given.chunks_exact(2).position(|pair| pair[0] == key)?;
        self.given.drain(2 * pair..2 * pair + 2).next_back()
    }

    fn parsed<T: FromStr<Err = RecipeError>>(&mut self, key: &str) -> Result<Option<T>> {
        parse_given(self.take(key))
    }

    fn number(&mut self, key: &str) -> Result<Option<u32>> {
        self.take(key).map(|text| whole_number(key, &text)).transpose()
    }

    fn switch(&mut self, key: &str) -> Result<bool> {
        let is_on = self.take(key).map_or(Ok(false), |text| text.parse());
        is_on.map_err(|_| JsError::new(&format!("{key} must be true or false")))
    }

    fn set<T: FromStr<Err = RecipeError>>(
        &mut self,
        builder: MazeRecipeBuilder,
        key: &str,
        with: fn(MazeRecipeBuilder, T) -> MazeRecipeBuilder,
    ) -> Result<MazeRecipeBuilder> {
        Ok(self.parsed(key)?.into_iter().fold(builder, with))
    }
}

fn cut_picture(stencil: Stencil, bytes: Vec<u8>, width: usize) -> Result<Mask> {
    let (pixels, rest) = bytes.as_chunks::<4>();
    if width == 0 || !rest.is_empty() || !pixels.len().is_multiple_of(width) {
        return Err(JsError::new("a picture's data must be whole rows, of four bytes a pixel"));
    }
    let pixel = |x: u32, y: u32| pixels[y as usize * width + x as usize];
    let pixels = Pixels::from_fn(width as u32, (pixels.len() / width) as u32, &pixel);
    let mask = Cutout::find(&pixels, Inside::Auto, None).and_then(|figure| stencil.cut(&figure));
    mask.map_err(|error| uncut(&error))
}
