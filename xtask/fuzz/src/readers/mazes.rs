use std::fmt::{Debug, Display};
use std::str::FromStr;

use asobi_draw::mazes::{ArrowSvg, ArrowText, MazeSvg, MazeText};
use asobi_formats::mazes::{Game, read_game_within, read_recipes, write_game};
use meikyuu_core::{
    ArrowGame, ArrowPuzzle, Limits, Maze, MazeGame, MazeRecipe, MixedGame, MixedPuzzle,
};

use super::errors::accepted;

/// Small puzzles, for many runs a second.
pub const LIMITS: Limits = Limits::DEFAULT.with_maze_cells(500).with_arrow_cells(500);

pub fn recipes(bytes: &[u8]) {
    accepted(read_recipes::<MazeRecipe>(bytes));
    let text = String::from_utf8_lossy(bytes);
    if let Some(maze) = recipe(&text).and_then(|recipe| accepted(Maze::new_within(&recipe, LIMITS)))
    {
        assert_eq!(maze.steps().len(), maze.passages().pairs().count());
        let mut game = MazeGame::new(maze.clone());
        game.solve();
        assert!(game.progress().solved);
        let svg = MazeSvg::new(&maze).with_solution(true);
        assert!(!format!("{svg}{}", MazeText::new(&maze)).contains("NaN"));
    }
    if let Some(arrows) = recipe(&text).and_then(|r| accepted(ArrowPuzzle::new_within(&r, LIMITS)))
    {
        assert_eq!(arrows.solution().len(), arrows.measure().arrows as usize);
        let svg = ArrowSvg::new(&arrows).with_solution(true);
        assert!(!format!("{svg}{}", ArrowText::new(&arrows)).contains("NaN"));
    }
    if let Some(mixed) = recipe(&text).and_then(|r| accepted(MixedPuzzle::new_within(&r, LIMITS))) {
        let mut game = MixedGame::new(mixed);
        game.solve();
        assert_eq!(game.arrows().arrows_left(), 0);
    }
}

fn recipe<R: FromStr<Err: Display> + Display + Debug + PartialEq>(text: &str) -> Option<R> {
    let recipe: R = accepted(text.parse())?;
    assert_eq!(recipe.to_string().parse().ok().as_ref(), Some(&recipe));
    Some(recipe)
}

pub fn saves(bytes: &[u8]) {
    save::<MazeGame>(bytes);
    save::<ArrowGame>(bytes);
    save::<MixedGame>(bytes);
}

fn save<G: Game>(bytes: &[u8]) {
    let Some(game) = accepted(read_game_within::<G>(bytes, LIMITS)) else { return };
    let written = write_game(&game).unwrap();
    let again = read_game_within::<G>(written.as_bytes(), LIMITS).unwrap();
    assert_eq!(write_game(&again).unwrap(), written);
}
