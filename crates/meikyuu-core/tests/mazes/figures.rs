use meikyuu_core::{
    Contour, Cutout, Inside, MaskError, Maze, MazeRecipe, Pixels, Scenery, Shape, Size, Stencil,
    Tiling, wrap_name,
};

type Colour = [u8; 4];

const BLACK: Colour = [0, 0, 0, 255];
const WHITE: Colour = [255; 4];
const YELLOW: Colour = [250, 220, 60, 255];
const CLEAR: Colour = [0; 4];

/// A picture from -1 to 1 each way.
fn picture(colour: impl Fn(f64, f64) -> Colour) -> Pixels {
    Pixels::from_fn(160, 160, &|x, y| colour(f64::from(x) / 80.0 - 1.0, f64::from(y) / 80.0 - 1.0))
}

fn drawing(is_ink: impl Fn(f64, f64) -> bool) -> Cutout {
    let pixels = picture(|x, y| if is_ink(x, y) { BLACK } else { WHITE });
    Cutout::find(&pixels, Inside::Auto, None).unwrap()
}

/// A disc with a mark in its middle.
fn badge([mark, disc, ground]: [Colour; 3]) -> Pixels {
    picture(|x, y| {
        if x.hypot(y) < 0.3 {
            mark
        } else if x.hypot(y) < 0.8 {
            disc
        } else {
            ground
        }
    })
}

/// Nine places across its middle.
fn across(figure: &Cutout) -> String {
    let is_in = |at: u8| {
        figure.contains(figure.width() * (f64::from(at) + 0.5) / 9.0, figure.height() / 2.0)
    };
    (0..9).map(|at| if is_in(at) { '#' } else { '.' }).collect()
}

#[test]
fn a_mark_is_a_hole_unless_another_rule_is_chosen() {
    for (colours, inside, threshold, wanted) in [
        ([BLACK, YELLOW, CLEAR], Inside::Auto, None, "###...###"),
        ([BLACK, YELLOW, WHITE], Inside::Auto, None, "###...###"),
        ([BLACK, WHITE, BLACK], Inside::Auto, None, "###...###"),
        ([WHITE, BLACK, CLEAR], Inside::Opaque, None, "#########"),
        ([WHITE, BLACK, WHITE], Inside::Filled, None, "#########"),
        ([BLACK, YELLOW, CLEAR], Inside::Light, Some(128), "###...###"),
        ([WHITE, YELLOW, WHITE], Inside::Auto, Some(240), "###...###"),
    ] {
        let figure = Cutout::find(&badge(colours), inside, threshold).unwrap();
        assert_eq!(across(&figure), wanted, "{colours:?} {inside:?}");
    }
    let opaque = Cutout::find(&badge([BLACK, YELLOW, WHITE]), Inside::Opaque, None);
    assert_eq!(opaque.unwrap_err(), MaskError::NothingClear);
}

#[test]
fn a_drawing_on_a_white_card_is_the_figure() {
    let figure = Cutout::find(&badge([BLACK, WHITE, CLEAR]), Inside::Auto, None).unwrap();
    assert_eq!([across(&figure), across(&figure.inverted())], ["#########", "###...###"]);
}

#[test]
fn a_tile_that_fills_its_picture_keeps_its_mark_as_a_hole() {
    let is_corner = |x: f64, y: f64| (x.abs() - 0.8).max(0.0).hypot((y.abs() - 0.8).max(0.0)) > 0.2;
    let tile = picture(|x, y| match () {
        () if is_corner(x, y) => CLEAR,
        () if x.hypot(y) < 0.35 => WHITE,
        () => BLACK,
    });
    assert_eq!(across(&Cutout::find(&tile, Inside::Auto, None).unwrap()), "###...###");
}

#[test]
fn an_animal_loses_its_eye_and_keeps_its_white_coat() {
    let animal = picture(|x, y| match () {
        () if x.abs() > 0.9 || y.abs() > 0.6 || y.abs() > 0.2 && x.abs() < 0.6 => CLEAR,
        () if (x + 0.6).hypot(y) < 0.07 => BLACK,
        () if x.abs() < 0.25 && y.abs() < 0.16 => WHITE,
        () => YELLOW,
    });
    assert_eq!(across(&Cutout::find(&animal, Inside::Auto, None).unwrap()), "#.#######");
}

