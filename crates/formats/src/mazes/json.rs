//! Built puzzles as plain data, for programs that draw or play them without this library.

use meikyuu_core::{
    ArrowId, ArrowMeasure, ArrowPuzzle, ArrowRecipe, Cell, Crossing, Door, Edge, Maze, MazeMeasure,
    MazeRecipe, Misleading, MixedMeasure, MixedPuzzle, MixedRecipe, Point, Rating,
};
use serde::{Serialize, Serializer};

/// A list that is written as its items are made, since a maze may have millions.
pub(super) struct Streamed<F>(pub(super) F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// A maze as an object: `recipe`, `cells`, `start`, `goal`, `keys`, `entrance` and `exit` (`{cell,
/// side}` or null), `centres` (`[x, y]` by cell), `passages` (`[a, b]` with `a < b`, ascending),
/// `solution` (from start to goal), `walk` (the same, by way of every key), `rooms` (lists of cells)
/// and `crossings` (`[a, over, b]`, where the tunnel `[a, b]` is among the passages).
pub fn maze_json(maze: &Maze) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<'a, Centres, Passages, Crossings> {
        recipe: &'a MazeRecipe,
        cells: u32,
        start: Cell,
        goal: Cell,
        keys: &'a [Cell],
        entrance: Option<Door>,
        exit: Option<Door>,
        centres: Centres,
        passages: Passages,
        solution: &'a [Cell],
        walk: Vec<Cell>,
        rooms: Vec<&'a [Cell]>,
        crossings: Crossings,
    }

    let grid = maze.grid();
    let middles = || grid.cells().filter_map(|cell| grid.middle(cell));
    Json {
        recipe: maze.recipe(),
        cells: grid.cell_count(),
        start: maze.start(),
        goal: maze.goal(),
        keys: maze.keys(),
        entrance: maze.entrance(),
        exit: maze.exit(),
        centres: Streamed(move || middles().map(|middle| [middle.x, middle.y])),
        passages: Streamed(|| maze.passages().pairs()),
        solution: maze.solution(),
        walk: maze.walk(),
        rooms: maze.rooms().collect(),
        crossings: Streamed(|| {
            maze.passages().crossings().map(|Crossing { over, ends: [a, b] }| [a, over, b])
        }),
    }
}

/// What it takes to draw a maze, as an object: `bounds` (`{min, max}`), `walls`, and `outline` (by
/// cell, its edges, clockwise). A point is `[x, y]`, and an edge is `{from, to}`. An arc, whose centre
/// is `[0, 0]`, also has `radius` and `clockwise`.
pub fn geometry_json(maze: &Maze) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<Walls, Outlines> {
        bounds: BoundsJson,
        walls: Walls,
        outline: Outlines,
    }
    #[derive(Serialize)]
    struct BoundsJson {
        min: [f64; 2],
        max: [f64; 2],
    }
    #[derive(Serialize)]
    #[serde(untagged)]
    enum EdgeJson {
        Line { from: [f64; 2], to: [f64; 2] },
        Arc { from: [f64; 2], to: [f64; 2], radius: f64, clockwise: bool },
    }

    let pair = |point: Point| [point.x, point.y];
    let edge = move |edge| match edge {
        Edge::Line { from, to } => EdgeJson::Line { from: pair(from), to: pair(to) },
        Edge::Arc { from, to, radius, clockwise } => {
            EdgeJson::Arc { from: pair(from), to: pair(to), radius, clockwise }
        }
    };
    let grid = maze.grid();
    let outline = move |cell| Streamed(move || grid.outline(cell).map(edge));
    Json {
        bounds: BoundsJson { min: pair(grid.bounds().min), max: pair(grid.bounds().max) },
        walls: Streamed(move || maze.walls().map(edge)),
        outline: Streamed(move || grid.cells().map(outline)),
    }
}

/// The figures of a maze as one object: those of [`Maze::measure`], `misled` and `traps`.
pub fn maze_measure_json(maze: &Maze) -> impl Serialize + use<> {
    #[derive(Serialize)]
    struct Json {
        #[serde(flatten)]
        measure: MazeMeasure,
        #[serde(flatten)]
        misleading: Misleading,
    }

    Json { measure: maze.measure(), misleading: maze.misleading() }
}

/// An arrow puzzle as an object: `recipe`, `width`, `height`, `arrows` (`{cells, dir, locked}` by id,
/// cells from tail to head) and `solution` (ids in an order that clears them once unlocked).
pub fn arrows_json(puzzle: &ArrowPuzzle) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<'a, Arrows> {
        recipe: &'a ArrowRecipe,
        width: u32,
        height: u32,
        arrows: Arrows,
        solution: Vec<ArrowId>,
    }
    #[derive(Serialize)]
    struct ArrowJson<Cells> {
        cells: Cells,
        dir: u32,
        locked: bool,
    }

    let arrows = Streamed(|| {
        puzzle.arrows().map(|arrow| ArrowJson {
            cells: Streamed(move || arrow.cells()),
            dir: arrow.direction().number(),
            locked: arrow.is_locked(),
        })
    });
    let (width, height) = (puzzle.width(), puzzle.height());
    Json { recipe: puzzle.recipe(), width, height, arrows, solution: puzzle.solution() }
}

/// A mixed puzzle as an object: `recipe`, [`arrows`](arrows_json) and [`maze`](maze_json).
pub fn mixed_json(puzzle: &MixedPuzzle) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<'a, Arrows, Maze> {
        recipe: &'a MixedRecipe,
        arrows: Arrows,
        maze: Maze,
    }

    Json {
        recipe: puzzle.recipe(),
        arrows: arrows_json(puzzle.arrows()),
        maze: maze_json(puzzle.maze()),
    }
}

/// The figures of a mixed puzzle as one object: those of [`MixedPuzzle::measure`], with the
/// [`maze_measure_json`] of its maze.
pub fn mixed_measure_json(puzzle: &MixedPuzzle) -> impl Serialize + use<> {
    #[derive(Serialize)]
    struct Json<Maze> {
        effort: u64,
        rating: Rating,
        arrows: ArrowMeasure,
        maze: Maze,
    }

    let MixedMeasure { effort, rating, arrows, .. } = puzzle.measure();
    Json { effort, rating, arrows, maze: maze_measure_json(puzzle.maze()) }
}
