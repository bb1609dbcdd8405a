//! Whatever we write of a maze reads back as that maze.

use asobi_draw::Ink;
use asobi_draw::mazes::MazeText;
use asobi_formats::mazes::{PuzzleReader, Tmx, maze_json};
use meikyuu_core::{Algorithm, Maze, MazeGame, MazeRecipe, Mode, Shape, Size};
use proptest::prelude::*;
use proptest::sample::select;

use crate::{found, maze, seeded};

const OF_SQUARES: &[Shape] = &[Shape::Square, Shape::Heart, Shape::Ring, Shape::Star, Shape::Cross];

fn any_maze(shapes: &'static [Shape], weaves: &'static [u32]) -> impl Strategy<Value = Maze> {
    let shape = prop_oneof![Just(Shape::Square), select(shapes)];
    let mode = prop_oneof![select(Mode::ALL), Just(Mode::Keys(3))];
    let options = (select(&[0, 0, 30, 100][..]), select(&[0, 0, 1][..]), select(weaves));
    let parts = (shape, 2..12_u32, 2..9_u32, select(Algorithm::ALL), mode, options, any::<u32>());
    parts.prop_filter_map(
        "it is no maze",
        |(shape, width, height, algorithm, mode, (loops, rooms, weave), seed)| {
            let size = if shape.is_rectangular() {
                Size::Rectangle { width, height }
            } else {
                Size::Single(width + 4)
            };
            let recipe = MazeRecipe::new(shape, size, algorithm, mode, seed).ok()?.to_builder();
            Maze::new(&recipe.with_loops(loops).with_rooms(rooms).with_weave(weave).build().ok()?)
                .ok()
        },
    )
}

/// All of a maze but its recipe, and the order of its keys.
fn parts(maze: &Maze) -> String {
    let mut keys = maze.keys().to_vec();
    keys.sort_unstable();
    let sides: Vec<Vec<_>> =
        maze.grid().cells().map(|cell| maze.grid().sides(cell).collect()).collect();
    let passages: Vec<_> = maze.passages().pairs().collect();
    format!(
        "{:?}",
        (maze.start(), maze.goal(), maze.entrance(), maze.exit(), keys, passages, sides)
    )
}

#[test]
fn several_mazes_in_a_file_are_all_read() {
    let mazes = ["square:4x3:prim:keys-1:1", "heart:11:wilson:enter-leave:2"].map(maze);
    let writers: [fn(&Maze) -> String; 3] = [
        |maze| maze.tiles().unwrap().to_string(),
        |maze| {
            format!(
                "{}  rating 5\nA maze.\n\n{}S start  G goal\n",
                maze.recipe(),
                MazeText::new(maze)
            )
        },
        |maze| serde_json::to_string_pretty(&maze_json(maze)).unwrap(),
    ];
    for write in writers {
        let file = mazes.each_ref().map(write).join("\n");
        let found = PuzzleReader::new().mazes(&file).unwrap();
        assert!(found.iter().map(|it| parts(&it.maze)).eq(mazes.iter().map(parts)), "{file}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn tiles_and_tiled_maps(maze in any_maze(OF_SQUARES, &[0])) {
        let tiles = maze.tiles().unwrap();
        let read = found(&tiles.to_string());
        prop_assert_eq!((parts(&read.maze), read.maze.tiles(), read.left_out), (parts(&maze), Some(tiles), 0));
        prop_assert_eq!(read.way.unwrap().len(), 2 * maze.solution().len() - 1);
        let map = Tmx::new(&maze).unwrap();
        for file in [map.to_string(), serde_json::to_string(&map.json()).unwrap()] {
            prop_assert_eq!(&found(&file).maze, &maze);
            prop_assert_eq!(found(&file.replace("recipe", "note")).maze, read.maze.clone());
        }
    }

    #[test]
    fn the_terminal_picture(maze in any_maze(OF_SQUARES, &[0, 0, 100]), columns in 10..60_usize, is_solved: bool) {
        let picture = MazeText::new(&maze).with_columns(columns).with_solution(is_solved).with_ink(Ink::Ansi);
        prop_assert_eq!(parts(&found(&picture.to_string()).maze), parts(&maze), "\n{}", picture);
        let mut game = MazeGame::new(maze.clone());
        game.solve();
        let read = found(&format!("{}  rating 1\n\n{}", maze.recipe(), MazeText::of_game(&game)));
        prop_assert_eq!((read.maze, read.left_out), (maze, 0));
    }

    #[test]
    fn json_of_any_maze(maze in any_maze(Shape::ALL, &[0, 0, 100])) {
        let file = serde_json::to_string(&maze_json(&maze)).unwrap();
        prop_assert_eq!(&found(&file).maze, &maze);
        let own = found(&file.replace("recipe", "note")).maze;
        prop_assert_eq!((parts(&own), own.measure(), own.recipe().is_own()), (parts(&maze), maze.measure(), true));
    }
}
