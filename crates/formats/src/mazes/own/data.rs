//! Our own JSON, read back. Its data count, and its recipe only as long as it builds them.

use meikyuu_core::{
    ArrowPuzzle, ArrowRecipe, BuildError, Cell, Direction, Door, Grid, Kind, Limits, Maze,
    MazeRecipe, MixedRecipe, Point,
};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::parts::{Parts, is_same};
use super::{FoundMaze, PuzzleError, PuzzleReader};
use crate::mazes::list::{is_comment, parse};
use crate::{Document, Syntax, Value, several};

/// One puzzle of a file.
pub(super) struct Entry<'a> {
    document: Document,
    /// The text before it.
    before: &'a str,
}

/// Reads each puzzle of a file: an object, an array of them, or one after another.
pub(super) fn read_each<T>(
    text: &str,
    mut read: impl FnMut(&Entry<'_>) -> Result<T, PuzzleError>,
) -> Result<Vec<T>, PuzzleError> {
    let kept = text.lines().map(|line| if is_comment(line) { "" } else { line });
    let text = &*kept.collect::<Vec<_>>().join("\n");
    let items = several::items(text).map_or_else(|| vec![(0, text)], Iterator::collect);
    let read = |(offset, item): (usize, &str)| {
        let entry =
            Entry { document: Document::parse(item, Some(Syntax::Json))?, before: &text[..offset] };
        // The manifest of a book has each puzzle under this key.
        read(&if entry.document.root().get("data").is_some() { entry.under("data") } else { entry })
    };
    items.into_iter().map(read).collect()
}

#[derive(Deserialize)]
struct MazeData {
    start: Option<Cell>,
    goal: Option<Cell>,
    #[serde(default)]
    keys: Vec<Cell>,
    entrance: Option<Door>,
    exit: Option<Door>,
    #[serde(alias = "centers")]
    centres: Option<Vec<(f64, f64)>>,
    passages: Vec<(Cell, Cell)>,
}

#[derive(Deserialize)]
struct BoardData {
    width: u32,
    height: u32,
    arrows: Vec<ArrowData>,
}

/// A misspelt `locked` must not lose its lock.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ArrowData {
    cells: Vec<Cell>,
    #[serde(alias = "direction")]
    dir: String,
    #[serde(default, alias = "lock")]
    locked: bool,
}

