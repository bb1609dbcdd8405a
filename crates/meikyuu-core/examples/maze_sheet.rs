//! Writes an A4 page of six mazes of one difficulty as SVG, with this crate alone.
//!
//! ```text
//! cargo run -p meikyuu-core --example maze_sheet -- circle:9:wilson:keys-2:1 50-60 > sheet.svg
//! ```
//!
//! With `answers` as a third argument it writes the same page, solved.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use meikyuu_core::{Cell, Edge, Maze, MazeRecipe, Point, RatingSearch};

const COLUMNS: usize = 2;
const MAZES: usize = 6;
/// The room for a maze and its caption, in millimetres.
const PANEL: usize = 92;

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("maze_sheet: {error}");
    ExitCode::FAILURE
}

fn run() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let first: MazeRecipe =
        arguments.next().as_deref().unwrap_or("heart:21:wilson:keys-2:1").parse()?;
    let ratings = arguments.next().as_deref().unwrap_or("1-100").parse()?;
    let answers = arguments.next().is_some_and(|word| word == "answers");
    let recipes: Vec<_> =
        RatingSearch::new(first, ratings).take(MAZES).collect::<Result<_, _>>()?;

    let page = &mut io::stdout().lock();
    writeln!(
        page,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="297mm" viewBox="0 0 210 297">"#
    )?;
    for (index, recipe) in recipes.iter().enumerate() {
        let maze = Maze::new(recipe)?;
        let (x, y) = (18 + index % COLUMNS * PANEL, 12 + index / COLUMNS * PANEL);
        writeln!(
            page,
            r#"<g transform="translate({x} {y})" font-family="sans-serif" font-size="3">"#
        )?;
        draw(page, &maze, answers)?;
        let rating = maze.measure().rating;
        writeln!(
            page,
            r#"<text x="41" y="87" text-anchor="middle">{recipe}, rating {rating}</text></g>"#
        )?;
    }
    Ok(writeln!(page, "</svg>")?)
}

fn draw(page: &mut impl Write, maze: &Maze, answer: bool) -> io::Result<()> {
    let bounds = maze.grid().bounds();
    let (x, y) = (bounds.min.x - 0.2, bounds.min.y - 0.2);
    let (width, height) = (bounds.width() + 0.4, bounds.height() + 0.4);
    writeln!(page, r#"<svg width="82" height="82" viewBox="{x} {y} {width} {height}">"#)?;
    let middle = |cell: Cell| maze.grid().middle(cell).unwrap_or_default();
    stroke(page, &maze.walls().map(wall).collect::<String>(), "black")?;
    if answer {
        let points: Vec<_> = maze.walk().into_iter().map(|cell| pair(middle(cell))).collect();
        stroke(page, &format!("M{}", points.join("L")), "royalblue")?;
    }
    let keys = maze.keys().iter().map(|&key| (key, "orange"));
    for (cell, colour) in keys.chain([(maze.start(), "green"), (maze.goal(), "crimson")]) {
        let Point { x, y } = middle(cell);
        writeln!(page, r#"<circle cx="{x:.3}" cy="{y:.3}" r="0.22" fill="{colour}"/>"#)?;
    }
    writeln!(page, "</svg>")
}

fn stroke(page: &mut impl Write, path: &str, colour: &str) -> io::Result<()> {
    let pen = r#"fill="none" stroke-width="0.12" stroke-linecap="round" stroke-linejoin="round""#;
    writeln!(page, r#"<path d="{path}" stroke="{colour}" {pen}/>"#)
}

fn wall(edge: Edge) -> String {
    match edge {
        Edge::Line { from, to } => format!("M{}L{}", pair(from), pair(to)),
        Edge::Arc { from, to, radius, clockwise } => {
            format!("M{}A{radius} {radius} 0 0 {} {}", pair(from), u8::from(clockwise), pair(to))
        }
    }
}

fn pair(Point { x, y }: Point) -> String {
    format!("{x:.3} {y:.3}")
}
