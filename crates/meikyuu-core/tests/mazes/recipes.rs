use std::fmt::{Debug, Display};
use std::str::FromStr;

use meikyuu_core::{
    Algorithm, Date, Grid, Kind, Limits, Maze, MazeRecipe, MazeStatus, Mode, Outline, RatingRange,
    RecipeError, Shape, Size, SizeClass, Tiling, daily_seed,
};
use proptest::prelude::*;

use crate::{any_maze, seeded};

fn outcome(text: &str) -> String {
    match text.parse::<MazeRecipe>().map(|recipe| Maze::new(&recipe)) {
        Ok(Ok(maze)) => maze.recipe().to_string(),
        Ok(Err(error)) => error.to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn recipes_as_people_type_them_are_written_back_in_one_form() {
    for text in [
        "  SQUARE:12X9:Wilson:Centre-Out:7\r\n",
        "\u{feff}square : 12 × 9 : wilson : center-out : 007\u{3000}",
    ] {
        assert_eq!(outcome(text), "square:12x9:wilson:centre-out:7");
    }
    assert_eq!(outcome("heart:25:prim:KEYS:4294967295"), "heart:25:prim:keys-1:4294967295");
}

#[test]
fn an_error_names_the_part_and_what_would_do() {
    let texts = [
        "",
        "square:5x5:prim:to-goal",
        "square:5x5:prim:to-goal:1:1",
        "blob:5:prim:to-goal:1",
        "square:5:prim:to-goal:1",
        "heart:9x9:prim:to-goal:1",
        "square:5x1:prim:to-goal:1",
        "square:5x5x5:prim:to-goal:1",
        "circle:4294967296:prim:to-goal:1",
        "square:5x5:dfs:to-goal:1",
        "hex:5x5:eller:to-goal:1",
        "square:5x5:prim:escape:1",
        "square:5x5:prim:keys-0:1",
        "square:5x5:prim:keys-many:1",
        "square:5x5:prim:keys-11:1",
        "square:5x5:prim:to-goal:-1",
        "square:5x5:prim:to-goal:+1",
        "square:5x5:prim:to-goal:\u{1b}[31m0123456789012345678901234567890123456789",
        "cross:2:prim:to-goal:1",
        "heart:201:prim:to-goal:1",
        "hexagon:100:prim:to-goal:1",
        "pyramid:142:prim:to-goal:1",
        "circle:120:prim:to-goal:1",
    ];
    insta::assert_snapshot!(
        texts.map(|text| format!("{text:?}\n    {}\n", outcome(text))).concat()
    );
}

#[test]
fn the_largest_sizes_are_refused_before_anything_is_laid_out() {
    let limits = Limits::LARGE.with_maze_cells(u32::MAX);
    for &shape in Shape::ALL {
        for side in [u32::MAX, 1 << 31, 1 << 16] {
            let error =
                Grid::new_within(shape, crate::size_of(shape, side, side), limits).unwrap_err();
            assert!(error.to_string().contains("the limit is 268435456"), "{shape} {side}");
        }
    }
    let vast = "hex-65535x65535-a165186008r".parse().unwrap();
    assert!(Grid::from_mask(&vast, limits).unwrap_err().to_string().contains("the limit is"));
    assert!(Grid::new(Shape::Circle, Size::Single(0)).is_err());
}

#[test]
fn every_name_reads_back_in_any_case() {
    fn check<T: FromStr<Err = RecipeError> + Display + Debug + PartialEq>(all: &[T]) {
        for value in all {
            assert_eq!(format!(" {value} ").to_uppercase().parse().as_ref(), Ok(value));
        }
        let error = "?".parse::<T>().unwrap_err().to_string();
        assert!(error.contains(&all[0].to_string()), "{error}");
    }
    check(Shape::ALL);
    check(Outline::ALL);
    check(Tiling::ALL);
    check(Algorithm::ALL);
    check(Mode::ALL);
    check(Kind::ALL);
    check(SizeClass::ALL);
    check(MazeStatus::ALL);
}

#[test]
fn a_range_of_ratings_is_one_or_two_that_rise() {
    let read = |text: &str| text.parse::<RatingRange>().ok().map(|range| range.to_string());
    assert_eq!(
        [" 40 - 60", "1–100", "7", "7-7"].map(|text| read(text).unwrap()),
        ["40-60", "1-100", "7", "7"]
    );
    assert_eq!(["60-40", "0-5", "5-101", "257", "", "-", "1-2-3"].map(read), [const { None }; 7]);
}

#[test]
fn a_daily_seed_is_the_hash_of_the_day_and_the_puzzle() {
    let date = Date::new(2027, 1, 5).unwrap();
    assert_eq!(daily_seed(date, Kind::Maze), seeded_rng::fnv1a("asobi:1:2027-01-05:maze"));
    assert_eq!(daily_seed(date, Kind::Arrows), seeded_rng::fnv1a("asobi:1:2027-01-05:arrows"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn recipes_round_trip(maze in any_maze(6)) {
        prop_assert_eq!(maze.recipe().to_string().parse(), Ok(maze.recipe().clone()));
    }

    #[test]
    fn a_damaged_recipe_gives_one_short_line(maze in any_maze(6), at in 0..20_usize, noise in "[-:x0-9]{0,3}|(?s).{0,99}") {
        let mut text = maze.recipe().to_string();
        text.replace_range(at..=at, &noise);
        let outcome = outcome(&text);
        prop_assert!(!outcome.contains(char::is_control) && outcome.len() < 600);
    }
}
