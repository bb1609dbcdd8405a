//! Tells what form a file has, and hands it to the reader of that form.

use std::borrow::Cow;

use meikyuu_core::{ArrowPuzzle, ArrowRecipe, BuildError, Kind, Maze, MazeRecipe, Recipe};

use super::map::Map;
use super::{
    FoundMaze, FoundRecipes, PuzzleError, PuzzleReader, data, drawing, parts, picture, signs,
    solve, tiled,
};
use crate::mazes::list::{self, MAX_LIST_BYTES};
use crate::{Input, ReadError, clean_pasted, pasted};

enum Form {
    List,
    Data,
    Maps(fn(&str, &PuzzleReader) -> Result<Vec<Map>, PuzzleError>),
}

impl PuzzleReader {
    /// Each maze of a file: at least one.
    ///
    /// # Errors
    ///
    /// If the file is of no known form, is past the limits or has unclear ends, or a maze has no way
    /// through.
    pub fn mazes(&self, file: &(impl Input + ?Sized)) -> Result<Vec<FoundMaze>, PuzzleError> {
        let text = decode(file)?;
        let built = |recipe: MazeRecipe| {
            let maze = Maze::new_within(&self.with_ends(recipe)?, self.limits)?;
            Ok(FoundMaze { maze, way: None, left_out: 0 })
        };
        match form_of(&text) {
            Form::List => list::read_text(&text)?.into_iter().map(built).collect(),
            Form::Data => data::read_each(&text, |entry| {
                entry.bare_recipe()?.map_or_else(|| entry.maze(self), built)
            }),
            Form::Maps(read) => {
                read(&text, self)?.into_iter().map(|map| self.solved(map)).collect()
            }
        }
    }

    /// Whether a file is a bitmap, which must be decoded for [`picture`](Self::picture).
    pub fn is_picture(file: &[u8]) -> bool {
        crate::plain::is_bitmap(file)
    }

    /// The maze of a picture, from its rows of red, green, blue and alpha, as a canvas has them.
    ///
    /// # Errors
    ///
    /// If it shows no upright grid of square cells, and as for [`mazes`](Self::mazes).
    pub fn picture(&self, width: u32, pixels: &[[u8; 4]]) -> Result<FoundMaze, PuzzleError> {
        self.solved(picture::read(width as usize, pixels, self.limits)?)
    }

    /// Each board of arrows in a file: at least one.
    ///
    /// # Errors
    ///
    /// If the file is not our JSON or a list of recipes, or a board breaks a rule or cannot be cleared.
    pub fn arrows(&self, file: &(impl Input + ?Sized)) -> Result<Vec<ArrowPuzzle>, PuzzleError> {
        let build = |recipe: &ArrowRecipe| Ok(ArrowPuzzle::new_within(recipe, self.limits)?);
        self.recipes(file)?.recipes.iter().map(build).collect()
    }

    /// The recipe of each puzzle in a file: at least one. Those of a plain list are not built.
    ///
    /// # Errors
    ///
    /// As for [`mazes`](Self::mazes) and [`arrows`](Self::arrows).
    pub fn recipes<R: Recipe>(
        &self,
        file: &(impl Input + ?Sized),
    ) -> Result<FoundRecipes<R>, PuzzleError> {
        let (text, mut left_out) = (decode(file)?, 0_u32);
        let of_maze = |found: FoundMaze, left_out: &mut u32| {
            *left_out = left_out.saturating_add(found.left_out);
            found.maze.recipe().to_string()
        };
        // A recipe's text is what the three kinds have in common.
        let parsed = |text: String| Ok(text.parse::<R>().map_err(BuildError::from)?);
        let with_ends = |recipe: R| match (R::KIND, self.from.or(self.to)) {
            (Kind::Maze, Some(_)) => parsed(
                self.with_ends(recipe.to_string().parse().map_err(BuildError::from)?)?.to_string(),
            ),
            _ => Ok(recipe),
        };
        let recipes = match form_of(&text) {
            Form::Maps(read) if R::KIND == Kind::Maze => read(&text, self)?
                .into_iter()
                .map(|map| parsed(of_maze(self.solved(map)?, &mut left_out)))
                .collect(),
            Form::Data => data::read_each(&text, |entry| match (entry.bare_recipe()?, R::KIND) {
                (Some(recipe), _) => with_ends(recipe),
                (None, Kind::Maze) => parsed(of_maze(entry.maze(self)?, &mut left_out)),
                (None, Kind::Arrows) => parsed(entry.arrows(self.limits)?.recipe().to_string()),
                (None, Kind::Mixed) => parsed(entry.mixed(self, &mut left_out)?.to_string()),
            }),
            _ => list::read_text(&text)?.into_iter().map(with_ends).collect(),
        };
        Ok(FoundRecipes { recipes: recipes?, left_out })
    }

