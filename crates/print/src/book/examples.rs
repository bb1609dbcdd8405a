//! The small puzzles that the pages of rules show. Their seeds were picked to be easy to follow.

use std::error::Error;

use asobi_draw::pages::{Figure, Kind};
use jirai_core::{Grade, Grid, Paper, PaperOptions};
use meikyuu_core::{ArrowPuzzle, Maze, MazeRecipe, MixedPuzzle};

use crate::PrintError;

/// Makes an example that has the rules of a figure, and lends it to `show`.
pub(super) fn with_example<T>(
    like: Figure<'_>,
    show: impl FnOnce(Figure<'_>) -> Result<T, PrintError>,
) -> Result<T, PrintError> {
    // Tests make each one, so none is ever missing.
    made(like, show).map_err(|error| PrintError::damaged("example", error))?
}

fn made<T>(like: Figure<'_>, show: impl FnOnce(Figure<'_>) -> T) -> Result<T, Box<dyn Error>> {
    Ok(match like.kind() {
        Kind::Maze => {
            let mut scenery = like.scenery().unwrap_or_default();
            scenery.figure = None;
            let recipe: MazeRecipe = "square:7x7:wilson:enter-leave:v1:from-top:3".parse()?;
            show((&Maze::new(&recipe.with_scenery(scenery))?).into())
        }
        Kind::Arrows => show((&ArrowPuzzle::new(&"packed1:square:5x5:hard:1".parse()?)?).into()),
        Kind::Mixed => {
            let recipe = "square:4x4:4:1:1|square:4x4:wilson:to-goal:1".parse()?;
            show((&MixedPuzzle::new(&recipe)?).into())
        }
        Kind::Mines => {
            let settings =
                jirai_core::Settings::builder().with_width(5).with_height(5).with_mines(6);
            let settings = settings.with_grid(like.mines_grid().unwrap_or(Grid::Square)).build()?;
            let options = PaperOptions::new().with_grade(Grade::Easy);
            let mut papers =
                (7..107).flat_map(|seed| Paper::new(&settings.clone().with_seed(seed), options));
            show((&papers.find(Paper::yields_to_single_clues).ok_or("no easy puzzle")?).into())
        }
        _ => {
            let board = cable_core::Settings::new(4, 4)?.with_seed(1).generate();
            show((&board.routing()?.ok_or("no routing")?).into())
        }
    })
}
