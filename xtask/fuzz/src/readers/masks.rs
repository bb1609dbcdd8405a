use std::sync::LazyLock;

use asobi_draw::mazes::MazeSvg;
use asobi_print::{Fonts, Silhouette};
use meikyuu_core::{
    Contour, Cutout, Inside, Mask, Maze, MazeRecipe, Pixels, Shape, Stencil, Tiling,
};

use super::errors::accepted;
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

/// The first line is the legend.
pub fn signs_with_legend(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (legend, text) = text.split_once('\n').unwrap_or_default();
    let Some(legend) = accepted(legend.parse()) else { return };
    accepted(stencil(bytes).text_with(text, &legend)).into_iter().for_each(makes_a_maze);
}

pub fn lettering(bytes: &[u8]) {
    let letters = accepted(Silhouette::of_text(&String::from_utf8_lossy(bytes), &FONTS));
    letters.iter().for_each(|letters| carved(bytes, letters));
}

pub fn picture(bytes: &[u8]) {
    accepted(Silhouette::of_picture(bytes, &FONTS)).iter().for_each(|shape| carved(bytes, shape));
}

/// A width, a rule and a threshold, and then a byte for each pixel, with two bits to a colour.
pub fn pixels(bytes: &[u8]) {
    let [width, rule, threshold, pixels @ ..] = bytes else { return };
    let width = u32::from(*width % 32) + 1;
    let pixel =
        |x, y| [0, 2, 4, 6].map(|shift| (pixels[(y * width + x) as usize] >> shift) % 4 * 85);
    let pixels = Pixels::from_fn(width, pixels.len() as u32 / width, &pixel);
    let inside = Inside::ALL[usize::from(*rule) % Inside::ALL.len()];
    accepted(Contour::sketch(&pixels));
    if let Some(figure) = accepted(Cutout::find(&pixels, inside, threshold.checked_sub(128))) {
        carved(bytes, &if *rule < 200 { figure } else { figure.inverted() });
    }
}

pub fn scenery(bytes: &[u8]) {
    let Some(scenery) = accepted(String::from_utf8_lossy(bytes).parse()) else { return };
    let maze = Maze::new(&"hex:4x3:prim:enter-leave:1".parse().unwrap()).unwrap();
    assert!(MazeSvg::new(&maze).with_scenery(&scenery).to_string().ends_with("</svg>"));
}

fn carved(bytes: &[u8], figure: &Cutout) {
    let shape = [Shape::Square, Shape::Hex, Shape::Triangle][bytes.len() % 3];
    let carving = MazeRecipe::builder().with_shape(shape).stencil().unwrap().with_limits(LIMITS);
    for stencil in
        [stencil(bytes).with_columns(12), carving.with_columns(24), carving.with_cells(60)]
    {
        accepted(stencil.cut(figure)).into_iter().for_each(makes_a_maze);
    }
}

fn makes_a_maze(mask: Mask) {
    let cells = mask.cell_count();
    let Some(recipe) = accepted(MazeRecipe::builder().with_mask(mask).build()) else { return };
    let again: MazeRecipe = recipe.to_string().parse().unwrap();
    assert_eq!(again.to_string(), recipe.to_string());
    let Some(maze) = accepted(Maze::new(&again)) else { return };
    assert!(maze.passages().is_perfect() && maze.grid().cell_count() == cells);
}