    fn with_ends(&self, recipe: MazeRecipe) -> Result<MazeRecipe, BuildError> {
        let builder = self.from.into_iter().fold(recipe.to_builder(), |it, end| it.with_from(end));
        Ok(self.to.into_iter().fold(builder, |it, end| it.with_to(end)).build()?)
    }

    fn solved(&self, mut map: Map) -> Result<FoundMaze, PuzzleError> {
        // A recipe far larger than the map is not worth building.
        let spots = map.spots.len() as u64;
        let recipe = map.recipe.take().and_then(|text| text.parse::<MazeRecipe>().ok());
        let found = solve::solve(map, self)?;
        let named = recipe
            .filter(|it| it.laid_out_cells() <= 4 * spots)
            .and_then(|it| Maze::new_within(&it, self.limits).ok());
        let is_in_place = |named: &Maze| {
            found.way.is_none()
                || named.tile_of(named.start()) == found.maze.tile_of(found.maze.start())
        };
        Ok(match named.filter(|named| parts::is_same(named, &found.maze) && is_in_place(named)) {
            // The holes of a drawn shape are not floor.
            Some(maze) if found.way.is_none() => FoundMaze { maze, way: None, left_out: 0 },
            Some(maze) => FoundMaze { maze, ..found },
            None => found,
        })
    }
}

fn decode(file: &(impl Input + ?Sized)) -> Result<String, PuzzleError> {
    let text = pasted::unfenced(file.text_within(MAX_LIST_BYTES)?);
    if text.trim().is_empty() {
        return Err(ReadError::Empty.into());
    }
    let is_plain =
        text.is_ascii() && !['\x1b', '`', '~', '>'].iter().any(|&sign| text.contains(sign));
    let is_xml = text.trim_start().starts_with('<');
    Ok(if is_plain || is_xml { text } else { clean_pasted(&text) })
}

fn form_of(text: &str) -> Form {
    let start = text.trim_start();
    let within = start.strip_prefix('[').map(str::trim_start);
    let has_recipes = || text.contains(':') && text.lines().any(list::could_be_recipe);
    // Its heading is a recipe too.
    let is_our_picture = || drawing::has_boxes(text) && text.contains('G');
    if start.starts_with('<') {
        Form::Maps(|text, reader| Ok(vec![tiled::read_xml(text, reader)?]))
    } else if start.starts_with('{') && text.contains("\"tilewidth\"") {
        Form::Maps(|text, reader| Ok(vec![tiled::read_json(text, reader)?]))
    } else if text.contains('{') && list::has_data(text) {
        Form::Data
    } else if within.unwrap_or(start).starts_with('{') || has_recipes() && !is_our_picture() {
        Form::List
    } else if drawing::is_drawing(text) {
        Form::Maps(drawing::read)
    } else if within.is_some_and(|it| it.starts_with('"')) {
        Form::Maps(|text, reader| signs::read(&rows_of_strings(text), reader))
    } else {
        Form::Maps(signs::read)
    }
}

/// A JSON array of rows, as lines.
fn rows_of_strings(text: &str) -> Cow<'_, str> {
    serde_json::from_str::<Vec<String>>(text).map_or(text.into(), |rows| rows.join("\n").into())
}
