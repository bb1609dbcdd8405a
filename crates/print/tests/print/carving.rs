//! A maze in its figure, as it is painted.

use asobi_draw::mazes::{BoardStyle, Look, MazeSvg};
use asobi_print::{Fonts, Silhouette, png};
use meikyuu_core::{
    Cell, Difficulty, End, Maze, MazeRecipe, MazeRecipeBuilder, Mulberry32, Point, Scenery, Shape,
    Stream,
};
use resvg::tiny_skia::Pixmap;

const PIXELS_A_CELL: f64 = 18.0;

fn carved(builder: MazeRecipeBuilder, figure: &Silhouette, cells: Option<u32>) -> MazeRecipe {
    let stencil =
        cells.into_iter().fold(builder.stencil().unwrap(), |it, cells| it.with_cells(cells));
    builder.with_mask(stencil.cut(figure).unwrap()).build().unwrap()
}

/// A body with holes, and with thin arcs round it that a door must get past.
fn creature(random: &mut Mulberry32) -> Silhouette {
    let mut parts = String::from("<circle r='26'/>");
    for part in 0..8 {
        let [x, y] = [0; 2].map(|_| f64::from(random.below(56)) - 28.0);
        let (size, turn) = (6 + random.below(10), random.below(360));
        parts += &match part {
            0..4 => format!("<circle cx='{x}' cy='{y}' r='{size}'/>"),
            4..6 => format!("<circle cx='{x}' cy='{y}' r='{}' fill='#fff'/>", size / 2),
            _ => format!(
                "<path d='M0 0H46A46 46 0 0 1-9 45' fill='none' stroke='#000' stroke-width='2' transform='rotate({turn})'/>"
            ),
        };
    }
    let svg =
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='-50 -50 100 100'>{parts}</svg>");
    Silhouette::of_picture(&png(&svg, Some(200)).unwrap(), &Fonts::new()).unwrap()
}

fn check_painting(maze: &Maze) {
    let svg =
        MazeSvg::new(maze).with_look(Look::new().with_board(BoardStyle::Ink).with_wall_width(0.16));
    let (view, text, grid) = (svg.view_box(), svg.to_string(), maze.grid());
    assert!(!text.contains("opacity"));
    let width = (view.width() * PIXELS_A_CELL) as usize;
    let pixels = Pixmap::decode_png(&png(&text, Some(width as u32)).unwrap()).unwrap();
    let is_light: Vec<bool> = pixels.pixels().iter().map(|pixel| pixel.red() > 160).collect();
    let scale = width as f64 / view.width();
    let index = |at: Point| {
        ((at.y - view.min.y) * scale) as usize * width + ((at.x - view.min.x) * scale) as usize
    };
    let along = |from: Point, to: Point, share: f64| {
        index(Point::new(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share))
    };
    for wall in maze.walls() {
        let is_whole =
            (0..=10).all(|at| !is_light[along(wall.start(), wall.end(), f64::from(at) / 10.0)]);
        assert!(is_whole, "{}: {wall:?} is open", maze.recipe());
    }
    let middle = |cell: Cell| grid.middle(cell).unwrap();
    for (from, to) in
        grid.cells().flat_map(|cell| maze.passages().joined(cell).map(move |far| (cell, far)))
    {
        let is_open =
            (0..=10).all(|at| is_light[along(middle(from), middle(to), f64::from(at) / 10.0)]);
        assert!(is_open, "{}: {from} to {to} is hidden", maze.recipe());
    }
    // Walks in from the corner, with a pencil three pixels wide, as far as the first cells.
    let (mut unseen, mut front, mut entered) = (is_light.clone(), vec![width + 1], Vec::new());
    while let Some(at) = front.pop() {
        let around = [at.wrapping_sub(1), at + 1, at.wrapping_sub(width), at + width];
        if around.iter().all(|&at| is_light.get(at) == Some(&true))
            && std::mem::take(&mut unseen[at])
        {
            let [x, y] = [at % width, at / width].map(|at| (at as f64 + 0.5) / scale);
            match grid.cell_at(Point::new(view.min.x + x, view.min.y + y)) {
                Some(cell) => entered.push(cell),
                None => front.extend(around),
            }
        }
    }
    let mut doors = [maze.start(), maze.goal()];
    doors.sort();
    entered.sort();
    entered.dedup();
    assert_eq!(entered, doors, "{}", maze.recipe());
}