#[test]
fn a_row_of_letters_keeps_its_holes() {
    let rings = drawing(|x, y| (0.1..0.15).contains(&((x + 1.0) % 0.4 - 0.2).hypot(y)));
    assert!(!rings.contains(rings.width() / 2.0, rings.height() / 2.0));
}

#[test]
fn an_outline_is_filled_across_a_gap_and_open_lines_are_thickened() {
    let broken = drawing(|x, y| (x.hypot(y) - 0.8).abs() < 0.015 && (y > 0.0 || x.abs() > 0.06));
    assert_eq!(across(&broken), "#########");
    let cross = drawing(|x, y| x.abs().min(y.abs()) < 0.01 && x.hypot(y) < 0.9);
    let is_in = |x: f64, y: f64| cross.contains(cross.width() * x, cross.height() * y);
    assert!(is_in(0.535, 0.2) && !is_in(0.6, 0.2));
}

#[test]
fn the_cells_asked_for_are_met_within_a_tenth() {
    for (tallness, shape) in [(1.0, Shape::Square), (0.2, Shape::Hex), (3.0, Shape::Triangle)] {
        let oval =
            drawing(|x, y| (x * f64::max(tallness, 1.0)).hypot(y / f64::min(tallness, 1.0)) < 0.9);
        let carving = MazeRecipe::builder().with_shape(shape).stencil().unwrap();
        for stencil in [carving, Stencil::new(Tiling::Square)] {
            for cells in [40, 150, 900] {
                let found = stencil.with_cells(cells).cut(&oval).unwrap().cell_count();
                assert!(found.abs_diff(cells) <= cells / 10, "{tallness}: {found} for {cells}");
            }
        }
    }
}

#[test]
fn what_gives_no_maze_is_refused() {
    let stencil = |size| MazeRecipe::builder().with_size(Size::Single(size)).stencil().unwrap();
    let bar = drawing(|x, y| x.abs() < 0.9 && y.abs() < 0.09);
    assert_eq!(stencil(10).cut(&bar), Err(MaskError::Corridor));
    let dots = drawing(|x, y| {
        x < -0.6 && y.abs() < 0.3 || ((x + 1.0) % 0.4 - 0.2).hypot((y + 1.0) % 0.4 - 0.2) < 0.11
    });
    assert_eq!(Stencil::new(Tiling::Square).with_columns(10).cut(&dots), Err(MaskError::TooThin));
    assert!(matches!(stencil(9).with_cells(2).cut(&bar), Err(MaskError::CellsMissed { .. })));
}

#[test]
fn a_recipe_carries_its_figure_but_is_the_same_puzzle_without_it() {
    let builder = MazeRecipe::builder().with_size(Size::Single(14));
    let mask = builder.stencil().unwrap().cut(&drawing(|x, y| x.hypot(y) < 0.9)).unwrap();
    let recipe = builder.with_mask(mask).build().unwrap().with_seed(5);
    let maze = Maze::new(&recipe).unwrap();
    let figure = maze.recipe().scenery().figure.as_ref().unwrap();
    let middle = figure.bounds().middle();
    let reach = |point: &meikyuu_core::Point| (point.x - middle.x).hypot(point.y - middle.y);
    assert!(figure.loops().flatten().all(|point| (reach(point) - 7.0).abs() < 0.1));
    assert!(maze.walls().all(|wall| reach(&wall.start()) < 7.15));

    let plain: MazeRecipe = recipe.to_string().parse().unwrap();
    assert!(plain == recipe && plain.scenery().figure.is_none());
    let text = recipe.scenery().to_string();
    assert_eq!(text.parse::<Scenery>().unwrap().to_string(), text);
    assert_eq!("1 2 3".parse::<Contour>(), Err(MaskError::DamagedContour));
}

#[test]
fn a_long_name_wraps_at_its_hyphens_and_spaces() {
    let names = ["Anna-Magdalena Wilhelmina", "Mary Jo", "Maximiliana", "Anna Magdalena\nB"];
    let wrapped = ["Anna-\nMagdalena\nWilhelmina", names[1], names[2], names[3]];
    assert_eq!(names.map(wrap_name), wrapped);
}