impl Entry<'_> {
    fn read<T: DeserializeOwned>(&self) -> Result<T, PuzzleError> {
        Ok(self.document.read().map_err(|error| several::moved(error, self.before))?)
    }

    fn error_at(&self, path: &str, message: impl std::fmt::Display) -> PuzzleError {
        several::moved(self.document.error_at(path, message), self.before).into()
    }

    fn under(&self, key: &str) -> Self {
        Self { document: self.document.clone().under(key), ..*self }
    }

    /// The kind of puzzle whose data it has.
    fn kind(&self) -> Option<Kind> {
        let root = self.document.root();
        let has_list = |value: &Value, key| matches!(value.get(key), Some(Value::List(_)));
        match () {
            () if has_list(root, "passages") => Some(Kind::Maze),
            () if has_list(root, "arrows") => Some(Kind::Arrows),
            () => root.get("maze").filter(|maze| has_list(maze, "passages")).map(|_| Kind::Mixed),
        }
    }

    fn recipe_text(&self) -> Option<&str> {
        let root = self.document.root();
        root.get("recipe").unwrap_or(root).as_str()
    }

    /// `None` if it has the data of this kind of puzzle, and else the recipe that stands for them.
    pub(super) fn bare_recipe<R: meikyuu_core::Recipe>(&self) -> Result<Option<R>, PuzzleError> {
        match (self.kind(), self.recipe_text()) {
            (Some(kind), _) if kind == R::KIND => Ok(None),
            (Some(kind), _) => Err(self
                .error_at("", format_args!("the puzzle is of the kind {kind}, not {}", R::KIND))),
            (None, Some(text)) => parse(text).map(Some).map_err(|it| self.error_at("recipe", it)),
            (None, None) => {
                Err(self.error_at("", "the object has no recipe, no passages and no arrows"))
            }
        }
    }

    pub(super) fn mixed(
        &self,
        reader: &PuzzleReader,
        left_out: &mut u32,
    ) -> Result<MixedRecipe, PuzzleError> {
        let (arrows, found) =
            (self.under("arrows").arrows(reader.limits)?, self.under("maze").maze(reader)?);
        let recipe = MixedRecipe::new(arrows.recipe().clone(), found.maze.recipe().clone());
        *left_out = left_out.saturating_add(found.left_out);
        Ok(recipe.map_err(BuildError::from)?)
    }

    pub(super) fn arrows(&self, limits: Limits) -> Result<ArrowPuzzle, PuzzleError> {
        let BoardData { width, height, arrows } = self.read()?;
        let mut builder = ArrowPuzzle::builder(width, height);
        for (id, ArrowData { cells, dir, locked }) in arrows.into_iter().enumerate() {
            let numbered =
                dir.parse().ok().and_then(|number: usize| Direction::ALL.get(number).copied());
            let direction = numbered.or_else(|| dir.parse().ok()).ok_or_else(|| {
                self.error_at(
                    &format!("arrows[{id}].dir"),
                    "use up, right, down or left, or 0 to 3 in that order",
                )
            })?;
            builder = builder.with_arrow(cells, direction, locked);
        }
        let own = builder.build_within(limits)?;
        let same_board =
            |recipe: &ArrowRecipe| recipe.laid_out_cells() == own.recipe().laid_out_cells();
        let recipe = self.recipe_text().and_then(|text| text.parse().ok()).filter(same_board);
        let named = recipe.and_then(|recipe| ArrowPuzzle::new_within(&recipe, limits).ok());
        let parts = |puzzle: &ArrowPuzzle| {
            let arrows = puzzle
                .arrows()
                .map(|it| (it.cells().collect::<Vec<_>>(), it.direction(), it.is_locked()));
            (puzzle.width(), arrows.collect::<Vec<_>>())
        };
        Ok(named.filter(|named| parts(named) == parts(&own)).unwrap_or(own))
    }

    pub(super) fn maze(&self, reader: &PuzzleReader) -> Result<FoundMaze, PuzzleError> {
        let (data, limits): (MazeData, _) = (self.read()?, reader.limits);
        let recipe = self.recipe_text().and_then(|text| text.parse::<MazeRecipe>().ok());
        let named = recipe.map(|recipe| Maze::new_within(&recipe, limits));
        let grid = match (&data.centres, &named) {
            (None, Some(named)) => named.clone()?.grid().clone(),
            (None, None) => {
                return Err(self.error_at("", "without a recipe, the maze needs its centres"));
            }
            (Some(centres), _) => {
                let middles: Vec<Point> = centres.iter().map(|&(x, y)| Point::new(x, y)).collect();
                let kept =
                    named.iter().flatten().map(Maze::grid).find(|grid| grid.has_middles(&middles));
                kept.cloned().map_or_else(|| Grid::from_middles(&middles, limits), Ok)?
            }
        };
        let mut parts = self.parts(data, grid)?;
        parts.move_ends(reader)?;
        let whole = parts.builder()?;
        let left_out = parts.leave_out_unreached(limits)?;
        let own = if left_out == 0 { whole } else { parts.builder()? }.build_within(limits)?;
        let maze = named.and_then(Result::ok).filter(|named| is_same(named, &own)).unwrap_or(own);
        Ok(FoundMaze { maze, way: None, left_out })
    }

    fn parts(&self, data: MazeData, grid: Grid) -> Result<Parts, PuzzleError> {
        let last = grid.cell_count() - 1;
        let unknown = |path: &str, cell: Cell| {
            self.error_at(path, format_args!("there is no cell {cell}: the cells are 0 to {last}"))
        };
        for (index, &(one, other)) in data.passages.iter().enumerate() {
            if !grid.contains(one.max(other)) {
                return Err(unknown(&format!("passages[{index}]"), one.max(other)));
            }
        }
        let ends = [
            ("start", data.start, "entrance", data.entrance),
            ("goal", data.goal, "exit", data.exit),
        ];
        for (name, cell, door_name, door) in ends {
            if let Some(cell) = cell.filter(|&cell| !grid.contains(cell)) {
                return Err(unknown(name, cell));
            }
            if door.is_some_and(|door| Some(door.cell) != cell) {
                return Err(self.error_at(
                    door_name,
                    format_args!(
                        "it is not on the cell of the {name}; move it there, or make it null"
                    ),
                ));
            }
        }
        if let Some(&key) = data.keys.iter().find(|&&key| !grid.contains(key)) {
            return Err(unknown("keys", key));
        }
        let ends = ends.map(|(_, cell, _, door)| (cell, door.map(|door| door.side)));
        Ok(Parts { grid, ends, keys: data.keys, passages: data.passages })
    }
}
