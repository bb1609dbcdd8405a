use asobi_draw::mazes::{ArrowSvg, ArrowText, MazeSvg, MazeText};
use asobi_formats::mazes::{FoundMaze, PuzzleReader};
use meikyuu_core::{ArrowPuzzle, End, Limits, Maze, MazeGame, MixedRecipe, Place};

use super::errors::accepted;

/// Small puzzles, for many runs a second.
const LIMITS: Limits = Limits::DEFAULT.with_maze_cells(300).with_arrow_cells(300);

pub fn file(bytes: &[u8]) {
    let reader = PuzzleReader::new().with_limits(LIMITS);
    let chosen =
        reader.clone().with_from(End::Cell(Place { row: 1, column: 1 })).with_to(End::Right);
    let named = chosen
        .clone()
        .with_to(End::Centre)
        .with_legend("7=wall,*=key,space=floor".parse().unwrap());
    for reader in [&reader, &chosen, &named] {
        accepted(reader.mazes(bytes)).iter().flatten().for_each(check);
    }
    for puzzle in accepted(reader.arrows(bytes)).iter().flatten() {
        let again = ArrowPuzzle::new_within(&puzzle.recipe().to_string().parse().unwrap(), LIMITS);
        assert_eq!(again.as_ref(), Ok(puzzle));
        let svg = ArrowSvg::new(puzzle).with_solution(true);
        assert!(!format!("{svg}{}", ArrowText::new(puzzle).with_solution(true)).contains("NaN"));
    }
    accepted(reader.recipes::<MixedRecipe>(bytes));
}

/// The first byte is the width, and each of the others a pixel, of 256 colours.
pub fn pixels(bytes: &[u8]) {
    let Some((&width, shades)) = bytes.split_first() else { return };
    let colour = |&it: &u8| [(it >> 5) * 36, (it >> 2 & 7) * 36, (it & 3) * 85, 255];
    let pixels: Vec<_> = shades.iter().map(colour).collect();
    let whole_rows = pixels.len() - pixels.len() % usize::from(width.max(1));
    let reader = PuzzleReader::new().with_limits(LIMITS);
    accepted(reader.picture(width.into(), &pixels[..whole_rows])).iter().for_each(check);
}

fn check(FoundMaze { maze, way, .. }: &FoundMaze) {
    let again = Maze::new_within(&maze.recipe().to_string().parse().unwrap(), LIMITS).unwrap();
    assert!(again.passages().pairs().eq(maze.passages().pairs()) && again.tiles() == maze.tiles());
    let is_step =
        |it: &[Place]| it[0].row.abs_diff(it[1].row) + it[0].column.abs_diff(it[1].column) == 1;
    assert!(way.iter().all(|way| way.windows(2).all(is_step)));
    let mut game = MazeGame::new(again);
    game.solve();
    assert!(game.progress().solved);
    let svg = MazeSvg::new(maze).with_solution(true);
    assert!(!format!("{svg}{}", MazeText::new(maze)).contains("NaN"));
}
