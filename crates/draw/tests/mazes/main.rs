//! Pictures of mazes, arrows and mixed puzzles.
#![cfg(feature = "mazes")]

mod arrows;
mod looks;
mod path;
mod sheet;
mod snapshots;
mod walls;

use meikyuu_core::{ArrowPuzzle, Maze, MixedPuzzle, Mode, Shape};
use roxmltree::{Document, Node};

const MIXED: &str = "cross:7:4:9675:1|square:5x5:kruskal:to-goal:126";

fn maze(recipe: &str) -> Maze {
    Maze::new(&recipe.parse().unwrap()).unwrap()
}

fn arrows(recipe: &str) -> ArrowPuzzle {
    ArrowPuzzle::new(&recipe.parse().unwrap()).unwrap()
}

fn mixed() -> MixedPuzzle {
    MixedPuzzle::new(&MIXED.parse().unwrap()).unwrap()
}

/// A small maze of each shape, the modes taken in turn.
fn every_shape(seed: u32) -> impl Iterator<Item = Maze> {
    let modes = Mode::ALL.iter().cycle().skip(seed as usize);
    Shape::ALL.iter().zip(modes).map(move |(shape, mode)| {
        let size = match shape {
            Shape::Square | Shape::Hex | Shape::Triangle => "7x4",
            Shape::Circle | Shape::Pyramid => "5",
            Shape::Hexagon => "2",
            _ => "11",
        };
        maze(&format!("{shape}:{size}:wilson:{mode}:{seed}"))
    })
}

/// The elements of the class `meikyuu-PART`.
fn parts<'a>(svg: &'a Document<'a>, part: &str) -> Vec<Node<'a, 'a>> {
    let class = format!("meikyuu-{part}");
    svg.descendants().filter(|node| node.attribute("class") == Some(&class)).collect()
}

fn path_data(svg: &str, part: &str) -> String {
    parts(&Document::parse(svg).unwrap(), part)[0].attribute("d").unwrap().to_owned()
}