#[test]
fn the_drawing_opens_no_way_and_hides_no_passage_wall_or_door() {
    for seed in 0..6 {
        let figure = creature(&mut Mulberry32::new(seed));
        for shape in [Shape::Square, Shape::Hex, Shape::Triangle] {
            let builder = MazeRecipe::builder().with_shape(shape).with_seed(seed);
            let builder = builder.with_from(if seed % 2 == 0 { End::Left } else { End::Top });
            check_painting(&Maze::new(&carved(builder, &figure, Some(70 + 20 * seed))).unwrap());
        }
    }
}

#[test]
fn an_easy_name_is_a_real_maze_of_few_columns() {
    for (name, columns, cells) in [
        ("Mohammed", 56, 250),
        ("Anna-Magdalena Wilhelmina", 56, 600),
        ("Jo", 30, 150),
        ("I ♥ ★", 56, 150),
    ] {
        let letters = Silhouette::of_text(name, &Fonts::new()).unwrap();
        let recipe =
            carved(MazeRecipe::builder().with_difficulty(Difficulty::Easy), &letters, None);
        let mask = recipe.mask().unwrap();
        assert!(
            mask.width() <= columns && mask.cell_count() >= cells,
            "{name}: {} columns, {} cells",
            mask.width(),
            mask.cell_count()
        );
        check_painting(&Maze::new(&recipe).unwrap());
    }
}

#[test]
fn dots_and_accents_hold_no_cell_and_no_bridge() {
    for (name, dots) in [("Anna-Magdalena Wilhelmina", 3), ("Émilie Lili Müller", 7), ("Zoë", 2)]
    {
        let letters = Silhouette::of_text(name, &Fonts::new()).unwrap();
        let builder = MazeRecipe::builder().with_difficulty(Difficulty::Easy);
        let maze = Maze::new(&carved(builder, &letters, None)).unwrap();
        let loops = maze.recipe().scenery().figure.as_ref().unwrap().loops();
        let is_bare_dot = |points: &&[Point]| {
            let sides = || points.iter().zip(points.iter().cycle().skip(1));
            let area: f64 = sides().map(|(a, b)| (a.x * b.y - b.x * a.y) / 2.0).sum();
            let mean =
                |of: fn(&Point) -> f64| points.iter().map(of).sum::<f64>() / points.len() as f64;
            // The loop round a hole runs the other way.
            (0.0..14.0).contains(&area)
                && maze.grid().cell_at(Point::new(mean(|it| it.x), mean(|it| it.y))).is_none()
        };
        assert_eq!(loops.filter(is_bare_dot).count(), dots, "{name}");
    }
}

#[test]
fn pictures_at_the_ends_cover_nothing() {
    let figure = creature(&mut Mulberry32::new(9));
    let recipe = carved(MazeRecipe::builder(), &figure, Some(100));
    let mut scenery: Scenery = recipe.scenery().clone();
    (scenery.start, scenery.goal) = (Some(figure.contour()), Some(figure.contour()));
    let maze = Maze::new(&recipe.with_scenery(scenery)).unwrap();
    assert_eq!(MazeSvg::new(&maze).to_string().matches("meikyuu-picture").count(), 2);
    check_painting(&maze);
}

#[test]
fn a_wide_maze_fits_a_page_and_its_png_keeps_its_cells() {
    let maze = Maze::new(&"square:60x4:prim:to-goal:1".parse().unwrap()).unwrap();
    let svg = MazeSvg::new(&maze).to_string();
    assert_eq!(
        roxmltree::Document::parse(&svg).unwrap().root_element().attribute("width"),
        Some("680")
    );
    let file = png(&svg, None).unwrap();
    let reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let (width, density) = (reader.info().width, reader.info().pixel_dims.unwrap().xppu);
    assert_eq!((width, (1000 * width + density / 2) / density), (61 * 56, 180));
}
