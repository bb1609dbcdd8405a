//! Some puzzles of every kind.

use asobi_print::{Book, Section};
use cable_core::Routing;
use jirai_core::{Paper, PaperOptions, Settings};
use meikyuu_core::{ArrowPuzzle, Maze, MixedPuzzle};

pub(crate) fn maze(recipe: &str) -> Maze {
    Maze::new(&recipe.parse().unwrap()).unwrap()
}

pub(crate) fn mazes(size: &str, count: u32) -> Vec<Maze> {
    (0..count).map(|seed| maze(&format!("square:{size}:prim:enter-leave:{seed}"))).collect()
}

pub(crate) fn arrows(size: &str) -> ArrowPuzzle {
    ArrowPuzzle::new(&format!("packed1:square:{size}:hard:1").parse().unwrap()).unwrap()
}

/// A picture of pixels, with a see-through ground.
pub(crate) fn png(width: u32, height: u32) -> Vec<u8> {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"><circle r="{width}" fill="teal"/></svg>"#
    );
    asobi_print::png(&svg, Some(width)).unwrap()
}

pub(crate) struct Puzzles {
    pub(crate) mazes: [Maze; 3],
    pub(crate) arrows: [ArrowPuzzle; 3],
    pub(crate) mixed: [MixedPuzzle; 1],
    pub(crate) mines: [Paper; 3],
    pub(crate) cables: [Routing; 3],
}

impl Puzzles {
    /// Sized so that their answers come out about as small as is allowed.
    pub(crate) fn new() -> Self {
        let recipes =
            ["square:24x34:prim:enter-leave:1", "hex:9x9:prim:keys-2:1", "circle:5:prim:to-goal:1"];
        let mixed = "square:5x5:4:1:2|square:12x12:wilson:to-goal:1".parse().unwrap();
        let paper =
            |seed| Paper::new(&Settings::default().with_seed(seed), PaperOptions::new()).unwrap();
        let level = |seed| cable_core::Settings::new(6, 6).unwrap().with_seed(seed).generate();
        Self {
            mazes: recipes.map(maze),
            arrows: ["4x4", "5x5", "11x6"].map(arrows),
            mixed: [MixedPuzzle::new(&mixed).unwrap()],
            mines: [1, 2, 3].map(paper),
            cables: [1, 2, 3].map(|seed| level(seed).routing().unwrap().unwrap()),
        }
    }

    pub(crate) fn book<'a>(&'a self, title: &'a str) -> Book<'a> {
        Book::new(title)
            .with_section(Section::new("Mazes", &self.mazes))
            .with_section(Section::new("Arrows", &self.arrows))
            .with_section(Section::new("Locks", &self.mixed))
            .with_section(Section::new("Mines", &self.mines))
            .with_section(Section::new("Cables", &self.cables))
    }
}
