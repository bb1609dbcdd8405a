use std::sync::LazyLock;

use asobi_print::{Fonts, Silhouette};
use meikyuu_core::{Mask, Maze, MazeRecipe, Stencil, Tiling};

use super::accepted;
use super::mazes::LIMITS;

static FONTS: LazyLock<Fonts> = LazyLock::new(Fonts::new);

/// The input's length chooses the tiling.
fn stencil(bytes: &[u8]) -> Stencil {
    Stencil::new(Tiling::ALL[bytes.len() % Tiling::ALL.len()]).with_limits(LIMITS)
}

pub fn signs(bytes: &[u8]) {
    let (text, stencil) = (String::from_utf8_lossy(bytes), stencil(bytes));
    for stencil in [stencil, stencil.with_columns(9).with_invert(true)] {
        accepted(stencil.text(&text)).into_iter().for_each(makes_a_maze);
    }
}

pub fn lettering(bytes: &[u8]) {
    traced(bytes, accepted(Silhouette::of_text(&String::from_utf8_lossy(bytes), &FONTS)));
}

pub fn picture(bytes: &[u8]) {
    traced(bytes, accepted(Silhouette::of_picture(bytes, &FONTS)));
}

fn traced(bytes: &[u8], shape: Option<Silhouette>) {
    let Some(shape) = shape else { return };
    let stencil = stencil(bytes).with_columns(12);
    let mask = stencil.picture(shape.width(), shape.height(), |x, y| shape.contains(x, y));
    accepted(mask).into_iter().for_each(makes_a_maze);
}

fn makes_a_maze(mask: Mask) {
    let cells = mask.cell_count();
    let Some(recipe) = accepted(MazeRecipe::builder().with_mask(mask).build()) else { return };
    let again: MazeRecipe = recipe.to_string().parse().unwrap();
    assert_eq!(again.to_string(), recipe.to_string());
    let Some(maze) = accepted(Maze::new(&again)) else { return };
    assert!(maze.passages().is_perfect() && maze.grid().cell_count() == cells);
}
