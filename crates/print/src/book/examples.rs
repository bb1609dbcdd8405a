//! The small puzzles that the pages of rules show. Their seeds were picked to be easy to follow.

use std::error::Error;

use asobi_draw::pages::{Figure, Kind};
use jirai_core::{Grade, Paper, PaperOptions};
use meikyuu_core::{ArrowPuzzle, Maze, MixedPuzzle};

/// Makes an example and lends it to `show`. Tests make each one, so none is ever missing.
pub(super) fn with_example<T>(
    kind: Kind,
    show: impl FnOnce(Figure<'_>) -> T,
) -> Result<T, Box<dyn Error>> {
    Ok(match kind {
        Kind::Maze => {
            show((&Maze::new(&"square:7x7:wilson:enter-leave:v1:from-top:3".parse()?)?).into())
        }
        Kind::Arrows => show((&ArrowPuzzle::new(&"packed1:square:5x5:hard:1".parse()?)?).into()),
        Kind::Mixed => {
            let recipe = "square:4x4:4:1:1|square:4x4:wilson:to-goal:1".parse()?;
            show((&MixedPuzzle::new(&recipe)?).into())
        }
        Kind::Mines => {
            let settings =
                jirai_core::Settings::builder().with_width(5).with_height(5).with_mines(6);
            let options = PaperOptions::new().with_grade(Grade::Easy);
            show((&Paper::new(&settings.build()?.with_seed(7), options)?).into())
        }
        _ => {
            let board = cable_core::Settings::new(4, 4)?.with_seed(1).generate();
            show((&board.routing()?.ok_or("no routing")?).into())
        }
    })
}
