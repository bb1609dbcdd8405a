use asobi_draw::mazes::{ArrowText, MazeSvg, MazeText, MixedSvg, MixedText};
use insta::assert_snapshot;

use crate::{arrows, every_shape, mixed};

fn element_by_line(svg: impl ToString) -> String {
    svg.to_string().replace("><", ">\n<")
}

#[test]
fn each_shape() {
    for maze in every_shape(3) {
        let text = MazeText::new(&maze).with_solution(true);
        let svg = element_by_line(MazeSvg::new(&maze).with_solution(true));
        assert_snapshot!(maze.recipe().shape().name(), format!("{}\n{text}\n{svg}", maze.recipe()));
    }
}

#[test]
fn arrows_wide_and_narrow() {
    let puzzle = arrows("heart:11:5:77:1");
    let text = ArrowText::new(&puzzle);
    assert_snapshot!(format!("{}\n{}", text.with_solution(true), text.with_columns(30)));
}

#[test]
fn mixed_puzzle() {
    let puzzle = mixed();
    let svg = element_by_line(MixedSvg::new(&puzzle));
    assert_snapshot!(format!("{}\n{svg}", MixedText::new(&puzzle)));
}
