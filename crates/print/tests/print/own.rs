//! Our pictures of square mazes read back as the same mazes.

use asobi_draw::mazes::{Look, MazeSvg};
use asobi_formats::mazes::{FoundMaze, PuzzleError, PuzzleReader};
use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use meikyuu_core::{Maze, Mulberry32, Stream};

fn maze(recipe: &str) -> Maze {
    Maze::new(&recipe.parse().unwrap()).unwrap()
}

fn picture(maze: &Maze, board: &str, width: Option<u32>) -> DynamicImage {
    let svg = MazeSvg::new(maze).with_look(Look::new().with_board(board.parse().unwrap()));
    image::load_from_memory(&asobi_print::png(&svg.to_string(), width).unwrap()).unwrap()
}

fn read(picture: &DynamicImage) -> Result<FoundMaze, PuzzleError> {
    PuzzleReader::new().picture(picture.width(), picture.to_rgba8().as_chunks().0)
}

fn parts(maze: &Maze) -> String {
    let mut keys = maze.keys().to_vec();
    keys.sort_unstable();
    let passages: Vec<_> = maze.passages().pairs().collect();
    format!("{:?}", (maze.start(), maze.goal(), maze.entrance(), maze.exit(), keys, passages))
}

#[test]
fn any_square_maze_on_any_board_at_any_size() {
    let mut stream = Mulberry32::new(1);
    let mut pick = |all: &[&'static str]| all[stream.below(all.len() as u32) as usize];
    for seed in 0..36 {
        let (width, height, cell) = (3 + seed % 7, 3 + seed % 5, 16 + seed * 7 % 13);
        let mode = pick(&["enter-leave", "to-goal", "centre-out", "keys-2"]);
        let option =
            pick(&["v1", "v1", "loops-60", if width.min(height) > 4 { "weave-80" } else { "v1" }]);
        let (algorithm, board) =
            (pick(&["prim", "backtracker"]), pick(&["paper", "ink", "wood", "black", "blue"]));
        let maze = maze(&format!("square:{width}x{height}:{algorithm}:{mode}:{option}:{seed}"));
        let found = read(&picture(&maze, board, Some((width + 2) * cell + seed % 3)));
        assert_eq!(found.map(|it| parts(&it.maze)), Ok(parts(&maze)), "{maze:?} on {board}");
    }
}

#[test]
fn large_mazes_with_halos_and_a_map_of_tiles() {
    for (recipe, board, width) in [
        ("square:44x42:wilson:keys-1:1", "paper", Some(600)),
        ("square:44x42:wilson:enter-leave:2", "ink", Some(600)),
        ("square:44x42:wilson:to-goal:3", "ink", Some(600)),
        ("square:3x3:prim:keys-1:4", "paper", None),
        ("own1:tiles:6x4:0:2:keys-3:06js0", "paper", Some(200)),
    ] {
        let maze = maze(recipe);
        assert_eq!(
            read(&picture(&maze, board, width)).map(|it| parts(&it.maze)),
            Ok(parts(&maze)),
            "{recipe}"
        );
    }
}

#[test]
fn a_screenshot_a_jpeg_and_blocks_are_read_and_a_slanted_picture_is_refused() {
    let maze = maze("square:9x7:wilson:enter-leave:v1:from-top:5");
    let plain = picture(&maze, "ink", Some(220));
    let mut screen = RgbaImage::from_pixel(400, 300, Rgba([40, 44, 52, 255]));
    image::imageops::overlay(&mut screen, &plain, 70, 50);
    let mut jpeg = std::io::Cursor::new(Vec::new());
    plain.to_rgb8().write_to(&mut jpeg, ImageFormat::Jpeg).unwrap();
    let tiles = maze.tiles().unwrap();
    let shades = tiles.rows().flatten().map(|tile| if tile.sign() == '#' { 0 } else { 255 });
    let blocks = DynamicImage::from(image::GrayImage::from_vec(19, 15, shades.collect()).unwrap());
    let scaled = blocks.resize_exact(101, 80, FilterType::Nearest);
    for (index, copy) in
        [screen.into(), image::load_from_memory(jpeg.get_ref()).unwrap(), blocks, scaled]
            .iter()
            .enumerate()
    {
        assert_eq!(read(copy).map(|it| parts(&it.maze)), Ok(parts(&maze)), "{index}");
    }
    let plain = plain.to_rgba8();
    let slanted = RgbaImage::from_fn(260, plain.height(), |x, y| {
        *plain.get_pixel_checked(x.wrapping_sub(y / 6), y).unwrap_or(&Rgba([255; 4]))
    });
    assert_eq!(read(&slanted.into()), Err(PuzzleError::NoMazeInPicture));
    assert_eq!(
        read(&picture(&self::maze("hex:7x7:prim:to-goal:1"), "paper", Some(200))),
        Err(PuzzleError::NoMazeInPicture)
    );
}
