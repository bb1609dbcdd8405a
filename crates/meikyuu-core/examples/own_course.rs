//! A game that lays out its own dungeon, and leaves solving, hints and the rules of play to a course.
//!
//!     cargo run -p meikyuu-core --example own_course

use std::error::Error;

use meikyuu_core::{
    Cell, Course, CourseGame, Grid, Limits, MazeMove, MazeStatus, Passages, Tile, Tiling,
};

/// Cells of one letter are a hall. A `+` is a corridor, which joins all that is beside it.
const PLAN: [&str; 7] = [
    "aaa++++bbb  ccc",
    "aaa    bbb++ccc",
    "aaa    bbb  ccc",
    " +      +    + ",
    " +   dddd    + ",
    " ++++dddd  eee ",
    "     dddd  eee ",
];

fn main() -> Result<(), Box<dyn Error>> {
    let course = dungeon()?;
    let (measure, misleading) = (course.measure(), course.misleading());
    println!("{} cells, rated {}, {} traps", measure.cells, measure.rating, misleading.traps);

    let mut game = CourseGame::new(course.clone());
    game.play(MazeMove::Press(course.start()))?;
    for cell in [cell_in(course.grid(), 0, 1)?, cell_in(course.grid(), 3, 0)?] {
        if let Err(refusal) = game.play(MazeMove::Drag(cell)) {
            println!("refused: {refusal}");
        }
    }
    while let Some(hint) = game.hint_up_to(20) {
        println!("\n{}", picture(&game, &hint.cells).ok_or("the cells are square")?);
        if hint.back > 0 {
            game.play(MazeMove::Drag(game.line()[game.line().len() - 1 - hint.back as usize]))?;
        }
        for cell in hint.cells {
            game.play(MazeMove::Drag(cell))?;
        }
    }

    // The game's own save is its plan and these moves.
    let loaded = CourseGame::from_moves(dungeon()?, game.moves())?;
    assert_eq!(loaded.status(), MazeStatus::Solved);
    println!("solved in {} moves", loaded.moves().len());
    Ok(())
}

fn dungeon() -> Result<Course, Box<dyn Error>> {
    let sign = |column: u32, row: u32| PLAN[row as usize].as_bytes()[column as usize];
    let (width, height) = (PLAN[0].len() as u32, PLAN.len() as u32);
    let is_floor = |column, row| sign(column, row) != b' ';
    let grid = Grid::from_mask(Tiling::Square, width, height, Limits::DEFAULT, is_floor)?;
    let sign_of = |cell| grid.place(cell).map(|(column, row)| sign(column, row));

    let mut passages = Passages::new(&grid);
    for cell in grid.cells() {
        for far in grid.neighbours(cell) {
            let signs = [sign_of(cell), sign_of(far)];
            passages.set_joined(cell, far, signs[0] == signs[1] || signs.contains(&Some(b'+')));
        }
    }
    let (start, goal) = (cell_in(&grid, 0, 0)?, cell_in(&grid, 11, 6)?);
    let (up, left, key) = (0, 3, cell_in(&grid, 6, 6)?);
    Ok(Course::builder(passages, start, goal)
        .with_entrance(up)
        .with_exit(left)
        .with_keys([key])
        .build()?)
}

fn cell_in(grid: &Grid, column: u32, row: u32) -> Result<Cell, &'static str> {
    grid.cell_in(column, row).ok_or("the plan has no floor there")
}

/// The tiles, with `o` for the line and `?` for the hint. `asobi-draw` has SVG of any course.
fn picture(game: &CourseGame, hint: &[Cell]) -> Option<String> {
    let sign = |&tile: &Tile| if tile == Tile::Floor { ' ' } else { tile.sign() };
    let tiles = game.course().tiles()?;
    let mut rows: Vec<Vec<char>> = tiles.rows().map(|row| row.iter().map(sign).collect()).collect();
    for (cells, mark) in [(game.line(), 'o'), (hint, '?')] {
        for (column, row) in cells.iter().filter_map(|&cell| game.course().grid().place(cell)) {
            let spot = &mut rows[2 * row as usize + 1][2 * column as usize + 1];
            *spot = if *spot == ' ' { mark } else { *spot };
        }
    }
    Some(rows.iter().map(String::from_iter).collect::<Vec<_>>().join("\n"))
}
