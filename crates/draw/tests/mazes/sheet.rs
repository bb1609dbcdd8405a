use asobi_draw::mazes::MazeSvg;
use asobi_draw::pages::{Paper, Sheet};
use meikyuu_core::{Maze, MazeRecipe, Stencil, Tiling};

use crate::{MIXED, maze, mixed};

fn mazes(size: &str, count: u32) -> Vec<Maze> {
    (0..count).map(|seed| maze(&format!("square:{size}:prim:enter-leave:{seed}"))).collect()
}

fn sheet(mazes: &[Maze]) -> Sheet<'_> {
    mazes.iter().fold(Sheet::new(), Sheet::with_figure)
}

fn figures_by_page(sheet: &Sheet<'_>) -> Vec<usize> {
    let html = sheet.to_string();
    html.split("<section>").skip(1).map(|page| page.matches("<figure>").count()).collect()
}

#[test]
fn puzzles_come_numbered_and_captioned_and_then_their_answers() {
    let mazes = mazes("6x6", 3);
    let html = sheet(&mazes).with_paper(Paper::Letter).to_string();
    assert!(html.contains("size:letter"));
    let figures: Vec<&str> = html.split("<figure>").skip(1).collect();
    assert_eq!(figures.len(), 6);
    for (index, figure) in figures.iter().enumerate() {
        let maze = &mazes[index % 3];
        assert!(figure.contains(&format!("<b>{}</b>", index % 3 + 1)));
        assert!(figure.contains(&format!("{} · <code>{}<", maze.measure().rating, maze.recipe())));
        assert!(figure.contains(&MazeSvg::new(maze).with_solution(index >= 3).to_string()));
    }
}

#[test]
fn pages_hold_what_is_asked_or_else_what_fits() {
    assert_eq!(figures_by_page(&sheet(&mazes("6x6", 7)).with_per_page(3)), [3, 3, 1, 3, 3, 1]);
    assert_eq!(figures_by_page(&sheet(&mazes("6x6", 12))), [6, 6, 12]);
    assert_eq!(figures_by_page(&sheet(&mazes("20x20", 4))), [2, 2, 4]);
    assert_eq!(figures_by_page(&sheet(&mazes("60x80", 2))), [1, 1, 1, 1]);
    assert_eq!(figures_by_page(&sheet(&mazes("6x6", 1)).with_per_page(0)), [1, 1]);
    assert_eq!(figures_by_page(&sheet(&mazes("6x6", 31)).with_per_page(30)), [30, 1, 30, 1]);
    assert_eq!(figures_by_page(&Sheet::new()), []);
}

#[test]
fn a_title_stays_text() {
    let puzzle = mixed();
    let html = Sheet::new().with_figure(&puzzle).with_title("</title><script>").to_string();
    assert!(html.contains(MIXED) && html.contains("&lt;script&gt;") && !html.contains("<script"));
}

#[test]
fn a_recipe_that_fills_more_than_a_line_is_left_off() {
    for (teeth, is_printed) in [(10, true), (60, false)] {
        let comb = format!("{}\n{}", "#.".repeat(teeth), "##".repeat(teeth));
        let mask = Stencil::new(Tiling::Square).text(&comb).unwrap();
        let maze = Maze::new(&MazeRecipe::builder().with_mask(mask).build().unwrap()).unwrap();
        assert_eq!(sheet(&[maze]).to_string().contains("<code>square"), is_printed);
    }
}
