use asobi_draw::mines::PaperSvg;
use jirai_core::{Cell, Grid, Paper, PaperOptions, Settings, Shape};
use roxmltree::{Document, Node};

fn paper(grid: Grid, shape: Shape, total: bool) -> Paper {
    let settings = Settings::builder().with_grid(grid).with_shape(shape).build().unwrap();
    Paper::new(&settings, PaperOptions::new().with_total(total)).unwrap()
}

fn numbers(root: Node<'_, '_>, name: &str) -> Vec<u32> {
    root.descendants().filter_map(|node| node.attribute(name)?.parse().ok()).collect()
}

#[test]
fn a_puzzle_shows_its_clues_and_total_and_only_its_answer_the_mines() {
    for (&grid, total) in Grid::ALL.iter().zip([true, false, true, false]) {
        let paper = paper(grid, Shape::Rectangle, total);
        let texts =
            [false, true].map(|answer| PaperSvg::new(&paper).with_answer(answer).to_string());
        let documents = texts.each_ref().map(|text| Document::parse(text).unwrap());
        let [puzzle, answer] = documents.each_ref().map(Document::root_element);
        let drawn = |root| numbers(root, "data-cell").into_iter().map(Cell::new);
        let (tiles, layout) = (paper.position().tiles(), paper.layout());
        let clues = tiles.clone().filter(|(_, tile)| !tile.is_covered());
        assert!(drawn(puzzle).eq(clues.map(|(cell, _)| cell)));
        let filled = tiles.filter(|&(cell, tile)| !tile.is_covered() || layout.is_mine(cell));
        assert!(drawn(answer).eq(filled.map(|(cell, _)| cell)));
        assert_eq!(numbers(puzzle, "data-total"), Vec::from_iter(total.then_some(10)));
        assert_eq!(puzzle.attribute("aria-label").unwrap().contains("10 mines"), total);
        assert_eq!(puzzle.attribute("viewBox"), answer.attribute("viewBox"));
        assert!(!texts[1].contains("opacity") && !texts[1].contains("<text"));
    }
}

#[test]
fn each_side_of_each_cell_is_drawn_once_and_the_rim_in_black() {
    for (grid, sides) in [(Grid::Orthogonal, 4), (Grid::Hex, 6)] {
        let paper = paper(grid, Shape::Heart, true);
        let (board, text) = (paper.layout().board(), PaperSvg::new(&paper).to_string());
        let document = Document::parse(&text).unwrap();
        let paths = document.descendants().filter_map(|node| node.attribute("d"));
        let drawn: Vec<usize> = paths.take(2).map(|path| path.matches('M').count()).collect();
        let shared: usize = board.cells().map(|cell| board.neighbours(cell).len()).sum();
        assert_eq!(drawn, [shared / 2, sides * board.cells().count() - shared]);
    }
}
